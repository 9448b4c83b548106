"""One table: a referee, and who may ask what of it."""

import hashlib
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Protocol

from msgspec.structs import replace as changed

from ..core.errors import InputError
from ..core.move import Move
from ..formats import native
from ..formats.record import DEFAULT_LEVEL
from ..referee import Referee, State, commands
from ..referee.events import Event
from . import limits, messages
from .invitations import new_code
from .messages import Member, Proposal
from .rights import POLICY, free_corners, is_played_by_server, owns
from .store import Store, Terms


class Peer(Protocol):
    """One connection."""

    def send(self, message: messages.Message) -> None: ...

    def dismiss(self, reason: str) -> None: ...


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def _require(condition: object, refusal: str) -> None:
    if not condition:
        raise InputError(refusal)


class Table:
    """Owns a game, its members and their connections. Nobody hears of anything until it is kept."""

    def __init__(self, terms: Terms, events: list[Event], store: Store, plays_levels: bool) -> None:
        self.terms = terms
        self.peers: dict[Peer, set[str]] = {}  # with the hashes of the secrets that each has shown
        self.changes = 0
        self.on_change: Callable[[], None] = lambda: None
        self._store, self._plays_levels = store, plays_levels
        self._events, self._kept = events, len(events)
        self._referee = Referee(native.from_text(terms.game), POLICY, number=terms.number)
        for event in events:
            self._referee.replay(event)
        self._epoch = time.monotonic() - self.state.time  # no time passes while a table is shelved
        self._proposal: Proposal | None = None

    @property
    def state(self) -> State:
        return self._referee.state

    @property
    def now(self) -> float:
        return time.monotonic() - self._epoch

    @property
    def is_waiting(self) -> bool:
        return bool(free_corners(self.state, self.terms.members.values()))

    @property
    def is_everyone_present(self) -> bool:
        return all(member.is_present for member in self._members())

    def knows(self, secrets: Iterable[str]) -> bool:
        return any(_hash(secret) in self.terms.members for secret in secrets)

    def admit(self, peer: Peer, secrets: list[str], name: str, is_host: bool = False) -> None:
        """Gives back the places that those secrets hold; or else a watcher's."""
        places = {_hash(secret) for secret in secrets} & self.terms.members.keys()
        if not places:
            places = {self._add_member(secrets[0], name, is_host)}
        for other in [other for other, held in self.peers.items() if held & places]:
            del self.peers[other]
            other.dismiss(limits.REPLACED)
        self.peers[peer] = places
        self._store.keep(self.terms, self._unkept(), has_new_terms=True)
        self._send(peer, self._welcome())
        for corner in sorted(self.terms.stood_in):
            if self._may_move(peer, corner):
                self._hand_over(corner, to_computer=False)
        if is_host:
            self._rule(commands.Pause(self.is_waiting))
        self._publish()

    def part(self, peer: Peer) -> None:
        """A seat stays its member's. A watcher is forgotten."""
        if peer not in self.peers:
            return
        for place in self.peers.pop(peer):
            member = self.terms.members[place]
            if member.corner is None and not member.is_host:
                del self.terms.members[place]
        self._publish()

    def obey(self, peer: Peer, wish: messages.Wish) -> None:
        """Raises InputError, and changes nothing, if it is refused."""
        _require(peer in self.peers, limits.NOT_NOW)
        match wish:
            case messages.Play(corner, moment, path, thought_for):
                _require(self._may_play(peer, corner), limits.NOT_YOUR_SEAT)
                _require(not self.is_waiting, limits.WAITING)
                self.submit(commands.Play(Move(path), thought_for, by=corner, moment=moment))
                return
            case messages.Say(text):
                name = next(member.name for member in self._places_of(peer))
                for listener in self.peers:
                    self._send(listener, messages.Said(name, text))
                return
            case messages.Sit():
                self._seat(peer, wish)
            case messages.Resign(corner):
                _require(self._may_move(peer, corner), limits.NOT_YOUR_SEAT)
                self._rule(commands.Resign(corner, by=corner))
            case messages.Propose(topic, corner):
                self._propose(peer, topic, corner)
            case messages.Answer(number, accepts):
                self._answer(peer, number, accepts)
            case messages.HandOver(corner, to_computer):
                self._ask_to_hand_over(peer, corner, to_computer)
            case _:
                _require(self._is_host(peer), limits.HOST_ONLY)
                self._obey_host(peer, wish)
        self._publish()

    def submit(self, command: commands.Command) -> None:
        """For a move, or the time."""
        mover, proposal = self.state.seat(self.state.game.position.to_move), self._proposal
        self._rule(command)
        if proposal and not mover.computer and isinstance(command, commands.Play):
            self._proposal = None  # to move on is to decline
        self._publish(has_new_company=proposal is not self._proposal)

    def _obey_host(self, peer: Peer, wish: messages.Wish) -> None:
        match wish:
            case messages.Pause(is_paused):
                _require(not self.is_waiting, limits.WAITING)
                self._rule(commands.Pause(is_paused))
            case messages.AllowHints(is_allowed):
                self.terms.allows_hints = is_allowed
            case messages.Remove(number):
                places = {place for place, m in self.terms.members.items() if m.number == number}
                _require(places and places.isdisjoint(self.peers[peer]), limits.NOT_NOW)
                for other in [other for other, held in self.peers.items() if held & places]:
                    places |= self.peers.pop(other)
                    other.dismiss(limits.REMOVED)
                for place in places:
                    del self.terms.members[place]
                self.terms.code = new_code()  # or they would come straight back
                self._proposal = None
                if self.is_waiting:
                    self._rule(commands.Pause())

    def _seat(self, peer: Peer, wish: messages.Sit) -> None:
        place, record = _hash(wish.secret), self.state.record
        member = self.terms.members.get(place)
        _require(not member or place in self.peers[peer], limits.NOT_YOUR_SEAT)
        if member and member.corner is not None:
            return  # it was asked twice
        free = free_corners(self.state, self.terms.members.values(), even_if_handed_over=True)
        free = [corner for corner in free if record.seats[corner].remote or self._is_host(peer)]
        _require(free, limits.TABLE_FULL)
        theirs = (corner for corner in free if wish.name and record.seats[corner].name == wish.name)
        corner = next(theirs, free[0]) if wish.corner is None else wish.corner
        _require(corner in free, limits.SEAT_TAKEN)
        was_waiting = self.is_waiting
        if not member:
            self.peers[peer].add(self._add_member(wish.secret, wish.name))
        seat = replace(record.seats[corner], name=wish.name, computer=False)
        self._rule(commands.ChangeSeat(corner, seat))
        self.terms.members[place] = changed(
            self.terms.members[place], corner=corner, name=wish.name
        )
        self.terms.stood_in.discard(corner)
        if was_waiting and not self.is_waiting:
            self._rule(commands.Pause(False))

    def _ask_to_hand_over(self, peer: Peer, corner: int, to_computer: bool) -> None:
        """One's own seat either way; to the computer, also that of someone who isn't here."""
        _require(corner in self.state.record.seats, limits.NOT_YOUR_SEAT)
        is_own = self._may_move(peer, corner)
        is_away = not any(self._may_move(other, corner) for other in self.peers)
        is_playing = self._is_host(peer) or any(m.corner is not None for m in self._places_of(peer))
        _require(is_own or (to_computer and is_away and is_playing), limits.NOT_YOUR_SEAT)
        _require(self._is_host(peer) or not self.is_waiting, limits.WAITING)
        was_waiting = self.is_waiting
        self._hand_over(corner, to_computer)
        if is_away:
            self.terms.stood_in.add(corner)
        if was_waiting and not self.is_waiting:
            self._rule(commands.Pause(False))

    def _hand_over(self, corner: int, to_computer: bool) -> None:
        seat = self.state.record.seats[corner]
        seat = replace(seat, computer=to_computer, strategy=DEFAULT_LEVEL, options={})
        self._rule(commands.ChangeSeat(corner, seat))
        self.terms.stood_in.discard(corner)

    def _propose(self, peer: Peer, topic: messages.Topic, corner: int) -> None:
        _require(self._may_move(peer, corner), limits.NOT_YOUR_SEAT)
        game, seats = self.state.game, self.state.record.seats
        possible = {"undo": game.move_count, "rematch": game.end, "play-on": game.has_open_place}
        _require(possible[topic] and not self._proposal, limits.NOT_NOW)
        own = {member.number for member in self._places_of(peer)}
        others = tuple(
            member.number
            for member in self._members()
            if member.corner is not None and member.number not in own
            if member.is_present or (topic == "undo" and not seats[member.corner].computer)
        )
        self._consider(Proposal(self.changes, topic, corner, others))

    def _answer(self, peer: Peer, number: int, accepts: bool) -> None:
        proposal, own = self._proposal, {member.number for member in self._places_of(peer)}
        if not proposal or proposal.number != number:
            raise InputError(limits.NOT_NOW)
        withdraws = not accepts and self._may_move(peer, proposal.corner)
        _require(withdraws or own.intersection(proposal.waiting_for), limits.NOT_YOUR_SEAT)
        self._proposal = None
        if accepts:
            others = tuple(number for number in proposal.waiting_for if number not in own)
            self._consider(changed(proposal, waiting_for=others))

    def _consider(self, proposal: Proposal) -> None:
        if proposal.waiting_for:
            self._proposal = proposal
        elif proposal.topic == "undo":
            self._rule(commands.TakeBack(by=proposal.corner))
            if self.state.is_paused and not self.is_waiting:
                self._rule(commands.Pause(False))
        elif proposal.topic == "play-on":
            self._rule(commands.PlayOnForPlaces())
        else:
            self._begin_again()

    def _begin_again(self) -> None:
        self.terms.game = native.dumps(self.state.record.rematch())
        self.terms.number = self.state.number
        self._referee = Referee(native.from_text(self.terms.game), POLICY, number=self.terms.number)
        self._events, self._kept, self._epoch = [], 0, time.monotonic()
        self._store.keep(self.terms, [], has_new_terms=True)
        for peer in self.peers:
            self._send(peer, self._welcome())
        self._rule(commands.Pause(self.is_waiting))

    def _add_member(self, secret: str, name: str, is_host: bool = False) -> str:
        members = self.terms.members
        _require(len(members) < limits.MOST_MEMBERS, limits.TABLE_FULL)
        number = 1 + max((member.number for member in members.values()), default=0)
        members[_hash(secret)] = Member(number, name, is_host=is_host)
        return _hash(secret)

    def _members(self) -> list[Member]:
        present = set[str]().union(*self.peers.values())
        return [changed(m, is_present=place in present) for place, m in self.terms.members.items()]

    def _places_of(self, peer: Peer) -> list[Member]:
        return [member for place, member in self.terms.members.items() if place in self.peers[peer]]

    def _is_host(self, peer: Peer) -> bool:
        return any(member.is_host for member in self._places_of(peer))

    def _may_move(self, peer: Peer, corner: int) -> bool:
        return owns(self.state, self._places_of(peer), corner)

    def _may_play(self, peer: Peer, corner: int) -> bool:
        if corner not in self.state.record.seats:
            return False
        seat = self.state.seat(corner)
        if seat.computer:
            return self._is_host(peer) and not is_played_by_server(seat, self._plays_levels)
        return self._may_move(peer, corner)

    def _rule(self, command: commands.Command) -> None:
        _require(len(self._events) < limits.MOST_EVENTS, limits.TOO_LONG)
        self._events += self._referee.submit(command, self.now)

    def _unkept(self) -> list[Event]:
        events, self._kept = self._events[self._kept :], len(self._events)
        return events

    def _welcome(self) -> messages.Welcome:
        terms = self.terms
        return messages.Welcome(terms.id, terms.game, terms.number, list(self._events), self.now)

    def _publish(self, has_new_company: bool = True) -> None:
        events = self._unkept()
        members = tuple(self._members() if has_new_company else ())
        self._store.keep(self.terms, events, has_new_company)
        for peer in self.peers:
            for event in events:
                self._send(peer, messages.Ruled(event))
            if has_new_company:
                yours = tuple(member.number for member in self._places_of(peer))
                terms = self.terms.allows_hints, self._plays_levels, self._proposal
                self._send(peer, messages.Company(self.terms.code, members, yours, *terms))
        self.changes += 1
        self.on_change()

    def _send(self, peer: Peer, message: messages.Message) -> None:
        self._store.then(lambda: peer.send(message))
