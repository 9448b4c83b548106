"""Who may sit where, and which corners may be joined in sides."""

from collections.abc import Iterable, Sequence
from functools import cache
from operator import index

from . import board
from .errors import InputError, shorten
from .rules import SEATINGS, Rules

Side = tuple[int, ...]

TRIOS = ((0, 2, 4), (1, 3, 5))


@cache
def side_of(corner: int, side_size: int) -> Side:
    apart = len(board.CORNERS) // side_size
    return tuple(board.CORNERS[corner % apart :: apart])


@cache
def sides_at(order: tuple[int, ...], side_size: int) -> tuple[Side, ...]:
    return tuple(sorted({side_of(corner, side_size) for corner in order}))


def usual_corners(rules: Rules, count: int) -> tuple[int, ...]:
    """Where that many players sit: the first turn of the table at which their homes are open."""
    _check_count(rules, count)
    return rules.seatings(count)[0]


def check_seating(rules: Rules, order: Sequence[int], partners: bool = False) -> None:
    """Raises InputError unless those corners, in that order, can play by these rules."""
    count = len(order)
    _check_count(rules, count)
    if partners and count not in (4, 6):
        raise InputError(f"partners need 4 or 6 players, not {count}")
    if tuple(sorted(order)) in rules.seatings(count):
        return
    if any(corner in board.CORNERS and not rules.is_open(corner) for corner in order):
        raise InputError(f"a home or a target of corners {tuple(order)} is closed in this variant")
    raise InputError(
        f"{count} players sit at corners {SEATINGS[count]} or a rotation, not {tuple(order)}"
    )


def size_of_sides(sides: Iterable[Iterable[int]], order: Sequence[int]) -> int:
    """How many corners each of those sides has."""
    given = tuple(sorted(tuple(sorted(map(index, side))) for side in sides))
    for size in (1, 2, 3):
        if given == sides_at(tuple(order), size) and size * len(given) == len(order):
            return size
    raise InputError(
        f"corners {spell_sides([sorted(order)])} can't form the sides {spell_sides(given)}: "
        "sides are opposite pairs, or 024 against 135"
    )


def read_sides(text: str) -> list[Side]:
    """Reads `024,135`."""
    words = text.replace(",", " ").split()
    if not words or not set("".join(words)) <= set("012345"):
        raise InputError(f"write sides as corners 0 to 5, as in 024,135, not {shorten(text)}")
    return [tuple(map(int, word)) for word in words]


def spell_sides(sides: Iterable[Iterable[int]]) -> str:
    return ",".join("".join(map(str, side)) for side in sides)


def _check_count(rules: Rules, count: int) -> None:
    if count not in SEATINGS:
        raise InputError(f"a game has 1 to 6 players, not {count}")
    if count not in rules.player_counts:
        counts = " or ".join(map(str, sorted(rules.player_counts)))
        raise InputError(f"this variant is for {counts} players, not {count}")
