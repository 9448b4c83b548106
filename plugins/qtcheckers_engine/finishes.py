"""Which moves finish somebody at once."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from qtcheckers import Move, Position, kernel
from qtcheckers.kernel import Board


@kernel.jit
def _note_finished(board: Board, owner: int, corners: Any, moves: Any, finished: Any) -> None:
    for index, move in enumerate(moves):
        kernel.make(board, owner, move)
        for corner in corners:
            finished[index] |= kernel.has_finished(board, corner) << corner
        kernel.unmake(board, owner, move)


def _bits(corners: Iterable[int]) -> int:
    return sum(1 << corner for corner in corners)


class Finishes:
    """Owns, for each of some moves, a bit for each corner that has finished after it."""

    def __init__(self, position: Position, moves: Sequence[Move]) -> None:
        self._position = position
        codes = np.array([kernel.encode(move) for move in moves], np.int64)
        finished = np.full(len(moves), _bits(position.finished), np.int64)
        corners = np.array(position.order, np.int64)
        _note_finished(kernel.new_board(position), position.owner, corners, codes, finished)
        self._after: list[tuple[Move, int]] = list(zip(moves, finished.tolist(), strict=True))

    def own(self) -> list[Move]:
        owner = _bits([self._position.owner])
        return [move for move, finished in self._after if finished & owner]

    def without_gifts(self) -> list[Move]:
        """Less those that finish a rival, unless they finish our side too or no others are left."""
        position = self._position
        side = _bits(position.team(position.owner))
        rivals = _bits(position.order) & ~side & ~_bits(position.finished)
        kept = [
            move for move, finished in self._after if not finished & rivals or not side & ~finished
        ]
        return kept or [move for move, _ in self._after]
