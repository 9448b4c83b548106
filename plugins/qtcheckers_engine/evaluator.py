"""A network at work in a search: its hidden sums are updated move by move, never recomputed."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from qtcheckers import CORNERS, HOLES, kernel, rotate, row
from qtcheckers.kernel import Board, destination_of, origin_of

from .networks import Kind, Network
from .vectors import LANES, move_sums, weigh_sums

Evaluator = Any  # a record of EVALUATOR

LEVELS = 48  # the deepest line of a search
WIDEST = 512
OUTPUT_SHIFT = 12  # from activation² (2 x 10 bits) x output weight (14 bits) >> 12, to 10 bits
_MOST_ROWS = Kind.TABLE.inputs + 2  # with the bias, and a row of zeros for unseen marbles
_CACHE_LINE = 64

EVALUATOR = np.dtype(
    [
        ("hidden", np.int16, _MOST_ROWS * WIDEST // 2),
        ("output", np.int16, WIDEST),
        ("sums", np.int16, (LEVELS, 6, WIDEST)),  # for each level of the search, and viewer
        ("linear", np.int32, _MOST_ROWS),
        ("linear_sums", np.int32, (LEVELS, 6)),
        ("inputs", np.uint16, (6, 6, 121)),  # viewer, owner, hole
        ("bias", np.uint16),
        ("vectors", np.int64),  # in a row of `hidden`
        ("corners", np.int64, 6),  # in turn order
        ("corner_count", np.int64),
        ("holes", np.uint16, 16),
        ("cares", np.int64, 6),  # how much the mover minds each other seat's cost, of 1024
    ],
    align=True,
)
ROWS = np.array([[row(hole, corner) for hole in HOLES] for corner in CORNERS], np.int8)


def new_evaluator(kind: Kind, network: Network) -> Evaluator:
    memory = np.zeros(EVALUATOR.itemsize + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE  # vectors that straddle two lines load slowly
    evaluator = memory[start : start + EVALUATOR.itemsize].view(EVALUATOR)[0]
    evaluator["hidden"][: network.hidden.size] = network.hidden.ravel()
    evaluator["output"][: len(network.output)] = network.output
    evaluator["linear"][: len(network.linear)] = network.linear
    evaluator["inputs"] = _inputs(kind)
    evaluator["bias"], evaluator["vectors"] = kind.inputs, len(network.output) // LANES
    return evaluator


def seat(evaluator: Evaluator, corners: Sequence[int]) -> None:
    """Says whose marbles are looked at, and from whose seats."""
    evaluator["corners"][: len(corners)], evaluator["corner_count"] = corners, len(corners)


@cache
def _inputs(kind: Kind) -> Any:
    inputs = np.full((6, 6, len(HOLES)), kind.inputs + 1)
    for viewer in CORNERS:
        turned = np.array([rotate(hole, -viewer) for hole in HOLES])
        for owner in CORNERS:
            if (plane := kind.plane(viewer, owner)) is not None:
                inputs[viewer, owner] = plane * len(HOLES) + turned
    return inputs


@kernel.inline
def rows_gained(owner: int, move: Any) -> int:
    rows = ROWS[np.uint8(owner)]
    return int(rows[destination_of(move)] - rows[origin_of(move)])


@kernel.jit
def refresh(evaluator: Evaluator, board: Board) -> None:
    """Works out level 0 from the board."""
    hidden, nothing, vectors = evaluator.hidden, evaluator.bias + 1, evaluator.vectors
    biases = hidden[evaluator.bias * vectors * LANES :]
    for viewer in evaluator.corners[: evaluator.corner_count]:
        sums, linear = evaluator.sums[0, viewer], evaluator.linear[evaluator.bias]
        move_sums(sums, biases, hidden, nothing, nothing, vectors)
        for owner in evaluator.corners[: evaluator.corner_count]:
            for index in range(kernel.list_marbles(board, owner, evaluator.holes)):
                input_ = evaluator.inputs[viewer, owner, evaluator.holes[index]]
                move_sums(sums, sums, hidden, nothing, input_, vectors)
                linear += evaluator.linear[input_]
        evaluator.linear_sums[0, viewer] = linear


@kernel.jit
def advance(evaluator: Evaluator, level: int, next_level: int, owner: int, move: int) -> None:
    """Writes the sums after a move to `next_level`, which may be `level` itself."""
    for viewer in evaluator.corners[: evaluator.corner_count]:
        inputs = evaluator.inputs[viewer, owner]
        lifted, placed = inputs[origin_of(move)], inputs[destination_of(move)]
        before, after = evaluator.sums[level, viewer], evaluator.sums[next_level, viewer]
        move_sums(after, before, evaluator.hidden, lifted, placed, evaluator.vectors)
        change = evaluator.linear[placed] - evaluator.linear[lifted]
        evaluator.linear_sums[next_level, viewer] = evaluator.linear_sums[level, viewer] + change


@kernel.inline
def cost_seen(evaluator: Evaluator, level: int, viewer: int, owner: int, move: Any) -> int:
    """The network's verdict for the viewer, were the owner to play the move."""
    inputs = evaluator.inputs[viewer, owner]
    lifted, placed = inputs[origin_of(move)], inputs[destination_of(move)]
    sums = evaluator.sums[level, viewer]
    hidden = weigh_sums(evaluator.output, sums, evaluator.hidden, lifted, placed, evaluator.vectors)
    change = evaluator.linear[placed] - evaluator.linear[lifted]
    return int(evaluator.linear_sums[level, viewer] + change + (hidden >> OUTPUT_SHIFT))


@kernel.inline
def cost_after(evaluator: Evaluator, level: int, owner: int, move: Any) -> int:
    """The verdict for the owner itself. Lower is better."""
    return cost_seen(evaluator, level, owner, owner, move)


@kernel.inline
def others_cost_after(evaluator: Evaluator, level: int, owner: int, move: Any) -> int:
    """The other seats' costs after the move, as far as the owner cares. Lower is better."""
    total = 0
    for viewer in evaluator.corners[: evaluator.corner_count]:
        care = evaluator.cares[viewer]
        if care:
            total += care * cost_seen(evaluator, level, viewer, owner, move)
    return total >> 10
