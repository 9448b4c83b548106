"""How often a review names the weakness that was planted in a bot, and what reasons it gives."""

import argparse
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from qtcheckers.library.reports import report
from qtcheckers.players.player import new_player
from qtcheckers.players.reviewing import review_game
from support import catalog, record_of
from weak_bots import WEAKNESSES, game_with


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"of {', '.join(WEAKNESSES)}; by default all")
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--seconds", type=float, help="for each position; by default as a review")
    chosen = parser.parse_args()
    analyst, reasons = new_player(catalog().analyst("classic", 2), {}), Counter()
    for weakness in chosen.names or WEAKNESSES:
        named = Counter()
        for seed in range(chosen.games):
            record = record_of(game_with(weakness, seed))
            found = report(list(review_game(record, analyst, None, chosen.seconds)), (0,))
            named[found.habits[0].name if found.habits else "none"] += 1
            reasons.update(str(move.reasons[0].kind) for move in found.mistakes)
        print(f"{weakness}: {named[weakness]} of {chosen.games}; named {dict(named)}", flush=True)
    print("The reasons for their mistakes:", dict(reasons.most_common()))


if __name__ == "__main__":
    main()
