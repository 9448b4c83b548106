"""Lists the library without opening every file. The files are the truth, so this can be lost."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import msgspec

from ..core.errors import InputError
from ..formats import native
from ..formats.games import open_game
from ..formats.record import Record
from .summary import Summary, summarise

Result = TypeVar("Result")
Stamp = tuple[int, int]  # a file's time in nanoseconds, and its size

NAME = "index-2.sqlite"  # another layout gets another name
_BATCH = 50
_SCHEMA = """
PRAGMA journal_mode = MEMORY;
PRAGMA synchronous = OFF;
CREATE TABLE IF NOT EXISTS games (
    name TEXT PRIMARY KEY, changed INTEGER, size INTEGER, summary BLOB, problem TEXT
);
"""
_DECODER = msgspec.msgpack.Decoder(Summary)


@dataclass(frozen=True, slots=True)
class Entry:
    """One file of the library. Its summary is unpacked when asked for: most are never shown."""

    folder: Path
    name: str
    changed: int
    packed: bytes | None
    problem: str  # why it doesn't open, if so

    @property
    def path(self) -> Path:
        return self.folder / self.name

    @property
    def summary(self) -> Summary | None:
        with suppress(msgspec.MsgspecError, TypeError):
            return _DECODER.decode(self.packed or b"")
        return None

    @property
    def is_unfinished(self) -> bool:
        summary = self.summary
        return bool(summary and not summary.finished)


def stamp_of(path: Path) -> Stamp | None:
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size
    return None


class Index:
    """Owns the index file of one folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def entries(self, should_stop: Callable[[], bool] = lambda: False) -> list[Entry]:
        """Every game file, the last changed first. Reads those that are new or have changed."""
        stamps = dict(self._scan())
        if not stamps:
            return []
        return self._use(lambda database: self._refresh(database, stamps, should_stop))

    def note(self, path: Path, record: Record) -> None:
        """Spares the next listing from reading a file that was just written."""
        if stamp := stamp_of(path):
            row = path.name, *stamp, _packed(record, stamp), ""
            self._use(lambda database: _store(database, [row]))

    def _scan(self) -> Iterator[tuple[str, Stamp]]:
        with suppress(OSError), os.scandir(self._folder) as files:
            for file in files:
                if file.name.lower().endswith(native.SUFFIX) and file.name.isprintable():
                    with suppress(OSError):
                        status = file.stat()
                        yield file.name, (status.st_mtime_ns, status.st_size)

    def _use(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        """A damaged index is made anew, and one that can't be written lives in memory."""
        path = self._folder / NAME
        for _ in range(2):
            try:
                return _with_database(path, work)
            except sqlite3.Error:
                with suppress(OSError):
                    path.unlink()
        return _with_database(":memory:", work)

    def _refresh(
        self,
        database: sqlite3.Connection,
        stamps: dict[str, Stamp],
        should_stop: Callable[[], bool],
    ) -> list[Entry]:
        known = database.execute("SELECT name, changed, size, summary, problem FROM games")
        rows = {row[0]: row for row in known}
        with database:
            gone = [(name,) for name in rows.keys() - stamps.keys()]
            database.executemany("DELETE FROM games WHERE name = ?", gone)
        rows = {name: row for name, row in rows.items() if row[1:3] == stamps.get(name)}
        unread = sorted(stamps.keys() - rows.keys(), key=stamps.__getitem__, reverse=True)
        for start in range(0, len(unread), _BATCH):
            batch = unread[start : start + _BATCH]
            fresh = {name: self._read(name, stamps[name]) for name in batch if not should_stop()}
            _store(database, list(fresh.values()))
            rows |= fresh
        entries = [Entry(self._folder, row[0], row[1], row[3], row[4]) for row in rows.values()]
        return sorted(entries, key=lambda entry: (entry.changed, entry.name), reverse=True)

    def _read(self, name: str, stamp: Stamp) -> tuple[object, ...]:
        try:
            return name, *stamp, _packed(open_game(self._folder / name), stamp), ""
        except InputError as error:
            return name, *stamp, None, str(error)


def _packed(record: Record, stamp: Stamp) -> bytes | None:
    with suppress(UnicodeError):
        return msgspec.msgpack.encode(summarise(record, stamp[0] / 1e9))
    return None


def _store(database: sqlite3.Connection, rows: list[tuple[object, ...]]) -> None:
    with database:
        database.executemany("INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?)", rows)


def _with_database(path: Path | str, work: Callable[[sqlite3.Connection], Result]) -> Result:
    with closing(sqlite3.connect(path)) as database:
        database.executescript(_SCHEMA)
        return work(database)
