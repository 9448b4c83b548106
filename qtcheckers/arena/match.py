"""A match: its terms and entrants, and the playing of those games that are missing."""

import math
import os
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from threading import Event

from ..core.errors import InputError
from ..core.position import Position, Sides
from ..core.rules import Variant
from ..core.seating import spell_sides
from ..formats.words import variant_line
from ..players.api import Strategy
from ..players.sources import Origin
from .downloads import copied_submissions
from .entrants import (
    Entrant,
    LeftOut,
    VariantLike,
    look_up,
    rules_fingerprint,
    submissions,
    umpire_of,
)
from .executors import GameExecutor, open_executor
from .journal import Header, Journal
from .schedule import OPENING_ROUNDS, Fixture, Terms, fixtures, pairings_for
from .sequential import BOUNDS, Bounds, SequentialTest
from .tally import MatchResult, Tally

DEFAULT_GAMES = 12  # whole turns of the table for any number of seats but five
DEFAULT_SPRT_GAMES = 6000
DEFAULT_SECONDS = 0.1
MOST_GAMES, MOST_JOBS, MOST_OPENING_ROUNDS, MOST_SECONDS = 100_000, 256, 10, 86_400

PathText = str | os.PathLike[str]


class CutShort(InputError):
    """A failure in the middle of a match. `result` has the games played until then."""

    def __init__(self, cause: str, result: MatchResult) -> None:
        super().__init__(cause)
        self.result = result


class _Decided(Exception):
    """Leaves the executor, so that the games still in hand are dropped."""


def play_match(
    strategies: Sequence[str | type[Strategy]] = (),
    *,
    folder: PathText | None = None,
    gauntlet: bool = False,
    games: int | None = None,
    seconds: float = DEFAULT_SECONDS,
    seed: int = 0,
    variant: VariantLike = "classic",
    players: int | None = None,
    partners: bool = False,
    sides: Sides | None = None,
    opening: int | None = None,
    jobs: int = 1,
    cluster: str | None = None,
    sprt: bool | Bounds = False,
    allowance: float | None = None,
    save: PathText | None = None,
    force: bool = False,
    plugins: bool = True,
    progress: Callable[[int, int], None] | None = None,
) -> MatchResult:
    """Plays `games` games for each table, as `qtcheckers match` does.

    `progress(done, total)` is called as games end.
    """
    if players is None:
        players = 2 if gauntlet or folder is not None else len(strategies)
    opening = (OPENING_ROUNDS if players > 1 else 0) if opening is None else opening
    games = _default_games(players, bool(sprt)) if games is None else games
    check_terms(games, seconds, jobs)
    _check_range("opening rounds", opening, 0, MOST_OPENING_ROUNDS)
    entrants, chosen = look_up(strategies, variant, plugins, allowance)
    start = Position.start(players, chosen.rules, partners=partners, sides=sides)
    terms = Terms(chosen, start, opening, seconds, seed, umpire_of(chosen))
    for entrant in entrants:
        entrant.entry.check_plays(chosen.name, players)
    with _with_folder(entrants, folder, save, terms, allowance) as (entrants, left_out):
        labels = [entrant.label for entrant in entrants]
        _check_field(len(labels), players, games, gauntlet, left_out)
        jobs = _jobs_for(entrants, jobs, cluster)
        test = _sequential_test(labels, start, BOUNDS if sprt is True else sprt) if sprt else None
        wanted = list(fixtures(labels, players, games, gauntlet))
        journal = None if save is None else Journal(Path(save), _header(entrants, terms), force)
        tally = Tally(test, entrants, left_out, journal, terms)
        if journal:
            ours = {entrant.label for entrant in entrants if entrant.is_ours}
            tally.add(journal.games_so_far(wanted, labels, ours))
        executor = open_executor([*entrants, *filter(None, [terms.umpire])], jobs, cluster, Event())
        return _play_what_is_missing(wanted, entrants, terms, tally, journal, executor, progress)


