"""Runs a strategy or an analyst in this process, and checks what it answers."""

import reprlib
from collections.abc import Iterable
from contextlib import suppress

from ..core.allowed import AllowedMoves
from ..core.errors import IllegalMove
from ..core.move import Move
from ..core.position import Position
from .api import Analysis, Analyst, Strategy, Thinker, Turn
from .entries import Entry
from .faults import Fault
from .loading import load
from .umpire import Umpire

MOST_MOVES = 1000.0  # in an analysis; anything beyond, or no number at all, counts as this


def instantiate(entry: Entry) -> Thinker:
    loaded = load(entry.source)
    if entry.is_umpire:
        for variant in loaded.variants:
            if variant.name == entry.name and isinstance(variant.house_rule, type):
                return Umpire(variant.house_rule())
    else:
        for thinker in loaded.thinkers:
            is_analyst = issubclass(thinker, Analyst)
            if (thinker.name.lower(), is_analyst) == (entry.name, entry.is_analyst):
                return thinker()
    raise Fault(f"its plugin no longer offers {entry.name}")


def answer(thinker: Thinker, turn: Turn) -> Move | Analysis | AllowedMoves:
    """A legal move with its whole path, or an analysis of legal moves."""
    if isinstance(thinker, Umpire):
        return thinker.rule_on(turn)
    position, offered = turn.position, set(turn.moves)
    if isinstance(thinker, Analyst):
        analysis = thinker.analyse(turn)
        if not isinstance(analysis, Analysis) or set(analysis.costs) != offered:
            raise Fault("its answer is not an Analysis with a cost for each of turn.moves")
        if set(analysis.moves_to_finish) != set(position.order):
            raise Fault("its Analysis lacks the moves to finish of each corner in play")
        return Analysis(
            {move: _bounded(cost) for move, cost in analysis.costs.items()},
            {int(corner): _bounded(moves) for corner, moves in analysis.moves_to_finish.items()},
            {move: legal_line(position, line) for move, line in analysis.lines.items() if line},
        )
    assert isinstance(thinker, Strategy)
    move = thinker.choose(turn)
    if not isinstance(move, Move):
        raise Fault(f"its answer is not a move: {reprlib.repr(move)}")
    try:
        checked = position.check(move)
    except IllegalMove as error:
        raise Fault(f"its move {move} is illegal: {error}") from None
    if checked not in offered and not checked.is_pass:
        raise Fault(f"its move {move} is against the house rule: choose from turn.moves")
    if checked not in offered:
        raise Fault("it passed, but a computer always helps its partner")
    return checked


def legal_line(position: Position, moves: Iterable[Move]) -> tuple[Move, ...]:
    """As many of the moves as can be played in turn, each with its whole path."""
    line = []
    with suppress(IllegalMove):
        for move in moves:
            line.append(position.check(move))
            position = position.play(move)
    return tuple(line)


def _bounded(moves: float) -> float:
    return max(-MOST_MOVES, float(moves)) if moves < MOST_MOVES else MOST_MOVES
