"""The app's side of a plugin's process: one question at a time, each with a time limit."""

import queue
import signal
import subprocess
import threading
import time
from collections.abc import Callable
from contextlib import suppress

import msgspec

from . import wire
from .faults import Cancelled, Fault
from .lifeline import Tethered
from .output_log import OutputLog

CANCEL_SECONDS = 0.25  # a plugin that takes longer to stop is killed, and restarted if needed
CLOSE_SECONDS = 5.0
_POLL_SECONDS = 0.01


class Child:
    """Owns that process, and the threads that read from it."""

    def __init__(self, name: str) -> None:
        try:
            self._tethered = Tethered("plugin")
        except OSError as error:
            raise Fault(f"its process can't be started: {error}") from None
        self._process = self._tethered.process
        assert self._process.stderr
        self.log = OutputLog(f"{name}-{self._process.pid}", self._process.stderr)
        self._messages: queue.SimpleQueue[wire.Answer | None] = queue.SimpleQueue()
        self._readers = [
            threading.Thread(target=read, name="qtcheckers-child", daemon=True)
            for read in (self._read_messages, self.log.drain)
        ]
        for reader in self._readers:
            reader.start()

    @property
    def is_alive(self) -> bool:
        return self._tethered.is_alive

    def ask(
        self,
        question: wire.Question,
        seconds: float,
        too_late: str,
        cancel: threading.Event,
        *,
        hurry: threading.Event | None = None,
        listener: Callable[[wire.Thinking | wire.Compiling], None] = lambda _: None,
    ) -> wire.Answer:
        """The answer; or Fault or Cancelled, after which the child may be gone."""
        self._tethered.send(wire.encode(question))
        deadline, is_cancelled, is_told = time.monotonic() + seconds, False, False
        while time.monotonic() < deadline:
            if cancel.is_set() and not is_cancelled:
                deadline, is_cancelled = time.monotonic() + CANCEL_SECONDS, True
            if not is_told and (is_cancelled or (hurry and hurry.is_set())):
                self._tethered.send(wire.encode(wire.Stop()))
                is_told = True
            try:
                message = self._messages.get(timeout=_POLL_SECONDS)
            except queue.Empty:
                continue
            except KeyboardInterrupt:
                self.kill()
                raise
            if message is None:
                raise self._fault_of_dying()
            if isinstance(message, wire.Thinking | wire.Compiling):
                listener(message)
            elif is_cancelled:
                raise Cancelled
            elif isinstance(message, wire.Failed):
                raise Fault(message.cause, message.details)
            else:
                return message
        found = wire.Located("", "") if is_cancelled else self._locate()
        self.kill()
        if is_cancelled:
            raise Cancelled
        cause = f"{too_late}. It was in {found.place}" if found.place else too_late
        raise Fault(cause, found.stack + self.log.tail)

    def close(self, seconds: float = CLOSE_SECONDS) -> None:
        """Lets the plugin tidy up and its process end as any program does, which flushes files.

        If we end first, it goes on alone for what is left of its seconds.
        """
        if self.is_alive:
            self._tethered.send(wire.encode(wire.Quit(seconds)))
            self._tethered.allow_to_linger()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(seconds)
            self.kill()

    def kill(self) -> None:
        self._tethered.kill()
        for reader in self._readers:
            reader.join(CANCEL_SECONDS)

    def _locate(self) -> wire.Located:
        """Code that holds the GIL can't be asked."""
        self._tethered.send(wire.encode(wire.Locate()))
        deadline = time.monotonic() + CANCEL_SECONDS
        with suppress(queue.Empty):
            while (left := deadline - time.monotonic()) > 0:
                if isinstance(message := self._messages.get(timeout=left), wire.Located):
                    return message
        return wire.Located("", "")

    def _fault_of_dying(self) -> Fault:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(CANCEL_SECONDS)
        self.kill()
        status = self._process.returncode or 0
        how = signal.strsignal(-status) if status < 0 else f"exit status {status}"
        return Fault(f"its process crashed or exited ({how})", self.log.tail)

    def _read_messages(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                try:
                    self._messages.put(wire.ANSWERS.decode(line))
                except (msgspec.MsgspecError, ValueError) as error:
                    self._messages.put(wire.Failed(f"its answer can't be read: {error}", ""))
        self._messages.put(None)
