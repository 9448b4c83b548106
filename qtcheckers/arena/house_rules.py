"""A variant's house rule, for commands and matches: it blocks, and raises Fault."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import Event

from ..core.move import Move
from ..core.position import Position
from ..players.child import CANCEL_SECONDS
from ..players.faults import Fault
from ..players.player import Player, Question
from ..players.umpire import RULING_SECONDS, Ruling
from .entrants import Entrant


def ruling_on(
    umpire: Player | None,
    position: Position,
    history: Sequence[tuple[Position, Move]] = (),
    cancel: Event | None = None,
) -> Ruling:
    """Without an umpire it is empty, and restricts nothing."""
    if not umpire:
        return Ruling({})
    question = Question(position, RULING_SECONDS, len(history), cancel or Event(), history=history)
    try:
        return umpire.rule_on(question)
    except Fault as fault:
        cause = f"the house rule of {umpire.entry.name} failed: {fault.cause}"
        raise Fault(cause, fault.details) from None


@contextmanager
def started(umpire: Entrant | None) -> Iterator[Player | None]:
    player = umpire.player() if umpire else None
    try:
        yield player
    finally:
        if player:
            player.close(CANCEL_SECONDS)
