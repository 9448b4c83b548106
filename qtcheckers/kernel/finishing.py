"""Who has finished, on bitboards."""

from .bits import count_bits
from .compiler import inline, jit
from .layout import CLASS, MASK
from .moves import NONE, Board, opponents


@inline
def marbles_in_target(board: Board, corner: int) -> int:
    """How many of that corner's marbles have arrived."""
    count = 0
    for parity in range(4):
        count += count_bits(board.marbles[corner, parity] & board.target[corner, parity])
    return count


@inline
def _is_target_full(board: Board, corner: int) -> bool:
    unfilled = NONE
    for parity in range(4):
        filling = board.marbles[corner, parity] | opponents(board, corner, parity)
        unfilled |= board.target[corner, parity] & ~filling
    return not unfilled


@inline
def _fills_available_holes(board: Board, corner: int) -> bool:
    passable = unfilled = 0  # a bit for each of `target_holes`
    for index in range(board.target_size):
        hole = board.target_holes[corner, index]
        if not opponents(board, corner, CLASS[hole]) & MASK[hole]:
            passable |= 1 << index
        if not board.marbles[corner, CLASS[hole]] & MASK[hole]:
            unfilled |= 1 << index
    reached, before = passable & board.entrances[corner], 0
    while reached != before and not reached & unfilled:
        before = reached
        for index in range(board.target_size):
            if reached >> index & 1:
                reached |= passable & board.approaches[corner, index]
    return not reached & unfilled


@jit
def has_finished(board: Board, corner: int) -> bool:
    """Judges from the holes alone, with blockers, sealed holes and team-mates."""
    behind = blockers = NONE
    for parity in range(4):
        marbles = board.marbles[corner, parity]
        behind |= marbles & board.near_half[corner, parity]
        blockers |= board.occupied[parity] & ~marbles & board.target[corner, parity]
    arrived = marbles_in_target(board, corner)
    if board.full_target_wins and arrived and _is_target_full(board, corner):
        return True
    if behind or not arrived or not blockers or board.blockers_count:
        return bool(arrived == board.target_size)
    return _fills_available_holes(board, corner)
