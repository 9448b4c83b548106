"""What a server and a hosting window both do with a connection: limit, greet and watch it."""

import asyncio
import ipaddress
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from websockets import ConnectionClosed
from websockets.asyncio.server import broadcast

from ..core.errors import InputError
from ..referee import State
from ..table import commands
from ..table.denials import Denial, require
from ..table.messages import Alive, News, Refused, Reply, View, Welcome
from ..table.record import SavedGame
from ..table.table import Table
from . import limits, page, wire
from .invitations import is_loopback_host
from .limits import Allowance
from .listening import WatchedConnection

Result = TypeVar("Result")
_PART_OF_PLAY = commands.Play | commands.HouseRuleAnswer  # once obeyed, they count against no rate
_COSTLY = commands.Say | commands.AskHint | commands.Recall  # these have a rate of their own


class SocketPeer:
    """Owns the way out to one client. Sending never waits, so a slow one delays nobody.

    A table may call it from another thread than that of its socket.
    """

    def __init__(self, connection: WatchedConnection, browser_key: str, is_private: bool) -> None:
        self.browser_key, self.is_private = browser_key, is_private
        self.is_browser = bool(connection.request and page.is_from_a_browser(connection.request))
        self._connection, self._loop = connection, asyncio.get_running_loop()
        self._is_on_another_thread = bool(browser_key or is_private)
        self._closing: asyncio.Task[None] | None = None
        self._sent_at, self._unanswered_pings = time.monotonic(), 0

    def welcome(self, welcome: Welcome) -> None:
        if not (self.browser_key or self.is_browser):  # a page replays nothing
            self._call(partial(self.send, welcome))

    def show(self, view: View, state: State) -> None:
        self._call(partial(self.send, view))

    def reply(self, message: Reply) -> None:
        self._call(partial(self.send, message))

    def dismiss(self, reason: Denial) -> None:
        self.reply(Refused.of(InputError(reason), is_final=True))
        self._call(self._close)

    def silence(self) -> float:
        self._call(self._connection.send_ping)
        return time.monotonic() - self._connection.heard_at

    def send(self, message: News) -> None:
        transport, self._sent_at = self._connection.transport, time.monotonic()
        if transport.get_write_buffer_size() > limits.MOST_UNSENT_BYTES:
            transport.abort()
        elif not transport.is_closing():
            broadcast([self._connection], wire.encode(message))

    def watch(self) -> None:
        """Until the connection ends: drops a client that answers no ping, and breaks a silence."""
        now, transport = time.monotonic(), self._connection.transport
        if transport.is_closing():
            return
        self._loop.call_later(limits.WATCH_SECONDS, self.watch)
        if now - self._connection.heard_at < limits.QUIET_SECONDS:
            self._unanswered_pings = 0
        elif self._unanswered_pings < limits.UNANSWERED_PINGS:
            self._unanswered_pings += 1
            self._connection.send_ping()
        else:
            transport.abort()
        if now - self._sent_at >= limits.QUIET_SECONDS and not transport.is_closing():
            self.send(Alive())

    def _call(self, call: Callable[[], object]) -> None:
        if not self._is_on_another_thread:
            call()
        elif not self._loop.is_closed():
            self._loop.call_soon_threadsafe(call)

    def _close(self) -> None:
        self._closing = asyncio.create_task(self._connection.close())


class Reception:
    """Owns the counts of connections and of wrong tries. A subclass has the tables."""

    def __init__(self, is_behind_proxy: bool = False) -> None:
        self._is_behind_proxy = is_behind_proxy
        self._connections: Counter[str] = Counter()
        self._connection_count = 0
        self._tries = Allowance(limits.TRIES_AN_ADDRESS)
        self._all_tries = Allowance(limits.TRIES_IN_ALL)

    async def greet(self, peer: SocketPeer, address: str, greeting: wire.Greeting) -> Table:
        """Admits it to a table, or raises InputError."""
        raise NotImplementedError

    async def at_the_table(self, call: Callable[[], Result]) -> Result:
        """On the thread that the tables live on."""
        return call()

    def may_try(self, address: str) -> bool:
        return not (self._tries.is_spent(address) or self._all_tries.is_spent())

    def check_tries(self, address: str) -> None:
        require(self.may_try(address), Denial.TOO_MANY_TRIES)

    def failed_try(self, address: str, reason: Denial) -> InputError:
        self._tries.spend(address)
        self._all_tries.spend()
        return InputError(reason)

    async def serve(
        self, connection: WatchedConnection, browser_key: str = "", is_private: bool = False
    ) -> None:
        peer, address = (
            SocketPeer(connection, browser_key, is_private),
            self._address_of(connection),
        )
        table = None
        self._connections[address] += 1
        self._connection_count += 1
        try:
            has_many = self._connections[address] > limits.CONNECTIONS_AN_ADDRESS
            is_crowded = has_many and not is_loopback_host(address)
            if is_crowded or self._connection_count > limits.MOST_CONNECTIONS:
                raise InputError(Denial.SERVER_FULL)
            data = await asyncio.wait_for(connection.recv(), limits.GREETING_SECONDS)
            is_current = wire.decode(data, wire.VERSIONS).protocol == wire.PROTOCOL
            require(is_current, Denial.OTHER_VERSION)
            table = await self.greet(peer, address, wire.decode(data, wire.GREETINGS))
            peer.watch()
            await self._attend(peer, table, connection)
        except InputError as error:
            peer.send(Refused.of(error, is_final=True))
        except (ConnectionClosed, TimeoutError):
            pass
        finally:
            self._connection_count -= 1
            self._connections[address] -= 1
            if not self._connections[address]:
                del self._connections[address]
            if table:
                with suppress(TimeoutError):
                    await self.at_the_table(partial(table.part, peer))

    async def _attend(self, peer: SocketPeer, table: Table, connection: WatchedConnection) -> None:
        sent, chats = Allowance(limits.MESSAGES), Allowance(limits.CHATS)
        async for data in connection:
            require(not sent.is_spent(), Denial.TOO_FAST)
            command = None
            try:
                command = wire.decode(data, wire.COMMANDS)
                if isinstance(command, _COSTLY):
                    require(not chats.is_spent(), Denial.TOO_FAST)
                    chats.spend()
                if isinstance(command, commands.SetGame):
                    await read_ahead(command.game)
            except InputError as error:
                await self.at_the_table(
                    partial(table.refuse, peer, error, command.id if command else 0)
                )
                sent.spend()
            else:
                is_obeyed = await self.at_the_table(partial(table.obey, peer, command))
                if not (is_obeyed and isinstance(command, _PART_OF_PLAY)):
                    sent.spend()

    def _address_of(self, connection: WatchedConnection) -> str:
        """An IPv6 customer has a whole /64, so that counts as one address."""
        address = str((connection.remote_address or [""])[0])
        if self._is_behind_proxy and connection.request:
            forwarded = ",".join(connection.request.headers.get_all("X-Forwarded-For"))
            address = forwarded.rpartition(",")[2].strip() or address
        with suppress(ValueError):
            parsed = ipaddress.IPv6Address(address)
            if not parsed.is_loopback:
                return str(parsed.ipv4_mapped or ipaddress.ip_network((parsed, 64), strict=False))
        return address


async def read_ahead(game: SavedGame) -> None:
    """On a thread, since a long game would stall the other tables."""
    await asyncio.to_thread(lambda: (game.record, game.text))
