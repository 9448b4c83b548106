"""What the referee has ruled, as plain data that can be stored or sent."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from ..core.game import Game, Reason, Retire
from ..core.move import Move
from ..core.rules import Variant
from ..formats.record import Seat
from ..formats.words import variant_line

LONGEST_PATH = 200  # a path may wander, but not for ever

Corner = Annotated[int, Meta(ge=0, le=5)]
Path = Annotated[tuple[Annotated[int, Meta(ge=0, le=120)], ...], Meta(max_length=LONGEST_PATH)]
Seconds = Annotated[float, Meta(ge=0, le=1e10)]


class _Change(Struct, frozen=True, tag_field="kind"):
    pass


class Moved(_Change, frozen=True, tag="moved"):
    path: Path
    clock: Seconds | None = None  # what the mover has left
    finished: frozenset[Corner] | UnsetType = UNSET  # by a house rule


class RulesChanged(_Change, frozen=True, tag="rules-changed"):
    variant: str  # its line in a saved game


class PlayedOn(_Change, frozen=True, tag="played-on"):
    pass


class Retired(_Change, frozen=True, tag="retired"):
    corner: Corner
    reason: Reason


class HeadMoved(_Change, frozen=True, tag="head-moved"):
    node: int


class SeatChanged(_Change, frozen=True, tag="seat-changed"):
    corner: Corner
    seat: Seat


class Paused(_Change, frozen=True, tag="paused"):
    is_paused: bool
    is_stepping: bool = False


class Faulted(_Change, frozen=True, tag="faulted"):
    corner: Corner
    strategy: str
    cause: str
    details: str = ""


Advance = Moved | RulesChanged | PlayedOn | Retired  # each adds a node to the game's line
Change = Advance | HeadMoved | SeatChanged | Paused | Faulted


class Event(Struct, frozen=True):
    """A change, with its number, at a time in seconds by the referee's driver."""

    number: int
    time: Seconds
    change: Change


def advance_of(game: Game) -> Advance:
    """What leads to that moment from the one before."""
    match event := game.event:
        case Move():
            return Moved(event.path, finished=game.declared or UNSET)
        case Variant():
            return RulesChanged(variant_line(event))
        case Retire():
            return Retired(event.corner, event.reason)
    return PlayedOn()
