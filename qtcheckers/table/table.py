"""One table: it carries out the commands that are allowed, and tells everyone."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import structs

from ..core.errors import InputError
from ..core.game import Game, Reason
from ..core.move import Move
from ..formats.record import Holder, Record, Seat, StandIn
from ..players.workers import Loop, Timer
from ..referee import FAMILY, Policy, Referee, State, events
from .commands import Command, denial_of
from .commands.requests import settle_proposal
from .messages import Refused, Reply, Welcome
from .offers import OfferCache
from .record import (
    LONGEST_NAME,
    Games,
    Member,
    Proposal,
    SavedGame,
    Store,
    TableRecord,
    Topic,
    one_line,
)
from .roster import Peer, Roster
from .seats import fit_for_guests, free_name, places_in, public
from .situation import Circumstances, Situation, Viewer
from .views import view_for

FindHint = Callable[[Game, Sequence[Move], Callable[[Move], None]], None]

MOST_EVENTS = 10_000  # then they are folded into the game that a welcome carries
CLOCK_SECONDS = 1.0  # a restart can give back this much at most
LAST_CALL_SECONDS = 0.05  # between two looks at whether someone whose time is up is still there


def opening(record: Record, number: int = 0) -> tuple[TableRecord, Games]:
    """For a new table with that game."""
    table = TableRecord(is_paused=record.is_paused, has_begun=bool(record.game.move_count))
    return table, Games(SavedGame(public(record)), number)


class Table:
    """Owns people, their chat, and one game after another. Nobody hears what isn't kept yet."""

    def __init__(
        self,
        record: TableRecord,
        games: Games,
        loop: Loop,
        *,
        store: Store | None = None,
        policy: Policy = FAMILY,
        plays_levels: bool = False,
        past: Sequence[events.Event] = (),
        time: float = 0,
    ) -> None:
        """`past` and `time` are those of a stored table. No time passes while it is stored."""
        self.record, self.games, self.roster = record, games, Roster(record.members)
        self.referee = Referee(games.current.record, policy, games.number, past)
        self.store, self.plays_levels = store or Store(), plays_levels
        self.on_change: Callable[[], None] = lambda: None
        self.on_close: Callable[[], None] = lambda: None
        self.find_hint: FindHint = lambda game, allowed, found: None
        awaited = frozenset(record.proposal.waiting_for if record.proposal else ())
        self._circumstances, self._offers = Circumstances(awaited=awaited), OfferCache()
        self._loop, self._epoch = loop, loop.time() - max(time, self.state.time)
        self._told = len(past)  # of the referee's events
        self._kept = self._basis = object()
        self._situation: Situation | None = None
        self._timer: Timer | None = None
        self._ticked_at = 0.0
        self.referee.switch_clock(self.now, is_on=False)
        self.referee.apply(self.now)

    @property
    def state(self) -> State:
        return self.referee.state

    @property
    def now(self) -> float:
        return self._loop.time() - self._epoch

    @property
    def situation(self) -> Situation:
        """A move needs it before and after, and the next move begins with the same."""
        state, rematch = self.state, self.games.rematch
        basis = state, self.record, self.games, self._circumstances, self.roster.listed()
        if not self._situation or basis != self._basis:
            setup = rematch.record if rematch and state.game.end else state.record
            members = tuple(self._named(member, setup) for member in basis[-1])
            terms = members, self._circumstances, setup, self.plays_levels
            self._basis, self._situation = basis, Situation(state, self.record, *terms)
        return self._situation

    # What a connection does.

    def admit(self, peer: Peer, secrets: list[str], name: str, is_host: bool = False) -> None:
        present = {m.name.casefold() for m in self.situation.members if m.is_present and m.name}
        self.roster.admit(peer, secrets, free_name(name, present), is_host)
        self.note(awaited=self._circumstances.awaited - self.roster.peers[peer])
        self._keep()
        self._welcome(peer)
        self.publish()

    def part(self, peer: Peer) -> None:
        """The time since its last sign of life isn't charged."""
        if peer not in self.roster.peers:
            return
        viewer = self._viewer(self.situation, peer)
        if viewer.moves_for(self.state.game.position.to_move):
            self.referee.switch_clock(self.now, is_on=False, since=self.now - peer.silence())
        if viewer.is_host:
            self.note(is_host_looking=False, is_host_elsewhere=False)
        del self.roster.peers[peer]
        self.publish()

    def obey(self, peer: Peer | None, command: Command) -> bool:
        """Whether it was carried out; else the peer is told why not. None is the server itself."""
        self._check_clock()
        if peer and peer not in self.roster.peers:
            return False
        viewer = self._viewer(self.situation, peer)
        if self._is_repeated(command, viewer):
            return False
        if (declined := self.record.declined) and declined.member in viewer.numbers:
            self.change(declined=None)
        try:
            if denial := denial_of(viewer, command):
                raise InputError(denial)
            command.carry_out(self, viewer)
        except InputError as error:
            if peer:
                self.refuse(peer, error, command.id)
            return False
        if not command.only_asks:
            self.publish()
        return True

    def refuse(self, peer: Peer, error: InputError, id_: int = 0) -> None:
        self.store.then(partial(peer.reply, Refused.of(error, id_=id_)))

    def stop_clock_watch(self) -> None:
        if self._timer:
            self._timer.cancel()

    # What a command does.

    def reply(self, viewer: Viewer, message: Reply) -> None:
        for peer, numbers in self.roster.peers.items():
            if numbers & viewer.numbers:
                self.store.then(partial(peer.reply, message))

    def change(self, **changes: Any) -> None:
        self.record = structs.replace(self.record, **changes)

    def note(self, **changes: Any) -> None:
        self._circumstances = replace(self._circumstances, **changes)

    def forget_faults(self) -> None:
        self.note(failed_at=None)
        if not self._circumstances.ruling:
            self.note(ruled_on=None)

    def propose(self, topic: Topic, corner: int, member: int, by: Viewer | None = None) -> None:
        number, accepted_by = self.record.proposals + 1, sorted(by.numbers if by else [member])
        proposal = Proposal(number, topic, corner, (), member, tuple(accepted_by))
        self.change(proposals=number, proposal=proposal, declined=None)
        self.note(awaited=frozenset())

    def decline(self, viewer: Viewer) -> None:
        proposal = self.record.proposal
        is_withdrawn = proposal and proposal.member in viewer.numbers
        self.change(proposal=None, declined=None if is_withdrawn else proposal)

    def plan_rematch(self, setup: Record) -> None:
        self.games = structs.replace(self.games, rematch=SavedGame(setup))

    def set_seat(self, corner: int, seat: Seat) -> None:
        """A finished game is a record, so then the change is for the next one."""
        setup, seat = self.situation.setup, fit_for_guests(seat)
        if self.state.game.end:
            self.plan_rematch(setup.with_seat(corner, seat))
        elif seat != setup.seats[corner]:
            self.referee.apply(self.now, events.SeatChanged(corner, seat))

    def seat(self, number: int, corner: int | None) -> None:
        """Moves a member, with their name. Whoever had that seat now watches."""
        table = self.situation
        member = next(member for member in table.members if member.number == number)
        self.roster.update(number, corner=corner)
        if member.corner is not None and (corner is not None or not self._has_played(table)):
            self.set_seat(member.corner, replace(table.setup.seats[member.corner], name=""))
        if corner is None:
            return
        seat, name = table.setup.seats[corner], member.name
        if holder := table.holders[corner]:
            self.roster.update(holder.number, corner=None)
        if name.casefold().rstrip(" 0123456789") in ("", seat.name.casefold()):
            name = (
                name if holder and holder.is_present else one_line(seat.name, LONGEST_NAME) or name
            )
        name = free_name(name, self.names_beside(member, corner))
        self.roster.update(number, name=name)
        self.set_seat(corner, replace(seat, name=name, stand_in=StandIn.NO))

    def names_beside(self, member: Member, corner: int | None) -> set[str]:
        """Casefolded: those of the other seats, and of the other people who are here."""
        table = self.situation
        to_take = Viewer(table, frozenset({member.number})).seats_to_take("")
        firsts = to_take if corner is None else [corner]  # a watcher may be coming for one
        own = {c for first in firsts for c in table.setup.person(first)}
        seats = (seat.name for c, seat in table.setup.seats.items() if c not in own)
        others = (m.name for m in table.members if m.is_present and m.number != member.number)
        return {name.casefold() for name in (*seats, *others) if name}

    def start(self, record: Record, is_draft: bool = False) -> None:
        """Another game. The guests go to their seats in it."""
        table, previous = self.situation, self.games.previous
        if self.state.game.move_count and self.state.record.id != record.id:
            previous = SavedGame(self.state.record_at(self.now))
        places, names = places_in(record, table.setup, table.members), {}
        for member in table.members:
            self.roster.update(member.number, corner=places.get(member.number))
            if member.number in places and member.name:
                names[places[member.number]] = member.name
        for corner, name in names.items():
            record = record.with_seat(corner, replace(record.seats[corner], name=name))
        self.change(is_paused=record.is_paused, is_draft=is_draft, has_begun=False, proposal=None)
        self._start_from(Games(SavedGame(public(record)), self.state.number + 1, previous))

    def publish(self) -> None:
        """Settles what follows from a change, keeps it, and shows it."""
        if len(self.referee.events) >= MOST_EVENTS:
            folded = SavedGame(self.state.record_at(self.now))
            self._start_from(structs.replace(self.games, current=folded, number=self.state.number))
        self.roster.forget_watchers()
        settle_proposal(self)
        table = self._settled()
        news = self._keep()
        for peer in self.roster.peers:
            viewer = self._viewer(table, peer)
            view = view_for(
                viewer, self._offers.offers_for(viewer), self.now, news, self.games.previous
            )
            self.store.then(partial(peer.show, view, self.state))
        self._watch_clock()
        self.on_change()

    def _settled(self) -> Situation:
        """Who is back gets their seat back, a game begins, and its clock runs unless it waits."""
        table = self.situation
        for corner, *_ in table.setup.people:
            seat = table.setup.seats[corner]
            if seat.stand_in is StandIn.MEANWHILE and not table.is_away(corner):
                self.set_seat(corner, replace(seat, stand_in=StandIn.NO))
        is_asking = self.record.proposal and self.record.proposal.topic == "start"
        is_short = table.free_seats or table.away or self.record.is_draft or is_asking
        if not (self.record.has_begun or is_short):
            self.change(has_begun=True)
        if self.games.rematch and not self.state.game.end:  # it goes on, with the people there now
            seats = self.games.rematch.record.seats
            self.games = structs.replace(self.games, rematch=None)
            for corner, seat in seats.items():
                if seat.holder is Holder.GUEST:
                    self.set_seat(corner, seat)
        if self.state.is_over and self.record.is_paused:
            self.change(is_paused=False)
        self.referee.switch_clock(self.now, is_on=not self.situation.waits)
        return self.situation

    def _has_played(self, table: Situation) -> bool:
        """Whether a seat's name says who made its moves so far."""
        return bool(table.state.game.move_count) and not table.state.game.end

    def _named(self, member: Member, setup: Record) -> Member:
        """A host who gave no name goes by that of the first person at their screen."""
        if member.name or not member.is_host:
            return member
        names = (seat.name for seat in setup.seats.values() if seat.holder is Holder.PERSON)
        return structs.replace(member, name=one_line(next(filter(None, names), ""), LONGEST_NAME))

    def _is_repeated(self, command: Command, viewer: Viewer) -> bool:
        if not (command.id and viewer.numbers):
            return False
        number, heard = min(viewer.numbers), self.record.heard
        here = {member.number for member in viewer.table.members}
        self.change(heard={n: heard[n] for n in here & heard.keys()})
        self.change(heard=self.record.heard | {number: max(command.id, heard.get(number, 0))})
        return command.id <= heard.get(number, 0)

    def _check_clock(self) -> None:
        """Only someone who has given a sign of life since then has run out of time.

        A computer budgets its time, and what a slow machine adds doesn't lose it the game.
        """
        state, request = self.state, self.state.request
        if not (request and state.clock_runs and not request.seat.computer):
            return
        if state.time_left(request.corner, self.now):
            return
        holder = self.situation.holders[request.corner]
        peers = (
            p for p, numbers in self.roster.peers.items() if holder and holder.number in numbers
        )
        if not any(state.time_left(request.corner, self.now - peer.silence()) for peer in peers):
            self.referee.apply(self.now, events.Retired(request.corner, Reason.OUT_OF_TIME))
            self.publish()

    def _watch_clock(self) -> None:
        self.stop_clock_watch()
        if (request := self.state.request) and self.state.clock_runs:
            left = self.state.time_left(request.corner, self.now) or LAST_CALL_SECONDS
            # Counted from when the time was last kept, or each line of chat would put that off.
            due = max(self._ticked_at, self.state.time) + CLOCK_SECONDS - self.now
            seconds = due if request.seat.computer else min(left, due)
            self._timer = self._loop.call_later(max(0, seconds), self._tick)

    def _tick(self) -> None:
        self._ticked_at = self.now
        self.store.keep_time(self.record, self._ticked_at)
        self._check_clock()
        self._watch_clock()

    def _start_from(self, games: Games) -> None:
        self.games, self._told, self._epoch, self._ticked_at = games, 0, self._loop.time(), 0.0
        self.referee = Referee(games.current.record, self.state.policy, games.number)
        self._keep()
        self.store.keep_time(self.record, 0)
        for peer in self.roster.peers:
            self._welcome(peer)
        self.referee.apply(self.now)

    def _keep(self) -> list[events.Event]:
        """Returns the events that are new."""
        if self.record.members != self.roster.members:
            self.change(members=dict(self.roster.members))
        if self._kept != (self.record, self.games, self.store):
            self._kept = self.record, self.games, self.store
            self.store.keep(self.record, self.games)
        news, self._told = self.referee.events[self._told :], len(self.referee.events)
        self.store.add(self.record, news)
        return news

    def _viewer(self, table: Situation, peer: Peer | None) -> Viewer:
        if not peer:
            return Viewer(table, frozenset())
        return Viewer(table, self.roster.peers[peer], peer.browser_key)

    def _welcome(self, peer: Peer) -> None:
        games, past = self.games, self.referee.events[: self._told]
        self.store.then(
            partial(peer.welcome, Welcome(games.current, games.number, past, games.previous))
        )
