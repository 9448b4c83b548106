"""When a player has brought its marbles home."""

from collections.abc import Collection
from functools import cache

from . import board
from .paths import EMPTY
from .rules import Rules

MIDDLE_ROW = 8


@cache
def approaches(hole: int) -> tuple[int, ...]:
    """The holes one or two away along the lines."""
    return tuple(near for ray in board.rays(hole) for near in ray[:2])


@cache
def entrances(target: frozenset[int], star_size: int) -> frozenset[int]:
    """The holes of a target that one such move reaches from outside."""
    outside = board.star_holes(star_size) - target
    return frozenset(hole for hole in target if not outside.isdisjoint(approaches(hole)))


@cache
def near_half(corner: int) -> frozenset[int]:
    """Where that corner's marbles haven't crossed yet: the middle row, and all before it."""
    return frozenset(hole for hole in board.HOLES if board.row(hole, corner) <= MIDDLE_ROW)


def available_holes(rules: Rules, cells: str, corner: int, side: Collection[int]) -> set[int]:
    """The holes that the corner must fill: not those that opponents hold, or seal from inside."""
    target = rules.target_of(corner)
    if rules.blockers_count:
        return set(target)
    passable = {hole for hole in target if cells[hole] == EMPTY or int(cells[hole]) in side}
    reached = list(passable & entrances(target, rules.star_size))
    for hole in reached:  # grows as it is walked
        reached += passable.intersection(approaches(hole)).difference(reached)
    return set(reached)


def has_finished(rules: Rules, cells: str, corner: int, side: Collection[int]) -> bool:
    """Judges from the holes alone. `side` is the corner with its team-mates."""
    mine, held = str(corner), {cells[hole] for hole in rules.target_of(corner)}
    if mine not in held:
        return False
    if rules.full_target_wins and (held - {mine}).isdisjoint([EMPTY, *map(str, side)]):
        return True
    return all(cells[hole] != mine for hole in near_half(corner)) and all(
        cells[hole] == mine for hole in available_holes(rules, cells, corner, side)
    )
