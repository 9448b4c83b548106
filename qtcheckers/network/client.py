"""A connection to a table, which comes back by itself when it drops."""

import asyncio
import math
import ssl
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from websockets import ConnectionClosed, InvalidMessage, InvalidStatus, WebSocketException
from websockets.asyncio.client import ClientConnection

from ..core.errors import InputError
from ..formats.record import Record
from ..players.workers import Post
from ..referee import FAMILY
from ..table import commands, messages
from ..table.connections import Listener
from ..table.denials import Denial, require
from ..table.replica import Dropped, Heard, Replica, Update
from ..table.store import new_secret
from . import limits, wire
from .dialling import dial
from .invitations import Invitation, is_private
from .tickets import Ticket

RETRY_SECONDS = (0.05, 0.2, 0.5, 1.0, 2.0)


class Client:
    """Owns a thread that talks to the host. A final refusal is the last that its listener hears."""

    def __init__(
        self,
        ticket: Ticket,
        post: Post,
        opening: tuple[Record, str] | None = None,
        first_patience: float = 0,
        patience: float = math.inf,
    ) -> None:
        """`opening` is a game and the server's key, to open a new table with.

        It tries for `patience` seconds to get back after a drop. To get in at first it tries once,
        or for `first_patience` seconds if the host is known to exist.
        """
        self.ticket = ticket
        self.public_address = ticket.address
        self.on_close: Callable[[bool], object] = lambda comes_back: None
        self.is_cut_off = True  # it never got an answer, or the way there has failed for good
        self._post, self._opening = post, opening
        self._first_patience, self._patience = first_patience, patience
        self._listener: Listener = lambda heard: None
        self._replica = Replica(FAMILY)
        self._has_spoken = self._was_in = False
        self._is_in = False  # on this connection
        self._unanswered: list[commands.Play | commands.Sit] = []
        self._outbox = asyncio.Queue[commands.Command | None]()  # None ends the thread
        self._loop: asyncio.AbstractEventLoop | None = None
        self._connection: ClientConnection | None = None
        self._is_closing = False

    @property
    def invitation(self) -> str:
        return str(Invitation(self.public_address, self.ticket.code))

    def start(self, hear: Listener) -> None:
        self._listener = hear
        threading.Thread(
            target=lambda: asyncio.run(self._run()), name="qtcheckers-client", daemon=True
        ).start()

    def send(self, command: commands.Command) -> None:
        """Doesn't wait. A move or a claim to a seat is sent again after a drop, unless refused."""
        self._replica.note(command)
        if isinstance(command, commands.Play | commands.Sit):
            claims = (kept for kept in self._unanswered if isinstance(kept, commands.Sit))
            self._unanswered = [*claims, command]
        self._put(command)

    def sit(self, name: str, corner: int | None) -> None:
        """Each seat gets a secret of its own. The first takes over the one that we watch with."""
        last = self._replica.last
        is_seated = last and any(seat.is_yours for seat in last.view.seats)
        if is_seated or any(isinstance(kept, commands.Sit) for kept in self._unanswered):
            self.ticket = replace(self.ticket, secrets=(*self.ticket.secrets[:6], new_secret()))
        name = commands.one_line(name, commands.LONGEST_NAME)
        self.send(commands.Sit(self.ticket.secrets[-1], name, corner))

    def close(self, comes_back: bool = False) -> None:
        """Doesn't wait."""
        self._listener = lambda heard: None
        self._is_closing = True
        self._put(None)
        self.on_close(comes_back)

    def _put(self, message: commands.Command | None) -> None:
        if self._loop:
            with suppress(RuntimeError):  # the loop has ended
                self._loop.call_soon_threadsafe(self._outbox.put_nowait, message)

    def _hear(self, heard: Heard) -> None:
        self._post(lambda: self._listener(heard))

    async def _run(self) -> None:
        self._loop = asyncio.get_running_loop()
        staying = asyncio.create_task(self._stay_connected())
        while message := await self._outbox.get():
            with suppress(ConnectionClosed):
                if self._connection and self._is_in:
                    await self._connection.send(wire.encode(message))
        staying.cancel()
        with suppress(asyncio.CancelledError):
            await staying

    async def _stay_connected(self) -> None:
        failures, lost_at = 0, time.monotonic()
        try:
            while not self._is_closing:
                with suppress(OSError, WebSocketException):
                    await self._talk()
                if self._is_in:
                    failures, lost_at, self._is_in = 0, time.monotonic(), False
                    self._hear(Dropped())
                is_known = self.ticket.table or self._has_spoken
                patience = self._patience if self._was_in else self._first_patience
                if not is_known or time.monotonic() - lost_at > patience:
                    self.is_cut_off = True
                    raise InputError(Denial.UNREACHABLE)
                await asyncio.sleep(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)])
                failures += 1
        except InputError as error:
            self._hear(messages.Refused(str(error), is_final=True))
        finally:
            self._outbox.put_nowait(None)

    async def _talk(self) -> None:
        connection = await self._connect()
        try:
            await connection.send(self._greeting())
            with suppress(ConnectionClosed):  # why it has closed is still to be read
                await connection.send(wire.encode(commands.Subscribe()))
            self._connection, self._has_spoken = connection, True
            while True:
                async with asyncio.timeout(None if self._is_in else limits.GREETING_SECONDS):
                    data = await connection.recv()
                self._take_in(wire.decode(data, wire.NEWS))
        finally:
            await connection.close()

    async def _connect(self) -> ClientConnection:
        address, key = self.ticket.address, self._opening and self._opening[1]
        require(is_private(address) or not key, Denial.KEY_IN_PLAIN)
        try:
            return await dial(address)
        except InputError:
            self.is_cut_off = True
            raise
        except (InvalidStatus, InvalidMessage, ssl.SSLError) as error:
            was_cut = isinstance(error.__cause__, EOFError | OSError)
            is_down = isinstance(error, InvalidStatus) and error.response.status_code >= 500
            if self.ticket.table or was_cut or is_down:  # a proxy answers for a server that is down
                raise
            raise InputError(Denial.NOT_OURS) from None

    def _greeting(self) -> str:
        ticket = self.ticket
        name = commands.one_line(ticket.name, commands.LONGEST_NAME)
        if not self._opening or ticket.table:
            secrets = [*ticket.secrets]
            return wire.encode(wire.Hello(wire.PROTOCOL, ticket.code, secrets, name, ticket.table))
        game, key = messages.SavedGame(self._opening[0].without_notes()), self._opening[1]
        text = wire.encode(wire.Open(wire.PROTOCOL, game, ticket.secrets[0], name, key))
        require(len(text.encode()) <= limits.MOST_MESSAGE_BYTES, Denial.TOO_LONG)
        return text

    def _take_in(self, news: messages.News) -> None:
        match news:
            case messages.Refused(reason, is_final=True):
                self.is_cut_off = reason in (Denial.TOO_MANY_TRIES, Denial.SERVER_FULL)
                raise InputError(reason)
            case messages.Refused():
                require(self._is_in, Denial.OLD_HOST)  # all that we have sent is `subscribe`
                self._unanswered = []
            case messages.Welcome(table):
                self.ticket, self.is_cut_off = replace(self.ticket, table=table), False
            case messages.Company(code):
                self.ticket = replace(self.ticket, code=code)
        heard = self._replica.take_in(news)
        if isinstance(heard, Update) and not self._is_in:
            self._is_in = self._was_in = True
            for command in self._unanswered:
                if isinstance(command, commands.Sit) or command.moment == heard.view.moment:
                    self._outbox.put_nowait(command)
        if heard:
            self._hear(heard)
