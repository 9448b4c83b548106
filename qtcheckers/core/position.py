"""A position: where the marbles stand, who moves, and who has finished."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from . import board
from .errors import IllegalMove, InputError, Refusal, shorten
from .finishing import has_finished
from .move import PASS, Move, lazy_move
from .paths import EMPTY, LiftedMarble
from .rules import SEATINGS, Rules

CLASSIC = Rules()
_STEPS_TO_GO = tuple(
    tuple(board.distance(hole, board.tip(board.opposite(corner))) for hole in board.HOLES)
    for corner in board.CORNERS
)


def check_seating(rules: Rules, order: Sequence[int], partners: bool) -> None:
    """Raises InputError unless those corners, in that order, can play by these rules."""
    count = len(order)
    if count not in SEATINGS:
        raise InputError(f"a game has 1, 2, 3, 4 or 6 players, not {count}")
    if count not in rules.player_counts:
        counts = " or ".join(map(str, sorted(rules.player_counts)))
        raise InputError(f"this variant is for {counts} players, not {count}")
    if partners and count < 4:
        raise InputError(f"partners need 4 or 6 players, not {count}")
    turns = ({(corner + turn) % 6 for corner in SEATINGS[count]} for turn in board.CORNERS)
    if set(order) not in turns:
        raise InputError(
            f"{count} players sit at corners {SEATINGS[count]} or a rotation, not {tuple(order)}"
        )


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
    partners: bool
    finished: frozenset[int]

    @staticmethod
    def start(
        players: int | Sequence[int] = 2, rules: Rules = CLASSIC, *, partners: bool = False
    ) -> "Position":
        """The opening position for a number of players, or for corners in turn order."""
        if isinstance(players, int) and players not in SEATINGS:
            raise InputError(f"a game has 1, 2, 3, 4 or 6 players, not {players}")
        order = SEATINGS[players] if isinstance(players, int) else tuple(players)
        check_seating(rules, order, partners)
        owners = {hole: str(corner) for corner in order for hole in rules.home_of(corner)}
        return Position(
            cells="".join(owners.get(hole, EMPTY) for hole in board.HOLES),
            to_move=order[0],
            rules=rules,
            order=order,
            partners=partners,
            finished=frozenset(),
        )

    @staticmethod
    def parse(text: str, rules: Rules = CLASSIC, *, partners: bool = False) -> "Position":
        """Reads position text. The starter is the lowest corner in play."""
        words = text.split()
        if len(words) != 2:
            raise InputError("a position is 121 characters, a space and the corner to move")
        cells, to_move = words
        if len(cells) != len(board.HOLES):
            raise InputError(f"a position has 121 holes, not {len(cells)}")
        if strays := set(cells) - set(".012345"):
            raise InputError(f"a hole is '.' or a corner 0 to 5, not {shorten(min(strays))}")
        order = tuple(sorted(map(int, set(cells) - {EMPTY})))
        if to_move not in map(str, order):
            raise InputError(f"the corner to move, {shorten(to_move)}, has no marbles")
        check_seating(rules, order, partners)
        for corner in order:
            if (count := cells.count(str(corner))) != len(rules.home):
                raise InputError(f"corner {corner} has {count} marbles, not {len(rules.home)}")
        if any(cells[hole] != EMPTY for hole in rules.closed_holes):
            raise InputError("a marble stands in a closed hole")
        unjudged = replace(
            Position.start(order, rules, partners=partners), cells=cells, to_move=int(to_move)
        )
        return judged(unjudged, order)

    @property
    def owner(self) -> int:
        """Whose marbles move now: `to_move`, or the partner that a finished player helps."""
        helping = self.partners and self.to_move in self.finished
        partner = board.opposite(self.to_move)
        return partner if helping and partner not in self.finished else self.to_move

    def at(self, hole: int) -> int | None:
        """The corner whose marble is in the hole, if any."""
        return None if self.cells[hole] == EMPTY else int(self.cells[hole])

    def marbles(self, corner: int) -> list[int]:
        """The holes of that corner's marbles, ascending."""
        digit = str(corner)
        return [hole for hole, cell in enumerate(self.cells) if cell == digit]

    def distance(self, corner: int) -> int:
        """The sum of that corner's marbles' steps to the tip of its target."""
        return sum(_STEPS_TO_GO[corner][hole] for hole in self.marbles(corner))

    def gain(self, move: Move) -> int:
        """By how much the move cuts its marble's distance; negative for a retreat."""
        steps = _STEPS_TO_GO[self.owner]
        return steps[move.origin] - steps[move.destination]

    def team(self, corner: int) -> tuple[int, ...]:
        """The corner, with its partner where partners play."""
        return tuple(sorted((corner, board.opposite(corner)))) if self.partners else (corner,)

    def legal_moves(self) -> list[Move]:
        """Every move, ordered by its ends. A pass comes last, where one is allowed."""
        moves = [
            Move(path)
            for origin in self.marbles(self.owner)
            for _, path in sorted(lift(self, origin).paths().items())
        ]
        return [*moves, PASS] if not moves or self.owner != self.to_move else moves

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


def lift(position: Position, origin: int) -> LiftedMarble:
    """Picks up a marble that may move now."""
    if position.at(origin) != position.owner:
        refusal = Refusal.NO_MARBLE if position.at(origin) is None else Refusal.NOT_YOURS
        raise IllegalMove(refusal, at=origin)
    return LiftedMarble(position.rules, position.cells, origin)


def can_move(position: Position) -> bool:
    return any(lift(position, origin).paths() for origin in position.marbles(position.owner))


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
        if has_finished(position.rules, position.cells, corner, position.partners)
    }
    return replace(position, finished=position.finished | arrived) if arrived else position


def sits_out(position: Position, corner: int) -> bool:
    return position.finished.issuperset(position.team(corner))


def next_to_move(position: Position) -> int:
    order, now = position.order, position.order.index(position.to_move)
    following = order[now + 1 :] + order[: now + 1]
    return next((corner for corner in following if not sits_out(position, corner)), following[0])


def after(position: Position, move: Move) -> Position:
    """Plays a move that has been checked."""
    if not move.is_pass:
        cells = list(position.cells)
        cells[move.destination], cells[move.origin] = cells[move.origin], EMPTY
        playing = (corner for corner in position.order if corner not in position.finished)
        position = judged(replace(position, cells="".join(cells)), playing)
    return replace(position, to_move=next_to_move(position))
