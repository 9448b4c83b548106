"""Hosting and joining: the way to a table that others can reach, and the tickets to come back."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from .. import _folders
from ..formats.record import Record
from ..network.invitations import Invitation, address_of, own_address, read_address
from ..network.tickets import Ticket, keep_ticket, load_tickets
from ..players.workers import Failure, Workers
from ..table import commands
from .session import Session

if TYPE_CHECKING:
    from ..network.client import Client

COMEBACK_SECONDS = 20  # after a restart, for the host to answer


class Network:
    """Owns the attempt to reach a table, and the ticket for it."""

    def __init__(self, session: Session, workers: Workers) -> None:
        self._session, self._workers = session, workers
        self._worker = workers.new("network", writes=True)
        self._attempt: object = None
        self._client: Client | None = None
        self._kept: Ticket | None = None
        self._allows_hints: bool | None = None  # to be said on arrival
        session.changed.connect(self._follow)

    @property
    def is_connecting(self) -> bool:
        return bool(self._attempt or self._session.arriving)

    def host(self, record: Record, allows_hints: bool, server: str = "", key: str = "") -> None:
        """On this computer, or on that server. If it is the game in hand, that goes on there."""
        self._try(partial(self._open, record, server, key))
        self._allows_hints = allows_hints

    def join(self, text: str, name: str) -> None:
        self._try(lambda: self._client_for(_ticket_for(Invitation.parse(text), name)))

    def come_back(self) -> None:
        """To the table at which this user sat when the app last ended, if any."""

        def found(tickets: list[Ticket]) -> None:
            current = next((ticket for ticket in tickets if ticket.is_current), None)
            if current and not (self._session.is_open or self.is_connecting):
                self._try(partial(self._client_for, current))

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
        from ..network.certificates import own_identity
        from ..network.hosting import ALL_NETWORKS, OwnServer

        if server:
            return self._client_for(Ticket(read_address(server)), (record, key))
        identity = own_identity(_folders.home())
        own = OwnServer(ALL_NETWORKS, identity)
        port = own.port.result()
        ticket = Ticket(
            address_of("wss", "127.0.0.1", port, identity.fingerprint), is_current=False
        )
        client = self._client_for(ticket, (record, own.key))
        client.public_address = address_of("wss", own_address(), port, identity.fingerprint)
        client.on_close = lambda comes_back: own.close()
        return client

    def _client_for(self, ticket: Ticket, opening: tuple[Record, str] | None = None) -> "Client":
        from ..network.client import Client

        client = Client(ticket, self._workers.post, opening, first_patience=COMEBACK_SECONDS)
        client.on_close = partial(self._leave, client)
        return client

    def _connect(self, attempt: object, client: "Client") -> None:
        if attempt is self._attempt:
            self._attempt, self._client = None, client
            self._session.connect(client)
        else:
            client.close()

    def _fail(self, attempt: object, failure: Failure) -> None:
        if attempt is self._attempt:
            self._attempt = None
            self._session.parted.emit(str(failure))

    def _follow(self) -> None:
        session, client = self._session, self._client
        if not (client and session.is_open and session.invitation == client.invitation):
            return
        if self._allows_hints is not None:
            is_allowed, self._allows_hints = self._allows_hints, None
            session.submit(commands.AllowHints(is_allowed))
        if client.ticket.is_current:  # a table that this window hosts ends with it
            self._keep(replace(client.ticket, is_current=not session.state.is_over))

    def _leave(self, client: "Client", comes_back: bool) -> None:
        """The seat stays ours, but the window no longer goes back there by itself."""
        if client.ticket.table and not comes_back:
            self._keep(replace(client.ticket, is_current=False))

    def _keep(self, ticket: Ticket) -> None:
        if ticket != self._kept:
            self._kept = ticket  # without a ticket on disk, the game goes on all the same
            self._worker.submit(partial(keep_ticket, ticket), None, lambda failure: None)


def _ticket_for(invitation: Invitation, name: str) -> Ticket:
    """Under another name it is somebody else, and a window that still has the seat keeps it."""
    known = (t for t in load_tickets() if (t.invitation, t.name) == (invitation, name))
    return replace(next(known, Ticket(invitation.address, invitation.code, name)), is_current=True)
