"""What a plugin prints: the start goes to a file, and the end is kept for a fault's details."""

import os
import re
import threading
import time
from contextlib import ExitStack, suppress
from typing import IO, BinaryIO

from .. import _folders

MOST_BYTES = 1_000_000
KEPT_LOGS = 50
END_OF_GAME = b"\0"  # the host writes it, so that we know when a game's output is all here
_TAIL_BYTES, _GAME_BYTES = 4000, 2000
_CATCH_UP_SECONDS = 0.5


class OutputLog:
    """Owns one process's output."""

    def __init__(self, name: str, output: IO[bytes]) -> None:
        self._path = _folders.logs() / (re.sub(r"[^\w-]", "_", name) + ".log")
        self._output = output
        self._tail = self._of_this_game = b""
        self._has_caught_up = threading.Event()

    @property
    def tail(self) -> str:
        return self._tail.decode(errors="replace")

    def take_game(self, has_ended: bool) -> str:
        """The start of what was printed since the last call."""
        if has_ended:
            self._has_caught_up.wait(_CATCH_UP_SECONDS)
        self._has_caught_up.clear()
        text, self._of_this_game = self._of_this_game, b""
        return text.decode(errors="replace")

    def drain(self) -> None:
        """Reads until the process ends."""
        room, log = MOST_BYTES, None
        with self._output, ExitStack() as files:
            while chunk := os.read(self._output.fileno(), 1 << 16):
                is_end, chunk = END_OF_GAME in chunk, chunk.replace(END_OF_GAME, b"")
                self._tail = (self._tail + chunk)[-_TAIL_BYTES:]
                self._of_this_game = (self._of_this_game + chunk)[:_GAME_BYTES]
                if is_end:
                    self._has_caught_up.set()
                with suppress(OSError):
                    if chunk and room > 0:
                        log = log or files.enter_context(self._open())
                        log.write(chunk[:room])
                room -= len(chunk)
                if room < 0:
                    time.sleep(0.001)  # a flood slows the plugin down, not the app

    def _open(self) -> BinaryIO:
        folder = self._path.parent
        folder.mkdir(parents=True, exist_ok=True)
        with suppress(OSError):
            logs = sorted(folder.glob("*-[0-9]*.log"), key=lambda path: path.stat().st_mtime)
            for path in logs[: 1 - KEPT_LOGS]:
                path.unlink()
        return self._path.open("wb", buffering=0)
