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
from .messages import Member

VERSION = 1
NAME = "tables.sqlite"
_SCHEMA = """
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
CREATE TABLE IF NOT EXISTS tables (id TEXT PRIMARY KEY, code TEXT, touched REAL, terms BLOB);
CREATE TABLE IF NOT EXISTS events (
    id TEXT, number INTEGER, event BLOB, PRIMARY KEY (id, number)
) WITHOUT ROWID;
"""

Statement = tuple[str, tuple[Any, ...]]


class Terms(msgspec.Struct):
    """All about a table but its events. Of a secret it has only the hash."""

    id: str
    code: str
    game: str
    number: int = 0  # of the last event before this game
    allows_hints: bool = False
    members: dict[str, Member] = {}  # by the hash of each one's secret
    stood_in: set[int] = set()  # the corners that a computer plays until their member is back


class Store:
    """Keeps nothing: a window that hosts has its library."""

    can_shelve = False

    def codes(self) -> dict[str, str]:
        """Each stored table's code, by its id."""
        return {}

    def load(self, table_id: str) -> tuple[Terms, list[Event]] | None:
        return None

    def keep(self, terms: Terms, events: Sequence[Event], has_new_terms: bool) -> None:
        pass

    def then(self, call: Callable[[], None]) -> None:
        """Makes the call once all that was kept so far is safe. Calls stay in order."""
        call()

    def clear_away(self, older_than: float, in_use: Sequence[str]) -> list[str]:
        return []

    def close(self) -> None:
        pass


class DiskStore(Store):
    """Owns the database, and the thread that writes to it. One sync serves all who are waiting."""

    can_shelve = True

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
        return dict(self._read("SELECT id, code FROM tables"))

    def load(self, table_id: str) -> tuple[Terms, list[Event]] | None:
        with suppress(msgspec.MsgspecError):  # one damaged table is no reason to lose the others
            for (stored,) in self._read("SELECT terms FROM tables WHERE id = ?", table_id):
                terms = msgspec.json.decode(stored, type=Terms)
                query = "SELECT event FROM events WHERE id = ? AND number > ? ORDER BY number"
                rows = self._read(query, table_id, terms.number)
                return terms, [msgspec.json.decode(event, type=Event) for (event,) in rows]
        return None

    def keep(self, terms: Terms, events: Sequence[Event], has_new_terms: bool) -> None:
        statements: list[Statement] = [
            ("INSERT INTO events VALUES (?, ?, ?)", (terms.id, e.number, msgspec.json.encode(e)))
            for e in events
        ]
        if has_new_terms:
            row = terms.id, terms.code, time.time(), msgspec.json.encode(terms)
            statements.append(("INSERT OR REPLACE INTO tables VALUES (?, ?, ?, ?)", row))
            statements.append(
                ("DELETE FROM events WHERE id = ? AND number <= ?", (terms.id, terms.number))
            )
        self._jobs.put(statements)

    def then(self, call: Callable[[], None]) -> None:
        self._jobs.put(call)

    def clear_away(self, older_than: float, in_use: Sequence[str]) -> list[str]:
        """Removes the tables that nobody has come to or left since then. Returns their ids."""
        old = {
            name for (name,) in self._read("SELECT id FROM tables WHERE touched < ?", older_than)
        }
        gone = sorted(old.difference(in_use))
        for name in gone:
            self._jobs.put(
                [(f"DELETE FROM {kind} WHERE id = ?", (name,)) for kind in ("tables", "events")]
            )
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
