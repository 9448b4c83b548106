"""The one way in which settings, records, tickets and hosted tables are kept.

Each is a JSON file that people may edit and programs may sync. A change reads the file, alters one
entry and writes, all under a lock. What can't be used stays in the file, and a notice names it.
"""

import hashlib
import re
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, fields
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import msgspec

from .. import _folders
from ..core.errors import InputError
from .disk import PRIVATE, Unreadable, make_private_folder, write_atomically
from .entries import Json, put_back, read_object, usable_part, write_object
from .locking import locked
from .notices import Notice, Trouble

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Value = TypeVar("Value", bound="DataclassInstance")
Identity = Callable[[Any], Hashable]

_MERGED = "merged"  # the key for the hashes of the copies that the file has taken in
_BACKUP = re.compile("backup|bak|old", re.IGNORECASE)  # a person's own copy, to be left alone


@dataclass(frozen=True)
class StoredFile(Generic[Value]):
    """One such file, whose top level is the dataclass `kind`."""

    name: str
    kind: type[Value]
    version: int
    upgrade: Callable[[Json], Json] = dict  # from any earlier version
    # The lists and maps that a sync program's copy adds to; for a list, what tells entries apart.
    collections: Mapping[str, Identity] = field(default_factory=dict)
    after_loss: Json = field(default_factory=dict)  # holds in place of a file that is unreadable
    is_private: bool = False

    @property
    def path(self) -> Path:
        return _folders.home() / (PRIVATE if self.is_private else "") / self.name

    def load(self, notices: list[Notice] | None = None) -> Value:
        """Never fails: what can't be read has its default, and a notice."""
        notices = [] if notices is None else notices
        try:
            stored = self._read(notices)
        except InputError as error:
            notices.append(Notice(Trouble.NO_ACCESS, self.name, str(error)))
            stored = dict(self.after_loss)
        return self._usable(stored, notices)[0]

    def change(self, edit: Callable[[Value], Value], notices: list[Notice] | None = None) -> Value:
        """Returns the file as it is afterwards. Raises InputError, and then it is as it was."""
        notices = [] if notices is None else notices
        with locked(make_private_folder(_folders.home()) if self.is_private else _folders.home()):
            try:
                stored = self._read(notices)
            except InputError as error:
                raise InputError(f"can't change {self.path}: {error}") from None
            before, unusable = self._usable(stored, notices)
            after = edit(self._usable(stored, [])[0])
            for name in (member.name for member in fields(after)):
                if (value := getattr(after, name)) != getattr(before, name):
                    stored[name] = put_back(msgspec.to_builtins(value), unusable.get(name))
            write_object(self.path, stored | {"version": self.version})
        return after

    def _usable(self, stored: Json, notices: list[Notice]) -> tuple[Value, Json]:
        places: list[str] = []
        value, unusable = usable_part(self.kind(), stored, places)
        if places:
            notices.append(Notice(Trouble.UNUSABLE, self.name, ", ".join(places)))
        return value, unusable

    def _read(self, notices: list[Notice]) -> Json:
        """With its copies merged in."""
        try:
            stored = self._upgraded(self.path, notices)
        except (Unreadable, _Newer):
            raise
        except InputError:
            copy_aside(self.path)  # which is then found below, and gets the notice
            stored = dict(self.after_loss)
        for copy in self._copies():
            try:
                stored = self._with_copy(stored, copy, notices)
            except InputError as error:
                notices.append(Notice(Trouble.UNREADABLE, self.name, str(error), copy.name))
        return stored

    def _upgraded(self, path: Path, notices: list[Notice]) -> Json:
        stored = read_object(path, notices)
        if isinstance(version := stored.get("version"), int) and version > self.version:
            raise _Newer("a newer QtCheckers wrote it. Please update")
        return self.upgrade(stored)

    def _copies(self) -> list[Path]:
        """Each sync program adds its own words to the name."""
        stem = self.path.stem
        others = set(self.path.parent.glob(f"{stem}*{self.path.suffix}")) - {self.path}
        return sorted(path for path in others if not _BACKUP.search(path.stem.removeprefix(stem)))

    def _with_copy(self, stored: Json, copy: Path, notices: list[Notice]) -> Json:
        """Only once, so that what is deleted afterwards stays deleted."""
        theirs = self._upgraded(copy, notices)
        digest = hashlib.sha256(ascii(theirs).encode()).hexdigest()[:16]
        taken_in = stored[_MERGED] if isinstance(stored.get(_MERGED), list) else []
        if digest in taken_in:
            return stored
        notices.append(Notice(Trouble.MERGED, self.name, copy=copy.name))
        is_mended = copy.stem.startswith(f"{self.path.stem}.broken")
        ours = {k: v for k, v in stored.items() if not (is_mended and self.after_loss.get(k) == v)}
        merged = theirs | ours | {_MERGED: [*taken_in, digest]}
        for name in self.collections.keys() & ours.keys() & theirs.keys():
            merged[name] = _union(ours[name], theirs[name], self.collections[name])
        return merged


class _Newer(InputError):
    """Not damaged, so it is neither copied nor replaced."""


def _union(ours: object, theirs: object, identity: Identity) -> object:
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return ours | {key: entry for key, entry in theirs.items() if key not in ours}
    if isinstance(ours, list) and isinstance(theirs, list):
        known = set(map(identity, ours))
        return ours + [entry for entry in theirs if identity(entry) not in known]
    return ours


def by_fields(*names: str) -> Identity:
    """Tells a list's entries apart by those keys; any other entry goes by its whole value."""
    return lambda entry: repr([entry.get(n) for n in names] if isinstance(entry, dict) else entry)


def copy_aside(path: Path) -> Path:
    """Keeps a damaged file's bytes, once, under a name that no other copy has."""
    marks = chain(["broken"], (f"broken-{number}" for number in count(2)))
    names = (path.with_suffix(f".{mark}{path.suffix}") for mark in marks)
    try:
        data = path.read_bytes()
        copy = next(name for name in names if not name.exists() or name.read_bytes() == data)
    except OSError as error:
        raise Unreadable(error.strerror or str(error)) from None
    if not copy.exists():
        write_atomically(copy, data)
    return copy
