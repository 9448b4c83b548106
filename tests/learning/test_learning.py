import subprocess
import sys
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from qtcheckers import InputError, Position
from qtcheckers.arena import play_match
from qtcheckers.learning import Batch, action_mask, action_of, env, move_of, observe
from support import EXAMPLES, TABLES, greedy_move, new_game, sides

pytestmark = [
    pytest.mark.usefixtures("compiled"),
    pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo"),
]
SOME_TABLES = [("classic", 2, 1), ("super", 6, 3), ("swap", 4, 2), ("junior", 1, 1)]


@pytest.mark.parametrize("opponent", [None, "novice"])
@pytest.mark.parametrize(("variant", "players", "side_size"), SOME_TABLES)
def test_it_passes_pettingzoos_tests(variant, players, side_size, opponent):
    def make():
        return env(players, variant, **sides(side_size), opponent=opponent, most_rounds=4)

    api_test(make(), num_cycles=10)
    seed_test(make, num_cycles=10)


@pytest.mark.parametrize(
    ("variant", "players", "side_size"),
    [
        pytest.param(*t, marks=() if t in SOME_TABLES else pytest.mark.long)
        for t in TABLES[::4] + SOME_TABLES
    ],
)
def test_a_batch_and_the_environment_play_the_real_game(variant, players, side_size):
    terms = {"variant": variant, "most_rounds": 90, **sides(side_size)}
    one, batch, random = env(players, **terms), Batch(1, players, **terms), Random(1)
    one.reset()
    game, has_ended = new_game(variant, players, side_size), False
    while not has_ended:
        seen = one.observe(one.agent_selection)
        assert np.array_equal(seen["observation"], batch.observations[0])
        assert np.array_equal(seen["action_mask"], batch.masks[0])
        assert one.agent_selection == f"player_{batch.movers[0]}"
        action = action_of(one.position, greedy_move(one.position, random))
        game = game if game.end else game.apply(move_of(one.position, action))
        one.step(action)
        rewards, terminated, truncated = batch.step([action])
        assert rewards[0].tolist() == list(one.rewards.values())
        assert (terminated[0], truncated[0]) == (
            one.terminations["player_0"],
            one.truncations["player_0"],
        )
        has_ended = terminated[0] or truncated[0]
    if terminated[0]:
        assert [r >= 0 for r in rewards[0]] == [c in game.winners for c in game.position.order]
    assert np.array_equal(batch.observations[0], observe(game.opening))


def test_every_seat_sees_its_own_home_on_top():
    views = [Position.start(order) for order in ([0, 3], [3, 0], [4, 1])]
    assert {observe(view).tobytes() + action_mask(view).tobytes() for view in views} == {
        observe(views[0]).tobytes() + action_mask(views[0]).tobytes()
    }
    assert observe(views[2])[0].nonzero()[0].tolist() == list(range(10))


def test_threads_change_nothing_and_an_illegal_action_plays_nothing():
    one, many = (Batch(600, 3, threads=threads, seed=1) for threads in (1, 3))
    for _ in range(30):
        one.step(one.random_actions())
        many.step(many.random_actions())
    with pytest.raises(InputError, match="illegal in game 599"):
        many.step([*many.random_actions()[:-1].tolist(), -1])
    assert np.array_equal(one.observations, many.observations)


@pytest.mark.long
def test_the_example_trains_a_bot_that_beats_greedy(home):
    script = EXAMPLES / "learner" / "train.py"
    subprocess.run([sys.executable, "-B", script, home / "plugins", "400"], check=True)
    best = play_match(["learner", "greedy"], games=20).standings[0]
    assert (best.name, best.faults, best.score > 0.7) == ("learner", 0, True)
