"""How a table stands at one moment, and where one connection stands at it."""

from dataclasses import dataclass
from functools import cached_property

from ..core.move import Move
from ..formats.record import Record
from ..players.umpire import Ruling
from ..referee import State
from .commands import Topic
from .messages import Member, Proposal


@dataclass(frozen=True)
class TableState:
    """All that permissions and views follow from."""

    state: State
    members: tuple[Member, ...]
    setup: Record  # whose seats and rules can be changed: after the end, the next game's
    proposal: Proposal | None
    is_paused: bool  # on purpose, and not just for want of someone
    has_begun: bool
    allows_hints: bool
    plays_levels: bool
    ruling: Ruling | None  # of the house rule, on this turn
    rule_fault: str
    is_open_to_browsers: bool  # over plain HTTP

    @property
    def awaits_ruling(self) -> bool:
        return bool(self.state.game.variant.house_rule) and not (self.ruling or self.state.is_over)

    def allows(self, move: Move) -> bool:
        """Of the legal moves. Whoever may pass needs no leave for that."""
        return not self.ruling or move.is_pass or move in self.ruling.allowed

    @cached_property
    def holders(self) -> dict[int, Member | None]:
        """Whose each seat is. The host has those that are not for guests."""
        record = self.state.record
        host = next((member for member in self.members if member.is_host), None)
        sitters = {
            c: m for m in self.members if m.corner is not None for c in record.person(m.corner)
        }
        return {
            c: sitters.get(c, None if seat.remote else host) for c, seat in record.seats.items()
        }

    @cached_property
    def people(self) -> list[int]:
        """One corner for each seat that a person has to move for."""
        return [c for c, *_ in self.state.record.people if not self.state.seat(c).computer]

    @property
    def free_seats(self) -> list[int]:
        return [corner for corner in self.people if not self.holders[corner]]

    @property
    def away(self) -> list[int]:
        return [c for c in self.people if (holder := self.holders[c]) and not holder.is_present]

    @property
    def is_waiting(self) -> bool:
        """A game never begins for someone who isn't there."""
        is_short = self.free_seats or (self.away and not self.has_begun)
        return bool(is_short) and not self.state.game.end

    def is_retired(self, corner: int) -> bool:
        game = self.state.game
        return game.position.team(corner) in game.retired

    def is_played_by_server(self, corner: int) -> bool:
        seat = self.state.seat(corner)
        return self.plays_levels and seat.computer and seat.has_level

    def voters(self, topic: Topic) -> set[int]:
        """The members who have a say. In a game's requests, those who are still in it."""
        voters = set()
        for corner, holder in self.holders.items():
            is_played = not self.state.record.seats[corner].computer
            if not holder or not (is_played or holder.corner is not None):
                continue
            is_here = holder.is_present or (topic == "undo" and is_played)
            if is_here and (topic == "rematch" or not self.is_retired(corner)):
                voters.add(holder.number)
        return voters


@dataclass(frozen=True)
class Standing:
    """One connection's part in that: the members that it speaks for."""

    table: TableState
    numbers: frozenset[int]
    is_server: bool = False  # it moves for the levels that a server plays

    @cached_property
    def is_host(self) -> bool:
        return any(m.is_host and m.number in self.numbers for m in self.table.members)

    @cached_property
    def is_alone(self) -> bool:
        """Whether every seat is the host's own, as at one screen."""
        return self.is_host and all(map(self.holds, self.table.holders))

    @cached_property
    def is_playing(self) -> bool:
        table = self.table
        return any(self.holds(c) and not table.is_retired(c) for c in table.holders)

    def holds(self, corner: int) -> bool:
        holder = self.table.holders.get(corner)
        return bool(holder and holder.number in self.numbers)

    def moves_for(self, corner: int) -> bool:
        if corner not in self.table.holders:
            return False
        if not self.table.state.seat(corner).computer:
            return self.holds(corner)
        return self.is_server if self.table.is_played_by_server(corner) else self.is_host

    def seats_to_take(self) -> list[int]:
        """Also those that a level keeps warm; and for the host, its own."""
        table, record = self.table, self.table.state.record
        taken = {member.corner for member in table.members}
        return [
            corner
            for corner, *others in record.people
            if taken.isdisjoint({corner, *others}) and not table.is_retired(corner)
            if record.seats[corner].remote or (self.is_host and corner in table.people)
        ]
