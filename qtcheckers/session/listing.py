"""The library and the records, as the window last read them."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path
from threading import Event

from ..library.games import Library
from ..library.index import Entry
from ..library.records import Records, change_records, load_records
from ..players.workers import Failure, Result, Worker, Workers
from .signal import Signal

OFFERED_GAMES = 3


class LibraryListing:
    """Owns the listing and the records. Reading has its own thread, so no save waits for it."""

    def __init__(self, library: Library, writer: Worker, workers: Workers) -> None:
        self.listed = Signal()
        self.records_changed = Signal()
        self.failed = Signal()
        self.entries: list[Entry] = []
        self.unfinished: list[Entry] = []  # the latest games that can go on
        self.is_listed = False
        self.records = Records()
        self.deleted: list[Path] = []  # in this run, the latest last
        self._library, self._writer, self._reader = library, writer, workers.new("listing")
        self._closing = Event()
        writer.submit(library.tidy)

    def refresh(self) -> None:
        """Once all that is being written has been."""
        written = Event()
        self._writer.submit(written.set)
        self._reader.submit(written.wait)
        self._reader.submit(self._list, self._show_entries)
        self._reader.submit(load_records, self._show_records, self._report)

    def read(self, job: Callable[[], Result], done: Callable[[Result], object]) -> None:
        """For work on the listing that is too long for the GUI thread."""
        self._reader.submit(job, done, self._report)

    def change_records(self, change: Callable[[Records], object]) -> None:
        self._writer.submit(partial(change_records, change), self._show_records, self._report)

    def delete(self, path: Path) -> None:
        self._writer.submit(partial(self._library.delete, path), self.deleted.append, self._report)
        self.refresh()

    def undo_deletion(self) -> None:
        if self.deleted:
            self._writer.submit(
                partial(self._library.restore, self.deleted.pop()), None, self._report
            )
            self.refresh()

    def close(self) -> None:
        self._closing.set()

    def _list(self) -> tuple[list[Entry], list[Entry]]:
        entries = self._library.entries(self._closing.is_set)
        return entries, list(islice((e for e in entries if e.is_unfinished), OFFERED_GAMES))

    def _show_entries(self, listing: tuple[list[Entry], list[Entry]]) -> None:
        (self.entries, self.unfinished), self.is_listed = listing, True
        self.listed.emit()

    def _show_records(self, records: Records) -> None:
        if records != self.records:
            self.records = records
            self.records_changed.emit()

    def _report(self, failure: Failure) -> None:
        self.failed.emit(str(failure))
