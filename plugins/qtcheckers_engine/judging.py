"""The network's verdicts on a position: every side's lead, and the mover's likeliest moves."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from qtcheckers import CORNERS, Position, Rules, kernel
from qtcheckers.kernel import Board, destination_of, origin_of

from .inputs import SURVEY, survey_chains
from .knowledge import Knowledge, without_parking
from .layout import MOVE, PLANE, UNTURNED, Network, Style, aligned_zeros
from .network import LAYERS, begin_rating, clear_layers, moves_needed, rating_of
from .reach import empty_reach, list_moves
from .seats import Seats, is_racing, new_seats
from .vectors import GROUP, greatest_below

Judge = Any  # a record of JUDGE

ALL_SPOILERS = (Style.SPOILER,) * len(CORNERS)
TEMPERATURE = 0.2  # a move rated this many moves lower is 1/e as likely
MOVE_BITS = 16  # a rated move is `rating << 16 | move`
MOVE_MASK = (1 << MOVE_BITS) - 1
CONTENTION = 2.0  # a rival this many rounds behind the best one counts 1/e as much
_LARGEST_RATING = (1 << 15) - 2
_LEAST, _GREATEST = -(1 << 31), (1 << 31) - 1

JUDGE = np.dtype(
    [
        ("layers", LAYERS),
        ("survey", SURVEY),
        ("rated", np.int32, kernel.MOST_MOVES + GROUP),
        ("best", np.int32, kernel.MOST_MOVES),  # the greatest of `rated`, in order
        ("moves", np.uint16, kernel.MOST_MOVES),
        ("hole_costs", np.int32, (6, PLANE)),  # added to the network's value, for each marble
        ("has_hole_costs", np.bool_),
        ("foresight", np.float64),
        ("needs", np.float64, 6),  # each corner's moves, from the search's root to its finish
        ("head_starts", np.float64, 6),  # 1 for those who have had their turn in this round
        ("rivals", np.int64),  # a bit for each corner whose side was still racing at the root
        ("times", np.float64, 6),
        ("chances", np.float64, 6),
        ("leads", np.float64, 6),
    ],
    align=True,
)


def new_judge(rules: Rules, knowledge: Knowledge, styles: Sequence[int] = ALL_SPOILERS) -> Judge:
    judge = aligned_zeros(1, JUDGE)[0]
    clear_layers(judge["layers"], styles)
    judge["survey"]["reach"] = empty_reach(rules)
    judge["hole_costs"], judge["has_hole_costs"] = knowledge.hole_costs, knowledge.hole_costs.any()
    judge["foresight"] = knowledge.foresight
    return judge


def judging_tools(
    position: Position, knowledge: Knowledge, styles: Sequence[int] = ALL_SPOILERS
) -> tuple[Board, Network, Seats, Judge]:
    """The first arguments of the compiled functions, for one thread."""
    board = kernel.new_board(position)
    board["blockers_count"] = without_parking(position.rules).blockers_count
    judge = new_judge(position.rules, knowledge, styles)
    return board, knowledge.network, new_seats(position), judge


@kernel.inline
def count_from_here(seats: Seats, judge: Judge) -> None:
    """Makes the position on the board the one that leads are counted from."""
    judge.rivals = 0
    for turn in range(seats.count):
        corner = seats.order[turn]
        judge.head_starts[corner] = turn < seats.turn
        if seats.side[corner] & ~seats.finished:
            judge.rivals |= 1 << corner


@kernel.jit
def value_for(network: Network, seats: Seats, judge: Judge, corner: int) -> int:
    """The moves that the corner still needs. Call `survey_chains` first."""
    value = moves_needed(network, judge.layers, judge.survey, seats, corner)
    reach, costs = judge.survey.reach, judge.hole_costs[corner]
    if judge.has_hole_costs:
        for turned in reach.origins[corner, : reach.marble_count]:
            value += costs[UNTURNED[corner, turned]]
    if judge.foresight:
        saved = 0
        for move in judge.moves[: list_moves(reach, seats, corner, judge.moves)]:
            saved = max(saved, costs[origin_of(move)] - costs[destination_of(move)])
        value -= int(judge.foresight * saved)
    return value


@kernel.jit
def judge_leads(network: Network, seats: Seats, judge: Judge) -> None:
    """Adds what each corner still needs to `needs`, and works out `leads` from that.

    A side's lead is the rounds by which it will finish before the best of its rivals. That best
    is a smooth minimum, since a close second may yet overtake.
    """
    survey_chains(judge.survey, seats)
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
        if seats.count > 2:
            judge.chances[corner] = math.exp(-judge.times[corner] / CONTENTION)
    for corner in corners:
        lead = _best_rival(seats, judge, corner) - judge.times[corner]
        # Rounded, so that the last bits of `exp` and `log` don't change a game between machines.
        judge.leads[corner] = math.floor(lead * MOVE + 0.5) / MOVE


@kernel.inline
def _best_rival(seats: Seats, judge: Judge, corner: int) -> float:
    rivals, chances = judge.rivals & ~seats.side[corner], 0.0
    for rival in seats.order[: seats.count]:
        if rivals >> rival & 1:
            if seats.count == 2:
                return float(judge.times[rival])
            chances += judge.chances[rival]
    return -CONTENTION * math.log(chances / seats.side_size) if rivals else 0.0


@kernel.jit
def rate_moves(network: Network, seats: Seats, judge: Judge, owner: int) -> int:
    """Fills `rated`, and returns their number. Without a move, a pass is the one entry."""
    survey, costs = judge.survey, judge.hole_costs[owner]
    survey_chains(survey, seats)
    begin_rating(network, judge.layers, survey, seats, owner)
    count = list_moves(survey.reach, seats, owner, judge.moves)
    judge.rated[0] = 0
    for index in range(count):
        move = judge.moves[index]
        rating = rating_of(network, judge.layers, owner, move)
        if judge.has_hole_costs:
            rating += costs[origin_of(move)] - costs[destination_of(move)]
        rating = min(_LARGEST_RATING, max(-_LARGEST_RATING, rating))
        judge.rated[index] = rating << MOVE_BITS | move
    return max(1, count)


@kernel.inline
def find_best(judge: Judge, count: int, wanted: int) -> int:
    """Copies the `wanted` greatest of `rated` to `best`, in order. Returns how many there are."""
    for index in range(GROUP):
        judge.rated[np.uint64(count + index)] = _LEAST
    groups, entry = (count + GROUP - 1) // GROUP, np.int32(_GREATEST)
    for index in range(min(count, wanted)):
        judge.best[index] = entry = greatest_below(judge.rated, groups, entry)
    return min(count, wanted)


_STEP_BITS = 3
_ODDS = np.exp(-np.arange(512) * (1 << _STEP_BITS) / (MOVE * TEMPERATURE)).round(6)


@kernel.inline
def odds_against(best: int, entry: int) -> float:
    """How likely a rated move is, beside the best-rated one."""
    gap = (best >> MOVE_BITS) - (entry >> MOVE_BITS)
    return float(_ODDS[np.uint64(min(len(_ODDS) - 1, gap >> _STEP_BITS))])
