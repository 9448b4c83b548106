"""What it takes to come back to one's seats, kept where only this user can read it."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

import msgspec

from .. import _folders
from ..core.errors import InputError
from ..formats.disk import PRIVATE, make_private_folder
from ..formats.locking import locked
from ..formats.stored import read_object, write_object
from ..table.store import new_secret
from .invitations import Invitation, is_private

VERSION = 2
KEPT = 10


@dataclass(frozen=True)
class Ticket:
    """One client's places at one table."""

    address: str
    code: str = ""
    name: str = ""
    table: str = ""
    secrets: tuple[str, ...] = field(default_factory=lambda: (new_secret(),), repr=False)
    is_current: bool = True  # the window goes back there by itself when it starts
    lost_since: int = 0  # when it first failed to

    @property
    def invitation(self) -> Invitation:
        return Invitation(self.address, self.code)


def load_tickets() -> list[Ticket]:
    """The latest first."""
    with suppress(InputError, msgspec.ValidationError):
        stored = read_object(_path())
        tickets = msgspec.convert(stored.get("tickets", []), list[Ticket])
        if stored.get("version") == 1:  # plain text was nobody's choice then: don't go back unasked
            return [t if is_private(t.address) else replace(t, is_current=False) for t in tickets]
        return tickets
    return []


def keep_ticket(ticket: Ticket) -> None:
    with locked(make_private_folder(_folders.home())):
        others = [other for other in load_tickets() if other.secrets[:1] != ticket.secrets[:1]]
        write_object(_path(), {"version": VERSION, "tickets": [ticket, *others][:KEPT]})


def hold_ticket(ticket: Ticket) -> Callable[[], object] | None:
    """Returns how to let go of it; None if another window holds it."""
    from filelock import FileLock, Timeout  # late: the window starts without it

    name = hashlib.sha256(ticket.secrets[0].encode()).hexdigest()[:16]
    lock = FileLock(make_private_folder(_folders.home()) / f"{name}.lock", thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return None
    except OSError:  # a game is worth more than this guard
        return lambda: None
    return lock.release


def _path() -> Path:
    return _folders.home() / PRIVATE / "tickets.json"
