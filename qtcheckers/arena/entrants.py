"""A strategy as the command line names it: `master:threads=2`, `bots/mine.py` or `ccp:COMMAND`."""

import os
import re
import secrets
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from .._machine import usable_cores
from ..core.errors import InputError, shorten
from ..core.rules import Rules, Variant
from ..formats.settings import Settings, command_settings
from ..players.api import OptionValue, Strategy
from ..players.catalog import Catalog, Report, catalog_with, examine, load_catalog
from ..players.entries import Entry
from ..players.faults import Fault
from ..players.installing import check_allowance
from ..players.loading import source_of_class
from ..players.player import Player, new_player
from ..players.sources import Origin, Source, files_of, fingerprint, is_file
from ..players.submissions import files_with_the_hook, main_file
from .archives import PACKED

_ENGINE = "ccp"
_THREADS = "threads"
_OPTIONS = re.compile(r":[\w-]+=.*")
_LOOKS_LIKE_A_PATH = re.compile(r"[/\\]|\.(py|zip|ipynb)$|^\.+$", re.IGNORECASE)
_PACKAGE = Path(__file__).parents[1]
_SHARED = ("core", "kernel")  # by name: importing the kernel would load numba

VariantLike = str | Rules | Variant


@dataclass(frozen=True)
class Entrant:
    """A strategy with its options, under the label that names it in the results."""

    label: str
    entry: Entry
    options: dict[str, OptionValue]
    note: str = ""  # which file or class plays, if there were several
    first_fingerprint: str = ""  # of a submission, from before it could write into its folder

    def player(self) -> Player:
        return new_player(self.entry, self.options)

    @property
    def is_ours(self) -> bool:
        return self.entry.source.origin is Origin.BUNDLED

    @property
    def option_files(self) -> dict[str, Path]:
        """Any text that names a file counts, whether or not its option says so."""
        folder = self.entry.source.path if self.entry.source.path.is_dir() else Path()
        texts = {name: text for name, text in self.options.items() if isinstance(text, str)}
        return {n: folder / text for n, text in texts.items() if is_file(str(folder / text))}

    def fingerprint(self) -> str:
        """Changes with its code, its data, and the files that its options name."""
        if self.first_fingerprint:
            return self.first_fingerprint
        if self.entry.source.origin is Origin.CLASS:
            return secrets.token_hex(8)  # there is no telling what it depends on
        return fingerprint([*files_of(self.entry.source), *self.option_files.values()])

    def on_one_core(self) -> "Entrant":
        """A level takes most cores by default, and would take them from the games beside it."""
        if self.is_ours and self.options.get(_THREADS) == 0:
            return replace(self, options=self.options | {_THREADS: 1})
        return self


@dataclass(frozen=True)
class LeftOut:
    """A submission that can't play, and why."""

    name: str
    cause: str
    details: str = ""


def rules_fingerprint() -> str:
    """Changes with the rules and the move generator that every entrant plays by."""
    return fingerprint(
        [file for name in _SHARED for file in sorted((_PACKAGE / name).glob("*.py"))]
    )


def look_up(
    strategies: Sequence[str | type[Strategy]],
    variant: VariantLike,
    third_party: bool,
    allowance: float | None = None,
) -> tuple[list[Entrant], Variant]:
    check_allowance(allowance)
    labels = (label for label in strategies if isinstance(label, str) and not path_in(label))
    names = {label.partition(":")[0] for label in labels} - {_ENGINE}
    if isinstance(variant, Variant) and variant.house_rule:
        variant = variant.name  # its code runs only as a plugin's
    catalog = catalog_with(third_party, names, variant if isinstance(variant, str) else "classic")
    entrants = [
        _allowed(_entrant(given, catalog), allowance) if isinstance(given, str) else _own(given)
        for given in strategies
    ]
    for entrant in entrants:
        if any(other.label == entrant.label and other != entrant for other in entrants):
            raise InputError(f"two different strategies are called {entrant.label}")
    return entrants, _variant(variant, catalog)


def _variant(given: VariantLike, catalog: Catalog) -> Variant:
    if isinstance(given, str):
        return catalog.variant(given)
    if isinstance(given, Rules):
        plain = (variant for variant in catalog.variants.values() if not variant.house_rule)
        return next((v for v in plain if v.rules == given), Variant("custom", "", given))
    if not isinstance(given, Variant):
        raise InputError(f"a variant is a name or a Rules value, not {given!r}")
    return given


