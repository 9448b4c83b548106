"""Everything that the plugins offer, and what went wrong with those that offer nothing."""

from collections.abc import Collection, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field, replace
from threading import Event
from typing import TypeVar

from ..core.errors import InputError, shorten
from ..core.rules import Variant
from ..formats.settings import Settings, plugin_settings
from ..formats.words import read_variant
from . import wire
from .child import Child
from .entries import Entry
from .faults import Fault
from .loading import load
from .sources import Origin, Source, find_sources, reason_to_skip

LOAD_SECONDS = 10.0
_LOADERS = 4

Item = TypeVar("Item", Entry, Variant)


@dataclass
class Report:
    """What became of one plugin."""

    source: Source
    is_on: bool = True
    entries: list[Entry] = field(default_factory=list)
    variants: list[Variant] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    skipped: str = ""  # why it isn't taken for a plugin

    @property
    def names(self) -> list[str]:
        return [entry.name for entry in self.entries] + [variant.name for variant in self.variants]


class Catalog:
    """Owns the reports, and finds what they offer by name."""

    def __init__(self, reports: Iterable[Report] = (), own_variants: Iterable[str] = ()) -> None:
        """`own_variants` are the lines of those that were made in the House Rules dialog."""
        self.reports = list(reports)
        self.strategies: dict[str, Entry] = {}
        self.analysts: dict[str, Entry] = {}
        self.variants: dict[str, Variant] = {}
        self.umpires: dict[str, Entry] = {}  # by the variant
        self.own_variants: dict[str, str] = {}  # each one's line
        for report in self.reports:
            report.entries = [
                entry
                for entry in report.entries
                if _claim(self.analysts if entry.is_analyst else self.strategies, entry, report)
            ]
            report.variants = [v for v in report.variants if _claim(self.variants, v, report)]
            for name in (variant.name for variant in report.variants if variant.house_rule):
                self.umpires[name] = Entry.of_house_rule(report.source, name)
        for line in own_variants:
            with suppress(InputError):  # a newer release's, or mistyped: it stays in the settings
                variant = replace(read_variant(line), house_rule=None)
                if self.variants.setdefault(variant.name, variant) is variant:
                    self.own_variants[variant.name] = line

    def strategy(self, name: str) -> Entry:
        return self._find("strategy", name, self.strategies)

    def variant(self, name: str) -> Variant:
        return self._find("variant", name, self.variants)

    def analyst(self, variant: str, players: int) -> Entry | None:
        """The last one loaded, so that one a user adds takes over from ours."""
        fitting = [entry for entry in self.analysts.values() if entry.plays(variant, players)]
        return fitting[-1] if fitting else None

    def _find(self, kind: str, name: str, items: Mapping[str, Item]) -> Item:
        if name.lower() in items:
            return items[name.lower()]
        message = f"there is no {kind} {shorten(name)}: choose from {', '.join(items) or 'none'}"
        if any(report.faults or not report.is_on for report in self.reports):
            message += " (some plugins are off or didn't load: see 'qtcheckers plugins')"
        raise InputError(message)


def _claim(taken: dict[str, Item], item: Item, report: Report) -> bool:
    if item.name in taken:
        report.faults.append(Fault(f"duplicate name: another plugin already offers {item.name}"))
        return False
    taken[item.name] = item
    return True


def load_catalog(settings: Settings, third_party: bool, cancel: Event | None = None) -> Catalog:
    sources = find_sources(settings.engines)
    wanted = [source for source in sources if third_party or source.origin is Origin.BUNDLED]

    def report(source: Source) -> Report:
        if skipped := reason_to_skip(source):
            return Report(source, skipped=skipped)
        may_be_off = not (settings.knows_what_is_off or source.origin is Origin.BUNDLED)
        is_on = not (may_be_off or source.is_off(settings.plugins_off))
        return examine(source, cancel) if is_on else Report(source, is_on=False)

    with ThreadPoolExecutor(_LOADERS if third_party else 1, "qtcheckers-loader") as pool:
        return Catalog(pool.map(report, wanted), settings.own_variants)


def catalog_with(third_party: bool, strategies: Collection[str], variant: str) -> Catalog:
    """For a command. Loads strangers' plugins only if the bundled ones lack one of these names."""
    bundled = load_catalog(plugin_settings(third_party=False), third_party=False)
    has_all = variant.lower() in bundled.variants and all(
        name.lower() in bundled.strategies for name in strategies
    )
    return bundled if has_all or not third_party else load_catalog(plugin_settings(True), True)


def examine(source: Source, cancel: Event | None = None) -> Report:
    """Finds out what a plugin offers. A stranger's code runs only in a child process."""
    try:
        if source.origin in (Origin.BUNDLED, Origin.ENGINE, Origin.CLASS):
            return _examine_here(source)
        return _examine_in_child(source, cancel or Event())
    except Fault as fault:
        return Report(source, faults=[fault])


def _examine_here(source: Source) -> Report:
    try:
        loaded = load(source)
    except Exception as error:
        raise Fault.of(error) from None
    entries = [Entry.describe(source, thinker) for thinker in loaded.thinkers]
    return Report(source, entries=entries, variants=loaded.variants)


def _examine_in_child(source: Source, cancel: Event) -> Report:
    child = Child(source.name)
    try:
        too_late = f"its import hangs: it didn't load within {LOAD_SECONDS:g} s"
        offer = child.ask(wire.Describe(source), LOAD_SECONDS, too_late, cancel)
    finally:
        child.kill()
    assert isinstance(offer, wire.Offer)
    variants = [_offered_by(source, read_variant(line)) for line in offer.variants]
    return Report(source, entries=offer.entries, variants=variants)


def _offered_by(source: Source, variant: Variant) -> Variant:
    """A saved game names the plugin, for whoever lacks it."""
    note = variant.rule_note
    return replace(variant, house_rule=note and replace(note, plugin=source.name))
