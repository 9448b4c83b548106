"""Puts the game into the library after every change, and tries again until that works."""

from dataclasses import replace
from functools import partial
from threading import Event

from ..formats.record import Record
from ..library.games import Library
from ..library.writer import OpenedFile, Writer
from ..players.workers import Failure, Loop, Timer, Worker
from .session import Session
from .signal import Signal

REPEAT_SECONDS = 3  # after a failure; and a kill loses this much of a running clock at most


class Autosave:
    """Owns what has yet to be written. The disk is touched only by the library's worker."""

    def __init__(self, session: Session, library: Library, worker: Worker, loop: Loop) -> None:
        self.changed = Signal()
        self.forked = Signal()  # the library has another state of this game, so this is a new one
        self.failure = ""  # why something that was played is not on disk
        self.writer: Writer | None = None  # of the game in hand
        self._session, self._library, self._worker, self._loop = session, library, worker, loop
        self._unsaved: dict[Writer, Record] = {}
        self._last: Record | None = None
        self._is_in_library = False
        self._timer: Timer | None = None
        self._written = Event()
        self._written.set()
        session.opened.connect(self._begin)
        session.changed.connect(self.save)
        session.closing.connect(self.save)

    def save(self) -> Event:
        """Returns a flag that is raised once the game as it stands is written, or can't be."""
        session = self._session
        if session.is_open and self.writer and self._is_due(record := session.record):
            self._last = self._unsaved[self.writer] = record
            self._is_in_library = True
            self._submit(self.writer)
        if not self._timer and (self.failure or (session.is_open and session.state.clock_runs)):
            self._timer = self._loop.call_later(REPEAT_SECONDS, self._repeat)
        return self._written

    def flush(self, seconds: float | None = None) -> bool:
        """Tries once more, and waits. Returns whether all that was played is on disk."""
        self.save()
        for writer in list(self._unsaved):
            self._submit(writer)
        is_done = self._written.wait(seconds)
        return is_done and all(w.saved is record for w, record in self._unsaved.items())

    def _begin(self, file: OpenedFile | None) -> None:
        record = self._session.record
        is_kept = not self._session.state.policy.goal
        self.writer = self._library.writer(record, file) if is_kept else None
        self._last = record if file else None
        self._is_in_library = bool(file and self.writer and self.writer.path == file.path)

    def _is_due(self, record: Record) -> bool:
        """From its first move on. Time that merely passes adds no game to the library."""
        last = self._last
        if len(record.tree.nodes) == 1 and not record.tree[0].comment and not self._is_in_library:
            return False
        if not last or last.tree is not record.tree or last.seats != record.seats:
            return True
        return self._is_in_library and last != record

    def _repeat(self) -> None:
        self._timer = None
        for writer in list(self._unsaved):
            self._submit(writer)
        self.save()

    def _submit(self, writer: Writer) -> None:
        self._written = Event()
        write = partial(self._write, writer, self._written)
        self._worker.submit(write, lambda _: self._note_success(writer), self._note_failure)

    def _write(self, writer: Writer, written: Event) -> None:
        try:
            if (latest := self._unsaved.get(writer)) and latest is not writer.saved:
                writer.save(latest)
        finally:
            written.set()

    def _note_success(self, writer: Writer) -> None:
        if self._unsaved.get(writer) is writer.saved:
            del self._unsaved[writer]
        if self.failure and not self._unsaved:
            self.failure = ""
            self.changed.emit()
        session = self._session
        if session.is_open and writer is self.writer and writer.new_id:
            notebook = session.notebook
            if writer.new_id not in notebook.ids:
                notebook.ids.add(writer.new_id)
                notebook.record = replace(notebook.record, id=writer.new_id, is_rated=False)
                session.show_notebook()
                self.forked.emit()

    def _note_failure(self, failure: Failure) -> None:
        if self.failure != str(failure):
            self.failure = str(failure)
            self.changed.emit()
        self.save()
