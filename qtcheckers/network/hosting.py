"""Runs a server: as a command until it is stopped, or on a thread for one window's game."""

import asyncio
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path

from websockets.asyncio.server import Server as Listener

from ..core.errors import InputError
from ..table.denials import Denial
from ..table.store import new_secret
from ..table.table import Table
from . import limits
from .certificates import Identity
from .invitations import DEFAULT_PORT, address_of
from .server import Options, Server
from .store import DiskStore

ALL_NETWORKS = "0.0.0.0"


async def serve_for_ever(
    host: str, port: int, folder: Path, options: Options, listening: Callable[[str], None]
) -> None:
    """Raises InputError if the disk fails, since no move may be acknowledged then."""
    _allow_many_files()
    failure: asyncio.Future[None] = asyncio.get_running_loop().create_future()
    store = DiskStore(folder, failure.set_exception)
    server = Server(store, options)
    try:
        listener = await server.listen(host, port)
    except InputError:
        store.close()  # or its folder would stay locked
        raise
    scheme, fingerprint = ("wss", options.identity.fingerprint) if options.identity else ("ws", "")
    listening(address_of(scheme, host, _port_of(listener), fingerprint))
    await asyncio.gather(failure, server.keep_tidy())


def _allow_many_files() -> None:
    if sys.platform != "win32":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        wanted = limits.MOST_CONNECTIONS + 100
        with suppress(OSError, ValueError):
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard)
            )


def _port_of(listener: Listener) -> int:
    return int(next(iter(listener.sockets)).getsockname()[1])


class OwnServer:
    """Owns a thread with a server for one table, which only the holder of `key` can open.

    It takes no new connections once the game is over and everybody has heard so, until a rematch.
    """

    def __init__(self, host: str, identity: Identity) -> None:
        self.key = new_secret()
        self.port: Future[int] = Future()
        self._host, self._identity = host, identity
        self._wake: Callable[[], object] = lambda: None
        self._is_closing = False
        self.thread = threading.Thread(
            target=lambda: asyncio.run(self._run()), name="qtcheckers-host", daemon=True
        )
        self.thread.start()

    def close(self) -> None:
        """Doesn't wait."""
        self._is_closing = True
        with suppress(RuntimeError):  # its loop has ended already
            self._wake()

    async def _run(self) -> None:
        loop, woken = asyncio.get_running_loop(), asyncio.Event()
        self._wake = lambda: loop.call_soon_threadsafe(woken.set)
        server = Server(None, Options(self.key, most_tables=1, identity=self._identity))
        server.on_change = lambda _: woken.set()
        try:
            listeners = [await self._listen_anywhere(server)]
        except InputError as error:
            self.port.set_exception(error)
            return
        self.port.set_result(_port_of(listeners[0]))
        while not self._is_closing:
            await woken.wait()
            woken.clear()
            if any(map(_is_done, server.tables.values())):
                listeners[-1].server.close()
            elif not listeners[-1].is_serving():
                with suppress(InputError):
                    listeners.append(await server.listen(self._host, self.port.result()))
        for table in server.tables.values():
            for peer in table.roster.peers:
                peer.dismiss(Denial.HOST_LEFT)
        server.close()
        for listener in listeners:
            listener.close()
            await listener.wait_closed()

    async def _listen_anywhere(self, server: Server) -> Listener:
        with suppress(InputError):
            return await server.listen(self._host, DEFAULT_PORT)
        return await server.listen(self._host, 0)


def _is_done(table: Table) -> bool:
    return table.state.is_over and all(member.is_present for member in table.roster.listed())
