"""An analyst's verdicts on a game's positions, what follows from them, and their file."""

import dataclasses
import hashlib
import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from statistics import fmean

import msgspec

from .. import _folders
from ..core.errors import InputError
from ..core.game import Game
from ..core.move import Move
from ..core.position import Position
from ..core.rules import Rules
from ..core.seating import Side
from ..formats.disk import write_atomically
from ..formats.locking import locked
from ..formats.record import PERSON, Record
from ..formats.words import spell
from .puzzles import rows_gained
from .reasons import Reason, reason_for

VERSION = 3
_FIRST_RULES = 10
MISTAKE, BLUNDER = 1.0, 2.0  # in moves
IDLE_RETREAT = 0.4  # a retreat that costs less is a preparation
AS_GOOD = 0.3
OPENING_ROUNDS = 3  # in these, a move forward is a matter of taste
DOUBT = 0.3  # a second look must find a mistake this much above the line, or a third might not
ACCURACY_SCALE = 0.7  # a move that costs this much is 37% accurate


class Verdict(msgspec.Struct, frozen=True):
    """On one position."""

    costs: dict[str, float]  # by each move's two ends, the best first
    lines: tuple[tuple[str, ...], ...]  # the best three moves, each with what follows
    needs: dict[int, float]
    longest_chain: str  # the forward move with the most jumps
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


_reason_for = lru_cache(maxsize=64)(reason_for)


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
    def reason(self) -> Reason | None:
        return _reason_for(self.before.position, self.move, self.verdict.best)

    @property
    def missed_chain(self) -> Move | None:
        """The longest chain, if it was longer and better than the move played."""
        chain = Move.parse(self.verdict.longest_chain)
        is_longer = len(chain.path) > max(2, len(self.move.path))
        return chain if is_longer and self.verdict.cost(chain) + AS_GOOD < self.cost else None


def judged_moves(record: Record, verdicts: Mapping[int, Verdict]) -> Iterator[Judged]:
    """Along the main line. `verdicts` is by node."""
    for number in record.tree.onwards():
        node = record.tree[number]
        verdict = None if node.parent is None else verdicts.get(node.parent)
        if verdict and node.game.previous and isinstance(node.game.event, Move):
            player = node.player or record.seats[node.game.previous.position.to_move].player
            yield Judged(number, node.game.previous, node.game.event, verdict, player == PERSON)


def own_moves(judged: Sequence[Judged], corners: Side) -> list[Judged]:
    """Those of one seat's person; or of its computer, if no person has played it."""
    moves = [move for move in judged if move.before.position.to_move in corners]
    return [move for move in moves if move.is_persons] or moves


def accuracy(moves: Sequence[Judged]) -> float | None:
    """From 0 to 100, where every move was the best. A game's length makes no difference."""
    costs = [max(0, move.cost) for move in moves if len(move.verdict.costs) > 1]
    return 100 * fmean(math.exp(-cost / ACCURACY_SCALE) for cost in costs) if costs else None


def leads(position: Position, verdict: Verdict) -> dict[Side, float]:
    """By how many rounds each side is ahead of the best of the others."""
    have_moved = position.order[: position.order.index(position.to_move)]
    times = {
        side: fmean(verdict.needs.get(corner, 0) + (corner in have_moved) for corner in side)
        for side in position.sides
    }
    return {
        side: min((time for other, time in times.items() if other != side), default=0) - times[side]
        for side in times
    }


@dataclass(frozen=True)
class Report:
    """How one person played."""

    accuracy: float | None
    mistakes: list[Judged]
    longest_chain: Judged | None
    longest_missed: Judged | None
    turning_point: Judged | None  # the move with which its side took or lost the lead for good
    ended_ahead: bool


def report(judged: Sequence[Judged], corners: Side) -> Report:
    own = own_moves(judged, corners)
    chains = [move for move in own if len(move.move.path) > 2]
    missed = {len(chain.path): move for move in own if (chain := move.missed_chain)}
    turning_point, was_ahead = None, False
    for earlier, later in zip([None, *judged], judged, strict=False):
        position = later.before.position
        lead = leads(position, later.verdict)[position.team(corners[0])]
        if abs(lead) > AS_GOOD and (lead > 0) != was_ahead:
            turning_point, was_ahead = earlier, lead > 0
    return Report(
        accuracy=accuracy(own),
        mistakes=[move for move in own if move.is_mistake],
        longest_chain=max(chains, key=lambda move: len(move.move.path), default=None),
        longest_missed=missed[max(missed)] if missed else None,
        turning_point=turning_point if len(judged[0].before.position.sides) > 1 else None,
        ended_ahead=was_ahead,
    )


class Accuracies(msgspec.Struct, frozen=True):
    """Of a finished game that has been reviewed to its end."""

    moves: int = 0  # the game's, so that one that has gone on since is told apart
    by_corner: dict[int, float] = {}


class _Heading(msgspec.Struct, kw_only=True):
    version: int
    accuracies: Accuracies = Accuracies()


class _File(_Heading, kw_only=True):
    analyst: str
    verdicts: dict[str, Verdict]


def load_review(game_id: str, analyst: str) -> dict[str, Verdict]:
    """By `key_of` each position. A review that can't be read is simply made again."""
    with suppress(OSError, msgspec.MsgspecError, InputError):
        stored = msgspec.json.decode(_path(game_id).read_bytes(), type=_File)
        for verdict in stored.verdicts.values():
            for text in (verdict.longest_chain, *sum(verdict.lines, ())):
                Move.parse(text)
        if stored.version <= VERSION and stored.analyst == analyst:
            return {key: v for key, v in stored.verdicts.items() if v.lines and all(v.lines)}
    return {}


def load_accuracies(game_id: str, has_house_rule: bool) -> Accuracies:
    """Up to version 2, a review took no notice of a house rule."""
    with suppress(OSError, msgspec.MsgspecError):
        heading = msgspec.json.decode(_path(game_id).read_bytes(), type=_Heading)
        return Accuracies() if has_house_rule and heading.version <= 2 else heading.accuracies
    return Accuracies()


def store_review(
    record: Record, analyst: str, verdicts: Mapping[str, Verdict], accuracies: Accuracies
) -> None:
    game_id, has_house_rule = record.id, bool(record.game.variant.house_rule)
    with locked(_path(game_id).parent):
        merged = load_review(game_id, analyst) | dict(verdicts)
        accuracies = accuracies if accuracies.moves else load_accuracies(game_id, has_house_rule)
        stored = _File(version=VERSION, accuracies=accuracies, analyst=analyst, verdicts=merged)
        write_atomically(_path(game_id), msgspec.json.encode(stored))


def _path(game_id: str) -> Path:
    return _folders.home() / "reviews" / f"{game_id}.json"
