"""What a house rule leaves of one turn's moves."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from .move import PASS, Move
from .position import Position

Jump = tuple[int, int, int]  # the origin of its marble, its start and its landing


@dataclass(frozen=True)
class AllowedMoves:
    """The moves that a house rule allows, each with the corners that it finishes by that."""

    allowed: Mapping[Move, frozenset[int]]
    forbidden_jumps: frozenset[Jump] = frozenset()

    def listed(self, position: Position) -> list[Move]:
        """Each by a path that is allowed. A house rule can't forbid a pass."""
        moves = [position.check(move) for move in self.allowed if not move.is_pass]
        return [*moves, PASS] if not moves or position.owner != position.to_move else moves

    def permitted(self, position: Position, move: Move) -> Move | None:
        """The move with its path, if that is allowed. Raises IllegalMove for an illegal one."""
        drawn = position.check(move)
        if drawn.is_pass:
            return drawn
        if drawn not in self.allowed:
            return None
        jumps = ((drawn.origin, *hop) for hop in pairwise(drawn.path))
        if self.forbidden_jumps.isdisjoint(jumps):
            return drawn
        only_ends = len(move.path) == 2
        return next(listed for listed in self.allowed if listed == move) if only_ends else None
