"""Perft: the number of move sequences of a given length."""

from dataclasses import replace
from typing import Any

import numpy as np

from ..core.position import Position
from .boards import new_board
from .compiler import recursive
from .layout import BOARD, MOST_MOVES
from .moves import Board, count_moves, generate, make, unmake

DEEPEST = 20

_PLIES = np.dtype(
    [
        ("owner", np.int64, DEEPEST + 1),
        ("may_pass", np.uint8, DEEPEST + 1),
        ("moves", np.uint16, (DEEPEST + 1, MOST_MOVES)),
    ],
    align=True,
)


def count_sequences(position: Position, depth: int) -> int:
    """Every seat moves in turn. Who has finished matters only as helpers in `position`."""
    plies = np.zeros(1, _PLIES)[0]
    first = position.order.index(position.to_move)
    for ply in range(depth):
        mover = position.order[(first + ply) % len(position.order)]
        plies["owner"][depth - ply] = owner = replace(position, to_move=mover).owner
        plies["may_pass"][depth - ply] = owner != mover
    return _count(new_board(position), plies, depth)


@recursive(int, BOARD, _PLIES, int)
def _count(board: Board, plies: Any, depth: int) -> int:
    if depth == 0:
        return 1
    owner, moves = plies.owner[depth], plies.moves[depth]
    if depth == 1:
        return max(1, count_moves(board, owner) + int(plies.may_pass[depth]))
    total, count = 0, generate(board, owner, moves)
    for index in range(count):
        make(board, owner, moves[index])
        total += _count(board, plies, depth - 1)
        unmake(board, owner, moves[index])
    if not count or plies.may_pass[depth]:
        total += _count(board, plies, depth - 1)
    return total
