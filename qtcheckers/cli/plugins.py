"""`plugins` and its subcommands."""

import os
import re
from argparse import Namespace
from pathlib import Path
from threading import Event

from .. import _folders
from ..arena.archives import PACKED
from ..arena.checkup import check as check_entry
from ..arena.downloads import unpacked
from ..arena.entrants import Entrant, bundled, look_up, source_at
from ..arena.match import check_seconds
from ..core.errors import InputError, printable, shorten
from ..core.rules import Variant
from ..core.seating import spell_sides
from ..formats.disk import make_folder, write_atomically
from ..formats.settings import command_settings
from ..players import installing
from ..players.catalog import Catalog, examine, load_catalog
from ..players.sources import Source, is_file


def list_plugins(chosen: Namespace) -> None:
    for report in load_catalog(command_settings(), chosen.third_party).reports:
        source = report.source
        print(f"{source.name} ({source.origin}: {source.location})")
        if report.names or report.skipped or not report.is_on:
            print("   ", ", ".join(report.names) or report.skipped or "switched off")
        for fault in report.faults:
            print(f"    FAILED: {printable(fault.cause)}")
    print(f"\nDrop-in folder: {_folders.drop_in()}")
    print("A plugin is a program with your rights: add only those you trust.")


def new(chosen: Namespace) -> None:
    name = chosen.name.lower()
    if not re.fullmatch(r"[a-z][a-z0-9_-]{0,39}", name) or re.match(r"test[-_]|conftest", name):
        raise InputError(
            f"{shorten(name)} won't do: use up to 40 letters, digits and hyphens, beginning with a "
            "letter and not with 'test-'"
        )
    ours = load_catalog(command_settings(), third_party=False)
    if name in (ours.variants if chosen.variant else ours.strategies):
        kind = "variant" if chosen.variant else "bundled strategy"
        raise InputError(f"a {kind} is called {name}: choose another name")
    module = name.replace("-", "_")
    folder = make_folder(chosen.folder or _folders.drop_in())
    templates = ("variant", "variant_test") if chosen.variant else ("bot", "test")
    files = dict(
        zip((folder / f"{module}.py", folder / f"test_{module}.py"), templates, strict=True)
    )
    for path in files:
        if path.exists():
            raise InputError(f"{path} exists already")
    for path, template in files.items():
        text = (_folders.shipped("resources") / "scaffold" / f"{template}.py.txt").read_text(
            "utf-8"
        )
        write_atomically(path, text.replace("$name", name).replace("$module", module))
        print(path)


def check(chosen: Namespace) -> None:
    check_seconds(chosen.seconds)
    label, path = chosen.plugin, Path(chosen.plugin)
    if path.suffix.lower() in PACKED and is_file(label):
        with unpacked(path) as source:
            _check_source(source, chosen)
    elif os.path.exists(label):  # noqa: PTH110 - pathlib raises for too long a name
        is_a_project = path.is_dir() and not (path / "__init__.py").exists()
        _check_source(source_at(path) if is_a_project else Source.of_path(path), chosen)
    else:
        (entrant,), _ = look_up([label], "classic", chosen.third_party)
        catalog = load_catalog(command_settings(), third_party=False)
        _run_trials([(entrant, list(catalog.variants.values()))], catalog, chosen)


def _check_source(source: Source, chosen: Namespace) -> None:
    report = examine(source)
    catalog = Catalog([*load_catalog(command_settings(), third_party=False).reports, report])
    if report.faults:
        print(report.faults[0].details, end="")
        raise InputError(f"{chosen.plugin} doesn't load: {report.faults[0]}")
    entrants = (Entrant(e.name, e, e.read_options({}, strict=True)) for e in report.entries)
    trials = [(entrant, list(catalog.variants.values())) for entrant in entrants]
    _run_trials([*trials, (bundled("greedy"), report.variants)], catalog, chosen)


def _run_trials(
    trials: list[tuple[Entrant, list[Variant]]], catalog: Catalog, chosen: Namespace
) -> None:
    games = problems = 0
    for entrant, variants in trials:
        for variant, start, finding in check_entry(entrant, variants, chosen.seconds, catalog):
            flags = f"--variant {variant.name}{' --partners' * start.partners}"
            flags += f" --sides {spell_sides(start.sides)}" * (start.side_size == 3)
            verdict = "FAILED" if finding else "ok"
            print(
                f"{entrant.entry.name} {flags} --players {len(start.order)}: {verdict}", flush=True
            )
            if finding:
                print(f'    {finding.problem}\n    {flags} --position "{finding.position}"')
                print("" if problems else finding.details, end="")
            games, problems = games + 1, problems + bool(finding)
    if not games:
        raise InputError(f"{chosen.plugin} claims only variants that aren't bundled or its own")
    if problems:
        raise InputError(f"{chosen.plugin} has {problems} problems in {games} games")
    print(f"{chosen.plugin} is sound: {games} games without a problem")


def add_engine(chosen: Namespace) -> None:
    installing.add_engine(chosen.name, chosen.command, Event(), chosen.allowance)


def remove_engine(chosen: Namespace) -> None:
    installing.remove_engine(chosen.name)
