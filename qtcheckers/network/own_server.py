"""A window's server: a thread with one table, and a door for browsers that is closed at first."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace

from ..core.errors import InputError
from ..table.denials import Denial
from ..table.table import Table
from .certificates import Identity
from .hosted import Hosted
from .invitations import DEFAULT_PORT
from .listening import Port
from .server import Options, Server

ALL_NETWORKS = "0.0.0.0"
BROWSER_PORT = DEFAULT_PORT + 1


class OwnServer:
    """Owns the thread. Only the holder of `hosted.key` can open its table.

    It takes no new app once the game is over and everybody has heard so, until a rematch.
    """

    def __init__(
        self, hosted: Hosted, identity: Identity, changed: Callable[[Hosted], object]
    ) -> None:
        """`changed` is called on that thread, with what it takes to bring the table back."""
        self.hosted, self.port = hosted, Future[int]()
        self._identity, self._changed = identity, changed
        self._wants_browsers, self._address = bool(hosted.browser_port), hosted.address
        self._door: Port | None = None
        self._wake: Callable[[], object] = lambda: None
        self._is_closing = self._comes_back = False
        self.thread = threading.Thread(
            target=lambda: asyncio.run(self._run()), name="qtcheckers-host", daemon=True
        )
        self.thread.start()

    def admit_browsers(self, is_open: bool) -> None:
        self._wants_browsers = is_open
        self._nudge()

    def note_address(self, address: str) -> None:
        self._address = address
        self._nudge()

    def close(self, comes_back: bool = False) -> None:
        """Doesn't wait. With `comes_back`, the guests keep trying to get back in."""
        self._is_closing, self._comes_back = True, comes_back
        self._nudge()

    def _nudge(self) -> None:
        with suppress(RuntimeError):  # its loop has ended already
            self._wake()

    async def _run(self) -> None:
        loop, woken, former = asyncio.get_running_loop(), asyncio.Event(), self.hosted
        self._wake = lambda: loop.call_soon_threadsafe(woken.set)
        server = Server(
            None, Options(former.key, most_tables=1, identity=self._identity, former=former)
        )
        server.on_change = lambda _: woken.set()
        try:
            port = await server.listen(ALL_NETWORKS, former.port or DEFAULT_PORT, 0)
        except InputError as error:
            self.port.set_exception(error)
            return
        self.port.set_result(port.number)
        while not self._is_closing:
            await woken.wait()
            woken.clear()
            for table in [*server.tables.values()]:
                port.is_wanted = not _is_done(table)
                await self._set_door(server, table)
                self._note(table, former.openings + 1)
        for table in server.tables.values():
            for peer in table.roster.peers if table.state.is_over or not self._comes_back else ():
                peer.dismiss(Denial.HOST_LEFT)
        server.close()
        for listening in filter(None, (port, self._door)):
            await listening.close()

    async def _set_door(self, server: Server, table: Table) -> None:
        if self._wants_browsers and not self._door:
            with suppress(InputError):
                numbers = self.hosted.browser_port or BROWSER_PORT, 0
                self._door = await server.listen(ALL_NETWORKS, *numbers, is_door=True)
                table.note_browsers(True)
        elif self._door and not self._wants_browsers:
            door, self._door = self._door, None
            server.dismiss_browsers(table)
            await door.close()
            table.note_browsers(False)

    def _note(self, table: Table, openings: int) -> None:
        hosted = replace(
            self.hosted,
            game=table.state.record.id,
            table=table.record.id,
            code=table.record.code,
            address=self._address,
            port=self.port.result(),
            browser_port=self._door.number if self._door else 0,
            allows_hints=table.record.allows_hints,
            openings=openings,
            guests=table.roster.seated(),
        )
        if hosted != self.hosted:
            self.hosted = hosted
            self._changed(hosted)


def _is_done(table: Table) -> bool:
    return table.state.is_over and all(member.is_present for member in table.roster.listed())
