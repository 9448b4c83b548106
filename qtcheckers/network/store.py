"""Keeps a server's tables on disk, and holds back what is said until the disk has it."""

import asyncio
import queue
import sqlite3
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from ..core.errors import InputError
from ..formats.disk import make_folder
from ..referee.events import Event
from ..table.store import Store, TableRecord
from . import wire

VERSION = 2
NAME = "tables.sqlite"
_SCHEMA = """
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
CREATE TABLE IF NOT EXISTS tables (id TEXT PRIMARY KEY, code TEXT, touched REAL, terms BLOB);
CREATE TABLE IF NOT EXISTS events (
    id TEXT, number INTEGER, event BLOB, PRIMARY KEY (id, number)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS clocks (id TEXT PRIMARY KEY, time REAL);
"""
_KINDS = "tables", "events", "clocks"

Statement = tuple[str, tuple[Any, ...]]


class DiskStore(Store):
    """Owns the database, and the thread that writes to it. One sync serves all who are waiting."""

    def __init__(self, folder: Path, failed: Callable[[InputError], None]) -> None:
        self._path = make_folder(folder) / NAME
        self._loop, self._failed = asyncio.get_running_loop(), failed
        self._using = threading.Lock()
        self._jobs: queue.SimpleQueue[list[Statement] | Callable[[], None] | None] = (
            queue.SimpleQueue()
        )
        try:
            self._path.touch(0o600)  # it has the invitations
            self._database = sqlite3.connect(self._path, timeout=2, check_same_thread=False)
            if self._database.execute("PRAGMA user_version").fetchone()[0] > VERSION:
                raise InputError(f"a newer QtCheckers wrote {self._path}. Please update")
            self._database.executescript(f"{_SCHEMA} PRAGMA user_version = {VERSION};")
        except (OSError, sqlite3.Error) as error:
            cause = "another server is using it" if "locked" in str(error) else error
            raise InputError(f"can't keep tables in {self._path}: {cause}") from None
        self._thread = threading.Thread(target=self._write, name="qtcheckers-store", daemon=True)
        self._thread.start()

    def codes(self) -> dict[str, str]:
        """Each stored table's code, by its id."""
        return dict(self._read("SELECT id, code FROM tables"))

    def load(self, table_id: str) -> tuple[TableRecord, list[Event], float] | None:
        """The table, its events since its game's text, and the time of its clock."""
        with suppress(msgspec.MsgspecError):  # one damaged table is no reason to lose the others
            for (stored,) in self._read("SELECT terms FROM tables WHERE id = ?", table_id):
                table = wire.decoder(TableRecord).decode(stored)
                query = "SELECT event FROM events WHERE id = ? AND number > ? ORDER BY number"
                rows = self._read(query, table_id, table.number)
                times = self._read("SELECT time FROM clocks WHERE id = ?", table_id)
                events = [msgspec.json.decode(event, type=Event) for (event,) in rows]
                return table, events, times[0][0] if times else 0
        return None

    def keep(self, table: TableRecord, events: Sequence[Event], has_changed: bool) -> None:
        statements: list[Statement] = [
            ("INSERT INTO events VALUES (?, ?, ?)", (table.id, e.number, msgspec.json.encode(e)))
            for e in events
        ]
        if has_changed:
            row = table.id, table.code, time.time(), wire.encode(table).encode()
            statements.append(("INSERT OR REPLACE INTO tables VALUES (?, ?, ?, ?)", row))
            statements.append(
                ("DELETE FROM events WHERE id = ? AND number <= ?", (table.id, table.number))
            )
        self._jobs.put(statements)

    def keep_time(self, table: TableRecord, time: float) -> None:
        self._jobs.put([("INSERT OR REPLACE INTO clocks VALUES (?, ?)", (table.id, time))])

    def then(self, call: Callable[[], None]) -> None:
        self._jobs.put(call)

    def clear_away(self, older_than: float, in_use: Sequence[str]) -> list[str]:
        """Removes the tables that nobody has come to or left since then. Returns their ids."""
        old = {
            name for (name,) in self._read("SELECT id FROM tables WHERE touched < ?", older_than)
        }
        gone = sorted(old.difference(in_use))
        for name in gone:
            self._jobs.put([(f"DELETE FROM {kind} WHERE id = ?", (name,)) for kind in _KINDS])
        return gone

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()
        self._database.close()

    def _read(self, query: str, *values: object) -> list[Any]:
        with self._using:
            return self._database.execute(query, values).fetchall()

    def _write(self) -> None:
        while True:
            jobs = [self._jobs.get()]
            while not self._jobs.empty():
                jobs.append(self._jobs.get())
            try:
                with self._using, self._database:
                    for statement in (s for job in jobs if isinstance(job, list) for s in job):
                        self._database.execute(*statement)
            except sqlite3.Error as error:
                failure = InputError(f"can't write {self._path}: {error}")
                self._loop.call_soon_threadsafe(self._failed, failure)
                return
            if None in jobs:
                return
            for call in filter(callable, jobs):
                self._loop.call_soon_threadsafe(call)
