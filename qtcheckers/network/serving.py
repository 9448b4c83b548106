"""Runs a server as a command, until it is stopped."""

import asyncio
import asyncio.sslproto
import gc
import signal
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from ..core.errors import InputError
from . import limits
from .invitations import address_of
from .server import Options, Server
from .store import DiskStore

_SWITCH_SECONDS = 0.0002  # so long the tables wait for a thread that reads a game, or a level
_TLS_BUFFER_BYTES = 8192  # asyncio gives each connection 256 KB, and a move has 100 bytes
_YOUNG_OBJECTS, _NEVER = 200, 1 << 30  # many small collections, since a large one is a delay
_COLLECT_SECONDS, _COLLECT_CONNECTIONS, _LOOK_SECONDS = 3600, 5000, 10


async def serve_for_ever(
    host: str, port: int, folder: Path, options: Options, listening: Callable[[str], None]
) -> None:
    """Raises InputError if the disk fails, since no move may be acknowledged then."""
    loop = asyncio.get_running_loop()
    failure: asyncio.Future[None] = loop.create_future()
    with closing(DiskStore(folder, failure.set_exception)) as store:
        server = Server(store, options)
        number = (await server.listen(host, port)).number
        _tune_the_process()
        if sys.platform != "win32":
            loop.add_signal_handler(signal.SIGHUP, _reload, options)
        scheme, fingerprint = (
            ("wss", options.identity.fingerprint) if options.identity else ("ws", "")
        )
        listening(address_of(scheme, host, number, fingerprint))
        try:
            await asyncio.gather(failure, server.keep_tidy(), _collect_seldom(server))
        finally:
            server.close()


def _reload(options: Options) -> None:
    try:
        if options.identity:
            options.identity.reload()
    except InputError as error:
        options.report(f"{error}. The old certificate stays")


def _tune_the_process() -> None:
    sys.setswitchinterval(_SWITCH_SECONDS)
    asyncio.sslproto.SSLProtocol.max_size = _TLS_BUFFER_BYTES
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS, 0, _NEVER)
    if sys.platform != "win32":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        wanted = limits.MOST_CONNECTIONS + 100
        with suppress(OSError, ValueError):
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard)
            )


async def _collect_seldom(server: Server) -> None:
    """A full collection stalls every table, and only those who have left leave any garbage."""
    waited, requests = 0, 0
    while True:
        await asyncio.sleep(_LOOK_SECONDS)
        waited += _LOOK_SECONDS
        if waited >= _COLLECT_SECONDS or server.requests - requests >= _COLLECT_CONNECTIONS:
            gc.collect()
            waited, requests = 0, server.requests
