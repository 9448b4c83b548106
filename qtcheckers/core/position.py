"""A position: where the marbles stand, who moves, and who has finished."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from operator import index

from . import board
from .errors import IllegalMove, InputError, Refusal, shorten
from .finishing import has_finished
from .move import PASS, Move, lazy_move
from .paths import EMPTY, LiftedMarble
from .rules import Rules, Variant
from .seating import Side, check_seating, side_of, sides_at, size_of_sides, usual_corners

Sides = Iterable[Iterable[int]]

CLASSIC = Rules()
# Variants come from plugins, of which the core knows nothing. The public API fills this in.
find_variant: Callable[[str], Variant] | None = None
_WRAPPINGS = dict.fromkeys(map(ord, ">\ufeff\"'`“”„‘’«»"), " ")
_STEPS_TO_GO = {
    size: tuple(
        tuple(board.distance(hole, board.tip(board.opposite(corner), size)) for hole in board.HOLES)
        for corner in board.CORNERS
    )
    for size in board.STAR_SIZES
}


@dataclass(frozen=True, kw_only=True)
class Position:
    """An immutable position. Make one with `start`, `parse` or `play`.

    >>> position = Position.start()
    >>> len(position.legal_moves()), position.play(Move.parse("4-15")).to_move
    (14, 3)
    """

    cells: str  # for each hole `.`, or the corner digit of the marble's owner
    to_move: int
    rules: Rules
    order: tuple[int, ...]  # the corners in play, in turn order, the starter first
    side_size: int  # 2 for opposite pairs; 3 where corners 0, 2, 4 play against 1, 3, 5
    finished: frozenset[int]

    @staticmethod
    def start(
        players: int | Sequence[int] = 2,
        rules: Rules | Variant | str = CLASSIC,
        *,
        partners: bool = False,
        sides: Sides | None = None,
    ) -> "Position":
        """The opening position for a number of players, or for corners in turn order."""
        rules = _as_rules(rules)
        if isinstance(players, Iterable):
            order = tuple(map(index, players))
        else:
            order = usual_corners(rules, index(players))
        check_seating(rules, order, partners)
        side_size = (2 if partners else 1) if sides is None else size_of_sides(sides, order)
        if partners and side_size != 2:
            raise InputError("partners are opposite pairs, and these sides are not")
        check_seating(rules, order, side_size == 2)
        owners = {hole: str(corner) for corner in order for hole in rules.home_of(corner)}
        return Position(
            cells="".join(owners.get(hole, EMPTY) for hole in board.HOLES),
            to_move=order[0],
            rules=rules,
            order=order,
            side_size=side_size,
            finished=frozenset(),
        )

    @staticmethod
    def parse(
        text: str,
        rules: Rules | Variant | str = CLASSIC,
        *,
        partners: bool = False,
        sides: Sides | None = None,
    ) -> "Position":
        """Reads position text. The starter is the lowest corner in play."""
        rules, (cells, to_move) = _as_rules(rules), _split_text(text)
        order = tuple(sorted(map(int, set(cells) - {EMPTY})))
        if to_move not in map(str, order):
            raise InputError(f"the corner to move, {shorten(to_move)}, has no marbles")
        start = Position.start(order, rules, partners=partners, sides=sides)
        for corner in order:
            if (count := cells.count(str(corner))) != len(rules.home):
                raise InputError(f"corner {corner} has {count} marbles, not {len(rules.home)}")
        for hole in set(board.HOLES) - rules.holes:
            if cells[hole] != EMPTY:
                place = "in a closed hole" if hole in rules.closed_holes else "outside the star"
                raise InputError(f"a marble stands {place}")
        return judged(replace(start, cells=cells, to_move=int(to_move)), order)

    @property
    def owner(self) -> int:
        """Whose marbles move now: `to_move`, or the team-mate that a finished player helps."""
        if self.to_move not in self.finished:
            return self.to_move
        unfinished = set(self.team(self.to_move)) - self.finished
        return next((corner for corner in following(self) if corner in unfinished), self.to_move)

    @property
    def partners(self) -> bool:
        """Whether the sides are opposite pairs."""
        return self.side_size == 2

    @property
    def sides(self) -> tuple[Side, ...]:
        """The corners, joined by side. Without teams each is a side of its own."""
        return sides_at(tuple(self.order), self.side_size)

    def at(self, hole: int) -> int | None:
        """The corner whose marble is in the hole, if any."""
        return None if self.cells[hole] == EMPTY else int(self.cells[hole])

    def marbles(self, corner: int) -> list[int]:
        """The holes of that corner's marbles, ascending."""
        digit, holes = str(corner), []
        hole = self.cells.find(digit)
        while hole >= 0:  # four times as fast as a look at each hole, and asked for all the time
            holes.append(hole)
            hole = self.cells.find(digit, hole + 1)
        return holes

    def distance(self, corner: int) -> int:
        """The sum of that corner's marbles' steps to the tip of its target."""
        steps = _STEPS_TO_GO[self.rules.star_size][corner]
        return sum(steps[hole] for hole in self.marbles(corner))

    def gain(self, move: Move) -> int:
        """By how much the move cuts its marble's distance; negative for a retreat."""
        steps = _STEPS_TO_GO[self.rules.star_size][self.owner]
        return steps[move.origin] - steps[move.destination]

    def team(self, corner: int) -> Side:
        """The corner's side: itself, and its team-mates if it has any."""
        return side_of(index(corner), self.side_size)

    def legal_moves(self) -> list[Move]:
        """Every move, ordered by its ends. A pass comes last, where one is allowed."""
        return [Move(path) if path else PASS for path in legal_paths(self)]

    def check(self, move: Move) -> Move:
        """The move with its whole path, or IllegalMove. Its two ends alone are enough."""
        if move.is_pass:
            if self.owner == self.to_move and can_move(self):
                raise IllegalMove(Refusal.MUST_MOVE)
            return move
        marble = lift(self, move.origin)
        try:
            marble.check_path(move.path)
        except IllegalMove:
            if len(move.path) > 2:
                raise
            return Move(marble.path_to(move.destination))
        return move

    def play(self, move: Move) -> "Position":
        """The position after a legal move. A finished player with nobody to help is skipped."""
        return after(self, self.check(move))

    def __str__(self) -> str:
        return f"{self.cells} {self.to_move}"


