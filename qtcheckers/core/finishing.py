"""When a player has brought its marbles home."""

from functools import cache

from . import board
from .paths import EMPTY
from .rules import Rules


@cache
def approaches(hole: int) -> tuple[int, ...]:
    """The holes one or two away along the lines."""
    return tuple(near for ray in board.rays(hole) for near in ray[:2])


def has_finished(rules: Rules, cells: str, corner: int, partners: bool) -> bool:
    """Judges from the holes alone."""
    target, mine = rules.target_of(corner), str(corner)
    unfilled = {hole for hole in target if cells[hole] != mine}
    if not unfilled:
        return True
    if rules.blockers_count or len(unfilled) == len(target):
        return False
    friendly = EMPTY + mine + (str(board.opposite(corner)) if partners else "")
    passable = {hole for hole in target if cells[hole] in friendly}
    available = [
        hole
        for hole in passable
        if any(near not in target and cells[near] in friendly for near in approaches(hole))
    ]
    for hole in available:  # grows as it is walked
        if hole in unfilled:
            return False
        available += passable.intersection(approaches(hole)).difference(available)
    return True
