"""Which games a match has, and all that each depends on.

A game is named by its opening and its seating, never by its place in a list. So the same entrants
play the same games in any order, and one more entrant leaves the others' games as they were.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import NamedTuple

from ..core.position import Position
from ..core.rules import Variant
from ..players.house_rules import started
from .entrants import Entrant
from .games import Pairing, random_opening

OPENING_ROUNDS = 2


@dataclass(frozen=True)
class Terms:
    """What all games of a match share."""

    variant: Variant
    start: Position
    opening_rounds: int
    seconds: float
    seed: int | str
    umpire: Entrant | None = None


class Fixture(NamedTuple):
    """One game's name."""

    opening: int
    labels: tuple[str, ...]  # in turn order
    repeat: int  # how often this seating has had this opening before


def fixtures(
    labels: Sequence[str], seats: int, games: int, gauntlet: bool = False
) -> Iterator[Fixture]:
    """Each opening is played once with every turn of each table, so its luck cancels out."""
    tables = [tuple(labels)]
    if len(labels) > seats:
        tables = [*combinations(sorted(labels[1:] if gauntlet else labels), seats - gauntlet)]
        tables = [(labels[0], *others) for others in tables] if gauntlet else tables
    turned = [[table[-turn:] + table[:-turn] for table in tables] for turn in range(seats)]
    repeats = Counter[tuple[str, ...]]()
    for game in range(games):
        opening, turn = divmod(game, seats)
        if not turn:
            repeats.clear()
        for seated in turned[turn]:
            yield Fixture(opening, seated, repeats[seated])
            repeats[seated] += 1


def pairings_for(
    wanted: Iterable[Fixture], entrants: Iterable[Entrant], terms: Terms
) -> Iterator[Pairing]:
    """Tables share their openings and their dice, so that equal code gets equal marks."""
    by_label, drawn = {entrant.label: entrant for entrant in entrants}, None
    with started(terms.umpire.entry if terms.umpire else None) as judge:
        for fixture in wanted:
            if fixture.opening != drawn:
                drawn, dice = fixture.opening, Random(f"{terms.seed}/{fixture.opening}")
                position, history = random_opening(terms.start, terms.opening_rounds, dice, judge)
            table = (by_label[label] for label in fixture.labels)
            seats = dict(zip(terms.start.order, table, strict=True))
            seed = f"{terms.seed}/{fixture.opening}/{fixture.repeat}"
            yield Pairing(
                terms.variant, position, history, seats, terms.seconds, seed, terms.umpire
            )


def schedule(entrants: Sequence[Entrant], games: int, terms: Terms) -> Iterator[Pairing]:
    labels = [entrant.label for entrant in entrants]
    return pairings_for(fixtures(labels, len(terms.start.order), games), entrants, terms)
