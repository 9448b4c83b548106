"""How a table stands at one moment, and one connection's part in that."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from ..core.allowed import AllowedMoves
from ..core.game import Game
from ..formats.record import PERSON, Holder, Record
from ..referee import State
from ..referee.undoing import undo_target
from .record import Member, Proposal, TableRecord


class Wait(StrEnum):
    """Why a game doesn't run. Its clocks and its computers go on when there is no such reason."""

    NOT_BEGUN = "not-begun"  # or a seat is free
    PAUSED = "paused"
    HOST_ELSEWHERE = "host-elsewhere"
    AWAY = "away"  # the one to move is
    LOOKING = "looking"  # the one screen shows an earlier move
    UNDONE = "undone"  # so that a computer doesn't play over what people came to look at
    FAULT = "fault"
    RULING = "ruling"


@dataclass(frozen=True)
class Circumstances:
    """What a table knows only until it is restarted. Each `Game` is a moment that it holds for."""

    is_host_looking: bool = False
    is_host_elsewhere: bool = False
    is_open_to_browsers: bool = False  # over plain HTTP
    undone_to: Game | None = None
    stepping_from: Game | None = None
    ruled_on: Game | None = None
    ruling: AllowedMoves | None = None  # of the house rule; None if asking it has failed
    # The members who owe an answer, and aren't back since a restart.
    awaited: frozenset[int] = frozenset()
    failed_at: int | None = None  # the `moment` at which a strategy failed


@dataclass(frozen=True)
class Situation:
    """All that permissions and views follow from."""

    state: State
    record: TableRecord
    members: tuple[Member, ...]
    circumstances: Circumstances
    setup: Record  # whose seats and rules can be changed: after the end, the next game's
    plays_levels: bool  # else the host's screen does

    @cached_property
    def host(self) -> Member | None:
        return next((member for member in self.members if member.is_host), None)

    @cached_property
    def holders(self) -> dict[int, Member | None]:
        """Whose each seat is. The host has those that are not for guests."""
        setup, seated = self.setup, (m for m in self.members if m.corner is not None)
        guests = {c: member for member in seated for c in setup.person(member.corner or 0)}
        return {
            corner: guests.get(corner, None if seat.holder is Holder.GUEST else self.host)
            for corner, seat in setup.seats.items()
        }

    @cached_property
    def people(self) -> list[int]:
        """One corner for each person who has to make their own moves."""
        return [c for c, *_ in self.setup.people if not self.state.seat(c).computer]

    @cached_property
    def free_seats(self) -> list[int]:
        return [corner for corner in self.people if not self.holders[corner]]

    @cached_property
    def away(self) -> list[int]:
        return [corner for corner in self.people if self.is_away(corner)]

    def is_away(self, corner: int) -> bool:
        holder = self.holders[corner]
        return bool(holder and not holder.is_present)

    def is_a_persons(self, corner: int) -> bool:
        """Also while a level stands in."""
        return bool(self.holders[corner]) and self.setup.seats[corner].holder is not Holder.STRATEGY

    def is_out(self, corner: int) -> bool:
        """After the end, seats are for the next game, from which nobody has retired."""
        return not self.state.game.end and self.state.is_retired(corner)

    @cached_property
    def is_at_one_screen(self) -> bool:
        return all(holder and holder.is_host for holder in self.holders.values())

    @property
    def ruling(self) -> AllowedMoves | None:
        return self.circumstances.ruling if self.circumstances.ruled_on is self.state.game else None

    @property
    def has_rule_failed(self) -> bool:
        return self.circumstances.ruled_on is self.state.game and not self.circumstances.ruling

    @cached_property
    def waits(self) -> frozenset[Wait]:
        state, now, game = self.state, self.circumstances, self.state.game
        if state.is_over:
            return frozenset()
        mover = game.position.to_move
        is_computers = state.seat(mover).computer
        reasons = {
            Wait.NOT_BEGUN: not self.record.has_begun or self.free_seats,
            Wait.PAUSED: self.record.is_paused and now.stepping_from is not game,
            Wait.HOST_ELSEWHERE: now.is_host_elsewhere and self._needs_host,
            Wait.AWAY: not self._has_a_mover(mover),
            Wait.LOOKING: now.is_host_looking and self.is_at_one_screen and not is_computers,
            Wait.UNDONE: now.undone_to is game and is_computers,
            Wait.FAULT: now.failed_at == state.moment or self.has_rule_failed,
            Wait.RULING: game.variant.house_rule and not self.ruling,
        }
        return frozenset(reason for reason, applies in reasons.items() if applies)

    def is_played_by_server(self, corner: int) -> bool:
        seat = self.state.seat(corner)
        return self.plays_levels and seat.computer and seat.has_level

    def undo_node(self, corner: int) -> int | None:
        """At one screen, the last choice of any person; else that of the one who asks."""
        tree, person = self.state.tree, self.state.record.person
        if self.is_at_one_screen:
            return undo_target(tree, [c for first in self.people for c in person(first)])
        node = undo_target(tree, person(corner))
        is_theirs = node is not None and tree[node].game.position.to_move in person(corner)
        return node if is_theirs else None

    def voters(self, proposal: Proposal) -> set[int]:
        """The members who have a say."""
        if proposal.topic == "seat" and self.host and self._can_be_asked(self.host):
            return {self.host.number}
        return {
            holder.number
            for corner, holder in self.holders.items()
            if holder and self.is_a_persons(corner) and self._has_a_say(corner, holder, proposal)
        }

    def _has_a_say(self, corner: int, holder: Member, proposal: Proposal) -> bool:
        """A new game needs everyone who is to play; anything else, those still in this one."""
        if proposal.topic in ("rematch", "start"):
            return True
        if proposal.topic != "seat" and self.state.is_retired(corner):
            return False
        if proposal.topic == "undo" and not self._can_be_asked(holder):
            return self._has_moved_since(corner, self.undo_node(proposal.corner) or 0)
        return self._can_be_asked(holder)

    def _can_be_asked(self, member: Member) -> bool:
        """People come back from a restart one by one, and the first must not decide for all."""
        return member.is_present or member.number in self.circumstances.awaited

    def _has_moved_since(self, corner: int, kept: int) -> bool:
        """Whether its person has, and not a level in their place."""
        tree, seat = self.state.tree, self.state.record.seats[corner]
        for node in (tree[number] for number in range(kept + 1, tree.head + 1)):
            before = node.game.previous
            is_own = (node.player or seat.player) == PERSON
            if before and before.position.to_move == corner and is_own:
                return True
        return False

    def _has_a_mover(self, corner: int) -> bool:
        if not self.state.seat(corner).computer:
            return not self.is_away(corner)
        if self.is_played_by_server(corner):
            return any(member.is_present for member in self.members)
        return bool(self.host and self.host.is_present)

    @property
    def _needs_host(self) -> bool:
        """A host who only watches at a server holds nobody up."""
        return not self.plays_levels or any(h and h.is_host for h in self.holders.values())


