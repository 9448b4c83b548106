"""Plays games with the tree search, and turns them into lessons for both heads of the network."""

import math
from typing import Any

import numpy as np

from qtcheckers import kernel
from qtcheckers.kernel import Board, origin_of

from ..inputs import list_rows, rows_gained
from ..judging import MOVE_BITS, MOVE_MASK, Judge, bring_best_forward, rate_moves
from ..layout import MOST_ROWS, MOVE, ROWS, TURNED, Network
from ..seats import NOBODY, Seats, as_int, is_racing, owner_of_turn, play
from ..tree import Root, Walk, begin, best_choice, visit

CANDIDATES = 10
MOST_PLIES = 6 * 100
SAMPLING = 0.25 * MOVE  # the noise on the ratings that choose the candidates
EXPLORING, EXPLORING_NOISE = 0.45, 0.8  # the share of moves chosen through noise, and its size
RANDOM_OPENINGS, OPENING_ROUNDS = 0.6, 2  # as a match's games begin
SLOPPY_SEATS, SLOPPY_ROUNDS = 0.12, 30  # they take the longest hops, and leave stragglers
GIVING_UP = 6  # turns without a new farthest advance, after which a seat counts as stalled
# A stalled seat is charged these moves, and more for each row to go than any crossing takes.
# Were it less, the seats would learn to stall.
STALLED, STALLED_A_ROW = 6.0, 0.5
LONGEST_CROSSING = 80.0

VALUE_LESSON = np.dtype(
    [("rows", np.uint16, MOST_ROWS), ("count", np.uint16), ("needs", np.float32)], align=True
)
POLICY_LESSON = np.dtype(
    [
        ("of", np.int32),  # the value lesson that has the mover's inputs
        ("first", np.int32),  # the position's value lessons, one for each who is still racing
        ("racers", np.int16),
        ("players", np.int16),
        ("count", np.int32),
        ("ends", np.uint8, (CANDIDATES, 2)),  # turned
        ("leads", np.float32, CANDIDATES),
    ],
    align=True,
)
GAME = np.dtype(
    [
        ("visits", np.int64),
        ("trace", np.float64),  # the λ of TD(λ), for one ply
        ("luck", np.uint64),
        ("values", np.int64),  # how many lessons of each kind are written
        ("policies", np.int64),
        ("sloppy_until", np.int64, 6),
        ("advance", np.int64, 6),  # in rows, less the farthest so far
        ("idle", np.int64, 6),
        ("lessons", np.int64, (MOST_PLIES, 6)),
        ("owners", np.int64, MOST_PLIES),
        ("best_needs", np.float64, (MOST_PLIES, 6)),
        ("played_needs", np.float64, (MOST_PLIES, 6)),
        ("last_needs", np.float64, 6),
    ],
    align=True,
)


@kernel.inline
def _draw(game: Any) -> float:
    """The next random number between 0 and 1, by SplitMix."""
    game.luck += np.uint64(0x9E3779B97F4A7C15)
    mixed = (game.luck ^ game.luck >> np.uint64(32)) * np.uint64(0xD6E8FEB86659FD93)
    mixed = (mixed ^ mixed >> np.uint64(32)) * np.uint64(0xD6E8FEB86659FD93)
    return float(((mixed >> np.uint64(11)) + 0.5) / (1 << 53))


@kernel.jit
def _careless_move(game: Any, rated: Any, owner: int, is_random: bool) -> int:
    """Any forward move, or else the longest hop. Returns its index."""
    choice, best = 0, -math.inf
    for index, entry in enumerate(rated):
        gain = rows_gained(owner, entry)
        merit = min(1, gain) if is_random else gain - 0.03 * ROWS[owner, origin_of(entry)]
        merit += _draw(game)
        if merit > best:
            choice, best = index, merit
    return choice


@kernel.jit
def _choose_candidates(game: Any, rated: Any, count: int, forced: int) -> int:
    """Samples moves by their ratings to the front. The forced one, unless -1, comes first."""
    best = rated[0]
    for index in range(count):
        gumbel = -math.log(-math.log(_draw(game)))
        rated[index] += int(SAMPLING * gumbel) << MOVE_BITS
        best = max(best, rated[index])
    if forced >= 0:
        rated[forced] = (best >> MOVE_BITS) + 1 << MOVE_BITS | rated[forced] & MOVE_MASK
    return bring_best_forward(rated, count, CANDIDATES)


