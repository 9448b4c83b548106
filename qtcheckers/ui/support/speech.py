"""Tells screen readers what happens: they can't see into a graphics scene."""

import sys

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

_KEPT_MILLISECONDS = 2000


class Speech(QObject):
    """Owns what is about to be said. What comes in one go is said in one go, or it would cut in.

    Orca hears announcements only from version 45.2 on. Every version reads out a change to the
    description of the control that has the focus, so on Linux the words go there too, briefly.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._texts: list[str] = []

    def say(self, text: str) -> None:
        if not self._texts:
            QTimer.singleShot(0, self, self._speak)
        self._texts.append(text)

    def _speak(self) -> None:
        *earlier, last = dict.fromkeys(self._texts)
        self._texts = []
        text = " ".join([*(words + "." * words[-1:].isalnum() for words in earlier), last])
        source = self._window.focusWidget() or self._window
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
        if sys.platform == "linux" and QAccessible.isActive():
            # The same words twice must still be a change.
            source.setAccessibleDescription(text + " " * (source.accessibleDescription() == text))
            QTimer.singleShot(_KEPT_MILLISECONDS, source, lambda: _take_back(source, text))


def _take_back(source: QWidget, text: str) -> None:
    if source.accessibleDescription().strip() == text:
        source.setAccessibleDescription("")
