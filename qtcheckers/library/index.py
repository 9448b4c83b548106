"""Lists the library without opening every file. The files are the truth, so this can be lost."""

import filecmp
import os
import re
import sqlite3
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec

from ..core.errors import InputError
from ..formats import native
from ..formats.games import open_game
from ..formats.record import DamagedFile, Record
from .summary import Summary, summarise

Result = TypeVar("Result")
Stamp = tuple[int, int]  # a file's time in nanoseconds, and its size

NAME = "index-4.sqlite"  # another layout, or a reader that takes more, gets another name
_BATCH = 20
_REPORT_SECONDS, _PATIENCE_SECONDS = 1.0, 0.25
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_DATED_NAME = re.compile(r"\d{8}-\d{6}")
_SCHEMA = """
PRAGMA journal_mode = MEMORY;
PRAGMA synchronous = OFF;
CREATE TABLE IF NOT EXISTS games (
    name TEXT PRIMARY KEY, changed INTEGER, size INTEGER,
    id TEXT, date INTEGER, moves INTEGER, summary BLOB, problem TEXT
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
    copies: tuple[Path, ...] = ()  # of a sync program: files that hold nothing that this lacks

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


Progress = Callable[[list[Entry], int], object]  # those that are read, and how many files aren't


class _Row(NamedTuple):
    name: str
    changed: int
    size: int
    id: str
    date: int
    moves: int
    summary: bytes | None
    problem: str


def stamp_of(path: Path) -> Stamp | None:
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size
    return None


class Index:
    """Owns the index file of one folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def entries(self, should_stop: Callable[[], bool], progress: Progress | None) -> list[Entry]:
        """Every game, the last begun first. Reads the files that are new or have changed."""
        stamps = dict(self._scan())
        rows = self._use(lambda database: _known_rows(database, stamps)) if stamps else None
        rows = rows or []
        unread = sorted(stamps.keys() - {row.name for row in rows})
        unread.sort(key=lambda name: _likely_date(name, stamps[name]), reverse=True)
        report_at = 0.0
        while unread and not should_stop():
            batch, unread = unread[:_BATCH], unread[_BATCH:]
            fresh = [self._read(name, stamps[name]) for name in batch]
            self._store(row for row, is_lasting in fresh if is_lasting)
            rows += (row for row, _ in fresh)
            if progress and unread and time.monotonic() > report_at:
                progress(self._games(rows), len(unread))
                report_at = time.monotonic() + _REPORT_SECONDS
        return self._games(rows)

    def note(self, path: Path, record: Record) -> None:
        """Spares the next listing from reading a file that was just written."""
        if stamp := stamp_of(path):
            self._store([_row_of(path.name, stamp, summarise(record, stamp[0] / 1e9))])

    def _scan(self) -> Iterator[tuple[str, Stamp]]:
        """Hidden files are no games: macOS puts a `._` one beside each on a foreign drive."""
        with suppress(OSError), os.scandir(self._folder) as files:
            for file in files:
                name = file.name
                if name.lower().endswith(native.SUFFIX) and name.isprintable() and name[0] != ".":
                    with suppress(OSError):
                        status = file.stat()
                        yield name, (status.st_mtime_ns, status.st_size)

    def _use(self, work: Callable[[sqlite3.Connection], Result]) -> Result | None:
        """A damaged index is made anew. One that is locked or read-only is done without."""
        path = self._folder / NAME
        try:
            with closing(sqlite3.connect(path, _PATIENCE_SECONDS)) as database, database:
                database.executescript(_SCHEMA)
                return work(database)
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE:
                with suppress(OSError):
                    path.unlink()
            return None

    def _store(self, rows: Iterable[_Row]) -> None:
        statement = "INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        self._use(lambda database: database.executemany(statement, rows))

    def _read(self, name: str, stamp: Stamp) -> tuple[_Row, bool]:
        """And whether that holds for as long as the file stays as it is."""
        try:
            record = open_game(self._folder / name)
        except InputError as error:
            row = _Row(name, *stamp, name, stamp[0] // 10**9, 0, None, str(error))
            return row, isinstance(error, DamagedFile)
        return _row_of(name, stamp, summarise(record, stamp[0] / 1e9)), True

    def _games(self, rows: list[_Row]) -> list[Entry]:
        """Files of one game are each listed, unless one has all that the other has."""
        by_id: dict[str, list[tuple[_Row, Entry]]] = defaultdict(list)
        for row in sorted(rows, key=lambda row: (-row.moves, -row.size, len(row.name), row.name)):
            entry = Entry(self._folder, row.name, row.changed, row.summary, row.problem)
            listed = by_id[row.id]
            for index, (first, fuller) in enumerate(listed):
                if _holds_all_of(fuller.path, entry.path):
                    listed[index] = first, replace(fuller, copies=(*fuller.copies, entry.path))
                    break
            else:
                listed.append((row, entry))
        games = sorted(chain(*by_id.values()), key=lambda game: (game[0].date, game[0].changed))
        return [entry for _, entry in reversed(games)]


def _holds_all_of(fuller: Path, other: Path) -> bool:
    with suppress(OSError, InputError):
        return filecmp.cmp(fuller, other, shallow=False) or open_game(fuller).holds(
            open_game(other)
        )
    return False


def _known_rows(database: sqlite3.Connection, stamps: dict[str, Stamp]) -> list[_Row]:
    rows = [_Row(*row) for row in database.execute("SELECT * FROM games")]
    if gone := [(row.name,) for row in rows if row.name not in stamps]:
        with suppress(sqlite3.OperationalError):  # another time, then
            database.executemany("DELETE FROM games WHERE name = ?", gone)
    return [row for row in rows if (row.changed, row.size) == stamps.get(row.name)]


def _likely_date(name: str, stamp: Stamp) -> str:
    """Copying a folder gives every file a new time, but our names begin with their date."""
    if _DATED_NAME.match(name):
        return name
    return time.strftime("%Y%m%d-%H%M%S", time.localtime(max(0, stamp[0] // 10**9)))


def _row_of(name: str, stamp: Stamp, summary: Summary) -> _Row:
    packed, problem = None, "a name in it is no text"
    with suppress(UnicodeError):
        packed, problem = msgspec.msgpack.encode(summary), ""
    return _Row(name, *stamp, summary.id, summary.date, summary.moves, packed, problem)
