"""An analyst's verdicts on a game's positions, and the moves that they judge."""

import dataclasses
import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import msgspec

from ..core.game import Game
from ..core.move import Move
from ..core.rules import Rules
from ..formats.record import PERSON, Record
from ..formats.words import spell
from .puzzles import rows_gained
from .reasons import Reason, reasons_for

_FIRST_RULES = 10
MISTAKE, BLUNDER = 1.0, 2.0  # in moves
IDLE_RETREAT = 0.4  # a retreat that costs less is a preparation
AS_GOOD = 0.3
OPENING_ROUNDS = 3  # in these, a move forward is a matter of taste
DOUBT = 0.3  # a second look must find a mistake this much above the line, or a third might not


class Verdict(msgspec.Struct, frozen=True):
    """On one position."""

    costs: dict[str, float]  # by each move's two ends, the best first
    lines: tuple[tuple[str, ...], ...]  # the best three moves, each with what follows
    needs: dict[int, float]
    rechecked: tuple[str, ...] = ()  # the moves that a deeper search has set against the best

    def cost(self, move: Move) -> float:
        return self.costs.get(ends_text(move), 0.0)

    def allows(self, move: Move) -> bool:
        """Of the legal moves: whether a house rule does, if there is one."""
        return move.is_pass or ends_text(move) in self.costs

    @property
    def best(self) -> Move:
        return Move.parse(self.lines[0][0])


def ends_text(move: Move) -> str:
    return "pass" if move.is_pass else f"{move.origin}-{move.destination}"


def key_of(game: Game) -> str:
    """Rules that came later count only where they are set, so that stored reviews still fit."""
    position = game.position
    rules = [
        spell(value) if index < _FIRST_RULES else f"{field.name}={value}"
        for index, field in enumerate(dataclasses.fields(Rules))
        if (value := getattr(position.rules, field.name)) != field.default or index < _FIRST_RULES
    ]
    if note := game.variant.rule_note:  # which may go by all that has happened
        rules += [note.explanation, *map(str, game.moves())]
    facts = (
        position.cells,
        position.to_move,
        position.order,
        position.sides,
        sorted(position.finished),
    )
    return hashlib.sha256(repr((facts, rules)).encode()).hexdigest()[:16]


def is_mistake(before: Game, move: Move, cost: float) -> bool:
    if move.is_pass:
        return False
    if rows_gained(before.position, move) < 0:
        return cost >= IDLE_RETREAT
    is_opening = before.rounds < OPENING_ROUNDS and before.position.gain(move) > 0
    return cost >= MISTAKE and not is_opening


@dataclass(frozen=True)
class Judged:
    """A move of the game, with the verdict on the position before it."""

    node: int
    before: Game
    move: Move
    verdict: Verdict
    is_persons: bool = True

    @property
    def cost(self) -> float:
        return self.verdict.cost(self.move)

    @property
    def needs_recheck(self) -> bool:
        is_new = ends_text(self.move) not in self.verdict.rechecked
        return is_new and is_mistake(self.before, self.move, self.cost)

    @property
    def is_mistake(self) -> bool:
        is_rechecked = ends_text(self.move) in self.verdict.rechecked
        return is_rechecked and is_mistake(self.before, self.move, self.cost - DOUBT)

    @property
    def reasons(self) -> tuple[Reason, ...]:
        """Why the best move is better, the plainest first."""
        line = tuple(map(Move.parse, self.verdict.lines[0]))
        return reasons_for(self.before.position, self.move, line)


def judged_moves(record: Record, verdicts: Mapping[int, Verdict]) -> Iterator[Judged]:
    """Along the main line. `verdicts` is by node."""
    for number in record.tree.onwards():
        node = record.tree[number]
        verdict = None if node.parent is None else verdicts.get(node.parent)
        if verdict and node.game.previous and isinstance(node.game.event, Move):
            player = node.player or record.seats[node.game.previous.position.to_move].player
            yield Judged(number, node.game.previous, node.game.event, verdict, player == PERSON)
