"""What a member can ask of a table, from this process or over a network."""

import re
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from ..referee.events import Advance, Corner, Path, Seconds

LONGEST_NAME, LONGEST_CHAT = 30, 300

_ONE_LINE = r"\A[^\x00-\x1f\x7f-\x9f\u2028\u2029]*\Z"
Name = Annotated[str, Meta(max_length=LONGEST_NAME, pattern=_ONE_LINE)]
Text = Annotated[str, Meta(min_length=1, max_length=LONGEST_CHAT, pattern=_ONE_LINE)]
Word = Annotated[str, Meta(max_length=200)]
Secret = Annotated[str, Meta(min_length=22, max_length=100)]
Topic = Literal["undo", "rematch", "play-on"]
Offer = dict[str, Any]  # a command, without the fields that are the asker's to fill in

_OFFERED_FIELDS = {
    *("type", "corner", "topic", "proposal", "accepts", "member"),
    *("to_computer", "is_paused", "is_remote"),
}


def _tag(name: str) -> str:
    return re.sub("(?<!^)([A-Z])", r"-\1", name).lower()


class Message(Struct, frozen=True, forbid_unknown_fields=True, tag=_tag):
    """Its type is its class's name, as in `hand-over`."""


class Subscribe(Message, frozen=True):
    """For a view after each change."""


class Sit(Message, frozen=True):
    secret: Secret
    name: Name = ""
    corner: Corner | None = None


class Play(Message, frozen=True):
    corner: Corner
    moment: int  # once that has passed it is refused: that is all there is to late answers
    path: Path
    thought_for: Seconds | None = None


class ReportFault(Message, frozen=True):
    corner: Corner
    moment: int
    cause: Text


class Rule(Message, frozen=True):
    """What the house rule says to this turn, from the host; or why it couldn't be asked."""

    moment: int
    allowed: tuple[tuple[Path, frozenset[Corner]], ...] = ()  # with who finishes by each move
    fault: Text | None = None


class Resign(Message, frozen=True):
    corner: Corner


class Propose(Message, frozen=True):
    """It takes effect once all others who have a say accept; so at one screen, at once."""

    topic: Topic
    corner: Corner


class Answer(Message, frozen=True):
    proposal: int
    accepts: bool


class GoTo(Message, frozen=True):
    """Keeps that many of the line's moves and other events, and goes on with these."""

    keep: Annotated[int, Meta(ge=0)] = 0
    onwards: tuple[Advance, ...] = ()
    waits: bool = False  # so that a computer doesn't play over what people came to look at


class HandOver(Message, frozen=True):
    corner: Corner
    to_computer: bool = True


class SetStrategy(Message, frozen=True):
    corner: Corner
    strategy: Word = ""
    step: Annotated[str, Meta(pattern=r"\A\d{0,2}\Z")] = ""


class SetName(Message, frozen=True):
    corner: Corner
    name: Name = ""


class SetRemote(Message, frozen=True):
    """Frees a seat for a guest, or takes a free one back to the host's screen."""

    corner: Corner
    is_remote: bool


class SetRules(Message, frozen=True):
    variant: str = ""  # its line in a saved game


class Pause(Message, frozen=True):
    is_paused: bool


class Step(Message, frozen=True):
    """One computer move, and then a pause."""


class Look(Message, frozen=True):
    """The screen shows something else than the game as it stands."""

    is_looking: bool


class Say(Message, frozen=True):
    text: Text


class AllowHints(Message, frozen=True):
    is_allowed: bool


class Remove(Message, frozen=True):
    member: int


SeatCommand = HandOver | SetStrategy | SetName | SetRemote
Command = (
    Subscribe | Sit | Play | ReportFault | Rule | Resign | Propose | Answer | GoTo
    | SeatCommand | SetRules | Pause | Step | Look | Say | AllowHints | Remove
)  # fmt: skip


def offer_of(command: Command) -> Offer:
    return {k: v for k, v in msgspec.to_builtins(command).items() if k in _OFFERED_FIELDS}


def command_of(offer: Offer) -> Command:
    """For an offer that leaves nothing to fill in."""
    command: Command = msgspec.convert(offer, Command)
    return command


def one_line(text: str, longest: int) -> str:
    """What someone typed, fit for a message."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())[:longest]
