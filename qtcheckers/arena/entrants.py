"""A strategy as the command line names it: `master`, `master:threads=2` or `ccp:COMMAND`."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..core.errors import InputError, shorten
from ..core.rules import Variant
from ..formats.settings import load_settings
from ..players.api import OptionValue
from ..players.catalog import Catalog, catalog_with, examine
from ..players.entries import Entry
from ..players.player import Player, new_player
from ..players.sources import Origin, Source

_ENGINE = "ccp"


@dataclass(frozen=True)
class Entrant:
    label: str
    entry: Entry
    options: dict[str, OptionValue]

    def player(self) -> Player:
        return new_player(self.entry, self.options)


def look_up(
    labels: Sequence[str], variant: str, third_party: bool
) -> tuple[list[Entrant], Variant]:
    names = {label.partition(":")[0] for label in labels} - {_ENGINE}
    catalog = catalog_with(load_settings(), third_party, names, variant)
    return [_entrant(label, catalog) for label in labels], catalog.variant(variant)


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
