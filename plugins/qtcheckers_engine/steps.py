"""The ladder: twenty steps on one dial, each measured against the one below."""

from collections.abc import Sequence
from dataclasses import dataclass

from qtcheckers import Move, Turn

HASTE = 6.0  # in moves, for a step that sees no chain at all


@dataclass(frozen=True)
class Step:
    """How well one step sees, and how far it thinks."""

    sight: float  # the chance to notice each further jump of a chain
    nodes: int | None  # None: as many as the time allows

    @property
    def haste(self) -> float:
        """The network leaves marbles behind for later chains. Who misses those must fetch them."""
        return HASTE * (1 - self.sight)

    def noticed(self, turn: Turn, moves: Sequence[Move]) -> Sequence[Move]:
        """People overlook long chains; they don't retreat at random."""
        if self.sight == 1:
            return moves
        # Left to go sideways, it would keep preparing chains that it then overlooks.
        forward = [move for move in moves if turn.position.gain(move) > 0]
        seen = [
            move for move in forward if turn.random.random() < self.sight ** (len(move.path) - 2)
        ]
        return seen or moves


STEPS = (
    *(Step(sight, 8) for sight in (0.05, 0.1, 0.16, 0.23, 0.3, 0.38, 0.47, 0.56, 0.66, 0.76, 0.87)),
    *(Step(1, nodes) for nodes in (1, 8, 40, 150, 500, 2000, 8000, 32000)),
    Step(1, None),
)
TOP = STEPS[-1]
