"""Generate, make and unmake moves. A move is one number: `origin << 8 | destination`."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .bits import count_bits, lowest_bit, rotate_left
from .compiler import inline, jit
from .layout import (
    ADJACENT_BITS,
    ADJACENT_CLASS,
    CLASS,
    HOLE,
    JUMP_BITS,
    KEYS,
    LINE,
    LONGEST_RAY,
    MASK,
    PIVOT_AHEAD,
    PIVOT_BEHIND,
    PLACE,
)

Board = Any  # a record of layout.BOARD
Word = Any  # a uint64; mixed with a signed number it would turn into a float
MoveList = NDArray[np.uint16]

NONE: Word = np.uint64(0)
ONE: Word = np.uint64(1)
_wide: Any = np.int64  # so that a function is compiled once, whatever numbers its callers have
_RAY: Word = np.uint64((1 << LONGEST_RAY) - 1)


@inline
def origin_of(move: Any) -> int:
    """The hole that a move leaves."""
    return int(move >> 8 & 127)


@inline
def destination_of(move: Any) -> int:
    """The hole in which a move ends."""
    return int(move & 127)


@inline
def _toggle_lines(board: Board, hole: int) -> None:
    for axis in range(3):
        board.lines[LINE[hole, axis]] ^= ONE << (PLACE[hole, axis] & np.uint8(63))


@inline
def toggle(board: Board, owner: int, hole: int) -> None:
    """Puts a marble into an empty hole, or takes that owner's marble out of it."""
    board.occupied[CLASS[hole]] ^= MASK[hole]
    board.marbles[np.uint8(owner), CLASS[hole]] ^= MASK[hole]
    board.key ^= KEYS[np.uint8(owner), hole]
    if board.long_jumps:
        _toggle_lines(board, hole)


@jit
def _swap_back(board: Board, owner: int, origin: int, destination: int) -> None:
    """Carries an opponent's marble from one of the holes to the other, if there is one."""
    for other in range(6):
        marbles = board.marbles[other]
        is_there = marbles[CLASS[origin]] & MASK[origin]
        if other != owner and (is_there or marbles[CLASS[destination]] & MASK[destination]):
            toggle(board, other, origin)
            toggle(board, other, destination)


@inline
def make(board: Board, owner: int, move: Any) -> None:
    """Plays a move of that owner's marble. The kernel doesn't track whose turn it is."""
    toggle(board, owner, origin_of(move))
    toggle(board, owner, destination_of(move))
    if board.swaps:
        _swap_back(board, _wide(owner), _wide(origin_of(move)), _wide(destination_of(move)))


@inline
def unmake(board: Board, owner: int, move: Any) -> None:
    """Takes back the move that was made last."""
    make(board, owner, move)


@inline
def _jumpers(board: Board, owner: int, parity: int, direction: int) -> Word:
    """The holes of a class with a marble beside them in that direction and room behind it."""
    beside = board.occupied[ADJACENT_CLASS[parity, direction]]
    return (
        board.jumpers[owner, parity, direction]
        & rotate_left(beside, -ADJACENT_BITS[parity, direction])
        & ~rotate_left(board.occupied[parity], -JUMP_BITS[direction])
    )


@inline
def _short_reach(start: Word, jumpers: Any, most_jumps: int) -> Word:
    seen = edge = start
    while edge and most_jumps:
        landings = NONE
        for direction in range(6):
            landings |= rotate_left(edge & jumpers[direction], JUMP_BITS[direction])
        edge = landings & ~seen
        seen |= edge
        most_jumps -= 1
    return seen ^ start


@inline
def _long_landings(board: Board, owner: int, hole: int) -> Word:
    landings = NONE
    for axis in range(3):
        rays = rotate_left(board.lines[LINE[hole, axis]], LONGEST_RAY - PLACE[hole, axis])
        ahead = PIVOT_AHEAD[rays >> np.uint8(LONGEST_RAY + 1) & _RAY]
        behind = PIVOT_BEHIND[rays & _RAY]
        landings |= rotate_left(MASK[hole], ahead * JUMP_BITS[axis])
        landings |= rotate_left(MASK[hole], -JUMP_BITS[axis] * behind)
    return landings & board.landings[owner, hole]


