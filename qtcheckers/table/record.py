"""What a table keeps besides its game, and a store that keeps nothing."""

import hmac
import secrets
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from ..formats import native
from ..formats.record import Record
from ..referee.events import Corner, Event

CODE_LENGTH, LONGEST_NAME, LONGEST_CHAT, CHAT_LINES = 10, 30, 300, 50
_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that looks like another
_ONE_LINE = r"\A[^\x00-\x1f\x7f-\x9f\u2028\u2029]*\Z"

Name = Annotated[str, Meta(max_length=LONGEST_NAME, pattern=_ONE_LINE)]
Text = Annotated[str, Meta(min_length=1, max_length=LONGEST_CHAT, pattern=_ONE_LINE)]
Topic = Literal["undo", "rematch", "play-on", "seat", "start"]


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(CODE_LENGTH))


def derived_code(code: str, key: str) -> str:
    """Another code, which tells nothing of that one, and changes with it."""
    number = int.from_bytes(hmac.digest(key.encode(), code.encode(), "sha256"))
    digits = (number // len(_LETTERS) ** place for place in range(CODE_LENGTH))
    return "".join(_LETTERS[digit % len(_LETTERS)] for digit in digits)


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def one_line(text: str, longest: int) -> str:
    """What someone typed, fit for a message."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())[:longest]


class SavedGame:
    """A game as a record or as text. It is converted only if it has to cross a network."""

    def __init__(self, game: Record | str) -> None:
        self._given = game

    @cached_property
    def record(self) -> Record:
        return native.from_text(self._given) if isinstance(self._given, str) else self._given

    @cached_property
    def text(self) -> str:
        return self._given if isinstance(self._given, str) else native.dumps(self._given)


class Member(Struct, frozen=True):
    """One person at the table: in a guest's seat, watching, or the host."""

    number: int
    name: Name
    corner: Corner | None = None
    is_host: bool = False
    is_present: bool = False
    is_private: bool = False  # what they type stays off the port for browsers


class ChatLine(Struct, frozen=True):
    name: Name
    text: Text
    number: int = 0  # lines are counted from the table's first
    is_private: bool = False


class Proposal(Struct, frozen=True):
    """Something that one member has asked for, and others have yet to accept."""

    number: int
    topic: Topic
    corner: Corner
    waiting_for: tuple[int, ...] = ()  # members
    member: int = 0  # who has asked
    accepted_by: tuple[int, ...] = ()


class TableRecord(Struct, frozen=True):
    """All that outlasts a game or a restart. Of a secret it has only the hash."""

    id: str = field(default_factory=lambda: secrets.token_hex(16))
    code: str = field(default_factory=new_code)
    members: dict[str, Member] = {}  # by the hash of each one's secret
    heard: dict[int, int] = {}  # for each member, the `id` of the last command that arrived
    chat: tuple[ChatLine, ...] = ()
    allows_hints: bool = False
    is_paused: bool = False  # by the host
    is_draft: bool = False  # the game is only what the host is setting up
    has_begun: bool = False  # everyone has been there at once, and agreed
    proposals: int = 0  # so far
    proposal: Proposal | None = None
    declined: Proposal | None = None  # the last one, until whoever asked does something else


class Games(Struct, frozen=True):
    """The table's game as it was after event `number`, and its neighbours."""

    current: SavedGame
    number: int = 0
    previous: SavedGame | None = None  # for whoever missed its end
    rematch: SavedGame | None = None  # the ended game, with changes that are for the next one


class Store:
    """For a table that nobody else sits at."""

    def keep(self, table: TableRecord, games: Games) -> None:
        pass

    def add(self, table: TableRecord, events: Sequence[Event]) -> None:
        pass

    def keep_time(self, table: TableRecord, time: float) -> None:
        """Of a clock that runs, so that a restart gives none of it back."""

    def then(self, call: Callable[[], None]) -> None:
        """Makes the call once all that was kept so far is safe. Calls stay in order."""
        call()
