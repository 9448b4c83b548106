"""The main window. It only wires the parts together."""

from pathlib import Path
from random import Random

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from .. import _folders
from ..core.errors import InputError
from ..core.position import CLASSIC
from ..core.rules import Variant
from ..formats.configure import Configuration, find_configuration
from ..formats.record import Seat
from ..formats.setup import Setup
from .autosave import Autosave
from .files import Files
from .language import tr
from .look import Looks
from .menus import Menus
from .play.director import Director
from .play.narrator import Narrator
from .play.offers import Offers
from .play.panel import BoardPanel
from .play.stage import Stage
from .plugins import Plugins
from .plugins_dialog import PluginsDialog
from .preferences import Preferences
from .resuming import Resuming
from .setup.panel import SetupPanel
from .sounds import Sounds
from .teach.advice import Adviser
from .teach.analysis import AnalysisPanel
from .teach.lesson import Lesson
from .workers import Workers

_SIZE = QSize(1080, 800)


class MainWindow(QMainWindow):
    def __init__(self, third_party: bool = True) -> None:
        super().__init__()
        configuration, complaint = _read_configuration()
        workers = self.workers = Workers(self)
        preferences = self.preferences = Preferences(workers)
        looks = self.looks = Looks(preferences, configuration.colours if configuration else None)
        plugins = self.plugins = Plugins(workers, preferences, third_party)
        director = self.director = Director(workers, preferences, plugins)
        self.autosave = Autosave(director, workers)
        stage = self.stage = Stage(director, looks, preferences)
        board = self.board = BoardPanel(director, stage, looks, preferences)
        setup = Setup.restore(preferences.now.setup)
        if configuration:
            setup = Setup.from_cac(configuration.header)
        self.setup = SetupPanel(setup, plugins, looks, preferences)
        self.files = Files(self, director, self.autosave, plugins, preferences, workers, self._say)
        self.adviser = Adviser(director, stage, board, plugins, preferences)
        self.analysis = AnalysisPanel(director, stage, board, plugins, looks, workers)
        self.lesson = Lesson(director, stage, board.banner)
        Narrator(director, stage, board, looks, preferences, plugins, Sounds(workers, preferences))
        Offers(director, stage, board.banner, looks, preferences)
        Resuming(self.setup, self.autosave, self.files, looks, workers)
        Menus(self)
        self.panels = QStackedWidget()
        self.panels.addWidget(self.setup)
        self.panels.addWidget(board)
        self.setCentralWidget(self.panels)
        self._connect()
        self.setWindowTitle("QtCheckers")
        self.setWindowIcon(QIcon(str(_folders.shipped("resources") / "icon.svg")))
        self.setAcceptDrops(True)
        self.resize(self.screen().availableSize().boundedTo(_SIZE))
        if complaint:
            self._say(complaint)

    def play_solitaire(self) -> None:
        first = self.setup.setup.seats[0]
        alone = Setup(count=1, seats=(Seat(first.colour, name=first.name),))
        self.director.begin(alone.begin(Variant("classic", "", CLASSIC), Random()))

    def show_plugins(self) -> None:
        dialog = self.findChild(PluginsDialog) or PluginsDialog(
            self.plugins, self.preferences, self
        )
        dialog.show()

    def switch_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        if paths:
            self.files.open(Path(paths[0]))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.hide()
        self.director.stop()
        self.plugins.cancel.set()
        self.director.crew.warmup.cancel.set()
        self.workers.close()

    def _connect(self) -> None:
        self.setup.play_requested.connect(self.director.begin)
        self.setup.learn.clicked.connect(lambda: self.lesson.start())
        self.setup.changed.connect(self._warm_up)
        self.director.began.connect(self._show_board)
        self.director.stopped.connect(self._show_setup)
        self.plugins.changed.connect(self._focus_play)
        self.preferences.failed.connect(self._say)
        self.autosave.failed.connect(
            lambda cause: self._say(tr("This game isn't being autosaved: {cause}", cause=cause))
        )

    def _warm_up(self) -> None:
        """Gets the computers ready while people are still choosing."""
        setup = self.setup.setup
        for seat in setup.seats[: setup.count]:
            if seat.computer and (entry := self.plugins.stand_in(seat, setup.variant, setup.count)):
                self.director.crew.warmup.request(entry)

    def _show_board(self) -> None:
        self.panels.setCurrentWidget(self.board)
        self.stage.view.setFocus()

    def _show_setup(self) -> None:
        self.panels.setCurrentWidget(self.setup)
        self.setup.play.setFocus()

    def _focus_play(self) -> None:
        if self.focusWidget() in (None, self.setup.count):
            self.setup.play.setFocus()

    def _say(self, text: str) -> None:
        (self.board.say if self.director.record else self.setup.notify)(text)


def _read_configuration() -> tuple[Configuration | None, str]:
    try:
        return find_configuration(Path()), ""
    except InputError as error:
        return None, tr("{cause}. The defaults apply.", cause=error)