def _as_rules(given: Rules | Variant | str) -> Rules:
    if isinstance(given, str) and find_variant:
        given = find_variant(given)
    if not isinstance(given, Rules | Variant):
        raise InputError(f"the rules are a variant's name or a Rules value, not {given!r}")
    return given.rules if isinstance(given, Variant) else given


def _split_text(text: str) -> tuple[str, str]:
    """The holes and the corner to move, even if a mail program wrapped, spaced or quoted them."""
    words = unicodedata.normalize("NFKC", text).translate(_WRAPPINGS).split()
    joined, holes = "".join(words), len(board.HOLES)
    if strays := set(joined) - set(".0123456789"):
        raise InputError(f"a hole is '.' or a corner 0 to 5, not {shorten(min(strays))}")
    ends_in_corner = len(words) == 2 and len(words[1]) == 1
    if len(joined) == holes and not ends_in_corner:
        raise InputError("the corner to move is missing: add it after the 121 holes")
    if len(joined) != holes + 1:
        raise InputError(f"a position has 121 holes, not {max(0, len(joined) - 1)}")
    if strays := set(joined[:holes]) - set(".012345"):
        raise InputError(f"a hole is '.' or a corner 0 to 5, not {shorten(min(strays))}")
    return joined[:holes], joined[holes]


def restarted(position: Position) -> Position:
    """The opening position of the same players."""
    return Position.start(position.order, position.rules, sides=position.sides)


def lift(position: Position, origin: int) -> LiftedMarble:
    """Picks up a marble that may move now."""
    if position.at(origin) != position.owner:
        refusal = Refusal.NO_MARBLE if position.at(origin) is None else Refusal.NOT_YOURS
        raise IllegalMove(refusal, at=origin)
    return LiftedMarble(
        position.rules, position.cells, index(origin), position.team(position.owner)
    )


def legal_paths(position: Position) -> list[tuple[int, ...]]:
    """Those of `legal_moves`."""
    owner, paths = position.owner, list[tuple[int, ...]]()
    side = position.team(owner)
    for origin in position.marbles(owner):
        found = LiftedMarble(position.rules, position.cells, origin, side).paths()
        paths += map(found.__getitem__, sorted(found))
    return [*paths, ()] if not paths or owner != position.to_move else paths


def can_move(position: Position, ways: int = 1) -> bool:
    """Whether there are at least so many moves, not counting a pass."""
    owner, steps = position.owner, 0
    for origin in position.marbles(owner):
        if (steps := steps + len(lift(position, origin).steps())) >= ways:
            return True
    return sum(map(bool, legal_paths(position))) >= ways


def moves_between(position: Position, ends: Iterable[Sequence[int]]) -> list[Move]:
    """Moves for pairs of ends known to be legal. They find their paths when asked."""
    paths: dict[int, dict[int, tuple[int, ...]]] = {}

    def find_path(origin: int, destination: int) -> tuple[int, ...]:
        if origin not in paths:
            paths[origin] = lift(position, origin).paths()
        return paths[origin][destination]

    return [lazy_move(origin, destination, find_path) for origin, destination in ends]


def judged(position: Position, corners: Iterable[int]) -> Position:
    """Adds those of the corners that have finished. Once finished, always finished."""
    arrived = {
        corner
        for corner in corners
        if has_finished(position.rules, position.cells, corner, position.team(corner))
    }
    return replace(position, finished=position.finished | arrived) if arrived else position


def sits_out(position: Position, corner: int) -> bool:
    return position.finished.issuperset(position.team(corner))


def following(position: Position) -> tuple[int, ...]:
    """The corners in the order of their next turns, the one to move last."""
    now = position.order.index(position.to_move)
    return position.order[now + 1 :] + position.order[: now + 1]


def next_to_move(position: Position) -> int:
    corners = following(position)
    return next((corner for corner in corners if not sits_out(position, corner)), corners[0])


def after(position: Position, move: Move) -> Position:
    """Plays a move that has been checked."""
    if not move.is_pass:
        cells = list(position.cells)
        cells[move.destination], cells[move.origin] = cells[move.origin], cells[move.destination]
        playing = (corner for corner in position.order if corner not in position.finished)
        position = judged(replace(position, cells="".join(cells)), playing)
    return replace(position, to_move=next_to_move(position))
