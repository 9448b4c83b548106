"""`match` and `rate`."""

import json
import sys
import threading
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

from tqdm import tqdm

from ..arena import MatchResult, placing, play_match
from ..arena.match import CutShort
from ..arena.sequential import ELO, EQUAL
from .where import sides_of

_SHARED_FLAGS = ("games", "seconds", "seed", "players", "jobs", "cluster", "allowance")
_MATCH_FLAGS = ("variant", "partners", "opening", "save", "sprt")


def match(chosen: Namespace) -> None:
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
    _print_result(result, chosen)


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
    if found.faults:
        print(f"It lost {found.faults} of them by a fault: see 'qtcheckers plugins check'")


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
        data = asdict(result)
        for game in data["games"]:
            del game["saved_game"]
        print(json.dumps(data))
        return
    width = max([len("strategy"), *(len(standing.name) for standing in result.standings)])
    _print_standings(result, width)
    if len(result.standings) > 1:
        _print_head_to_head(result, width)
    if games := result.games:
        stalled = sum(game.end == "no-progress" for game in games)
        rounds = sum(game.rounds for game in games) / len(games)
        print(f"\n{len(games)} games of {rounds:.1f} rounds on average; {stalled} without progress")
    for number, game in enumerate(games, 1):
        for fault in game.faults:
            print(f"fault in game {number}: {fault.strategy}, corner {fault.corner}: {fault.cause}")
    if chosen.sprt:
        verdicts = {None: "Not clear yet.", EQUAL: f"Neither is stronger by {ELO} Elo."}
        print(verdicts.get(result.verdict, f"{result.verdict} is the stronger."))


def _print_standings(result: MatchResult, width: int) -> None:
    has_leads = any(row.lead is not None for row in result.standings)
    heading = f"{'strategy':{width}}  games   won  shared  faults   score  95% interval      Elo"
    print(heading + "          lead in moves" * has_leads)
    for row in result.standings:
        interval = "{:.1%} to {:.1%}".format(*row.score_interval)
        elo = f"{round(row.elo):+5} {_plus_minus()} {row.elo_margin:.0f}"
        lead = "" if row.lead is None else f"{row.lead:+.1f}"
        lead += "" if row.lead_margin is None else f" {_plus_minus()} {row.lead_margin:.1f}"
        print(
            f"{row.name:{width}}  {row.games:5} {row.wins:5} {row.shared:7} {row.faults:7} "
            f"{row.score:7.1%}  {interval:16} {elo:14}{lead}".rstrip()
        )


def _print_head_to_head(result: MatchResult, width: int) -> None:
    names = [standing.name for standing in result.standings]
    print(f"\n{'ahead of':{width}}", *(f"{name:>6}" for name in names), sep="  ")
    for name in names:
        row = result.head_to_head.get(name, {})
        cells = (f"{row[other]:.0%}" if other in row else "-" for other in names)
        padded = (cell.rjust(max(6, len(other))) for cell, other in zip(cells, names, strict=True))
        print(f"{name:{width}}", *padded, sep="  ")
