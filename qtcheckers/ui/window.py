"""The main window. It only wires the parts together."""

from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon
from PySide6.QtWidgets import QMainWindow

from .. import _folders
from ..core.errors import InputError
from ..formats.configure import Configuration, find_configuration
from ..formats.setup import Setup
from .library.files import Files
from .menus.bar import MenuBar
from .models import Models
from .network.table_bar import TableBar
from .pages import Pages
from .support.language import install_language, tr
from .support.widgets import column, holding, message_box, use_text_size

_SIZE, _SMALLEST = QSize(1100, 820), QSize(720, 480)
_FRAME = QSize(16, 48)  # about what a window manager adds round it
_SETTLING_MILLISECONDS = 50  # the library and the network wait until the window is up


class MainWindow(QMainWindow):
    """Owns the models, and builds the pages and menus: anew for a language or text size."""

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
            models.keeper,
            models.autosave,
            models.network.resume,
        )
        self._may_lose_changes = False
        self._is_configured = bool(configuration)
        self._build(Setup.from_cac(configuration.header) if configuration else settings.setup)
        for signal in (models.session.updated, self.files.named):
            signal.connect(self._show_title)
        self.files.missed.connect(models.listing.refresh)
        models.preferences.edited.connect(lambda: QTimer.singleShot(0, self, self._rebuild_if_due))
        self._show_title()
        self.setWindowIcon(QIcon(str(_folders.shipped("resources") / "icon.svg")))
        self.setAcceptDrops(True)
        size = QSize(*settings.window_size) if settings.window_size else _SIZE
        self.setMinimumSize(_SMALLEST)  # else the side panels of a wide window would keep it wide
        self.resize(size.boundedTo(self.screen().availableSize() - _FRAME))
        if settings.maximised:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        if complaint:
            self.pages.say(tr("{cause}. The defaults apply.", cause=complaint))
        for notice in models.keeper.notices:
            self.pages.tell(notice)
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
        if not (self._may_lose_changes or self.models.flush()):
            event.ignore()
            QTimer.singleShot(0, self, self._ask_about_unsaved)  # once the cause is known
            return
        size = self.normalGeometry().size() if self.normalGeometry().isValid() else self.size()
        self.models.preferences.update(
            window_size=(size.width(), size.height()), maximised=self.isMaximized()
        )
        self.hide()
        self.models.close()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.models.preferences.refresh()
        super().changeEvent(event)

    def close_anyway(self) -> None:
        self._may_lose_changes = True
        self.close()

    def _ask_about_unsaved(self) -> None:
        text = tr("Not everything is saved: {cause}", cause=self.models.keeper.failure)
        box = message_box(self, text + "\n\n" + tr("If you quit now, that is lost."))
        for caption, role, act in (
            (tr("Try again"), box.ButtonRole.AcceptRole, self.close),
            (tr("Quit anyway"), box.ButtonRole.DestructiveRole, self.close_anyway),
        ):
            box.addButton(caption, role).clicked.connect(lambda _=False, act=act: act())
        box.addButton(box.StandardButton.Cancel)
        box.open()

    @property
    def _language_and_size(self) -> tuple[str, float]:
        return self.models.preferences.now.language, self.models.preferences.now.text_size

    def _build(self, setup: Setup) -> None:
        self._built_for = self._language_and_size
        install_language(self._built_for[0])
        use_text_size(self._built_for[1])
        self.pages = Pages(self.models, self.files, setup)
        self.pages.setup.is_remembered = not self._is_configured
        models, invite = self.models, self.pages.board.dialogs.invite
        self.table_bar = TableBar(models.session, models.chat, models.looks, invite)
        layout = column(self.table_bar, self.pages)
        layout.setSpacing(0)
        layout.setStretch(1, 1)
        self.setCentralWidget(holding(layout))
        self.table_bar.refresh()
        self.setMenuBar(MenuBar(self.models, self.pages, self.files))
        self.models.looks.style_widgets()

    def _rebuild_if_due(self) -> None:
        if self._built_for != self._language_and_size:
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