@dataclass(frozen=True)
class Viewer:
    """One connection: the members that it speaks for. The server itself speaks for none."""

    table: Situation
    numbers: frozenset[int]
    browser_key: str = ""  # if it came through a window's port for browsers

    @property
    def is_server(self) -> bool:
        return not self.numbers

    @cached_property
    def members(self) -> list[Member]:
        return [member for member in self.table.members if member.number in self.numbers]

    @cached_property
    def is_host(self) -> bool:
        return any(member.is_host for member in self.members)

    @property
    def is_alone(self) -> bool:
        return self.is_host and self.table.is_at_one_screen

    @cached_property
    def corners(self) -> list[int]:
        holders = self.table.holders.items()
        return [corner for corner, holder in holders if holder and holder.number in self.numbers]

    @property
    def is_playing(self) -> bool:
        return not all(map(self.table.is_out, self.corners))

    def moves_for(self, corner: int) -> bool:
        if corner not in self.table.holders:
            return False
        if not self.table.state.seat(corner).computer:
            return corner in self.corners
        return self.is_server if self.table.is_played_by_server(corner) else self.is_host

    def seats_to_take(self, name: str) -> list[int]:
        """Guests' seats that are free, or whose guest is away. One with that name comes first."""
        table, seats = self.table, self.table.setup.seats

        def rank(corner: int) -> tuple[bool, bool, bool]:
            has_the_name = bool(name) and seats[corner].name.casefold() == name.casefold()
            return not has_the_name, bool(table.holders[corner]), bool(seats[corner].name)

        guests = [c for c, *_ in table.setup.people if seats[c].holder is Holder.GUEST]
        open_ = (c for c in guests if not table.holders[c] or table.is_away(c))
        return sorted((corner for corner in open_ if not table.is_out(corner)), key=rank)
