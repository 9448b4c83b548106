"""The library: each game is one file, from its first move until its owner deletes it."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from .. import _folders
from ..core.errors import InputError
from ..formats import native
from ..formats.disk import make_folder, move_file
from ..formats.games import open_game, save_game
from ..formats.locking import locked, sweep
from ..formats.record import Record, new_id
from .index import NAME, Entry, Index, Progress, stamp_of
from .writer import OpenedFile, Writer

_NOTICEABLE_NANOSECONDS = 1000  # so that another window's writer sees that the file has changed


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
        for index in set(self.folder.glob("index-*.sqlite")) - {self.folder / NAME}:
            with suppress(OSError):
                index.unlink()
        for folder in (_folders.home(), self.folder, _folders.home() / "reviews"):
            sweep(folder)

    def entries(
        self, should_stop: Callable[[], bool] = lambda: False, progress: Progress | None = None
    ) -> list[Entry]:
        return self._index.entries(should_stop, progress)

    def name_seats(self, path: Path, names: Mapping[int, str]) -> None:
        """`names` is by corner. The game keeps its place among those that were last played."""
        with locked(self.folder):
            record, stamp = open_game(path), stamp_of(path)
            seats = {c: replace(s, name=names.get(c, s.name)) for c, s in record.seats.items()}
            save_game(record := replace(record, seats=seats), path)
            if stamp:
                with suppress(OSError):
                    os.utime(path, ns=(stamp[0], stamp[0] + _NOTICEABLE_NANOSECONDS))
            self._index.note(path, record)

    def writer(self, record: Record, opened: OpenedFile | None = None) -> Writer:
        """For a game that was opened from a file; or else begun here, or at someone's table."""
        if opened and opened.path.parent == self.folder:
            return Writer(opened.path, opened.stamp, record, self._index)
        return Writer(self.path_of(record.id), None, record if opened else None, self._index)

    def path_of(self, game_id: str) -> Path:
        return self.folder / f"{game_id}{native.SUFFIX}"

    def find(self, like: Record) -> Record | None:
        """This user's own file of a table's game."""
        with suppress(InputError):
            own = open_game(self.path_of(like.id))
            if (own.id, own.tree.start.position) == (like.id, like.tree.start.position):
                return own
        return None

    def catch_up(self, later: Record) -> None:
        """With a table's game that went on without this user, if the library has it."""
        own = self.find(later)
        if own and not own.continues(later) and (later.continues(own) or not own.game.end):
            self.writer(later).save(replace(later, seats=own.seats))

    def delete(self, path: Path) -> Path:
        """Moves the file to the folder `deleted`. Returns its place there, for `restore`."""
        return self._move(path, make_folder(self._deleted))

    def has_deleted(self, name: str) -> bool:
        return (self._deleted / name).exists()

    def restore(self, deleted: Path) -> Path:
        return self._move(self._deleted / deleted.name, self.folder)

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
