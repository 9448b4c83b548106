"""The way to a table elsewhere, and the ticket to come back to it."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ..core.errors import InputError
from ..formats.record import Record
from ..library.games import Library
from ..network.invitations import Invitation
from ..network.tickets import TICKETS, Ticket, Tickets, hold
from ..players.workers import Post
from ..table.messages import View, Welcome
from .keeper import Keeper

if TYPE_CHECKING:
    pass

COMEBACK_SECONDS = 20  # after a restart, for the host to answer
LOST_SECONDS = 7 * 24 * 3600  # then the window stops trying at each start
JOINED_ELSEWHERE = "Another window has your seat at this game's table. Here you can only look."


class Joining:
    """Owns a client and its ticket. Making one blocks, so do that in a worker."""

    def __init__(
        self,
        tickets: list[Ticket],
        keeper: Keeper,
        post: Post,
        opening: tuple[Record, str] | None = None,
    ) -> None:
        """With the first of those tickets that no other window is using."""
        from ..network.client import Client  # late: it takes a while to import

        held = ((ticket, hold(ticket.secrets[0])) for ticket in tickets)
        ticket, let_go = next((pair for pair in held if pair[1]), (tickets[0], None))
        if not let_go:
            raise InputError(JOINED_ELSEWHERE)
        self.client: Client = Client(ticket, post, opening, COMEBACK_SECONDS)
        self.client.on_close, self.client.recall = partial(self._leave, let_go), _recall
        self._keeper = keeper
        self._kept: Ticket | None = None

    def keep(self, view: View) -> None:
        """After every change of the table."""
        name = next(member.name for member in view.members if member.number in view.yours)
        self.client.ticket = replace(self.client.ticket, name=name, is_current=True, lost_since=0)
        self._store(self.client.ticket)

    def _leave(self, let_go: Callable[[], object], comes_back: bool) -> None:
        """The seat stays ours. The window goes back there by itself only if it was cut off."""
        ticket, now = self.client.ticket, int(time.time())
        if ticket.table and self.client.is_cut_off:
            since = ticket.lost_since or now
            self._store(replace(ticket, lost_since=since, is_current=now - since < LOST_SECONDS))
        elif ticket.table and not comes_back:
            self._store(replace(ticket, is_current=False))
        self._keeper.worker.submit(let_go)

    def _store(self, ticket: Ticket) -> None:
        if ticket != self._kept:
            self._kept = ticket
            self._keeper.change(TICKETS, partial(Tickets.with_latest, ticket=ticket))


def tickets_for(invitation: Invitation, name: str) -> list[Ticket]:
    """The one from last time, if any, and a new one. Under another name it is somebody else."""
    known = (ticket for ticket in TICKETS.load().tickets if ticket.invitation == invitation)
    ours = (ticket for ticket in known if ticket.name.casefold() in ("", name.casefold()))
    return [*ours, Ticket(invitation.address, invitation.code, name)]


def _recall(welcome: Welcome) -> Record | None:
    """It also completes the library's copy of a game that has ended while we were away."""
    library = Library()
    if welcome.previous:
        with suppress(InputError):
            library.catch_up(welcome.previous.record)
    return library.find(welcome.game.record)
