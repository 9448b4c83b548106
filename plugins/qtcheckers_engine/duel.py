"""The two-player search: principal variation search with a hash table.

A score is the mover's lead in moves. Winning is no special score: finishing is worth the moves
that the other side still needs, so a lost game is still raced to its end. The network rates every
move of a node; those ratings order the moves, and decide which are searched less or not at all.
"""

from typing import Any

import numpy as np

from qtcheckers import kernel
from qtcheckers.kernel import Board

from .evaluator import EVALUATOR, LEVELS, Evaluator, advance, cost_after, rows_gained
from .networks import MOVE

INFINITY = 1 << 17
DEEPEST = LEVELS - 2
TABLE_SIZE = 1 << 20
EXACT, LOWER, UPPER = range(3)
HALF_MOVE = MOVE // 2  # having the turn is worth this
MARGIN, MARGIN_A_PLY = 300, 60  # a search seldom strays further from a move's rating
BASE_WIDTH, WIDTH_A_PLY = 4, 2  # how many of the best-rated moves are searched
REDUCTION_STEP = 200  # a move rated this much worse than the best is searched a ply less deep
LATE_MOVE_START, LATER_MOVE_START = 3, 8

DUEL = np.dtype(
    [
        ("stop", np.uint8, 1),
        ("nodes", np.int64),
        ("node_limit", np.int64),
        ("moves", np.uint16, kernel.MOST_MOVES),
        ("rated", np.int64, (LEVELS, kernel.MOST_MOVES)),  # score << 16 | move
    ],
    align=True,
)
# Two threads may share a table without a lock: an entry holds `key ^ data` and `data`, so a
# torn one matches no key. The data are score << 32 | depth << 24 | bound << 16 | move.
TABLE = np.dtype([("entries", np.int64, (TABLE_SIZE, 2))])


def new_duel() -> Any:
    return np.zeros(1, DUEL)[0]


@kernel.inline
def is_stopped(duel: Any) -> bool:
    return kernel.is_raised(duel.stop) or duel.nodes >= duel.node_limit


@kernel.inline
def _key(board: Board, owner: int) -> Any:
    return np.int64(board.key if owner < 3 else ~board.key)


@kernel.inline
def remembered(table: Any, board: Board, owner: int) -> int:
    """The table's data for this position, or 0."""
    key = _key(board, owner)
    entry = table.entries[key & (TABLE_SIZE - 1)]
    data = entry[1]
    return int(data) if entry[0] ^ data == key else 0


@kernel.inline
def _remember(table: Any, board: Board, owner: int, data: int) -> None:
    key = _key(board, owner)
    entry = table.entries[key & (TABLE_SIZE - 1)]
    entry[0], entry[1] = key ^ data, data


@kernel.jit
def _score_of_finishing(board: Board, duel: Any, other: int, estimate: int) -> int:
    """The moves that the other side still needs: none and one decide games, so they are exact."""
    if kernel.has_finished(board, other):
        return -HALF_MOVE
    for index in range(kernel.generate(board, other, duel.moves)):
        kernel.make(board, other, duel.moves[index])
        finishes = kernel.has_finished(board, other)
        kernel.unmake(board, other, duel.moves[index])
        if finishes:
            return HALF_MOVE
    return max(MOVE + HALF_MOVE, estimate)


@kernel.inline
def _rate_moves(
    board: Board, evaluator: Evaluator, duel: Any, owner: int, ply: int, enough: int
) -> tuple[int, int]:
    """Fills `rated`; returns their number and the best score. Quits at a score of `enough`."""
    count, total, best = kernel.generate(board, owner, duel.moves), 0, -INFINITY
    rated = duel.rated[ply]
    for low, high in ((2, 16), (0, 1)):  # jumps first: they are likeliest to be enough
        for index in range(count):
            move = duel.moves[index]
            if low <= rows_gained(owner, move) <= high:
                score = -cost_after(evaluator, ply, owner, move)
                if score >= enough:
                    return 0, score
                rated[total] = score << 16 | move
                total, best = total + 1, max(best, score)
    return total, best if total else -cost_after(evaluator, ply, owner, 0)


