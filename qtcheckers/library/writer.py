"""A game has one writer. Any other window or older copy only adds notes, or makes a new game."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from ..core.errors import InputError
from ..core.tree import Tree
from ..formats.games import open_game, save_game
from ..formats.locking import locked
from ..formats.notices import Notice
from ..formats.record import Holder, Record, new_id
from .index import Index, Stamp, stamp_of


@dataclass(frozen=True)
class OpenedFile:
    """A game as it was read."""

    record: Record
    path: Path
    stamp: Stamp | None
    notices: tuple[Notice, ...] = ()

    @staticmethod
    def read(path: Path) -> "OpenedFile":
        stamp = stamp_of(path)  # before reading, so that a change meanwhile is noticed
        notices: list[Notice] = []
        return OpenedFile(open_game(path, notices), path, stamp, tuple(notices))


class Writer:
    """Owns one window's way to one game's file."""

    def __init__(self, path: Path, stamp: Stamp | None, known: Record | None, index: Index) -> None:
        """`known` is the game as it was opened. Without it, a table says how the game stands."""
        self.path = path
        self._saved = known  # the last that was given
        self.new_id = ""  # once the game has gone its own way
        self._stamp, self._known, self._index = stamp, known, index
        self._is_led_by_a_table = known is None
        self._stored: Record | None = None  # what another writer has left there
        self._other_lines: Tree | None = None

    def save(self, record: Record) -> None:
        with locked(self.path.parent):
            stamp = stamp_of(self.path)
            if stamp and stamp != self._stamp:
                self._read_stored(record)
            self._pass_on_deletions(record)
            written = self._reconciled(record)
            save_game(written, self.path)
            self._stamp = stamp_of(self.path)
            self._known = self._known if self._stored else record
            self._saved = record
            self._index.note(self.path, written)

    def _read_stored(self, record: Record) -> None:
        """A file that is damaged, or holds another game, is left as it is, beside a new one."""
        with suppress(InputError):
            stored = open_game(self.path)
            if stored.tree.start.position == record.tree.start.position:
                stored.tree.merged(record.tree)
                self._stored = stored
                return
        self._stored, self.path = None, self.path.with_stem(new_id())

    def _pass_on_deletions(self, record: Record) -> None:
        """Or merging with the file would bring back what was deleted here."""
        if not self._saved:
            return
        edit = self._saved.tree, record.tree
        if self._stored:
            self._stored = replace(self._stored, tree=self._stored.tree.less_deleted(*edit))
        if self._other_lines:
            self._other_lines = self._other_lines.less_deleted(*edit)

    def _reconciled(self, record: Record) -> Record:
        if stored := self._stored:
            if not self._has_played(record, stored):
                return replace(stored, tree=stored.tree.merged(record.tree))
            self._stored = None
            if self._may_take_over(record, stored):
                is_known = self._known and self._known.tree.holds(stored.tree)
                self._other_lines = None if is_known else stored.tree
            else:
                self.new_id, self._other_lines = new_id(), None
                self.path = self.path.with_stem(self.new_id)
        if self._other_lines:
            record = replace(record, tree=record.tree.merged(self._other_lines))
        return replace(record, id=self.new_id, is_rated=False) if self.new_id else record

    def _has_played(self, record: Record, stored: Record) -> bool:
        """A table that lags behind the file, as when two guests share a folder, has no news.

        It has never seen the file's last moves. One that has seen them has taken them back.
        """
        if self._is_led_by_a_table:
            return not stored.continues(record) or record.tree.holds(stored.tree.as_played())
        return not (self._known and _is_same(self._known, record))

    def _may_take_over(self, record: Record, stored: Record) -> bool:
        if self._known and _is_same(self._known, stored):
            return True
        if self._is_led_by_a_table:
            # To finish a table's game without it, somebody has to take over the others' seats.
            ended_here = _holders(record) == _holders(stored)
            return not stored.game.end or record.continues(stored) or ended_here
        is_newer = record.continues(stored) and not stored.game.end
        return is_newer and bool(self._known) and _names(record) == _names(stored)


def _names(record: Record) -> list[tuple[str, str]]:
    return [(seat.name, seat.player) for _, seat in sorted(record.seats.items())]


def _holders(record: Record) -> list[tuple[Holder, str]]:
    return [(seat.holder, seat.player) for _, seat in sorted(record.seats.items())]


def _is_same(first: Record, second: Record) -> bool:
    return first.game.events() == second.game.events() and _names(first) == _names(second)
