"""Every write of the user's data goes through here, and is tried again until it is on disk."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from threading import Event, Lock
from typing import Any

from ..core.errors import InputError
from ..formats.notices import Notice
from ..formats.stored import StoredFile, Value
from ..players.workers import Loop, Timer, Worker
from .signal import Signal

RETRY_SECONDS = 3


@dataclass(eq=False)
class _Write:
    subject: Hashable  # a file; the writes to one are made in order
    job: Callable[[], Any]
    done: Callable[[Any], object]


class Keeper:
    """Owns the writes that are pending. The disk is touched only by its worker."""

    def __init__(self, worker: Worker, loop: Loop) -> None:
        self.failure_changed = Signal()
        self.noticed = Signal()  # with a Notice, once for each
        self.failure = ""  # why something is not on disk
        self.notices: list[Notice] = []
        self.worker, self._loop = worker, loop
        self._pending: list[_Write] = []
        self._lock = Lock()
        self._timer: Timer | None = None

    def keep(
        self,
        subject: Hashable,
        job: Callable[[], Any],
        done: Callable[[Any], object] = lambda _: None,
        replaces: bool = False,
    ) -> Event:
        """With `replaces`, it makes the subject's earlier writes needless.

        Returns a flag that is raised once it has been tried.
        """
        with self._lock:
            if replaces:
                self._pending = [write for write in self._pending if write.subject != subject]
            self._pending.append(_Write(subject, job, done))
        return self._try()

    def change(
        self,
        file: StoredFile[Value],
        edit: Callable[[Value], Value],
        done: Callable[[Value], object] = lambda _: None,
    ) -> None:
        notices: list[Notice] = []

        def finish(value: Value) -> None:
            self.tell(notices)
            done(value)

        self.keep(file.name, partial(file.change, edit, notices), finish)

    def read(self, file: StoredFile[Value], done: Callable[[Value], object]) -> None:
        """After all that is being written."""
        notices: list[Notice] = []

        def finish(value: Value) -> None:
            self.tell(notices)
            done(value)

        self.worker.submit(partial(file.load, notices), finish)

    def tell(self, notices: list[Notice]) -> None:
        for notice in notices:
            if notice not in self.notices:
                self.notices.append(notice)
                self.noticed.emit(notice)

    def is_pending(self, subject: Hashable) -> bool:
        with self._lock:
            return any(write.subject == subject for write in self._pending)

    def flush(self, seconds: float | None = None) -> bool:
        """Tries once more, and waits. Returns whether everything is on disk."""
        return self._try().wait(seconds) and not self._pending

    def _try(self) -> Event:
        tried = Event()
        self.worker.submit(partial(self._write_all, tried), self._finish)
        return tried

    def _write_all(self, tried: Event) -> tuple[list[Callable[[], object]], str]:
        """Returns what is to be called for those that worked, and the first failure."""
        calls, failures = list[Callable[[], object]](), dict[Hashable, str]()
        try:
            for write in list(self._pending):
                if write.subject in failures:
                    continue
                try:
                    calls.append(partial(write.done, write.job()))
                except InputError as error:
                    failures[write.subject] = str(error)
                    continue
                with self._lock:
                    self._pending = [other for other in self._pending if other is not write]
        finally:
            tried.set()
        return calls, next(iter(failures.values()), "")

    def _finish(self, outcome: tuple[list[Callable[[], object]], str]) -> None:
        calls, failure = outcome
        if failure and not self._timer:
            self._timer = self._loop.call_later(RETRY_SECONDS, self._retry)
        if failure != self.failure:
            self.failure = failure
            self.failure_changed.emit()
        for call in calls:
            call()

    def _retry(self) -> None:
        self._timer = None
        self._try()
