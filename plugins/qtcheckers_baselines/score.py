"""The hand-made score: what it costs a player to have a marble in each hole."""

from collections.abc import Iterable
from functools import lru_cache

from qtcheckers import HOLES, Position, coordinates, neighbours, rotate

STEP = 100
STRAGGLING = 2  # times the distance squared: the rearmost marble is the most urgent
OFF_AXIS = 6  # times the squared distance from the centre line, where the ladders are
OUTSIDE = 30  # for each step to the nearest open target hole: leads the last marbles in
LAST_HOLES = 2  # only with so few open; earlier it would favour the leaders over the stragglers


@lru_cache(maxsize=256)
def _steps_from(holes: frozenset[int], board: frozenset[int]) -> list[int]:
    steps = dict.fromkeys(holes, 0)
    queue = list(holes)
    for hole in queue:
        for near in neighbours(hole):
            if near not in steps and near in board:
                steps[near] = steps[hole] + 1
                queue.append(near)
    return [steps.get(hole, 0) for hole in HOLES]


def steps_from(holes: Iterable[int], position: Position) -> list[int]:
    """For each hole, the steps to the nearest of `holes`, going round closed ones."""
    return _steps_from(frozenset(holes), position.rules.holes)


def hole_costs(position: Position, corner: int) -> list[int]:
    target = position.rules.target_of(corner)
    to_tip = steps_from([position.rules.goal_of(corner)], position)
    open_holes = [hole for hole in target if position.at(hole) is None]
    to_open = steps_from(open_holes, position)
    is_late = len(open_holes) <= LAST_HOLES and len(target & {*position.marbles(corner)}) > 2
    costs = []
    for hole in HOLES:
        x, y = coordinates(rotate(hole, -corner))
        cost = STEP * to_tip[hole] + STRAGGLING * to_tip[hole] ** 2
        cost += round(OFF_AXIS * (x + y / 2) ** 2)
        if is_late and hole not in target:
            cost += STEP + OUTSIDE * to_open[hole]
        costs.append(cost)
    return costs
