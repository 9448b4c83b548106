"""The levels against `greedy` on boards that no network has seen, and the order of the steps."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from statistics import fmean

from qtcheckers import Position, Rules, Variant
from qtcheckers.arena.entrants import bundled
from qtcheckers.arena.games import play_game
from qtcheckers.arena.results import Outcome
from qtcheckers.arena.schedule import OPENING_ROUNDS, Terms, schedule
from qtcheckers_variants import qtcheckers_variants

NEW_VARIANTS = ("junior", "diamond", "swap", "full-target")
OTHER_HOMES = {
    "six marbles": Rules(home=set(range(6))),
    "a rhombus of nine": Rules(home={*range(6), 7, 8, 16}),
    "a row of four": Rules(home={6, 7, 8, 9}),
    "thirteen marbles": Rules(home={*range(10), 15, 16, 17}),
    "the tiny star": Rules(star_size=2),
}
BOARDS = {v.name: v.rules for v in qtcheckers_variants() if v.name in NEW_VARIANTS} | OTHER_HOMES
COMPARED_STEPS = (1, 3, 5, 8, 10, 12, 14, 16, 18)


def score(games, board, ours, theirs):
    rules, entrants = BOARDS[board], [bundled(ours), bundled(theirs)]
    terms = Terms(Variant("board", "", rules), Position.start(2, rules), OPENING_ROUNDS, 1, 0)
    results = [play_game(pairing) for pairing in schedule(entrants, games, terms)]
    unfinished = sum(result.end != "finished" for result in results)
    share = fmean(Outcome.of(result).points(ours) for result in results)
    return f"{board}: {ours} scores {share:.0%} against {theirs}; {unfinished} unfinished"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("greedy", "order"))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--jobs", type=int, default=1)
    chosen = parser.parse_args()
    if chosen.measure == "greedy":
        matches = [(board, level, "greedy") for board in BOARDS for level in ("club", "expert")]
    else:
        steps = pairwise(f"level:step={step}" for step in COMPARED_STEPS)
        matches = [(board, high, low) for low, high in steps for board in ("junior", "diamond")]
    with ProcessPoolExecutor(chosen.jobs) as pool:
        for line in pool.map(partial(score, chosen.games), *zip(*matches, strict=True)):
            print(line, flush=True)


if __name__ == "__main__":
    main()
