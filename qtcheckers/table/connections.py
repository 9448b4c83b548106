"""A member's way to a table, and the one to a table in this process."""

from collections import deque
from collections.abc import Callable
from typing import Protocol

from . import commands, messages
from .denials import Denial
from .replica import Heard, Replica
from .table import Table

Listener = Callable[[Heard], None]


class Connection(Protocol):
    """Nothing above it can tell whether the table is in this process or across a network."""

    @property
    def invitation(self) -> str:
        """Empty while the table lets nobody else in."""

    def start(self, hear: Listener) -> None:
        """`hear` is called on the loop's thread, never within another call of it."""

    def send(self, command: commands.Command) -> None: ...

    def sit(self, name: str, corner: int | None) -> None: ...

    def close(self, comes_back: bool = False) -> None: ...


class DirectConnection:
    """Owns a subscription to a table on this thread, whose answers come before `send` returns."""

    invitation = ""

    def __init__(self, table: Table, secret: str, is_host: bool = True) -> None:
        self._table, self._secret, self._is_host = table, secret, is_host
        self._peer, self._replica = _Inbox(), Replica(table.state.policy)
        self._hear: Listener = lambda heard: None
        self._waiting: deque[Callable[[], object]] = deque()

    def start(self, hear: Listener) -> None:
        self._hear, self._peer.arrived = hear, lambda: self._in_turn(lambda: None)
        self._in_turn(
            lambda: self._table.admit(self._peer, [self._secret], "", self._is_host, True)
        )

    def send(self, command: commands.Command) -> None:
        self._replica.note(command)
        self._in_turn(lambda: self._table.obey(self._peer, command))

    def sit(self, name: str, corner: int | None) -> None:
        self.send(commands.Sit(self._secret, name, corner))

    def close(self, comes_back: bool = False) -> None:
        self._hear = lambda heard: None
        self._table.part(self._peer)
        if not self._table.roster.peers:
            self._table.close()

    def _in_turn(self, act: Callable[[], object]) -> None:
        """A listener may send a command. That waits until all before it has been heard."""
        self._waiting.append(act)
        if len(self._waiting) > 1:
            return
        try:
            while self._waiting:
                self._waiting[0]()
                while self._peer.news:
                    if heard := self._replica.take_in(self._peer.news.popleft()):
                        self._hear(heard)
                self._waiting.popleft()
        finally:
            self._waiting.clear()


class _Inbox:
    """The table's end of it."""

    def __init__(self) -> None:
        self.news: deque[messages.News] = deque()
        self.arrived: Callable[[], None] = lambda: None

    def send(self, message: messages.News) -> None:
        self.news.append(message)
        self.arrived()

    def dismiss(self, reason: Denial) -> None:
        self.send(messages.Refused(reason, is_final=True))
