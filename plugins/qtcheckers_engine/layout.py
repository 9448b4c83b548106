"""A network's inputs, its weights and its file. Nothing here needs numba.

An input is a row of the first layer, and a position is the list of the rows that apply.
"""

from enum import IntEnum
from pathlib import Path
from typing import Any

import numpy as np

from qtcheckers import CORNERS, HOLES, mirror, rotate, row


class Style(IntEnum):
    """How somebody plays. A network has last layers for each, and is told everybody's."""

    SPOILER = 0  # searches, and also plays to hold the others up
    RACER = 1  # builds ladders and sees its chains, but minds only its own marbles
    CARELESS = 2  # overlooks most long chains
    GREEDY = 3  # takes the longest move, and prepares none
    PLANNER = 4  # looks a few moves ahead for distance, and keeps its marbles together


def style_of_a_racer(players: int) -> Style:
    """What a racer takes everybody for. A network for two players knows only spoilers."""
    return Style.RACER if players > 2 else Style.SPOILER


STYLES = len(Style)
PLANE = len(HOLES)
LENGTHS = 6  # a chain counts as gaining 2, 4, ... or at least 12 rows
RANKED = 3  # so many of the viewer's longest chains are also told apart by rank
LONG_CHAIN = 2  # a rival with a chain of this length will probably play it

# The first row of each kind of input.
MARBLES = 0  # by the owner's corner, counted from the viewer's, and the hole
CHAINS = MARBLES + 6 * PLANE  # each own marble's longest chain, by its length and origin
LANDINGS = CHAINS + LENGTHS * PLANE  # where those chains end
LEAVING = LANDINGS + PLANE  # where each other player's longest chain begins
ARRIVING = LEAVING + PLANE  # and where it ends
RANKS = ARRIVING + PLANE  # the longest own chains, by rank, length and the turns to wait
TURNS = RANKS + RANKED * (LENGTHS + 1) * 6  # by who is to move, and the turns to wait
SEATINGS = TURNS + 6 * 6  # by the number of players and the size of a side
STYLED = SEATINGS + 6 * 3  # by each player's corner and style, with more than two players
INPUTS = STYLED + 6 * STYLES
MOST_ROWS = 6 * 15 + 2 * 15 + 2 * 5 + RANKED + 2 + 6

TURNED = np.array([[rotate(hole, -corner) for hole in HOLES] for corner in CORNERS], np.uint16)
UNTURNED = np.array([[rotate(hole, corner) for hole in HOLES] for corner in CORNERS], np.uint16)
ROWS = np.array([[row(hole, corner) for hole in HOLES] for corner in CORNERS], np.int8)

BLOCK = 128  # units of the first layer that are summed at once; they fit the registers
SECOND = 32  # units of the second layer
ONE_BITS = 10  # a sum of 1.0 is 1 << 10, so one may reach ±32 before it wraps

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
        ("policy_output", np.int16, (STYLES, BLOCK)),
        ("second_bias", np.int32, (STYLES, SECOND)),
        ("output", np.int32, (STYLES, SECOND)),
        ("linear", np.int32, (STYLES, INPUTS)),
        ("pairs", np.int16, (STYLES, PLANE, PLANE)),
    ],
    align=True,
)


def mirrored_rows() -> list[int]:
    """For each input, the one that stands for its image in the viewer's mirror."""
    planes = [-plane % 6 if plane < 6 else plane for plane in range(RANKS // PLANE)]
    turns = [TURNS + -corner % 6 * 6 + wait for corner in CORNERS for wait in range(6)]
    by_hole = [plane * PLANE + mirror(hole) for plane in planes for hole in HOLES]
    styles = [STYLED + -corner % 6 * STYLES + style for corner in CORNERS for style in Style]
    return [*by_hole, *range(RANKS, TURNS), *turns, *range(SEATINGS, STYLED), *styles]


def aligned_zeros(count: int, kind: Any) -> Any:
    """They begin on a cache line: vectors that straddle two lines load slowly."""
    size = count * np.dtype(kind).itemsize
    memory = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return memory[start : start + size].view(kind)


def blank_network() -> Network:
    """One that says 0 to everything."""
    return aligned_zeros(1, NETWORK)[0]


def load_network(path: Path) -> Network:
    network = blank_network()
    with np.load(path, allow_pickle=False) as arrays:
        for name in NETWORK.names or ():
            network[name] = arrays[name]
    return network


def save_network(network: Network, path: Path) -> None:
    np.savez_compressed(path, **{name: network[name] for name in NETWORK.names or ()})
