"""The commands that say who has a seat, and who moves for it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Self

from msgspec import Meta

from ...formats.record import DEFAULT_LEVEL, LADDER, LEVELS, Holder, StandIn
from ...referee import events
from ...referee.events import Corner
from ..denials import Denial, require
from ..messages import Word
from ..record import Name
from ..situation import Viewer
from .base import Command, Conditions, terms_are_open

if TYPE_CHECKING:
    from ..table import Table

Secret = Annotated[str, Meta(min_length=22, max_length=100)]


def _may_change(viewer: Viewer, corner: int) -> Conditions:
    yield corner in viewer.table.holders, Denial.NOT_YOUR_SEAT
    yield from terms_are_open(viewer)
    yield not viewer.table.is_out(corner), Denial.NOT_NOW


def _is_own(viewer: Viewer, corner: int) -> bool:
    return corner in viewer.corners or (viewer.is_host and not viewer.table.holders[corner])


class Sit(Command, frozen=True):
    """A new secret brings another person at the same screen. An away guest's seat is asked for."""

    secret: Secret
    name: Name = ""
    corner: Corner | None = None

    @classmethod
    def candidates(cls, viewer: Viewer) -> Iterable[Self]:
        return (cls("", corner=corner) for corner in viewer.seats_to_take(""))

    def conditions(self, viewer: Viewer) -> Conditions:
        seats = viewer.seats_to_take(self.name)
        if self.corner is None or self.corner in viewer.corners:
            yield seats or viewer.corners, Denial.TABLE_FULL
        else:
            yield self.corner in seats, Denial.SEAT_TAKEN if seats else Denial.TABLE_FULL
            is_free = not viewer.table.holders[self.corner]
            yield is_free or not viewer.table.record.proposal, Denial.NOT_NOW

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        situation, member = viewer.table, table.roster.member_with(self.secret, viewer)
        if member and member.corner is not None and self.corner in (None, member.corner):
            return  # it was sent twice
        seats = viewer.seats_to_take(self.name)
        corner = next(iter(seats), None) if self.corner is None else self.corner
        require(corner in seats, Denial.TABLE_FULL)
        assert corner is not None
        if holder := situation.holders[corner]:
            is_meant = self.corner is not None or holder.name.casefold() == self.name.casefold()
            require(is_meant and not table.record.proposal, Denial.TABLE_FULL)
        member = member or table.roster.add_beside(viewer, self.secret)
        table.roster.update(member.number, name=self.name or member.name)
        if holder:
            table.propose("seat", corner, member.number)
        else:
            table.seat(member.number, corner)


class Stand(Command, frozen=True):
    """Gives a guest's seat up, to watch."""

    corner: Corner

    @classmethod
    def candidates(cls, viewer: Viewer) -> Iterable[Self]:
        return (cls(member.corner) for member in viewer.members if member.corner is not None)

    def conditions(self, viewer: Viewer) -> Conditions:
        yield any(member.corner == self.corner for member in viewer.members), Denial.NOT_YOUR_SEAT
        yield not viewer.table.is_out(self.corner), Denial.NOT_NOW

    def needs_confirming(self, viewer: Viewer) -> bool:
        return bool(viewer.table.state.game.move_count) and not viewer.table.state.is_over

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        table.seat(next(m.number for m in viewer.members if m.corner == self.corner), None)


class Reseat(Command, frozen=True):
    """Moves a member to a guest's seat, or out of theirs. Two who have seats change places."""

    is_for_the_host = True
    member: int
    corner: Corner | None = None

    @classmethod
    def candidates(cls, viewer: Viewer) -> Iterable[Self]:
        corners = [None, *(corner for corner, *_ in viewer.table.setup.people)]
        return (cls(m.number, c) for m in viewer.table.members if not m.is_host for c in corners)

    def conditions(self, viewer: Viewer) -> Conditions:
        table = viewer.table
        member = next((member for member in table.members if member.number == self.member), None)
        yield member and member.corner != self.corner, Denial.NOT_NOW
        assert member
        for corner in (corner for corner in (member.corner, self.corner) if corner is not None):
            yield from _may_change(viewer, corner)
            yield table.setup.seats[corner].holder is Holder.GUEST, Denial.SEAT_TAKEN

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        left = next(m.corner for m in viewer.table.members if m.number == self.member)
        other = None if self.corner is None else viewer.table.holders[self.corner]
        table.seat(self.member, self.corner)
        if other and left is not None:
            table.seat(other.number, left)


