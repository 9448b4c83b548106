"""The engine against the baselines, and each level against the next. It can be resumed."""

import argparse
import json
from pathlib import Path
from random import Random

from qtcheckers import Move, Position, Turn
from qtcheckers.arena import play_match
from qtcheckers_engine.levels import Master
from qtcheckers_variants import qtcheckers_variants

SECONDS = 0.05
LEVELS = ["novice", "casual", "club", "expert", "master"]
RACES = Path(__file__).parents[1] / "tests" / "data" / "races.jsonl"
MATCHES = {
    **{v.name: (["master", "distance"], {"variant": v.name}) for v in qtcheckers_variants()},
    "three": (["master", *["distance"] * 2], {}),
    "four": (["master", *["distance"] * 3], {}),
    "six": (["master", *["distance"] * 5], {}),
    "six-greedy": (["master", *["greedy"] * 5], {}),
    "team": (["master", "distance"] * 2, {"partners": True}),
    "threads": (["master:threads=2", "master"], {}),
    "novice": (["novice", "greedy"], {}),
    **{LEVELS[n]: ([LEVELS[n], LEVELS[n - 1]], {"seconds": 1}) for n in range(1, 5)},
}


def match(name, games, jobs, folder):
    strategies, terms = MATCHES[name]
    result = play_match(
        strategies,
        games=games,
        jobs=jobs,
        plugins=False,
        save=folder / f"{name}-{games}",
        **{"seconds": SECONDS} | terms,
    )
    (ours,) = (standing for standing in result.standings if standing.name == strategies[0])
    low, high = ours.score_interval
    stalled = sum(game.end != "finished" for game in result.games)
    print(
        f"{name}: {ours.score:.1%} ({low:.1%} to {high:.1%}) of {ours.games}; {stalled} unfinished"
    )


def solitaire():
    (game,) = play_match(["master"], games=1, seconds=1).games
    print(f"solitaire: {len(game.moves)} moves")


def races():
    rows, right = [json.loads(line) for line in RACES.read_text().splitlines()], 0
    for row in rows:
        position, master = Position.parse(row["position"]), Master()
        master.prepare(position.rules)
        right += master.choose(Turn(position)) in map(Move.parse, row["best"])
    print(f"races: a best move in {right} of {len(rows)}")


def progress(games=1000):
    tables = [
        (variant.name, players, partners)
        for variant in qtcheckers_variants()
        for players in sorted(variant.rules.player_counts)
        for partners in ([False, True] if players >= 4 else [False])
    ]
    stalled = []
    for seed in range(games):
        variant, players, partners = tables[seed % len(tables)]
        seats = Random(seed).choices(LEVELS, k=players)
        terms = {"seed": seed, "variant": variant, "partners": partners, "plugins": False}
        if play_match(seats, games=1, seconds=0.003, **terms).games[0].end != "finished":
            stalled.append((seats, terms))
    print(f"progress: {len(stalled)} of {games} games ended without it", *stalled, sep="\n")


def main():
    checks = {check.__name__: check for check in (solitaire, races, progress)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "names", nargs="*", help=f"of {', '.join(MATCHES | checks)}; by default all"
    )
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=Path("build/strength"))
    arguments = parser.parse_args()
    for name in arguments.names or MATCHES | checks:
        if name in checks:
            checks[name]()
        else:
            match(name, arguments.games, arguments.jobs, arguments.folder)


if __name__ == "__main__":
    main()
