"""Exact races: a table of every position near the end, built backwards, and a search to reach it.

The table is for corner 0 alone on the board; other seats turn their marbles to match.
"""

import threading
from concurrent.futures import Future
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from qtcheckers import HOLES, Move, Position, Rules, kernel, rotate
from qtcheckers.kernel import Board, destination_of, origin_of

from .budget import Budget
from .seats import as_int

SLOTS = 1 << 22
MOST_ENTRIES = 3 * SLOTS // 4
GROWTH = 3  # a level is at least this many times the one before
DEEPEST = 8  # forward from the position; beyond that no search ends in time
UNKNOWN = 99
_MOVES_MASK = np.uint64(15)  # an entry is a key with the moves to finish in its low bits

_TABLE = np.dtype(
    [("entries", np.uint64, SLOTS), ("depth", np.int64), ("size", np.int64)], align=True
)
_LINES = np.dtype(
    [
        ("stop", np.uint8, (1,)),
        ("first", np.int64),
        ("moves", np.uint16, (DEEPEST + 1, kernel.MOST_MOVES)),
    ],
    align=True,
)


@kernel.inline
def _place(board: Board, marbles: Any) -> None:
    """Puts the marbles on the board, or takes them off again."""
    for hole in marbles:
        kernel.toggle(board, 0, as_int(hole))


@kernel.inline
def _slot(table: Any, key: Any) -> Any:
    """Where the key is, or else where it would go."""
    slot = np.int64(key >> np.uint64(42))
    while table.entries[slot] and (table.entries[slot] ^ key) > _MOVES_MASK:
        slot = (slot + 1) % SLOTS
    return slot


@kernel.jit
def _add_level(board: Board, table: Any, level: Any, next_level: Any, moves: Any) -> int:
    """Enters the positions one move before `level`. Returns their number, or -1 if too many."""
    count = 0
    for marbles in level:
        _place(board, marbles)
        for move in moves[: kernel.generate(board, 0, moves)]:
            kernel.make(board, 0, move)
            slot = _slot(table, board.key)
            if not table.entries[slot] and count < len(next_level):
                table.entries[slot] = board.key & ~_MOVES_MASK | np.uint64(table.depth + 1)
                for marble, hole in enumerate(marbles):
                    moved = hole == origin_of(move)
                    next_level[count, marble] = destination_of(move) if moved else hole
                count += 1
            kernel.unmake(board, 0, move)
        _place(board, marbles)
        if count == len(next_level):
            return -1
    return count


@kernel.recursive(int, kernel.BOARD, _TABLE, _LINES, int, int)
def _fewest(board: Board, table: Any, lines: Any, depth: int, ply: int) -> int:
    """The fewest moves to finish by way of a table position within `depth` moves."""
    outside = table.size - kernel.marbles_in_target(board, 0)
    if not outside:
        return 0
    if outside > depth + table.depth or kernel.is_raised(lines.stop):
        return UNKNOWN
    if not depth:
        entry = table.entries[_slot(table, board.key)]
        return int(as_int(entry & _MOVES_MASK)) if entry else UNKNOWN
    best, moves = UNKNOWN, lines.moves[ply]
    for move in moves[: kernel.generate(board, 0, moves)]:
        kernel.make(board, 0, move)
        fewest = 1 + _fewest(board, table, lines, depth - 1, ply + 1)
        kernel.unmake(board, 0, move)
        if fewest < best:
            best = fewest
            lines.first = move if ply == 0 else lines.first
        if depth + ply > 1 and best <= depth + table.depth:
            break  # the shallower searches found nothing, so there is nothing shorter
    return best


def _alone(rules: Rules, marbles: set[int]) -> Position:
    return Position.parse("".join(".0"[hole in marbles] for hole in HOLES) + " 0", rules)


class Endgame:
    """Owns the table for some rules. It is shared by all seats, and read-only once built."""

    def __init__(self, rules: Rules, room: int = MOST_ENTRIES) -> None:
        self._rules = rules
        self._table = table = np.zeros(1, _TABLE)[0]
        table["size"] = len(rules.home)
        target = rules.target_of(0)
        board = kernel.new_board(_alone(rules, set(target)), backwards=True)
        level = np.array([sorted(target)], np.uint8)
        _place(board, level[0])
        while 0 < GROWTH * len(level) < room and table["depth"] < int(_MOVES_MASK):
            next_level = np.empty((room, len(target)), np.uint8)
            count = _add_level(board, table, level, next_level, kernel.new_moves())
            if count < 0:
                break  # what was entered is right, but the level can't be relied on as whole
            level, room = next_level[:count].copy(), room - count
            table["depth"] += 1

    @property
    def depth(self) -> int:
        """Every position this near the end is in the table."""
        return int(self._table["depth"])

    def solve(self, position: Position, longest: int, budget: Budget) -> tuple[Move | None, int]:
        """A best move and the fewest moves; or None, and a number that the fewest exceeds."""
        owner = position.owner
        marbles = {rotate(hole, -owner) for hole in position.marbles(owner)}
        board = kernel.new_board(_alone(self._rules, marbles))
        lines = np.zeros(1, _LINES)[0]
        excluded = 0
        with kernel.watch(budget.should_stop, lines["stop"]):
            for depth in range(1, min(DEEPEST, max(1, longest - self.depth)) + 1):
                fewest = _fewest(board, self._table, lines, depth, 0)
                if 0 < fewest <= depth + self.depth:
                    path = kernel.decode(lines["first"]).path
                    return Move(rotate(hole, owner) for hole in path), fewest
                if lines["stop"][0]:
                    break
                excluded = depth + self.depth
        return None, excluded


def endgame_for(rules: Rules) -> Future[Endgame]:
    """The first call starts to build it in the background. Closed holes make the seats unlike."""
    assert not rules.closed_holes
    return _building(replace(rules, player_counts={1}, blockers_count=True))


@lru_cache(maxsize=3)
def _building(rules: Rules) -> Future[Endgame]:
    built: Future[Endgame] = Future()
    threading.Thread(target=lambda: built.set_result(Endgame(rules)), daemon=True).start()
    return built
