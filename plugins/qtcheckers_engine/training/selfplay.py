"""Plays games among a field of styles, and turns them into lessons for both heads of the network.

A spoiler is the search itself, and teaches its policy the leads of some candidate moves. For the
other styles, the policy learns to foresee the move that is played.
"""

import math
from typing import Any

import numpy as np

from qtcheckers import kernel
from qtcheckers.kernel import Board, destination_of, origin_of

from ..inputs import list_other_inputs
from ..judging import MOVE_BITS, MOVE_MASK, Judge, find_best, judge_leads, rate_moves
from ..layout import MARBLES, MOST_ROWS, MOVE, PLANE, ROWS, TURNED, Network, Style
from ..nodes import Root, begin, best_choice
from ..seats import NOBODY, Seats, as_int, is_racing, owner_of_turn, play
from ..steps import NARROW
from ..traits import gain_of
from ..tree import Walk, visit
from .field import (
    PLANNING,
    PLAYER,
    greedy_move,
    planned_move,
    racing_move,
    random_move,
    uniform,
)

CANDIDATES = 10  # that the search judges
MOST_CANDIDATES = 40  # among which a move is to be foreseen
MOST_PLIES = 6 * 100
SAMPLING = 0.25 * MOVE  # the noise on the ratings that choose the candidates
EXPLORING, EXPLORING_NOISE = 0.3, 0.7  # the share of moves chosen through noise, and its size
GIVING_UP = 7  # turns without a new farthest advance, after which a seat counts as stalled
# A stalled seat is charged these moves, and more for each row to go than any crossing takes.
# Were it less, the seats would learn to stall.
STALLED, STALLED_A_ROW = 6.0, 0.5
LONGEST_CROSSING = 80.0
_EXPLORATION = NARROW.exploration
_NEVER = -9.0  # as the lead of a move that wasn't played
_SPOILER, _GREEDY, _PLANNER = int(Style.SPOILER), int(Style.GREEDY), int(Style.PLANNER)

VALUE_LESSON = np.dtype(
    [
        ("rows", np.uint16, MOST_ROWS),
        ("count", np.uint8),
        ("style", np.uint8),
        ("needs", np.float32),
    ],
    align=True,
)
POLICY_LESSON = np.dtype(
    [
        ("of", np.int32),  # the value lesson that has the mover's inputs
        ("first", np.int32),  # the position's value lessons, one for each who is still racing
        ("racers", np.int16),
        ("players", np.int16),
        ("count", np.int32),
        ("ends", np.uint8, (MOST_CANDIDATES, 2)),  # turned
        ("leads", np.float32, MOST_CANDIDATES),
    ],
    align=True,
)
GAME = np.dtype(
    [
        ("players", PLAYER, 6),
        ("planning", PLANNING),
        ("opening", np.int64),  # the plies that are played at random, and teach nothing
        ("visits", np.int64),
        ("trace", np.float64),  # the λ of TD(λ), for one ply
        ("values", np.int64),  # how many lessons of each kind are written
        ("policies", np.int64),
        ("advance", np.int64, 6),  # in steps, less the farthest so far
        ("idle", np.int64, 6),
        ("lessons", np.int64, (MOST_PLIES, 6)),
        ("owners", np.int64, MOST_PLIES),
        ("best_needs", np.float64, (MOST_PLIES, 6)),
        ("played_needs", np.float64, (MOST_PLIES, 6)),
        ("last_needs", np.float64, 6),
    ],
    align=True,
)


@kernel.jit
def _note_inputs(seats: Seats, judge: Judge, game: Any, ply: int, values: Any) -> None:
    others, styles = judge.layers.others, judge.layers.styles
    for corner in seats.order[: seats.count]:
        game.lessons[ply, corner] = -1
        if not is_racing(seats, corner):
            continue
        lesson = values[game.values]
        list_other_inputs(judge.survey, seats, styles, corner, others)
        lesson.count, lesson.style = others.count, styles[corner]
        for index in range(others.count):
            lesson.rows[index] = others.rows[index]
        for hole, holder in enumerate(seats.cells):
            if holder < NOBODY:
                plane = (holder - corner + 6) % 6
                lesson.rows[lesson.count] = MARBLES + plane * PLANE + TURNED[corner, hole]
                lesson.count += 1
        game.lessons[ply, corner] = game.values
        game.values += 1


@kernel.jit
def _begin_policy_lesson(seats: Seats, game: Any, ply: int, lesson: Any) -> None:
    lesson.of, lesson.count = game.lessons[ply, game.owners[ply]], 0
    lesson.players, lesson.racers = seats.count, 0
    for corner in seats.order[: seats.count]:
        lesson.racers += is_racing(seats, corner)
    lesson.first = game.values - lesson.racers
    game.policies += 1


@kernel.inline
def _add_candidate(lesson: Any, owner: int, move: Any, lead: float) -> None:
    lesson.ends[lesson.count, 0] = TURNED[owner, origin_of(move)]
    lesson.ends[lesson.count, 1] = TURNED[owner, destination_of(move)]
    lesson.leads[lesson.count] = lead
    lesson.count += 1


