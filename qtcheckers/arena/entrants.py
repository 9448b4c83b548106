"""A strategy as the command line names it: `master`, `master:threads=2` or `ccp:COMMAND`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..core.errors import InputError, shorten
from ..core.rules import Variant
from ..formats.settings import Settings, load_settings
from ..players.api import OptionValue
from ..players.catalog import Catalog, catalog_with, examine, load_catalog
from ..players.entries import Entry
from ..players.installing import check_allowance
from ..players.player import Player, new_player
from ..players.sources import Origin, Source, files_of, fingerprint

_ENGINE = "ccp"
_THREADS = "threads"
_PACKAGE = Path(__file__).parents[1]
_SHARED = ("core", "kernel")  # by name: importing the kernel would load numba


@dataclass(frozen=True)
class Entrant:
    """A strategy with its options, under the label that names it in the results."""

    label: str
    entry: Entry
    options: dict[str, OptionValue]

    def player(self) -> Player:
        return new_player(self.entry, self.options)

    def fingerprint(self) -> str:
        """Changes with its code, its data, and the rules and move generator that it plays by."""
        shared = [file for name in _SHARED for file in sorted((_PACKAGE / name).glob("*.py"))]
        return fingerprint([*shared, *files_of(self.entry.source)])

    def on_one_core(self) -> "Entrant":
        """A level takes all cores by default, and would take them from the games beside it."""
        is_ours = self.entry.source.origin is Origin.BUNDLED
        if is_ours and self.options.get(_THREADS) == 0:
            return replace(self, options=self.options | {_THREADS: 1})
        return self


def look_up(
    labels: Sequence[str], variant: str, third_party: bool, allowance: float | None = None
) -> tuple[list[Entrant], Variant]:
    check_allowance(allowance)
    names = {label.partition(":")[0] for label in labels} - {_ENGINE}
    catalog = catalog_with(load_settings(), third_party, names, variant)
    entrants = [_allowed(_entrant(label, catalog), allowance) for label in labels]
    return entrants, catalog.variant(variant)


def umpire_of(variant: Variant) -> Entrant | None:
    """For a variant that `look_up` has found."""
    if not variant.house_rule:
        return None
    catalog = load_catalog(load_settings(), third_party=True)
    return umpire_in(catalog, catalog.variant(variant.name))


def umpire_in(catalog: Catalog, variant: Variant) -> Entrant | None:
    entry = catalog.umpires.get(variant.name)
    return Entrant(variant.name, entry, {}) if entry else None


def bundled(label: str) -> Entrant:
    """One of ours, even if the user has switched it off."""
    return _entrant(label, load_catalog(Settings(), third_party=False))


def _entrant(label: str, catalog: Catalog) -> Entrant:
    name, _, rest = label.partition(":")
    if name == _ENGINE:
        report = examine(Source(Origin.ENGINE, _ENGINE, rest))
        if report.faults:
            raise InputError(report.faults[0].cause.removeprefix("InputError: "))
        return Entrant(label, report.entries[0], {})
    pairs = [pair.partition("=") for pair in rest.split(",") if pair]
    if not all(equals for _, equals, _ in pairs):
        raise InputError(f"write options as {name}:NAME=VALUE,NAME=VALUE, not {shorten(rest)}")
    entry = catalog.strategy(name)
    return Entrant(label, entry, entry.read_options({k: v for k, _, v in pairs}, strict=True))


def _allowed(entrant: Entrant, allowance: float | None) -> Entrant:
    if allowance is None:
        return entrant
    source = replace(entrant.entry.source, allowance=allowance)
    return replace(entrant, entry=replace(entrant.entry, source=source))
