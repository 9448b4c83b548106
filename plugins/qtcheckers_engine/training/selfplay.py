"""Plays games, and turns them into positions with TD(λ) targets."""

from typing import Any

import numpy as np

from qtcheckers import kernel
from qtcheckers.kernel import Board

from ..duel import HALF_MOVE, INFINITY, remembered, search
from ..evaluator import ROWS, Evaluator, advance, cost_after, refresh, rows_gained
from ..networks import MOVE
from ..policy import draw, first_impression

MOST_ROUNDS = 80  # a longer game has stalled
MOST_PLIES = 6 * MOST_ROUNDS
OPENING_ROUNDS, OPENING_NOISE = 3, 3 * MOVE // 2
EXPLORING_NOISE = MOVE
SLOPPY_SEATS = 100  # of 1024: they begin with the longest hops, as people do, and leave stragglers
MOST_IDLE_MOVES = 2  # in a row; shuffling would fill the store, and the values run away
GIVING_UP = 7  # idle moves in a row, after which a seat counts as stalled
STALLED = 6  # moves; left out, a dead end would keep its rosy estimate and draw others in
STRANGERS_UNTIL = 8 * MOVE  # nearer home than this, a stranger plays as the network does
CROSSED_ROW = 11
SLIP = MOVE // 16  # a move that is worse by more says nothing about the position before it

GAME = np.dtype(
    [
        ("is_duel", np.bool_),
        ("depth", np.int64),
        ("exploring", np.int64),
        ("strangers", np.int64),
        ("trace", np.float64),  # the λ of TD(λ)
        ("moves", np.uint16, kernel.MOST_MOVES),
        ("finished", np.uint8, 6),
        ("owners", np.int64, MOST_PLIES),
        ("played", np.int64, MOST_PLIES),
        ("least_costs", np.int64, MOST_PLIES),
        ("slips", np.uint8, MOST_PLIES),
        ("idle", np.int64, 6),
        ("later", np.int64, 6),
    ],
    align=True,
)


@kernel.jit
def _longest_hop(board: Board, owner: int, moves: Any, seed: int, rear_first: bool) -> int:
    chosen, most = 0, -INFINITY
    for index in range(kernel.generate(board, owner, moves)):
        move = moves[index]
        merit = 512 * rows_gained(owner, move) + draw(seed, move)
        if rear_first:
            merit += 80 * rows_gained(owner, move) * (16 - ROWS[owner, kernel.origin_of(move)])
        if merit > most:
            chosen, most = move + 0, merit
    return chosen


@kernel.jit
def _choose(
    board: Board, evaluator: Evaluator, duel: Any, table: Any, game: Any, ply: int, seed: int
) -> int:
    """Picks the move of this ply, and notes what the best move costs."""
    owner, round_ = game.owners[ply], ply // evaluator.corner_count
    luck = seed + (ply + 1 << 16)
    noise = EXPLORING_NOISE if draw(luck, 1) < game.exploring else SLIP
    noise = OPENING_NOISE if round_ < OPENING_ROUNDS else noise
    gain = int(game.idle[owner] >= MOST_IDLE_MOVES)
    move, cost, least = first_impression(board, evaluator, 0, owner, game.moves, gain, noise, luck)
    is_sloppy = draw(seed, owner) < SLOPPY_SEATS and round_ < draw(seed, 6 + owner) // 40
    is_stranger = draw(seed, 12 + owner) < game.strangers and cost > STRANGERS_UNTIL
    if is_sloppy or (is_stranger and not game.idle[owner]):
        move, noise = _longest_hop(board, owner, game.moves, luck, not is_sloppy), MOVE
        cost = cost_after(evaluator, 0, owner, move)
    slipped = cost - least > SLIP
    if game.depth > 1 and not gain and not game.finished[(owner + 3) % 6]:
        least = -search(board, evaluator, duel, table, owner, game.depth, 0, -INFINITY, INFINITY)
        best = remembered(table, board, owner) & 0xFFFF
        move = best if best and noise == SLIP else move
        slipped = move != best
    game.least_costs[ply], game.slips[ply] = least, slipped
    game.idle[owner] = 0 if rows_gained(owner, move) > 0 else game.idle[owner] + 1
    return move


@kernel.jit
def _has_crossed(board: Board, evaluator: Evaluator, owner: int) -> bool:
    """Without this test, seats that each play for themselves all learn to stay at home: then
    every target is full of blockers, and one marble finishes."""
    holes = evaluator.holes[: kernel.list_marbles(board, owner, evaluator.holes)]
    behind = 0
    for hole in holes:
        behind += ROWS[owner, hole] < CROSSED_ROW
    return not behind


@kernel.jit
def _note_inputs(board: Board, evaluator: Evaluator, viewer: int, inputs: Any) -> None:
    count = 0
    for owner in evaluator.corners[: evaluator.corner_count]:
        for index in range(kernel.list_marbles(board, owner, evaluator.holes)):
            inputs[count] = evaluator.inputs[viewer, owner, evaluator.holes[index]]
            count += 1
    for unused in range(count, len(inputs)):
        inputs[unused] = evaluator.bias


@kernel.jit
def _work_out_targets(game: Any, plies: int, targets: Any) -> None:
    """Goes backwards: a position's target blends the next move's estimate with its target."""
    for corner in range(6):
        game.later[corner] = -1
    for ply in range(plies - 1, -1, -1):
        owner = game.owners[ply]
        following = ply + 1 if game.is_duel and ply + 1 < plies else game.later[owner]
        game.later[owner] = ply
        if following < 0:
            targets[ply] = HALF_MOVE / MOVE if game.is_duel else 0
            if not game.finished[owner]:
                targets[ply] = max(1, min(STALLED, game.least_costs[ply] / MOVE)) + STALLED / 2
            continue
        trace = 0 if game.slips[following] else game.trace
        value = (1 - trace) * game.least_costs[following] / MOVE + trace * targets[following]
        value = value if game.is_duel else max(0, value)
        targets[ply] = 1 + value if game.owners[following] == owner else -value


@kernel.jit
def play_game(
    board: Board,
    evaluator: Evaluator,
    duel: Any,
    table: Any,
    game: Any,
    seed: int,
    inputs: Any,
    targets: Any,
) -> int:
    """Plays until all are home, and restores the board. Returns the number of positions noted."""
    refresh(evaluator, board)
    plies, playing = 0, evaluator.corner_count
    for corner in range(6):
        game.finished[corner] = game.idle[corner] = 0
    for turn in range(MOST_ROUNDS * evaluator.corner_count):
        owner = evaluator.corners[turn % evaluator.corner_count]
        if game.finished[owner] or (game.idle[owner] >= GIVING_UP and not game.is_duel):
            continue
        game.owners[plies] = owner
        game.played[plies] = move = _choose(board, evaluator, duel, table, game, plies, seed)
        kernel.make(board, owner, move)
        advance(evaluator, 0, 0, owner, move)
        _note_inputs(board, evaluator, owner, inputs[plies])
        game.finished[owner] = kernel.has_finished(board, owner) and (
            game.is_duel or _has_crossed(board, evaluator, owner)
        )
        playing -= game.finished[owner]
        plies += 1
    for ply in range(plies - 1, -1, -1):
        kernel.unmake(board, game.owners[ply], game.played[ply])
    if playing and game.is_duel:
        return 0
    _work_out_targets(game, plies, targets)
    return plies
