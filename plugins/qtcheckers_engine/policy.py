"""How a seat moves in self-play and playouts: by the network's first impression, with noise."""

from typing import Any

import numpy as np

from qtcheckers import kernel
from qtcheckers.kernel import Board

from .evaluator import Evaluator, cost_after, rows_gained

UNREACHABLE = 1 << 24


@kernel.inline
def draw(seed: int, salt: Any) -> int:
    """A number from 0 to 1023 that depends on nothing but its arguments."""
    mixed = (np.uint64(seed) + np.uint64(salt)) * np.uint64(0x9E3779B97F4A7C15)
    mixed = (mixed ^ mixed >> np.uint64(32)) * np.uint64(0xD6E8FEB86659FD93)
    return np.int64(mixed >> np.uint64(54))  # type: ignore[return-value]


@kernel.inline
def _finishing_move(board: Board, owner: int, moves: Any) -> int:
    for move in moves:
        kernel.make(board, owner, move)
        finishes = kernel.has_finished(board, owner)
        kernel.unmake(board, owner, move)
        if finishes:
            return int(move + 0)
    return 0


@kernel.jit
def first_impression(
    board: Board,
    evaluator: Evaluator,
    level: int,
    owner: int,
    moves: Any,
    least_gain: int,
    noise: int,
    seed: int,
) -> tuple[int, int, int]:
    """The move that looks best through the noise, its cost, and the least cost of any move.

    Moves that gain fewer rows than `least_gain` are looked at only when there is nothing else.
    """
    count, chosen = kernel.generate(board, owner, moves), 0
    if kernel.marbles_in_target(board, owner) + 1 >= board.target_size:
        chosen = _finishing_move(board, owner, moves[:count])
    if chosen or not count:
        cost = cost_after(evaluator, level, owner, chosen)
        return chosen, cost, cost
    chosen_cost, least, least_noisy = 0, UNREACHABLE, UNREACHABLE
    while not chosen:
        for move in moves[:count]:
            if rows_gained(owner, move) >= least_gain:
                cost = cost_after(evaluator, level, owner, move)
                noisy = cost + (noise * draw(seed, move) >> 10)
                least = min(least, cost)
                if noisy < least_noisy:
                    chosen, chosen_cost, least_noisy = move + 0, cost, noisy
        least_gain -= 1
    return chosen, chosen_cost, least
