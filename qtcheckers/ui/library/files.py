"""Open, save, export, copy and paste."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from ...core.errors import InputError
from ...core.position import Position
from ...core.rules import Variant
from ...formats import cac, native
from ...formats.games import is_cac, open_game, save_game
from ...formats.record import COLOURS, DamagedFile, Record, Seat
from ...formats.settings import Settings
from ...library.index import Stamp, stamp_of
from ...library.writer import OpenedFile
from ...players.workers import Failure
from ...session.autosave import Autosave
from ...session.cursor import Cursor
from ...session.keeper import Keeper
from ...session.notebook import Notebook
from ...session.preferences import Preferences
from ...session.session import Session
from ..board.pictures import export_picture
from ..board.scene import BoardScene
from ..support.language import tr
from ..support.widgets import message_box
from ..words.names import listed

MOST_RECENT = 10


class Files(QObject):
    """Owns the name under which the game in hand was opened or saved."""

    named = Signal()
    said = Signal(str)
    missed = Signal()  # a game of the library is no longer there

    def __init__(
        self,
        window: QWidget,
        session: Session,
        cursor: Cursor,
        preferences: Preferences,
        keeper: Keeper,
        autosave: Autosave,
        go_on_with: Callable[[OpenedFile], object],
    ) -> None:
        super().__init__(window)
        self._window = window
        self._session, self._cursor = session, cursor
        self._preferences, self._go_on_with = preferences, go_on_with
        self._keeper, self._worker, self._autosave = keeper, keeper.worker, autosave
        self._stamp: Stamp | None = None  # of the named file, as it was last read or written here
        self._named: tuple[Notebook, Path] | None = None

    @property
    def path(self) -> Path | None:
        session, named = self._session, self._named
        return named[1] if named and session.is_open and named[0] is session.notebook else None

    def ask_to_open(self) -> None:
        kinds = tr("Saved games") + f" (*{native.SUFFIX} *.cac *.CAC);;" + tr("All files") + " (*)"
        name, _ = QFileDialog.getOpenFileName(self._window, tr("Open"), str(self._folder()), kinds)
        if name:
            self.open(Path(name))

    def open(self, path: Path) -> None:
        def opened(file: OpenedFile) -> None:
            self._session.open(file, waits=True)
            self._name(self._session.notebook, file.path, file.stamp)
            self._keeper.tell([*file.notices])

        self._worker.submit(
            partial(OpenedFile.read, path.absolute()), opened, partial(self._cannot_open, path)
        )

    def resume(
        self, path: Path, then: Callable[[], object] = lambda: None, waits: bool = False
    ) -> None:
        """A game of the library, which is saved as it goes and so needs no name."""

        def opened(file: OpenedFile) -> None:
            if waits:
                self._session.open(file, waits=True)
            else:
                self._go_on_with(file)
            self._keeper.tell([*file.notices])
            then()

        self._worker.submit(
            partial(OpenedFile.read, path), opened, partial(self._cannot_open, path)
        )

    def save(self) -> None:
        if path := self.path:
            self._worker.submit(partial(stamp_of, path), partial(self._save_unless_changed, path))
        else:
            self.save_as()

    def save_as(self) -> None:
        if path := self._ask_for_game_name(self.path):
            self.save_to(path)

    def save_for_chamichkrs(self) -> None:
        try:
            cac.dumps(self._session.record)
        except InputError as error:
            self._cannot_save(error)
        else:
            if path := self._ask_for_game_name(self._folder() / cac.DEFAULT_NAME):
                self._write(self._session.record, path)

    def save_to(self, path: Path) -> None:
        """A copy in ChAmiChkrs's format loses too much to become the game's file, unless it is."""
        if self._session.is_open:
            name = partial(self._name, self._session.notebook, path.absolute())
            is_only_a_copy = is_cac(path) and path != self.path
            self._write(self._session.record, path, None if is_only_a_copy else name)

    def export(self, stored: Path) -> None:
        """A copy of a game of the library."""
        if path := self._ask_for_game_name(None):
            write = partial(self._write, path=path)
            self._worker.submit(
                partial(open_game, stored), write, partial(self._cannot_open, stored)
            )

    def export_picture(self, scene: BoardScene) -> None:
        kinds = {"PNG (*.png)": ".png", "SVG (*.svg)": ".svg"}
        if path := self._ask_for_name(self._folder() / "position.png", kinds):
            try:
                export_picture(scene, path)
            except InputError as error:
                self._cannot_save(error)
            else:
                self.said.emit(tr("Saved as {name}.", name=path.name))

    def copy_position(self) -> None:
        QApplication.clipboard().setText(str(self._cursor.game.position))

    def paste_position(self, offered: Iterable[Variant]) -> None:
        """Position text has no rules: it takes this game's, or else the first that fit."""
        text = QApplication.clipboard().text()
        current = self._session.record if self._session.is_open else None
        errors = []
        for variant in [*([current.game.variant] if current else []), *offered]:
            try:
                self._session.begin(_pasted(text, variant, current))
            except InputError as error:
                errors.append(error)
            else:
                return
        cause = errors[0] if errors else tr("No variant is available.")
        message_box(self._window, tr("That can't be pasted: {cause}", cause=cause)).open()

    def _save_unless_changed(self, path: Path, stamp: Stamp | None) -> None:
        if path != self.path:
            return
        if self._autosave.writer and path == self._autosave.writer.path:
            self._autosave.save()  # a game of the library, where two windows' changes are merged
            self.said.emit(tr("Saved as {name}.", name=path.name))
        elif stamp in (None, self._stamp):
            self.save_to(path)
        else:
            text = tr("{name} has been changed by something else. Replace it?", name=path.name)
            box, roles = message_box(self._window, text), QMessageBox.ButtonRole
            elsewhere = box.addButton(tr("Save under another name…"), roles.AcceptRole)
            elsewhere.clicked.connect(self.save_as)
            overwrite = box.addButton(tr("Replace it"), roles.DestructiveRole)
            overwrite.clicked.connect(lambda: self.save_to(path))
            box.addButton(QMessageBox.StandardButton.Cancel)
            box.open()

    def _write(
        self, record: Record, path: Path, then: Callable[[Stamp | None], object] | None = None
    ) -> None:
        def save() -> Stamp | None:
            save_game(record, path)
            return stamp_of(path)

        def saved(stamp: Stamp | None) -> None:
            self.said.emit(tr("Saved as {name}.", name=path.name))
            if is_cac(path) and (omissions := cac.left_out(record)):
                text = tr("The main line is saved. ChAmiChkrs's format leaves out {things}.")
                box = message_box(self._window, text.format(things=listed(map(tr, omissions))))
                box.setIcon(box.Icon.Information)
                box.open()
            if then:
                then(stamp)

        self._worker.submit(save, saved, self._cannot_save)

    def _ask_for_game_name(self, suggestion: Path | None) -> Path | None:
        suggestion = suggestion or self._folder() / (tr("Game") + native.SUFFIX)
        kinds = {
            f"QtCheckers (*{native.SUFFIX})": native.SUFFIX,
            "ChAmiChkrs (*.CAC *.cac)": ".CAC",
        }
        return self._ask_for_name(
            suggestion, dict(reversed(kinds.items())) if is_cac(suggestion) else kinds
        )

    def _ask_for_name(self, suggestion: Path, kinds: dict[str, str]) -> Path | None:
        dialog = QFileDialog(self._window, tr("Save"), str(suggestion), ";;".join(kinds))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(next(iter(kinds.values())))
        dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kinds[kind]))
        chosen = dialog.selectedFiles() if dialog.exec() else []
        suffix = kinds.get(dialog.selectedNameFilter(), next(iter(kinds.values())))
        dialog.deleteLater()
        path = Path(chosen[0]) if chosen else None
        if not path or path.suffix.lower() in map(str.lower, kinds.values()):
            return path
        # The dialog takes all after a dot for a suffix, so it hasn't asked about replacing this.
        path = path.with_name(path.name + suffix)
        return self._ask_for_name(path, kinds) if path.exists() else path

    def _folder(self) -> Path:
        recent = self._preferences.now.recent_files
        return Path(recent[0]).parent if recent else Path.home()

    def _name(self, game: Notebook, path: Path, stamp: Stamp | None) -> None:
        def note(settings: Settings) -> Settings:
            recent = dict.fromkeys([str(path), *settings.recent_files])
            return replace(settings, recent_files=list(recent)[:MOST_RECENT])

        self._named, self._stamp = (game, path), stamp
        self._preferences.edit(note)
        self.named.emit()

    def _cannot_open(self, path: Path, failure: Failure) -> None:
        self.missed.emit()
        box = message_box(
            self._window, tr("{name} can't be opened: {cause}", name=path.name, cause=failure)
        )
        salvaged = failure.salvaged if isinstance(failure, DamagedFile) else None
        if salvaged and salvaged.game.move_count:
            text = tr("Open the moves up to there ({count})", count=salvaged.game.move_count)
            accept = box.addButton(text, QMessageBox.ButtonRole.AcceptRole)
            file = OpenedFile(salvaged, Path(), None)
            accept.clicked.connect(lambda: self._session.open(file, waits=True))
            box.addButton(QMessageBox.StandardButton.Cancel)
        box.open()

    def _cannot_save(self, failure: Failure) -> None:
        message_box(self._window, tr("Nothing was saved: {cause}", cause=failure)).open()


def _pasted(text: str, variant: Variant, current: Record | None) -> Record:
    position = Position.parse(text, variant.rules)
    if not current or set(current.seats) != set(position.order):
        return Record.begin(
            variant, position, {c: Seat(k) for c, k in zip(position.order, COLOURS, strict=False)}
        )
    position = Position.parse(text, variant.rules, sides=current.game.position.sides)
    seats = {corner: seat.at_this_screen() for corner, seat in current.seats.items()}
    record = Record.begin(variant, position, seats)
    return replace(record, shares_colours=current.shares_colours, is_paused=current.is_paused)
