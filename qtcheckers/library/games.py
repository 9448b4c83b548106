"""The library: each game is one file, from its first move until its owner deletes it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from .. import _folders
from ..core.errors import InputError
from ..core.tree import Tree
from ..formats import native
from ..formats.disk import make_folder, move_file
from ..formats.games import open_game, save_game
from ..formats.locking import locked, sweep
from ..formats.record import Record, new_id
from .index import Entry, Index, Stamp, stamp_of


class Library:
    """Owns the folder of games. Every method may touch the disk."""

    def __init__(self) -> None:
        self.folder = _folders.home() / "games"
        self._deleted = self.folder / "deleted"
        self._index = Index(self.folder)

    def tidy(self) -> None:
        """Takes in release 1's autosaves, and clears away what killed processes left."""
        autosaves = _folders.home() / "autosaves"
        with suppress(OSError, InputError):
            for path in sorted(autosaves.iterdir()):
                if path.suffix == native.SUFFIX:
                    with locked(self.folder):
                        move_file(path, _unused(self.folder / path.name))
                elif path.suffix in (".lock", ".rmlock", ".partial"):
                    path.unlink()
            autosaves.rmdir()
        for folder in (_folders.home(), self.folder, _folders.home() / "reviews"):
            sweep(folder)

    def entries(self, should_stop: Callable[[], bool] = lambda: False) -> list[Entry]:
        return self._index.entries(should_stop)

    def writer(
        self, opened: Record, source: Path | None = None, stamp: Stamp | None = None
    ) -> "Writer":
        """For a game as it was begun, or as it was read from `source` when that had the `stamp`."""
        is_ours = source is not None and source.parent == self.folder
        path = source if source and is_ours else self.folder / f"{opened.id}{native.SUFFIX}"
        return Writer(path, stamp if is_ours else None, self._index)

    def delete(self, path: Path) -> Path:
        """Moves the file to the folder `deleted`. Returns its place there, for `restore`."""
        return self._move(path, make_folder(self._deleted))

    def restore(self, deleted: Path) -> Path:
        return self._move(deleted, self.folder)

    def _move(self, path: Path, folder: Path) -> Path:
        with locked(self.folder):
            destination = _unused(folder / path.name)
            try:
                move_file(path, destination)
            except OSError as error:
                raise InputError(f"can't move {path.name}: {error.strerror}") from None
        return destination


class Writer:
    """Owns one window's way to one game's file.

    Another window, or a copy that was opened, may have other moves of the same game. Those that
    this writer finds in the file stay in it, as side lines.
    """

    def __init__(self, path: Path, stamp: Stamp | None, index: Index) -> None:
        self.path = path
        self._stamp = stamp  # of the file as we know it
        self._index = index
        self._others: Tree | None = None

    def save(self, record: Record) -> None:
        with locked(self.path.parent):
            stamp = stamp_of(self.path)
            if stamp and stamp != self._stamp:
                self._take_in_changes(record)
            if self._others:
                record = replace(record, tree=record.tree.merged(self._others))
            save_game(record, self.path)
            self._stamp = stamp_of(self.path)
            self._index.note(self.path, record)

    def _take_in_changes(self, record: Record) -> None:
        """A file that is damaged, or holds another game, is left as it is, beside a new one."""
        with suppress(InputError):
            theirs = open_game(self.path).tree
            if theirs.start.position == record.tree.start.position:
                record.tree.merged(theirs)
                self._others = theirs
                return
        self.path = self.path.with_stem(new_id())


def _unused(path: Path) -> Path:
    return path.with_stem(new_id()) if path.exists() else path
