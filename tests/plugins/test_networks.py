import numpy as np
import pytest
from hypothesis import given, settings

from qtcheckers import InputError, Position, Variant, kernel
from qtcheckers.core.game import Game
from qtcheckers_engine import inputs, judging, knowledge, layout, outcomes, plain_outcomes, reach
from qtcheckers_engine.seats import new_seats
from qtcheckers_engine.training.learner import Learner
from qtcheckers_engine.training.recipes import RECIPES, Recipe
from qtcheckers_engine.training.run import Run
from support import TABLES, house_rules, new_game, played, scattered_positions

pytestmark = pytest.mark.usefixtures("compiled")


def exact_value(weights, style, rows):
    sums = weights["first"][:, rows].sum(axis=1, dtype=float).ravel() / layout.MOVE
    scale = 1 << layout.WEIGHT_BITS
    second = weights["second"].transpose(0, 1, 3, 2).reshape(len(sums), -1) / scale
    hidden = sums.clip(0, 1) ** 2 @ second + weights["second_bias"][style] / scale / layout.MOVE
    linear = weights["linear"][style, rows].sum() / layout.MOVE
    return hidden.clip(0) @ weights["output"][style] / scale + linear


@pytest.mark.parametrize("recipe", RECIPES.values(), ids=RECIPES)
def test_a_shipped_network_computes_in_16_bits_and_move_by_move_what_it_means(recipe):
    rules, players = knowledge.FAMILIES[recipe.family], max(recipe.seatings)[0]
    weights = layout.load_network(knowledge.WEIGHTS / f"{recipe.name}.npz")
    style, costs = layout.style_of_a_racer(players), np.zeros((6, layout.PLANE), np.int32)
    judge = judging.new_judge(rules, knowledge.Knowledge(weights, costs, 0), [style] * 6)
    game = Game.begin(Variant("any", "", rules), Position.start(players, rules))
    for position in (moment.position for moment in played(game, 200, noise=0.3).moments()[::10]):
        seats, owner = new_seats(position), position.owner
        inputs.survey_chains(judge["survey"], seats)
        value = judging.value_for(weights, seats, judge, owner) / layout.MOVE
        moves = {corner: plain_outcomes._moves_of(position, corner) for corner in position.order}
        chains = {c: plain_outcomes._chains(position, c, moves[c]) for c in position.order}
        rows = plain_outcomes._inputs(position, owner, chains)
        assert value == pytest.approx(exact_value(weights, style, rows), abs=0.15)


@given(scattered_positions(house_rules))
@settings(max_examples=150)
def test_the_engines_own_move_list_is_that_of_the_rules(position):
    looked, seats = reach.empty_reach(position.rules), new_seats(position)
    moves = np.zeros(kernel.MOST_MOVES, np.uint16)
    reach.look(looked, seats)
    listed = map(kernel.decode, moves[: reach.list_moves(looked, seats, position.owner, moves)])
    if position.owner not in position.finished:
        assert set(listed) == {move for move in position.legal_moves() if not move.is_pass}


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_plain_python_judges_moves_exactly_as_the_compiled_code_does(table):
    moments = played(new_game(*table), 60 * table[1], noise=0.1).moments()
    for position in (moment.position for moment in moments[-2 :: -len(moments) // 3]):
        moves = sorted(position.legal_moves(), key=position.gain)[-2:]
        for name in ("needs_after", "finished_after"):
            plain, compiled = (getattr(way, name) for way in (plain_outcomes, outcomes))
            assert plain(position, moves) == compiled(position, moves)


def test_a_learner_starts_from_its_parent_exactly():
    parent = layout.load_network(knowledge.WEIGHTS / "short-table.npz")
    learner = Learner(np.zeros(layout.PLANE), np.random.default_rng(0))
    learner.start_from(parent)
    assert learner.network().tobytes() == parent.tobytes()


def test_the_weights_are_small_and_run_no_code(tmp_path):
    assert sum(path.stat().st_size for path in knowledge.WEIGHTS.iterdir()) < 15_000_000
    np.savez(tmp_path / "bad.npz", first=np.array([object()]))
    with pytest.raises(ValueError, match="pickle"):
        layout.load_network(tmp_path / "bad.npz")


@pytest.mark.long
def test_training_resumes_to_the_same_network_but_not_from_other_weights(tmp_path):
    recipe = Recipe("short-mixed", ((2, 1), (3, 1)), rounds=4, lessons=2000, has_other_styles=True)
    straight = Run(recipe, 1, tmp_path / "a.npz").train(4)
    halfway = Run(recipe, 1, tmp_path / "b.npz").train(2)
    resumed = Run(recipe, 1, tmp_path / "b.npz")
    assert resumed.round == 2
    assert resumed.train(4).tobytes() == straight.tobytes() != halfway.tobytes()
    with pytest.raises(InputError, match="other code, or from other weights"):
        Run(recipe, 1, tmp_path / "b.npz", parent=straight)
