"""Threads that do one job after another, and hand each result to the thread of an event loop."""

import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Protocol, TypeVar

from ..core.errors import InputError
from .faults import Cancelled, Fault

Result = TypeVar("Result")
Failure = Fault | InputError
Post = Callable[[Callable[[], object]], None]

PATIENCE_SECONDS = 0.4  # on closing, for threads whose work nobody would miss


class Timer(Protocol):
    def cancel(self) -> None: ...


class Loop(Protocol):
    """The time and the thread that a game runs on: asyncio's, the window's, or a test's."""

    def time(self) -> float: ...

    def call_later(self, delay: float, callback: Callable[[], object], /) -> Timer: ...

    def call_soon_threadsafe(self, callback: Callable[[], object], /) -> object: ...


class Workers:
    """Owns the threads, and sees them out at the end."""

    def __init__(self, loop: Loop) -> None:
        self.loop = loop
        self._all: list[Worker] = []
        self._is_closed = False

    def new(self, name: str, *, writes: bool = False) -> "Worker":
        """One that `writes` the user's data is always waited for."""
        alive = (worker for worker in self._all if worker.thread.is_alive())
        self._all = [*alive, Worker(name, self.post, writes)]
        return self._all[-1]

    def post(self, call: Callable[[], object]) -> None:
        """From any thread: makes the call on the loop's thread, unless the threads are closed."""
        if not self._is_closed:
            with suppress(RuntimeError):  # the loop has ended
                self.loop.call_soon_threadsafe(partial(self._run, call))

    def close(self) -> None:
        self._is_closed = True
        deadline = time.monotonic() + PATIENCE_SECONDS
        for worker in self._all:
            worker.retire()
        for worker in self._all:
            worker.thread.join(None if worker.writes else max(0, deadline - time.monotonic()))

    def _run(self, call: Callable[[], object]) -> None:
        if not self._is_closed:
            call()


class Worker:
    """Owns one thread and its queue of jobs."""

    def __init__(self, name: str, post: Post, writes: bool) -> None:
        self.writes = writes
        self._post = post
        self._jobs: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self.thread = threading.Thread(target=self._work, name=f"qtcheckers-{name}", daemon=True)
        self.thread.start()

    def submit(
        self,
        job: Callable[[], Result],
        done: Callable[[Result], object] | None = None,
        failed: Callable[[Failure], object] | None = None,
    ) -> None:
        def run() -> None:
            try:
                result = job()
            except Cancelled:
                return
            except Exception as error:
                if failed and isinstance(error, Fault | InputError):
                    self._post(partial(failed, error))
                else:
                    self._post(partial(_raise, error))
            else:
                if done:
                    self._post(partial(done, result))

        self._jobs.put(run)

    def retire(self) -> None:
        """The thread ends once it has done the jobs it has."""
        self._jobs.put(None)

    def _work(self) -> None:
        while job := self._jobs.get():
            job()


def _raise(error: Exception) -> None:
    raise error
