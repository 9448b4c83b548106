"""Puts the game into the library after every change."""

from functools import partial
from threading import Event

from PySide6.QtCore import QObject, QTimer, Signal

from ...formats.record import Record
from ...library.games import Library, Writer
from ..support.workers import Failure, Worker
from .session import Session, Sitting

_CLOCK_MILLISECONDS = 5000  # a kill loses this much of a running clock at most


class Autosave(QObject):
    """Owns the game's way into the library. The disk is touched only by the library's worker."""

    failed = Signal(str)

    def __init__(self, session: Session, library: Library, worker: Worker) -> None:
        super().__init__(session)
        self._session, self._library, self._worker = session, library, worker
        self._sitting: Sitting | None = None
        self._writer: Writer | None = None
        self._saved: Record | None = None
        self._is_in_library = self._has_failed = False
        self._written = Event()
        self._written.set()
        self._clock = QTimer(self, interval=_CLOCK_MILLISECONDS)
        self._clock.timeout.connect(self.save)
        session.changed.connect(self.save)
        session.leaving.connect(self.save)

    def save(self) -> Event:
        """Returns a flag that is raised once the game as it stands is written, or can't be."""
        session = self._session
        if not session.sitting or not session.state.policy.is_kept:
            self._clock.stop()
            return self._written
        if session.sitting is not self._sitting:
            self._begin(session.sitting)
        record = session.record
        if self._is_due(record):
            self._saved, self._written, self._is_in_library = record, Event(), True
            self._worker.submit(
                partial(self._write, self._writer, record, self._written), None, self._report
            )
        if session.state.clock_runs:
            self._clock.start()
        else:
            self._clock.stop()
        return self._written

    def _begin(self, sitting: Sitting) -> None:
        self._sitting, self._has_failed = sitting, False
        self._saved = sitting.record if sitting.is_stored else None
        self._writer = self._library.writer(sitting.record, sitting.source, sitting.stamp)
        self._is_in_library = self._writer.path == sitting.source

    def _is_due(self, record: Record) -> bool:
        """From its first move on. Time that merely passes adds no game to the library."""
        saved = self._saved
        if len(record.tree.nodes) == 1 and not record.tree[0].comment and not self._is_in_library:
            return False
        if not saved or saved.tree is not record.tree or saved.seats != record.seats:
            return True
        return self._is_in_library and saved.turn_seconds != record.turn_seconds

    def _write(self, writer: Writer | None, record: Record, written: Event) -> None:
        try:
            # A later version of the same game is on its way, so this one needn't be written.
            if writer and (writer is not self._writer or record is self._saved):
                writer.save(record)
        finally:
            written.set()

    def _report(self, failure: Failure) -> None:
        if not self._has_failed:
            self._has_failed = True
            self.failed.emit(str(failure))
