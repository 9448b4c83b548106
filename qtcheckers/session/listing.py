"""The library and the records, as the window last read them."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path
from threading import Event

from ..library.games import Library
from ..library.index import Entry
from ..library.records import RECORDS, Records
from ..library.renaming import rename, undo_renaming
from ..players.workers import Failure, Result, Workers
from .keeper import Keeper
from .signal import Signal

OFFERED_GAMES, RECENT_GAMES = 3, 100


class LibraryListing:
    """Owns the listing and the records. Reading has its own thread, so no save waits for it."""

    def __init__(self, library: Library, keeper: Keeper, workers: Workers) -> None:
        self.listed = Signal()
        self.records_changed = Signal()
        self.failed = Signal()
        self.unread = 0  # files that the entries lack so far
        self.entries: list[Entry] = []
        self.unfinished: list[Entry] = []  # the latest games that can go on
        self.names: list[str] = []  # of those who have played lately
        self.is_listed = False
        self.records = Records()
        self.deleted: list[list[Path]] = []  # each game's files; in this run, the latest last
        self._library, self._keeper = library, keeper
        self._writer, self._reader = keeper.worker, workers.new("listing")
        self._closing, self._post = Event(), workers.post
        self._writer.submit(library.tidy)

    def refresh(self) -> None:
        """Once all that is being written has been."""
        written = Event()
        self._keeper.read(RECORDS, self._show_records)
        self._writer.submit(written.set)
        self._reader.submit(written.wait)
        self._reader.submit(self._list)

    def read(self, job: Callable[[], Result], done: Callable[[Result], object]) -> None:
        """For work on the listing that is too long for the GUI thread."""
        self._reader.submit(job, done, self._report)

    def change_records(self, edit: Callable[[Records], Records]) -> None:
        self._keeper.change(RECORDS, edit, self._show_records)

    def rename(self, old: str, new: str, setup_seats: tuple[int, ...]) -> None:
        change = partial(rename, self._library, old, new, setup_seats)
        self._writer.submit(change, self._show_records, self._report)
        self.refresh()

    def undo_renaming(self) -> None:
        self._writer.submit(partial(undo_renaming, self._library), self._show_records, self._report)
        self.refresh()

    def delete(self, entry: Entry) -> None:
        def delete() -> list[Path]:
            return [self._library.delete(path) for path in (entry.path, *entry.copies)]

        self._writer.submit(delete, self.deleted.append, self._report)
        self.refresh()

    def undo_deletion(self) -> None:
        if not self.deleted:
            return
        for path in self.deleted.pop():
            self._writer.submit(partial(self._library.restore, path), None, self._report)
        self.refresh()

    def close(self) -> None:
        self._closing.set()

    def _list(self) -> None:
        self._pass_on(self._library.entries(self._closing.is_set, self._pass_on), 0)

    def _pass_on(self, entries: list[Entry], unread: int) -> None:
        last_played = sorted(entries, key=lambda entry: -entry.changed)
        unfinished = list(islice((e for e in last_played if e.is_unfinished), OFFERED_GAMES))
        recent = filter(None, (entry.summary for entry in last_played[:RECENT_GAMES]))
        names = [p.seat.name for summary in recent for p in summary.players if p.is_person]
        self._post(partial(self._show_entries, entries, unfinished, unread, names))

    def _show_entries(
        self, entries: list[Entry], unfinished: list[Entry], unread: int, names: list[str]
    ) -> None:
        self.names = names
        self.entries, self.unfinished, self.unread = entries, unfinished, unread
        self.is_listed = not unread
        self.listed.emit()

    def _show_records(self, records: Records) -> None:
        if records != self.records:
            self.records = records
            self.records_changed.emit()

    def _report(self, failure: Failure) -> None:
        self.failed.emit(str(failure))
