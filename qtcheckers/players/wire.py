"""The messages between the app and a plugin's process: a line of JSON each."""

from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Struct

from ..core.allowed import Jump
from ..core.move import Move
from ..core.position import Position
from ..core.rules import Rules, Variant
from ..formats.words import read_variant, variant_line
from .api import OptionValue
from .entries import Entry
from .sources import Source

Path = tuple[int, ...]


class Message(Struct, frozen=True, tag=True):
    """Every message is tagged with the name of its class."""


class PackedPosition(Struct, frozen=True, array_like=True):
    cells: str
    to_move: int
    rules: str
    order: tuple[int, ...]
    finished: frozenset[int]
    side_size: int


class Describe(Message, frozen=True):
    source: Source


class Probe(Message, frozen=True):
    """Start an engine once."""

    source: Source


class Create(Message, frozen=True):
    entry: Entry
    seed: int | str | None  # for the plugin's own sources of chance


class Prepare(Message, frozen=True):
    rules: str
    needs_kernel: bool
    options: dict[str, OptionValue] = {}


class Think(Message, frozen=True):
    position: PackedPosition
    moves: list[Path]  # their ends; or whole, where a house rule has chosen the paths
    seconds: float
    seed: int | str
    options: dict[str, OptionValue]
    history_kept: int  # so much of the last question's history still holds
    history_added: list[tuple[PackedPosition, Path]]


class Stop(Message, frozen=True):
    """Answer now."""


class Locate(Message, frozen=True):
    """Say where the plugin's code is, since it is late."""


class Dismiss(Message, frozen=True):
    """Close the instance. The process stays for another."""


class Quit(Message, frozen=True):
    seconds: float  # for closing the instance, after which the process ends itself


class Done(Message, frozen=True):
    pass


class Offer(Message, frozen=True):
    entries: list[Entry]
    variants: list[str]


class Declared(Message, frozen=True):
    lines: tuple[str, ...]  # an engine's options


class Chosen(Message, frozen=True):
    path: Path


class Analysed(Message, frozen=True):
    costs: list[tuple[Path, float]]
    moves_to_finish: dict[int, float]
    lines: list[list[Path]]


class HouseRuleAnswer(Message, frozen=True):
    allowed: list[tuple[Path, frozenset[int]]]
    forbidden_jumps: frozenset[Jump]


class Thinking(Message, frozen=True):
    score: float | None
    line: list[Path]
    depth: int | None
    nodes: int | None


class Compiling(Message, frozen=True):
    share: float


class Located(Message, frozen=True):
    place: str  # as in "bot.py, line 12"; empty if none of its code is running
    stack: str


class Failed(Message, frozen=True):
    cause: str
    details: str


Question = Describe | Probe | Create | Prepare | Think | Stop | Locate | Dismiss | Quit
Answer = (
    Done
    | Offer
    | Declared
    | Chosen
    | Analysed
    | HouseRuleAnswer
    | Thinking
    | Compiling
    | Located
    | Failed
)

QUESTIONS = msgspec.json.Decoder(Question)
ANSWERS = msgspec.json.Decoder(Answer)


def encode(message: Message) -> bytes:
    return msgspec.json.encode(message, enc_hook=_plain) + b"\n"


def _plain(value: Any) -> Any:
    """Bot authors' numbers are often NumPy's."""
    return value.item()


@lru_cache
def pack_rules(rules: Rules) -> str:
    return variant_line(Variant("rules", "", rules))


@lru_cache
def unpack_rules(line: str) -> Rules:
    return read_variant(line).rules


def pack_position(position: Position) -> PackedPosition:
    fields: dict[str, Any] = {**vars(position), "rules": pack_rules(position.rules)}
    return PackedPosition(**fields)


def unpack_position(packed: PackedPosition) -> Position:
    fields: dict[str, Any] = {**msgspec.structs.asdict(packed), "rules": unpack_rules(packed.rules)}
    return Position(**fields)


def ends(move: Move) -> Path:
    return () if move.is_pass else (move.origin, move.destination)
