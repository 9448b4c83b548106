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
        start, position, solver = game.opening, game.position, game.opening.owner
        played = [move for before, move in game.history() if before.to_move == solver]
        if not played:
            return None
        if self.answers and played[0] not in map(Move.parse, self.answers):
            return False
        lacking = self.gain - self.gained(game) if self.gain else 0
        if lacking <= 0 and (not self.finish or solver in position.finished):
            return True
        left = self.moves - len(played)
        if left == 1 and len(start.order) == 1:  # alone, it is plain when no last move will do
            most = max(map(position.gain, position.legal_moves()))
            return False if most < lacking else None
        return False if left <= 0 or game.end else None

    @staticmethod
    def gained(game: Game) -> int:
        """In steps, by the first to move."""
        solver = game.opening.owner
        return game.opening.distance(solver) - game.position.distance(solver)


@dataclass(frozen=True)
class Policy:
    """What a game allows, and what becomes of it."""

    is_strict: bool = False  # no undo or advice before the end, and no change of seats or rules
    caretaker: str = DEFAULT_LEVEL  # plays on for a side that has retired
    goal: Goal | None = None  # of an exercise, which is not kept


FAMILY = Policy()
RATED = Policy(is_strict=True)
MATCH = Policy(is_strict=True, caretaker="greedy")
