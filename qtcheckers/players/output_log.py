"""What a plugin prints: the start goes to a file, and the end is kept for a fault's details."""

import os
import re
import time
from contextlib import ExitStack, suppress
from typing import IO, BinaryIO

from .. import _folders

MOST_BYTES = 1_000_000
KEPT_LOGS = 50
_TAIL_BYTES = 4000


class OutputLog:
    """Owns one process's output."""

    def __init__(self, name: str, output: IO[bytes]) -> None:
        self._path = _folders.logs() / (re.sub(r"[^\w-]", "_", name) + ".log")
        self._output = output
        self._tail = b""

    @property
    def tail(self) -> str:
        return self._tail.decode(errors="replace")

    def drain(self) -> None:
        """Reads until the process ends."""
        room, log = MOST_BYTES, None
        with self._output, ExitStack() as files:
            while chunk := os.read(self._output.fileno(), 1 << 16):
                self._tail = (self._tail + chunk)[-_TAIL_BYTES:]
                with suppress(OSError):
                    if room > 0:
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
