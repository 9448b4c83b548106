"""A network in whole numbers: its shape, its file, and the two things that it says.

The value is the number of moves that one player still needs: two hidden layers, with a linear
path beside them. The policy rates that player's moves: one hidden layer of its own, in which the
marble is moved, and a number for each pair of holes.
"""

from pathlib import Path
from typing import Any

import numpy as np

from qtcheckers import kernel
from qtcheckers.kernel import destination_of, origin_of

from .inputs import INPUTS, MARBLES, PLANE, TURNED
from .vectors import BLOCK, ONE_BITS, SECOND, activate, add_second_layer, sum_rows, weigh_moved

Network = Any  # a record of NETWORK

MOVE = 1 << ONE_BITS  # values and ratings count in 1/1024 of a move
WEIGHT_BITS = 11  # of the weights that follow the first layer
VALUE_BLOCKS = 2
_CACHE_LINE = 64

NETWORK = np.dtype(
    [
        ("first", np.int16, (VALUE_BLOCKS, INPUTS, BLOCK)),
        ("policy_first", np.int16, (INPUTS, BLOCK)),
        ("second", np.int16, (VALUE_BLOCKS, BLOCK // 2, SECOND, 2)),
        ("policy_output", np.int16, BLOCK),
        ("second_bias", np.int32, SECOND),
        ("output", np.int32, SECOND),
        ("linear", np.int32, INPUTS),
        ("pairs", np.int16, (PLANE, PLANE)),
    ],
    align=True,
)
LAYERS = np.dtype([("sums", np.int16, BLOCK), ("second", np.int32, SECOND)], align=True)


def blank_network() -> Network:
    """One that says 0 to everything."""
    memory = np.zeros(NETWORK.itemsize + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE  # vectors that straddle two lines load slowly
    return memory[start : start + NETWORK.itemsize].view(NETWORK)[0]


def load_network(path: Path) -> Network:
    network = blank_network()
    with np.load(path, allow_pickle=False) as arrays:
        for name in NETWORK.names or ():
            network[name] = arrays[name]
    return network


def save_network(network: Network, path: Path) -> None:
    np.savez_compressed(path, **{name: network[name] for name in NETWORK.names or ()})


@kernel.jit
def moves_needed(network: Network, layers: Any, rows: Any, count: int) -> int:
    """The value of those inputs."""
    for unit in range(SECOND):
        layers.second[unit] = network.second_bias[unit]
    for block in range(VALUE_BLOCKS):
        sum_rows(layers.sums, network.first[block], rows, count)
        activate(layers.sums)
        add_second_layer(layers.second, layers.sums, network.second[block])
    hidden = linear = 0
    for unit in range(SECOND):
        hidden += max(0, layers.second[unit]) * network.output[unit]
    for row in rows[:count]:
        linear += network.linear[row]
    return linear + (hidden >> 2 * WEIGHT_BITS)


@kernel.inline
def begin_rating(network: Network, layers: Any, rows: Any, count: int) -> None:
    """Takes in the mover's inputs, for `rating_of`."""
    sum_rows(layers.sums, network.policy_first, rows, count)


@kernel.inline
def rating_of(network: Network, layers: Any, owner: int, move: Any) -> int:
    """What the move is worth at first sight. Only differences mean anything."""
    origin = TURNED[owner, origin_of(move)]
    destination = TURNED[owner, destination_of(move)]
    hidden = weigh_moved(
        network.policy_output,
        layers.sums,
        network.policy_first,
        MARBLES + origin,
        MARBLES + destination,
    )
    return int((hidden >> WEIGHT_BITS) + network.pairs[origin, destination])
