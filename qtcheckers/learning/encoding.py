"""Positions and moves as arrays and numbers, with the board turned to the viewer's home on top.

An action is `121 * marble + destination`, the marbles being counted along the turned board. The
last action is the pass.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.board import CORNERS, HOLES, distance, rotate
from ..core.errors import InputError
from ..core.move import PASS, Move
from ..core.position import Position
from ..players.api import choices

MOST_ROUNDS = 200
PLANE = len(HOLES)
TURNED = np.array([[rotate(hole, -corner) for hole in HOLES] for corner in CORNERS], np.uint8)
UNTURNED = np.array([[rotate(hole, corner) for hole in HOLES] for corner in CORNERS], np.uint8)


def progress(position: Position) -> NDArray[np.float32]:
    """For each player in turn order: 0 at the start, and 1 with all marbles in the target."""
    first, last = distances_at_the_ends(position)
    now = np.array([position.distance(corner) for corner in position.order], np.float32)
    return np.asarray((first - now) / (first - last), np.float32)


def distances_at_the_ends(position: Position) -> tuple[int, int]:
    rules, goal = position.rules, position.rules.goal_of(0)
    first, last = (sum(distance(h, goal) for h in hs) for hs in (rules.home, rules.target_of(0)))
    return first, last


def action_count(position: Position) -> int:
    return len(position.rules.home) * PLANE + 1


def observe(position: Position, corner: int | None = None) -> NDArray[np.int8]:
    """A row for each player, in turn order from the viewer, who by default is the one to move."""
    viewer, order = position.owner if corner is None else corner, position.order
    first = order.index(viewer)
    planes = np.zeros((len(order), PLANE), np.int8)
    for plane, owner in zip(planes, order[first:] + order[:first], strict=True):
        plane[TURNED[viewer, position.marbles(owner)]] = 1
    return planes


def action_mask(position: Position) -> NDArray[np.int8]:
    """1 for each legal action."""
    mask, marbles = np.zeros(action_count(position), np.int8), _turned_marbles(position)
    mask[[_action(position, move, marbles) for move in choices(position)]] = 1
    return mask


def action_of(position: Position, move: Move) -> int:
    return _action(position, position.check(move), _turned_marbles(position))


def move_of(position: Position, action: Any) -> Move:
    """The move with its whole path. Raises InputError unless it is legal."""
    if not 0 <= action < action_count(position):
        raise InputError(f"the actions are 0 to {action_count(position) - 1}, not {action}")
    if action == action_count(position) - 1:
        if choices(position) != [PASS]:
            raise InputError("a player who can move may not pass")
        return PASS
    marble, destination = divmod(int(action), PLANE)
    ends = _turned_marbles(position)[marble], destination
    return position.check(Move(UNTURNED[position.owner, hole] for hole in ends))


def _turned_marbles(position: Position) -> list[int]:
    return sorted(TURNED[position.owner, position.marbles(position.owner)].tolist())


def _action(position: Position, move: Move, marbles: list[int]) -> int:
    if move.is_pass:
        return len(marbles) * PLANE
    turned = TURNED[position.owner]
    return marbles.index(turned[move.origin]) * PLANE + int(turned[move.destination])
