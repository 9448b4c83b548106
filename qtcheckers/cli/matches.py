"""`match` and `rate`."""

import json
import math
import os
import re
import sys
import tempfile
import threading
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import msgspec
from tabulate import tabulate
from tqdm import tqdm

from .. import _folders
from ..arena import MatchResult, placing, play_match, report, spreadsheets, summary
from ..arena.match import CutShort
from ..arena.ratings import ELO_PER_LOGIT
from ..arena.sequential import BOUNDS, EQUAL
from ..core.errors import InputError, printable
from ..formats.disk import write_atomically
from .where import sides_of

_SHARED_FLAGS = ("games", "seconds", "seed", "players", "jobs", "cluster", "allowance")
_MATCH_FLAGS = ("variant", "partners", "opening", "save", "sprt", "folder", "gauntlet", "force")
_WIDEST_HEADINGS = 70  # beyond that, the cross table numbers its columns


def match(chosen: Namespace) -> None:
    if not (chosen.strategies or chosen.folder):
        raise InputError("name the strategies, or a --folder of them")
    for path, mark in (
        (chosen.report, report.PAGE_MARK),
        (chosen.csv, spreadsheets.GAMES_MARK),
        (chosen.marks, spreadsheets.MARKS_MARK),
    ):
        if path:
            _check_replaceable(path, mark, chosen.force)
    given = _given(chosen, *_SHARED_FLAGS, *_MATCH_FLAGS)
    try:
        with _progress_bar() as progress:
            result = play_match(
                chosen.strategies, sides=sides_of(chosen), progress=progress, **given
            )
    except CutShort as failure:
        if failure.result.games:
            _print_result(failure.result, chosen)
        raise
    if result.interrupted:
        print(f"Interrupted after {len(result.games)} games.", file=sys.stderr)
    try:
        _print_result(result, chosen)
    finally:  # also if the reader of the output has gone
        _write_reports(result, chosen)


def _check_replaceable(path: Path, mark: bytes, force: bool) -> None:
    """Before the match. An earlier report may be replaced, but nothing else."""
    if not path.absolute().parent.is_dir():
        raise InputError(f"can't write {path}: there is no such folder")
    if path.is_dir():
        raise InputError(f"can't write {path}: it is a folder")
    if path.exists() and not force:
        with path.open("rb") as file:
            if file.read(len(mark)) not in (mark, b""):
                raise InputError(f"{path} exists, and is no report: add --force to replace it")


def _write_reports(result: MatchResult, chosen: Namespace) -> None:
    if chosen.csv and result.games:
        write_atomically(chosen.csv, spreadsheets.games_table(result))
    if chosen.marks and result.games:
        write_atomically(chosen.marks, spreadsheets.marks_table(result))
    if chosen.report and result.games:
        folders = [Path(chosen.folder or ".").absolute(), _folders.home(), *map(Path, sys.path)]
        private = sorted(
            {*folders, *_copies_in(result), Path.home()}, key=lambda folder: -len(folder.parts)
        )
        write_atomically(chosen.report, report.as_page(result, private))


def _copies_in(result: MatchResult) -> set[Path]:
    """The folders from which the submissions played, as their tracebacks name them."""
    faults = (group.first for group in summary.grouped_faults(result))
    text = "".join([*(fault.details for fault in faults), *(e.details for e in result.left_out)])
    copy = re.escape(f"{tempfile.gettempdir()}{os.sep}") + r"qtcheckers-\w+.class"
    return set(map(Path, re.findall(copy, text)))


def rate(chosen: Namespace) -> None:
    with _progress_bar() as progress:
        found = placing.rate(chosen.strategy, progress=progress, **_given(chosen, *_SHARED_FLAGS))
    if found.interrupted:
        print(f"Interrupted after {found.games} games.", file=sys.stderr)
    if chosen.json:
        print(
            json.dumps(
                asdict(found) | {"rating": round(found.rating), "margin": round(found.margin)}
            )
        )
        return
    print(
        f"{chosen.strategy}: {found.rating:.0f} {_plus_minus()} {found.margin:.0f} after "
        f"{found.games} games; the nearest step is {found.step}"
    )
    if fault := found.first_fault:
        print(f"It lost {found.faults} of them by a fault. The first: {fault.cause}")
        print(f'    --position "{fault.position}"\n{fault.details}'.rstrip())


