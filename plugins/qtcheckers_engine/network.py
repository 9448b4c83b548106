"""A network in whole numbers: the two things that it says.

The value is the number of moves that one player still needs: two hidden layers, with a linear
path beside them. The policy rates that player's moves: one hidden layer of its own, in which the
marble is moved, and a number for each pair of holes.

Most inputs are marbles, and few of those move between two positions that a search judges. So each
player's first layers keep the marbles' sums, and only the differences are applied.
"""

from typing import Any

import numpy as np

from qtcheckers import kernel
from qtcheckers.kernel import destination_of, origin_of

from .inputs import ROW_LIST, Rows, Survey, list_marble_changes, list_other_inputs
from .layout import BLOCK, MARBLES, SECOND, TURNED, VALUE_BLOCKS, WEIGHT_BITS, Network
from .seats import CELLS, NOBODY, WALL, WALL_HOLE, Seats
from .vectors import activate, add_rows, add_second_layer, subtract_rows, weigh_moved

Layers = Any  # a record of LAYERS; it serves one network, and one choice of styles

LAYERS = np.dtype(
    [
        ("value_sums", np.int16, (6, VALUE_BLOCKS, BLOCK)),
        ("policy_sums", np.int16, (6, BLOCK)),
        ("value_cells", np.uint8, (6, CELLS)),  # the marbles that those sums hold
        ("policy_cells", np.uint8, (6, CELLS)),
        ("sums", np.int16, BLOCK),
        ("second", np.int32, SECOND),
        ("gone", ROW_LIST),
        ("new", ROW_LIST),
        ("others", ROW_LIST),
        ("linear_sums", np.int64, 6),
        ("styles", np.uint8, 16),  # of each corner
    ],
    align=True,
)


def clear_layers(layers: Layers, styles: Any) -> None:
    """Back to an empty board."""
    layers["value_sums"] = layers["policy_sums"] = layers["linear_sums"] = 0
    for name in ("value_cells", "policy_cells"):
        layers[name] = NOBODY
        layers[name][:, WALL_HOLE] = WALL
    layers["styles"][:6] = styles


@kernel.inline
def _linear_sum(weights: Any, rows: Rows) -> int:
    total = 0
    for index in range(rows.count):
        total += weights[rows.rows[index]]
    return total


@kernel.inline
def _sum_block(layers: Layers, marble_sums: Any, weights: Any) -> None:
    subtract_rows(marble_sums, weights, layers.gone.rows, layers.gone.count)
    add_rows(marble_sums, marble_sums, weights, layers.new.rows, layers.new.count)
    add_rows(layers.sums, marble_sums, weights, layers.others.rows, layers.others.count)


@kernel.jit
def moves_needed(
    network: Network, layers: Layers, survey: Survey, seats: Seats, viewer: int
) -> int:
    """The value, in 1/MOVE."""
    own = np.uint8(viewer)
    style = layers.styles[own]
    list_marble_changes(layers.value_cells[own], seats, viewer, layers.gone, layers.new)
    list_other_inputs(survey, seats, layers.styles, viewer, layers.others)
    for unit in range(SECOND):
        layers.second[unit] = network.second_bias[style, unit]
    for block in range(VALUE_BLOCKS):
        _sum_block(layers, layers.value_sums[own, block], network.first[block])
        activate(layers.sums)
        add_second_layer(layers.second, layers.sums, network.second[block])
    hidden, linear = 0, network.linear[style]
    for unit in range(SECOND):
        hidden += max(0, layers.second[unit]) * network.output[style, unit]
    layers.linear_sums[own] += _linear_sum(linear, layers.new) - _linear_sum(linear, layers.gone)
    direct = layers.linear_sums[own] + _linear_sum(linear, layers.others)
    return int(direct + (hidden >> 2 * WEIGHT_BITS))


@kernel.inline
def begin_rating(
    network: Network, layers: Layers, survey: Survey, seats: Seats, owner: int
) -> None:
    """Takes in the mover's inputs, for `rating_of`."""
    own = np.uint8(owner)
    list_marble_changes(layers.policy_cells[own], seats, owner, layers.gone, layers.new)
    list_other_inputs(survey, seats, layers.styles, owner, layers.others)
    _sum_block(layers, layers.policy_sums[own], network.policy_first)


@kernel.inline
def rating_of(network: Network, layers: Layers, owner: int, move: Any) -> int:
    """What the move is worth at first sight. Only differences mean anything."""
    turned, style = TURNED[np.uint8(owner)], layers.styles[np.uint8(owner)]
    origin = turned[np.uint8(origin_of(move))]
    destination = turned[np.uint8(destination_of(move))]
    hidden = weigh_moved(
        network.policy_output[style],
        layers.sums,
        network.policy_first,
        MARBLES + origin,
        MARBLES + destination,
    )
    return int((hidden >> WEIGHT_BITS) + network.pairs[style, origin, destination])
