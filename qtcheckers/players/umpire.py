"""Asks a house rule about one turn, and checks what it answers."""

import reprlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from ..core.move import PASS, Move
from ..core.position import Position, after
from .api import HouseRule, Thinker, Turn
from .faults import Fault

RULING_SECONDS = 2.0


@dataclass(frozen=True)
class AllowedMoves:
    """The moves that a house rule allows, each with the corners that it finishes by that."""

    allowed: Mapping[Move, frozenset[int]]
    forbidden_jumps: frozenset[tuple[int, int, int]] = frozenset()  # origin, start and landing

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


class Umpire(Thinker):
    """Owns an instance of a house rule, in its plugin's process."""

    def __init__(self, rule: HouseRule) -> None:
        self._rule = rule

    def rule_on(self, turn: Turn) -> AllowedMoves:
        """Finishes are asked for in advance, so that no move has to wait for a second answer."""
        offered, position, history = (
            {move: move for move in turn.moves},
            turn.position,
            turn.history,
        )
        answer = _listed(self._rule.allowed(turn), "allowed", "moves")
        for move in answer:
            if not isinstance(move, Move) or move not in offered:
                raise Fault(f"it allowed {reprlib.repr(move)}, which is not among turn.moves")
        allowed = dict.fromkeys(answer or offered, frozenset[int]())
        if type(self._rule).finished is not HouseRule.finished:
            for move in allowed:
                later = after(position, move)
                named = self._rule.finished(later, (*history, (position, offered[move])))
                corners = _listed(named, "finished", "corners")
                if strays := [corner for corner in corners if corner not in position.order]:
                    raise Fault(
                        f"it finished {reprlib.repr(strays[0])}, which is no corner in play"
                    )
                allowed[move] = (
                    frozenset(c for c in position.order if c in corners) - later.finished
                )
        return AllowedMoves(allowed)


def _listed(answer: object, method: str, what: str) -> list[Any]:
    if not isinstance(answer, Iterable):
        raise Fault(f"{method} returned {reprlib.repr(answer)}, not a list of {what}")
    return list(answer)
