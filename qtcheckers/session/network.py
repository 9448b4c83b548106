"""Hosting and joining: the way to a table that others can reach, and the tickets to come back."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ..core.errors import InputError
from ..formats.record import Record
from ..network.hosted import Hosted, find_hosted
from ..network.invitations import Invitation, read_address
from ..network.tickets import Ticket, hold_ticket, keep_ticket, load_tickets
from ..players.workers import Failure, Workers
from ..table import commands
from .hosting import Hosting
from .session import Session

if TYPE_CHECKING:
    from ..network.client import Client

COMEBACK_SECONDS = 20  # after a restart, for the host to answer
LOST_SECONDS = 7 * 24 * 3600  # then the window stops trying at each start


class Network:
    """Owns the attempt to reach a table, and the ticket for it."""

    def __init__(self, session: Session, workers: Workers) -> None:
        self._session, self._workers = session, workers
        self._worker = workers.new("network", writes=True)
        self._attempt: object = None
        self._client: Client | None = None
        self._hosting: Hosting | None = None
        self._kept: Ticket | None = None
        self._allows_hints: bool | None = None  # to be said on arrival
        session.changed.connect(self._follow)

    @property
    def is_connecting(self) -> bool:
        return bool(self._attempt or self._session.arriving)

    @property
    def hosting(self) -> Hosting | None:
        """While the game in hand is at this window's own table."""
        return self._hosting if self._hosting and self._hosting.is_open else None

    @property
    def browser_link(self) -> str:
        if self.hosting:
            return self.hosting.browser_link
        invitation = self._session.invitation
        return Invitation.parse(invitation).link if invitation else ""

    def host_again(self) -> None:
        """For a game that was just resumed: brings its table back, if this user was its host."""
        session, record = self._session, self._session.state.record

        def found(hosted: Hosted | None) -> None:
            if hosted and session.is_open and session.state.record.id == record.id:
                self.host(hosted.seen_by_host(session.record), hosted.allows_hints)

        if not record.game.end and any(seat.remote for seat in record.seats.values()):
            self._worker.submit(partial(find_hosted, record.id), found)

    def host(self, record: Record, allows_hints: bool, server: str = "", key: str = "") -> None:
        """On this computer, or on that server. If it is the game in hand, that goes on there."""
        self._try(partial(self._open, record, server, key))
        self._allows_hints = allows_hints

    def join(self, text: str, name: str) -> None:
        self._try(lambda: self._client_for(_tickets_for(Invitation.parse(text), name)))

    def come_back(self) -> None:
        """To the table at which this user sat when the app last ended, if any."""

        def found(tickets: list[Ticket]) -> None:
            current = next((ticket for ticket in tickets if ticket.is_current), None)
            if current and not (self._session.is_open or self.is_connecting):
                self._try(partial(self._client_for, [current]))

        self._worker.submit(load_tickets, found)

    def give_up(self) -> None:
        self._attempt = None
        self._session.give_up_arriving()

    def _try(self, make: Callable[[], "Client"]) -> None:
        """In the worker, since importing the network's libraries takes a while."""
        attempt = self._attempt = object()
        self._allows_hints = None
        self._worker.submit(make, partial(self._connect, attempt), partial(self._fail, attempt))

    def _open(self, record: Record, server: str, key: str) -> "Client":
        if server:
            return self._client_for([Ticket(read_address(server))], (record, key))
        self._hosting = Hosting(record, self._worker, self._workers.post, self._session.changed)
        return self._hosting.client

    def _client_for(
        self, tickets: list[Ticket], opening: tuple[Record, str] | None = None
    ) -> "Client":
        """With the first of those tickets that no other window is using."""
        from ..network.client import Client

        for ticket in tickets:
            if let_go := hold_ticket(ticket):
                client = Client(ticket, self._workers.post, opening, COMEBACK_SECONDS)
                client.on_close = partial(self._leave, client, let_go)
                return client
        raise InputError("")  # there is nothing to say

    def _connect(self, attempt: object, client: "Client") -> None:
        if attempt is self._attempt:
            self._attempt, self._client = None, client
            self._session.connect(client)
        else:
            client.close()

    def _fail(self, attempt: object, failure: Failure) -> None:
        if attempt is self._attempt:
            self._attempt = None
            if str(failure):
                self._session.parted.emit(str(failure))

    def _follow(self) -> None:
        session, client = self._session, self._client
        if not (client and session.is_open and session.invitation == client.invitation):
            return
        if self._allows_hints is not None:
            is_allowed, self._allows_hints = self._allows_hints, None
            session.submit(commands.AllowHints(is_allowed))
        if client.ticket.is_current:  # a table that this window hosts ends with it
            self._keep(replace(client.ticket, is_current=not session.state.is_over, lost_since=0))

    def _leave(self, client: "Client", let_go: Callable[[], object], comes_back: bool) -> None:
        """The seat stays ours. The window goes back there by itself only if it was cut off."""
        ticket, now = client.ticket, int(time.time())
        if ticket.table and client.is_cut_off:
            since = ticket.lost_since or now
            self._keep(replace(ticket, lost_since=since, is_current=now - since < LOST_SECONDS))
        elif ticket.table and not comes_back:
            self._keep(replace(ticket, is_current=False))
        self._worker.submit(let_go)

    def _keep(self, ticket: Ticket) -> None:
        if ticket != self._kept:
            self._kept = ticket  # without a ticket on disk, the game goes on all the same
            self._worker.submit(partial(keep_ticket, ticket), None, lambda failure: None)


def _tickets_for(invitation: Invitation, name: str) -> list[Ticket]:
    """The one from last time, if any, and a new one. Under another name it is somebody else."""
    wanted = invitation, name.casefold()
    known = (t for t in load_tickets() if (t.invitation, t.name.casefold()) == wanted)
    new = Ticket(invitation.address, invitation.code, name)
    return [*(replace(ticket, is_current=True) for ticket in known), new]
