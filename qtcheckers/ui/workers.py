"""Threads that do one job after another, and hand each result to the GUI thread."""

import queue
import threading
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from ..core.errors import InputError
from ..players.faults import Cancelled, Fault

Result = TypeVar("Result")
Failure = Fault | InputError


class Workers(QObject):
    """Makes the threads, and sees them all out before the window goes."""

    _posted = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._all: list[Worker] = []
        self._is_closed = False
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)

    def new(self, name: str) -> "Worker":
        self._all = [*(w for w in self._all if w.thread.is_alive()), Worker(name, self.post)]
        return self._all[-1]

    def post(self, call: Callable[[], object]) -> None:
        """From any thread: makes the call on the GUI thread, unless the window has closed."""
        self._posted.emit(call)

    def close(self) -> None:
        self._is_closed = True
        for worker in self._all:
            worker.retire()
        for worker in self._all:
            worker.thread.join()

    def _run(self, call: Callable[[], object]) -> None:
        if not self._is_closed:
            call()


class Worker:
    def __init__(self, name: str, post: Callable[[Callable[[], object]], None]) -> None:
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