@kernel.jit
def _note_inputs(seats: Seats, judge: Judge, game: Any, ply: int, values: Any) -> None:
    for corner in seats.order[: seats.count]:
        game.lessons[ply, corner] = -1
        if is_racing(seats, corner):
            lesson = values[game.values]
            lesson.count = list_rows(seats, judge.survey, corner)
            for index in range(lesson.count):
                lesson.rows[index] = judge.survey.rows[index]
            game.lessons[ply, corner] = game.values
            game.values += 1


@kernel.jit
def _note_leads(seats: Seats, root: Root, game: Any, ply: int, policies: Any) -> None:
    owner, lesson = game.owners[ply], policies[game.policies]
    lesson.of, lesson.count = game.lessons[ply, owner], root.count
    lesson.players, lesson.racers = seats.count, 0
    for corner in seats.order[: seats.count]:
        lesson.racers += is_racing(seats, corner)
    lesson.first = game.values - lesson.racers
    for index in range(root.count):
        lesson.ends[index, 0] = TURNED[owner, origin_of(root.moves[index])]
        lesson.ends[index, 1] = TURNED[owner, kernel.destination_of(root.moves[index])]
        lesson.leads[index] = root.leads[index]
    game.policies += 1


@kernel.jit
def _blurred_choice(game: Any, root: Root) -> int:
    choice, best = 0, -math.inf
    for index in range(root.count):
        merit = root.leads[index] + EXPLORING_NOISE * _draw(game)
        if merit > best:
            choice, best = index, merit
    return choice


@kernel.jit
def _rows_to_go(seats: Seats, owner: int) -> int:
    rows = 0
    for hole, holder in enumerate(seats.cells):
        rows += ROWS[owner, hole] * (int(seats.aiming_at[hole] == owner) - int(holder == owner))
    return rows


@kernel.jit
def _work_out_targets(seats: Seats, game: Any, plies: int, values: Any) -> None:
    """Goes backwards. A target is the search's verdict on the best move, corrected by a share of
    how the move that was played turned out, so a careless move costs the lesson nothing."""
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
    walk: Walk,
    root: Root,
    nodes: Any,
    game: Any,
    values: Any,
    policies: Any,
) -> int:
    """Plays until all are home or have stalled, and adds the lessons. Returns the plies."""
    opening = OPENING_ROUNDS * seats.count if _draw(game) < RANDOM_OPENINGS else 0
    for corner in range(6):
        is_sloppy = _draw(game) < SLOPPY_SEATS
        game.sloppy_until[corner] = is_sloppy * int(_draw(game) * SLOPPY_ROUNDS) * seats.count
        game.advance[corner] = game.idle[corner] = game.last_needs[corner] = 0
    ply, owner = 0, owner_of_turn(seats)
    while owner != NOBODY and ply < MOST_PLIES:
        game.owners[ply] = owner
        count, forced = rate_moves(board, network, seats, judge, owner), -1
        _note_inputs(seats, judge, game, ply, values)
        if ply < opening or (ply < game.sloppy_until[owner] and not game.idle[owner]):
            forced = _careless_move(game, judge.rated[:count], owner, ply < opening)
        count = _choose_candidates(game, judge.rated, count, forced)
        begin(root, judge.rated[:count])
        visit(board, network, seats, judge, walk, root, nodes, max(root.count, game.visits))
        _note_leads(seats, root, game, ply, policies)
        choice = best = best_choice(root)
        if forced >= 0 or _draw(game) < EXPLORING:
            choice = 0 if forced >= 0 else _blurred_choice(game, root)
        for corner in range(6):
            game.best_needs[ply, corner] = root.needs[best, corner]
            game.played_needs[ply, corner] = root.needs[choice, corner]
        move = as_int(root.moves[choice])
        play(board, seats, owner, move)
        game.advance[owner] += rows_gained(owner, move)
        game.idle[owner] = 0 if game.advance[owner] > 0 else game.idle[owner] + 1
        game.advance[owner] = min(0, game.advance[owner])
        ply += 1
        if is_racing(seats, owner) and game.idle[owner] >= GIVING_UP:
            seats.finished |= 1 << owner
            game.last_needs[owner] = STALLED + STALLED_A_ROW * _rows_to_go(seats, owner)
            if owner_of_turn(seats) == NOBODY:
                play(board, seats, owner, as_int(0))
        owner = owner_of_turn(seats)
    for corner in seats.order[: seats.count]:
        if is_racing(seats, corner):
            game.last_needs[corner] = game.played_needs[ply - 1, corner]
    _work_out_targets(seats, game, ply, values)
    return ply
