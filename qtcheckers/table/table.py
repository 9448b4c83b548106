"""One table: it carries out the commands that are allowed, and tells everyone."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from msgspec import structs

from ..core.errors import InputError
from ..core.game import NOBODY, Game, Reason, check_rule_change
from ..core.move import Move
from ..formats.record import DEFAULT_LEVEL, Record, Seat
from ..formats.words import read_variant
from ..players.umpire import Ruling
from ..players.workers import Loop, Timer
from ..referee import FAMILY, Policy, Referee, State, events
from . import commands, messages
from .denials import Denial, require
from .messages import Proposal, SavedGame
from .permissions import check, may, undo_node
from .roster import Peer, Roster
from .standing import Standing, TableState
from .store import Store, TableRecord, new_code
from .views import company_for, view_for

MOST_EVENTS = 10_000  # then they are folded into the game that a welcome carries
CLOCK_SECONDS = 1.0  # a restart can give back this much at most
OPEN_TO_BROWSERS = "This table is open to browsers on its network, without encryption."


def new_table(record: Record) -> TableRecord:
    """What is the opener's own stays behind."""
    game, has_begun = _public(record), bool(record.game.move_count)
    table = TableRecord(secrets.token_hex(16), new_code(), game, has_begun=has_begun)
    return structs.replace(table, is_paused=record.is_paused)


def _public(record: Record) -> SavedGame:
    public = record.without_notes()
    seats = {corner: _fit_for_guests(seat) for corner, seat in public.seats.items()}
    return SavedGame(replace(public, seats=seats, is_paused=False))


def _fit_for_guests(seat: Seat) -> Seat:
    """A guest who hands over must not start one of the host's own programs."""
    return seat.with_strategy(DEFAULT_LEVEL) if seat.remote and not seat.has_level else seat


def _finished_by(move: Move, table: TableState) -> frozenset[int]:
    """By the house rule. Raises InputError with the rule's own words if it forbids the move."""
    game = table.state.game
    if not (table.ruling and (note := game.variant.rule_note)):
        return NOBODY
    if not table.allows(game.position.check(move)):
        raise InputError(note.explanation)
    return table.ruling.allowed.get(move, NOBODY)


