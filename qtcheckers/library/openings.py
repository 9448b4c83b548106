"""The opening book for two seats of `classic`. `packaging/make_openings.py` computes it.

It holds each position once: as the player to move sees it from corner 0, or mirrored.
"""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import msgspec

from .. import _folders
from ..core.board import HOLES, mirror, opposite, rotate
from ..core.game import Game
from ..core.move import Move
from ..core.position import CLASSIC, Position, restarted

ROUNDS = 6
SIDEWINDER, CROSS_CATERPILLAR = "Sidewinder", "Cross caterpillar"
_NAMES = {(6, 14): SIDEWINDER, (6, 15): CROSS_CATERPILLAR}  # of a player's first move

View = Sequence[int]  # where each hole is, when the board is turned and perhaps mirrored
Book = dict[str, dict[str, float]]  # by `key_of` a position, and a move's ends: its cost in moves


@dataclass(frozen=True)
class BookMove:
    move: Move
    cost: float  # in moves, against the best
    name: str


@cache
def book() -> Book:
    data = (_folders.shipped("resources") / "openings.json").read_bytes()
    return msgspec.json.decode(data, type=Book)


def fits_the_book(position: Position) -> bool:
    return position.rules == CLASSIC and {*position.order} == {
        position.to_move,
        opposite(position.to_move),
    }


def key_of(position: Position) -> tuple[str, View]:
    """The key, and the view in which the book has the position's moves."""
    return min((_key(position, view), view) for view in _views(position.to_move))


def book_moves(position: Position) -> list[BookMove]:
    """The best first. Empty outside the book."""
    if not fits_the_book(position):
        return []
    key, view = key_of(position)
    found = []
    for ends, cost in book().get(key, {}).items():
        move = position.check(Move(map(view.index, Move.parse(ends).path)))
        found.append(BookMove(move, cost, name_of(position, move)))
    return found


def name_of(position: Position, move: Move) -> str:
    """Empty unless it is a player's first move, and players have a name for it."""
    if set(position.marbles(position.to_move)) != position.rules.home_of(position.to_move):
        return ""
    return _NAMES.get(min(_ends(move, view) for view in _views(position.to_move)), "")


def mark_of(position: Position, move: Move) -> int:
    """The same number for the same move in the same position, however turned or mirrored."""
    seen = min((_key(position, view), _ends(move, view)) for view in _views(position.to_move))
    return zlib.crc32(repr(seen).encode())


def opening_of(game: Game) -> Iterator[tuple[Position, Move]]:
    """The moves of the first rounds, if the book is for a game like this."""
    start = game.moments()[0]
    is_usual = start.position == restarted(start.position) and not start.free_moves
    if is_usual and fits_the_book(start.position) and not start.variant.house_rule:
        yield from game.history()[: 2 * ROUNDS]


@cache
def _views(corner: int) -> tuple[View, View]:
    turned = tuple(rotate(hole, -corner) for hole in HOLES)
    return turned, tuple(map(mirror, turned))


def _key(position: Position, view: View) -> str:
    armies = (position.marbles(c) for c in (position.to_move, opposite(position.to_move)))
    return "".join(bytes(sorted(view[hole] for hole in army)).hex() for army in armies)


def _ends(move: Move, view: View) -> tuple[int, int]:
    return view[move.origin], view[move.destination]
