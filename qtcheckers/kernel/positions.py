"""The kernel's answers in terms of Position and Move."""

from ..core.errors import InputError
from ..core.move import PASS, Move
from ..core.position import Position, moves_between
from .boards import new_board, new_moves
from .moves import generate


def legal_moves(position: Position) -> list[Move]:
    """The same list as `position.legal_moves()`. A move finds its path only when asked."""
    codes = new_moves()
    count = generate(new_board(position), position.owner, codes)
    moves = moves_between(position, (divmod(code, 256) for code in sorted(codes[:count].tolist())))
    return [*moves, PASS] if not moves or position.owner != position.to_move else moves


def encode(move: Move) -> int:
    """A move as the kernel's number. A pass is 0, which moves nothing."""
    return 0 if move.is_pass else move.origin << 8 | move.destination


def decode(code: int) -> Move:
    """The kernel's number as a Move with its two ends, which is a valid answer to a turn."""
    return Move(divmod(int(code), 256)) if code else PASS


def perft(position: Position, depth: int) -> int:
    """Counts the move sequences of that length, taking no notice of the game's end."""
    from .counting import DEEPEST, count_sequences  # late: importing it compiles

    if not 0 <= depth <= DEEPEST:
        raise InputError(f"the depth is 0 to {DEEPEST}, not {depth}")
    return count_sequences(position, depth)
