"""Asks a variant's house rule, for matches, tables, reviews and commands alike.

Everything here blocks, and raises Fault.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import Event

from ..core.allowed import AllowedMoves
from ..core.move import Move
from ..core.position import Position, after
from .child import CANCEL_SECONDS
from .entries import Entry
from .faults import Fault
from .player import Player, Question, new_player
from .umpire import RULING_SECONDS

History = Sequence[tuple[Position, Move]]


def ruling_on(
    umpire: Player | None, position: Position, history: History = (), cancel: Event | None = None
) -> AllowedMoves:
    """Without an umpire it is empty, and restricts nothing."""
    if not umpire:
        return AllowedMoves({})
    question = Question(position, RULING_SECONDS, len(history), cancel or Event(), history=history)
    try:
        return umpire.rule_on(question)
    except Fault as fault:
        cause = f"the house rule of {umpire.entry.name} failed: {fault.cause}"
        raise Fault(cause, fault.details) from None


@contextmanager
def started(umpire: Entry | None) -> Iterator[Player | None]:
    player = new_player(umpire, {}) if umpire else None
    try:
        yield player
    finally:
        if player:
            player.close(CANCEL_SECONDS)


def allowed_moves(umpire: Player | None, position: Position, history: History = ()) -> list[Move]:
    if not umpire:
        return position.legal_moves()
    return ruling_on(umpire, position, history).listed(position)


def count_sequences(umpire: Player, position: Position, depth: int, history: History = ()) -> int:
    """Perft under a house rule."""
    if not depth:
        return 1
    moves = allowed_moves(umpire, position, history)
    if depth == 1:
        return len(moves)
    return sum(
        count_sequences(umpire, after(position, move), depth - 1, [*history, (position, move)])
        for move in moves
    )
