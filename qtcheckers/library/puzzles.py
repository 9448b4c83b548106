"""Puzzles: a position, and a goal that every equally good answer meets."""

import hashlib
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal

import msgspec

from .. import _folders
from ..core.board import row
from ..core.move import Move
from ..core.position import Position
from ..core.rules import Rules, Variant
from ..formats.record import COLOURS, Record, Seat
from ..referee import Goal

VARIANTS = {"classic": Rules(), "super": Rules(long_jumps=True)}
FEWEST_JUMPS = 3  # a shorter chain is no puzzle


@dataclass(frozen=True)
class Puzzle:
    """`finish` in the fewest moves, find the `chain` that gains most, or build a `ladder`."""

    kind: Literal["finish", "chain", "ladder"]
    variant: Literal["classic", "super"]
    position: str
    solution: tuple[str, ...]  # with more than one move, the solver is alone on the board

    @cached_property
    def id(self) -> str:
        task = f"{self.kind} {self.variant} {self.position}"
        return hashlib.sha256(task.encode()).hexdigest()[:12]

    def record(self) -> Record:
        variant = Variant(self.variant, "", VARIANTS[self.variant])
        position = Position.parse(self.position, variant.rules)
        solver = position.to_move
        corners = sorted(position.order, key=lambda corner: corner != solver)
        seats = {corner: Seat(colour) for corner, colour in zip(corners, COLOURS, strict=False)}
        return Record.begin(variant, position, seats)

    def goal(self) -> Goal:
        if self.kind == "finish":
            return Goal(len(self.solution), finish=True)
        position = Position.parse(self.position, VARIANTS[self.variant])
        gain = sum(position.gain(Move.parse(text)) for text in self.solution)
        return Goal(len(self.solution), gain=gain, hides_destinations=True)


@cache
def bundled_puzzles() -> tuple[Puzzle, ...]:
    """In rising difficulty."""
    data = (_folders.shipped("resources") / "puzzles.jsonl").read_bytes()
    return tuple(msgspec.json.Decoder(Puzzle).decode_lines(data))


def rows_gained(position: Position, move: Move) -> int:
    return row(move.destination, position.owner) - row(move.origin, position.owner)


def chain_puzzle(position: Position) -> Puzzle | None:
    """If its best chain is long, and the best whether one counts rows or steps."""
    variant = next((name for name, rules in VARIANTS.items() if rules == position.rules), None)
    if variant not in ("classic", "super") or position.finished:
        return None
    moves = [move for move in position.legal_moves() if not move.is_pass]
    most_steps = max(map(position.gain, moves), default=0)
    most_rows = max((rows_gained(position, move) for move in moves), default=0)
    best = [move for move in moves if position.gain(move) == most_steps]
    if best != [move for move in moves if rows_gained(position, move) == most_rows]:
        return None
    if not best or min(len(move.path) for move in best) <= FEWEST_JUMPS:
        return None
    return Puzzle(
        "chain", "super" if variant == "super" else "classic", str(position), (str(best[0]),)
    )
