"""The kind of game that the levels make. `benchmarks/flow.py` has the figures."""

from statistics import fmean

import pytest

from qtcheckers import CORNERS, HOLES, Turn, corner_holes, opposite
from qtcheckers_engine.habits import INTRUDERS
from qtcheckers_engine.levels import Expert
from qtcheckers_engine.outcomes import needs_after
from qtcheckers_engine.steps import STEPS
from support import new_game, played_by

pytestmark = pytest.mark.usefixtures("compiled")

MIDDLE = set(HOLES).difference(*map(corner_holes, CORNERS))


def fullest_middle(game):
    return max(sum(at.at(hole) is not None for hole in MIDDLE) for at, _ in game.history())


def test_a_table_of_casual_flows():
    games = [played_by(new_game(players=6), "casual", seed=seed) for seed in range(4)]
    assert 40 <= fmean(game.rounds for game in games) <= 52
    assert fmean(map(fullest_middle, games)) <= 42
    assert fmean(len(move.path) > 3 for game in games for move in game.moves()) >= 0.1


def test_expert_gives_up_no_move_of_its_own_race_to_spoil():
    game = played_by(new_game(), "expert", until=lambda game: game.rounds == 25)
    for position, move in game.history():
        home = corner_holes(position.owner)
        intruders = home.intersection(position.marbles(opposite(position.owner)))
        if move.origin in home and len(intruders) >= INTRUDERS:
            continue  # it rescues a straggler
        forward = [other for other in Turn(position).moves if position.gain(other) >= 0]
        needs = dict(zip(forward, needs_after(position, forward), strict=True))
        assert needs[move] - min(needs.values()) < STEPS[Expert.step - 1].habits.breadth + 0.2


@pytest.mark.parametrize(
    ("level", "players"),
    [("expert", 2), ("level:step=14", 2), ("level:step=15", 3), ("master:nodes=300", 2)],
)
def test_a_level_does_not_repeat_its_game(level, players):
    def opening(seed):
        game = new_game(players=players)
        return tuple(played_by(game, level, until=lambda g: g.rounds == 10, seed=seed).moves())

    assert len(set(map(opening, range(12)))) >= 10
    assert opening(0) == opening(0)
