"""Holds tables, and lets in those who have an invitation. It runs on one event loop."""

import asyncio
import hmac
import ipaddress
import os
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
from ..referee import State
from ..referee.events import Event
from ..table import commands, messages
from ..table.denials import Denial, require
from ..table.store import TableRecord
from ..table.table import Table, new_table
from . import limits, wire
from .certificates import Identity
from .invitations import is_loopback_host
from .levels import Levels
from .limits import Allowance
from .store import DiskStore

_CLOSING_SECONDS = 0.3
_TIDY_SECONDS = 3600
_PART_OF_PLAY = commands.Play | commands.Rule  # once obeyed, these count against no rate


@dataclass(frozen=True)
class Options:
    """How a server is run."""

    key: str = ""  # it takes this to open a table
    most_tables: int = limits.MOST_TABLES
    is_behind_proxy: bool = False
    identity: Identity | None = None  # None for plain text


class _Peer:
    """Owns the way out to one client. Sending never waits, so a slow one delays nobody."""

    def __init__(self, connection: ServerConnection) -> None:
        self._connection = connection
        self._closing: asyncio.Task[None] | None = None

    def send(self, message: messages.News) -> None:
        transport = self._connection.transport
        if transport.is_closing():
            return
        if transport.get_write_buffer_size() > limits.MOST_UNSENT_BYTES:
            transport.abort()
        else:
            broadcast([self._connection], wire.encode(message))

    def dismiss(self, reason: Denial) -> None:
        self.send(messages.Refused(reason, is_final=True))
        self._closing = asyncio.create_task(self._connection.close())


class Server:
    """Owns the tables that are in use. The others wait in the store.

    Without a store it serves a window, which plays the computers and keeps the game.
    """

    def __init__(self, store: DiskStore | None, options: Options) -> None:
        self.tables: dict[str, Table] = {}
        self.on_change: Callable[[Table], None] = lambda table: None
        self._store, self._options = store, options
        self._codes = store.codes() if store else {}  # by each table's id
        self._ids = {code: table_id for table_id, code in self._codes.items()}
        self._connections: Counter[str] = Counter()
        self._connection_count = 0
        self._tries = Allowance(limits.TRIES_AN_ADDRESS)
        self._all_tries = Allowance(limits.TRIES_IN_ALL)
        self._openings = Allowance(limits.OPENINGS_AN_ADDRESS)
        self._loop = asyncio.get_running_loop()
        self._levels = Levels(self._loop) if store else None

    async def listen(self, host: str, port: int) -> Listener:
        identity = self._options.identity
        try:
            return await serve(
                self._serve,
                host,
                port,
                ssl=identity.context if identity else None,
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
        while self._store:
            for table_id in self._store.clear_away(
                time.time() - limits.IDLE_SECONDS, [*self.tables]
            ):
                self._ids.pop(self._codes.pop(table_id, ""), None)
            await asyncio.sleep(_TIDY_SECONDS)

    def close(self) -> None:
        for table in self.tables.values():
            table.close()

    async def _serve(self, connection: ServerConnection) -> None:
        peer = _Peer(connection)
        address = self._address_of(connection)
        table = None
        self._connections[address] += 1
        self._connection_count += 1
        try:
            has_many = self._connections[address] > limits.CONNECTIONS_AN_ADDRESS
            is_crowded = has_many and not is_loopback_host(address)
            if is_crowded or self._connection_count > limits.MOST_CONNECTIONS:
                raise InputError(Denial.SERVER_FULL)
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
        if wire.decode(data, wire.VERSIONS).protocol != wire.PROTOCOL:
            raise InputError(Denial.OTHER_VERSION)
        greeting = wire.decode(data, wire.GREETINGS)
        if isinstance(greeting, wire.Open):
            opened = await self._open(address, greeting)
            opened.admit(peer, [greeting.secret], greeting.name, is_host=True)
            return opened
        table = self._table(greeting.table)
        if not (table and table.roster.knows(greeting.secrets)):
            if table:
                self._follow(table)
            self._check_tries(address)
            table = self._table(self._ids.get(greeting.code, ""))
        if not table:
            raise self._failed_try(address, Denial.WRONG_INVITATION)
        table.admit(peer, greeting.secrets, greeting.name)
        return table

    def _check_tries(self, address: str) -> None:
        if self._tries.is_spent(address) or self._all_tries.is_spent():
            raise InputError(Denial.TOO_MANY_TRIES)

    def _failed_try(self, address: str, reason: str) -> InputError:
        self._tries.spend(address)
        self._all_tries.spend()
        return InputError(reason)

    async def _open(self, address: str, greeting: wire.Open) -> Table:
        if key := self._options.key:
            self._check_tries(address)
            if not hmac.compare_digest(key.encode(), greeting.key.encode()):
                raise self._failed_try(address, Denial.WRONG_KEY)
        if self._openings.is_spent(address) and not is_loopback_host(address):
            raise InputError(Denial.TOO_MANY_TRIES)
        self._openings.spend(address)
        record = await asyncio.to_thread(lambda: new_table(greeting.game.record))
        moments = record.game.record.game.backwards()
        require(
            not (self._store and any(m.variant.house_rule for m in moments)), Denial.NO_HOUSE_RULES
        )
        if len(self._codes) >= self._options.most_tables:
            raise InputError(Denial.SERVER_FULL)
        return self._hold(record, [], 0)

    def _table(self, table_id: str) -> Table | None:
        if self._store and table_id in self._codes and table_id not in self.tables:
            with suppress(InputError):
                if stored := self._store.load(table_id):
                    self._hold(*stored)
        return self.tables.get(table_id)

    def _hold(self, record: TableRecord, past: list[Event], time: float) -> Table:
        table = self.tables[record.id] = Table(
            record,
            self._loop,
            store=self._store,
            plays_levels=bool(self._levels),
            past=past,
            time=time,
        )
        table.on_change = partial(self._follow, table)
        return table

    async def _attend(self, peer: _Peer, table: Table, connection: ServerConnection) -> None:
        sent, chats = Allowance(limits.MESSAGES), Allowance(limits.CHATS)
        async for data in connection:
            require(not sent.is_spent(), Denial.TOO_FAST)
            try:
                command = wire.decode(data, wire.COMMANDS)
                if isinstance(command, commands.Say):
                    require(not chats.is_spent(), Denial.TOO_FAST)
                    chats.spend()
            except InputError as error:
                table.refuse(peer, error)
                sent.spend()
            else:
                if not (table.obey(peer, command) and isinstance(command, _PART_OF_PLAY)):
                    sent.spend()

    def _follow(self, table: Table) -> None:
        """After any change: the code, a level's turn, and whether anybody is left."""
        table_id, code = table.record.id, table.record.code
        self._ids.pop(self._codes.get(table_id, ""), None)
        self._codes[table_id], self._ids[code] = code, table_id
        if self._levels:
            self._levels.follow(table)
        if self._store and not table.roster.peers:
            self._store.then(partial(self._shelve, table, table.state))
        self.on_change(table)

    def _shelve(self, table: Table, state: State) -> None:
        """Only if the disk has it all, since the next visitor gets it from there."""
        is_idle = table.state is state and not table.roster.peers
        if is_idle and self.tables.get(table.record.id) is table:
            del self.tables[table.record.id]
            table.close()
