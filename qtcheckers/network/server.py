"""Holds tables, and lets in those who have an invitation. It runs on one event loop."""

import asyncio
import hmac
import ipaddress
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus

from msgspec import structs
from websockets import ConnectionClosed, Request, Response
from websockets.asyncio.server import ServerConnection, broadcast

from ..core.errors import InputError
from ..referee import State
from ..table import commands, messages
from ..table.denials import Denial, require
from ..table.store import TableRecord, derived_code
from ..table.table import Table, new_table
from . import limits, page, wire
from .addresses import is_neighbour
from .certificates import Identity
from .hosted import Hosted
from .invitations import is_loopback_host
from .levels import Levels
from .limits import Allowance
from .listening import Port
from .store import DiskStore

_TIDY_SECONDS = 3600
_PART_OF_PLAY = commands.Play | commands.Rule  # once obeyed, these count against no rate


@dataclass(frozen=True)
class Options:
    """How a server is run."""

    key: str = ""  # it takes this to open a table
    most_tables: int = limits.MOST_TABLES
    is_behind_proxy: bool = False
    identity: Identity | None = None  # None for plain text
    former: Hosted | None = None  # a window's table, as it was when it was last open
    report: Callable[[str], object] = print  # one line for the operator


class _Peer:
    """Owns the way out to one client. Sending never waits, so a slow one delays nobody."""

    def __init__(self, connection: ServerConnection, door_key: str) -> None:
        self.door_key = door_key  # empty unless it came through a window's door for browsers
        self.is_browser = bool(connection.request and page.is_from_a_browser(connection.request))
        self._connection = connection
        self._closing: asyncio.Task[None] | None = None

    def shown(self, code: str) -> str:
        """A table's own code never travels in plain text."""
        return derived_code(code, self.door_key) if self.door_key else code

    def send(self, message: messages.News) -> None:
        if isinstance(message, messages.Company):
            message = structs.replace(message, code=self.shown(message.code))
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
        self.requests = 0  # so far
        self._store, self._options = store, options
        self._ended = store.ended() if store else set()  # these take up none of `most_tables`
        self._loading: dict[str, asyncio.Task[None]] = {}
        self._codes = store.codes() if store else {}  # by each table's id
        self._ids = {code: table_id for table_id, code in self._codes.items()}
        self._connections: Counter[str] = Counter()
        self._connection_count = 0
        self._tries = Allowance(limits.TRIES_AN_ADDRESS)
        self._all_tries = Allowance(limits.TRIES_IN_ALL)
        self._openings = Allowance(limits.OPENINGS_AN_ADDRESS)
        self._loop = asyncio.get_running_loop()
        self._levels = Levels(self._loop, options.report) if store else None
        self._new_table = partial(Table, loop=self._loop, store=store, plays_levels=bool(store))

    async def listen(self, host: str, *numbers: int, is_door: bool = False) -> Port:
        """A door is a window's plain port for browsers: for neighbours, with a code of its own."""
        identity = None if is_door else self._options.identity
        port = Port(
            partial(self._serve, is_door),
            partial(self._screen, is_door),
            identity.context if identity else None,
        )
        return await port.open(host, *numbers)

    def dismiss_browsers(self, table: Table) -> None:
        for peer in [p for p in table.roster.peers if isinstance(p, _Peer) and p.door_key]:
            table.part(peer)
            peer.dismiss(Denial.HOST_LEFT)

    async def keep_tidy(self) -> None:
        while self._store:
            for table_id in self._store.clear_away(
                time.time() - limits.IDLE_SECONDS, [*self.tables]
            ):
                self._ids.pop(self._codes.pop(table_id, ""), None)
                self._ended.discard(table_id)
            await asyncio.sleep(_TIDY_SECONDS)

    def close(self) -> None:
        for table in self.tables.values():
            table.close()
        if self._levels:
            self._levels.close()

    def _screen(
        self, is_door: bool, connection: ServerConnection, request: Request
    ) -> Response | None:
        self.requests += 1
        if is_door and not is_neighbour(connection.remote_address[0]):
            return page.refusal(HTTPStatus.FORBIDDEN)
        return page.answer(request, has_page=is_door or bool(self._store))

    async def _serve(self, is_door: bool, connection: ServerConnection) -> None:
        peer = _Peer(connection, self._options.key if is_door else "")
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
            # A stranger's page can pass for ours by pointing its name here. It knows no code.
            require(not (peer.is_browser or peer.door_key), Denial.NOT_ALLOWED)
            opened = await self._open(address, greeting)
            opened.admit(peer, [greeting.secret], greeting.name, is_host=True)
            return opened
        if not (self._store or self.tables):
            raise TimeoutError  # the window is about to open it, and a guest tries again
        table = await self._table(greeting.table)
        if not (table and table.roster.knows(greeting.secrets)):
            if table:
                self._follow(table)
            self._check_tries(address)
            ids = {peer.shown(c): i for c, i in self._ids.items()} if peer.door_key else self._ids
            table = await self._table(ids.get(greeting.code, ""))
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
        record = await asyncio.to_thread(lambda: _with_texts(new_table(greeting.game.record)))
        moments = record.game.record.game.backwards()
        require(
            not (self._store and any(m.variant.house_rule for m in moments)), Denial.NO_HOUSE_RULES
        )
        require(len(self._codes) - len(self._ended) < self._options.most_tables, Denial.SERVER_FULL)
        return self._hold(self._revived(record))

    def _revived(self, record: TableRecord) -> Table:
        former = self._options.former
        table = self._new_table(former.applied_to(record) if former else record)
        table.roster.expected = dict(former.guests) if former else {}
        return table

    async def _table(self, table_id: str) -> Table | None:
        """A stored one is replayed on a thread, once, however many are waiting for it."""
        if self._store and table_id in self._codes and table_id not in self.tables:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(self._store, table_id))
            await asyncio.shield(self._loading[table_id])
        return self.tables.get(table_id)

    async def _load(self, store: DiskStore, table_id: str) -> None:
        def replay() -> Table:
            record, past, time = store.load(table_id)
            return self._new_table(_with_texts(record), past=past, time=time)

        try:
            self._hold(await asyncio.to_thread(replay))
        except InputError as error:  # one damaged table is no reason to lose the others
            self._options.report(f"the table {table_id} can't be opened: {error}")
            raise InputError(Denial.DAMAGED) from None
        finally:
            del self._loading[table_id]

    def _hold(self, table: Table) -> Table:
        self.tables[table.record.id] = table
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
        if self._store and table.state.is_over != (table_id in self._ended):
            self._ended ^= {table_id}
            self._store.keep_end(table_id, table.state.is_over)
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


def _with_texts(record: TableRecord) -> TableRecord:
    """Writes out its game in advance, which for a long one would stall the other tables."""
    _ = record.game.text, record.game.in_version_2.text
    return record
