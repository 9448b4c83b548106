"""What it costs a player to have a marble in each hole, going round closed ones."""

from collections.abc import Container, Iterable
from functools import lru_cache

from qtcheckers import HOLES, Rules, coordinates, distance, neighbours, rotate

MOVES_A_STEP = 0.25
_STRAGGLING, _OFF_AXIS = 0.02, 0.05


def _steps_from(holes: Iterable[int], board: Container[int]) -> dict[int, int]:
    steps = dict.fromkeys(holes, 0)
    reached = list(steps)
    for hole in reached:  # grows as it is walked
        for near in neighbours(hole):
            if near not in steps and near in board:
                steps[near] = steps[hole] + 1
                reached.append(near)
    return steps


@lru_cache(maxsize=64)
def steps_to_go(rules: Rules, corner: int) -> tuple[int, ...]:
    """For each hole. Their sum over a player's marbles is least when its target is full."""
    target = rules.target_of(corner)
    depths = {hole: distance(hole, rules.goal_of(corner)) for hole in target}
    mouth = max(depths.values())
    outside = _steps_from(target, rules.holes)
    return tuple(depths.get(hole, mouth + outside.get(hole, len(HOLES))) for hole in HOLES)


def detours(rules: Rules, corner: int) -> list[int]:
    """For each hole, the steps that the closed holes add to its way."""
    target = rules.target_of(corner)
    free = _steps_from(target, HOLES)
    real = _steps_from(target, rules.holes)
    return [real.get(hole, free[hole]) - free[hole] for hole in HOLES]


def plain_costs(rules: Rules, corner: int) -> list[float]:
    """In moves, by distance alone. Training starts from these, and odd boards go by them."""
    target, costs = rules.target_of(corner), []
    for hole, steps in enumerate(steps_to_go(rules, corner)):
        x, y = coordinates(rotate(hole, -corner))
        is_open_field = hole not in target and not rules.closed_holes
        off_axis = _OFF_AXIS * (x + y / 2) ** 2 if is_open_field else 0
        costs.append(steps + (hole not in target) + _STRAGGLING * min(steps, 30) ** 2 + off_axis)
    arrived = sum(costs[hole] for hole in target) / len(target)
    return [(cost - arrived) * MOVES_A_STEP for cost in costs]
