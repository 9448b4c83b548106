"""A move, and its text."""

import re
from collections.abc import Callable, Iterable
from operator import index

from . import board
from .errors import InputError, shorten

NOWHERE = -1
_DASH = re.compile("[-‐‑‒–—−]")  # a word processor makes its own of a hyphen


class Move:
    """A marble's path. Two moves with the same ends are equal; a pass has an empty path.

    >>> move = Move.parse("4-15-28")
    >>> move.origin, move.destination, move == Move([4, 28])
    (4, 28, True)
    """

    __slots__ = ("_destination", "_origin", "_path")

    def __init__(self, path: Iterable[int]) -> None:
        holes = tuple(map(index, path))
        if len(holes) == 1:
            raise InputError("a move needs at least two holes")
        for hole in holes:
            if hole not in board.HOLES:
                raise InputError(f"there is no hole {hole}: they are numbered 0 to 120")
        self._origin, self._destination = (holes[0], holes[-1]) if holes else (NOWHERE, NOWHERE)
        self._path: tuple[int, ...] | Callable[[int, int], tuple[int, ...]] = holes

    @staticmethod
    def parse(text: str) -> "Move":
        """Reads `4-15-28`, `4-28` or `pass`."""
        if text.strip().lower() == "pass":
            return PASS
        holes = [part.strip() for part in _DASH.split(text)]
        if not all(hole.isdecimal() and len(hole) <= 3 for hole in holes):
            raise InputError(f"{shorten(text)} is no move: write holes with hyphens, as in 4-15-28")
        return Move(map(int, holes))

    @property
    def origin(self) -> int:
        return self._origin

    @property
    def destination(self) -> int:
        return self._destination

    @property
    def path(self) -> tuple[int, ...]:
        if callable(self._path):
            self._path = self._path(self._origin, self._destination)
        return self._path

    @property
    def is_pass(self) -> bool:
        return self._origin == NOWHERE

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Move):
            return NotImplemented
        return self._origin == other._origin and self._destination == other._destination

    def __hash__(self) -> int:
        return hash((self._origin, self._destination))

    def __reduce__(self) -> tuple[type["Move"], tuple[tuple[int, ...]]]:
        return Move, (self.path,)

    def __str__(self) -> str:
        return "-".join(map(str, self.path)) or "pass"

    def __repr__(self) -> str:
        return f"Move({list(self.path)})"


PASS = Move(())
# A pass that stands although there was a move. Up to release 3, a marble of a small home couldn't
# stop in the rest of its own corner, so stored games have such passes. It equals PASS.
RECORDED_PASS = Move(())


def lazy_move(
    origin: int, destination: int, find_path: Callable[[int, int], tuple[int, ...]]
) -> Move:
    """A move that finds its path only when asked: most moves are never shown."""
    move = Move.__new__(Move)
    move._origin, move._destination, move._path = origin, destination, find_path
    return move
