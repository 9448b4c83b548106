"""The main window. It only wires the parts together."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon
from PySide6.QtWidgets import QMainWindow

from .. import _folders
from ..core.errors import InputError
from ..formats.configure import Configuration, find_configuration
from ..formats.setup import Setup
from .library.files import Files
from .menus.bar import MenuBar
from .models import Models
from .pages import Pages
from .support.language import install_language, tr

_SIZE, _SMALLEST = QSize(1100, 820), QSize(720, 480)
_FRAME = QSize(16, 48)  # about what a window manager adds round it
_SETTLING_MILLISECONDS = 50  # the library and the network wait until the window is up


class MainWindow(QMainWindow):
    """Owns the models, and builds the pages and menus from them: anew for another language."""

    def __init__(self, third_party: bool = True) -> None:
        super().__init__()
        configuration, complaint = _read_configuration()
        models = self.models = Models(
            self, third_party, configuration.colours if configuration else None
        )
        settings = models.preferences.now
        self.files = Files(
            self,
            models.session,
            models.cursor,
            models.preferences,
            models.workers.new("files", writes=True),
        )
        self._language, self._is_configured = settings.language, bool(configuration)
        self._build(Setup.from_cac(configuration.header) if configuration else settings.setup)
        for signal in (models.session.changed, self.files.named):
            signal.connect(self._show_title)
        self.files.resumed.connect(models.network.host_again)
        self.files.missed.connect(models.listing.refresh)
        models.preferences.changed.connect(
            lambda: QTimer.singleShot(0, self, self._follow_language)
        )
        self._show_title()
        self.setWindowIcon(QIcon(str(_folders.shipped("resources") / "icon.svg")))
        self.setAcceptDrops(True)
        size = QSize(*settings.window_size) if settings.window_size else _SIZE
        self.setMinimumSize(_SMALLEST)  # else the side panels of a wide window would keep it wide
        self.resize(size.boundedTo(self.screen().availableSize() - _FRAME))
        if settings.maximised:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        for cause in filter(None, (complaint, *models.preferences.problems)):
            self.pages.say(tr("{cause}. The defaults apply.", cause=cause))
        for task in (models.listing.refresh, models.network.come_back):
            QTimer.singleShot(_SETTLING_MILLISECONDS, self, task)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        if paths:
            self.files.open(Path(paths[0]))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.isHidden():
            return
        size = self.normalGeometry().size() if self.normalGeometry().isValid() else self.size()
        self.models.preferences.update(
            window_size=(size.width(), size.height()), maximised=self.isMaximized()
        )
        self.hide()
        self.models.close()

    def _build(self, setup: Setup) -> None:
        install_language(self._language)
        self.pages = Pages(self.models, self.files, setup)
        self.pages.setup.is_remembered = not self._is_configured
        self.setCentralWidget(self.pages)
        self.setMenuBar(MenuBar(self.models, self.pages, self.files))
        self.models.looks.style_widgets()

    def _follow_language(self) -> None:
        if self._language != self.models.preferences.now.language:
            self._language = self.models.preferences.now.language
            self._build(self.pages.setup.setup)
            self.pages.take_focus()

    def _show_title(self) -> None:
        path = self.files.path
        self.setWindowTitle(f"{path.name} – QtCheckers" if path else "QtCheckers")


def _read_configuration() -> tuple[Configuration | None, str]:
    try:
        return find_configuration(Path()), ""
    except InputError as error:
        return None, str(error)
