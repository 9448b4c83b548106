"""Messages as they travel: one JSON object each, named by its `type`. Also the two greetings."""

import re
from itertools import accumulate
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from ..core.errors import InputError
from ..table.commands import AnyCommand, Command
from ..table.commands.seating import Secret
from ..table.denials import Denial, require
from ..table.messages import Message, News, Word
from ..table.record import Name, SavedGame
from . import limits

PROTOCOL = 2

Decoded = TypeVar("Decoded")
_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]|\\.)*+"?|[^][{}"]++')
_TOO_LONG = re.compile(r"length <= \d+ - at `\$\.(name|text)`")
_LIMITS = {"name": Denial.NAME_TOO_LONG, "text": Denial.LINE_TOO_LONG}


class Open(Message, frozen=True):
    protocol: int
    game: SavedGame  # its guests' seats are free
    secret: Secret
    name: Name = ""
    key: Word = ""


class Hello(Message, frozen=True):
    protocol: int
    code: Word
    secrets: Annotated[list[Secret], Meta(min_length=1, max_length=7)]
    name: Name = ""
    table: Word = ""  # when coming back, since the code may have changed


Greeting = Open | Hello


class Versioned(Struct):
    """All that greetings of every version share."""

    protocol: int


def decoder(kind: Any) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(
        kind, dec_hook=lambda _, text: SavedGame(msgspec.convert(text, str))
    )


VERSIONS: "msgspec.json.Decoder[Versioned]" = decoder(Versioned)
GREETINGS: "msgspec.json.Decoder[Greeting]" = decoder(Greeting)
COMMANDS: "msgspec.json.Decoder[Command]" = decoder(AnyCommand)
NEWS: "msgspec.json.Decoder[News]" = decoder(News)


def encode(message: Struct) -> str:
    return msgspec.json.encode(message, enc_hook=lambda game: game.text).decode()


def decode(data: str | bytes, kinds: "msgspec.json.Decoder[Decoded]") -> Decoded:
    if not isinstance(data, str):
        raise InputError(Denial.UNREADABLE)
    depths = accumulate(1 if mark in "[{" else -1 for mark in _ALL_BUT_BRACKETS.sub("", data))
    require(all(depth <= limits.DEEPEST_NESTING for depth in depths), Denial.UNREADABLE)
    try:
        return kinds.decode(data)
    except (msgspec.MsgspecError, ValueError) as error:
        too_long = _TOO_LONG.search(str(error))
        raise InputError(_LIMITS[too_long[1]] if too_long else Denial.UNREADABLE) from None
