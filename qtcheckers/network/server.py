"""Holds tables, and lets in those who have an invitation. It runs on one event loop."""

import asyncio
import hmac
import ipaddress
import os
import secrets
import ssl
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from websockets import ConnectionClosed
from websockets.asyncio.server import Server as Listener
from websockets.asyncio.server import ServerConnection, broadcast, serve

from ..core.errors import InputError
from ..formats import native
from ..referee import commands
from ..referee.events import Event
from . import limits, messages
from .computers import Computers
from .invitations import new_code
from .limits import Allowance
from .rights import is_played_by_server
from .store import Store, Terms
from .table import Table

_CLOSING_SECONDS = 0.3
_TIDY_SECONDS = 3600


@dataclass(frozen=True)
class Options:
    """How a server is run."""

    key: str = ""  # it takes this to open a table
    most_tables: int = limits.MOST_TABLES
    plays_levels: bool = True
    is_behind_proxy: bool = False
    tls: ssl.SSLContext | None = None


class _Peer:
    """Owns the way out to one client. Sending never waits, so a slow one delays nobody."""

    def __init__(self, connection: ServerConnection) -> None:
        self._connection = connection
        self._closing: asyncio.Task[None] | None = None

    def send(self, message: messages.Message) -> None:
        transport = self._connection.transport
        if transport.is_closing():
            return
        if transport.get_write_buffer_size() > limits.MOST_UNSENT_BYTES:
            transport.abort()
        else:
            broadcast([self._connection], messages.encode(message))

    def dismiss(self, reason: str) -> None:
        self.send(messages.Refused(reason, is_final=True))
        self._closing = asyncio.create_task(self._connection.close())


