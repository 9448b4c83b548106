"""What the referee has ruled, as plain data that can be stored or sent."""

from typing import Annotated

from msgspec import Meta, Struct

from ..core.game import Reason
from ..formats.record import Seat

LONGEST_PATH = 200  # a path may wander, but not for ever

Corner = Annotated[int, Meta(ge=0, le=5)]
Path = Annotated[tuple[Annotated[int, Meta(ge=0, le=120)], ...], Meta(max_length=LONGEST_PATH)]
Seconds = Annotated[float, Meta(ge=0, le=1e10)]


class _Change(Struct, frozen=True, tag_field="kind"):
    pass


class Moved(_Change, frozen=True, tag="moved"):
    path: Path
    clock: Seconds | None = None  # what the mover has left


class RulesChanged(_Change, frozen=True, tag="rules-changed"):
    variant: str  # its line in a saved game


class PlayedOn(_Change, frozen=True, tag="played-on"):
    pass


class Retired(_Change, frozen=True, tag="retired"):
    corner: Corner
    reason: Reason


class HeadMoved(_Change, frozen=True, tag="head-moved"):
    node: int


class Promoted(_Change, frozen=True, tag="promoted"):
    node: int


class Branched(_Change, frozen=True, tag="branched"):
    node: int
    path: Path


class LineDeleted(_Change, frozen=True, tag="line-deleted"):
    node: int


class LineRestored(_Change, frozen=True, tag="line-restored"):
    pass


class Commented(_Change, frozen=True, tag="commented"):
    node: int
    text: str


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


Change = (
    Moved
    | RulesChanged
    | PlayedOn
    | Retired
    | HeadMoved
    | Promoted
    | Branched
    | LineDeleted
    | LineRestored
    | Commented
    | SeatChanged
    | Paused
    | Faulted
)


class Event(Struct, frozen=True):
    """A change, with its number, at a time in seconds by the referee's driver."""

    number: int
    time: Seconds
    change: Change
