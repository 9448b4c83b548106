"""Where each hole lives in the bitboards.

A jump changes both coordinates by even amounts, so it never leaves its parity class
`(x & 1) + 2 * (y & 1)`. Each class is one 64-bit word, with a hole at bit
`(x >> 1) + 7 * (y >> 1) + 32`. The holes of class 0 have these bits:

                6
             12  13
     16  17  18  19  20  21  22        A short jump is a shift by 1, 7 or 6, or
       23  24  25  26  27  28          their negatives, so a marble's whole
         30  31  32  33  34            reach is a flood fill by shifts.
       36  37  38  39  40  41
     42  43  44  45  46  47  48        Long jumps need to look along a line, so
             51  52                    for them the board also keeps a word for
               58                      each of its 3 x 17 lines.
"""

import numpy as np

from ..core import board

MOST_MOVES = 640  # 15 marbles, each with at most 36 landings in its class and 6 steps
LINE_COUNT = 51
LONGEST_RAY = 12

_POINTS = [board.coordinates(hole) for hole in board.HOLES]

CLASS = np.array([(x & 1) + 2 * (y & 1) for x, y in _POINTS], np.uint8)
BIT = np.array([(x >> 1) + 7 * (y >> 1) + 32 for x, y in _POINTS], np.uint8)
MASK = np.uint64(1) << BIT.astype(np.uint64)
HOLE = np.zeros((4, 64), np.uint8)
HOLE[CLASS, BIT] = board.HOLES

# For each class and direction: the class of the adjacent hole, and how many bits away it is.
_ADJACENT = [[((c & 1) + dx, (c >> 1) + dy) for dx, dy in board.DIRECTIONS] for c in range(4)]
ADJACENT_CLASS = np.array([[(x & 1) + 2 * (y & 1) for x, y in c] for c in _ADJACENT], np.uint8)
ADJACENT_BITS = np.array([[(x >> 1) + 7 * (y >> 1) for x, y in c] for c in _ADJACENT], np.int8)
JUMP_BITS = np.array([dx + 7 * dy for dx, dy in board.DIRECTIONS], np.int8)

# For each hole and axis: its line, and its place there, leaving room for a ray behind it.
LINE = np.array([(y + 8, x + 25, x + y + 42) for x, y in _POINTS], np.uint8)
PLACE = np.array([(x, y, y) for x, y in _POINTS], np.int8).astype(np.uint8) + np.uint8(20)

# Places off the board count as filled, so no jump lands there.
EMPTY_LINES = np.full(LINE_COUNT, np.iinfo(np.uint64).max, np.uint64)
np.bitwise_xor.at(EMPTY_LINES, LINE, np.uint64(1) << PLACE.astype(np.uint64))


def _pivot_distances() -> tuple[np.ndarray, np.ndarray]:
    """For each way to fill a ray: how far off the marble to jump stands, or 0 for no jump."""
    fillings = np.arange(1 << LONGEST_RAY)
    ahead, behind = np.zeros((2, len(fillings)), np.uint8)
    for pivot in range(1, LONGEST_RAY // 2 + 1):
        ahead[fillings % (1 << 2 * pivot) == 1 << (pivot - 1)] = pivot
        behind[fillings >> (LONGEST_RAY - 2 * pivot) == 1 << pivot] = pivot
    return ahead, behind


PIVOT_AHEAD, PIVOT_BEHIND = _pivot_distances()

KEYS = np.random.default_rng(121).integers(0, 1 << 64, (6, 121), np.uint64)

BOARD = np.dtype(
    [
        ("occupied", np.uint64, 4),
        ("marbles", np.uint64, (6, 4)),
        ("key", np.uint64),
        ("lines", np.uint64, LINE_COUNT),
        # The rest is the rules, worked out for each owner.
        ("long_jumps", np.bool_),
        ("blockers_count", np.bool_),
        ("swaps", np.bool_),
        ("full_target_wins", np.bool_),
        ("side_step", np.uint8),  # team-mates sit this many corners apart; 6 without teams
        ("most_jumps", np.int64),
        ("jumpers", np.uint64, (6, 4, 6)),  # the holes that may jump short in each direction
        ("landings", np.uint64, (6, 121)),  # where a long jump from each hole may land
        ("steps", np.uint64, (6, 121, 4)),
        ("stops", np.uint64, (6, 4)),
        ("target", np.uint64, (6, 4)),
        ("target_size", np.int64),
        ("target_holes", np.uint8, (6, 15)),
        # These two have a bit for each of `target_holes`.
        ("entrances", np.uint16, 6),
        ("approaches", np.uint16, (6, 15)),
        ("near_half", np.uint64, (6, 4)),
    ],
    align=True,
)
