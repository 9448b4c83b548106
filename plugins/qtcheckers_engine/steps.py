"""The ladder: twenty steps on one dial, each measured against the one below."""

from collections.abc import Sequence
from dataclasses import dataclass

from qtcheckers import Move, Turn, distance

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
        return [move for move in forward if self._sees(move, turn.random.random())] or moves

    def _sees(self, move: Move, luck: float) -> bool:
        """A step needs no path, and finding paths is most of a low step's work."""
        is_step = distance(move.origin, move.destination) == 1
        return is_step or luck < self.sight ** (len(move.path) - 2)


_SIGHTS = (0.03, 0.075, 0.125, 0.18, 0.245, 0.32, 0.42, 0.54, 0.66, 0.78, 0.91)
STEPS = (
    *(Step(sight, 8) for sight in _SIGHTS),
    *(Step(1, nodes) for nodes in (10, 16, 26, 48, 110, 300, 900, 3000)),
    Step(1, None),
)
TOP = STEPS[-1]
# With more players a few nodes don't get round the table, so those steps would all play alike.
_STEPS_AT_A_TABLE = (
    *STEPS[: len(_SIGHTS)],
    Step(0.95, 16),
    Step(0.98, 30),
    *(Step(1, nodes) for nodes in (40, 90, 200, 450, 1000, 2400)),
    TOP,
)


def step_for(number: int, players: int) -> Step:
    return (_STEPS_AT_A_TABLE if players > 2 else STEPS)[number - 1]
