"""What a client and a host say to each other: one JSON object a message, named by its `type`."""

import re
from itertools import accumulate
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from ..core.errors import InputError
from ..referee.events import Corner, Event, Path, Seconds
from . import limits

PROTOCOL = 1

_ONE_LINE = r"\A[^\x00-\x1f\x7f-\x9f\u2028\u2029]*\Z"
Name = Annotated[str, Meta(max_length=limits.LONGEST_NAME, pattern=_ONE_LINE)]
Text = Annotated[str, Meta(min_length=1, max_length=limits.LONGEST_CHAT, pattern=_ONE_LINE)]
Word = Annotated[str, Meta(max_length=200)]
Secret = Annotated[str, Meta(min_length=22, max_length=100)]
Topic = Literal["undo", "rematch", "play-on"]


def _tag(name: str) -> str:
    return re.sub("(?<!^)([A-Z])", r"-\1", name).lower()


class Message(Struct, frozen=True, forbid_unknown_fields=True, tag=_tag):
    """Its type is its class's name, as in `hand-over`."""


# From a client. It begins with one of the first two.


class Open(Message, frozen=True):
    protocol: int
    game: str  # a saved game; its seats with `remote=yes` are free
    secret: Secret
    name: Name = ""
    key: Word = ""


class Hello(Message, frozen=True):
    protocol: int
    code: Word
    secrets: Annotated[list[Secret], Meta(min_length=1, max_length=7)]
    name: Name = ""
    table: Word = ""  # when coming back, since the code may have changed


class Sit(Message, frozen=True):
    secret: Secret
    name: Name = ""
    corner: Corner | None = None


class Play(Message, frozen=True):
    corner: Corner
    moment: int
    path: Path
    thought_for: Seconds | None = None


class Resign(Message, frozen=True):
    corner: Corner


class Propose(Message, frozen=True):
    topic: Topic
    corner: Corner


class Answer(Message, frozen=True):
    proposal: int
    accepts: bool


class HandOver(Message, frozen=True):
    corner: Corner
    to_computer: bool = True


class Say(Message, frozen=True):
    text: Text


class Pause(Message, frozen=True):
    is_paused: bool


class AllowHints(Message, frozen=True):
    is_allowed: bool


class Remove(Message, frozen=True):
    member: int


# From the host.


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
    """The game as it was before event `number` + 1, and all since. Sent again for a rematch."""

    table: Word
    game: str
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


Greeting = Open | Hello
Wish = Sit | Play | Resign | Propose | Answer | HandOver | Say | Pause | AllowHints | Remove
News = Company | Welcome | Ruled | Said | Refused


class Versioned(Struct):
    """All that greetings of every version share."""

    protocol: int


Decoded = TypeVar("Decoded")
VERSIONS = msgspec.json.Decoder(Versioned)
GREETINGS = msgspec.json.Decoder(Greeting)
WISHES, NEWS = msgspec.json.Decoder(Wish), msgspec.json.Decoder(News)
_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]|\\.)*+"?|[^][{}"]++')


def encode(message: Message) -> str:
    return msgspec.json.encode(message).decode()


def decode(data: str | bytes, decoder: "msgspec.json.Decoder[Decoded]") -> Decoded:
    if not isinstance(data, str):
        raise InputError(limits.UNREADABLE)
    depths = accumulate(1 if mark in "[{" else -1 for mark in _ALL_BUT_BRACKETS.sub("", data))
    if any(depth > limits.DEEPEST_NESTING for depth in depths):
        raise InputError(limits.UNREADABLE)
    try:
        return decoder.decode(data)
    except (msgspec.MsgspecError, ValueError):
        raise InputError(limits.UNREADABLE) from None


def one_line(text: str, longest: int) -> str:
    """What someone typed, fit for a message."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())[:longest]
