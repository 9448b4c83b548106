"""Plays many seeded games among the levels and `greedy`, and counts how they end."""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from random import Random

from qtcheckers import Rules, Variant
from qtcheckers.arena.entrants import bundled
from qtcheckers.arena.games import play_game
from qtcheckers.arena.schedule import OPENING_ROUNDS, Terms, schedule
from qtcheckers.core.position import Position
from qtcheckers.core.seating import TRIOS
from qtcheckers.core.standings import marbles_outside
from qtcheckers.formats import native
from qtcheckers.formats.record import LEVELS
from qtcheckers_variants import qtcheckers_variants

PLAYERS = ["greedy", *LEVELS[:-1], "master:nodes=300"]
VARIANTS = {variant.name: variant for variant in qtcheckers_variants()}
WALL = Variant("wall", "", Rules(closed_holes=range(57, 65)))
SEATINGS = [(1, 1), (2, 1), (3, 1), (4, 1), (4, 2), (5, 1), (6, 1), (6, 2), (6, 3)]


def play(table):
    """Returns the end, and for each winner the marbles outside its target."""
    variant, (players, side_size), seats, seed = table
    sides = TRIOS if side_size == 3 else None
    start = Position.start(players, variant.rules, partners=side_size == 2, sides=sides)
    entrants = [bundled(name) for name in seats]
    (pairing,) = schedule(entrants, 1, Terms(variant, start, OPENING_ROUNDS * (seed % 2), 1, seed))
    game = native.from_text(play_game(pairing).saved_game).game
    return str(game.end), [marbles_outside(game.position, corner) for corner in game.winners]


def drawn(variant, seating, seed, players=PLAYERS):
    """In every third game, all seats have one level."""
    random = Random(seed)
    pool = players if seed % 3 else [random.choice([name for name in players if name != "greedy"])]
    return variant, seating, random.choices(pool, k=seating[0]), seed


def mixed():
    """Half of them with six seats."""
    tables = [(v, s) for v in VARIANTS.values() for s in SEATINGS if s[0] in v.rules.player_counts]
    six = [table for table in tables if table[1][0] == 6]
    fewer = [table for table in tables if 1 < table[1][0] < 6]
    chosen = [kind[n % len(kind)] for kind in (six, fewer) for n in range(500)]
    games = [drawn(*table, seed) for seed, table in enumerate(chosen)]
    return sorted(games, key=lambda game: game[0].name)  # only three endgame tables are kept


def seatings():
    tables = [(VARIANTS["classic"], seating) for seating in SEATINGS]
    tables += [(VARIANTS["fifteen"], (3, 1))]
    return [drawn(*table, seed) for table in tables for seed in range(2000, 2050)]


def wall():
    levels = PLAYERS[1:]
    return [drawn(WALL, (n, 1), seed, levels) for n in (1, 2, 3) for seed in range(3000, 3030)]


def main():
    sets = {make.__name__: make for make in (mixed, seatings, wall)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"of {', '.join(sets)}; by default all")
    parser.add_argument("--jobs", type=int, default=1)
    chosen = parser.parse_args()
    with ProcessPoolExecutor(chosen.jobs) as pool:
        for name in chosen.names or sets:
            tables, ends, outside = sets[name](), Counter(), Counter()
            for table, (end, marbles) in zip(tables, pool.map(play, tables), strict=True):
                ends[end] += 1
                outside.update(marbles)
                if end != "finished":
                    print(f"  {end}: {table[0].name}", *table[1:], flush=True)
            print(f"{name}: {dict(ends)}; winners by marbles outside: {sorted(outside.items())}")


if __name__ == "__main__":
    main()
