"""What a network sees: the board turned so that the viewer's home is at the top."""

from typing import Any

import numpy as np

from qtcheckers import CORNERS, kernel

from .layout import (
    ARRIVING,
    CHAINS,
    LANDINGS,
    LEAVING,
    LENGTHS,
    LONG_CHAIN,
    MARBLES,
    PLANE,
    RANKS,
    ROWS,
    SEATINGS,
    STYLED,
    STYLES,
    TURNED,
    TURNS,
    UNTURNED,
)
from .reach import REACH, look
from .seats import CELLS, NOBODY, WALL, Seats, as_int
from .vectors import differences, lowest_bit

Survey = Any  # a record of SURVEY
Rows = Any  # a record of ROW_LIST

# An unsigned count saves numba a test for counting from the end.
ROW_LIST = np.dtype([("count", np.uint64), ("rows", np.uint16, CELLS - 4)], align=True)
SURVEY = np.dtype(
    [
        ("reach", REACH),
        ("lengths", np.uint8, (6, 16)),  # how far each marble can jump, in pairs of rows
        ("longest", np.uint8, (8, 4)),  # each corner's longest chain: length, origin, landing
    ],
    align=True,
)

_ONE = np.uint64(1)
_ROW_OF = ROWS[0].copy()
_SEEN_FROM = np.array([[(c - viewer) % 6 for c in range(WALL + 1)] for viewer in CORNERS], np.uint8)


@kernel.inline
def _append(rows: Rows, count: Any, row: int, applies: bool) -> Any:
    """Without a branch, since which inputs apply can't be foreseen. Returns the new count."""
    rows.rows[count] = row
    return count + np.uint64(applies)


@kernel.jit
def survey_chains(survey: Survey, seats: Seats) -> None:
    """Looks at the position in `seats`. All that follows asks about that one."""
    reach = survey.reach
    look(reach, seats)
    for turn in range(seats.count):
        corner, best = np.uint8(seats.order[turn]), as_int(0)
        for marble in range(reach.marble_count):
            origin, landing = reach.origins[corner, marble], reach.farthest[corner, marble]
            length = min(LENGTHS, (_ROW_OF[landing] - _ROW_OF[origin]) >> 1)
            survey.lengths[corner, marble] = length
            best = max(best, length << 16 | (127 - as_int(origin)) << 8 | as_int(landing))
        survey.longest[corner, 0] = best >> 16
        survey.longest[corner, 1] = UNTURNED[corner, np.uint8(127 - (best >> 8 & 127))]
        survey.longest[corner, 2] = UNTURNED[corner, np.uint8(best & 127)]


@kernel.inline
def list_marble_changes(seen: Any, seats: Seats, viewer: int, gone: Rows, new: Rows) -> None:
    """The marbles' inputs that differ from those of the cells `seen`, which then catch up."""
    turned, planes = TURNED[np.uint8(viewer)], _SEEN_FROM[np.uint8(viewer)]
    gone_count = new_count = np.uint64(0)
    for half in (0, 64):
        changed = differences(seen, seats.cells, half)
        while changed:
            hole = np.uint8(half + lowest_bit(changed))
            changed &= changed - _ONE
            before, now, row = seen[hole], seats.cells[hole], MARBLES + turned[hole]
            gone_count = _append(gone, gone_count, row + planes[before] * PLANE, before < NOBODY)
            new_count = _append(new, new_count, row + planes[now] * PLANE, now < NOBODY)
            seen[hole] = now
    gone.count, new.count = gone_count, new_count


@kernel.jit
def list_other_inputs(survey: Survey, seats: Seats, styles: Any, viewer: int, rows: Rows) -> None:
    """All but the marbles: chains, whose turn it is, the seating, and how everybody plays."""
    own, reach, count, wait = np.uint8(viewer), survey.reach, np.uint64(0), 0
    turned, seen_from = TURNED[own], _SEEN_FROM[own]
    for turn in range(seats.count):
        corner = np.uint8(seats.order[turn])
        if corner == own:
            wait = turn - seats.turn + (seats.count if turn < seats.turn else 0)
        is_long = (survey.longest[corner, 0] >= LONG_CHAIN) & (corner != own)
        count = _append(rows, count, LEAVING + turned[survey.longest[corner, 1]], is_long)
        count = _append(rows, count, ARRIVING + turned[survey.longest[corner, 2]], is_long)
        style = STYLED + seen_from[corner] * STYLES + styles[corner]
        count = _append(rows, count, style, seats.count > 2)
    first = second = third = 0
    for marble in range(reach.marble_count):
        length = as_int(survey.lengths[own, marble])
        chain = CHAINS + (length - 1) * PLANE + reach.origins[own, marble]
        count = _append(rows, count, chain, length > 0)
        count = _append(rows, count, LANDINGS + reach.farthest[own, marble], length > 0)
        third = max(third, min(second, length))
        second = max(second, min(first, length))
        first = max(first, length)
    for rank, length in enumerate((first, second, third)):
        count = _append(rows, count, RANKS + (rank * (LENGTHS + 1) + length) * 6 + wait, True)
    mover = seen_from[np.uint8(seats.order[seats.turn])]
    count = _append(rows, count, TURNS + mover * 6 + wait, True)
    rows.count = _append(rows, count, SEATINGS + (seats.count - 1) * 3 + seats.side_size - 1, True)
