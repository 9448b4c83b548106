"""Setup's offer to resume an unfinished game."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QDateTime, QLocale, QObject

from ..core.errors import InputError
from ..formats.games import open_game
from ..formats.record import Record
from .autosave import Autosave, Unfinished
from .files import Files
from .language import tr
from .look import Looks
from .setup.panel import SetupPanel
from .widgets import literal
from .workers import Workers


class Resuming(QObject):
    def __init__(
        self, panel: SetupPanel, autosave: Autosave, files: Files, looks: Looks, workers: Workers
    ) -> None:
        super().__init__(panel)
        self._panel, self._files, self._looks = panel, files, looks
        self._worker = workers.new("resuming")
        self._games: list[Unfinished] = []
        autosave.listed.connect(self._offer)
        panel.resume.clicked.connect(lambda: files.resume(self._games[0].path))
        panel.earlier_menu.aboutToShow.connect(self._fill_menu)
        self._offer([])

    def _offer(self, games: list[Unfinished]) -> None:
        self._games = games
        self._panel.resume.setVisible(bool(games))
        self._panel.earlier.setVisible(len(games) > 1)

    def _fill_menu(self) -> None:
        """Lists the times at once, and adds who played as each file is read."""
        self._panel.earlier_menu.clear()
        for index, game in enumerate(self._games):
            action = self._panel.earlier_menu.addAction(_time_of(game))
            action.triggered.connect(lambda _=False, path=game.path: self._files.resume(path))
            self._worker.submit(partial(_read, game), partial(self._describe, index, game))

    def _describe(self, index: int, game: Unfinished, record: Record | None) -> None:
        actions = self._panel.earlier_menu.actions()
        if record and index < len(actions) and self._games[index : index + 1] == [game]:
            names = ", ".join(map(self._looks.now.name_of, record.seats.values()))
            moves = tr("move {count}", count=record.game.move_count)
            actions[index].setText(literal(f"{_time_of(game)} · {names} · {moves}"))


def _time_of(game: Unfinished) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(game.saved_at))
    return QLocale().toString(moment, QLocale.FormatType.ShortFormat)


def _read(game: Unfinished) -> Record | None:
    with suppress(InputError):
        return open_game(game.path)
    return None
