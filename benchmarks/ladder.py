"""Measures the ladder. `scale` writes resources/ladder.json; the others check what rests on it."""

import argparse
import json
import math
import time
from itertools import accumulate

import yardstick

from qtcheckers.arena import play_match
from qtcheckers.arena.entrants import bundled
from qtcheckers.arena.placing import rate
from qtcheckers.formats.record import LEVELS
from qtcheckers.library.ladder import RATED_SECONDS, Outcome, ladder, ratings_after
from qtcheckers.library.people import DRIFT
from qtcheckers_engine import levels
from qtcheckers_engine.steps import STEPS

LOWEST_RATING = 200
GAMES = {2: 160, 6: 48}  # by the players
GAMES_OF_SLOW_STEPS = {19: {2: 80, 6: 30}, 20: {2: 40, 6: 12}}
RATED_GAMES = 24
CHECKED_STEPS = (3, 9, 15)


def step(number):
    return f"level:step={number},threads=1"


def share_ahead(number, players, jobs):
    """How often that step finishes before the one below, at a table of half each."""
    seats = [step(number), step(number - 1)] * (players // 2)
    games = GAMES_OF_SLOW_STEPS.get(number, GAMES)[players]
    folder = yardstick.ROOT / "build/ladder" / bundled("level").fingerprint()
    terms = {"games": games, "seconds": RATED_SECONDS, "jobs": jobs}
    match = play_match(seats, save=folder / f"{players}-{number}", **terms)
    share = match.head_to_head[seats[0]][seats[1]]
    print(f"{players} players, step {number}: ahead in {share:.1%} of {games} games", flush=True)
    return share


def in_order(ratings):
    """Where a step has measured below an earlier one, they meet half way."""
    return [round((max(ratings[: n + 1]) + min(ratings[n:])) / 2) for n in range(len(ratings))]


def scale(jobs):
    found = {}
    for name, players in (("two", 2), ("six", 6)):
        shares = [share_ahead(number, players, jobs) for number in range(2, len(STEPS) + 1)]
        gaps = (400 * math.log10(share / (1 - share)) for share in shares)
        found[name] = in_order(list(accumulate(gaps, initial=LOWEST_RATING)))
    found["levels"] = {name: getattr(levels, name.title()).step for name in LEVELS}
    (yardstick.ROOT / "resources" / "ladder.json").write_text(json.dumps(found) + "\n")


def names(jobs):
    """Each named level against its namesake of release 1."""
    yardstick.install()
    for name in LEVELS[:-1]:
        match = play_match([name, f"old-{name}"], games=60, jobs=jobs, allowance=30)
        print(f"{name}: {match.head_to_head[name][f'old-{name}']:.0%} against release 1's")


def margins(jobs):
    for number in CHECKED_STEPS:
        found = [rate(step(number), games=RATED_GAMES, seed=seed, jobs=jobs) for seed in range(10)]
        misses = [round(placing.rating - ladder().rating(number, 2)) for placing in found]
        inside = sum(abs(miss) <= p.margin for miss, p in zip(misses, found, strict=True))
        widest = max(placing.margin for placing in found)
        print(f"step {number}: {inside} of 10 inside ±{widest:.0f} or less: {misses}", flush=True)
    began = time.perf_counter()
    greedy = rate("greedy")
    print(
        f"greedy: {greedy.rating:.0f} ± {greedy.margin:.0f} in {time.perf_counter() - began:.0f} s"
    )


def newcomers(jobs):
    """A step plays twelve rated games as an unrated person would."""

    def offered(outcomes):
        return ladder().nearest_step(ratings_after(outcomes, 2, DRIFT)[-1].rating, 2)

    def after_twelve_games(number, seed):
        outcomes = []
        for game in range(12):
            own, rival = f"level:step={number}", step(offered(outcomes))
            seats = [own, rival][:: 1 if game % 2 else -1]
            terms = {"games": 1, "seed": 100 * seed + game, "seconds": RATED_SECONDS}
            score = play_match(seats, **terms).head_to_head[own][rival]
            outcomes.append(Outcome(offered(outcomes), 2, int(score == 0), int(score == 0.5)))
        return offered(outcomes)

    for number in CHECKED_STEPS:
        print(f"step {number} is offered", [after_twelve_games(number, seed) for seed in range(10)])


def main():
    checks = {check.__name__: check for check in (scale, names, margins, newcomers)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=checks)
    parser.add_argument("--jobs", type=int, default=1)
    chosen = parser.parse_args()
    checks[chosen.check](chosen.jobs)


if __name__ == "__main__":
    main()
