"""A network in whole numbers: the two things that it says.

The value is the number of moves that one player still needs: two hidden layers, with a linear
path beside them. The policy rates that player's moves: one hidden layer of its own, in which the
marble is moved, and a number for each pair of holes.
"""

from typing import Any

import numpy as np

from qtcheckers import kernel
from qtcheckers.kernel import destination_of, origin_of

from .layout import BLOCK, MARBLES, SECOND, TURNED, VALUE_BLOCKS, WEIGHT_BITS, Network
from .vectors import activate, add_second_layer, sum_rows, weigh_moved

LAYERS = np.dtype([("sums", np.int16, BLOCK), ("second", np.int32, SECOND)], align=True)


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
