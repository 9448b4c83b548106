"""Asks a house rule about one turn, and checks what it answers."""

import reprlib
from collections.abc import Iterable
from typing import Any

from ..core.allowed import AllowedMoves
from ..core.move import Move
from ..core.position import after
from .api import HouseRule, Thinker, Turn
from .faults import Fault

RULING_SECONDS = 2.0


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
