"""A match: who sits where, from which openings, and the result."""

import math
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path
from random import Random
from threading import Event

from ..core.errors import InputError
from ..core.position import Position, Sides
from ..core.rules import Variant
from ..core.seating import spell_sides
from .entrants import Entrant, look_up, umpire_of
from .games import Pairing, random_opening
from .house_rules import started
from .journal import Journal
from .ratings import Standing, head_to_head, points, standings
from .results import GameResult
from .sequential import SequentialTest
from .venue import open_venue

DEFAULT_GAMES = 12  # whole turns of the table for any number of seats but five
DEFAULT_SPRT_GAMES = 6000
DEFAULT_SECONDS = 0.1
OPENING_ROUNDS = 2
MOST_GAMES, MOST_JOBS, MOST_OPENING_ROUNDS, MOST_SECONDS = 100_000, 256, 10, 86_400


@dataclass(frozen=True)
class MatchResult:
    """The games of a match, and what they add up to."""

    games: list[GameResult]
    standings: list[Standing]
    interrupted: bool  # by Ctrl-C: these are the games played until then
    head_to_head: dict[str, dict[str, float]] = field(default_factory=dict)
    verdict: str | None = None  # of the sequential test: the stronger strategy, or "equal"


class CutShort(InputError):
    """A failure in the middle of a match. `result` has the games played until then."""

    def __init__(self, cause: str, result: MatchResult) -> None:
        super().__init__(cause)
        self.result = result


class _Decided(Exception):
    """Leaves the venue, so that the games still in hand are dropped."""


def play_match(
    strategies: Sequence[str],
    *,
    games: int | None = None,
    seconds: float = DEFAULT_SECONDS,
    seed: int = 0,
    variant: str = "classic",
    players: int | None = None,
    partners: bool = False,
    sides: Sides | None = None,
    opening: int | None = None,
    jobs: int = 1,
    cluster: str | None = None,
    sprt: bool = False,
    allowance: float | None = None,
    save: str | os.PathLike[str] | None = None,
    plugins: bool = True,
    progress: Callable[[int, int], None] | None = None,
) -> MatchResult:
    """Plays `games` games for each table, as `qtcheckers match` does.

    `progress(done, total)` is called as games end.
    """
    players = len(strategies) if players is None else players
    opening = (OPENING_ROUNDS if players > 1 else 0) if opening is None else opening
    games = _default_games(players, sprt) if games is None else games
    check_terms(games, seconds, jobs)
    _check_range("opening rounds", opening, 0, MOST_OPENING_ROUNDS)
    entrants, chosen = look_up(strategies, variant, plugins, allowance)
    umpire = umpire_of(chosen)
    start = Position.start(players, chosen.rules, partners=partners, sides=sides)
    if len(entrants) < players:
        raise InputError(f"{players} seats need {players} strategies, not {len(entrants)}")
    total = games * math.comb(len(entrants), players)
    _check_range("games in all", total, 1, MOST_GAMES)
    for entrant in entrants:
        entrant.entry.check_plays(chosen.name, players)
    tally = _Tally(_sequential_test(strategies, start) if sprt else None, strategies)
    journal = None
    if save is not None:
        seating = spell_sides(start.sides) if start.trios else start.partners
        terms = [*strategies, games, seconds, seed, chosen.name, players, seating, opening]
        code = {entrant.label: entrant.fingerprint() for entrant in entrants}
        if umpire:
            code[f"the house rule of {chosen.name}"] = umpire.fingerprint()
        journal = Journal(Path(save), terms, code)
        tally.add(journal.games_so_far(total))
    report = progress or (lambda done, total: None)
    report(len(tally.games), total)
    pairings = enumerate(schedule(entrants, chosen, start, games, opening, seconds, seed, umpire))
    due = ((number, pairing) for number, pairing in pairings if number not in tally.games)
    try:
        with suppress(_Decided), open_venue(entrants, jobs, cluster, Event()) as venue:
            for number, game in venue.play(() if tally.verdict else due):
                tally.add({number: game})
                if journal:
                    journal.add(number, game)
                report(len(tally.games), total)
                if tally.verdict and venue.is_shared:
                    raise _Decided
                if tally.verdict:
                    break
    except KeyboardInterrupt:
        return tally.result(interrupted=True)
    except InputError as error:
        raise CutShort(str(error), tally.result(interrupted=True)) from None
    return tally.result(interrupted=False)


class _Tally:
    """Owns the results. The test gets whole turns of the table, in order, wherever they ran."""

    def __init__(self, test: SequentialTest | None, strategies: Sequence[str]) -> None:
        self.games: dict[int, GameResult] = {}
        self.verdict: str | None = None
        self._test, self._strategies = test, strategies
        self._tested = 0

    def add(self, games: dict[int, GameResult]) -> None:
        self.games |= games
        while self._test and not self.verdict:
            numbers = range(self._tested, self._tested + len(self._strategies))
            if not all(number in self.games for number in numbers):
                break
            self._tested = numbers.stop
            decided = (self.games[number] for number in numbers if self.games[number].winners)
            self.verdict = self._test.add(points(game, self._strategies[0]) for game in decided)

    def result(self, interrupted: bool) -> MatchResult:
        numbers = range(self._tested) if self.verdict else sorted(self.games)
        played = [self.games[number] for number in numbers]
        return MatchResult(
            played, standings(played), interrupted, head_to_head(played), self.verdict
        )


def _default_games(players: int, sprt: bool) -> int:
    return DEFAULT_SPRT_GAMES if sprt else DEFAULT_GAMES - DEFAULT_GAMES % max(1, players)


def _sequential_test(strategies: Sequence[str], start: Position) -> SequentialTest:
    names = list(dict.fromkeys(strategies))
    seats = dict(zip(start.order, strategies, strict=False))
    if len(names) != 2 or len(strategies) != len(start.order):
        raise InputError("the sequential test compares two different strategies at one table")
    if any(len({seats[corner] for corner in side}) > 1 for side in start.sides):
        raise InputError("for the sequential test, give each side's seats to one strategy")
    return SequentialTest(names[0], names[1], list(strategies).count(names[0]) / len(strategies))


def check_terms(games: int, seconds: float, jobs: int) -> None:
    _check_range("games", games, 1, MOST_GAMES)
    _check_range("jobs", jobs, 0, MOST_JOBS)
    check_seconds(seconds)


def check_seconds(seconds: float) -> None:
    if not 0 < seconds <= MOST_SECONDS:
        raise InputError(f"the seconds are more than 0 and at most {MOST_SECONDS}, not {seconds}")


def _check_range(name: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise InputError(f"the number of {name} is {low} to {high}, not {value}")


def schedule(
    entrants: list[Entrant],
    variant: Variant,
    start: Position,
    games: int,
    opening: int,
    seconds: float,
    seed: int | str,
    umpire: Entrant | None = None,
) -> Iterator[Pairing]:
    """Each opening is played once with every turn of the table, so its luck cancels out."""
    seats = len(start.order)
    with started(umpire) as judge:
        for game in range(games):
            number, turn = divmod(game, seats)
            if not turn:
                dice = Random(f"{seed}/{number}")
                position, history = random_opening(start, opening, dice, judge)
            for table in combinations(entrants, seats):
                seated = dict(zip(start.order, table[-turn:] + table[:-turn], strict=True))
                yield Pairing(variant, position, history, seated, seconds, f"{seed}/{game}", umpire)
