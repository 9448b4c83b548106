"""What a seat does while another's marble, still at home, keeps it from finishing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from qtcheckers import Move, Position, kernel


def only_blockers_remain(position: Position) -> bool:
    """Whether every hole of the target that can be reached is filled."""
    if not position.rules.blockers_count:
        return False
    board = kernel.new_board(position)
    board["blockers_count"] = False
    return kernel.has_finished(board, position.owner)


def make_way(position: Position, moves: Sequence[Move]) -> Move | None:
    """A move that lets a walled-in marble out of our target, at once or after one more."""
    team, target = position.team(position.owner), position.rules.target_of(position.owner)
    walled_in = [
        (corner, hole)
        for hole in target
        if (corner := position.at(hole)) is not None and corner != position.owner
        if position.rules.blockers_count or corner in team
        if not _can_advance(position, corner, hole)
    ]
    if not walled_in:
        return None

    def is_open(after: Position) -> bool:
        return any(_can_advance(after, corner, hole) for corner, hole in walled_in)

    def retreats(before: Position, among: Sequence[Move]) -> Iterator[tuple[Move, Position]]:
        for move in sorted(among, key=before.gain, reverse=True):
            if not move.is_pass and move.origin in target:
                yield move, replace(before.play(move), to_move=position.to_move)

    firsts = list(retreats(position, moves))
    for move, after in firsts:
        if is_open(after):
            return move
    for move, after in firsts:
        if any(is_open(later) for _, later in retreats(after, after.legal_moves())):
            return move
    return None


def _can_advance(position: Position, corner: int, hole: int) -> bool:
    theirs = replace(position, to_move=corner)
    return any(
        not move.is_pass and move.origin == hole and theirs.gain(move) > 0
        for move in kernel.legal_moves(theirs)
    )
