"""Turns a position and its rules into the kernel's record."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np

from ..core import board as star
from ..core.finishing import approaches, entrances, near_half
from ..core.paths import hop_refusal
from ..core.position import Position
from ..core.rules import Rules, widest_gap
from .compiler import jit
from .layout import BIT, BOARD, CLASS, EMPTY_LINES, MOST_MOVES
from .moves import Board, MoveList, toggle

_UNLIMITED_JUMPS = 64
_FIRST_DIGIT = ord("0")  # the dot of an empty hole comes before it


def new_board(position: Position, *, backwards: bool = False) -> Board:
    """A mutable board for one thread.

    With `backwards`, `generate` lists the moves that could have led to the position, reversed;
    swaps are left out.
    """
    board = _empty_board(position.rules, backwards).copy()[0]
    board["side_step"] = len(star.CORNERS) // len(position.team(position.to_move))
    _place_marbles(board, np.frombuffer(position.cells.encode(), np.uint8))
    return board


@jit
def _place_marbles(board: Board, cells: Any) -> None:
    """Compiled, since each call from Python costs more than placing them all."""
    for hole in range(len(cells)):
        if cells[hole] >= _FIRST_DIGIT:
            toggle(board, cells[hole] - _FIRST_DIGIT, hole)


def new_moves() -> MoveList:
    """An array that holds the moves of any position."""
    return np.zeros(MOST_MOVES, np.uint16)


def _words(holes: Iterable[int]) -> list[int]:
    words = [0, 0, 0, 0]
    for hole in holes:
        words[CLASS[hole]] |= 1 << int(BIT[hole])
    return words


@lru_cache(maxsize=32)
def _empty_board(rules: Rules, backwards: bool) -> Any:
    """Asks `core` about every hop once, so that the hot loops only apply masks."""
    boards = np.zeros(1, BOARD)
    board = boards[0]
    board["lines"] = EMPTY_LINES
    board["long_jumps"] = rules.long_jumps
    board["blockers_count"] = rules.blockers_count
    board["swaps"] = rules.swaps and not backwards
    board["full_target_wins"] = rules.full_target_wins
    board["most_jumps"] = _UNLIMITED_JUMPS if rules.most_jumps is None else rules.most_jumps
    board["target_size"] = len(rules.home)
    for owner in star.CORNERS:
        _fill_in_target(board, rules, owner)
        stops = {hole for hole in star.HOLES if rules.may_stop(owner, hole)}
        board["stops"][owner] = _words(stops)
        _fill_in_hops(board, rules, owner, stops, backwards)
    return boards


def _fill_in_target(board: Board, rules: Rules, owner: int) -> None:
    target = sorted(rules.target_of(owner))

    def bits(holes: Iterable[int]) -> int:
        return sum(1 << target.index(hole) for hole in holes if hole in target)

    board["target"][owner] = _words(target)
    board["target_holes"][owner, : len(target)] = target
    board["entrances"][owner] = bits(entrances(rules.target_of(owner), rules.star_size))
    board["approaches"][owner, : len(target)] = [bits(approaches(hole)) for hole in target]
    board["near_half"][owner] = _words(near_half(owner))


def _fill_in_hops(board: Board, rules: Rules, owner: int, stops: set[int], backwards: bool) -> None:
    def allowed(start: int, span: tuple[int, ...]) -> bool:
        if backwards:
            start, span = span[-1], (*span[-2::-1], start)
        return start in rules.holes and not hop_refusal(rules, owner, start, span)

    jumpers: list[list[int]] = [[] for _ in star.DIRECTIONS]
    longest = 2 * widest_gap(rules) + 2
    for hole in star.HOLES:
        steps = (near for near in star.neighbours(hole) if allowed(hole, (near,)))
        board["steps"][owner, hole] = _words(stops.intersection(steps))
        landings = []
        for direction, ray in enumerate(star.rays(hole)):
            for length in range(2, min(len(ray), longest) + 1, 2):
                if allowed(hole, ray[:length]):
                    landings.append(ray[length - 1])
                    jumpers[direction] += [hole] if length == 2 else []
        board["landings"][owner, hole] = _words(landings)[CLASS[hole]]
    for direction, holes in enumerate(jumpers):
        board["jumpers"][owner, :, direction] = _words(holes)
