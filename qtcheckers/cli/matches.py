"""`match`."""

import json
import sys
import threading
from argparse import Namespace
from dataclasses import asdict

from tqdm import tqdm

from ..arena import MatchResult, play_match

_FLAGS = ("games", "seconds", "seed", "variant", "players", "partners", "opening", "jobs", "save")


def match(chosen: Namespace) -> None:
    given = {flag: getattr(chosen, flag) for flag in _FLAGS if getattr(chosen, flag) is not None}
    tqdm.set_lock(threading.RLock())  # its default lock would start a helper process
    with tqdm(unit="game", disable=None, leave=False, delay=0.5) as bar:

        def progress(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        result = play_match(
            chosen.strategies, plugins=chosen.third_party, progress=progress, **given
        )
    if result.interrupted:
        print(f"Interrupted after {len(result.games)} games.", file=sys.stderr)
    if chosen.json:
        data = asdict(result)
        for game in data["games"]:
            del game["saved_game"]
        print(json.dumps(data))
    else:
        _print_table(result)


def _print_table(result: MatchResult) -> None:
    width = max([len("strategy"), *(len(standing.name) for standing in result.standings)])
    print(f"{'strategy':{width}}  games   won  shared  faults   score  95% interval      Elo")
    for row in result.standings:
        interval = "{:.1%} to {:.1%}".format(*row.score_interval)
        print(
            f"{row.name:{width}}  {row.games:5} {row.wins:5} {row.shared:7} {row.faults:7} "
            f"{row.score:7.1%}  {interval:16} {round(row.elo):+5} ± {row.elo_margin:.0f}"
        )
    if games := result.games:
        stalled = sum(game.end == "no-progress" for game in games)
        rounds = sum(game.rounds for game in games) / len(games)
        print(f"\n{len(games)} games of {rounds:.1f} rounds on average; {stalled} without progress")
    for number, game in enumerate(games, 1):
        for fault in game.faults:
            print(f"fault in game {number}: {fault.strategy}, corner {fault.corner}: {fault.cause}")
