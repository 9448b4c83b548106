"""Numba bitboards for every variant. Public, so that any plugin can be fast.

The compiled functions release the GIL, and can be called from Python or from your own
compiled functions. They check nothing: pass only moves that `generate` listed.

>>> from qtcheckers import Position
>>> board, moves = new_board(Position.start()), new_moves()
>>> generate(board, 0, moves)
14
"""

from .boards import new_board, new_moves
from .compiler import inline, jit, recursive
from .finishing import has_finished, marbles_in_target
from .layout import BOARD, MOST_MOVES
from .moves import (
    Board,
    count_moves,
    destination_of,
    generate,
    generate_jumps,
    list_marbles,
    make,
    origin_of,
    toggle,
    unmake,
)
from .positions import decode, encode, legal_moves, perft
from .stopping import is_raised, watch

__all__ = [
    "BOARD",
    "MOST_MOVES",
    "Board",
    "count_moves",
    "decode",
    "destination_of",
    "encode",
    "generate",
    "generate_jumps",
    "has_finished",
    "inline",
    "is_raised",
    "jit",
    "legal_moves",
    "list_marbles",
    "make",
    "marbles_in_target",
    "new_board",
    "new_moves",
    "origin_of",
    "perft",
    "recursive",
    "toggle",
    "unmake",
    "watch",
]