def path_in(label: str) -> Path | None:
    """The file or folder that a strategy's label names, before any options."""
    if label.startswith(f"{_ENGINE}:"):
        return None
    for text in (label, _OPTIONS.sub("", label)):
        if _LOOKS_LIKE_A_PATH.search(text) and not _OPTIONS.search(text):
            return Path(text)
    return None


def submissions(
    sources: Sequence[Source], taken: Collection[str], allowance: float | None
) -> tuple[list[Entrant], list[LeftOut]]:
    """Each under its file's or folder's name, whatever its strategy calls itself."""
    prints = {source: fingerprint(files_of(source)) for source in sources}
    with ThreadPoolExecutor(usable_cores(), "qtcheckers-loader") as pool:
        reports = list(pool.map(examine, sources))
    entrants, left_out = list[Entrant](), list[LeftOut]()
    stems = [re.sub(r"(?i)\.py$", "", source.name) for source in sources]
    labels = set(taken)
    for stem, report in zip(stems, reports, strict=True):
        wanted = label = report.source.name if stems.count(stem) > 1 else stem
        for number in count(2):
            if label not in labels:
                break
            label = f"{wanted} ({number})"
        labels.add(label)
        try:
            entrant = replace(_chosen_from(report, label), first_fingerprint=prints[report.source])
            entrants.append(_allowed(entrant, allowance))
        except Fault as fault:
            left_out.append(LeftOut(label, fault.cause, fault.details))
    return entrants, left_out


def _chosen_from(report: Report, label: str) -> Entrant:
    """The first strategy that its hook returns."""
    entries, path = [entry for entry in report.entries if not entry.is_analyst], report.source.path
    if not entries:
        raise report.faults[0] if report.faults else Fault("it offers no strategy")
    notes = []
    if path.is_dir() and len(files := files_with_the_hook(path)) > 1:
        plays = main_file(path)
        others = ", ".join(file.relative_to(path).as_posix() for file in files if file != plays)
        notes.append(f"{plays.relative_to(path).as_posix()} plays, not {others}")
    if len(entries) > 1:
        notes.append(f"{entries[0].name} plays, not {', '.join(e.name for e in entries[1:])}")
    return Entrant(label, entries[0], entries[0].read_options({}, True), "; ".join(notes))


def source_at(path: Path) -> Source:
    if not os.path.exists(path):  # noqa: PTH110 - pathlib raises for too long a name
        raise InputError(f"there is no file or folder {shorten(str(path), 200)}")
    if path.suffix.lower() in PACKED and path.is_file():
        raise InputError(f"{path.name} is packed: put it in a folder, and enter that with --folder")
    return Source.of_path(path.resolve(), Origin.SUBMISSION)


def _own(strategy: object) -> Entrant:
    if not (isinstance(strategy, type) and issubclass(strategy, Strategy)):
        raise InputError(f"a strategy is a name or a subclass of Strategy, not {strategy!r}")
    report = examine(source_of_class(strategy))
    if report.faults:
        raise InputError(report.faults[0].cause)
    (entry,) = report.entries
    return Entrant(entry.name, entry, entry.read_options({}, strict=True))


def umpire_of(variant: Variant) -> Entrant | None:
    """For a variant that `look_up` has found."""
    if not variant.house_rule:
        return None
    catalog = load_catalog(command_settings(), third_party=True)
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
    path = path_in(label)
    if not path and name.lower() not in catalog.strategies and os.path.isdir(name):  # noqa: PTH112
        path = Path(name)
    if path:
        try:
            entrant = _chosen_from(examine(source_at(path)), label)
        except Fault as fault:
            raise InputError(f"{path} doesn't load: {fault}") from None
        rest = found[0][1:] if (found := _OPTIONS.search(label)) else ""
    else:
        entrant = Entrant(label, catalog.strategy(name), {})
    pairs = [pair.partition("=") for pair in rest.split(",") if pair]
    if not all(equals for _, equals, _ in pairs):
        raise InputError(f"write options as {name}:NAME=VALUE,NAME=VALUE, not {shorten(rest)}")
    options = entrant.entry.read_options({k: v for k, _, v in pairs}, strict=True)
    return replace(entrant, options=options)


def _allowed(entrant: Entrant, allowance: float | None) -> Entrant:
    if allowance is None:
        return entrant
    source = replace(entrant.entry.source, allowance=allowance)
    return replace(entrant, entry=replace(entrant.entry, source=source))
