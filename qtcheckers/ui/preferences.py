"""The settings in force, stored in the background as they change."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from ..formats.settings import load_settings, store_settings
from .workers import Workers


class Preferences(QObject):
    changed = Signal()
    failed = Signal(str)

    def __init__(self, workers: Workers) -> None:
        super().__init__(workers)
        self.now = load_settings()
        self._writer = workers.new("settings")

    def update(self, **changes: Any) -> None:
        if (updated := replace(self.now, **changes)) == self.now:
            return
        self.now = updated
        self._writer.submit(
            lambda: store_settings(**changes), failed=lambda error: self.failed.emit(str(error))
        )
        self.changed.emit()
