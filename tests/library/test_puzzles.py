from dataclasses import replace
from datetime import date

import pytest

from qtcheckers.library.puzzles import Puzzle, bundled_puzzles
from qtcheckers.library.records import Attempt, Records
from qtcheckers.library.training import Solver, difficulty, puzzle_of_the_day
from solver import is_sound
from support import position_of


@pytest.mark.parametrize("number", range(0, 200, 7))
def test_a_sample_of_the_bundled_puzzles_is_sound(number):
    assert is_sound(bundled_puzzles()[number])


def test_there_are_three_kinds_and_no_puzzle_twice():
    assert {puzzle.kind for puzzle in bundled_puzzles()} == {"finish", "chain", "ladder"}
    assert len({puzzle.id for puzzle in bundled_puzzles()}) == len(bundled_puzzles()) >= 200


def test_the_solver_rejects_a_solution_that_can_be_bettered():
    position = str(position_of({3: [*range(9), 18]}))
    direct = Puzzle("finish", "classic", position, ("18-9",))
    assert is_sound(direct)
    assert not is_sound(replace(direct, solution=("18-17", "17-9")))


def train(records, name, count, solves):
    given = []
    for _ in range(count):
        given.append(Solver.of(records, name).next_of(list(bundled_puzzles()), 0))
        records.attempts.append(Attempt(name, 0, given[-1].id, solves(given[-1])))
    return given


@pytest.mark.parametrize("skill", [1000, 1500])
def test_each_persons_rating_finds_their_level(skill):
    records = Records()
    train(records, "Ann", 90, lambda puzzle: difficulty(puzzle.id) < skill)
    assert abs(Solver.of(records, "ann").ratings[-1] - skill) < 150
    assert Solver.of(records, "Bob").attempts == []


def test_a_failed_puzzle_comes_back_later_and_then_moves_no_rating():
    records = Records()
    (failed,) = train(records, "", 1, lambda _: False)
    assert Solver.of(records, "").next_of(list(bundled_puzzles()), 86_400) == failed
    assert train(records, "", 8, lambda _: True).index(failed) == 5
    assert len(Solver.of(records, "").ratings) == 9


def test_every_puzzle_has_its_day():
    days = (date.fromordinal(740_000 + n) for n in range(len(bundled_puzzles())))
    assert set(map(puzzle_of_the_day, days)) == set(bundled_puzzles())
