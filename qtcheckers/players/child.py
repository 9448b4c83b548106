"""The app's side of a child process: one question at a time, each with a time limit."""

import json
import os
import queue
import re
import signal
import subprocess
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress

from .. import _folders
from .faults import Cancelled, Fault
from .lifeline import kill_tree, start_host
from .wire import Message

CANCEL_SECONDS = 0.25  # a plugin that takes longer to stop is killed, and restarted if needed
_POLL_SECONDS = 0.01
_TAIL_BYTES, _LOG_BYTES = 4000, 1_000_000


class Child:
    def __init__(self, name: str) -> None:
        try:
            self._process, self._lifeline = start_host()
        except OSError as error:
            raise Fault(f"its process can't be started: {error}") from None
        self.is_alive = True
        self._name = name
        self._messages: queue.SimpleQueue[Message | None] = queue.SimpleQueue()
        self._last_output = b""
        self._readers = [
            threading.Thread(target=read, name="qtcheckers-child", daemon=True)
            for read in (self._read_messages, self._read_output)
        ]
        for reader in self._readers:
            reader.start()

    def ask(
        self,
        question: Message,
        seconds: float,
        too_late: str,
        cancel: threading.Event,
        listener: Callable[[Message], None] | None = None,
    ) -> Message:
        """The answer; or Fault or Cancelled, after which the child may be gone."""
        self._send(question)
        deadline, cancelled = time.monotonic() + seconds, False
        while time.monotonic() < deadline:
            if cancel.is_set() and not cancelled:
                self._send({"do": "cancel"})
                deadline, cancelled = time.monotonic() + CANCEL_SECONDS, True
            try:
                message = self._messages.get(timeout=_POLL_SECONDS)
            except queue.Empty:
                continue
            if message is None:
                raise self._fault_of_dying()
            if "thought" not in message:
                if cancelled:
                    raise Cancelled
                if "fault" in message:
                    raise Fault(*message["fault"])
                return message
            if listener:
                listener(message["thought"])
        self.kill()
        raise Cancelled if cancelled else Fault(too_late, self._output())

    def close(self) -> None:
        """Gives the plugin a moment to tidy up."""
        if self.is_alive:
            with suppress(Fault):
                self.ask({"do": "close"}, CANCEL_SECONDS, "", threading.Event())
            self.kill()

    def kill(self) -> None:
        if not self.is_alive:
            return
        self.is_alive = False
        kill_tree(self._process.pid)
        self._process.wait()
        os.close(self._lifeline)
        with suppress(OSError):
            assert self._process.stdin
            self._process.stdin.close()
        for reader in self._readers:
            reader.join(CANCEL_SECONDS)

    def _send(self, message: Message) -> None:
        assert self._process.stdin
        with suppress(OSError):  # a dead child shows itself by the end of its messages
            self._process.stdin.write(json.dumps(message).encode() + b"\n")
            self._process.stdin.flush()

    def _fault_of_dying(self) -> Fault:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(CANCEL_SECONDS)
        self.kill()
        status = self._process.returncode
        how = signal.strsignal(-status) if status < 0 else f"exit status {status}"
        return Fault(f"its process crashed or exited ({how})", self._output())

    def _output(self) -> str:
        return self._last_output.decode(errors="replace")

    def _read_messages(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines, suppress(ValueError):
            for line in lines:
                self._messages.put(json.loads(line))
        self._messages.put(None)

    def _read_output(self) -> None:
        """Drains what the plugin prints, keeping the start in a log and the end for a fault."""
        assert self._process.stderr
        room, log = _LOG_BYTES, None
        with self._process.stderr as output, ExitStack() as files:
            while chunk := os.read(output.fileno(), 1 << 16):
                self._last_output = (self._last_output + chunk)[-_TAIL_BYTES:]
                with suppress(OSError):
                    if room > 0 and not log:
                        path = _folders.logs() / (re.sub(r"[^\w-]", "_", self._name) + ".log")
                        path.parent.mkdir(parents=True, exist_ok=True)
                        log = files.enter_context(path.open("wb", buffering=0))
                    if room > 0 and log:
                        log.write(chunk[:room])
                room -= len(chunk)
                if room < 0:
                    time.sleep(0.001)  # a flood slows the plugin down, not the app
