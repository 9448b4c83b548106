"""The way out of a jam.

Forward moves alone pack the middle solid, wall marbles in, and block a narrow gap from both ends.
The way out begins sideways or backwards, and lies beyond any search. So a player who has stalled
follows a route that is sure to get it further; and of those who are stuck, one has right of way.
All this is worked out from the game so far, so every level at the table comes to the same view.
"""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from qtcheckers import HOLES, Move, Position, Rules, Turn, coordinates, hole_at

from .costs import steps_to_go
from .hops import DIRECTIONS, landing_of

WINDOW, FEWEST_GAINS = 10, 4  # a player has stalled if fewer of its last turns brought a new best
COURTESY = 30  # idle turns after which it loses right of way: then it is parked, not stuck
DETOUR_FOR_A_MARBLE = 100  # a route goes this far round rather than ask a marble to move


@dataclass(frozen=True)
class Progress:
    """How one corner's marbles have been getting on."""

    best: int  # the fewest steps to go that it has had
    idle_turns: int
    has_stalled: bool


def progress_of(turn: Turn, corner: int) -> Progress:
    steps = steps_to_go(turn.position.rules, corner)
    now = sum(steps[hole] for hole in turn.position.marbles(corner))
    own = [move for before, move in turn.history if before.owner == corner]
    changes = [steps[move.destination] - steps[move.origin] for move in own]
    bests = list(accumulate(accumulate(changes, initial=now - sum(changes)), min))
    idle_turns = bests.count(bests[-1]) - 1
    gains = len(set(bests[-WINDOW - 1 :])) - 1
    is_slow = len(own) >= WINDOW and gains < FEWEST_GAINS
    return Progress(bests[-1], idle_turns, idle_turns > 0 and is_slow)


def way_out(turn: Turn, moves: Sequence[Move]) -> Move:
    """For a player who has stalled: make way, or follow its route, or wait where it is."""
    position, owner = turn.position, turn.position.owner
    first, reserved = _right_of_way(turn)
    if first == owner:
        reserved = []
    for hole in reserved:
        if position.at(hole) == owner and (
            move := _along(_way_aside(position, hole, reserved), position, moves)
        ):
            return move
    polite = [move for move in moves if move.destination not in reserved] or moves
    best = progress_of(turn, owner).best
    steps = steps_to_go(position.rules, owner)
    now = sum(steps[hole] for hole in position.marbles(owner))
    for goal in (best, now):
        route = _route(position, owner, now - goal, may_ask=False)
        if route and (move := _along(route[1], position, polite)):
            return move
    target = position.rules.target_of(owner)

    def harmlessness(move: Move) -> tuple[bool, int, float]:
        stays_in = move.origin not in target or move.destination in target
        return stays_in, steps[move.origin] - steps[move.destination], turn.random.random()

    return max(polite, key=harmlessness)


def _right_of_way(turn: Turn) -> tuple[int | None, list[int]]:
    """The stalled corner whose route is the easiest to clear, and that route."""
    position, claims = turn.position, []
    for corner in sorted(set(position.order) - position.finished):
        progress = progress_of(turn, corner)
        steps = steps_to_go(position.rules, corner)
        behind = sum(steps[hole] for hole in position.marbles(corner)) - progress.best
        is_stuck = progress.has_stalled and progress.idle_turns < COURTESY
        if is_stuck and (route := _route(position, corner, behind, may_ask=True)):
            claims.append((route[0], corner, route[1]))
    return min(claims)[1:] if claims else (None, [])


def _route(
    position: Position, corner: int, behind: int, may_ask: bool
) -> tuple[int, list[int]] | None:
    """The shortest way for a marble to gain more than `behind` steps, and its length."""
    steps, found = steps_to_go(position.rules, corner), list[tuple[int, int, int, list[int]]]()
    for origin in position.marbles(corner):
        for length, path in _ways(position, corner, origin, may_ask):
            if found and length > min(found)[0]:
                break
            gain = steps[origin] - steps[path[-1]]
            if position.at(path[-1]) is None and gain > behind:
                found.append((length, -gain, -steps[origin], path))
                break
    return (min(found)[0], min(found)[3]) if found else None


def _way_aside(position: Position, hole: int, reserved: Sequence[int]) -> list[int]:
    paths = (path for _, path in _ways(position, position.owner, hole, may_ask=False))
    return next((p for p in paths if position.at(p[-1]) is None and p[-1] not in reserved), [])


def _ways(
    position: Position, corner: int, origin: int, may_ask: bool
) -> Iterator[tuple[int, list[int]]]:
    """A shortest path to each hole, the nearest first, by single steps and jumps.

    It passes through the corner's own marbles, since those can move up in a row. With `may_ask` it
    also passes through others', unless they have finished.
    """
    hops, holders = _hops(position.rules, corner), _holders(position)
    waiting, seen = [(0, [origin])], set()
    while waiting:
        length, path = heapq.heappop(waiting)
        if path[-1] in seen:
            continue
        seen.add(path[-1])
        yield length, path
        for landing, pivot in hops[path[-1]]:
            holder = holders[landing]
            if landing in seen or (pivot is not None and holders[pivot] in (None, corner)):
                continue
            if holder in (None, corner):
                heapq.heappush(waiting, (length + 1, [*path, landing]))
            elif may_ask and holder not in position.finished:
                heapq.heappush(waiting, (length + DETOUR_FOR_A_MARBLE, [*path, landing]))


@lru_cache(maxsize=1)
def _holders(position: Position) -> list[int | None]:
    return [position.at(hole) for hole in HOLES]


@lru_cache(maxsize=64)
def _hops(rules: Rules, corner: int) -> list[list[tuple[int, int | None]]]:
    return [_hops_from(rules, corner, hole) for hole in HOLES]


def _hops_from(rules: Rules, corner: int, hole: int) -> list[tuple[int, int | None]]:
    """Where the rules let a marble go from there: each landing, and the hole that it jumps."""
    hops = list[tuple[int, int | None]]()
    x, y = coordinates(hole)
    for dx, dy in DIRECTIONS:
        for length, pivot in ((1, None), (2, hole_at(x + dx, y + dy))):
            landing = landing_of(rules, corner, hole, (dx, dy), length)
            if landing is not None and rules.may_stop(corner, landing):
                hops.append((landing, pivot))
    return hops


def _along(path: Sequence[int], position: Position, moves: Sequence[Move]) -> Move | None:
    """The foremost of our marbles on the path goes as far along it as it can."""
    own = [index for index, hole in enumerate(path) if position.at(hole) == position.owner]
    if not own:
        return None
    onwards = (Move((path[own[-1]], hole)) for hole in path[: own[-1] : -1])
    return next((move for move in onwards if move in moves), None)
