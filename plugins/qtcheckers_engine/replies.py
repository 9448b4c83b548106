"""Best-reply search, for three or more players.

Our moves alternate with the one reply, of any rival, that hurts us most; the other rivals stand
still. A cost is the moves that we make and then still need, less a share of the rivals'.
"""

from typing import Any

import numpy as np

from qtcheckers import kernel
from qtcheckers.kernel import Board

from .evaluator import (
    EVALUATOR,
    LEVELS,
    Evaluator,
    advance,
    cost_after,
    cost_seen,
    others_cost_after,
    rows_gained,
)
from .networks import MOVE

INFINITY = 1 << 24
DEEPEST = LEVELS // 2 - 1  # in our own moves
WIDTH, REPLIES_A_RIVAL = 6, 2  # how many of the best-rated moves are searched
SHORTLIST = MOVE  # a move that costs its owner more than this isn't worth what it blocks
MARGIN, MARGIN_A_MOVE = 400, 100  # a search seldom improves on a move's rating by more
REDUCTION_STEP = 400  # a move rated this much worse than the best is searched a move less deep
LATE_MOVE_START, LATER_MOVE_START = 3, 8

REPLIES = np.dtype(
    [
        ("stop", np.uint8, 1),
        ("nodes", np.int64),
        ("node_limit", np.int64),
        ("us", np.int64),
        ("rivals", np.int64, 5),
        ("rival_count", np.int64),
        ("moves", np.uint16, kernel.MOST_MOVES),
        ("costs", np.int64, kernel.MOST_MOVES),
        ("rated", np.int64, (LEVELS, 16)),  # rating << 20 | owner << 16 | move; the lowest first
    ],
    align=True,
)


@kernel.inline
def is_stopped(state: Any) -> bool:
    return kernel.is_raised(state.stop) or state.nodes >= state.node_limit


@kernel.inline
def _insert(rated: Any, rating: int, owner: int, move: Any) -> None:
    entry = rating << 20 | owner << 16 | move
    if entry < rated[len(rated) - 1]:
        for place in range(len(rated)):
            if entry < rated[place]:
                entry, rated[place] = rated[place], entry


@kernel.inline
def _fills_target(board: Board, owner: int, move: Any) -> bool:
    """Below the root only a full target counts: blockers that stand still here would move away."""
    kernel.make(board, owner, move)
    is_full = kernel.marbles_in_target(board, owner) == board.target_size
    kernel.unmake(board, owner, move)
    return bool(is_full)


@kernel.jit
def _look_at_moves(
    board: Board, evaluator: Evaluator, state: Any, owner: int, ply: int
) -> tuple[int, int]:
    """Lists the moves that don't retreat, with their costs. Returns their number and the least."""
    state.nodes += 1
    kept, least = 0, INFINITY
    lacks_one = kernel.marbles_in_target(board, owner) + 1 >= board.target_size
    for move in state.moves[: kernel.generate(board, owner, state.moves)]:
        if rows_gained(owner, move) >= 0:
            cost = 0
            if not (lacks_one and _fills_target(board, owner, move)):
                cost = max(MOVE, cost_after(evaluator, ply, owner, move))
            state.moves[kept], state.costs[kept] = move, cost
            kept, least = kept + 1, min(least, cost)
    return kept, least


@kernel.inline
def _rate_ours(board: Board, evaluator: Evaluator, state: Any, ply: int, rated: Any) -> bool:
    """Fills `rated` with our best moves. Returns whether they finish."""
    count, least = _look_at_moves(board, evaluator, state, state.us, ply)
    for index in range(count):
        move, cost = state.moves[index], state.costs[index]
        if cost <= least + (SHORTLIST if least else 0):
            cost += others_cost_after(evaluator, ply, state.us, move)
            _insert(rated, MOVE + cost, state.us, move)
    return not least


