"""`plugins` and its subcommands."""

import re
from argparse import Namespace
from threading import Event

from .. import _folders
from ..arena.checkup import check_table, tables
from ..arena.match import check_seconds
from ..core.errors import InputError, shorten
from ..formats.disk import make_folder, write_atomically
from ..formats.settings import load_settings
from ..players import installing
from ..players.catalog import Catalog, examine, load_catalog
from ..players.sources import Source


def list_plugins(chosen: Namespace) -> None:
    for report in load_catalog(load_settings(), chosen.third_party).reports:
        source = report.source
        print(f"{source.name} ({source.origin}: {source.location})")
        if report.names or not report.is_on:
            print("   ", ", ".join(report.names) or "switched off")
        for fault in report.faults:
            print(f"    FAILED: {fault}")
    print(f"\nDrop-in folder: {_folders.drop_in()}")
    print("A plugin is a program with your rights: add only those you trust.")


def new(chosen: Namespace) -> None:
    name = chosen.name.lower()
    if not re.fullmatch(r"[a-z][a-z0-9_-]{0,39}", name) or re.match(r"test[-_]|conftest", name):
        raise InputError(
            f"{shorten(name)} won't do: use up to 40 letters, digits and hyphens, beginning with a "
            "letter and not with 'test-'"
        )
    if name in load_catalog(load_settings(), third_party=False).strategies:
        raise InputError(f"a bundled strategy is called {name}: choose another name")
    module, folder = name.replace("-", "_"), make_folder(chosen.folder or _folders.drop_in())
    files = {folder / f"{module}.py": "bot.py.txt", folder / f"test_{module}.py": "test.py.txt"}
    for path in files:
        if path.exists():
            raise InputError(f"{path} exists already")
    for path, template in files.items():
        text = (_folders.shipped("resources") / "scaffold" / template).read_text("utf-8")
        write_atomically(path, text.replace("$name", name).replace("$module", module))
        print(path)


def check(chosen: Namespace) -> None:
    check_seconds(chosen.seconds)
    if not chosen.path.exists():
        raise InputError(f"there is no file or folder {chosen.path}")
    report = examine(Source.of_path(chosen.path))
    catalog = Catalog([*load_catalog(load_settings(), third_party=False).reports, report])
    if report.faults:
        print(report.faults[0].details, end="")
        raise InputError(f"{chosen.path} doesn't load: {report.faults[0]}")
    variants = list(catalog.variants.values())
    trials = [(entry, *table) for entry in report.entries for table in tables(entry, variants)]
    if report.variants:
        greedy = catalog.strategy("greedy")
        trials += [(greedy, *table) for table in tables(greedy, report.variants)]
    if not trials:
        raise InputError(f"{chosen.path} claims only variants that aren't bundled or its own")
    problems = 0
    for entry, variant, start in trials:
        findings = check_table(entry, variant, start, chosen.seconds)
        flags = f"--variant {variant.name}{' --partners' * start.partners}"
        verdict = "FAILED" if findings else "ok"
        print(f"{entry.name} {flags} --players {len(start.order)}: {verdict}", flush=True)
        for finding in findings:
            print(f'    {finding.problem}\n    {flags} --position "{finding.position}"')
            if not problems:
                print(finding.details, end="")
            problems += 1
    if problems:
        raise InputError(f"{chosen.path} has {problems} problems in {len(trials)} games")
    print(f"{chosen.path} is sound: {len(trials)} games without a problem")


def add_engine(chosen: Namespace) -> None:
    installing.add_engine(chosen.name, chosen.command, Event())


def remove_engine(chosen: Namespace) -> None:
    installing.remove_engine(chosen.name)