@kernel.inline
def _next_best(rated: Any, start: int, count: int, favourite: int) -> int:
    """Brings the next move to try to `start`: the favourite, or else the best rated."""
    best = start
    for index in range(start, count):
        if rated[index] & 0xFFFF == favourite:
            best = index
            break
        if rated[index] > rated[best]:
            best = index
    rated[start], rated[best] = rated[best], rated[start]
    return int(rated[start])


@kernel.recursive(int, kernel.BOARD, EVALUATOR, DUEL, TABLE, int, int, int, int, int)
def search(
    board: Board,
    evaluator: Evaluator,
    duel: Any,
    table: Any,
    owner: int,
    depth: int,
    ply: int,
    alpha: int,
    beta: int,
) -> int:
    """The score of the owner's best move."""
    duel.nodes += 1
    if depth <= 1:
        return _rate_moves(board, evaluator, duel, owner, ply, beta)[1]
    data = remembered(table, board, owner)
    known, bound, favourite = data >> 32, data >> 16 & 3, data & 0xFFFF
    settled = bound == EXACT or (known >= beta if bound == LOWER else known <= alpha)
    if data >> 24 & 0xFF >= depth and settled:
        return known
    margin = MARGIN + MARGIN_A_PLY * (depth - 2)
    count, top = _rate_moves(board, evaluator, duel, owner, ply, beta + margin)
    if not count:
        return top
    best, floor, other = -INFINITY, alpha, (owner + 3) % 6
    for index in range(min(count, BASE_WIDTH + WIDTH_A_PLY * depth)):
        rated = _next_best(duel.rated[ply], index, count, 0 if index else favourite)
        rating, move = rated >> 16, rated & 0xFFFF
        if rating + margin <= alpha and move != favourite:
            best = max(best, rating)
            break
        kernel.make(board, owner, move)
        if kernel.has_finished(board, owner):
            score = _score_of_finishing(board, duel, other, rating)
        else:
            advance(evaluator, ply, ply + 1, owner, move)
            left, below = depth - 1, ply + 1
            score = alpha + 1
            if index:
                less = (top - rating) // REDUCTION_STEP + (index >= LATE_MOVE_START)
                reduced = max(1, left - less)
                score = -search(
                    board, evaluator, duel, table, other, reduced, below, ~alpha, -alpha
                )
                if reduced == left and score >= beta:
                    left = 0
            if score > alpha and left:
                score = -search(board, evaluator, duel, table, other, left, below, -beta, -alpha)
        kernel.unmake(board, owner, move)
        if is_stopped(duel):
            return 0
        if score > best:
            best, alpha = score, max(alpha, score)
            favourite = move if score > floor or not favourite else favourite
        if alpha >= beta:
            break
    bound = LOWER if best >= beta else UPPER if best <= floor else EXACT
    _remember(table, board, owner, best << 32 | depth << 24 | bound << 16 | favourite)
    return best


@kernel.jit
def score_move(
    board: Board,
    evaluator: Evaluator,
    duel: Any,
    table: Any,
    owner: int,
    move: int,
    depth: int,
    alpha: int,
    beta: int,
) -> int:
    """The score of one move at the root."""
    score, other = -cost_after(evaluator, 0, owner, move), (owner + 3) % 6
    kernel.make(board, owner, move)
    if kernel.has_finished(board, owner):
        score = _score_of_finishing(board, duel, other, score)
    elif depth > 1:
        advance(evaluator, 0, 1, owner, move)
        score = -search(board, evaluator, duel, table, other, depth - 1, 1, -beta, -alpha)
    kernel.unmake(board, owner, move)
    return score


@kernel.jit
def search_root(
    board: Board, evaluator: Evaluator, duel: Any, table: Any, owner: int, moves: Any, depth: int
) -> int:
    """Searches each of `moves`, and brings every new best one to their front."""
    best = -INFINITY
    for index in range(len(moves)):
        move, score = moves[index] + 0, INFINITY
        if index and depth > 1:
            reduced = max(2, depth - (index >= LATE_MOVE_START) - (index >= LATER_MOVE_START))
            score = score_move(board, evaluator, duel, table, owner, move, reduced, best, best + 1)
        if score > best:
            score = score_move(board, evaluator, duel, table, owner, move, depth, best, INFINITY)
        if depth > 1 and is_stopped(duel):
            break
        if score > best:
            best = score
            for later in range(index, 0, -1):
                moves[later] = moves[later - 1]
            moves[0] = move
    return best
