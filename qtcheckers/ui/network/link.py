"""This window's place at a table: the session's referee is at the other end of it."""

import time
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from ...core.errors import InputError
from ...formats.record import Record
from ...network import limits, messages
from ...network.invitations import Invitation, address_of, own_address, read_address
from ...network.sight import Sight
from ...network.tickets import Ticket, keep_ticket, load_tickets
from ...referee import State, commands
from ..game.session import Session
from ..support.workers import Failure, Workers

if TYPE_CHECKING:
    from ...network.client import Client
    from ...network.hosting import OwnServer

COMEBACK_SECONDS = 20  # after a restart, for the host to answer


class Link(QObject):
    """Owns the client, the server if this window hosts, and what the table last said."""

    changed = Signal()
    heard = Signal(str, str)  # a name, and a line of chat
    failed = Signal(str)

    def __init__(self, session: Session, workers: Workers) -> None:
        super().__init__(session)
        self.sight: Sight | None = None
        self.is_connecting = False
        self._session, self._workers = session, workers
        self._worker = workers.new("network", writes=True)
        self._client: Client | None = None
        self._server: OwnServer | None = None
        self._public_address = ""
        self._visit = object()  # what is heard for an earlier one is dropped
        self._kept: Ticket | None = None
        self._on_arrival: list[messages.Wish | tuple[str, int]] = []

    @property
    def invitation(self) -> str:
        assert self.sight and self._client
        address = self._public_address or self._client.ticket.address
        return str(Invitation(address, self.sight.company.code))

    def host(self, record: Record, allows_hints: bool, server: str = "", key: str = "") -> None:
        """On this computer, or on that server."""
        people = [(record.seats[person[0]], person[0]) for person in record.people]
        here = [
            (seat.name, corner) for seat, corner in people if not (seat.remote or seat.computer)
        ]
        name = next((name for name, _ in here), "")
        self._begin([messages.AllowHints(allows_hints), *here])
        self._worker.submit(
            partial(self._open, self._visit, record, name, server, key), self._adopt, self._fail
        )

    def join(self, text: str, name: str) -> None:
        self._begin([])
        self._worker.submit(partial(self._knock, self._visit, text, name), self._adopt, self._fail)

    def come_back(self) -> None:
        """To the table at which this user sat when the app last ended, if any."""

        def found(tickets: list[Ticket]) -> None:
            current = next((ticket for ticket in tickets if ticket.is_current), None)
            if current and not (self._session.sitting or self.is_connecting):
                self._begin([])
                self._kept = current
                self._worker.submit(
                    partial(self._connect, self._visit, current), self._adopt, self._fail
                )

        self._worker.submit(load_tickets, found)

    def sit(self, name: str, corner: int | None = None) -> None:
        if self._client:
            self._client.sit(name, corner)
            self._keep_ticket()

    def wish(self, wish: messages.Wish) -> None:
        if self._client:
            self._client.send(wish)

    def leave(self) -> None:
        """The seat stays ours, but the window no longer goes back there by itself."""
        if self._kept:
            self._worker.submit(
                partial(keep_ticket, replace(self._kept, is_current=False)), None, _ignore
            )
        self.close()

    def close(self) -> None:
        for part in (self._client, self._server):
            if part:
                part.close()
        self._client = self._server = self.sight = self._kept = None
        self._visit, self._public_address, self.is_connecting = object(), "", False
        self.changed.emit()

    # What the session asks of a remote table.

    @property
    def state(self) -> State:
        assert self.sight
        return self.sight.state

    @property
    def now(self) -> float:
        return time.monotonic() - self.sight.epoch if self.sight else 0

    @property
    def allows_hints(self) -> bool:
        return bool(self.sight and (self.sight.company.allows_hints or self.state.game.end))

    def moves_for(self, corner: int) -> bool:
        return bool(self.sight and self.sight.moves_for(corner))

    def own_record(self) -> Record:
        assert self.sight
        return self.sight.own_record(time.monotonic())

    def allows(self, command: commands.Command) -> bool:
        return bool(self.sight and self.sight.is_connected and self._wish_for(command))

    def send(self, command: commands.Command) -> None:
        if isinstance(command, commands.ReportFault) and command.by is not None:
            self._session.refused.emit(command.cause)
            self.wish(messages.HandOver(command.by))
        elif wish := self._wish_for(command):
            self.wish(wish)

    def _wish_for(self, command: commands.Command) -> messages.Wish | None:
        sight = self.sight
        assert sight
        own = [member.corner for member in sight.own_members if member.corner is not None]
        game, may_ask = sight.state.game, own and not sight.company.proposal
        match command:
            case commands.Play(move, thought_for) if command.by is not None:
                return messages.Play(command.by, command.moment or 0, move.path, thought_for)
            case commands.Resign(corner) if sight.owns(corner) and not game.end:
                return messages.Resign(corner)
            case commands.TakeBack(one_move=False) if may_ask:
                movers = (m.previous.position.to_move for m in game.backwards() if m.previous)
                asker = next(filter(sight.owns, movers), None)
                return None if asker is None else messages.Propose("undo", asker)
            case commands.PlayOnForPlaces() if may_ask and game.has_open_place:
                return messages.Propose("play-on", own[0])
            case commands.Pause(is_paused) if sight.is_host and not sight.is_waiting:
                return messages.Pause(is_paused)
            case commands.ChangeSeat(corner, seat) if sight.owns(corner):
                if seat.computer != sight.state.record.seats[corner].computer:
                    return messages.HandOver(corner, seat.computer)
        return None

    def _begin(self, on_arrival: list[messages.Wish | tuple[str, int]]) -> None:
        self._session.leave_table()
        self.leave()
        self._on_arrival, self.is_connecting = on_arrival, True
        self.changed.emit()

    # These three run in the worker: importing the network's libraries takes a while.

    def _open(self, visit: object, record: Record, name: str, server: str, key: str) -> "_Parts":
        from ...network.hosting import ALL_NETWORKS, OwnServer

        if server:
            return self._connect(visit, Ticket(read_address(server), name=name), (record, key))
        own = OwnServer(ALL_NETWORKS)
        port = own.port.result()
        ticket = Ticket(address_of("ws", "127.0.0.1", port), name=name)
        client = self._connect(visit, ticket, (record, own.key))[1]
        return visit, client, own, address_of("ws", own_address(), port)

    def _knock(self, visit: object, text: str, name: str) -> "_Parts":
        invitation = Invitation.parse(text)
        known = (ticket for ticket in load_tickets() if ticket.invitation == invitation)
        ticket = next(known, Ticket(invitation.address, invitation.code, name))
        # A window that still has the seat keeps it, and this one is somebody else.
        if ticket.table and ticket.name != name:
            ticket = Ticket(invitation.address, invitation.code, name)
        return self._connect(visit, replace(ticket, is_current=True))

    def _connect(
        self, visit: object, ticket: Ticket, opening: tuple[Record, str] | None = None
    ) -> "_Parts":
        from ...network.client import Client

        def hear(news: Sight | messages.Said | messages.Refused) -> None:
            self._workers.post(partial(self._hear, visit, news))

        return visit, Client(ticket, hear, opening, first_patience=COMEBACK_SECONDS), None, ""

    def _adopt(self, parts: "_Parts") -> None:
        visit, client, server, address = parts
        if visit is self._visit:
            self._client, self._server, self._public_address = client, server, address
            client.start()
        elif server:
            server.close()

    def _hear(self, visit: object, news: Sight | messages.Said | messages.Refused) -> None:
        if visit is not self._visit:
            return
        match news:
            case messages.Said(name, text):
                self.heard.emit(name, text)
            case messages.Refused(reason, is_final=True):
                self._fail(InputError(reason))
            case messages.Refused(reason):
                self._session.refused.emit(reason)
            case Sight():
                self._see(news)

    def _see(self, sight: Sight) -> None:
        before, session = self.sight, self._session
        if before and before.state.record.id == sight.state.record.id:
            self.sight = sight
            session.announce_change()
        else:
            self.is_connecting = False
            session.follow(self, partial(setattr, self, "sight", sight))
        for errand in self._on_arrival:
            if isinstance(errand, tuple):
                self.sit(*errand)
            else:
                self.wish(errand)
        self._on_arrival = []
        self._keep_ticket()
        self.changed.emit()

    def _keep_ticket(self) -> None:
        """A table that this window hosts ends with it, so there is nothing to come back to."""
        if self._client and self.sight and not self._server:
            ticket = replace(self._client.ticket, is_current=not self.state.is_over)
            if ticket != self._kept:
                self._kept = ticket
                self._worker.submit(partial(keep_ticket, ticket), None, _ignore)

    def _fail(self, failure: Failure) -> None:
        is_over = self.sight and self.state.is_over
        self._session.leave_table()
        self.leave()
        if not (is_over and str(failure) == limits.HOST_LEFT):
            self.failed.emit(str(failure))


_Parts = tuple[object, "Client", "OwnServer | None", str]


def _ignore(_: Failure) -> None:
    """Without a ticket, the game goes on all the same."""
