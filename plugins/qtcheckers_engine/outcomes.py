"""What each of some moves leads to at once. `plain_outcomes.py` says the same without numba."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from qtcheckers import CORNERS, Move, Position, kernel
from qtcheckers.kernel import Board

from .finishes import corner_bits
from .inputs import survey_chains
from .judging import Judge, judging_tools, value_for
from .knowledge import knowledge_at
from .layout import MOVE, Network, style_of_a_racer
from .seats import Seats, is_racing, play, shift


def finished_after(position: Position, moves: Sequence[Move]) -> list[int]:
    """For each move, a bit for each corner that has finished after it."""
    codes = np.array([kernel.encode(move) for move in moves], np.int64)
    finished = np.full(len(moves), corner_bits(position.finished), np.int64)
    corners = np.array(position.order, np.int64)
    _note_finished(kernel.new_board(position), position.owner, corners, codes, finished)
    return list(finished.tolist())


@kernel.jit
def _note_finished(board: Board, owner: int, corners: Any, moves: Any, finished: Any) -> None:
    for index, move in enumerate(moves):
        kernel.make(board, owner, move)
        for corner in corners:
            finished[index] |= kernel.has_finished(board, corner) << corner
        kernel.unmake(board, owner, move)


def needs_after(position: Position, moves: Sequence[Move]) -> list[float]:
    """The moves that the mover's side still needs after each, if everybody only races."""
    codes = np.array([kernel.encode(move) for move in moves], np.int64)
    needs = np.zeros(len(moves), np.int64)
    styles = [style_of_a_racer(len(position.order))] * len(CORNERS)
    tools = judging_tools(position, knowledge_at(position), styles)
    _add_needs(*tools, position.owner, codes, needs)
    return [value / MOVE for value in needs.tolist()]


@kernel.jit
def _add_needs(
    board: Board, network: Network, seats: Seats, judge: Judge, owner: int, moves: Any, needs: Any
) -> None:
    for index, move in enumerate(moves):
        needs[index] = needs_after_move(board, network, seats, judge, owner, move)


@kernel.jit
def needs_after_move(
    board: Board, network: Network, seats: Seats, judge: Judge, owner: int, move: int
) -> int:
    """Of the owner's side, in 1/MOVE."""
    turn, finished, needs = seats.turn, seats.finished, 0
    play(board, seats, owner, move)
    survey_chains(judge.survey, seats)
    for mate in seats.order[: seats.count]:
        if seats.side[owner] >> mate & 1 and is_racing(seats, mate):
            needs += value_for(network, seats, judge, mate)
    shift(board, seats, owner, move)
    seats.turn, seats.finished = turn, finished
    return needs
