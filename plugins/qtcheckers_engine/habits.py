"""How a step that races sees its moves: by what they do for its own side, and imperfectly."""

from collections.abc import Callable, Sequence

from qtcheckers import Move, Position, Turn, distance, opposite, row

from .knowledge import parking_stops_a_rival
from .steps import Habits

NeedsAfter = Callable[[Position, Sequence[Move]], list[float]]

MIDDLE_ROW, FRONT_ROW = 8, 10  # from the latter on, a marble is out in front
RESCUE = 1.5  # in moves: its liking for a marble that is about to be walled in at home
INTRUDERS = 3  # with so many in its home, that is near


def favourites(
    turn: Turn, moves: Sequence[Move], habits: Habits, needs_after: NeedsAfter
) -> list[Move]:
    """The move that it likes best, and then those that seem nearly as good."""
    position, noticed = turn.position, _noticed(turn, moves, habits.sight)
    merits = {
        move: _liking(position, move, habits.dash) - needs + turn.random.gauss(0, habits.noise)
        for move, needs in zip(noticed, needs_after(position, noticed), strict=True)
    }
    ranked = sorted(noticed, key=merits.__getitem__, reverse=True)
    return [move for move in ranked if merits[move] >= merits[ranked[0]] - habits.breadth]


def _noticed(turn: Turn, moves: Sequence[Move], sight: float) -> Sequence[Move]:
    """People overlook long chains; they don't retreat at random."""
    gain = turn.position.gain
    if sight == 1:
        return [move for move in moves if gain(move) >= 0] or moves
    # Left to go sideways, it would keep preparing chains that it then overlooks.
    forward = [move for move in moves if gain(move) > 0]
    return [move for move in forward if _is_seen(move, sight, turn.random.random())] or moves


def _is_seen(move: Move, sight: float, luck: float) -> bool:
    """A step needs no path, and finding paths is most of a racer's work."""
    is_step = distance(move.origin, move.destination) == 1
    return is_step or luck < sight ** (len(move.path) - 2)


def _liking(position: Position, move: Move, dash: float) -> float:
    """In moves: none for a marble at the tip of its home or in the target, `dash` out in front.

    That strings an army out. Armies that advance as blocks jam where they meet.
    """
    owner, rules = position.owner, position.rules
    if move.origin in rules.target_of(owner):
        return 0
    if move.origin in rules.home_of(owner) and _is_home_closing(position):
        # The deepest is walled in first, and where blockers count nothing undoes that.
        depth = MIDDLE_ROW - row(move.origin, owner) if parking_stops_a_rival(rules) else 1
        return RESCUE * depth if position.gain(move) > 0 else 0
    start = row(rules.goal_of(opposite(owner)), owner)
    return dash * min(1, (row(move.origin, owner) - start) / (FRONT_ROW - start))


def _is_home_closing(position: Position) -> bool:
    """Where blockers count, one marble that is walled in stops two players for good."""
    owner, rules = position.owner, position.rules
    coming = position.marbles(opposite(owner))
    if parking_stops_a_rival(rules):
        return sum(row(hole, owner) < MIDDLE_ROW for hole in coming) >= INTRUDERS - 1
    return len(rules.home_of(owner).intersection(coming)) >= INTRUDERS
