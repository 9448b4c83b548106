"""The library: each game is one file, from its first move until its owner deletes it."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from .. import _folders
from ..core.errors import InputError
from ..formats import native
from ..formats.disk import make_folder, move_file
from ..formats.locking import locked, sweep
from ..formats.record import Record, new_id
from .index import Entry, Index
from .writer import OpenedFile, Writer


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

    def writer(self, record: Record, opened: OpenedFile | None = None) -> Writer:
        """For a game that was opened from a file; or else begun here, or at someone's table."""
        if opened and opened.path.parent == self.folder:
            return Writer(opened.path, opened.stamp, record, self._index)
        path = self.folder / f"{record.id}{native.SUFFIX}"
        return Writer(path, None, record if opened else None, self._index)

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


def _unused(path: Path) -> Path:
    return path.with_stem(new_id()) if path.exists() else path
