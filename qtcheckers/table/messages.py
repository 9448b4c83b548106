"""What a table tells its members. Only subscribers get a view, and a refusal's code."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from ..core.errors import IllegalMove, InputError
from ..formats import native
from ..formats.record import Record, Seat
from ..referee.events import Corner, Event, Path, Seconds
from .commands import Command, Message, Name, Offer, Text, Topic, Word, offer_of
from .denials import Denial


class SavedGame:
    """A game as a record or as text. It is converted only if it has to cross a network."""

    def __init__(self, game: Record | str) -> None:
        self.given = game

    @cached_property
    def record(self) -> Record:
        return native.from_text(self.given) if isinstance(self.given, str) else self.given

    @cached_property
    def text(self) -> str:
        return self.given if isinstance(self.given, str) else native.dumps(self.given)

    @cached_property
    def in_version_2(self) -> "SavedGame":
        """All that protocol 1 promises a client that hasn't subscribed."""
        return SavedGame(native.dumps(self.record, newest=2))


class Member(Struct, frozen=True):
    """One place at the table: a seat, or a watcher's."""

    number: int
    name: Name
    corner: Corner | None = None
    is_host: bool = False
    is_present: bool = False


class Proposal(Struct, frozen=True):
    """Something that one has asked for, and the others have yet to accept."""

    number: int
    topic: Topic
    corner: Corner
    waiting_for: tuple[int, ...]  # members


class Company(Message, frozen=True):
    """Who is at the table, sent whenever that changes."""

    code: Word
    members: tuple[Member, ...]
    yours: tuple[int, ...]
    allows_hints: bool
    plays_levels: bool  # whether the server moves for bundled levels; else the host's client does
    proposal: Proposal | None = None


class Welcome(Message, frozen=True):
    """The game as it was after event `number`, and all since. A later one replaces it."""

    table: Word
    game: SavedGame
    number: int
    events: list[Event]
    time: Seconds


class Ruled(Message, frozen=True):
    event: Event


class Said(Message, frozen=True):
    name: Name
    text: Text


class Refused(Message, frozen=True):
    reason: Annotated[str, Meta(max_length=500)]
    is_final: bool = False  # the connection closes, and trying again won't help
    code: Word | UnsetType = UNSET
    hole: int | UnsetType | None = UNSET  # at which a move goes wrong

    @staticmethod
    def of(error: InputError, has_code: bool, is_final: bool = False) -> "Refused":
        cause = error.refusal if isinstance(error, IllegalMove) else error.args[0]
        if not has_code:
            return Refused(str(error)[:500], is_final)
        is_named = isinstance(error, IllegalMove) or isinstance(cause, Denial)
        code = cause.name.lower().replace("_", "-") if is_named else "other"
        return Refused(str(error)[:500], is_final, code, getattr(error, "at", None))


class SeatView(Struct, frozen=True):
    """One colour."""

    corner: Corner
    seat: Seat
    side: tuple[int, ...]
    home: list[int]
    target: list[int]
    is_yours: bool  # a person at your screen has it, also while a level plays it for them
    place: int | None
    clock: float | None


class Notice(Struct, frozen=True):
    """What a card is about, and the commands that it offers. Each front end finds the words."""

    kind: Literal[
        "proposal", "free-seats", "away", "fault", "house-rule", "paused", "last-round", "browsers"
    ]
    corners: tuple[int, ...] = ()
    detail: str = ""  # a proposal's topic, or a fault's cause
    choices: tuple[Offer, ...] = ()


class Result(Struct, frozen=True):
    end: str
    winners: tuple[int, ...]
    rounds: int


class View(Message, frozen=True):
    """All that a screen needs, so that it needs no rules."""

    number: int  # of the last event
    moment: int
    time: Seconds
    variant: str  # once the game is over, this and `next_seats` are the next game's
    next_seats: dict[int, Seat]
    holes: list[tuple[int, int, int]]  # each one's number, x and y
    cells: str
    seats: list[SeatView]  # in turn order
    to_move: Corner
    is_paused: bool  # on purpose
    clock_runs: bool
    result: Result | None
    notices: list[Notice]
    allows_hints: bool
    commands: list[Offer]
    to_confirm: list[Offer]  # those that a person should be asked about first
    moves: list[Path]
    allowed: list[Path] | None  # by a house rule, to whoever is to move: each move's ends

    def allows(self, command: Command) -> bool:
        return offer_of(command) in self.commands

    def offer(self, kind: str, **fields: object) -> Offer | None:
        wanted = {"type": kind, **fields}.items()
        return next((offer for offer in self.commands if wanted <= offer.items()), None)


News = Company | Welcome | Ruled | Said | Refused | View