@inline
def _long_reach(board: Board, owner: int, origin: Any) -> Word:
    _toggle_lines(board, origin)  # lifted: a later jump may cross its origin
    seen = edge = MASK[origin]
    jumps_left = board.most_jumps
    while edge and jumps_left:
        landings = NONE
        while edge:
            landings |= _long_landings(board, owner, HOLE[CLASS[origin], lowest_bit(edge)])
            edge &= edge - ONE
        edge = landings & ~seen
        seen |= edge
        jumps_left -= 1
    _toggle_lines(board, origin)
    return seen ^ MASK[origin]


@inline
def _emit(moves: Any, count: int, origin: Any, parity: int, destinations: Word) -> int:
    if moves is None:  # decided when compiling
        return count + int(count_bits(destinations))
    while destinations:
        moves[np.uint64(count)] = origin << 8 | HOLE[parity, lowest_bit(destinations)]
        destinations &= destinations - ONE
        count += 1
    return count


@inline
def opponents(board: Board, corner: int, parity: int) -> Word:
    """The marbles of a class that belong to other sides."""
    others = board.occupied[parity]
    for friend in range(corner % board.side_step, 6, board.side_step):
        others &= ~board.marbles[friend, parity]
    return others


@jit
def _emit_swaps(board: Board, owner: Any, moves: Any, count: int) -> int:
    for other in range(4):
        blockers = opponents(board, owner, other) & board.target[owner, other]
        for parity in range(4 if blockers else 0):
            marbles = board.marbles[owner, parity]
            while marbles:
                origin = HOLE[parity, lowest_bit(marbles)]
                steps = board.steps[owner, origin, other] & blockers
                count = _emit(moves, count, origin, other, steps)
                marbles &= marbles - ONE
    return count


@inline
def _generate(board: Board, owner: Any, moves: Any, with_steps: bool) -> int:
    count = 0
    for parity in range(4):
        marbles = board.marbles[owner, parity]
        jumpers = (
            _jumpers(board, owner, parity, 0),
            _jumpers(board, owner, parity, 1),
            _jumpers(board, owner, parity, 2),
            _jumpers(board, owner, parity, 3),
            _jumpers(board, owner, parity, 4),
            _jumpers(board, owner, parity, 5),
        )
        while marbles:
            origin = HOLE[parity, lowest_bit(marbles)]
            if board.long_jumps:
                reach = _long_reach(board, owner, origin)
            else:
                reach = _short_reach(marbles & ~(marbles - ONE), jumpers, board.most_jumps)
            count = _emit(moves, count, origin, parity, reach & board.stops[owner, parity])
            for flip in range(1, 4 if with_steps else 0):  # a step always changes the class
                other = parity ^ flip
                steps = board.steps[owner, origin, other] & ~board.occupied[other]
                count = _emit(moves, count, origin, other, steps)
            marbles &= marbles - ONE
    return _emit_swaps(board, owner, moves, count) if board.swaps and with_steps else count


@jit
def generate(board: Board, owner: int, moves: MoveList) -> int:
    """Writes that owner's moves into `moves`, and returns their number."""
    return _generate(board, np.uint8(owner), moves, True)


@jit
def generate_jumps(board: Board, owner: int, moves: MoveList) -> int:
    """Like `generate`, without the steps."""
    return _generate(board, np.uint8(owner), moves, False)


@jit
def count_moves(board: Board, owner: int) -> int:
    """What `generate` would return, without listing the moves."""
    return _generate(board, np.uint8(owner), None, True)


@jit
def list_marbles(board: Board, owner: int, holes: Any) -> int:
    """Writes the holes of that owner's marbles into `holes`, and returns their number."""
    count = 0
    for parity in range(4):
        count = _emit(holes, count, 0, parity, board.marbles[owner, parity])
    return count
