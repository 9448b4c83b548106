"""Starts the application."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

from PySide6.QtCore import QEvent, QMessageLogContext, QObject, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from ..players.collector import collect_only_on
from .library.files import Files
from .support.crashes import CrashGuard
from .support.loop import QtLoop
from .window import MainWindow

# Each call from Qt into Python waits this long for a busy worker to hand over the GIL.
_SWITCH_SECONDS = 0.0002
_SAVE_SECONDS = 2


class FileOpener(QObject):
    """macOS names a double-clicked file in an event, not on the command line."""

    def __init__(self, files: Files) -> None:
        super().__init__(files)
        self._files = files

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self._files.open(Path(event.file()))
            return True
        return False


def start_application() -> QApplication:
    sys.setswitchinterval(_SWITCH_SECONDS)
    qInstallMessageHandler(_explain_failure_to_start)
    with _fcitx_through_ibus():
        application = QApplication(sys.argv[:1])
    qInstallMessageHandler(None)
    application.setApplicationName("QtCheckers")
    application.setDesktopFileName("org.qtcheckers.QtCheckers")
    application.setStyle("Fusion")  # the one style that follows our palettes everywhere
    collect_only_on(QtLoop(application))
    return application


def run(file: Path | None, third_party: bool) -> NoReturn:
    application = start_application()
    window = MainWindow(third_party)
    models = window.models
    CrashGuard(window, models.workers.post, lambda: models.flush(_SAVE_SECONDS)).install()
    if sys.platform == "darwin":  # elsewhere it would only slow every event down
        application.installEventFilter(FileOpener(window.files))
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # the game is saved already
    window.show()
    if file:
        window.files.open(file)
    status = application.exec()
    window.close_anyway()
    os._exit(status)  # all is saved, and a thread that is still loading isn't worth waiting for


@contextmanager
def _fcitx_through_ibus() -> Iterator[None]:
    """PySide6 has no module for fcitx, but fcitx also answers as IBus's portal."""
    users = dict(os.environ)
    chosen = users.get("QT_IM_MODULE") or users.get("XMODIFIERS", "")
    is_wayland = users.get("WAYLAND_DISPLAY") and not users.get("QT_IM_MODULE")  # it has its own
    if "fcitx" not in chosen or is_wayland:
        yield
        return
    os.environ.update(QT_IM_MODULE="ibus", IBUS_USE_PORTAL="1")
    yield
    os.environ.clear()  # programs that we start get the user's own
    os.environ.update(users)


def _explain_failure_to_start(kind: QtMsgType, _context: QMessageLogContext, _text: str) -> None:
    if kind == QtMsgType.QtFatalMsg:
        display = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("DISPLAY", "")
        print(
            f"qtcheckers: Qt can't open the display '{display}': check that it is running, "
            "and that QT_QPA_PLATFORM, if set, suits it",
            file=sys.stderr,
            flush=True,
        )
        os._exit(2)
