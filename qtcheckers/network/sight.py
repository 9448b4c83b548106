"""A table as one client sees it."""

from dataclasses import dataclass, replace

from ..formats.record import Record
from ..referee import State
from . import messages
from .rights import free_corners, is_played_by_server, owns


@dataclass(frozen=True)
class Sight:
    """The game and the company, as the host last told of them."""

    state: State
    company: messages.Company
    epoch: float  # our monotonic time at the table's time 0
    is_connected: bool = True

    @property
    def own_members(self) -> list[messages.Member]:
        return [member for member in self.company.members if member.number in self.company.yours]

    @property
    def is_host(self) -> bool:
        return any(member.is_host for member in self.own_members)

    @property
    def is_waiting(self) -> bool:
        return bool(free_corners(self.state, self.company.members))

    def owns(self, corner: int) -> bool:
        return owns(self.state, self.own_members, corner)

    def moves_for(self, corner: int) -> bool:
        """Whether that seat's next move is to come from this client."""
        seat = self.state.seat(corner)
        if seat.computer:
            return self.is_host and not is_played_by_server(seat, self.company.plays_levels)
        return self.owns(corner)

    def own_record(self, now: float) -> Record:
        """For our library: the people who aren't at this screen are the remote ones."""
        record = self.state.record_at(now - self.epoch)
        taken = {c for c in record.seats if owns(self.state, self.company.members, c)}
        seats = {
            corner: replace(seat, remote=not self.owns(corner)) if corner in taken else seat
            for corner, seat in record.seats.items()
        }
        return replace(record, seats=seats)
