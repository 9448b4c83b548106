"""How one person played a game, from the verdicts on its moves."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from ..core.position import Position
from ..core.seating import Side
from .habits import Habit, habits_in
from .openings import book_moves, name_of, opening_of
from .verdicts import AS_GOOD, Judged, Verdict

ACCURACY_SCALE = 0.7  # a move that costs this much is 37% accurate
NOTICEABLE = 0.1  # a smaller cost is within the analyst's own doubt
MOST_SLIPS = 4  # that are shown for a lost lead


@dataclass(frozen=True)
class Report:
    """How one person played."""

    accuracy: float | None
    mistakes: list[Judged]
    habits: list[Habit]
    opening: str  # its name, if it has one
    left_book: Judged | None  # the first move of the game that the book lacks, by anyone
    longest_chain: Judged | None
    turning_point: Judged | None  # the move with which its side took or lost the lead for good
    ended_ahead: bool
    slips: list[Judged]  # if it lost the lead: the moves that cost most since it led furthest


def report(judged: Sequence[Judged], corners: Side) -> Report:
    own = own_moves(judged, corners)
    chains = [move for move in own if len(move.move.path) > 2]
    side = judged[0].before.position.team(corners[0])
    lead = [leads(move.before.position, move.verdict)[side] for move in judged]
    turn, is_ahead = None, False
    for index in range(len(judged)):
        if abs(lead[index]) > AS_GOOD and (lead[index] > 0) != is_ahead:
            turn, is_ahead = index, lead[index] > 0
    if len(judged[0].before.position.sides) < 2:
        turn = None
    slips: list[Judged] = []
    if turn and not is_ahead:
        peak = max(range(turn), key=lead.__getitem__)
        since = [move for move in judged[peak:turn] if move in own and move.cost > NOTICEABLE]
        worst = sorted(since, key=lambda move: -move.cost)[:MOST_SLIPS]
        slips = [move for move in since if move in worst]
    return Report(
        accuracy=accuracy(own),
        mistakes=[move for move in own if move.is_mistake],
        habits=habits_of(own),
        opening=_opening_name(own),
        left_book=_first_outside_the_book(judged),
        longest_chain=max(chains, key=lambda move: len(move.move.path), default=None),
        turning_point=judged[turn - 1] if turn else None,
        ended_ahead=is_ahead,
        slips=slips,
    )


def own_moves(judged: Sequence[Judged], corners: Side) -> list[Judged]:
    """Those of one seat's person; or of its computer, if no person has played it."""
    moves = [move for move in judged if move.before.position.to_move in corners]
    return [move for move in moves if move.is_persons] or moves


def accuracy(moves: Sequence[Judged]) -> float | None:
    """From 0 to 100, where every move was the best. A game's length makes no difference."""
    costs = [max(0, move.cost) for move in moves if len(move.verdict.costs) > 1]
    return 100 * fmean(math.exp(-cost / ACCURACY_SCALE) for cost in costs) if costs else None


def habits_of(moves: Sequence[Judged]) -> list[Habit]:
    """Small costs count too: a habit is often many of them."""
    costly = (move for move in moves if move.cost > AS_GOOD)
    return habits_in((move.cost, {reason.kind for reason in move.reasons}) for move in costly)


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


def _opening_name(own: Sequence[Judged]) -> str:
    is_known = own and book_moves(own[0].before.position)
    return name_of(own[0].before.position, own[0].move) if is_known else ""


def _first_outside_the_book(judged: Sequence[Judged]) -> Judged | None:
    for move, _ in zip(judged, opening_of(judged[-1].before), strict=False):
        if move.move not in (known.move for known in book_moves(move.before.position)):
            return move
    return None
