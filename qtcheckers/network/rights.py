"""Who moves for which seat. A table and its clients must see that alike."""

from collections.abc import Iterable

from ..formats.record import LEVELS, Seat
from ..library.ladder import STRATEGY
from ..referee import Policy, State
from .messages import Member

# The table itself decides who may ask for an undo or a change of seat, and whether hints are on.
POLICY = Policy(side_lines=False)


def owns(state: State, members: Iterable[Member], corner: int) -> bool:
    """Whether one of those members has that seat."""
    record = state.record
    return corner in record.seats and any(m.corner in record.person(corner) for m in members)


def free_corners(
    state: State, members: Iterable[Member], even_if_handed_over: bool = False
) -> list[int]:
    """One corner for each person whom the table lacks."""
    members, free = list(members), []
    for corner, *_ in state.record.people:
        seat = state.record.seats[corner]
        is_wanted = not state.seat(corner).computer or (even_if_handed_over and seat.remote)
        if is_wanted and not owns(state, members, corner):
            free.append(corner)
    return free


def is_played_by_server(seat: Seat, plays_levels: bool) -> bool:
    return plays_levels and seat.computer and seat.strategy in (*LEVELS, STRATEGY)
