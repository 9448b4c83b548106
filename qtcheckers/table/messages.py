"""What a table tells its members."""

import re
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from ..core.errors import IllegalMove, InputError
from ..core.explaining import Example, Sentence
from ..formats.record import Holder, Seat, StandIn
from ..referee.events import Corner, Event, Path, Seconds
from .denials import Denial
from .record import ChatLine, Member, Proposal, SavedGame
from .situation import Wait

Word = Annotated[str, Meta(max_length=200)]
Offer = dict[str, Any]  # a command, without the fields that are the asker's to fill in


def _tag(name: str) -> str:
    return re.sub("(?<!^)([A-Z])", r"-\1", name).lower()


class Message(Struct, frozen=True, forbid_unknown_fields=True, tag=_tag):
    """Its type is its class's name, as in `hand-over`."""


class Welcome(Message, frozen=True):
    """For a client that replays the game: as it was after event `number`, and all since."""

    game: SavedGame
    number: int
    events: list[Event]
    previous: SavedGame | None = None


class Alive(Message, frozen=True):
    """Sent into a silence, since a page can't see pings."""


class Refused(Message, frozen=True, omit_defaults=True):
    reason: Annotated[str, Meta(max_length=500)]
    is_final: bool  # the connection closes, and trying again won't help
    code: Word
    hole: int | None = None  # at which a move goes wrong
    id: int = 0  # of the command

    @staticmethod
    def of(error: InputError, is_final: bool = False, id_: int = 0) -> "Refused":
        cause = error.refusal if isinstance(error, IllegalMove) else error.args[0]
        is_named = isinstance(error, IllegalMove) or isinstance(cause, Denial)
        code = cause.name.lower().replace("_", "-") if is_named else "other"
        return Refused(str(error)[:500], is_final, code, getattr(error, "at", None), id_)

    @property
    def denial(self) -> Denial | None:
        return Denial.__members__.get(self.code.upper().replace("-", "_"))


class Traced(Message, frozen=True):
    """A move so far. Without further choices it is whole."""

    moment: int
    path: Path
    choices: list[int]
    can_end: bool


class Explained(Message, frozen=True):
    title: str
    house_rule: str
    sentences: list[tuple[Sentence, int]]
    examples: list[Example]


class Recalled(Message, frozen=True):
    moment: int
    moves: list[tuple[int, Path]]  # each with the corner that made it


class Hinted(Message, frozen=True):
    moment: int
    path: Path
    purpose: str


Reply = Refused | Traced | Explained | Recalled | Hinted


class SeatFacts(Struct, frozen=True):
    """A seat as a view shows it."""

    colour: str
    computer: bool
    strategy: str
    name: str
    options: dict[str, str]
    remote: bool
    head_start: int
    holder: Holder
    stand_in: StandIn

    @staticmethod
    def of(seat: Seat, name: str) -> "SeatFacts":
        return SeatFacts(
            seat.colour,
            seat.computer,
            seat.strategy,
            name,
            dict(seat.options),
            seat.holder is Holder.GUEST,
            seat.head_start,
            seat.holder,
            seat.stand_in,
        )

    @property
    def seat(self) -> Seat:
        terms = self.strategy, self.name, self.options, self.stand_in, self.head_start
        return Seat(self.colour, self.holder, *terms)


class SeatView(Struct, frozen=True):
    """One colour."""

    corner: Corner
    seat: SeatFacts
    person: tuple[int, ...]  # the corners that one person plays
    side: tuple[int, ...]
    home: list[int]
    target: list[int]
    is_yours: bool  # a person at your screen has it, also while a level plays it for them
    place: int | None
    clock: float | None
    excused: list[int] | None  # once it has finished: the holes that it didn't have to fill
    retired: str | None  # why it is out of the running


NoticeKind = Literal[
    "proposal", "declined", "setting-up", "host-elsewhere", "free-seats", "away", "fault",
    "house-rule", "paused", "last-round", "browsers",
]  # fmt: skip


class Notice(Struct, frozen=True):
    """What a card is about, and the commands that it offers. Each front end finds the words."""

    kind: NoticeKind
    corners: tuple[int, ...] = ()
    detail: str = ""  # a proposal's topic; or `yours`, if the first seat has the viewer's name
    choices: tuple[Offer, ...] = ()


class Result(Struct, frozen=True):
    end: str
    winners: tuple[int, ...]
    rounds: int
    reason: str


class View(Message, frozen=True):
    """All that a screen needs, so that it needs no rules."""

    table: Word
    game: Word  # its id
    code: Word
    members: tuple[Member, ...]
    yours: tuple[int, ...]
    proposal: Proposal | None
    chat: tuple[ChatLine, ...]
    heard: int  # the `id` of your last command that has arrived
    number: int  # of the last event
    moment: int
    time: Seconds
    events: list[Event]  # since the last view
    variant: str  # once the game is over, this and `next_seats` are the next game's
    next_seats: dict[int, SeatFacts]
    holes: list[tuple[int, int, int]]  # each one's number, x and y
    cells: str
    seats: list[SeatView]  # in turn order
    to_move: Corner
    owner: Corner  # whose marbles move
    move_count: int
    last_moves: list[Path]
    waits: frozenset[Wait]
    is_paused: bool
    is_draft: bool  # the game is only what the host is setting up
    clock_runs: bool
    result: Result | None
    last_winners: list[SeatFacts]  # of the game before, until this one has begun
    notices: list[Notice]
    allows_hints: bool  # for you, now
    table_allows_hints: bool
    commands: list[Offer]
    to_confirm: list[Offer]  # those that a person should be asked about first
    moves: list[Path]
    allowed: list[Path] | None  # by a house rule, to whoever is to move
    forbidden_jumps: frozenset[tuple[int, int, int]]

    def offer(self, kind: str, **fields: object) -> Offer | None:
        wanted = {"type": kind, **fields}.items()
        return next((offer for offer in self.commands if wanted <= offer.items()), None)

    @property
    def is_host(self) -> bool:
        return any(member.is_host and member.number in self.yours for member in self.members)


News = Welcome | View | Reply | Alive
