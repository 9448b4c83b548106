"""`master` against the last release's, others, and itself with less. A run resumes."""

import argparse
from pathlib import Path
from statistics import fmean

import yardstick

from qtcheckers.arena import play_match
from qtcheckers.arena.entrants import bundled

NEW, OLD = "master:threads=1", "old-master:threads=1"
HURRIED = """
from qtcheckers import Turn, hookimpl
from qtcheckers_engine.levels import Master


class Hurried(Master):
    name = "hurried"

    def choose(self, turn):
        terms = {"seconds": turn.time_left() / 10, "history": turn.history, "_moves": turn.moves}
        return super().choose(Turn(turn.position, options={"threads": 1}, **terms))


@hookimpl
def qtcheckers_strategies():
    return [Hurried]
"""
# The course's bot stands for a person. It has no part in any training or tuning.
PUPIL = f"""
import sys

from qtcheckers import Strategy, hookimpl

sys.path.append({str(Path(__file__).parent)!r})
from advice import Follower


class Pupil(Strategy):
    name = "pupil"

    def choose(self, turn):
        move = Follower().choose(turn.position, turn.random) if len(turn.moves) > 1 else None
        return move if move in turn.moves else turn.moves[0]


@hookimpl
def qtcheckers_strategies():
    return [Pupil]
"""
MATCHES = {
    "classic": ([NEW, OLD], {"seconds": 0.05}),
    "super": ([NEW, OLD], {"seconds": 0.05, "variant": "super"}),
    "long-ok": ([NEW, OLD], {"seconds": 0.05, "variant": "long-ok"}),
    "three": ([NEW, *[OLD] * 2], {"seconds": 0.05}),
    "four": ([NEW, *[OLD] * 3], {"seconds": 0.1}),
    "team": ([NEW, OLD] * 2, {"seconds": 0.1, "partners": True}),
    "six": ([NEW, *[OLD] * 5], {"seconds": 0.05}),
    "mixed": ([NEW, "expert", "distance", OLD, "expert", "distance"], {"seconds": 0.05}),
    "mixed-old": (
        [OLD, "expert", "distance", "old-master", "expert", "distance"],
        {"seconds": 0.05},
    ),
    "pupil-old": ([OLD, *["pupil"] * 5], {"seconds": 0.05}),
    "time": ([NEW, "hurried"] * 3, {"seconds": 0.25, "games": 60}),
    "threads": (["master:threads=2", NEW], {"seconds": 0.05, "jobs": 1}),
    "normal": ([NEW, OLD], {"seconds": 0.05, "variant": "normal"}),
    "back-ok": ([NEW, OLD], {"seconds": 0.05, "variant": "back-ok"}),
    "fifteen": ([NEW, OLD], {"seconds": 0.05, "variant": "fifteen"}),
} | {
    f"{rival}-{seats}": ([NEW, *[rival] * (seats - 1)], {"seconds": 0.05})
    for rival in ("greedy", "distance", "expert", "pupil")
    for seats in (2, 6)
}


def match(name, folder, **given):
    strategies, terms = MATCHES[name]
    terms = {"games": 240} | given | terms
    code = bundled(NEW).fingerprint()  # so that other code or weights start afresh
    result = play_match(strategies, save=folder / f"{name}-{terms['games']}-{code}", **terms)
    (ours,) = (standing for standing in result.standings if standing.name == strategies[0])
    low, high = ours.score_interval
    lead = "" if ours.lead is None else f"; lead {ours.lead:+.2f} ± {ours.lead_margin:.2f}"
    odd = sum(game.end != "finished" or bool(game.faults) for game in result.games)
    if result.games[0].finishing_rounds:
        lead += f"; over the best rival {_lead_over_the_best(result.games, strategies[0]):+.2f}"
    score = f"{ours.score:.1%} ({low:.1%} to {high:.1%}) of {ours.games}"
    print(f"{name}: {score}{lead}; {odd} unfinished or with a fault", flush=True)


def _lead_over_the_best(games, name):
    def lead(game):
        rounds = game.finishing_rounds.items()
        own = min(count for corner, count in rounds if game.seats[corner] == name)
        return min(count for corner, count in rounds if game.seats[corner] != name) - own

    return fmean(lead(game) for game in games if game.finishing_rounds)


def solitaire():
    (game,) = play_match([NEW], games=1, seconds=5).games
    print(f"solitaire: {len(game.moves)} moves", flush=True)


def main():
    names = [*MATCHES, "solitaire"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"of {', '.join(names)}; by default all")
    parser.add_argument("--games", type=int, default=240)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=yardstick.ROOT / "build" / "strength")
    chosen = parser.parse_args()
    (yardstick.install() / "hurried.py").write_text(HURRIED)
    (yardstick.install() / "pupil.py").write_text(PUPIL)
    for name in chosen.names or names:
        if name == "solitaire":
            solitaire()
        else:
            match(name, chosen.folder, games=chosen.games, jobs=chosen.jobs)


if __name__ == "__main__":
    main()