def _play_what_is_missing(
    wanted: list[Fixture],
    entrants: list[Entrant],
    terms: Terms,
    tally: Tally,
    journal: Journal | None,
    opening: AbstractContextManager[GameExecutor],
    progress: Callable[[int, int], None] | None,
) -> MatchResult:
    report = progress or (lambda done, total: None)
    report(len(tally.games), len(wanted))
    due = [] if tally.verdict else [n for n in range(len(wanted)) if n not in tally.games]
    pairings = zip(due, pairings_for((wanted[n] for n in due), entrants, terms), strict=True)
    try:
        with suppress(_Decided), opening as executor:
            for place, game in executor.play(pairings):
                tally.add({place: game})  # first, so that a full disk doesn't lose it
                if journal:
                    tally.add({place: journal.add(place, wanted[place], game)})
                report(len(tally.games), len(wanted))
                if tally.verdict and executor.is_shared:
                    raise _Decided
                if tally.verdict:
                    break
    except KeyboardInterrupt:
        return tally.result(interrupted=True)
    except InputError as error:
        raise CutShort(str(error), tally.result(interrupted=True)) from None
    return tally.result(interrupted=False)


@contextmanager
def _with_folder(
    named: list[Entrant],
    folder: PathText | None,
    save: PathText | None,
    terms: Terms,
    allowance: float | None,
) -> Iterator[tuple[list[Entrant], list[LeftOut]]]:
    """The submissions play from a copy, which lasts as long as the block."""
    if folder is None:
        yield named, []
        return
    spared = None if save is None else Path(save).absolute()
    with copied_submissions(Path(folder), spared) as (sources, left_out):
        found, broken = submissions(sources, {entrant.label for entrant in named}, allowance)
        entrants = list(named)
        for entrant in found:
            try:
                entrant.entry.check_plays(terms.variant.name, len(terms.start.order))
                entrants.append(entrant)
            except InputError as error:
                broken.append(LeftOut(entrant.label, str(error)))
        yield entrants, sorted([*left_out, *broken], key=lambda entrant: entrant.name)


def _check_field(
    entrants: int, players: int, games: int, gauntlet: bool, left_out: list[LeftOut]
) -> None:
    if entrants < players:
        reasons = "".join(f"; {entrant.name}: {entrant.cause}" for entrant in left_out[:3])
        raise InputError(f"{players} seats need {players} strategies, not {entrants}{reasons}")
    tables = math.comb(entrants - 1, players - 1) if gauntlet else math.comb(entrants, players)
    _check_range("games in all", games * tables, 1, MOST_GAMES)


def _jobs_for(entrants: list[Entrant], jobs: int, cluster: str | None) -> int:
    own = [entrant.label for entrant in entrants if entrant.entry.source.origin is Origin.CLASS]
    if own and cluster:
        raise InputError(f"{own[0]} exists only in this process: save it as a plugin for a cluster")
    if own and jobs != 1:
        warnings.warn(
            f"{own[0]} exists only in this process, so one game runs at a time", stacklevel=3
        )
    return 1 if own else jobs


def _header(entrants: list[Entrant], terms: Terms) -> Header:
    start, variant = terms.start, terms.variant
    seating = spell_sides(start.sides) if start.side_size == 3 else start.partners
    rules = variant_line(Variant(variant.name, "", variant.rules))
    return Header(
        [terms.seconds, terms.seed, variant.name, len(start.order), seating, terms.opening_rounds],
        code={entrant.label: entrant.fingerprint() for entrant in entrants},
        rules=f"{rules} {terms.umpire.fingerprint()}" if terms.umpire else rules,
        core=rules_fingerprint(),
    )


def _default_games(players: int, sprt: bool) -> int:
    return DEFAULT_SPRT_GAMES if sprt else DEFAULT_GAMES - DEFAULT_GAMES % max(1, players)


def _sequential_test(strategies: Sequence[str], start: Position, bounds: Bounds) -> SequentialTest:
    names = list(dict.fromkeys(strategies))
    seats = dict(zip(start.order, strategies, strict=False))
    if len(names) != 2 or len(strategies) != len(start.order):
        raise InputError("the sequential test compares two different strategies at one table")
    if any(len({seats[corner] for corner in side}) > 1 for side in start.sides):
        raise InputError("for the sequential test, give each side's seats to one strategy")
    return SequentialTest(
        names[0], names[1], list(strategies).count(names[0]) / len(strategies), bounds
    )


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
