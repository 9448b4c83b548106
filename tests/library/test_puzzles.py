from dataclasses import replace

import pytest

from qtcheckers.library.puzzles import Puzzle, bundled_puzzles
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
