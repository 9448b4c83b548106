"""Asks a house rule about one turn, and checks what it answers."""

import reprlib
from collections.abc import Iterable
from typing import Any

from ..core.allowed import AllowedMoves, Jump
from ..core.board import between
from ..core.move import PASS, Move
from ..core.position import Position, after, lift
from .api import HouseRule, Thinker, Turn
from .faults import Fault

RULING_SECONDS = 2.0


class Umpire(Thinker):
    """Owns an instance of a house rule, in its plugin's process."""

    def __init__(self, rule: HouseRule) -> None:
        self._rule = rule

    def rule_on(self, turn: Turn) -> AllowedMoves:
        """Finishes are asked for in advance, so that no move has to wait for a second answer."""
        position, history, forbidden = turn.position, turn.history, set[Jump]()
        if type(self._rule).may_jump is not HouseRule.may_jump:
            turn.moves = self._moves_by_allowed_jumps(position, forbidden) or [PASS]
        offered = {move: move for move in turn.moves}
        answer = _listed(self._rule.allowed(turn), "allowed", "moves")
        for move in answer:
            if not isinstance(move, Move) or move not in offered:
                raise Fault(f"it allowed {reprlib.repr(move)}, which is not among turn.moves")
        allowed = {offered[move]: frozenset[int]() for move in answer or offered}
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
        return AllowedMoves(allowed, frozenset(forbidden))

    def _moves_by_allowed_jumps(self, position: Position, forbidden: set[Jump]) -> list[Move]:
        """Each by its shortest allowed path. Adds the refused jumps to `forbidden`."""
        legal, moves = set(position.legal_moves()), list[Move]()
        most_jumps = position.rules.most_jumps
        for origin in position.marbles(position.owner):
            marble = lift(position, origin)
            chains: list[tuple[int, ...]] = [(origin,)]
            reached = {origin}
            for chain in chains:  # grows as it is walked: breadth first
                for landing in marble.jumps_from(start := chain[-1]):
                    if not self._rule.may_jump(position, start, between(start, landing), landing):
                        forbidden.add((origin, start, landing))
                    elif landing not in reached:
                        reached.add(landing)
                        chains.append((*chain, landing))
            short_enough = (c for c in chains[1:] if most_jumps is None or len(c) <= most_jumps + 1)
            moves += (move for move in map(Move, short_enough) if move in legal)
            moves += (Move((origin, hole)) for hole in marble.steps())
        return moves


def _listed(answer: object, method: str, what: str) -> list[Any]:
    if not isinstance(answer, Iterable):
        raise Fault(f"{method} returned {reprlib.repr(answer)}, not a list of {what}")
    return list(answer)