@kernel.inline
def _rate_replies(board: Board, evaluator: Evaluator, state: Any, ply: int, rated: Any) -> None:
    """Fills `rated` with replies that cost us much and their owner little.

    The more rivals there are, the less any of them will give up to hurt us.
    """
    for rival in state.rivals[: state.rival_count]:
        count, least = _look_at_moves(board, evaluator, state, rival, ply)
        for index in range(count):
            move, sacrifice = state.moves[index], state.costs[index] - least
            if sacrifice <= SHORTLIST:
                harm = cost_seen(evaluator, ply, state.us, rival, move)
                _insert(rated, sacrifice * state.rival_count // 2 - harm, rival, move)


@kernel.recursive(int, kernel.BOARD, EVALUATOR, REPLIES, int, int, int, int)
def search(
    board: Board, evaluator: Evaluator, state: Any, depth: int, ply: int, alpha: int, beta: int
) -> int:
    """Our cost after `depth` more of our moves. A rival moves at odd plies."""
    us, replies = state.us, max(1, REPLIES_A_RIVAL * state.rival_count)
    rated = state.rated[ply][: replies if ply % 2 else WIDTH if depth > 1 else 1]
    for place in range(len(rated)):
        rated[place] = INFINITY << 20
    if ply % 2:
        _rate_replies(board, evaluator, state, ply, rated)
        worst = -INFINITY
        for entry in rated:
            rival, move = entry >> 16 & 7, entry & 0xFFFF
            if not move and worst > -INFINITY:
                break
            spent = evaluator.cares[rival] if move else 0
            kernel.make(board, rival, move)
            advance(evaluator, ply, ply + 1, rival, move)
            cost = search(board, evaluator, state, depth, ply + 1, alpha - spent, beta - spent)
            kernel.unmake(board, rival, move)
            worst = max(worst, spent + cost)
            alpha = max(alpha, worst)
            if alpha >= beta:
                break
        return worst
    finishes, top = _rate_ours(board, evaluator, state, ply, rated), rated[0] >> 20
    if top == INFINITY:  # we can only retreat
        return MOVE + cost_after(evaluator, ply, us, 0) + others_cost_after(evaluator, ply, us, 0)
    if finishes or depth <= 1:
        return int(top)
    best, below = INFINITY, ply + 1
    for index in range(len(rated)):
        rating, move = rated[index] >> 20, rated[index] & 0xFFFF
        if not move or (index and rating - MARGIN - MARGIN_A_MOVE * depth >= beta):
            break
        kernel.make(board, us, move)
        advance(evaluator, ply, below, us, move)
        cost, limit = -INFINITY, beta - MOVE
        if index:
            less = (rating - top) // REDUCTION_STEP + (index >= LATE_MOVE_START)
            reduced = max(1, depth - 1 - less)
            cost = MOVE + search(board, evaluator, state, reduced, below, limit - 1, limit)
        if cost < beta:
            cost = MOVE + search(board, evaluator, state, depth - 1, below, alpha - MOVE, limit)
        kernel.unmake(board, us, move)
        best, beta = min(best, cost), min(beta, cost)
        if beta <= alpha or is_stopped(state):
            break
    return best


@kernel.jit
def cost_of_move(
    board: Board, evaluator: Evaluator, state: Any, move: int, depth: int, alpha: int, beta: int
) -> int:
    """The cost of one move at the root."""
    us = state.us
    own = max(MOVE, cost_after(evaluator, 0, us, move))
    cost = others_cost_after(evaluator, 0, us, move)
    kernel.make(board, us, move)
    if kernel.has_finished(board, us):
        cost -= MOVE  # sooner than any finish that the search may find
    elif depth > 1:
        advance(evaluator, 0, 1, us, move)
        cost = search(board, evaluator, state, depth - 1, 1, alpha - MOVE, beta - MOVE)
    else:
        cost += own
    kernel.unmake(board, us, move)
    return MOVE + cost


@kernel.jit
def search_root(board: Board, evaluator: Evaluator, state: Any, moves: Any, depth: int) -> int:
    """Searches each of `moves`, and brings every new best one to their front."""
    best = INFINITY
    for index in range(len(moves)):
        move, cost = moves[index] + 0, -INFINITY
        if index:
            reduced = max(2, depth - (index >= LATE_MOVE_START) - (index >= LATER_MOVE_START))
            cost = cost_of_move(board, evaluator, state, move, reduced, best - 1, best)
        if cost < best:
            cost = cost_of_move(board, evaluator, state, move, depth, -INFINITY, best)
        if is_stopped(state):
            break
        if cost < best:
            best = cost
            for later in range(index, 0, -1):
                moves[later] = moves[later - 1]
            moves[0] = move
    return best
