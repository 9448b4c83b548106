"""A member's way to a table, and the one to a table in this process."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from ..core.errors import InputError
from ..formats.record import Record
from ..referee import State
from .commands import Command
from .denials import Denial
from .messages import Refused, Reply, View, Welcome
from .record import new_secret
from .table import Table


@dataclass(frozen=True)
class Update:
    """A table after a change."""

    state: State
    view: View
    own: Record | None = None  # this user's file of that game, with its notes and options


class Dropped:
    """The connection is lost, and is trying to get back. An update will say that it has."""


@dataclass(frozen=True)
class Undelivered:
    """A command that the table won't get, or has refused."""

    command: Command


Heard = Update | Dropped | Refused | Undelivered
Listener = Callable[[Heard], None]


class Connection(Protocol):
    """Nothing above it can tell whether the table is in this process or across a network."""

    def start(self, hear: Listener) -> None:
        """`hear` is called on the loop's thread, never within another call of it."""

    def send(self, command: Command) -> None: ...

    def secret_to_sit(self) -> str:
        """Each seat has one of its own. The first takes over the one that we watch with."""

    def close(self, comes_back: bool = False) -> None: ...


class DirectConnection:
    """Owns the host's place at a table on this thread, which hands its state over as it is."""

    browser_key, is_private = "", False

    def __init__(self, table: Table) -> None:
        self.table, self.secret = table, new_secret()
        self._hear: Listener = lambda heard: None
        self._waiting: deque[Callable[[], object]] = deque()
        self._is_busy = False

    def start(self, hear: Listener) -> None:
        self._hear = hear
        self.in_turn(partial(self.table.admit, self, [self.secret], "", is_host=True))

    def send(self, command: Command) -> None:
        self.in_turn(partial(self.table.obey, self, command))

    def secret_to_sit(self) -> str:
        return self.secret

    def close(self, comes_back: bool = False) -> None:
        self._hear = lambda heard: None
        self.table.stop_clock_watch()

    def in_turn(self, act: Callable[[], object]) -> None:
        """A listener may send a command. That waits until the table is done, and all is heard."""
        self._waiting.append(act)
        if self._is_busy:
            return
        self._is_busy = True
        try:
            while self._waiting:
                self._waiting.popleft()()
        finally:
            self._is_busy = False

    # What the table does.

    def welcome(self, welcome: Welcome) -> None:
        pass

    def show(self, view: View, state: State) -> None:
        self.in_turn(lambda: self._hear(Update(state, view)))

    def reply(self, message: Reply) -> None:
        if isinstance(message, Refused):
            self.in_turn(lambda: self._hear(message))

    def dismiss(self, reason: Denial) -> None:
        self.reply(Refused.of(InputError(reason), is_final=True))

    def silence(self) -> float:
        return 0
