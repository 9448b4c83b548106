"""Notices when a seat has stopped getting nearer to its target."""

from qtcheckers import Move, Position

PATIENCE = 3  # turns without a new lowest distance, after which a seat heads straight home
LONG_PATIENCE = 10  # the same after a long retreat, which takes longer to pay off
LONGEST_SHUFFLE = 2  # a move that loses more distance is a long retreat


class Progress:
    """One corner's distances, turn by turn."""

    def __init__(self) -> None:
        self._distances: list[int] = []
        self._last_retreat = 0  # an index into them
        self._expected = 0

    @property
    def idle_turns(self) -> int:
        return _turns_since_lowest(self._distances)

    @property
    def has_stalled(self) -> bool:
        lately = _turns_since_lowest(self._distances[self._last_retreat :])
        return lately >= PATIENCE or self.idle_turns >= LONG_PATIENCE

    def begin_turn(self, position: Position) -> None:
        distance = position.distance(position.owner)
        if distance > self._expected + LONGEST_SHUFFLE:  # moves were taken back
            self._distances.clear()
        if not self._distances or distance > self._distances[-1] + LONGEST_SHUFFLE:
            self._last_retreat = len(self._distances)
        self._distances.append(distance)

    def end_turn(self, position: Position, move: Move) -> None:
        self._expected = self._distances[-1] - position.gain(move)


def _turns_since_lowest(distances: list[int]) -> int:
    return len(distances) - 1 - distances.index(min(distances))
