"""What a network sees: the board turned so that the viewer's home is at the top."""

from typing import Any

import numpy as np

from qtcheckers import kernel
from qtcheckers.kernel import Board, destination_of, origin_of

from .layout import (
    ARRIVING,
    CHAINS,
    LANDINGS,
    LEAVING,
    LENGTHS,
    LONG_CHAIN,
    MARBLES,
    MOST_ROWS,
    PLANE,
    RANKS,
    ROWS,
    SEATINGS,
    TURNED,
    TURNS,
    UNTURNED,
)
from .seats import Seats, is_racing

Survey = Any  # a record of SURVEY

SURVEY = np.dtype(
    [
        ("marble_count", np.int64),
        ("marbles", np.uint16, (6, 16)),
        ("farthest", np.uint16, PLANE),  # for a marble's hole: its best landing, turned
        ("longest", np.uint16, (6, 3)),  # each corner's longest chain: length, origin, landing
        ("moves", np.uint16, (6, kernel.MOST_MOVES)),
        ("move_counts", np.int64, 6),
        ("rows", np.uint16, MOST_ROWS),
    ],
    align=True,
)


@kernel.inline
def rows_gained(owner: int, move: Any) -> int:
    return int(ROWS[owner, destination_of(move)] - ROWS[owner, origin_of(move)])


@kernel.inline
def _length(survey: Survey, owner: int, hole: Any) -> int:
    """How far that marble can jump, in pairs of rows."""
    return int(min(LENGTHS, (ROWS[0, survey.farthest[hole]] - ROWS[owner, hole]) >> 1))


@kernel.jit
def look(board: Board, seats: Seats, survey: Survey, stepping: int) -> None:
    """Lists every player's marbles, jumps and chains. `stepping` has a bit for each corner whose
    steps are wanted too; no input depends on those."""
    for corner in seats.order[: seats.count]:
        marbles = survey.marbles[corner]
        moves = survey.moves[corner]
        turned = TURNED[corner]
        survey.marble_count = kernel.list_marbles(board, corner, marbles)
        if not is_racing(seats, corner):
            count = 0
        elif stepping >> corner & 1:
            count = kernel.generate(board, corner, moves)
        else:
            count = kernel.generate_jumps(board, corner, moves)
        survey.move_counts[corner] = count
        for hole in marbles[: survey.marble_count]:
            survey.farthest[hole] = turned[hole]
        for move in moves[:count]:  # turned holes are numbered from home to target
            origin = np.uint8(origin_of(move))
            landing = turned[np.uint8(destination_of(move))]
            survey.farthest[origin] = max(survey.farthest[origin], landing)
        best = 0
        for hole in marbles[: survey.marble_count]:
            best = max(best, _length(survey, corner, hole) << 8 | 127 - turned[hole])
        origin = np.uint8(UNTURNED[corner, 127 - (best & 127)])
        survey.longest[corner, 0] = best >> 8
        survey.longest[corner, 1] = origin
        survey.longest[corner, 2] = UNTURNED[corner, survey.farthest[origin]]


@kernel.jit
def list_rows(seats: Seats, survey: Survey, viewer: int) -> int:
    """Fills `survey.rows` after a `look`, and returns their number."""
    rows, turned, count, wait = survey.rows, TURNED[viewer], np.uint64(0), 0
    one = np.uint64(1)  # an unsigned index saves numba a test for counting from the end
    for turn in range(seats.count):
        corner = seats.order[turn]
        plane = MARBLES + (corner - viewer + 6) % 6 * PLANE
        for hole in survey.marbles[corner, : survey.marble_count]:
            rows[count] = plane + turned[hole]
            count += one
        if corner == viewer:
            wait = (turn - seats.turn + seats.count) % seats.count
        elif survey.longest[corner, 0] >= LONG_CHAIN:
            rows[count] = LEAVING + turned[survey.longest[corner, 1]]
            rows[count + one] = ARRIVING + turned[survey.longest[corner, 2]]
            count += one + one
    first = second = third = 0
    for hole in survey.marbles[viewer, : survey.marble_count]:
        length = _length(survey, viewer, hole)
        if length:
            rows[count] = CHAINS + (length - 1) * PLANE + turned[hole]
            rows[count + one] = LANDINGS + survey.farthest[hole]
            count += one + one
        third = max(third, min(second, length))
        second = max(second, min(first, length))
        first = max(first, length)
    for rank, length in enumerate((first, second, third)):
        rows[count] = RANKS + (rank * (LENGTHS + 1) + length) * 6 + wait
        count += one
    rows[count] = TURNS + (seats.order[seats.turn] - viewer + 6) % 6 * 6 + wait
    rows[count + one] = SEATINGS + (seats.count - 1) * 3 + seats.side_size - 1
    return int(np.int64(count)) + 2
