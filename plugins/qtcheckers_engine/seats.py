"""Whose turn it is during a search, and who has finished. The kernel leaves both to its caller."""

from typing import Any

import numpy as np

from qtcheckers import CORNERS, Position, kernel
from qtcheckers.kernel import Board, destination_of, origin_of

Seats = Any  # a record of SEATS

NOBODY, WALL = 6, 7  # in a cell: no marble; or one that only stands in the way
CELLS = 128  # the holes, and room to fill two vectors
WALL_HOLE = CELLS - 1  # stands for any hole that can't be entered
as_int: Any = np.int64  # in numba, `int` leaves a small number small
SEATS = np.dtype(
    [
        ("order", np.int64, 6),
        ("count", np.int64),
        ("side_size", np.int64),
        ("side", np.int64, 6),  # for each corner, a bit for each corner of its side
        ("turn", np.int64),  # an index into `order`
        ("finished", np.int64),  # a bit for each corner
        ("cells", np.uint8, CELLS),  # the owner of each hole's marble
        ("aiming_at", np.uint8, CELLS),  # whose target each hole is in
    ],
    align=True,
)


def new_seats(position: Position) -> Seats:
    seats, order = np.zeros(1, SEATS)[0], position.order
    seats["order"][: len(order)] = order
    seats["count"] = len(order)
    seats["side_size"] = len(position.team(order[0]))
    seats["side"] = [sum(1 << mate for mate in position.team(corner)) for corner in CORNERS]
    seats["turn"] = order.index(position.to_move)
    seats["finished"] = sum(1 << corner for corner in position.finished)
    seats["cells"] = seats["aiming_at"] = NOBODY
    seats["cells"][WALL_HOLE] = WALL
    for corner in order:
        seats["cells"][position.marbles(corner)] = corner
        seats["aiming_at"][list(position.rules.target_of(corner))] = corner
    return seats


@kernel.inline
def is_racing(seats: Seats, corner: int) -> bool:
    return not seats.finished >> corner & 1


@kernel.inline
def after(seats: Seats, turn: int) -> int:
    return 0 if turn + 1 == seats.count else turn + 1


@kernel.inline
def owner_of_turn(seats: Seats) -> int:
    """Whose marbles move now; NOBODY once the side to move has finished."""
    turn = seats.turn
    unfinished = seats.side[seats.order[turn]] & ~seats.finished
    if not unfinished:
        return NOBODY
    while not unfinished >> seats.order[turn] & 1:
        turn = after(seats, turn)
    return int(seats.order[turn])


@kernel.inline
def is_playable(board: Board, seats: Seats, owner: int, move: int) -> bool:
    """Whether the move at least takes that owner's marble to a hole that has room for it."""
    holder = seats.cells[destination_of(move)]
    has_room = holder == NOBODY or (board.swaps and holder != owner)
    return not move or bool(seats.cells[origin_of(move)] == owner and has_room)


@kernel.inline
def shift(board: Board, seats: Seats, owner: int, move: int) -> None:
    """Moves a marble, or moves it back. The turn stays."""
    kernel.make(board, owner, move)
    cells = seats.cells
    origin = origin_of(move)
    destination = destination_of(move)
    cells[origin], cells[destination] = cells[destination], cells[origin]


@kernel.jit
def play(board: Board, seats: Seats, owner: int, move: int) -> None:
    """Moves a marble, notes who finishes by that, and passes the turn on."""
    shift(board, seats, owner, move)
    swapped = as_int(seats.cells[origin_of(move)] if board.swaps else NOBODY)
    for corner in (owner, as_int(seats.aiming_at[destination_of(move)]), swapped):
        if corner != NOBODY and kernel.has_finished(board, corner):
            seats.finished |= 1 << corner
    for _ in range(seats.count):
        seats.turn = after(seats, seats.turn)
        if seats.side[seats.order[seats.turn]] & ~seats.finished:
            break
