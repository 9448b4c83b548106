"""A window's ports, on a thread of their own. The table stays on the window's thread."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus

from websockets import Request, Response

from ..core.errors import InputError
from ..table.denials import Denial, require
from ..table.record import derived_code
from ..table.table import Table
from . import addresses, page, wire
from .addresses import Adapter
from .certificates import Identity
from .invitations import DEFAULT_PORT
from .listening import Port, WatchedConnection
from .reception import Reception, Result, SocketPeer

ALL_NETWORKS = "0.0.0.0"
BROWSER_PORT = DEFAULT_PORT + 1
ADAPTER_SECONDS = 2  # between two looks at this computer's addresses


@dataclass(frozen=True)
class Reports:
    """How it tells the window. Each is called on the table's thread."""

    adapters: Callable[[list[Adapter]], object]
    browser_port: Callable[[int], object]
    turned_away: Callable[[str, Adapter | None], object]  # an address, and where it may be let in


class WindowHost(Reception):
    """Owns the thread, the encrypted port, and the plain one for browsers while that is open."""

    def __init__(
        self, table: Table, post: Callable[[Callable[[], object]], None], reports: Reports
    ) -> None:
        """`post` makes a call on the table's thread."""
        super().__init__()
        self.admitted: frozenset[str] = frozenset()  # adapters, whose every neighbour may come in
        self._table, self._post, self._reports = table, post, reports
        self._adapters: list[Adapter] = []
        self._ports: dict[str, Port] = {}  # by the browser key; the encrypted one has none
        self._loop, self._is_closing = asyncio.new_event_loop(), False
        self.thread = threading.Thread(target=self._run, name="qtcheckers-host", daemon=True)

    def start(self, identity: Identity, number: int) -> int:
        """Blocks. Returns the port: that one if it is free."""
        self.thread.start()
        port = Port(partial(self.serve, is_private=True), _no_page, identity.context)
        opened = self._soon(port.open(ALL_NETWORKS, number or DEFAULT_PORT, 0))
        try:
            self._ports[""] = opened.result()
        except InputError:
            self.close()
            raise
        self._loop.call_soon_threadsafe(self._watch_adapters)
        return port.number

    def admit_browsers(self, key: str, number: int = 0) -> None:
        """Without a key, it closes their port."""
        self._soon(self._set_browser_port(key, number or BROWSER_PORT))

    def close(self) -> None:
        """Doesn't wait."""
        self._is_closing = True
        self._soon(self._close())

    async def at_the_table(self, call: Callable[[], Result]) -> Result:
        def run() -> None:
            try:
                done.set_result(call())
            except InputError as error:
                done.set_exception(error)

        done = Future[Result]()
        self._post(run)
        while not done.done():  # the window may close before it gets to this
            if self._is_closing:
                raise TimeoutError
            await asyncio.wait([asyncio.wrap_future(done)], timeout=0.1)
        return done.result()

    async def greet(self, peer: SocketPeer, address: str, greeting: wire.Greeting) -> Table:
        def admit() -> bool:
            record, key = table.record, peer.browser_key
            is_known = table.roster.known(peer, hello.secrets)
            code = derived_code(record.code, key) if key else record.code
            if is_known or (may_try and hello.code == code):
                table.admit(peer, hello.secrets, hello.name)
                return True
            return False

        require(isinstance(greeting, wire.Hello), Denial.NOT_ALLOWED)
        assert isinstance(greeting, wire.Hello)
        hello, table, may_try = greeting, self._table, self.may_try(address)
        if await self.at_the_table(admit):
            return table
        self.check_tries(address)
        raise self.failed_try(address, Denial.WRONG_INVITATION)

    def _run(self) -> None:
        with suppress(RuntimeError):
            self._loop.run_forever()
        self._loop.close()

    def _soon(self, work: Coroutine[None, None, Result]) -> Future[Result]:
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    def _watch_adapters(self) -> None:
        self._loop.call_later(ADAPTER_SECONDS, self._watch_adapters)
        if (found := addresses.own_adapters()) != self._adapters:
            self._adapters = found
            self._post(partial(self._reports.adapters, found))

    async def _set_browser_port(self, key: str, number: int) -> None:
        for other in self._ports.keys() - {"", key}:
            await self._ports.pop(other).close()
        if key and key not in self._ports:
            port = self._ports[key] = Port(partial(self.serve, browser_key=key), self._screen, None)
            await port.open(ALL_NETWORKS, number, 0)
            self._post(partial(self._reports.browser_port, port.number))

    def _screen(self, connection: WatchedConnection, request: Request) -> Response | None:
        visitor, own = connection.remote_address[0], connection.local_address[0]
        adapter = addresses.way_in(visitor, own)
        if addresses.is_neighbour(visitor) or (adapter and adapter.address in self.admitted):
            return page.answer(request)
        self._post(partial(self._reports.turned_away, visitor, adapter))
        return page.turned_away(request)

    async def _close(self) -> None:
        for port in self._ports.values():
            await port.close()
        self._loop.stop()


def _no_page(connection: WatchedConnection, request: Request) -> Response | None:
    """For a browser that was given the app's invitation, and got past the certificate."""
    if "Upgrade" not in request.headers:
        return page.for_the_app(request)
    return page.refusal(HTTPStatus.FORBIDDEN) if page.is_from_a_browser(request) else None
