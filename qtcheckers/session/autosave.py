"""Puts the game into the library after every change."""

from dataclasses import replace
from functools import partial
from threading import Event

from ..formats.record import Record
from ..library.games import Library
from ..library.writer import OpenedFile, Writer
from ..players.workers import Loop, Timer
from .keeper import Keeper
from .session import Session
from .signal import Signal

CLOCK_SECONDS = 3  # a kill loses this much of a running clock at most


class Autosave:
    """Owns the writer of the game in hand."""

    def __init__(self, session: Session, library: Library, keeper: Keeper, loop: Loop) -> None:
        self.forked = Signal()  # the library has another state of this game, so this is a new one
        self.writer: Writer | None = None
        self._session, self._library, self._keeper, self._loop = session, library, keeper, loop
        self._last: Record | None = None
        self._is_in_library = False
        self._timer: Timer | None = None
        self._written = Event()
        self._written.set()
        session.opened.connect(self._begin)
        session.updated.connect(self.save)
        session.closing.connect(self.save)

    def save(self) -> Event:
        """Returns a flag that is raised once the game as it stands is written, or can't be."""
        session, writer = self._session, self.writer
        if session.is_open and writer and self._is_due(record := session.record):
            self._last, self._is_in_library = record, True
            write, done = partial(writer.save, record), partial(self._follow_fork, writer)
            self._written = self._keeper.keep(writer, write, done, replaces=True)
        if not self._timer and session.is_open and session.state.clock_runs:
            self._timer = self._loop.call_later(CLOCK_SECONDS, self._save_clock)
        return self._written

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

    def _save_clock(self) -> None:
        self._timer = None
        self.save()

    def _follow_fork(self, writer: Writer, _: object) -> None:
        session = self._session
        if session.is_open and writer is self.writer and writer.new_id:
            notebook = session.notebook
            if writer.new_id not in notebook.ids:
                notebook.ids.add(writer.new_id)
                notebook.record = replace(notebook.record, id=writer.new_id, is_rated=False)
                session.show_notebook()
                self.forked.emit()
