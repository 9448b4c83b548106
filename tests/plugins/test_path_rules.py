"""`HouseRule.may_jump`, by the example that forbids jumps over opponents."""

import shutil
from itertools import pairwise

import pytest

from qtcheckers import Move, Position, coordinates, hole_at, neighbours
from qtcheckers.arena import play_match
from qtcheckers.arena.entrants import look_up, umpire_of
from qtcheckers.players.house_rules import ruling_on, started
from support import EXAMPLES, new_game, played_by, write_bot

pytestmark = pytest.mark.usefixtures("compiled")


@pytest.fixture(autouse=True)
def plugin(home):
    (home / "plugins").mkdir(exist_ok=True)
    shutil.copy(EXAMPLES / "own_ladders.py", home / "plugins")


def is_over_its_own(position, start, end):
    x, y = ((a + b) // 2 for a, b in zip(coordinates(start), coordinates(end), strict=True))
    return end in neighbours(start) or position.at(hole_at(x, y)) == position.owner


def ends_over_own_marbles(position):
    """With the opponent's marbles out of the way, but never landing where one stood."""
    free = {hole for hole in range(121) if position.at(hole) is None}
    for origin in position.marbles(position.owner):
        reached, rungs = [origin], set(position.marbles(position.owner)) - {origin}
        for hole in reached:
            for rung in rungs.intersection(neighbours(hole)):
                (x, y), (u, v) = coordinates(hole), coordinates(rung)
                if (landing := hole_at(2 * u - x, 2 * v - y)) in free - {*reached}:
                    reached.append(landing)
        yield from ((origin, end) for end in [*reached[1:], *free.intersection(neighbours(origin))])


def test_every_move_with_an_allowed_path_is_listed_by_that_path():
    detours = 0
    with started(umpire_of(look_up([], "own-ladders", True)[1]).entry) as umpire:
        for position, _ in played_by(new_game(), "club").history()[10:50]:
            ruling = ruling_on(umpire, position)
            assert set(ruling.allowed) == {
                move
                for move in position.legal_moves()
                if move in map(Move, ends_over_own_marbles(position))
            }
            for move in ruling.allowed:
                assert all(is_over_its_own(position, *hop) for hop in pairwise(move.path))
                shortest = position.check(Move([move.origin, move.destination]))
                if not all(is_over_its_own(position, *hop) for hop in pairwise(shortest.path)):
                    detours += 1
                    assert len(shortest.path) == 2 or not ruling.permitted(position, shortest)
    assert detours


def test_a_bot_that_names_only_the_ends_is_saved_by_an_allowed_path(home):
    best = "max(turn.moves, key=lambda m: turn.position.gain(m) + turn.random.random())"
    write_bot(home / "plugins", f"move = {best}\nreturn Move([move.origin, move.destination])")
    for game in play_match(["bot", "club"], variant="own-ladders", games=4).games:
        position = Position.parse(game.start)
        assert not game.faults
        for move in map(Move.parse, game.moves):
            assert all(is_over_its_own(position, *hop) for hop in pairwise(move.path))
            position = position.play(move)
