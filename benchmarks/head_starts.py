"""Whether the head start that the end card offers makes the next game even.

Two levels play a game, and then another with the head starts that were offered after it.
"""

import argparse
from dataclasses import replace
from statistics import fmean

from qtcheckers.arena.entrants import bundled
from qtcheckers.core.position import CLASSIC, Position
from qtcheckers.core.rules import Variant
from qtcheckers.core.tree import Tree
from qtcheckers.formats.record import COLOURS, Record, Seat
from qtcheckers.library.head_starts import even_head_starts
from qtcheckers.players.player import Question

VARIANT = Variant("classic", "", CLASSIC)
TABLES = (  # in turn order; with four, as partners. The first is the weakest.
    ("casual", "club"),
    ("club", "expert"),
    ("novice", "casual"),
    ("novice", "club"),
    ("casual", "expert"),
    ("casual", "club", "club", "club"),
    ("novice", "club", "casual", "club"),
)


def played(record, players, seed):
    game = record.game
    while not game.end:
        question = Question(game.position, 1, f"{seed}/{game.move_count}", history=game.history())
        game = game.apply(players[game.position.to_move].choose(question))
    return replace(record, tree=Tree.of(game))


def score(record, corner):
    game = record.game
    return (corner in game.winners) * len(game.position.team(corner)) / len(game.winners)


def measure(levels, games):
    start = Position.start(len(levels), partners=len(levels) == 4)
    players = {c: bundled(level).player() for c, level in zip(start.order, levels, strict=True)}
    seats = {c: Seat(colour) for c, colour in zip(start.order, COLOURS, strict=False)}
    weakest, scores, offers = start.order[0], [], []
    for seed in range(games):
        record, evening = Record.begin(VARIANT, start, seats), []
        for number in range(3):
            record = played(record, players, f"{seed}/{number}")
            evening.append(score(record, weakest))
            offer = even_head_starts(record).items()
            given = {c: replace(record.seats[c], head_start=moves) for c, moves in offer}
            record = replace(record, seats={**record.seats, **given}).rematch(VARIANT)
            offers += [record.seats[weakest].head_start] * (number == 0)
        scores.append(evening)
    first, second, third = map(fmean, zip(*scores, strict=True))
    print(
        f"{' '.join(levels)}: the weakest scores {first:.0%}; is offered {fmean(offers):.1f} moves "
        f"and scores {second:.0%}; after the next offer {third:.0%}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    for levels in TABLES:
        measure(levels, games)


if __name__ == "__main__":
    main()
