"""Starts the application."""

import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from ..formats.settings import load_settings
from .collector import collect_on_gui_thread
from .crashes import CrashGuard
from .language import install_language
from .window import MainWindow

# Each call from Qt into Python waits this long for a busy worker to hand over the GIL.
_SWITCH_SECONDS = 0.0002


def start_application() -> QApplication:
    sys.setswitchinterval(_SWITCH_SECONDS)
    qInstallMessageHandler(_explain_failure_to_start)
    application = QApplication(sys.argv[:1])
    qInstallMessageHandler(None)
    application.setApplicationName("QtCheckers")
    application.setDesktopFileName("org.qtcheckers.QtCheckers")
    application.setStyle("Fusion")  # the one style that follows our palettes everywhere
    install_language(application, load_settings().language)
    collect_on_gui_thread(application)
    return application


def run(file: Path | None, third_party: bool) -> int:
    application = start_application()
    window = MainWindow(third_party)
    CrashGuard(window).install()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # the game is saved already
    window.show()
    if file:
        window.files.open(file)
    return application.exec()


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