def _given(chosen: Namespace, *flags: str) -> dict[str, Any]:
    given = {flag: getattr(chosen, flag) for flag in flags if getattr(chosen, flag) is not None}
    return given | {"plugins": chosen.third_party}


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None]]:
    tqdm.set_lock(threading.RLock())  # its default lock would start a helper process
    with tqdm(unit="game", disable=None if sys.stderr else True, leave=False, delay=0.5) as bar:

        def progress(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield progress


def _plus_minus() -> str:
    return "±" if "±".encode(sys.stdout.encoding or "ascii", "ignore") else "+/-"


def _print_result(result: MatchResult, chosen: Namespace) -> None:
    if chosen.json:
        _print_json(result)
        return
    for entrant in result.left_out:
        print(printable(f"left out: {entrant.name}: {entrant.cause}"))
    print(_standings(result))
    if len(result.standings) == 2:
        print(f"\n{_difference(result)}")
    elif summary.have_all_met(result):
        print(f"\n{_head_to_head(result)}")
    if games := result.scores:
        stalled = sum(game.end == "no-progress" for game in games)
        rounds = sum(game.rounds for game in games) / len(games)
        print(f"\n{len(games)} games of {rounds:.1f} rounds on average; {stalled} without progress")
        if repeats := len(games) - len({game.course for game in games}):
            print(f"{repeats} of them are identical to another, and count once in the margins")
    for group in summary.grouped_faults(result):
        games_with = f"{len(group.games)} games, first in" if len(group.games) > 1 else "in"
        line = f"fault of {group.first.strategy} ({games_with} game {group.games[0]})"
        print(printable(f"{line}: {group.first.cause}"))
    for name, bot in summary.behaviours(result).items():
        if bot.overruns:
            times = f"the longest took {bot.longest:.3g} s of {result.seconds:g} s"
            print(printable(f"overruns of {name}: {bot.overruns} of {bot.moves} moves; {times}"))
    for name, note in result.notes.items():
        print(printable(f"{name}: {note}"))
    if chosen.sprt:
        elo = (BOUNDS if chosen.sprt is True else chosen.sprt)[1]
        verdicts = {None: "Not clear yet.", EQUAL: f"Neither is stronger by {elo:g} Elo."}
        print(verdicts.get(result.verdict, f"{result.verdict} is the stronger."))


def _difference(result: MatchResult) -> str:
    first, second = result.standings
    elo = summary.elo_text(first.elo - second.elo, 2 * first.elo_margin, _plus_minus())
    least = first.score_interval[0]
    if not elo and least > 0.5 and len(result.scores[0].outcome.seats) == 2:
        elo = f"+{ELO_PER_LOGIT * math.log(least / (1 - least)):.0f} or more"
    names = printable(f"{first.name} against {second.name}")
    return f"Elo difference, {names}: {elo or 'too few games to tell'}"


def _print_json(result: MatchResult) -> None:
    """Game by game, since a long match's don't fit into memory."""
    print('{"games": [', end="")
    for index, game in enumerate(result.games):
        print(", " if index else "", json.dumps(msgspec.to_builtins(game)), sep="", end="")
    rest = asdict(replace(result, games=[], scores=[]))
    del rest["games"], rest["scores"]
    print("], " + json.dumps(rest).removeprefix("{"))


def _table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    alignment = ["left", *["right"] * (len(headings) - 1)] if rows else None
    return tabulate(rows, headings, "plain", colalign=alignment, disable_numparse=True)


def _standings(result: MatchResult) -> str:
    headings = ["strategy", "games", "won", "shared", "faults", "score", "95% interval", "Elo"]
    headings.append("lead in moves")
    rows, shows_elo = [], summary.has_telling_elos(result)
    for _, row in summary.ranked(result):
        counts = printable(row.name), row.games, row.wins, row.shared, row.faults
        interval = "{:.1%} to {:.1%}".format(*row.score_interval)
        elo = summary.elo_text(row.elo, row.elo_margin, _plus_minus()) if shows_elo else ""
        lead = "" if row.lead is None else f"{row.lead:+.1f}"
        lead += "" if row.lead_margin is None else f" {_plus_minus()} {row.lead_margin:.1f}"
        rows.append([*counts, f"{row.score:.1%}", interval, elo, lead])
    return _table(*summary.without_empty_columns(headings, rows))


def _head_to_head(result: MatchResult) -> str:
    names = [standing.name for standing in result.standings]
    is_wide = len("".join(names)) > _WIDEST_HEADINGS
    rows = []
    for place, name in enumerate(names, 1):
        met = result.head_to_head.get(name, {})
        cells = (f"{met[other]:.0%}" if other in met else "-" for other in names)
        rows.append([printable(f"{place}. {name}" if is_wide else name), *cells])
    columns = map(str, range(1, len(names) + 1)) if is_wide else map(printable, names)
    return _table(["ahead of", *columns], rows)
