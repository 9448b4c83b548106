"""The window's catalog of plugins, loaded in the background: the bundled ones first."""

from dataclasses import replace
from functools import partial
from threading import Event

from PySide6.QtCore import QObject, Signal

from ..formats.record import DEFAULT_LEVEL, Seat
from ..formats.settings import load_settings
from ..players.catalog import Catalog, load_catalog
from ..players.entries import Entry
from ..players.sources import Origin
from .preferences import Preferences
from .workers import Workers


class Plugins(QObject):
    changed = Signal()

    def __init__(self, workers: Workers, preferences: Preferences, third_party: bool) -> None:
        super().__init__(workers)
        self.catalog = Catalog()
        self.is_complete = False
        self.third_party = third_party
        self.cancel = Event()
        self.worker = workers.new("plugins")
        self._preferences = preferences
        self._load(third_party=False)
        if third_party:
            self.reload()

    def reload(self) -> None:
        self._load(self.third_party)

    def stand_in(self, seat: Seat, variant: str, players: int) -> Entry | None:
        """The seat's strategy, or a bundled one if that is gone or doesn't play this game."""
        strategies = self.catalog.strategies
        if seat.strategy not in strategies and not self.is_complete:
            return None
        bundled = [name for name, e in strategies.items() if e.source.origin is Origin.BUNDLED]
        for name in (seat.strategy, DEFAULT_LEVEL, *reversed(bundled)):
            if name in strategies and strategies[name].plays(variant, players):
                return strategies[name]
        return None

    def analyst(self, variant: str, players: int) -> Entry | None:
        """The last one loaded, so that one a user adds takes over from ours."""
        fitting = [e for e in self.catalog.analysts.values() if e.plays(variant, players)]
        return fitting[-1] if fitting else None

    def _load(self, third_party: bool) -> None:
        settings = self._preferences.now

        def load() -> Catalog:
            current = replace(settings, engines=load_settings().engines)
            return load_catalog(current, third_party, self.cancel)

        self.worker.submit(load, partial(self._loaded, third_party == self.third_party))

    def _loaded(self, is_complete: bool, catalog: Catalog) -> None:
        self.catalog, self.is_complete = catalog, is_complete
        self.changed.emit()
