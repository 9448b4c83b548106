"""Open, save, resume, export, copy and paste."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from ..core.errors import InputError
from ..core.game import Game
from ..core.position import Position
from ..formats import cac, native
from ..formats.games import is_cac, open_game, save_game
from ..formats.record import COLOURS, DamagedFile, Record, Seat
from .autosave import Autosave
from .board.pictures import export_picture
from .board.scene import BoardScene
from .language import tr
from .play.director import Director
from .plugins import Plugins
from .preferences import Preferences
from .widgets import message_box
from .workers import Failure, Workers

MOST_RECENT = 10


class Files(QObject):
    def __init__(
        self,
        window: QWidget,
        director: Director,
        autosave: Autosave,
        plugins: Plugins,
        preferences: Preferences,
        workers: Workers,
        say: Callable[[str], None],
    ) -> None:
        super().__init__(window)
        self.path: Path | None = None
        self._window, self._director, self._autosave = window, director, autosave
        self._plugins, self._preferences, self._say = plugins, preferences, say
        self._worker = workers.new("files")
        director.stopped.connect(lambda: self._name(None))

    def ask_to_open(self) -> None:
        kinds = f"{tr('Saved games')} (*{native.SUFFIX} *.cac *.CAC);;{tr('All files')} (*)"
        name, _ = QFileDialog.getOpenFileName(self._window, tr("Open"), str(self._folder()), kinds)
        if name:
            self.open(Path(name))

    def open(self, path: Path) -> None:
        def opened(record: Record) -> None:
            self._director.begin(record)
            self._name(path.absolute())

        self._worker.submit(partial(open_game, path), opened, partial(self._cannot_open, path))

    def resume(self, path: Path) -> None:
        def opened(record: Record) -> None:
            self._director.begin(record)
            self._autosave.continue_in(path)

        self._worker.submit(partial(open_game, path), opened, partial(self._cannot_open, path))

    def save(self) -> None:
        if self.path:
            self.save_to(self.path)
        else:
            self.save_as()

    def save_as(self) -> None:
        self._ask_to_save(self.path or self._folder() / f"{tr('Game')}{native.SUFFIX}")

    def save_for_chamichkrs(self) -> None:
        assert self._director.record
        try:
            cac.dumps(self._director.record)
        except InputError as error:
            self._cannot_save(error)
        else:
            self._ask_to_save(self._folder() / cac.DEFAULT_NAME)

    def save_to(self, path: Path) -> None:
        record = self._director.record
        if not record:
            return

        def saved(_: None) -> None:
            self._say(tr("Saved as {name}.", name=path.name))
            now = self._director.record
            if now and now.game.moments()[0] is record.game.moments()[0]:
                self._name(path.absolute())

        self._worker.submit(partial(save_game, record, path), saved, self._cannot_save)

    def export_picture(self, scene: BoardScene) -> None:
        kinds = {"PNG (*.png)": ".png", "SVG (*.svg)": ".svg"}
        if path := self._ask_for_name(self._folder() / "position.png", kinds):
            try:
                export_picture(scene, path)
            except InputError as error:
                self._cannot_save(error)
            else:
                self._say(tr("Saved as {name}.", name=path.name))

    def copy_position(self) -> None:
        QApplication.clipboard().setText(str(self._director.game.position))

    def paste_position(self) -> None:
        """Position text has no rules: it takes this game's, or else the first that fit."""
        text, current = QApplication.clipboard().text(), self._director.record
        variants = [current.game.variant] if current else []
        errors = []
        for variant in [*variants, *self._plugins.catalog.variants.values()]:
            try:
                position = Position.parse(text, variant.rules)
            except InputError as error:
                errors.append(error)
                continue
            if current and set(current.seats) == set(position.order):
                position = Position.parse(
                    text, variant.rules, partners=current.game.position.partners
                )
                seats = current.seats
            else:
                seats = {
                    c: Seat(colour) for c, colour in zip(position.order, COLOURS, strict=False)
                }
            self._director.begin(Record(Game.begin(variant, position), seats))
            return
        cause = errors[0] if errors else tr("No variant is available.")
        message_box(self._window, tr("That can't be pasted: {cause}", cause=cause)).open()

    def _ask_to_save(self, suggestion: Path) -> None:
        kinds = {
            f"QtCheckers (*{native.SUFFIX})": native.SUFFIX,
            "ChAmiChkrs (*.CAC *.cac)": ".CAC",
        }
        if is_cac(suggestion):
            kinds = dict(reversed(kinds.items()))
        if path := self._ask_for_name(suggestion, kinds):
            self.save_to(path)

    def _ask_for_name(self, suggestion: Path, kinds: dict[str, str]) -> Path | None:
        dialog = QFileDialog(self._window, tr("Save"), str(suggestion), ";;".join(kinds))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(next(iter(kinds.values())))
        dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kinds[kind]))
        chosen = dialog.selectedFiles() if dialog.exec() else []
        dialog.deleteLater()
        return Path(chosen[0]) if chosen else None

    def _folder(self) -> Path:
        recent = self._preferences.now.recent_files
        return Path(recent[0]).parent if recent else Path.home()

    def _name(self, path: Path | None) -> None:
        self.path = path
        self._window.setWindowTitle(f"{path.name} – QtCheckers" if path else "QtCheckers")
        if path:
            recent = dict.fromkeys([str(path), *self._preferences.now.recent_files])
            self._preferences.update(recent_files=list(recent)[:MOST_RECENT])

    def _cannot_open(self, path: Path, failure: Failure) -> None:
        box = message_box(
            self._window, tr("{name} can't be opened: {cause}", name=path.name, cause=failure)
        )
        salvaged = failure.salvaged if isinstance(failure, DamagedFile) else None
        if salvaged and salvaged.game.move_count:
            text = tr("Open the moves up to there ({count})", count=salvaged.game.move_count)
            accept = box.addButton(text, QMessageBox.ButtonRole.AcceptRole)
            accept.clicked.connect(lambda: self._director.begin(salvaged))
            box.addButton(QMessageBox.StandardButton.Cancel)
        box.open()

    def _cannot_save(self, failure: Failure) -> None:
        message_box(self._window, tr("Nothing was saved: {cause}", cause=failure)).open()
