"""The settings in force, stored in the background as they change."""

from dataclasses import replace
from typing import Any

from ..formats.settings import load_settings, store_settings
from ..players.workers import Workers
from .signal import Signal


class Preferences:
    """Owns `now`. `problems` says what of the stored file couldn't be used."""

    def __init__(self, workers: Workers) -> None:
        self.changed = Signal()
        self.failed = Signal()
        self.problems: list[str] = []
        self.now = load_settings(self.problems)
        self._writer = workers.new("settings", writes=True)

    def update(self, **changes: Any) -> None:
        if (updated := replace(self.now, **changes)) == self.now:
            return
        self.now = updated
        self._writer.submit(
            lambda: store_settings(**changes), failed=lambda error: self.failed.emit(str(error))
        )
        self.changed.emit()
