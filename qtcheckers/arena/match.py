"""A match: who sits where, from which openings, and the result."""

import math
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from random import Random

from ..core.errors import InputError
from ..core.move import PASS
from ..core.position import Position
from ..core.rules import Variant
from ..formats import native
from ..formats.disk import make_folder, write_atomically
from .entrants import Entrant, look_up
from .journal import Journal
from .pool import play_all
from .ratings import Standing, standings
from .referee import GameResult, Pairing

DEFAULT_GAMES = 12  # whole turns of the table for any number of seats
DEFAULT_SECONDS = 0.1
OPENING_ROUNDS = 2
MOST_GAMES, MOST_JOBS, MOST_OPENING_ROUNDS, MOST_SECONDS = 100_000, 256, 10, 86_400


@dataclass(frozen=True)
class MatchResult:
    games: list[GameResult]
    standings: list[Standing]
    interrupted: bool  # by Ctrl-C: these are the games played until then


def play_match(
    strategies: Sequence[str],
    *,
    games: int = DEFAULT_GAMES,
    seconds: float = DEFAULT_SECONDS,
    seed: int = 0,
    variant: str = "classic",
    players: int | None = None,
    partners: bool = False,
    opening: int | None = None,
    jobs: int = 1,
    save: str | os.PathLike[str] | None = None,
    plugins: bool = True,
    progress: Callable[[int, int], None] | None = None,
) -> MatchResult:
    """Plays `games` games for each table, as `qtcheckers match` does.

    `progress(done, total)` is called as games end. With `jobs` above 1, call this from under
    `if __name__ == "__main__":`, since the workers import your script.
    """
    players = len(strategies) if players is None else players
    opening = (OPENING_ROUNDS if players > 1 else 0) if opening is None else opening
    _check_range("games", games, 1, MOST_GAMES)
    _check_range("jobs", jobs, 0, MOST_JOBS)
    _check_range("opening rounds", opening, 0, MOST_OPENING_ROUNDS)
    check_seconds(seconds)
    entrants, chosen = look_up(strategies, variant, plugins)
    start = Position.start(players, chosen.rules, partners=partners)
    if len(entrants) < players:
        raise InputError(f"{players} seats need {players} strategies, not {len(entrants)}")
    _check_range("games in all", games * math.comb(len(entrants), players), 1, MOST_GAMES)
    for entrant in entrants:
        entrant.entry.check_plays(chosen.name, players)
    pairings = dict(enumerate(_schedule(entrants, chosen, start, games, opening, seconds, seed)))
    folder = None if save is None else make_folder(Path(save))
    terms = [*strategies, games, seconds, seed, chosen.name, players, partners, opening]
    journal = Journal(folder, terms)
    results, interrupted = journal.games_so_far(), False
    report = progress or (lambda done, total: None)
    report(len(results), len(pairings))
    due = {number: pairing for number, pairing in pairings.items() if number not in results}
    try:
        with closing(play_all(due, jobs or os.cpu_count() or 1)) as finished:
            for number, result in finished:
                results[number] = result
                if folder:
                    name = f"game-{number + 1:04}{native.SUFFIX}"
                    write_atomically(folder / name, result.saved_game)
                    journal.add(number, result)
                report(len(results), len(pairings))
    except KeyboardInterrupt:
        interrupted = True
    played = [results[number] for number in sorted(results)]
    return MatchResult(played, standings(played), interrupted)


def check_seconds(seconds: float) -> None:
    if not 0 < seconds <= MOST_SECONDS:
        raise InputError(f"the seconds are more than 0 and at most {MOST_SECONDS}, not {seconds}")


def _check_range(name: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise InputError(f"the number of {name} is {low} to {high}, not {value}")


def _schedule(
    entrants: list[Entrant],
    variant: Variant,
    start: Position,
    games: int,
    opening: int,
    seconds: float,
    seed: int,
) -> Iterator[Pairing]:
    """Each opening is played once with every turn of the table, so its luck cancels out."""
    seats, position = len(start.order), start
    for game in range(games):
        number, turn = divmod(game, seats)
        if not turn:
            position = _random_opening(start, opening, Random(f"{seed}/{number}"))
        for table in combinations(entrants, seats):
            seated = dict(zip(start.order, table[-turn:] + table[:-turn], strict=True))
            yield Pairing(variant, position, seated, seconds, f"{seed}/{game}")


def _random_opening(position: Position, rounds: int, random: Random) -> Position:
    for _ in range(rounds * len(position.order)):
        moves = position.legal_moves()
        forward = [move for move in moves if move != PASS and position.gain(move) > 0]
        position = position.play(random.choice(forward or moves))
    return position
