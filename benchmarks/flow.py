"""What kind of game the levels make: its length, the crowd in the middle, chains and variety."""

import argparse
from statistics import fmean

from qtcheckers import CORNERS, HOLES, corner_holes
from qtcheckers.arena import play_match
from qtcheckers.arena.entrants import bundled
from qtcheckers.core.game import Game
from qtcheckers.core.position import CLASSIC, Position
from qtcheckers.core.rules import Variant
from qtcheckers.formats import native
from qtcheckers.formats.record import LEVELS
from qtcheckers.library.ladder import RATED_SECONDS, ladder
from qtcheckers.players.player import Question

MIDDLE = set(HOLES).difference(*map(corner_holes, CORNERS))
GAMES, SEEDS, EARLY_ROUNDS = 24, 12, 10
TABLES = {
    "six seats": (6, {}),
    "four seats": (4, {}),
    "teams": (4, {"partners": True}),
    "super": (6, {"variant": "super"}),
    "two seats": (2, {}),
}


def fullest_middle(game):
    moments = native.from_text(game.saved_game).game.moments()
    return max(sum(m.position.at(hole) is not None for hole in MIDDLE) for m in moments)


def flow(jobs):
    for title, (players, terms) in TABLES.items():
        for level in (*LEVELS[:-1], "greedy"):
            games = play_match([level] * players, games=GAMES, opening=0, jobs=jobs, **terms).games
            moves = [move for game in games for move in game.moves]
            print(
                f"{title}, {level}: {fmean(game.rounds for game in games):.1f} rounds; "
                f"{fmean(map(fullest_middle, games)):.1f} marbles in the middle at most; "
                f"{fmean(move.count('-') >= 3 for move in moves):.0%} chains of three jumps",
                flush=True,
            )
    games = play_match(["greedy", *["casual"] * 5], games=GAMES, opening=0, jobs=jobs).games
    rounds = [g.finishing_rounds[c] for g in games for c in g.seats if g.seats[c] == "greedy"]
    print(f"greedy among five casual is home in {fmean(rounds):.1f} rounds")


def early_moves(step, players, seed):
    game = Game.begin(Variant("classic", "", CLASSIC), Position.start(players))
    seats = {c: bundled(f"level:step={step},threads=1").player() for c in game.position.order}
    while game.rounds < EARLY_ROUNDS:
        dice, history = f"{seed}/{game.move_count}", game.history()
        question = Question(game.position, RATED_SECONDS, dice, history=history)
        game = game.apply(seats[game.position.to_move].choose(question))
    return tuple(game.moves())


def variety(jobs):
    for players in (2, 6):
        for step in ladder().steps:
            different = len({early_moves(step, players, seed) for seed in range(SEEDS)})
            print(f"{players} seats, step {step}: {different} of {SEEDS} differ", flush=True)


def main():
    measures = {"flow": flow, "variety": variety}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--jobs", type=int, default=1)
    chosen = parser.parse_args()
    measures[chosen.measure](chosen.jobs)


if __name__ == "__main__":
    main()