class Server:
    """Owns the tables that are in use. The others wait in the store."""

    def __init__(self, store: Store, options: Options) -> None:
        self.tables: dict[str, Table] = {}
        self.on_change: Callable[[Table], None] = lambda table: None
        self._store, self._options = store, options
        self._codes = store.codes()  # by each table's id
        self._ids = {code: table_id for table_id, code in self._codes.items()}
        self._turns: dict[str, tuple[object, asyncio.Task[None]]] = {}
        self._connections: Counter[str] = Counter()
        self._connection_count = 0
        self._tries = Allowance(limits.TRIES_AN_ADDRESS)
        self._all_tries = Allowance(limits.TRIES_IN_ALL)
        self._openings = Allowance(limits.OPENINGS_AN_ADDRESS)
        self._computers = Computers()

    async def listen(self, host: str, port: int) -> Listener:
        try:
            return await serve(
                self._serve,
                host,
                port,
                ssl=self._options.tls,
                origins=[None],  # no web page may reach us through its visitor's browser
                compression=None,
                max_size=limits.MOST_MESSAGE_BYTES,
                max_queue=4,
                open_timeout=limits.GREETING_SECONDS,
                ping_interval=limits.PING_SECONDS,
                ping_timeout=limits.PING_SECONDS,
                close_timeout=_CLOSING_SECONDS,
                server_header=None,
                logger=limits.QUIET,
                backlog=1024,
            )
        except (OSError, OverflowError, UnicodeError) as error:
            number = getattr(error, "errno", None)
            cause = os.strerror(number) if number and number > 0 else error
            raise InputError(f"can't listen on {host}, port {port}: {cause}") from None

    async def keep_tidy(self) -> None:
        while True:
            for table_id in self._store.clear_away(
                time.time() - limits.IDLE_SECONDS, [*self.tables]
            ):
                self._ids.pop(self._codes.pop(table_id, ""), None)
            await asyncio.sleep(_TIDY_SECONDS)

    def close(self) -> None:
        self._computers.close()
        for _, task in self._turns.values():
            task.cancel()

    async def _serve(self, connection: ServerConnection) -> None:
        peer = _Peer(connection)
        address = self._address_of(connection)
        table = None
        self._connections[address] += 1
        self._connection_count += 1
        try:
            has_many = self._connections[address] > limits.CONNECTIONS_AN_ADDRESS
            is_crowded = has_many and not _is_local(address)
            if is_crowded or self._connection_count > limits.MOST_CONNECTIONS:
                raise InputError(limits.SERVER_FULL)
            greeting = await asyncio.wait_for(connection.recv(), limits.GREETING_SECONDS)
            table = await self._greet(peer, address, greeting)
            await self._attend(peer, table, connection)
        except InputError as error:
            peer.send(messages.Refused(str(error)[:500], is_final=True))
        except (ConnectionClosed, TimeoutError):
            pass
        finally:
            self._connection_count -= 1
            self._connections[address] -= 1
            if not self._connections[address]:
                del self._connections[address]
            if table:
                table.part(peer)

    def _address_of(self, connection: ServerConnection) -> str:
        """An IPv6 customer has a whole /64, so that counts as one address."""
        address = str((connection.remote_address or [""])[0])
        if self._options.is_behind_proxy and connection.request:
            forwarded = ",".join(connection.request.headers.get_all("X-Forwarded-For"))
            address = forwarded.rpartition(",")[2].strip() or address
        with suppress(ValueError):
            parsed = ipaddress.IPv6Address(address)
            if not parsed.is_loopback:
                return str(parsed.ipv4_mapped or ipaddress.ip_network((parsed, 64), strict=False))
        return address

    async def _greet(self, peer: _Peer, address: str, data: str | bytes) -> Table:
        if messages.decode(data, messages.VERSIONS).protocol != messages.PROTOCOL:
            raise InputError(limits.OTHER_VERSION)
        greeting = messages.decode(data, messages.GREETINGS)
        if isinstance(greeting, messages.Open):
            opened = await self._open(address, greeting)
            opened.admit(peer, [greeting.secret], greeting.name, is_host=True)
            return opened
        table = self._table(greeting.table)
        if not (table and table.knows(greeting.secrets)):
            if table:
                self._follow(table)
            self._check_tries(address)
            table = self._table(self._ids.get(greeting.code, ""))
        if not table:
            raise self._failed_try(address, limits.WRONG_INVITATION)
        table.admit(peer, greeting.secrets, greeting.name)
        return table

    def _check_tries(self, address: str) -> None:
        if self._tries.is_spent(address) or self._all_tries.is_spent():
            raise InputError(limits.TOO_MANY_TRIES)

    def _failed_try(self, address: str, reason: str) -> InputError:
        self._tries.spend(address)
        self._all_tries.spend()
        return InputError(reason)

    async def _open(self, address: str, wish: messages.Open) -> Table:
        if key := self._options.key:
            self._check_tries(address)
            if not hmac.compare_digest(key.encode(), wish.key.encode()):
                raise self._failed_try(address, limits.WRONG_KEY)
        if self._openings.is_spent(address) and not _is_local(address):
            raise InputError(limits.TOO_MANY_TRIES)
        self._openings.spend(address)
        await asyncio.to_thread(native.from_text, wish.game)
        if len(self._codes) >= self._options.most_tables:
            raise InputError(limits.SERVER_FULL)
        return self._hold(Terms(secrets.token_hex(16), new_code(), wish.game), [])

    def _table(self, table_id: str) -> Table | None:
        if table_id in self._codes and table_id not in self.tables:
            with suppress(InputError):
                if stored := self._store.load(table_id):
                    self._hold(*stored)
        return self.tables.get(table_id)

    def _hold(self, terms: Terms, events: list[Event]) -> Table:
        table = self.tables[terms.id] = Table(
            terms, events, self._store, self._options.plays_levels
        )
        table.on_change = partial(self._follow, table)
        return table

    async def _attend(self, peer: _Peer, table: Table, connection: ServerConnection) -> None:
        wishes, chats = Allowance(limits.MESSAGES), Allowance(limits.CHATS)
        async for data in connection:
            if wishes.is_spent():
                raise InputError(limits.TOO_FAST)
            try:
                wish = messages.decode(data, messages.WISHES)
                if isinstance(wish, messages.Say):
                    if chats.is_spent():
                        raise InputError(limits.TOO_FAST)
                    chats.spend()
                table.obey(peer, wish)
            except InputError as error:
                self._store.then(partial(peer.send, messages.Refused(str(error)[:500])))
                wishes.spend()
            else:
                if not isinstance(wish, messages.Play):
                    wishes.spend()

    def _follow(self, table: Table) -> None:
        """After any change: the code, what the turn waits for, and whether anybody is left."""
        table_id, state = table.terms.id, table.state
        self._ids.pop(self._codes.get(table_id, ""), None)
        self._codes[table_id], self._ids[table.terms.code] = table.terms.code, table_id
        turn = (state.moment, state.is_paused) if table.peers and state.request else None
        if table_id in self._turns and self._turns[table_id][0] != turn:
            self._turns.pop(table_id)[1].cancel()
        if turn and state.request and table_id not in self._turns:
            if is_played_by_server(state.request.seat, self._options.plays_levels):
                self._turns[table_id] = (
                    turn,
                    asyncio.create_task(self._computers.play(table, state.request)),
                )
            elif state.clock_runs and not state.request.seat.computer:
                self._turns[table_id] = (
                    turn,
                    asyncio.create_task(_watch_clock(table, state.request.corner)),
                )
        if not table.peers and self._store.can_shelve:
            self._store.then(partial(self._shelve, table, table.changes))
        self.on_change(table)

    def _shelve(self, table: Table, changes: int) -> None:
        """Only if the disk has it all, since the next visitor gets it from there."""
        if table.changes == changes and self.tables.get(table.terms.id) is table:
            del self.tables[table.terms.id]


async def _watch_clock(table: Table, corner: int) -> None:
    while left := table.state.time_left(corner, table.now):
        await asyncio.sleep(left)
    with suppress(InputError):
        table.submit(commands.Tick())


def _is_local(address: str) -> bool:
    return address == "::1" or address.startswith("127.")
