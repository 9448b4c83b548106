"""What differs between a family game, a rated game, a match and an exercise."""

from dataclasses import dataclass

from ..core.game import Game
from ..core.move import Move
from ..formats.record import DEFAULT_LEVEL


@dataclass(frozen=True)
class Goal:
    """What the first to move must do within some moves. Every way to do it counts."""

    moves: int
    finish: bool = False
    gain: int | None = None  # the least cut in distance, over all those moves
    answers: tuple[str, ...] = ()  # move texts, of which the first move is one
    hides_destinations: bool = False  # since lights would give the answer away

    def verdict(self, game: Game) -> bool | None:
        """Whether it was reached or missed; None while that is open."""
        start, played = game.opening, game.moves()
        solver = start.owner
        if not played:
            return None
        if self.answers and played[0] not in map(Move.parse, self.answers):
            return False
        gained = start.distance(solver) - game.position.distance(solver)
        has_gained = self.gain is None or gained >= self.gain
        if has_gained and (not self.finish or solver in game.position.finished):
            return True
        return False if len(played) >= self.moves or game.end else None


@dataclass(frozen=True)
class Policy:
    """What a game allows, and what becomes of it."""

    is_strict: bool = False  # no undo or advice before the end, and no change of seats or rules
    caretaker: str = DEFAULT_LEVEL  # plays on for a side that has retired
    goal: Goal | None = None  # of an exercise, which is not kept


FAMILY = Policy()
RATED = Policy(is_strict=True)
MATCH = Policy(is_strict=True, caretaker="greedy")
