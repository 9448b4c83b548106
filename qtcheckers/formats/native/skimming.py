"""Hurries through a game's plain moves, for a list of thousands of games.

It checks only that each takes the mover's marble to an empty hole; opening a game checks the rest.
It stops short of anything that takes a ruling: a finish, a swap, a pass or a lack of progress.
"""

import re
from collections import Counter, deque
from dataclasses import replace
from functools import lru_cache
from operator import itemgetter
from typing import Any

from ...core.board import CORNERS, HOLES, distance
from ...core.finishing import entrances, has_finished
from ...core.game import NO_PROGRESS_ROUNDS, Game
from ...core.paths import EMPTY
from ...core.rules import Rules
from ..disk import Line

PLAIN_MOVE = re.compile(r"move (\d{1,3})-(?:\d+-)*(\d{1,3})(?: clock=[\d.]+)?")


@lru_cache(maxsize=16)
def _geometry(rules: Rules) -> tuple[list[list[int]], list[Any], dict[int, int]]:
    """By corner, each hole's steps to go and a getter of its entrances; by hole, who aims at it."""
    targets = [rules.target_of(corner) for corner in CORNERS]
    return (
        [[distance(hole, rules.goal_of(corner)) for hole in HOLES] for corner in CORNERS],
        [itemgetter(*entrances(target, rules.star_size)) for target in targets],
        {hole: corner for corner in CORNERS for hole in targets[corner]},
    )


def skim(start: Game, lines: deque[Line], skipped: Counter[int]) -> Game:
    """Takes whole rounds from `lines`, never the last move, and returns the moment after them."""
    position, order, rules = start.position, start.position.order, start.position.rules
    if start.free_moves or position.finished or position.to_move != order[0]:
        return start
    steps, entrances_of, aiming_at = _geometry(rules)
    cells, distances, lowest = list(position.cells), list(start.lowest), list(start.lowest)
    last_progress = 0
    reached = 0, position.cells, start.lowest, last_progress  # as a round began

    def finishes(corner: int | None) -> bool:
        if corner is None or corner not in order or EMPTY in entrances_of[corner](cells):
            return False
        return has_finished(rules, "".join(cells), corner, position.team(corner))

    for count, line in enumerate(lines):
        rounds, turn = divmod(count, len(order))
        match, corner = PLAIN_MOVE.fullmatch(line.text), order[turn]
        if not match or rounds - last_progress >= NO_PROGRESS_ROUNDS:
            break
        if not turn:
            reached = rounds, "".join(cells), tuple(lowest), last_progress
        origin, end = int(match[1]), int(match[2])
        if max(origin, end) >= len(cells) or cells[origin] + cells[end] != f"{corner}{EMPTY}":
            break
        cells[origin], cells[end] = EMPTY, cells[origin]
        if finishes(corner) or finishes(aiming_at.get(end)):
            break
        distances[turn] += steps[corner][end] - steps[corner][origin]
        if distances[turn] < lowest[turn]:
            lowest[turn], last_progress = distances[turn], rounds + 1
    rounds = reached[0]
    for _ in range(rounds * len(order)):
        lines.popleft()
    skipped.update(dict.fromkeys(order, rounds))
    return replace(
        start,
        position=replace(position, cells=reached[1]),
        move_count=rounds * len(order),
        rounds=rounds,
        lowest=reached[2],
        last_progress=reached[3],
    )
