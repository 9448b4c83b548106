"""Keeps a server's tables on disk, and holds back what is said until the disk has it."""

import asyncio
import queue
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, groupby
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from filelock import FileLock, Timeout

from ..core.errors import InputError
from ..formats.disk import make_folder
from ..referee.events import Event
from ..table.record import Games, Store, TableRecord
from . import wire
from .earlier_versions import upgraded_table

VERSION = 3
NAME = "tables.sqlite"
_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON;
CREATE TABLE IF NOT EXISTS tables (id TEXT PRIMARY KEY, code TEXT, touched REAL, terms BLOB);
CREATE TABLE IF NOT EXISTS events (
    id TEXT, number INTEGER, event BLOB, PRIMARY KEY (id, number)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS clocks (id TEXT PRIMARY KEY, time REAL);
CREATE TABLE IF NOT EXISTS ended (id TEXT PRIMARY KEY);
CREATE TABLE IF NOT EXISTS running (until REAL);
"""
_ADD_EVENT, _MOST_ROWS = "INSERT INTO events VALUES (?, ?, ?)", 300
_KINDS = "tables", "events", "clocks", "ended"

Statement = tuple[str, tuple[Any, ...]]


class _Batch(NamedTuple):
    statements: list[Statement]
    calls: list[Callable[[], None]]  # to be made once those are safe


class _Terms(msgspec.Struct):
    table: TableRecord
    games: Games


class StoredTable(NamedTuple):
    table: TableRecord
    games: Games
    past: list[Event]  # since its game's text
    time: float  # of its clock


class DiskStore(Store):
    """Owns the database, and the thread that writes to it. One sync serves all who are waiting."""

    def __init__(self, folder: Path, failed: Callable[[InputError], None]) -> None:
        self._path = make_folder(folder) / NAME
        self._loop, self._failed = asyncio.get_running_loop(), failed
        self._reading = threading.Lock()
        self._batch = _Batch([], [])
        self._batches = queue.SimpleQueue[_Batch | None]()
        self._is_busy = False  # a batch is being gathered or written
        # Not the database's own lock, which would keep a backup out too.
        self._lock = FileLock(folder / "server.lock", blocking=False)
        try:
            self._lock.acquire()
            self._open()
        except (OSError, sqlite3.Error, InputError) as error:
            self._lock.release()
            is_taken = isinstance(error, Timeout) or "locked" in str(error)
            cause = "another server is using it" if is_taken else error
            raise InputError(f"can't keep tables in {self._path}: {cause}") from None
        self._thread = threading.Thread(target=self._write, name="qtcheckers-store", daemon=True)
        self._thread.start()

    def codes(self) -> dict[str, str]:
        """Each stored table's code, by its id."""
        return dict(self._read("SELECT id, code FROM tables"))

    def ended(self) -> set[str]:
        return {name for (name,) in self._read("SELECT id FROM ended")}

    def load(self, table_id: str) -> StoredTable:
        try:
            ((stored,),) = self._read("SELECT terms FROM tables WHERE id = ?", table_id)
            rows = self._read("SELECT event FROM events WHERE id = ? ORDER BY number", table_id)
            ((time,),) = self._read("SELECT time FROM clocks WHERE id = ?", table_id) or [(0,)]
            terms, events = msgspec.json.decode(stored), [msgspec.json.decode(e) for (e,) in rows]
            if "table" not in terms:
                terms, events, time = upgraded_table(terms, events, time), [], 0
            found = wire.decoder(_Terms).decode(msgspec.json.encode(terms))
            return StoredTable(
                found.table, found.games, msgspec.convert(events, list[Event], str_keys=True), time
            )
        except (msgspec.MsgspecError, TypeError, ValueError, KeyError) as error:
            raise InputError(str(error)) from None

    def keep_end(self, table_id: str, is_over: bool) -> None:
        statement = (
            "INSERT OR IGNORE INTO ended VALUES (?)"
            if is_over
            else "DELETE FROM ended WHERE id = ?"
        )
        self._put([(statement, (table_id,))])

    def keep(self, table: TableRecord, games: Games) -> None:
        row = table.id, table.code, time.time(), wire.encode(_Terms(table, games)).encode()
        folded = "DELETE FROM events WHERE id = ? AND number <= ?", (table.id, games.number)
        self._put([("INSERT OR REPLACE INTO tables VALUES (?, ?, ?, ?)", row), folded])

    def add(self, table: TableRecord, events: Sequence[Event]) -> None:
        rows = ((table.id, event.number, msgspec.json.encode(event)) for event in events)
        self._put([(_ADD_EVENT, row) for row in rows])

    def note_visit(self, table_id: str) -> None:
        self._put([("UPDATE tables SET touched = ? WHERE id = ?", (time.time(), table_id))])

    def keep_time(self, table: TableRecord, time: float) -> None:
        self._put([("INSERT OR REPLACE INTO clocks VALUES (?, ?)", (table.id, time))])

    def then(self, call: Callable[[], None]) -> None:
        self._put([], call)

    def unvisited_for(self, seconds: float) -> set[str]:
        """It also notes that the server is running."""
        self._put([("UPDATE running SET until = ?", (time.time(),))])
        old = self._read("SELECT id FROM tables WHERE touched < ?", time.time() - seconds)
        return {name for (name,) in old}

    def delete(self, table_id: str) -> None:
        self._put([(f"DELETE FROM {kind} WHERE id = ?", (table_id,)) for kind in _KINDS])

    def close(self) -> None:
        self._hand_over()
        self._batches.put(None)
        self._thread.join()
        with suppress(sqlite3.Error):
            self._reader.close()
            self._database.close()
        self._lock.release()

    def _open(self) -> None:
        self._path.touch(0o600)
        for path in self._path.parent.glob(f"{NAME}*"):
            path.chmod(0o600)  # it has the invitations, and a restored copy may be open to all
        connect = partial(sqlite3.connect, self._path, timeout=2, check_same_thread=False)
        self._database, self._reader = connect(), connect()
        if self._database.execute("PRAGMA user_version").fetchone()[0] > VERSION:
            raise InputError("a newer QtCheckers wrote it. Please update")
        self._database.executescript(f"{_SCHEMA} PRAGMA user_version = {VERSION};")
        self._skip_the_time_off()

    def _skip_the_time_off(self) -> None:
        """Nobody could visit a table while no server ran, so that time doesn't count."""
        last = "SELECT max(t) FROM (SELECT until t FROM running UNION SELECT touched FROM tables)"
        with self._database as database:
            time_off = max(0, time.time() - (database.execute(last).fetchone()[0] or 0))
            database.execute("UPDATE tables SET touched = touched + ?", (time_off,))
            database.execute("DELETE FROM running")
            database.execute("INSERT INTO running VALUES (?)", (time.time(),))

    def _read(self, query: str, *values: object) -> list[Any]:
        try:
            with self._reading:
                return self._reader.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise InputError(f"can't read {self._path}: {error}") from None

    def _put(self, statements: list[Statement], *calls: Callable[[], None]) -> None:
        self._batch.statements.extend(statements)
        self._batch.calls.extend(calls)
        if not self._is_busy:
            self._is_busy = True
            self._loop.call_soon(self._hand_over)

    def _hand_over(self) -> None:
        self._batches.put(self._batch)
        self._batch = _Batch([], [])

    def _write(self) -> None:
        while batch := self._batches.get():
            try:
                with self._database:
                    for statement in _joined(batch.statements):
                        self._database.execute(*statement)
            except sqlite3.Error as error:
                failure = InputError(f"can't write {self._path}: {error}")
                self._loop.call_soon_threadsafe(self._failed, failure)
                return
            self._loop.call_soon_threadsafe(self._make_calls, batch.calls)

    def _make_calls(self, calls: list[Callable[[], None]]) -> None:
        self._is_busy = False
        if any(self._batch):
            self._put([])
        for call in calls:
            call()


def _joined(statements: list[Statement]) -> Iterator[Statement]:
    """Events in a row go in as one statement, since after each the writer waits for the GIL."""
    for text, group in groupby(statements, key=itemgetter(0)):
        rows, most = [row for _, row in group], _MOST_ROWS if text == _ADD_EVENT else 1
        for first in range(0, len(rows), most):
            some = rows[first : first + most]
            yield text + ", (?, ?, ?)" * (len(some) - 1), tuple(chain(*some))
