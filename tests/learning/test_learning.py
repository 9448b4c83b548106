import copy
import os
import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from qtcheckers import InputError, Move, Position, Rules
from qtcheckers.arena import play_match
from qtcheckers.learning import Batch, action_mask, action_of, env, move_of, observe, progress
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
    subprocess.run([sys.executable, "-B", script, home / "plugins", "1000"], check=True)
    best = play_match(["learner", "greedy"], games=20).standings[0]
    assert (best.name, best.faults, best.score > 0.7) == ("learner", 0, True)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_goes_on_alike_late_in_a_game(clone):
    one, random = env(opponent="random", render_mode="ansi"), Random(0)
    batch = Batch(300, opponent="random", starts="anywhere", threads=2, seed=0)
    one.reset(seed=0)
    for _ in range(170):
        one.step(random.choice(one.last()[0]["action_mask"].nonzero()[0]))
    other, twin, action = clone(one), clone(batch), one.last()[0]["action_mask"].argmax()
    for environment, games in ((one, batch), (other, twin)):
        environment.step(action)
        games.step(games.random_actions())
    assert one.render() == other.render() and len(one.render().splitlines()) == 17
    assert np.array_equal(batch.observations, twin.observations)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs fork")
def test_a_batch_made_before_a_fork_works_in_the_child():
    script = """
import os, signal
from qtcheckers.learning import Batch
games = Batch(600, threads=2)
if not os.fork():
    signal.alarm(60)
    games.step(games.random_actions())
    os._exit(0)
raise SystemExit(os.wait()[1] != 0)
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_progress_and_the_last_observation_are_those_of_the_real_game():
    position, batch = Position.start(), Batch(1, variant=Rules(), most_rounds=1, masks=False)
    batch.step([action_of(position, Move.parse("4-15"))])
    position = position.play(Move.parse("4-15"))
    assert batch.progress[0].tolist() == pytest.approx([2 / 120, 0]) == progress(position).tolist()
    _, _, truncated = batch.step([action_of(position, Move.parse("111-102"))])
    assert truncated[0] and not batch.progress.any()
    assert np.array_equal(batch.final_observations[0], observe(position.play(Move([111, 102]))))


def test_a_random_learner_sees_both_rewards_against_an_opponent_from_anywhere():
    batch, seen = Batch(2000, opponent="greedy", seat=1, starts="anywhere", seed=1), set()
    for _ in range(30):
        assert (batch.movers == 1).all()
        seen |= set(batch.step(batch.random_actions())[0][:, 1].tolist())
    assert seen == {-1, 0, 1}


def test_a_variant_is_a_name_or_rules_and_what_is_lacking_is_refused():
    assert Position.start(2, "super") == Position.start(2, Rules(long_jumps=True))
    assert play_match(["greedy"] * 2, games=1, variant=Rules(most_jumps=2)).variant == "custom"
    for wrong in ({"render_mode": "human"}, {"variant": 3}, {"starts": [Position.start(3)]}):
        with pytest.raises(InputError):
            env(**wrong)
