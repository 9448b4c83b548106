"""What it takes to come back to one's seats, kept where only this user can read it."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field

from .. import _folders
from ..formats.disk import make_private_folder
from ..formats.stored import StoredFile, by_fields
from ..table.record import new_secret
from .earlier_versions import upgraded_tickets
from .invitations import Invitation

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
    game: str = ""  # the id of the one that was last on the table

    @property
    def invitation(self) -> Invitation:
        return Invitation(self.address, self.code)


@dataclass(frozen=True)
class Tickets:
    """The latest first."""

    tickets: list[Ticket] = field(default_factory=list)

    def with_latest(self, ticket: Ticket) -> "Tickets":
        others = (other for other in self.tickets if other.secrets[:1] != ticket.secrets[:1])
        return Tickets([ticket, *others][:KEPT])


TICKETS = StoredFile(
    "tickets.json",
    Tickets,
    version=3,
    upgrade=upgraded_tickets,
    collections={"tickets": by_fields("secrets")},
    is_private=True,
)


def hold(secret: str) -> Callable[[], object] | None:
    """Of a ticket or a hosted table. Returns how to let go; None if another window holds it."""
    from filelock import FileLock, Timeout  # late: the window starts without it

    name = hashlib.sha256(secret.encode()).hexdigest()[:16]
    lock = FileLock(make_private_folder(_folders.home()) / f"{name}.lock", thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return None
    except OSError:  # a game is worth more than this guard
        return lambda: None
    return lock.release
