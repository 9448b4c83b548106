"""A beam search for the quickest way home, while everybody else stands still."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from qtcheckers import HOLES, Move, Position, kernel
from qtcheckers.kernel import Board, destination_of, origin_of

from .budget import Budget
from .inputs import survey_chains
from .judging import MOVE_BITS, MOVE_MASK, Judge, find_best, new_judge, rate_moves, value_for
from .knowledge import knowledge_for
from .layout import MOVE, Network
from .seats import NOBODY, WALL, Seats, as_int, new_seats, shift

LONGEST_PLAN = 70
# How many of a position's moves are judged, and how far below the best one they may be rated.
# The very shortest ways have moves that look bad, but only a wide beam would keep those.
NARROW_CHOICE, WIDE_CHOICE, WIDE = (10, 5 * MOVE // 4), (24, 3 * MOVE), 1000
_COST_SHIFT, _PARENT_BITS = 40, 0xFFFFFF  # a child is cost << 40 | parent << 16 | move


@kernel.inline
def _place(board: Board, seats: Seats, owner: int, marbles: Any) -> None:
    """Puts the marbles on the board, or takes them off again."""
    for hole in marbles:
        kernel.toggle(board, owner, as_int(hole))
        seats.cells[hole] = owner if seats.cells[hole] == NOBODY else NOBODY


@kernel.inline
def _is_new(seen: Any, key: Any) -> bool:
    """Remembers the key. An old one may be forgotten, which costs only a repeated position."""
    slot = key & np.uint64(len(seen) - 1)
    known = seen[slot]
    seen[slot] = key
    return bool(known != key)


@kernel.inline
def _finishing_move(board: Board, owner: int, rated: Any) -> int:
    for entry in rated:
        kernel.make(board, owner, entry)
        finishes = kernel.has_finished(board, owner)
        kernel.unmake(board, owner, entry)
        if finishes:
            return int(entry & MOVE_MASK)
    return 0


@kernel.jit
def _expand(
    board: Board,
    network: Network,
    seats: Seats,
    judge: Judge,
    layer: Any,
    first_moves: Any,
    choice: tuple[int, int],
    children: Any,
    seen: Any,
    stop: Any,
) -> int:
    """Lists the layer's children. Returns their number, or -1 with a finishing one first."""
    owner, total, rated = seats.order[0], 0, judge.rated
    most, hopeless = choice
    for parent in range(len(layer)):
        _place(board, seats, owner, layer[parent])
        count = len(first_moves) or rate_moves(network, seats, judge, owner)
        for index, move in enumerate(first_moves):
            rated[index] = move
        finishing = _finishing_move(board, owner, rated[:count])
        if finishing:
            _place(board, seats, owner, layer[parent])
            children[0] = parent << MOVE_BITS | finishing
            return -1
        likely = rated[:count] if len(first_moves) else judge.best[: find_best(judge, count, most)]
        for entry in likely:
            if (likely[0] >> MOVE_BITS) - (entry >> MOVE_BITS) < hopeless:
                shift(board, seats, owner, entry)
                if _is_new(seen, board.key):
                    survey_chains(judge.survey, seats)
                    cost = value_for(network, seats, judge, owner)
                    children[total] = cost << _COST_SHIFT | parent << MOVE_BITS | entry & MOVE_MASK
                    total += 1
                shift(board, seats, owner, entry)
        _place(board, seats, owner, layer[parent])
        if kernel.is_raised(stop):
            break
    return total


@kernel.jit
def _grow(layer: Any, children: Any, next_layer: Any) -> None:
    for index, child in enumerate(children):
        for marble, hole in enumerate(layer[child >> MOVE_BITS & _PARENT_BITS]):
            next_layer[index, marble] = destination_of(child) if hole == origin_of(child) else hole


def shortest_plan(
    position: Position,
    first_moves: Sequence[Move],
    width: int,
    budget: Budget,
    longest: int = LONGEST_PLAN,
) -> list[Move]:
    """The shortest finish of at most `longest` moves that a beam this wide finds, if any."""
    owner, board = position.owner, kernel.new_board(position)
    layer = np.array([position.marbles(owner)], np.uint8)
    for hole in position.marbles(owner):
        kernel.toggle(board, owner, hole)
    seats = new_seats(replace(position, order=(owner,), to_move=owner))
    seats["side_size"] = 1
    seats["cells"][: len(HOLES)] = [
        NOBODY if position.at(hole) in (None, owner) else WALL for hole in HOLES
    ]
    knowledge = knowledge_for(position.rules, players=1)
    judging = knowledge.network, seats, new_judge(position.rules, knowledge)
    allowed = np.array([kernel.encode(move) for move in first_moves], np.int64)
    choice = WIDE_CHOICE if width > WIDE else NARROW_CHOICE
    children = np.zeros(choice[0] * width + kernel.MOST_MOVES, np.int64)
    seen = np.zeros(4 << len(children).bit_length(), np.uint64)
    stop, history = np.zeros(1, np.uint8), list[Any]()
    with kernel.watch(budget.should_stop, stop):
        for _ in range(longest):
            count = _expand(board, *judging, layer, allowed, choice, children, seen, stop)
            if count < 0:
                return _trace_back([*history, children[:1]])
            if not count or stop[0]:
                break
            kept = children[:count]
            kept = np.sort(np.partition(kept, width)[:width] if count > width else kept)
            next_layer = np.zeros((len(kept), layer.shape[1]), np.uint8)
            _grow(layer, kept, next_layer)
            history.append(kept)
            layer, allowed = next_layer, allowed[:0]
    return []


def _trace_back(history: list[Any]) -> list[Move]:
    plan, index = [], 0
    for children in reversed(history):
        child = int(children[index])
        plan.append(kernel.decode(child & MOVE_MASK))
        index = child >> MOVE_BITS & _PARENT_BITS
    return plan[::-1]
