"""Qt's event loop, as the models that know no Qt want one."""

import math
import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal


class _Call:
    def __init__(self, callback: Callable[[], object]) -> None:
        self.callback = callback

    def cancel(self) -> None:
        self.callback = lambda: None


class QtLoop(QObject):
    """Owns the timers, which end with it."""

    _posted = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)

    def time(self) -> float:
        return time.monotonic()

    def call_later(self, delay: float, callback: Callable[[], object]) -> _Call:
        call = _Call(callback)
        QTimer.singleShot(math.ceil(1000 * delay), self, lambda: call.callback())
        return call

    def call_soon_threadsafe(self, callback: Callable[[], object]) -> None:
        self._posted.emit(callback)

    def _run(self, callback: Callable[[], object]) -> None:
        callback()
