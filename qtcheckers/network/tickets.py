"""What it takes to come back to one's seats, kept where only this user can read it."""

import sys
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from .. import _folders
from ..core.errors import InputError
from ..formats.locking import locked
from ..formats.stored import read_object, write_object
from ..table.store import new_secret
from .invitations import Invitation

VERSION = 1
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

    @property
    def invitation(self) -> Invitation:
        return Invitation(self.address, self.code)


def load_tickets() -> list[Ticket]:
    """The latest first."""
    with suppress(InputError, msgspec.ValidationError):
        return msgspec.convert(read_object(_path()).get("tickets", []), list[Ticket])
    return []


def keep_ticket(ticket: Ticket) -> None:
    with locked(_path().parent):
        if sys.platform != "win32":  # there, the user's folder is private already
            _path().parent.chmod(0o700)
        others = [other for other in load_tickets() if other.secrets[:1] != ticket.secrets[:1]]
        write_object(_path(), {"version": VERSION, "tickets": [ticket, *others][:KEPT]})


def _path() -> Path:
    return _folders.home() / "private" / "tickets.json"
