"""The network's verdicts on a position: every side's lead, and the mover's likeliest moves."""

import math
from typing import Any

import numpy as np

from qtcheckers import Position, kernel
from qtcheckers.kernel import Board, destination_of, origin_of

from .inputs import SURVEY, Survey, list_rows, look
from .knowledge import Knowledge, without_parking
from .layout import MOVE, PLANE, Network
from .network import LAYERS, begin_rating, moves_needed, rating_of
from .seats import Seats, is_racing, new_seats

Judge = Any  # a record of JUDGE

TEMPERATURE = 0.2  # a move rated this many moves lower is 1/e as likely to be the best
MOVE_BITS = 16  # a rated move is `rating << 16 | move`
MOVE_MASK = (1 << MOVE_BITS) - 1
_ALL_CORNERS = (1 << 6) - 1
CONTENTION = 2.0  # a rival this many rounds behind the best one counts 1/e as much

JUDGE = np.dtype(
    [
        ("layers", LAYERS),
        ("survey", SURVEY),
        ("hole_costs", np.int32, (6, PLANE)),  # added to the network's value, for each marble
        ("rated", np.int64, kernel.MOST_MOVES),
        ("needs", np.float64, 6),  # each corner's moves, from the search's root to its finish
        ("head_starts", np.float64, 6),  # 1 for those who have had their turn in this round
        ("rivals", np.int64),  # a bit for each corner whose side was still racing at the root
        ("mover_envy", np.float64),  # 1: a rival's lost move is as good as an own one saved
        ("others_envy", np.float64),
        ("foresight", np.float64),
        ("envies", np.float64, 6),
        ("times", np.float64, 6),
        ("chances", np.float64, 6),
        ("leads", np.float64, 6),
    ],
    align=True,
)


def new_judge(hole_costs: Any, mover_envy: float = 1, others_envy: float = 1) -> Judge:
    judge = np.zeros(1, JUDGE)[0]
    judge["hole_costs"] = hole_costs
    judge["mover_envy"], judge["others_envy"] = mover_envy, others_envy
    return judge


def judging_tools(position: Position, knowledge: Knowledge) -> tuple[Board, Network, Seats, Judge]:
    """The first arguments of the compiled functions, for one thread."""
    board = kernel.new_board(position)
    board["blockers_count"] = without_parking(position.rules).blockers_count
    judge = new_judge(knowledge.hole_costs, others_envy=knowledge.others_envy)
    judge["foresight"] = knowledge.foresight
    return board, knowledge.network, new_seats(position), judge


@kernel.inline
def count_from_here(seats: Seats, judge: Judge) -> None:
    """Makes the position on the board the one that leads are counted from."""
    judge.rivals = 0
    for turn in range(seats.count):
        corner = seats.order[turn]
        judge.head_starts[corner] = turn < seats.turn
        judge.envies[corner] = judge.mover_envy if turn == seats.turn else judge.others_envy
        if seats.side[corner] & ~seats.finished:
            judge.rivals |= 1 << corner


@kernel.inline
def look_for_values(board: Board, seats: Seats, judge: Judge) -> None:
    look(board, seats, judge.survey, _ALL_CORNERS if judge.foresight else 0)


@kernel.jit
def value_for(network: Network, seats: Seats, judge: Judge, corner: int) -> int:
    """The moves that the corner still needs. Call `look_for_values` first."""
    survey: Survey = judge.survey
    value = moves_needed(network, judge.layers, survey.rows, list_rows(seats, survey, corner))
    for hole in survey.marbles[corner, : survey.marble_count]:
        value += judge.hole_costs[corner, hole]
    if judge.foresight:
        costs, saved = judge.hole_costs[corner], 0
        for move in survey.moves[corner, : survey.move_counts[corner]]:
            saved = max(saved, costs[origin_of(move)] - costs[destination_of(move)])
        value -= int(judge.foresight * saved)
    return value


@kernel.jit
def judge_leads(board: Board, network: Network, seats: Seats, judge: Judge) -> None:
    """Adds what each corner still needs to `needs`, and works out `leads` from that.

    A side's lead is the rounds by which it will finish before the best of its rivals. That best
    is a smooth minimum, since a close second may yet overtake.
    """
    look_for_values(board, seats, judge)
    corners = seats.order[: seats.count]
    for corner in corners:
        if is_racing(seats, corner):
            judge.needs[corner] += max(MOVE, value_for(network, seats, judge, corner)) / MOVE
    for corner in corners:
        time = 0.0
        for mate in corners:
            if seats.side[corner] >> mate & 1:  # team-mates share their turns
                time += judge.needs[mate] + judge.head_starts[mate]
        judge.times[corner] = time / seats.side_size
        judge.chances[corner] = math.exp(-judge.times[corner] / CONTENTION)
    for corner in corners:
        rivals, chances = judge.rivals & ~seats.side[corner], 0.0
        for rival in corners:
            if rivals >> rival & 1:
                chances += judge.chances[rival]
        best = -CONTENTION * math.log(chances / seats.side_size) if rivals else 0.0
        lead = judge.envies[corner] * best - judge.times[corner]
        # Rounded, so that the last bits of `exp` and `log` don't change a game between machines.
        judge.leads[corner] = math.floor(lead * MOVE + 0.5) / MOVE


@kernel.jit
def rate_moves(board: Board, network: Network, seats: Seats, judge: Judge, owner: int) -> int:
    """Fills `rated`, and returns their number. Without a move, a pass is the one entry."""
    survey, costs = judge.survey, judge.hole_costs[owner]
    look(board, seats, survey, 1 << owner)
    begin_rating(network, judge.layers, survey.rows, list_rows(seats, survey, owner))
    judge.rated[0] = 0
    for index in range(survey.move_counts[owner]):
        move = survey.moves[owner, index]
        saved = costs[origin_of(move)] - costs[destination_of(move)]
        rating = rating_of(network, judge.layers, owner, move) + saved
        judge.rated[index] = rating << MOVE_BITS | move
    return int(max(1, survey.move_counts[owner]))


@kernel.inline
def bring_best_forward(rated: Any, count: int, wanted: int) -> int:
    """Sorts the `wanted` greatest to the front, and returns how many there are."""
    for index in range(1, count):
        entry, place = rated[index], min(index, wanted)
        while place and rated[place - 1] < entry:
            if place < wanted:
                rated[place] = rated[place - 1]
            place -= 1
        if place < wanted:
            rated[place] = entry
    return min(count, wanted)


_STEP_BITS = 3
_ODDS = np.exp(-np.arange(512) * (1 << _STEP_BITS) / (MOVE * TEMPERATURE)).round(6)


@kernel.inline
def odds_against(best: int, entry: int) -> float:
    """How likely a rated move is to be right, beside the best-rated one."""
    gap = (best >> MOVE_BITS) - (entry >> MOVE_BITS)
    return float(_ODDS[min(len(_ODDS) - 1, gap >> _STEP_BITS)])
