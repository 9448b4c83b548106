"""An unexpected exception: save the game, log it, and tell the user in a few words."""

import platform
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib import metadata
from types import TracebackType

from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from ... import _folders
from ...players.workers import Post
from .language import tr
from .widgets import message_box

_LOG_BYTES, _OLD_LOGS = 200_000, 3


class CrashGuard:
    """Owns the hooks for exceptions that nothing else catches."""

    def __init__(self, window: QWidget, post: Post, save: Callable[[], bool]) -> None:
        self._window, self._post, self._save = window, post, save
        self._is_showing = False

    def install(self) -> None:
        sys.excepthook = self.handle
        threading.excepthook = lambda caught: self._post(
            lambda: self.handle(caught.exc_type, caught.exc_value, caught.exc_traceback)
        )

    def handle(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        details = (
            f"QtCheckers {metadata.version('qtcheckers')}, Python {platform.python_version()}, "
            f"{platform.platform()}\n{''.join(traceback.format_exception(kind, error, trace))}"
        )
        is_saved = False
        with suppress(Exception):
            is_saved = self._save()
        log = _write_log(details)
        if not self._is_showing:  # an error in painting would come again and again
            self._is_showing = True
            self._show(log, details, is_saved)

    def _show(self, log: str, details: str, is_saved: bool) -> None:
        text = tr("Something went wrong. If you restart, Resume brings your game back.")
        if not is_saved:
            text = tr("Something went wrong, and your last moves are not saved. Try Save As.")
        box = message_box(self._window, f"{text}\n\n{log}".strip(), details)
        copy = box.addButton(tr("Copy details"), QMessageBox.ButtonRole.ActionRole)
        copy.clicked.connect(lambda: QApplication.clipboard().setText(details))
        box.addButton(QMessageBox.StandardButton.Close)
        box.finished.connect(lambda: setattr(self, "_is_showing", False))
        box.open()


def _write_log(details: str) -> str:
    """Returns the log's path, or nothing if it can't be written."""
    import logging.handlers  # late: the window starts without it

    path = _folders.logs() / "qtcheckers.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = logging.handlers.RotatingFileHandler(path, "a", _LOG_BYTES, _OLD_LOGS, "utf-8")
    except OSError:
        return ""
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    handler.handle(logging.makeLogRecord({"msg": details}))
    handler.close()
    return str(path)