class HandOver(Command, frozen=True):
    """Lets the seat's strategy stand in, or takes the seat back."""

    corner: Corner
    to_computer: bool = True

    @classmethod
    def candidates(cls, viewer: Viewer) -> Iterable[Self]:
        return (cls(c, not seat.computer) for c, seat in viewer.table.setup.seats.items())

    def conditions(self, viewer: Viewer) -> Conditions:
        table = viewer.table
        yield from _may_change(viewer, self.corner)
        stands_in = self.to_computer and table.is_away(self.corner)
        may_decide = viewer.is_host or viewer.is_playing
        yield _is_own(viewer, self.corner) or (stands_in and may_decide), Denial.NOT_YOUR_SEAT
        yield viewer.is_host or not table.free_seats, Denial.WAITING
        yield table.setup.seats[self.corner].computer != self.to_computer, Denial.NOT_NOW

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        seat = viewer.table.setup.seats[self.corner]
        if not self.to_computer:
            holder = Holder.PERSON if seat.holder is Holder.STRATEGY else seat.holder
            seat = seat.held_by(holder)
        elif _is_own(viewer, self.corner):
            seat = replace(seat, stand_in=StandIn.ASKED)
        else:  # nobody else may start one of the host's own programs
            seat = seat if seat.has_level else seat.with_strategy(DEFAULT_LEVEL)
            seat = replace(seat, stand_in=StandIn.MEANWHILE)
        table.set_seat(self.corner, seat)


class SetStrategy(Command, frozen=True):
    corner: Corner
    strategy: Word = DEFAULT_LEVEL
    step: Annotated[str, Meta(pattern=r"\A\d{0,2}\Z")] = ""

    @classmethod
    def candidates(cls, viewer: Viewer) -> Iterable[Self]:
        return map(cls, viewer.table.holders if viewer.is_host else viewer.corners)

    def conditions(self, viewer: Viewer) -> Conditions:
        yield from _may_change(viewer, self.corner)
        yield _is_own(viewer, self.corner), Denial.NOT_YOUR_SEAT
        is_guests = viewer.table.setup.seats[self.corner].holder is Holder.GUEST
        yield not is_guests or self.strategy in (*LEVELS, LADDER), Denial.ONLY_LEVELS

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        seat = viewer.table.setup.seats[self.corner]
        table.set_seat(self.corner, seat.with_strategy(self.strategy, self.step))


class SetName(Command, frozen=True):
    """Of one's own seat; without a corner, of someone who watches."""

    corner: Corner | None = None
    name: Name = ""

    @classmethod
    def candidates(cls, viewer: Viewer) -> Iterable[Self]:
        return map(cls, viewer.corners) if viewer.corners else [cls()]

    def conditions(self, viewer: Viewer) -> Conditions:
        is_watching = self.corner is None and not viewer.corners
        yield is_watching or self.corner in viewer.corners, Denial.NOT_YOUR_SEAT
        yield from terms_are_open(viewer)

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        setup, corner = viewer.table.setup, self.corner
        member = viewer.members[0] if corner is None else viewer.table.holders[corner]
        assert member
        require(self.name.casefold() not in table.names_beside(member, corner), Denial.NAME_TAKEN)
        if corner is None or member.corner is not None:
            table.roster.update(member.number, name=self.name)
        if corner is None:
            return
        played = table.state.record.seats[corner]
        if table.state.game.end and not played.name:  # the one change that a finished game takes
            named = replace(played, name=self.name)
            table.referee.apply(table.now, events.SeatChanged(corner, named))
        table.set_seat(corner, replace(setup.seats[corner], name=self.name))


class SetRemote(Command, frozen=True):
    """Frees a seat for a guest, or takes a free one back to the host's screen."""

    is_for_the_host = True
    corner: Corner
    is_remote: bool

    @classmethod
    def candidates(cls, viewer: Viewer) -> Iterable[Self]:
        seats = viewer.table.setup.seats
        return (cls(corner, seat.holder is not Holder.GUEST) for corner, seat in seats.items())

    def conditions(self, viewer: Viewer) -> Conditions:
        yield from _may_change(viewer, self.corner)
        yield _is_own(viewer, self.corner), Denial.SEAT_TAKEN
        yield all(member.corner != self.corner for member in viewer.members), Denial.SEAT_TAKEN
        is_guests = viewer.table.setup.seats[self.corner].holder is Holder.GUEST
        yield is_guests != self.is_remote, Denial.NOT_NOW

    def carry_out(self, table: "Table", viewer: Viewer) -> None:
        holder = Holder.GUEST if self.is_remote else Holder.PERSON
        seat = viewer.table.setup.seats[self.corner]
        table.set_seat(self.corner, seat.held_by(holder))
