"""Finds rules that are valid, but under which a game can't be played to its end."""

from enum import StrEnum

from .board import distance
from .rules import SEATINGS, Rules


class Obstacle(StrEnum):
    NO_JUMPS = "Without jumps, marbles wall each other in. Allow at least one jump."
    CUT_OFF = "The closed holes cut a player off from their target. Open a way through."


def obstacle_in(rules: Rules) -> Obstacle | None:
    if rules.most_jumps == 0:
        return Obstacle.NO_JUMPS
    corners = {corner for count in rules.player_counts for corner in SEATINGS[count]}
    if not all(_can_walk_across(rules, corner) for corner in corners):
        return Obstacle.CUT_OFF
    return None


def _can_walk_across(rules: Rules, corner: int) -> bool:
    """By steps alone, since the last marble has nothing to jump over."""
    unreached = {hole for hole in rules.holes if rules.may_stop(corner, hole)}
    waiting = [rules.goal_of(corner)]
    while waiting:
        hole = waiting.pop()
        neighbours = {other for other in unreached if distance(hole, other) <= 1}
        unreached -= neighbours
        waiting += neighbours
    return unreached.isdisjoint({*rules.home_of(corner), *rules.target_of(corner)})
