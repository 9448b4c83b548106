"""A port that takes WebSockets, and goes on taking them."""

import asyncio
import os
import ssl
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from websockets import Request, Response, State
from websockets.asyncio.server import Server as Listener
from websockets.asyncio.server import ServerConnection, serve

from ..core.errors import InputError
from . import limits

CLOSING_SECONDS = 0.3
WATCH_SECONDS = 0.5


class WatchedConnection(ServerConnection):
    """Notes when it last heard anything, be it only the answer to a ping."""

    heard_at = 0.0

    def data_received(self, data: bytes) -> None:
        self.heard_at = time.monotonic()
        super().data_received(data)

    def send_ping(self) -> None:
        """Unlike `ping`, it takes no task."""
        if self.protocol.state is State.OPEN and not self.transport.is_closing():
            self.protocol.send_ping(b"")
            self.send_data()


class Port:
    """Owns the listening socket. On Windows asyncio closes it if a connection is reset during
    accept, so it is opened again whenever it is found closed."""

    def __init__(
        self,
        handler: Callable[[WatchedConnection], Awaitable[None]],
        screen: Callable[[WatchedConnection, Request], Response | None],
        context: ssl.SSLContext | None,
    ) -> None:
        self.number = 0
        self.listeners: list[Listener] = []
        self._watch: asyncio.Task[None] | None = None
        self._serve: Callable[..., Awaitable[Listener]] = partial(
            serve,
            handler,  # type: ignore[arg-type]
            create_connection=WatchedConnection,
            ssl=context,
            process_request=screen,  # type: ignore[arg-type]
            compression=None,
            max_size=limits.MOST_MESSAGE_BYTES,
            max_queue=4,
            open_timeout=limits.GREETING_SECONDS,
            ping_interval=None,
            close_timeout=CLOSING_SECONDS,
            server_header=None,
            logger=limits.QUIET,
            backlog=1024,
        )

    async def open(self, host: str, *numbers: int) -> "Port":
        """Takes the first of those that is free."""
        for number in numbers[:-1]:
            with suppress(InputError):
                await self._listen(host, number)
                break
        else:
            await self._listen(host, numbers[-1])
        self._watch = asyncio.create_task(self._keep_open(host))
        return self

    async def close(self) -> None:
        if self._watch:
            self._watch.cancel()
        for listener in self.listeners:
            listener.close()
            await listener.wait_closed()

    async def _listen(self, host: str, number: int) -> None:
        try:
            listener = await self._serve(host=host, port=number)
        except (OSError, OverflowError, UnicodeError) as error:
            code = getattr(error, "errno", None)
            cause = os.strerror(code) if code and code > 0 else error
            raise InputError(f"can't listen on {host}, port {number}: {cause}") from None
        self.listeners.append(listener)
        self.number = next(iter(listener.sockets)).getsockname()[1]

    async def _keep_open(self, host: str) -> None:
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            accepting = self.listeners[-1].server
            if any(socket.fileno() < 0 for socket in accepting.sockets):
                with suppress(ValueError):  # its socket is gone already
                    accepting.close()
            if not accepting.sockets:
                with suppress(InputError):
                    await self._listen(host, self.number)
