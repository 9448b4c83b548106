"""Where Undo and Redo lead. A moment is named by the number of events before it."""

from collections.abc import Mapping
from dataclasses import replace

from ...core.game import Event, Game
from ...core.rules import Variant
from ...formats.record import Record, Seat


def with_event(record: Record, event: Event) -> Record:
    """Playing what was undone keeps the rest of it; anything else begins a new line."""
    undone = record.undone[1:] if record.undone[:1] == (event,) else ()
    return replace(record, game=record.game.apply(event), undone=undone)


def back(record: Record) -> Record:
    """One event back."""
    game = record.game
    if not game.previous or game.event is None:
        return record
    return replace(record, game=game.previous, undone=(game.event, *record.undone))


def forward(record: Record) -> Record:
    return with_event(record, record.undone[0]) if record.undone else record


def at_moment(record: Record, moment: int) -> Record:
    moments = record.game.moments()
    if moment < len(moments):
        undone = (*record.game.events()[moment:], *record.undone)
        return replace(record, game=moments[moment], undone=undone)
    game, steps = record.game, moment - len(moments) + 1
    for event in record.undone[:steps]:
        game = game.apply(event)
    return replace(record, game=game, undone=record.undone[steps:])


def undo(record: Record) -> Record:
    """Back to the last real choice of a seat that is human now; failing that, one event."""
    if not _has_human(record.seats) or isinstance(record.game.event, Variant):
        return back(record)
    moments = record.game.moments()
    for moment in reversed(range(len(moments) - 1)):
        if _is_stop(moments[moment], record.seats):
            return at_moment(record, moment)
    return back(record)


def redo(record: Record) -> Record:
    record = forward(record)
    while record.undone and _has_human(record.seats):
        if _is_stop(record.game, record.seats) or isinstance(record.undone[0], Variant):
            break
        record = forward(record)
    return record


def _has_human(seats: Mapping[int, Seat]) -> bool:
    return not all(seat.computer for seat in seats.values())


def _is_stop(game: Game, seats: Mapping[int, Seat]) -> bool:
    if isinstance(game.event, Variant):
        return True
    is_human = not game.end and not seats[game.position.to_move].computer
    return is_human and len(game.position.legal_moves()) > 1
