"""Who has finished, on bitboards."""

from .bits import count_bits
from .compiler import inline, jit
from .layout import CLASS, MASK
from .moves import Board, Word


@inline
def marbles_in_target(board: Board, corner: int) -> int:
    """How many of that corner's marbles have arrived."""
    count = 0
    for parity in range(4):
        count += count_bits(board.marbles[corner, parity] & board.target[corner, parity])
    return count


@inline
def _opponents(board: Board, corner: int, parity: int) -> Word:
    friends = board.marbles[corner, parity]
    if board.partners:
        friends |= board.marbles[(corner + 3) % 6, parity]
    return board.occupied[parity] & ~friends


@inline
def _is_approachable(board: Board, corner: int, hole: int, reached: int) -> bool:
    """Whether a one- or two-hole move leads here from outside, or from a hole already reached."""
    for parity in range(4):
        outside = ~(board.target[corner, parity] | _opponents(board, corner, parity))
        if board.approaches[hole, parity] & outside:
            return True
    for index in range(board.target_size):
        near = board.target_holes[corner, index]
        if reached >> index & 1 and board.approaches[hole, CLASS[near]] & MASK[near]:
            return True
    return False


@jit
def has_finished(board: Board, corner: int) -> bool:
    """Judges from the holes alone, with blockers, sealed holes and partners."""
    arrived = marbles_in_target(board, corner)
    if arrived == board.target_size:
        return True
    if board.blockers_count or not arrived:
        return False
    reached, before = 0, -1  # a bit for each of `target_holes`
    while reached != before:
        before = reached
        for index in range(board.target_size):
            hole = board.target_holes[corner, index]
            if reached >> index & 1 or _opponents(board, corner, CLASS[hole]) & MASK[hole]:
                continue
            if _is_approachable(board, corner, hole, reached):
                if not board.marbles[corner, CLASS[hole]] & MASK[hole]:
                    return False
                reached |= 1 << index
    return True
