"""The star's geometry: 121 holes, numbered row by row from the top tip.

Coordinates have the centre at (0, 0); x runs right, and y runs down and to the right.

>>> coordinates(0), hole_at(0, 0), neighbours(0), distance(0, 120)
((4, -8), 60, (2, 1), 16)
"""

from functools import cache
from operator import index

HOLES = range(121)
CORNERS = range(6)
STAR_SIZES = (2, 3, 4)  # the rows of a corner
FULL_SIZE = 4
DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))

_COORDINATES = tuple(
    (x, y)
    for y in range(-8, 9)
    for x in range(-8, 9)
    if min(x, y, -x - y) >= -4 or max(x, y, -x - y) <= 4
)
_HOLE_AT = {point: hole for hole, point in enumerate(_COORDINATES)}


def coordinates(hole: int) -> tuple[int, int]:
    """The hole's `(x, y)`."""
    return _COORDINATES[hole]


def hole_at(x: int, y: int) -> int | None:
    """The hole at `(x, y)`, or None off the board."""
    return _HOLE_AT.get((x, y))


@cache
def rays(hole: int) -> tuple[tuple[int, ...], ...]:
    """For each of the six directions, the holes from here to the edge, nearest first."""
    x, y = coordinates(hole)
    lines = ((hole_at(x + n * dx, y + n * dy) for n in range(1, 13)) for dx, dy in DIRECTIONS)
    return tuple(tuple(ahead for ahead in line if ahead is not None) for line in lines)


@cache
def neighbours(hole: int) -> tuple[int, ...]:
    """The holes one step away."""
    x, y = coordinates(hole)
    around = (hole_at(x + dx, y + dy) for dx, dy in DIRECTIONS)
    return tuple(near for near in around if near is not None)


def distance(first: int, second: int) -> int:
    """The number of steps between two holes on an empty board."""
    (x1, y1), (x2, y2) = _COORDINATES[first], _COORDINATES[second]
    return max(abs(x1 - x2), abs(y1 - y2), abs(x1 + y1 - x2 - y2))


def between(first: int, second: int) -> int:
    """The hole that a jump from one to the other goes over."""
    (x1, y1), (x2, y2) = _COORDINATES[first], _COORDINATES[second]
    return _HOLE_AT[(x1 + x2) // 2, (y1 + y2) // 2]


@cache
def rotate(hole: int, sixths: int) -> int:
    """Where the hole goes when the board turns clockwise by that many corners."""
    x, y = coordinates(hole)
    for _ in range(sixths % 6):
        x, y = -y, x + y
    return _HOLE_AT[x, y]


def mirror(hole: int) -> int:
    """The hole's image in the line from the top tip to the bottom tip."""
    x, y = coordinates(hole)
    return _HOLE_AT[-x - y, y]


def opposite(corner: int) -> int:
    """The corner across the board: a player's target, and its partner's home."""
    return (index(corner) + 3) % 6


def tip(corner: int, star_size: int = FULL_SIZE) -> int:
    """The corner's outermost hole."""
    return rotate(_HOLE_AT[star_size, -2 * index(star_size)], corner)


@cache
def corner_holes(corner: int, star_size: int = FULL_SIZE) -> frozenset[int]:
    """The corner's ten holes, or fewer on a smaller star."""
    top = (hole for hole in star_holes(star_size) if coordinates(hole)[1] < -index(star_size))
    return frozenset(rotate(hole, corner) for hole in top)


@cache
def star_holes(star_size: int) -> frozenset[int]:
    """Every star lies round the same centre, and its holes keep their numbers."""
    size = index(star_size)
    return frozenset(
        hole
        for (x, y), hole in _HOLE_AT.items()
        if min(x, y, -x - y) >= -size or max(x, y, -x - y) <= size
    )


def row(hole: int, corner: int) -> int:
    """The hole's row as that corner's player counts: 0 at its home tip, 16 at its target's."""
    return coordinates(rotate(hole, -index(corner)))[1] + 8
