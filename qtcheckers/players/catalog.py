"""Everything that the plugins offer, and what went wrong with those that offer nothing."""

import re
from collections.abc import Collection, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from itertools import chain, count
from threading import Event
from typing import TypeVar

from ..core.errors import InputError, shorten
from ..core.rules import Variant
from ..formats.settings import Settings, command_settings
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
    # By the kind and name of what it offers in vain, since another plugin does too: the cause.
    contested: dict[tuple[str, str], str] = field(default_factory=dict)

    @property
    def offers(self) -> list[tuple[str, str]]:
        """The kind and name of each thing, also of those that were withdrawn."""
        things: list[Entry | Variant] = [*self.entries, *self.variants]
        return [*map(_kind_and_name, things), *self.contested]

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
            _withdraw_contested(report, self.reports)
        for report in self.reports:
            for entry in report.entries:
                (self.analysts if entry.is_analyst else self.strategies)[entry.name] = entry
            for variant in report.variants:
                self.variants[variant.name] = variant
                if variant.house_rule:
                    self.umpires[variant.name] = Entry.of_house_rule(report.source, variant.name)
        for line in own_variants:
            self._add_own_variant(line)

    def strategy(self, name: str) -> Entry:
        return self._find("strategy", name, self.strategies)

    def variant(self, name: str) -> Variant:
        return self._find("variant", name, self.variants)

    def analyst(self, variant: str, players: int) -> Entry | None:
        """One that a user has added takes over from ours. Of several, the last by name."""
        fitting = (entry for entry in self.analysts.values() if entry.plays(variant, players))
        return max(fitting, key=lambda e: (_rank(e.source), e.name), default=None)

    def _add_own_variant(self, line: str) -> None:
        """Where its name is taken, as after two copies of the settings were merged, both show."""
        variant = replace(read_variant(line), house_rule=None)
        numbered = (f"{variant.name[:36]}-{number}" for number in count(2))
        name = next(name for name in chain([variant.name], numbered) if name not in self.variants)
        if variant.title == variant.name == name_for(variant.description):  # as release 3 kept it
            variant = replace(variant, title=variant.description, description="")
        self.variants[name], self.own_variants[name] = replace(variant, name=name), line

    def _find(self, kind: str, name: str, items: Mapping[str, Item]) -> Item:
        if name.lower() in items:
            return items[name.lower()]
        for report in self.reports:
            if cause := report.contested.get((kind, name.lower())):
                raise InputError(cause)
        message = f"there is no {kind} {shorten(name)}: choose from {', '.join(items) or 'none'}"
        if any(report.faults or not report.is_on for report in self.reports):
            message += " (some plugins are off or didn't load: see 'qtcheckers plugins')"
        raise InputError(message)


def name_for(title: str) -> str:
    """For a variant that was made in the House Rules dialog; empty if the title has no letter."""
    return "-".join(re.findall(r"\w+", re.sub("['’]", "", title.lower())))[:40]


def _kind_and_name(item: Entry | Variant) -> tuple[str, str]:
    if isinstance(item, Variant):
        return "variant", item.name
    return "analyst" if item.is_analyst else "strategy", item.name


def _rank(source: Source) -> int:
    """Bundled, installed, dropped in, an engine: of two with one name, the earlier kind has it."""
    return list(Origin).index(source.origin)


def _withdraw_contested(report: Report, reports: list[Report]) -> None:
    """Between two of one kind, neither has the name: the order of files must not decide."""
    for offer in dict.fromkeys(report.offers).keys() - report.contested.keys():
        sources = [other.source for other in reports for same in other.offers if same == offer]
        sources.remove(report.source)
        if rivals := [source for source in sources if _rank(source) <= _rank(report.source)]:
            names = " and ".join(sorted(source.name for source in (report.source, *rivals)))
            cause = f"duplicate name: {names} each offer {offer[1]}. Remove or rename one"
            report.contested[offer] = cause
            report.faults.append(Fault(cause))
            report.entries = [e for e in report.entries if _kind_and_name(e) != offer]
            report.variants = [v for v in report.variants if _kind_and_name(v) != offer]


def load_catalog(settings: Settings, third_party: bool, cancel: Event | None = None) -> Catalog:
    sources = find_sources(settings.engines)
    wanted = [source for source in sources if third_party or source.origin is Origin.BUNDLED]

    def report(source: Source) -> Report:
        if skipped := reason_to_skip(source):
            return Report(source, skipped=skipped)
        if source.is_off(settings.plugins_off):
            return Report(source, is_on=False)
        return examine(source, cancel)

    with ThreadPoolExecutor(_LOADERS if third_party else 1, "qtcheckers-loader") as pool:
        return Catalog(pool.map(report, wanted), settings.own_variants)


def catalog_with(third_party: bool, strategies: Collection[str], variant: str) -> Catalog:
    """For a command. Loads third-party plugins only if the bundled ones lack one of these names."""
    settings = command_settings()
    bundled = load_catalog(settings, third_party=False)
    has_all = variant.lower() in bundled.variants and all(
        name.lower() in bundled.strategies for name in strategies
    )
    return bundled if has_all or not third_party else load_catalog(settings, True)


def examine(source: Source, cancel: Event | None = None) -> Report:
    """Finds out what a plugin offers. Third-party code runs only in a child process."""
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
