"""Saves the game after every change, and keeps the last unfinished ones."""

import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event

from PySide6.QtCore import QLockFile, QObject, Signal

from .. import _folders
from ..formats import native
from ..formats.disk import make_folder
from ..formats.games import save_game
from ..formats.record import Record
from .play.director import Director
from .workers import Failure, Workers

KEPT_GAMES = 20


@dataclass(frozen=True)
class Unfinished:
    path: Path
    saved_at: float


def unfinished_games() -> list[Unfinished]:
    """The newest first."""
    found = []
    with suppress(OSError):
        for path in (_folders.home() / "autosaves").glob(f"*{native.SUFFIX}"):
            with suppress(OSError):
                found.append(Unfinished(path, path.stat().st_mtime))
    return sorted(found, key=lambda game: game.saved_at, reverse=True)


def _lock(path: Path) -> QLockFile | None:
    """A game's file is locked while a window plays it. A dead process's lock doesn't count."""
    lock = QLockFile(f"{path}.lock")
    lock.setStaleLockTime(0)
    return lock if lock.tryLock(0) else None


class Autosave(QObject):
    """The disk is touched only by its worker, one job after another."""

    failed = Signal(str)
    listed = Signal(object)  # the unfinished games

    def __init__(self, director: Director, workers: Workers) -> None:
        super().__init__(director)
        self._director, self._worker = director, workers.new("autosave")
        self._saved: Record | None = None
        self._has_failed = False
        self._written = Event()
        self._written.set()
        self._path: Path | None = None
        self._held: QLockFile | None = None
        # The next computer waits for the disk, so a crash can lose the last move at most.
        director.before_thinking = lambda: self._written.wait()
        for signal in (director.played, director.changed):
            signal.connect(self.save)
        director.stopped.connect(self._let_go)
        self._let_go()

    def continue_in(self, path: Path) -> None:
        """The game just begun came from this autosave, and takes its place if nobody has it."""
        self._worker.submit(lambda: self._adopt(path))

    def save(self) -> None:
        record = self._director.record
        if not record or record is self._saved or self._director.is_practice:
            return
        self._saved, self._written = record, Event()
        written = self._written

        def write() -> None:
            try:
                self._write(record)
            finally:
                written.set()

        self._worker.submit(write, failed=self._report)

    def flush(self, seconds: float) -> None:
        self.save()
        self._written.wait(seconds)

    def _report(self, failure: Failure) -> None:
        if not self._has_failed:
            self._has_failed = True
            self.failed.emit(str(failure))

    def _let_go(self) -> None:
        self._saved, self._has_failed = None, False
        self._worker.submit(self._release)
        self._worker.submit(unfinished_games, self.listed.emit)

    def _write(self, record: Record) -> None:
        if record.game.end or not (record.game.previous or record.undone):
            if self._path:
                with suppress(OSError):
                    self._path.unlink()
            return
        if not self._path:
            name = f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}{native.SUFFIX}"
            self._path = make_folder(_folders.home() / "autosaves") / name
            self._held = _lock(self._path)
        save_game(record, self._path)

    def _adopt(self, path: Path) -> None:
        if self._path and self._path.exists():
            _remove_unless_in_use(path)

    def _release(self) -> None:
        if self._held:
            self._held.unlock()
        self._path = self._held = None
        _prune()


def _prune() -> None:
    for game in unfinished_games()[KEPT_GAMES:]:
        _remove_unless_in_use(game.path)


def _remove_unless_in_use(path: Path) -> None:
    if lock := _lock(path):
        with suppress(OSError):
            path.unlink()
        lock.unlock()
