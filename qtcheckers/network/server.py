"""`qtcheckers serve`: holds tables, and lets in those who have an invitation, on one event loop."""

import asyncio
import hmac
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from websockets import Request, Response

from ..core.errors import InputError
from ..table.denials import Denial, require
from ..table.record import Store
from ..table.table import Table, opening
from . import limits, page, wire
from .certificates import Identity
from .invitations import is_loopback_host
from .levels import Levels
from .limits import Allowance
from .listening import Port, WatchedConnection
from .reception import Reception, SocketPeer, read_ahead
from .store import DiskStore

_TIDY_SECONDS = 600


@dataclass(frozen=True)
class Options:
    """How a server is run."""

    key: str = ""  # it takes this to open a table
    most_tables: int = limits.MOST_TABLES
    is_behind_proxy: bool = False
    identity: Identity | None = None  # None for plain text
    report: Callable[[str], object] = print  # one line for the operator


class Server(Reception):
    """Owns the tables that are in use. The others wait in the store."""

    def __init__(self, store: DiskStore, options: Options) -> None:
        super().__init__(options.is_behind_proxy)
        self.tables: dict[str, Table] = {}
        self.requests = 0  # so far
        self._store, self._options = store, options
        self._ended = store.ended()  # these take up none of `most_tables`
        self._loading: dict[str, asyncio.Task[None]] = {}
        self._codes = store.codes()  # by each table's id
        self._ids = {code: table_id for table_id, code in self._codes.items()}
        self._openings = Allowance(limits.OPENINGS_AN_ADDRESS)
        loop = asyncio.get_running_loop()
        self._levels = Levels(loop, options.report)
        self._new_table = partial(Table, loop=loop, store=store, plays_levels=True)

    async def listen(self, host: str, number: int) -> Port:
        identity = self._options.identity
        port = Port(self.serve, self._screen, identity.context if identity else None)
        return await port.open(host, number)

    async def keep_tidy(self) -> None:
        while True:
            for table_id in self._store.unvisited_for(limits.IDLE_SECONDS) - self.tables.keys():
                self._forget(table_id)
            await asyncio.sleep(_TIDY_SECONDS)

    def close(self) -> None:
        for table in self.tables.values():
            table.stop_clock_watch()
        self._levels.close()

    async def greet(self, peer: SocketPeer, address: str, greeting: wire.Greeting) -> Table:
        if isinstance(greeting, wire.Open):
            # A stranger's page can pass for ours by pointing its name here. It knows no code.
            require(not peer.is_browser, Denial.NOT_ALLOWED)
            opened = await self._open(address, greeting)
            opened.admit(peer, [greeting.secret], greeting.name, is_host=True)
            return opened
        table = await self._table(greeting.table)
        if not (table and table.roster.known(peer, greeting.secrets)):
            if table:
                self._follow(table)
            self.check_tries(address)
            table = await self._table(self._ids.get(greeting.code, ""))
        if not table:
            raise self.failed_try(address, Denial.WRONG_INVITATION)
        table.admit(peer, greeting.secrets, greeting.name)
        return table

    def _screen(self, connection: WatchedConnection, request: Request) -> Response | None:
        self.requests += 1
        return page.answer(request)

    async def _open(self, address: str, greeting: wire.Open) -> Table:
        if key := self._options.key:
            self.check_tries(address)
            if not hmac.compare_digest(key.encode(), greeting.key.encode()):
                raise self.failed_try(address, Denial.WRONG_KEY)
        if self._openings.is_spent(address) and not is_loopback_host(address):
            raise InputError(Denial.TOO_MANY_TRIES)
        self._openings.spend(address)
        record, games = await asyncio.to_thread(lambda: opening(greeting.game.record))
        await read_ahead(games.current)
        moments = games.current.record.game.backwards()
        require(not any(moment.variant.house_rule for moment in moments), Denial.NO_HOUSE_RULES)
        require(len(self._codes) - len(self._ended) < self._options.most_tables, Denial.SERVER_FULL)
        return self._hold(self._new_table(record, games))

    async def _table(self, table_id: str) -> Table | None:
        """A stored one is replayed on a thread, once, however many are waiting for it."""
        if table_id in self._codes and table_id not in self.tables:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            await asyncio.shield(self._loading[table_id])
        return self.tables.get(table_id)

    async def _load(self, table_id: str) -> None:
        def replay() -> Table:
            stored = self._store.load(table_id)
            return self._new_table(stored.table, stored.games, past=stored.past, time=stored.time)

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
        table.on_close, table.find_hint = partial(self._close_table, table), self._levels.find_hint
        return table

    def _follow(self, table: Table) -> None:
        """After any change: the code, a level's turn, and whether anybody is left."""
        table_id, code = table.record.id, table.record.code
        self._ids.pop(self._codes.get(table_id, ""), None)
        self._codes[table_id], self._ids[code] = code, table_id
        if table.state.is_over != (table_id in self._ended):
            self._ended ^= {table_id}
            self._store.keep_end(table_id, table.state.is_over)
        self._levels.follow(table)
        if not table.roster.peers:
            self._store.then(partial(self._shelve, table, table.state))

    def _shelve(self, table: Table, state: object) -> None:
        """Only if the disk has it all, since the next visitor gets it from there."""
        is_idle = table.state is state and not table.roster.peers
        if is_idle and self.tables.get(table.record.id) is table:
            del self.tables[table.record.id]
            table.stop_clock_watch()
            self._store.note_visit(table.record.id)

    def _close_table(self, table: Table) -> None:
        table.store, table.on_change = Store(), partial(self._levels.follow, table)
        del self.tables[table.record.id]
        self._forget(table.record.id)

    def _forget(self, table_id: str) -> None:
        self._ids.pop(self._codes.pop(table_id, ""), None)
        self._ended.discard(table_id)
        self._store.delete(table_id)
