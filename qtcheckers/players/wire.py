"""What passes between the app and a child process, as JSON values."""

from dataclasses import asdict
from functools import lru_cache
from typing import Any

from ..core.move import Move
from ..core.position import Position
from ..core.rules import Rules, Variant
from ..formats.words import read_variant, variant_line
from .api import Analysis, Option, Thought
from .entries import Entry
from .sources import Origin, Source

Message = dict[str, Any]


@lru_cache
def pack_rules(rules: Rules) -> str:
    return variant_line(Variant("rules", "", rules))


@lru_cache
def unpack_rules(line: str) -> Rules:
    return read_variant(line).rules


def pack_position(position: Position) -> Message:
    return vars(position) | {"rules": pack_rules(position.rules), "finished": [*position.finished]}


def unpack_position(data: Message) -> Position:
    return Position(
        cells=data["cells"],
        to_move=data["to_move"],
        rules=unpack_rules(data["rules"]),
        order=tuple(data["order"]),
        partners=data["partners"],
        finished=frozenset(data["finished"]),
    )


def pack_ends(move: Move) -> list[int]:
    return [] if move.is_pass else [move.origin, move.destination]


def unpack_source(data: Message) -> Source:
    return Source(Origin(data["origin"]), data["name"], data["location"])


def unpack_entry(data: Message) -> Entry:
    return Entry(
        unpack_source(data["source"]),
        data["name"],
        data["description"],
        data["is_analyst"],
        tuple(Option(**option) for option in data["options"]),
        tuple(data["player_counts"]),
        None if data["variants"] is None else tuple(data["variants"]),
    )


def pack_thought(thought: Thought) -> Message:
    return vars(thought) | {"line": [pack_ends(move) for move in thought.line]}


def unpack_thought(data: Message) -> Thought:
    return Thought(data["score"], tuple(map(Move, data["line"])), data["depth"], data["nodes"])


def pack_answer(answer: Move | Analysis) -> Message:
    if isinstance(answer, Move):
        return {"path": answer.path}
    return {
        "costs": [[pack_ends(move), float(cost)] for move, cost in answer.costs.items()],
        "needs": [[int(corner), float(n)] for corner, n in answer.moves_to_finish.items()],
    }


def unpack_answer(data: Message) -> Move | Analysis:
    if "path" in data:
        return Move(data["path"])
    return Analysis({Move(ends): cost for ends, cost in data["costs"]}, dict(data["needs"]))


pack_source = pack_entry = asdict