@kernel.jit
def _searched_move(
    board: Board,
    network: Network,
    seats: Seats,
    judge: Judge,
    walk: Walk,
    root: Root,
    nodes: Any,
    game: Any,
    ply: int,
    count: int,
    lesson: Any,
) -> int:
    owner, player = game.owners[ply], game.players[seats.order[seats.turn]]
    for index in range(count):
        gumbel = -math.log(-math.log(uniform(player)))
        judge.rated[index] += int(SAMPLING * gumbel) << MOVE_BITS
    begin(root, judge.best[: find_best(judge, count, CANDIDATES)], _EXPLORATION)
    visit(board, network, seats, judge, walk, root, nodes, max(root.count, game.visits))
    choice = best = best_choice(root)
    noise, greatest = EXPLORING_NOISE * (uniform(player) < EXPLORING), -math.inf
    for index in range(root.count):
        _add_candidate(lesson, owner, root.moves[index], root.leads[index])
        merit = root.leads[index] + noise * uniform(player)
        if noise and merit > greatest:
            choice, greatest = index, merit
    for corner in range(6):
        game.best_needs[ply, corner] = root.needs[best, corner]
        game.played_needs[ply, corner] = root.needs[choice, corner]
    return int(as_int(root.moves[choice]))


@kernel.jit
def _imitated_move(
    board: Board,
    network: Network,
    seats: Seats,
    judge: Judge,
    racers_judge: Judge,
    game: Any,
    ply: int,
    count: int,
    lesson: Any,
) -> int:
    owner, player = game.owners[ply], game.players[seats.order[seats.turn]]
    if player.style == _GREEDY:
        move = greedy_move(board, player, owner)
    elif player.style == _PLANNER:
        move = planned_move(board, seats, game.planning, player, owner)
    else:
        move = racing_move(board, network, seats, racers_judge, player, owner)
    _add_candidate(lesson, owner, move, 0.0)
    for entry in judge.best[: find_best(judge, count, MOST_CANDIDATES - 1)]:
        if entry & MOVE_MASK != move:
            _add_candidate(lesson, owner, entry, _NEVER)
    return move


@kernel.jit
def _note_outcome(network: Network, seats: Seats, judge: Judge, game: Any, ply: int) -> None:
    """After a move that wasn't searched, the network's verdict stands for the search's."""
    for corner in range(6):
        judge.needs[corner] = corner == game.owners[ply]
    judge_leads(network, seats, judge)
    for corner in range(6):
        game.best_needs[ply, corner] = game.played_needs[ply, corner] = judge.needs[corner]


@kernel.jit
def _note_progress(board: Board, seats: Seats, game: Any, owner: int, move: int) -> None:
    """A seat that has stalled leaves the game, and its marbles stay."""
    game.advance[owner] += gain_of(owner, move)
    game.idle[owner] = 0 if game.advance[owner] > 0 else game.idle[owner] + 1
    game.advance[owner] = min(0, game.advance[owner])
    if not is_racing(seats, owner) or game.idle[owner] < GIVING_UP:
        return
    rows = 0
    for hole in range(PLANE):
        is_wanted, is_held = seats.aiming_at[hole] == owner, seats.cells[hole] == owner
        rows += ROWS[owner, hole] * (int(is_wanted) - int(is_held))
    seats.finished |= 1 << owner
    game.last_needs[owner] = STALLED + STALLED_A_ROW * rows
    if owner_of_turn(seats) == NOBODY:
        play(board, seats, owner, as_int(0))


@kernel.jit
def _work_out_targets(seats: Seats, game: Any, plies: int, values: Any) -> None:
    """Goes backwards. A target is the search's verdict on the best move, corrected by a share of
    how the move that was played turned out, so an exploring move costs the lesson nothing."""
    for corner in seats.order[: seats.count]:
        needs = game.last_needs[corner]
        for ply in range(plies - 1, -1, -1):
            if game.lessons[ply, corner] >= 0:
                surprise = needs + (game.owners[ply] == corner) - game.played_needs[ply, corner]
                needs = game.best_needs[ply, corner] + game.trace * surprise
                needs = min(LONGEST_CROSSING, max(1.0, needs))
                values[game.lessons[ply, corner]].needs = needs


@kernel.jit
def play_game(
    board: Board,
    network: Network,
    seats: Seats,
    judge: Judge,
    racers_judge: Judge,
    walk: Walk,
    root: Root,
    nodes: Any,
    game: Any,
    values: Any,
    policies: Any,
) -> int:
    """Plays until all are home or have stalled, and adds the lessons. Returns the plies."""
    for corner in range(6):
        game.advance[corner] = game.idle[corner] = game.last_needs[corner] = 0
    for _ in range(game.opening):
        owner = owner_of_turn(seats)
        play(board, seats, owner, random_move(board, game.players[owner], owner))
    ply, owner = 0, owner_of_turn(seats)
    while owner != NOBODY and ply < MOST_PLIES:
        game.owners[ply], lesson = owner, policies[game.policies]
        count = rate_moves(network, seats, judge, owner)
        _note_inputs(seats, judge, game, ply, values)
        _begin_policy_lesson(seats, game, ply, lesson)
        if game.players[seats.order[seats.turn]].style == _SPOILER:
            move = _searched_move(
                board, network, seats, judge, walk, root, nodes, game, ply, count, lesson
            )
            play(board, seats, owner, move)
        else:
            move = _imitated_move(
                board, network, seats, judge, racers_judge, game, ply, count, lesson
            )
            play(board, seats, owner, move)
            _note_outcome(network, seats, judge, game, ply)
        _note_progress(board, seats, game, owner, move)
        ply, owner = ply + 1, owner_of_turn(seats)
    for corner in seats.order[: seats.count]:
        if is_racing(seats, corner):
            game.last_needs[corner] = game.played_needs[ply - 1, corner]
    _work_out_targets(seats, game, ply, values)
    return int(game.opening + ply)
