"""The window's catalog of plugins, loaded in the background: the bundled ones first."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from threading import Event

from ..core.game import Game
from ..formats.record import DEFAULT_LEVEL, Seat
from ..formats.settings import SETTINGS, Settings
from ..players.catalog import Catalog, load_catalog
from ..players.entries import Entry
from ..players.sources import Origin, drop_in_stamp
from ..players.workers import Failure, Workers
from .preferences import Preferences
from .signal import Signal


class Plugins:
    """Owns the catalog, and the thread that loads and installs."""

    def __init__(self, workers: Workers, preferences: Preferences, third_party: bool) -> None:
        self.loaded = Signal()
        self.failed = Signal()
        self.catalog = Catalog()
        self.is_complete = False
        self.third_party = third_party
        self._cancel = Event()
        self._stamp: object = None  # of the drop-in folder as last loaded; the worker's own
        self._worker = workers.new("plugins")
        self._preferences = preferences
        self._own_variants = preferences.now.own_variants
        preferences.edited.connect(self._follow_own_variants)
        self._load(third_party=False)
        if third_party:
            self.reload()

    def reload(self) -> None:
        self._load(self.third_party)

    def reload_after(self, job: Callable[[Event], object]) -> None:
        """The job gets the flag that is raised when the window closes."""
        self._worker.submit(partial(job, self._cancel), lambda _: self.reload(), self._report)

    def reload_if_changed(self) -> None:
        def has_changed() -> bool:
            before, self._stamp = self._stamp, drop_in_stamp()
            return before != self._stamp

        self._worker.submit(has_changed, lambda is_so: self.reload() if is_so else None)

    def replace_own_variant(self, old: str | None, new: str | None) -> None:
        """Each is a variant's line. Without the first it is added; without the second, deleted."""

        def edit(settings: Settings) -> Settings:
            lines = [line for line in settings.own_variants if line not in (old, new)]
            return replace(settings, own_variants=[*lines, new] if new else lines)

        self._preferences.edit(edit)

    def close(self) -> None:
        self._cancel.set()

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

    def entry_for(self, seat: Seat, game: Game) -> Entry | None:
        return self.stand_in(seat, game.variant.name, len(game.position.order))

    def analyst_for(self, game: Game) -> Entry | None:
        return self.catalog.analyst(game.variant.name, len(game.position.order))

    def _load(self, third_party: bool) -> None:
        settings = self._preferences.now

        def load() -> Catalog:
            self._stamp = drop_in_stamp()
            current = replace(settings, engines=SETTINGS.load().engines)
            return load_catalog(current, third_party, self._cancel)

        self._worker.submit(load, partial(self._loaded, third_party == self.third_party))

    def _loaded(self, is_complete: bool, catalog: Catalog) -> None:
        self.catalog = Catalog(catalog.reports, self._own_variants)
        self.is_complete = is_complete
        self.loaded.emit()

    def _follow_own_variants(self) -> None:
        if self._own_variants != self._preferences.now.own_variants:
            self._own_variants = self._preferences.now.own_variants
            self._loaded(self.is_complete, self.catalog)

    def _report(self, failure: Failure) -> None:
        self.failed.emit(str(failure))
