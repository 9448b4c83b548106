"""A table's members, and the connections that speak for them."""

import hashlib
from collections.abc import Collection, Iterable
from typing import Protocol

from msgspec.structs import replace

from .denials import Denial, require
from .messages import Member, News

MOST_MEMBERS = 24


class Peer(Protocol):
    """One connection, in this process or over a network."""

    def send(self, message: News) -> None: ...

    def dismiss(self, reason: Denial) -> None: ...


class Roster:
    """Owns the members by the hashes of their secrets, and the hashes that each peer has shown."""

    def __init__(self, members: dict[str, Member]) -> None:
        self.peers: dict[Peer, set[str]] = {}
        self.expected: dict[str, Member] = {}  # they had seats before the host's restart
        self._members = members
        self._forget_watchers(list(members))

    def listed(self) -> tuple[Member, ...]:
        present = set[str]().union(*self.peers.values())
        return tuple(replace(m, is_present=key in present) for key, m in self._members.items())

    def numbers_of(self, peer: Peer) -> frozenset[int]:
        return frozenset(self._members[key].number for key in self.peers.get(peer, ()))

    def knows(self, secrets: Iterable[str]) -> bool:
        return any(_hash(s) in self._members or _hash(s) in self.expected for s in secrets)

    def seated(self) -> dict[str, Member]:
        """The guests with a seat, and those whose seat waits for them."""
        seated = {key: m for key, m in self._members.items() if m.corner is not None}
        taken = {member.corner for member in seated.values()}
        return {key: m for key, m in self.expected.items() if m.corner not in taken} | seated

    def take_expected(self, secret: str) -> Member | None:
        return self.expected.pop(_hash(secret), None)

    def admit(self, peer: Peer, secrets: list[str], name: str, is_host: bool) -> None:
        """Gives back the places that those secrets hold; or else a watcher's."""
        keys = {_hash(secret) for secret in secrets} & self._members.keys()
        keys = keys or {self._add(secrets[0], name, is_host)}
        self._dismiss(keys, Denial.REPLACED)
        self.peers[peer] = keys

    def part(self, peer: Peer) -> None:
        """A seat stays its member's."""
        self._forget_watchers(self.peers.pop(peer))

    def has_sat(self, peer: Peer, secret: str) -> bool:
        member = self._members.get(_hash(secret))
        require(not member or _hash(secret) in self.peers[peer], Denial.NOT_YOUR_SEAT)
        return bool(member and member.corner is not None)

    def seat(self, peer: Peer, secret: str, name: str, corner: int) -> None:
        key = _hash(secret) if _hash(secret) in self._members else self._add(secret, name)
        self.peers[peer].add(key)
        self._members[key] = replace(self._members[key], corner=corner, name=name)

    def rename(self, corners: Collection[int], name: str) -> None:
        for key, member in self._members.items():
            if member.corner in corners:
                self._members[key] = replace(member, name=name)

    def remove(self, number: int) -> None:
        """And whoever shares their screen."""
        keys = {key for key, member in self._members.items() if member.number == number}
        for key in keys | self._dismiss(keys, Denial.REMOVED):
            del self._members[key]

    def _add(self, secret: str, name: str, is_host: bool = False) -> str:
        require(len(self._members) < MOST_MEMBERS, Denial.TABLE_FULL)
        number = 1 + max((member.number for member in self._members.values()), default=0)
        self._members[_hash(secret)] = Member(number, name, is_host=is_host)
        return _hash(secret)

    def _dismiss(self, keys: set[str], reason: Denial) -> set[str]:
        """Returns all that those connections held."""
        held = set[str]()
        for peer in [peer for peer, shown in self.peers.items() if shown & keys]:
            held |= self.peers.pop(peer)
            peer.dismiss(reason)
        return held

    def _forget_watchers(self, keys: Iterable[str]) -> None:
        for key in keys:
            if self._members[key].corner is None and not self._members[key].is_host:
                del self._members[key]


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
