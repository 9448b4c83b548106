"""Which moves finish somebody at once."""

from collections.abc import Iterable, Sequence

from qtcheckers import Move, Position


def corner_bits(corners: Iterable[int]) -> int:
    return sum(1 << corner for corner in corners)


class Finishes:
    """Owns, for each of some moves, a bit for each corner that has finished after it."""

    def __init__(self, position: Position, moves: Sequence[Move], finished: list[int]) -> None:
        self._position, self._after = position, list(zip(moves, finished, strict=True))

    def own(self) -> list[Move]:
        owner = corner_bits([self._position.owner])
        return [move for move, finished in self._after if finished & owner]

    def without_gifts(self) -> list[Move]:
        """Less those that finish a rival, unless they finish our side too or no others are left."""
        position = self._position
        side = corner_bits(position.team(position.owner))
        rivals = corner_bits(position.order) & ~side & ~corner_bits(position.finished)
        kept = [
            move for move, finished in self._after if not finished & rivals or not side & ~finished
        ]
        return kept or [move for move, _ in self._after]
