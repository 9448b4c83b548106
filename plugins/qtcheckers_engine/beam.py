"""A beam search for the quickest way home, while everybody else stands still."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from qtcheckers import Move, Position, kernel
from qtcheckers.kernel import Board, destination_of, origin_of

from .budget import Budget
from .evaluator import Evaluator, cost_after, new_evaluator, refresh, rows_gained, seat
from .networks import MOVE, Kind, Network

LONGEST_PLAN = 70
WIDEST = 1 << 15
CHILDREN_KEPT = 24  # room for each position of the beam
HOPELESS = 2 * MOVE  # a move that looks this much worse than its position's best is dropped
_COST_SHIFT, _PARENT_SHIFT = 40, 16  # a child is cost << 40 | parent << 16 | move


@kernel.inline
def place(board: Board, owner: int, marbles: Any) -> None:
    """Puts the marbles on the board, or takes them off again."""
    for hole in marbles:
        kernel.toggle(board, owner, hole + 0)


@kernel.inline
def _is_new(seen: Any, key: Any) -> bool:
    """Remembers the key. An old one may be forgotten, which costs only a repeated position."""
    slot = key & np.uint64(len(seen) - 1)
    known, seen[slot] = seen[slot], key
    return bool(known != key)


@kernel.jit
def _expand(
    board: Board,
    evaluator: Evaluator,
    layer: Any,
    first_moves: Any,
    children: Any,
    seen: Any,
    scratch: Any,
    stop: Any,
) -> int:
    """Lists the layer's children. Returns their number, or -1 with a finishing one first."""
    owner, total = evaluator.corners[0], 0
    moves, costs = scratch.moves, scratch.costs
    for parent in range(len(layer)):
        place(board, owner, layer[parent])
        refresh(evaluator, board)
        count, least = len(first_moves) or kernel.generate(board, owner, moves), 1 << 22
        for index in range(count):
            if len(first_moves):
                moves[index] = first_moves[index]
            costs[index] = 1 << 23
            if len(first_moves) or rows_gained(owner, moves[index]) >= 0:
                costs[index] = cost_after(evaluator, 0, owner, moves[index])
                least = min(least, costs[index])
        near_the_end = 2 * kernel.marbles_in_target(board, owner) >= len(layer[parent]) - 2
        for index in range(count):
            move = np.int64(moves[index])
            promising = costs[index] < least + HOPELESS and total < len(children)
            if promising or near_the_end or scratch.blocked:
                child = costs[index] << _COST_SHIFT | parent << _PARENT_SHIFT | move
                kernel.make(board, owner, move)
                finished = (near_the_end or scratch.blocked) and kernel.has_finished(board, owner)
                is_kept = promising and _is_new(seen, board.key)
                kernel.unmake(board, owner, move)
                if finished:
                    children[0], total = child, -1
                    break
                if is_kept:
                    children[total] = child
                    total += 1
        place(board, owner, layer[parent])
        if total < 0 or kernel.is_raised(stop):
            break
    return total


@kernel.jit
def _grow(layer: Any, children: Any, next_layer: Any) -> None:
    for index, child in enumerate(children):
        parent = child >> _PARENT_SHIFT & 0xFFFFFF
        for marble, hole in enumerate(layer[parent]):
            next_layer[index, marble] = destination_of(child) if hole == origin_of(child) else hole


_SCRATCH = np.dtype(
    [
        ("moves", np.uint16, kernel.MOST_MOVES),
        ("costs", np.int64, kernel.MOST_MOVES),
        ("blocked", np.bool_),  # others' marbles in the target: a few marbles may be enough
    ],
    align=True,
)


class Beam:
    def __init__(self, network: Network) -> None:
        self._evaluator = new_evaluator(Kind.SOLO, network)
        self._scratch = np.zeros(1, _SCRATCH)[0]
        self.nodes = 0

    def plan(
        self,
        position: Position,
        first_moves: Sequence[Move],
        width: int,
        budget: Budget,
        longest: int = LONGEST_PLAN,
    ) -> list[Move] | None:
        """The shortest finish of at most `longest` moves that a beam this wide finds."""
        owner, board = position.owner, kernel.new_board(position)
        layer = np.array([position.marbles(owner)], np.uint8)
        place(board, owner, layer[0])
        seat(self._evaluator, [owner])
        holders = {position.at(hole) for hole in position.rules.target_of(owner)}
        self._scratch["blocked"] = bool(holders - {owner, None})
        allowed = np.array([kernel.encode(move) for move in first_moves], np.uint16)
        children = np.zeros(CHILDREN_KEPT * width + kernel.MOST_MOVES, np.int64)
        seen = np.zeros(2 << len(children).bit_length(), np.uint64)
        stop, history = np.zeros(1, np.uint8), list[Any]()
        with kernel.watch(budget.should_stop, stop):
            for _ in range(longest):
                count = _expand(
                    board, self._evaluator, layer, allowed, children, seen, self._scratch, stop
                )
                self.nodes += len(layer)
                if count < 0:
                    return _trace_back([*history, children[:1]])
                if not count or stop[0]:
                    break
                kept = children[:count]
                kept = np.sort(np.partition(kept, width)[:width] if count > width else kept)
                next_layer = np.zeros((len(kept), layer.shape[1]), np.uint8)
                _grow(layer, kept, next_layer)
                history.append(kept)
                layer, allowed = next_layer, allowed[:0]
        return None


def _trace_back(history: list[Any]) -> list[Move]:
    plan, index = [], 0
    for children in reversed(history):
        child = int(children[index])
        plan.append(kernel.decode(child & 0xFFFF))
        index = child >> _PARENT_SHIFT & 0xFFFFFF
    return plan[::-1]
