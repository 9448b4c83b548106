"""What the referee has ruled, as plain data that can be stored or sent."""

from typing import Annotated

from msgspec import Meta, Struct

from ..core import game as core
from ..core.game import NOBODY, Game, Reason
from ..core.move import Move
from ..core.rules import Variant
from ..formats.record import Seat
from ..formats.words import read_variant, variant_line

LONGEST_PATH = 200  # a path may wander, but not for ever

Corner = Annotated[int, Meta(ge=0, le=5)]
Path = Annotated[tuple[Annotated[int, Meta(ge=0, le=120)], ...], Meta(max_length=LONGEST_PATH)]
Seconds = Annotated[float, Meta(ge=0, le=1e10)]


class _Change(Struct, frozen=True, tag_field="kind", omit_defaults=True):
    pass


class Moved(_Change, frozen=True, tag="moved"):
    path: Path
    clock: Seconds | None = None  # what the mover had left, with any increment
    finished: frozenset[Corner] = NOBODY  # by a house rule


class RulesChanged(_Change, frozen=True, tag="rules-changed"):
    variant: str  # its line in a saved game


class PlayedOn(_Change, frozen=True, tag="played-on"):
    pass


class Retired(_Change, frozen=True, tag="retired"):
    corner: Corner
    reason: Reason


class WentBack(_Change, frozen=True, tag="went-back"):
    kept: Annotated[int, Meta(ge=0)]  # of the line's moves and other advances


class SeatChanged(_Change, frozen=True, tag="seat-changed"):
    corner: Corner
    seat: Seat


class ClockSwitched(_Change, frozen=True, tag="clock-switched"):
    is_on: bool


Advance = Moved | RulesChanged | PlayedOn | Retired  # each adds a moment to the game's line
Change = Advance | WentBack | SeatChanged | ClockSwitched


class Event(Struct, frozen=True):
    """A change, with its number, its time in seconds, and the clocks as they are after it."""

    number: int
    time: Seconds
    change: Change
    clocks: dict[Corner, Seconds] = {}


def advance_of(game: Game) -> Advance:
    """What leads to that moment from the one before."""
    match event := game.event:
        case Move():
            return Moved(event.path, finished=game.declared)
        case Variant():
            return RulesChanged(variant_line(event))
        case core.Retire():
            return Retired(event.corner, event.reason)
    return PlayedOn()


def advanced(game: Game, advance: Advance) -> Game:
    """The moment that it leads to. Raises InputError if the rules refuse it."""
    match advance:
        case Moved(path, _, finished):
            return game.apply(Move(path), finished)
        case RulesChanged(line):
            return game.apply(read_variant(line))
        case Retired(corner, reason):
            return game.apply(core.Retire(corner, reason))
    return game.apply(core.PlayOn())
