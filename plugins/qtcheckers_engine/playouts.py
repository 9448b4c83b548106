"""Judges moves by playing on from them for two rounds, many times, with rivals who vary.

A best reply assumes the worst. At a crowded table it matters more what the rivals are likely
to do: which ladders will still stand at our next turn, and whom our move helps.
"""

from math import isqrt
from typing import Any

import numpy as np

from qtcheckers import CORNERS, Position, kernel
from qtcheckers.kernel import Board

from .evaluator import Evaluator, advance, cost_after
from .networks import MOVE
from .policy import first_impression

ROUNDS = 2  # one did worse in matches, and so did four
RIVALS_NOISE = 1400
CONTENTION = 8 * MOVE  # a rival this far behind the best one no longer counts
BATCH = 8
DOUBT = 4 * MOVE  # of a single playout

PLAYOUTS = np.dtype(
    [
        ("us", np.int64),
        ("turns", np.int64, 6 * ROUNDS),  # the corners whose turns follow our move
        ("turn_count", np.int64),
        ("partners", np.int64, 6),  # a corner without one has itself
        ("rivals", np.int64, 5),  # one corner of each other side that is still playing
        ("rival_count", np.int64),
        ("head_starts", np.int64, 6),  # those who move before us have used this round up
        ("totals", np.int64, 6),
        ("played", np.int64, 6 * ROUNDS),  # owner << 16 | move
        ("moves", np.uint16, kernel.MOST_MOVES),
    ],
    align=True,
)


class Playouts:
    """The playouts so far from each of some moves."""

    def __init__(self, position: Position, board: Board, evaluator: Evaluator, moves: Any) -> None:
        self._shared = board, evaluator, _new_state(position)
        self._sums = np.zeros(len(moves), np.int64)
        self.moves = moves
        self.count = 0  # for each move
        self.nodes = 0

    @property
    def costs(self) -> Any:
        return self._sums // max(1, self.count)

    @property
    def doubt(self) -> int:
        """By how much a move's cost must trail for that not to be luck."""
        return DOUBT // isqrt(max(1, self.count))

    def add_batch(self) -> int:
        """Returns the nodes that it took."""
        _add_playouts(*self._shared, self.moves, self._sums, self.count, self.count + BATCH)
        nodes = BATCH * len(self.moves) * int(self._shared[2]["turn_count"])
        self.count, self.nodes = self.count + BATCH, self.nodes + nodes
        return nodes

    def keep(self, wanted: Any) -> None:
        self.moves, self._sums = self.moves[wanted], self._sums[wanted]


def _new_state(position: Position) -> Any:
    state, order = np.zeros(1, PLAYOUTS)[0], position.order
    mover = order.index(position.to_move)
    turns = (order[mover + 1 :] + order[: mover + 1]) * ROUNDS
    playing = [corner for corner in order if corner not in position.finished]
    rivals = sorted({min(position.team(c)) for c in playing} - {*position.team(position.owner)})
    state["us"] = position.owner
    state["turns"][: len(turns)], state["turn_count"] = turns, len(turns)
    state["rivals"][: len(rivals)], state["rival_count"] = rivals, len(rivals)
    state["partners"] = CORNERS
    for corner in order:
        state["partners"][corner] = next((c for c in position.team(corner) if c != corner), corner)
    state["head_starts"][list(order[:mover])] = MOVE
    return state


@kernel.inline
def _side_total(state: Any, corner: int) -> int:
    return int((state.totals[corner] + state.totals[state.partners[corner]]) // 2)


@kernel.inline
def _best_rival_total(state: Any) -> int:
    """A smooth minimum, since a close second may yet overtake."""
    best = _side_total(state, state.rivals[0])
    for rival in state.rivals[1 : state.rival_count]:
        total = _side_total(state, rival)
        closeness = max(0, CONTENTION - abs(total - best))
        best = min(best, total) - closeness * closeness // (4 * CONTENTION)
    return best


@kernel.jit
def _play_out(board: Board, evaluator: Evaluator, state: Any, first: int, seed: int) -> int:
    """How many moves after the best rival we expect to finish, in one possible future."""
    us, totals, count = state.us, state.totals, 0
    for corner in range(6):
        totals[corner] = state.head_starts[corner]
    kernel.make(board, us, first)
    advance(evaluator, 0, 1, us, first)
    totals[us] += MOVE
    for mover in state.turns[: state.turn_count]:
        owner = state.partners[mover] if kernel.has_finished(board, mover) else mover
        if not kernel.has_finished(board, owner):
            noise, salted = 0 if owner == us else RIVALS_NOISE, seed + (count << 16)
            move = first_impression(board, evaluator, 1, owner, state.moves, 0, noise, salted)[0]
            kernel.make(board, owner, move)
            advance(evaluator, 1, 1, owner, move)
            totals[owner] += MOVE
            state.played[count] = owner << 16 | move
            count += 1
    for corner in evaluator.corners[: evaluator.corner_count]:
        if not kernel.has_finished(board, corner):
            totals[corner] += max(MOVE, cost_after(evaluator, 1, corner, 0))
    for index in range(count - 1, -1, -1):
        kernel.unmake(board, state.played[index] >> 16, state.played[index] & 0xFFFF)
    kernel.unmake(board, us, first)
    return _side_total(state, us) - _best_rival_total(state)


@kernel.jit
def _add_playouts(
    board: Board, evaluator: Evaluator, state: Any, moves: Any, sums: Any, start: int, end: int
) -> None:
    """Adds the playouts from `start` to `end` to each move's sum. All meet the same luck."""
    for number in range(start, end):
        for index in range(len(moves)):
            sums[index] += _play_out(board, evaluator, state, moves[index] + 0, number << 24)
