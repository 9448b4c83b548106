"""A position as lines of text."""

from itertools import groupby

from .board import coordinates, star_holes
from .position import Position


def as_text(position: Position) -> str:
    """A marble is the digit of its corner, and a free hole is a dot."""
    rules, lines = position.rules, []
    for y, row in groupby(sorted(star_holes(rules.star_size)), lambda hole: coordinates(hole)[1]):
        holes = list(row)
        indent = " " * (2 * coordinates(holes[0])[0] + y + 3 * rules.star_size)
        cells = (position.cells[hole] if hole in rules.holes else " " for hole in holes)
        lines.append((indent + " ".join(cells)).rstrip())
    return "\n".join(lines)
