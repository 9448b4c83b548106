"""What can be asked of the referee."""

from msgspec import Struct

from ..core.move import Move
from ..core.rules import Variant
from ..formats.record import Seat


class Command(Struct, frozen=True, kw_only=True):
    """`by` is the corner that asks, or None for whoever runs the game.

    `moment` is the state's moment for which it is meant. Once that has passed it is refused, and
    that is all there is to late and doubled answers. None means whenever it arrives.
    """

    by: int | None = None
    moment: int | None = None


class Play(Command, frozen=True):
    move: Move
    thought_for: float | None = None  # a computer's seconds, without its pause for the viewers


class TakeBack(Command, frozen=True):
    """To a person's last choice: the asker's, if a corner asks."""

    one_move: bool = False


class Redo(Command, frozen=True):
    one_move: bool = False


class PlayFrom(Command, frozen=True):
    """The game goes on from that node."""

    node: int


class PlayOnForPlaces(Command, frozen=True):
    pass


class Resign(Command, frozen=True):
    corner: int


class ChangeRules(Command, frozen=True):
    variant: Variant


class ChangeSeat(Command, frozen=True):
    corner: int
    seat: Seat


class Pause(Command, frozen=True):
    is_paused: bool = True


class Step(Command, frozen=True):
    """One computer move, and then a pause."""


class ReportFault(Command, frozen=True):
    cause: str
    details: str = ""


class Tick(Command, frozen=True):
    """Only tells the time."""


class Branch(Command, frozen=True):
    """A move from an earlier node, which leaves the game as it is."""

    node: int
    move: Move


class Promote(Command, frozen=True):
    node: int


class DeleteLine(Command, frozen=True):
    node: int


class RestoreLine(Command, frozen=True):
    """Undoes the last deletion."""


class Comment(Command, frozen=True):
    node: int
    text: str