class Table:
    """Owns a game, its members and their requests. Nobody hears of anything until it is kept."""

    def __init__(
        self,
        record: TableRecord,
        loop: Loop,
        *,
        store: Store | None = None,
        policy: Policy = FAMILY,
        plays_levels: bool = False,
        past: Sequence[events.Event] = (),
        time: float = 0,
    ) -> None:
        """`past` and `time` are those of a stored table. No time passes while it is stored."""
        self.record, self.roster = record, Roster(record.members)
        self.on_change: Callable[[], None] = lambda: None
        self._loop, self._store, self._plays_levels = loop, store or Store(), plays_levels
        self._referee = Referee(record.game.record, policy, record.number, past)
        self._told = len(past)
        self._epoch = loop.time() - time
        self._subscribers: set[Peer] = set()
        self._lookers: set[Peer] = set()
        self._proposal: Proposal | None = None
        self._proposals = 0
        self._next_game: Record | None = None
        self._has_jumped = self._is_open_to_browsers = False
        self._ruling: tuple[Game, Ruling] | None = None
        self._rule_fault = ""
        self._last_terms: object = None  # of those that a move can change, as last told
        self._timer: Timer | None = None
        if record.is_paused is None:
            self._take_over_version_1()

    @property
    def state(self) -> State:
        return self._referee.state

    @property
    def now(self) -> float:
        """The game's time, which the referee can make leap."""
        self._epoch = min(self._epoch, self._loop.time() - self.state.time)
        return self._loop.time() - self._epoch

    def snapshot(self) -> TableState:
        state, record = self.state, self.record
        return TableState(
            state,
            self.roster.listed(),
            self._next_game if state.game.end and self._next_game else state.record,
            self._proposal,
            bool(record.is_paused),
            record.has_begun,
            record.allows_hints,
            self._plays_levels,
            self._ruling[1] if self._ruling and self._ruling[0] is state.game else None,
            self._rule_fault if record.is_paused else "",
            self._is_open_to_browsers,
        )

    def admit(
        self,
        peer: Peer,
        shown: list[str],
        name: str,
        is_host: bool = False,
        subscribes: bool = False,
    ) -> None:
        """`shown` are its secrets."""
        self.roster.admit(peer, shown, name, is_host)
        if subscribes:
            self._subscribers.add(peer)
        self._store.keep(self.record, (), has_changed=True)
        self._welcome(peer)
        self._publish()
        for secret in shown:
            member = self.roster.take_expected(secret)
            if member and member.corner in self._standing(self.snapshot(), peer).seats_to_take():
                self.obey(peer, commands.Sit(secret, member.name, member.corner))

    def note_browsers(self, is_open: bool) -> None:
        """Everyone is to know while browsers are let in without encryption."""
        self._is_open_to_browsers = is_open
        for peer in set(self.roster.peers) - self._subscribers if is_open else ():
            self._send(peer, messages.Said("", OPEN_TO_BROWSERS))
        self._publish()

    def part(self, peer: Peer) -> None:
        self._subscribers.discard(peer)
        self._lookers.discard(peer)
        if peer in self.roster.peers:
            self.roster.part(peer)
            self._publish()

    def obey(self, peer: Peer | None, command: commands.Command) -> bool:
        """Whether it was carried out; else the peer is told why not. None is the server itself."""
        self._check_clock()
        try:
            require(not peer or peer in self.roster.peers, Denial.NOT_NOW)
            is_repeated = (
                peer
                and isinstance(command, commands.Sit)
                and self.roster.has_sat(peer, command.secret)
            )
            if not is_repeated:
                asker = self._standing(self.snapshot(), peer)
                check(asker, command)
                self._carry_out(peer, asker, command)
        except InputError as error:
            if peer:
                self.refuse(peer, error)
            return False
        if not isinstance(command, commands.Say):
            self._publish(is_just_a_move=isinstance(command, commands.Play))
        return True

    def refuse(self, peer: Peer, error: InputError) -> None:
        self._send(peer, messages.Refused.of(error, has_code=peer in self._subscribers))

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _carry_out(self, peer: Peer | None, asker: Standing, command: commands.Command) -> None:
        referee, record, now = self._referee, self.record, self.now
        match command:
            case commands.Play(corner, _, path, thought_for):
                is_person = not self.state.seat(corner).computer
                referee.play(now, Move(path), thought_for, _finished_by(Move(path), asker.table))
                if is_person:  # to move is to end a pause, and to decline
                    record.is_paused, self._proposal, self._has_jumped = False, None, False
            case commands.ReportFault(cause=cause):
                referee.report_fault(now, cause)
            case commands.Rule(fault=str(cause)):
                self._rule_fault, record.is_paused = cause, True
                referee.rule(now, events.Paused(True))
            case commands.Rule(allowed=allowed):
                self._ruling = self.state.game, Ruling({Move(ends): c for ends, c in allowed})
            case commands.Resign(corner):
                referee.rule(now, events.Retired(corner, Reason.RESIGNED))
                record.is_paused = record.is_paused and not self.state.game.end
            case commands.Propose(topic, corner):
                self._proposals += 1
                voters = asker.table.voters(topic) - asker.numbers
                self._proposal = Proposal(self._proposals, topic, corner, tuple(sorted(voters)))
            case commands.Answer(accepts=accepts):
                self._proposal = self._without_voters(asker.numbers) if accepts else None
            case commands.GoTo(keep, onwards, waits):
                line = self.state.tree.line_to(self.state.tree.head)
                require(keep < len(line), Denial.NO_SUCH_MOVE)
                referee.go_back(now, line[keep], onwards)
                self._has_jumped = waits
            case commands.SetRules(line):
                self._set_rules(asker.table.setup, line)
            case commands.Pause(is_paused):
                referee.rule(now, events.Paused(is_paused))
                record.is_paused, self._has_jumped, self._rule_fault = is_paused, False, ""
            case commands.Step():
                mover = self.state.seat(self.state.game.position.to_move)
                referee.rule(now, events.Paused(True, is_stepping=mover.computer))
                record.is_paused = True
            case commands.AllowHints(is_allowed):
                record.allows_hints = is_allowed
            case commands.Remove(number):
                self.roster.remove(number)
                record.code = new_code()  # or they would come straight back
            case commands.Say(text):
                company = company_for(asker, record.code)
                name = next(m.name for m in company.members if m.number in company.yours)
                for listener in self.roster.peers:
                    self._send(listener, messages.Said(name, text))
            case commands.Look(is_looking) if peer:
                (self._lookers.add if is_looking else self._lookers.discard)(peer)
            case commands.Subscribe() if peer:
                self._subscribers.add(peer)
                if record.game.text != record.game.in_version_2.text:
                    self._welcome(peer)
            case commands.Sit() if peer:
                self._sit(peer, asker, command)
            case _ if isinstance(command, commands.SeatCommand):
                self._change_seat(asker, command)

    def _sit(self, peer: Peer, asker: Standing, command: commands.Sit) -> None:
        seats, free, name = self.state.record.seats, asker.seats_to_take(), command.name
        theirs = (c for c in free if name and seats[c].name.casefold() == name.casefold())
        corner = next(theirs, free[0]) if command.corner is None else command.corner
        if name.casefold() == seats[corner].name.casefold():
            name = commands.one_line(seats[corner].name, commands.LONGEST_NAME)
        self.roster.seat(peer, command.secret, name, corner)
        self._set_seat(
            corner, replace(seats[corner], name=name or seats[corner].name, computer=False)
        )
        self.record.stood_in -= {*self.state.record.person(corner)}

    def _change_seat(self, asker: Standing, command: commands.SeatCommand) -> None:
        corner, person = command.corner, self.state.record.person(command.corner)
        seat = asker.table.setup.seats[corner]
        match command:
            case commands.HandOver(to_computer=to_computer):
                seat = replace(seat, computer=to_computer)
                self.record.stood_in -= {*person}
                if to_computer and not asker.holds(corner):
                    seat = seat if seat.has_level else seat.with_strategy(DEFAULT_LEVEL)
                    self.record.stood_in.add(corner)
            case commands.SetStrategy(_, strategy, step):
                seat = seat.with_strategy(strategy, step)
            case commands.SetRemote(is_remote=is_remote):
                seat = _fit_for_guests(replace(seat, remote=is_remote, computer=False))
            case commands.SetName(name=name):
                seat = replace(seat, name=name)
                self.roster.rename(person, name)
                if self.state.game.end:  # the one change that a finished game takes
                    named = replace(self.state.record.seats[corner], name=name)
                    self._referee.rule(self.now, events.SeatChanged(corner, named))
        self._set_seat(corner, seat)

    def _set_seat(self, corner: int, seat: Seat) -> None:
        if self.state.game.end:
            self._next_game = self.snapshot().setup.with_seat(corner, seat)
        else:
            self._referee.rule(self.now, events.SeatChanged(corner, seat))

    def _set_rules(self, setup: Record, line: str) -> None:
        variant = read_variant(line)
        require(not (variant.house_rule and self._plays_levels), Denial.NO_HOUSE_RULES)
        if self.state.game.end:
            check_rule_change(setup.game.opening, variant.rules)
            self._next_game = replace(setup, tree=setup.tree.played(variant))
            return
        self._referee.rule(self.now, events.RulesChanged(line))
        self._rule_fault = ""
        for peer in set(self.roster.peers) - self._subscribers if variant.needs_format_3 else ():
            self.roster.part(peer)
            peer.dismiss(Denial.OLD_CLIENT)

    def _without_voters(self, numbers: frozenset[int]) -> Proposal | None:
        proposal = self._proposal
        if not proposal:
            return None
        return structs.replace(
            proposal, waiting_for=tuple(n for n in proposal.waiting_for if n not in numbers)
        )

    def _settle_proposal(self) -> None:
        """It lapses when it could no longer be made, and is granted when no voter is left."""
        if not (proposal := self._proposal):
            return
        self._proposal = None
        table = self.snapshot()
        holder = table.holders[proposal.corner]
        peer = next(
            (p for p in self.roster.peers if holder and holder.number in self.roster.numbers_of(p)),
            None,
        )
        asker = self._standing(table, peer)
        if not may(asker, commands.Propose(proposal.topic, proposal.corner)):
            return
        voters = table.voters(proposal.topic)
        if waiting_for := tuple(number for number in proposal.waiting_for if number in voters):
            self._proposal = structs.replace(proposal, waiting_for=waiting_for)
        elif proposal.topic == "rematch":
            self._start_from(table.setup.rematch(table.setup.game.variant))
            self.record.has_begun = False
        elif proposal.topic == "play-on":
            self._referee.rule(self.now, events.PlayedOn())
        elif (node := undo_node(asker, proposal.corner)) is not None:
            self._referee.go_back(self.now, node)
            self._has_jumped = asker.is_alone

    def _settle_seats(self) -> None:
        """Who is back gets their seat back, and the game begins once everyone is there."""
        table = self.snapshot()
        for corner in sorted(self.record.stood_in):
            if (holder := table.holders[corner]) and holder.is_present:
                self.record.stood_in.remove(corner)
                self._set_seat(corner, replace(table.setup.seats[corner], computer=False))
        self.record.has_begun |= not self.snapshot().is_waiting

    def _settle_pause(self) -> None:
        """A pause on purpose holds. A clock also stops while its owner couldn't move."""
        table, state = self.snapshot(), self.state
        mover = state.game.position.to_move
        if state.seat(mover).computer:
            is_held = self._has_jumped
        else:
            self._has_jumped = False
            is_looking = any(self._standing(table, peer).is_alone for peer in self._lookers)
            is_away = not set(table.away).isdisjoint(state.record.person(mover))
            is_held = bool(state.record.time_control) and (
                is_looking or is_away or table.awaits_ruling
            )
        is_paused = table.is_paused or table.is_waiting or is_held
        if is_paused != state.is_paused and not state.is_over:
            self._referee.rule(self.now, events.Paused(is_paused))
        self._referee.rule(self.now)

    def _check_clock(self) -> None:
        self._referee.check_clock(self.now)
        if len(self._referee.events) > self._told:
            self._publish()

    def _watch_clock(self) -> None:
        self.close()
        request = self.state.request
        if request and self.state.clock_runs:
            left = self.state.time_left(request.corner, self.now) or 0
            left = CLOCK_SECONDS if request.seat.computer else left  # it never loses on time
            self._timer = self._loop.call_later(min(left, CLOCK_SECONDS), self._tick)

    def _tick(self) -> None:
        self._store.keep_time(self.record, self.now)
        self._check_clock()
        self._watch_clock()

    def _start_from(self, game: Record) -> None:
        """For a new game, or for this one without the events that led here."""
        self._tell_events(has_changed=False)
        self.record.game, self.record.number = _public(game), self.state.number
        self._referee = Referee(self.record.game.record, self.state.policy, self.record.number)
        self._told, self._epoch, self._next_game = 0, self._loop.time(), None
        self._store.keep(self.record, (), has_changed=True)
        self._store.keep_time(self.record, 0)
        for peer in self.roster.peers:
            self._welcome(peer)

    def _take_over_version_1(self) -> None:
        """It has no mark for a pause on purpose, and its game can hold the host's notes."""
        self.record.is_paused = self.state.is_paused and not self.snapshot().is_waiting
        if self.record.game.text != _public(self.record.game.record).text:
            self._start_from(self.state.record)

    def _publish(self, is_just_a_move: bool = False) -> None:
        if len(self._referee.events) >= MOST_EVENTS:
            self._start_from(self.state.record_at(self.now))
            is_just_a_move = False
        self._settle_proposal()
        self._settle_seats()
        self._settle_pause()
        if not self.state.game.end:
            self._next_game = None
        table = self.snapshot()
        has_changed = not is_just_a_move or self._last_terms != (table.proposal, table.is_paused)
        self._last_terms = table.proposal, table.is_paused
        self._tell_events(has_changed)
        for peer in self.roster.peers:
            viewer = self._standing(table, peer)
            if has_changed:
                self._send(peer, company_for(viewer, self.record.code))
            if peer in self._subscribers:
                self._send(peer, view_for(viewer, self.now))
        self._watch_clock()
        self.on_change()

    def _tell_events(self, has_changed: bool) -> None:
        news, self._told = self._referee.events[self._told :], len(self._referee.events)
        self._store.keep(self.record, news, has_changed)
        for peer in self.roster.peers:
            for event in news:
                self._send(peer, messages.Ruled(event))

    def _standing(self, table: TableState, peer: Peer | None) -> Standing:
        numbers = self.roster.numbers_of(peer) if peer else frozenset()
        return Standing(table, numbers, is_server=not peer)

    def _welcome(self, peer: Peer) -> None:
        record = self.record
        game = record.game if peer in self._subscribers else record.game.in_version_2
        past = self._referee.events[: self._told]
        self._send(peer, messages.Welcome(record.id, game, record.number, past, self.now))

    def _send(self, peer: Peer, message: messages.News) -> None:
        self._store.then(partial(peer.send, message))
