"""A table's members, and the connections that speak for them."""

import hashlib
from collections.abc import Iterable
from typing import Protocol

from msgspec.structs import replace

from ..referee import State
from .denials import Denial, require
from .messages import Reply, View, Welcome
from .record import Member
from .situation import Viewer

MOST_MEMBERS = 24


class Peer(Protocol):
    """One connection, in this process or over a network."""

    browser_key: str  # empty, unless it came through a window's port for browsers
    is_private: bool  # it came through a window's encrypted port

    def welcome(self, welcome: Welcome) -> None: ...

    def show(self, view: View, state: State) -> None: ...

    def reply(self, message: Reply) -> None: ...

    def dismiss(self, reason: Denial) -> None: ...

    def silence(self) -> float:
        """The seconds since its last sign of life. It asks for another."""


def key_of(secret: str, browser_key: str = "") -> str:
    """A secret that crossed the browsers' port is worth nothing elsewhere, or after it closes."""
    return hashlib.sha256((browser_key + secret).encode()).hexdigest()


class Roster:
    """Owns the members by the hashes of their secrets, and which of them each peer speaks for."""

    def __init__(self, members: dict[str, Member]) -> None:
        self.members = dict(members)
        self.peers: dict[Peer, frozenset[int]] = {}
        self._listed: tuple[object, tuple[Member, ...]] = None, ()
        self.forget_watchers()

    def listed(self) -> tuple[Member, ...]:
        basis = [*self.members.values()], [*self.peers.values()]
        if basis != self._listed[0]:
            present = frozenset[int]().union(*self.peers.values())
            members = (replace(m, is_present=m.number in present) for m in self.members.values())
            self._listed = basis, tuple(members)
        return self._listed[1]

    def known(self, peer: Peer, secrets: Iterable[str]) -> frozenset[int]:
        keys = (key_of(secret, peer.browser_key) for secret in secrets)
        return frozenset(self.members[key].number for key in keys if key in self.members)

    def admit(self, peer: Peer, secrets: list[str], name: str, is_host: bool) -> None:
        """Gives back the places that those secrets hold; or else a watcher's."""
        numbers = self.known(peer, secrets)
        for number in numbers:
            self.dismiss(number, Denial.REPLACED)
        if not numbers:
            key = key_of(secrets[0], peer.browser_key)
            numbers = frozenset({self._add(key, name, is_host, peer.is_private).number})
        self.peers[peer] = numbers

    def member_with(self, secret: str, viewer: Viewer) -> Member | None:
        member = self.members.get(key_of(secret, viewer.browser_key))
        require(not member or member.number in viewer.numbers, Denial.NOT_YOUR_SEAT)
        return member

    def add_beside(self, viewer: Viewer, secret: str) -> Member:
        """Another person at that screen."""
        peer = next(peer for peer, numbers in self.peers.items() if numbers == viewer.numbers)
        member = self._add(key_of(secret, peer.browser_key), "", False, peer.is_private)
        self.peers[peer] |= {member.number}
        return member

    def update(self, number: int, **changes: object) -> None:
        for key, member in self.members.items():
            if member.number == number:
                self.members[key] = replace(member, **changes)

    def dismiss(self, number: int, reason: Denial) -> frozenset[int]:
        """Ends the connection that speaks for that member. Returns all that it spoke for."""
        for peer, numbers in self.peers.items():
            if number in numbers:
                del self.peers[peer]
                peer.dismiss(reason)
                return numbers
        return frozenset({number})

    def forget(self, number: int) -> None:
        self.members = {key: m for key, m in self.members.items() if m.number != number}

    def forget_watchers(self) -> None:
        """Those who are gone. A seat stays its member's."""
        for member in self.listed():
            if member.corner is None and not (member.is_host or member.is_present):
                self.forget(member.number)

    def _add(self, key: str, name: str, is_host: bool, is_private: bool) -> Member:
        require(len(self.members) < MOST_MEMBERS, Denial.TABLE_FULL)
        number = 1 + max((member.number for member in self.members.values()), default=0)
        member = self.members[key] = Member(number, name, is_host=is_host, is_private=is_private)
        return member
