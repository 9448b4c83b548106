"""`rate`: finds a strategy's place on the ladder, by games against the steps nearest to it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from threading import Event

from ..core.errors import InputError
from ..core.position import Position
from ..formats.record import LADDER, STEP
from ..library.ladder import Outcome, ladder, ratings_after
from .entrants import Entrant, bundled, look_up
from .executors import open_executor
from .games import Pairing
from .match import DEFAULT_SECONDS, check_terms
from .results import GameResult, Score, SeatFault
from .schedule import OPENING_ROUNDS, Terms, fixtures, pairings_for

DEFAULT_GAMES = 72


@dataclass(frozen=True)
class Placing:
    """A rating with its 95% margin, and what it rests on."""

    rating: float
    margin: float
    step: int  # the nearest
    games: int
    faults: int
    interrupted: bool
    first_fault: SeatFault | None = None


def rate(
    strategy: str,
    *,
    players: int = 2,
    games: int = DEFAULT_GAMES,
    seconds: float = DEFAULT_SECONDS,
    seed: int = 0,
    jobs: int = 1,
    cluster: str | None = None,
    allowance: float | None = None,
    plugins: bool = True,
    progress: Callable[[int, int], None] = lambda done, total: None,
    cancel: Event | None = None,
) -> Placing:
    """All games are `classic`. The top step depends on the machine, so it is no opponent."""
    check_terms(games, seconds, jobs)
    (entrant,), variant = look_up([strategy], "classic", plugins, allowance)
    start = Position.start(players, variant.rules)
    if players < 2:
        raise InputError("a rating needs opponents: 2 to 6 players")
    entrant.entry.check_plays(variant.name, players)
    outcomes, seated = list[Outcome](), dict[int, tuple[int, int]]()
    faults, interrupted = list[SeatFault](), False

    def nearest_step() -> int:
        return ladder().nearest_step(ratings_after(outcomes, players)[-1].rating, players)

    def pairings() -> Iterator[tuple[int, Pairing]]:
        """Each is made when its turn comes, from the results so far."""
        for number in range(games):
            step = min(nearest_step(), ladder().steps[-2])
            opening, turn = divmod(number, players)
            table = [entrant, *[_step(step)] * (players - 1)]
            terms = Terms(variant, start, OPENING_ROUNDS, seconds, f"{seed}/{opening}")
            *_, fixture = fixtures([seat.label for seat in table], players, turn + 1)
            (pairing,) = pairings_for([fixture], table, terms)
            seated[number] = step, start.order[turn]
            yield number, pairing

    progress(0, games)
    try:
        with open_executor([entrant], jobs, cluster, cancel or Event()) as executor:
            for number, game in executor.play(pairings()):
                step, corner = seated[number]
                outcomes.append(_outcome(game, step, corner))
                faults += (fault for fault in game.faults if fault.corner == corner)
                progress(len(outcomes), games)
    except KeyboardInterrupt:
        interrupted = True
    found = ratings_after(outcomes, players)[-1]
    counts = len(outcomes), len(faults)
    first_fault = faults[0] if faults else None
    return Placing(found.rating, found.margin, nearest_step(), *counts, interrupted, first_fault)


@cache
def _step(step: int) -> Entrant:
    return bundled(f"{LADDER}:{STEP}={step}")


def _outcome(game: GameResult, step: int, corner: int) -> Outcome:
    place = Score.of(game).outcome.place
    ours = place(corner)
    others = [place(other) for other in game.seats if other != corner]
    players, ahead = len(game.seats), sum(other < ours for other in others)
    return Outcome(ladder().rating(step, players), players, ahead, others.count(ours))
