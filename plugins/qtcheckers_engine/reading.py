"""Reads each rival's style from its moves so far: the one whose policy foresaw them best."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from qtcheckers import CORNERS, Move, Position, kernel
from qtcheckers.kernel import Board

from .judging import (
    ALL_SPOILERS,
    MOVE_BITS,
    MOVE_MASK,
    Judge,
    count_from_here,
    find_best,
    judge_leads,
    judging_tools,
    odds_against,
    rate_moves,
)
from .knowledge import family_of, knowledge_at
from .layout import MOVE, STYLES, Network, Style
from .nodes import WIDTH
from .seats import Seats, as_int, play, shift

History = Sequence[tuple[Position, Move]]

# Before its first move, a rival is taken for a person, and people mostly race.
PRIOR = {
    Style.RACER: 0.5,
    Style.CARELESS: 0.2,
    Style.SPOILER: 0.15,
    Style.GREEDY: 0.075,
    Style.PLANNER: 0.075,
}
REMEMBERED_TURNS = 24
SURPRISE = 0.01  # anyone may play any move with this chance, so one odd move proves little
_SPOILER, _RACER = int(Style.SPOILER), int(Style.RACER)


def read_styles(position: Position, history: History) -> tuple[Style, ...]:
    """For each corner. The player to move is a spoiler, as is everyone in a game of two."""
    if len(position.order) < 3 or not family_of(position.rules):
        return ALL_SPOILERS
    odds = np.tile([PRIOR[style] for style in Style], (len(CORNERS), 1))
    for before, move in history[-REMEMBERED_TURNS * len(position.order) :]:
        if before.to_move != position.to_move and not move.is_pass:
            odds[before.to_move] *= _chances(before, move)
    styles = [Style(style) for style in odds.argmax(axis=1)]
    styles[position.to_move] = Style.SPOILER
    return tuple(styles)


@lru_cache(maxsize=1024)
def _chances(position: Position, move: Move) -> Any:
    """Of that move, for each style."""
    chances, tools = np.zeros(STYLES), judging_tools(position, knowledge_at(position))
    _find_chances(*tools, position.owner, kernel.encode(move), chances)
    return chances + SURPRISE


@kernel.jit
def _rate_by_looking_ahead(
    board: Board, network: Network, seats: Seats, judge: Judge, owner: int, count: int
) -> int:
    """Adds to each move's rating what it does: for a spoiler's lead, or a racer's own marbles."""
    turn, finished, count = seats.turn, seats.finished, find_best(judge, count, WIDTH)
    count_from_here(seats, judge)
    first_worth, is_spoiler = 0.0, judge.layers.styles[owner] == _SPOILER
    for index in range(count):
        move = as_int(judge.best[index] & MOVE_MASK)
        play(board, seats, owner, move)
        for corner in range(6):
            judge.needs[corner] = 0
        judge_leads(network, seats, judge)
        shift(board, seats, owner, move)
        seats.turn, seats.finished = turn, finished
        worth = judge.leads[owner] if is_spoiler else -judge.times[owner]
        if not index:
            first_worth = worth
        gained = max(-8.0, min(8.0, worth - first_worth))  # to fit a rating's bits
        judge.rated[index] = judge.best[index] + (int(gained * MOVE) << MOVE_BITS)
    return count


@kernel.jit
def _find_chances(
    board: Board, network: Network, seats: Seats, judge: Judge, owner: int, move: int, chances: Any
) -> None:
    for style in range(STYLES):
        for corner in range(6):  # the others' styles say little about one move
            judge.layers.styles[corner] = style
        count, total = rate_moves(network, seats, judge, owner), 0.0
        if style in (_SPOILER, _RACER):
            count = _rate_by_looking_ahead(board, network, seats, judge, owner, count)
        find_best(judge, count, 1)
        for entry in judge.rated[:count]:
            odds = odds_against(judge.best[0], entry)
            total += odds
            chances[style] += odds if entry & MOVE_MASK == move else 0
        chances[style] /= total
