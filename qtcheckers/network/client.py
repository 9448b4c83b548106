"""A connection to a table, which comes back by itself when it drops."""

import asyncio
import math
import ssl
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import count

from msgspec import structs
from websockets import ConnectionClosed, InvalidMessage, InvalidStatus, WebSocketException
from websockets.asyncio.client import ClientConnection

from ..core.errors import InputError
from ..formats.record import Record
from ..players.workers import Post
from ..table import commands, messages
from ..table.connections import Dropped, Heard, Listener, Undelivered, Update
from ..table.denials import Denial, require
from ..table.record import LONGEST_NAME, SavedGame, new_secret, one_line
from . import limits, wire
from .dialling import dial
from .invitations import is_private
from .replica import Replica
from .tickets import Ticket

RETRY_SECONDS = (0.05, 0.2, 0.5, 1.0, 2.0)
_OF_A_MOMENT = commands.Play | commands.ReportFault | commands.HouseRuleAnswer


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
        # Called on the client's thread with each game: this user's own file of it, if any.
        self.recall: Callable[[messages.Welcome], Record | None] = lambda welcome: None
        self.on_close: Callable[[bool], object] = lambda comes_back: None
        self.is_cut_off = True  # it never got an answer, or the way there has failed for good
        self._post, self._opening = post, opening
        self._first_patience, self._patience = first_patience, patience
        self._listener: Listener = lambda heard: None
        self._replica = Replica()
        self._has_spoken = self._was_in = False
        self._is_in = False  # on this connection
        self._unanswered: list[commands.Command] = []
        self._ids = count(time.time_ns() // 1_000_000)  # rising, also from one run to the next
        self._own: Record | None = None
        self._outbox = asyncio.Queue[commands.Command | None]()  # None ends the thread
        self._loop = asyncio.new_event_loop()
        self._connection: ClientConnection | None = None
        self._is_closing = False

    def start(self, hear: Listener) -> None:
        def run() -> None:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(self._run())

        self._listener = hear
        threading.Thread(target=run, name="qtcheckers-client", daemon=True).start()

    def send(self, command: commands.Command) -> None:
        """Doesn't wait. It is sent again after a drop, until the table has it."""
        self._replica.note(command)
        has_a_moment = isinstance(command, _OF_A_MOMENT)  # which keeps it from counting twice
        self._put(command if has_a_moment else structs.replace(command, id=next(self._ids)))

    def secret_to_sit(self) -> str:
        view = self._replica.view
        if view and any(seen.is_yours for seen in view.seats):
            self.ticket = replace(self.ticket, secrets=(*self.ticket.secrets[:6], new_secret()))
        return self.ticket.secrets[-1]

    def close(self, comes_back: bool = False) -> None:
        """Doesn't wait."""
        if not self._is_closing:
            self._listener, self._is_closing = lambda heard: None, True
            self._put(None)
            self.on_close(comes_back)

    def _put(self, message: commands.Command | None) -> None:
        with suppress(RuntimeError):  # the loop has ended
            self._loop.call_soon_threadsafe(self._outbox.put_nowait, message)

    def _hear(self, heard: Heard) -> None:
        self._post(lambda: self._listener(heard))

    async def _run(self) -> None:
        staying = asyncio.create_task(self._stay_connected())
        while message := await self._outbox.get():
            self._unanswered.append(message)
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
            for command in self._unanswered:
                self._hear(Undelivered(command))
            self._hear(messages.Refused.of(error, is_final=True))
        finally:
            self._outbox.put_nowait(None)

    async def _talk(self) -> None:
        connection = await self._connect()
        try:
            await connection.send(self._greeting())
            self._connection, self._has_spoken = connection, True
            while True:
                patience = limits.SILENT_HOST_SECONDS if self._is_in else limits.GREETING_SECONDS
                async with asyncio.timeout(patience):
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
        name = one_line(ticket.name, LONGEST_NAME)
        if not self._opening or ticket.table:
            secrets = [*ticket.secrets]
            return wire.encode(wire.Hello(wire.PROTOCOL, ticket.code, secrets, name, ticket.table))
        game, key = SavedGame(self._opening[0].without_notes()), self._opening[1]
        text = wire.encode(wire.Open(wire.PROTOCOL, game, ticket.secrets[0], name, key))
        require(len(text.encode()) <= limits.MOST_MESSAGE_BYTES, Denial.TOO_LONG)
        return text

    def _take_in(self, news: messages.News) -> None:
        match news:
            case messages.Refused(is_final=True):
                self.is_cut_off = news.denial in (Denial.TOO_MANY_TRIES, Denial.SERVER_FULL)
                if not self.is_cut_off and news.denial is not Denial.REPLACED:
                    self.ticket = replace(self.ticket, game="")  # no way leads back to it
                raise InputError(news.denial or news.reason)
            case messages.Refused():
                for command in [c for c in self._unanswered if c.id == news.id]:
                    self._unanswered.remove(command)
                    self._hear(Undelivered(command))
                self._hear(news)
            case messages.Welcome():
                self._replica.begin(news)
                self._own = self.recall(news)
            case messages.View():
                self._follow(news)

    def _follow(self, view: messages.View) -> None:
        state, self.is_cut_off = self._replica.follow(view), False
        self.ticket = replace(self.ticket, table=view.table, code=view.code, game=view.game)
        self._unanswered = [
            command
            for command in self._unanswered
            if command.id > view.heard or getattr(command, "moment", None) == view.moment
        ]
        if not self._is_in:
            self._is_in = self._was_in = True
            again, self._unanswered = self._unanswered, []
            for command in again:
                self._outbox.put_nowait(command)
        self._hear(Update(state, view, self._own))
        self._own = None
