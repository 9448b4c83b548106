"""The ladder's fixed scale, and a player's place on it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import msgspec

from .. import _folders
from ..formats.record import Seat

STRATEGY, OPTION = "level", "step"
RATED_SECONDS = 0.1  # the top step's rating is for this time a move
_GRID_STEP, _BEYOND = 10, 1000  # ratings are tried this far apart, and this far past both ends
_FIRST_GUESS_STEP, _FIRST_DOUBT = 7, 1500
_TAIL = 0.025


class Ladder(msgspec.Struct, frozen=True):
    """Each step's measured rating with two seats and with six, and the named levels' steps."""

    two: tuple[int, ...]
    six: tuple[int, ...]
    levels: dict[str, int]

    @property
    def steps(self) -> range:
        return range(1, len(self.two) + 1)

    def rating(self, step: int, players: int) -> int:
        return (self.two if players == 2 else self.six)[step - 1]

    def nearest_step(self, rating: float, players: int) -> int:
        return min(self.steps, key=lambda step: abs(self.rating(step, players) - rating))

    def step_of(self, seat: Seat) -> int | None:
        """The step that plays the seat, if it is a level."""
        if seat.strategy != STRATEGY:
            return self.levels.get(seat.strategy)
        text = seat.options.get(OPTION, "")
        return int(text) if text in map(str, self.steps) else None


@cache
def ladder() -> Ladder:
    data = (_folders.shipped("resources") / "ladder.json").read_bytes()
    return msgspec.json.decode(data, type=Ladder)


@dataclass(frozen=True)
class Outcome:
    """One game against copies of one step."""

    step: int
    players: int
    ahead: int  # how many of them finished before the player
    level: int = 0  # and how many together with it


@dataclass(frozen=True)
class Rating:
    """The true rating lies within `margin` of `rating` 95 times in 100."""

    rating: float
    margin: float


def ratings_after(outcomes: Iterable[Outcome], players: int, drift: float = 0) -> list[Rating]:
    """The estimate before any game, and after each.

    It weighs every possible rating by Bayes's rule. Of those still racing, each is taken to finish
    next in proportion to 10^(rating / 400). `drift` is how much a player may change a game.
    """
    import numpy as np  # late: the window starts without it

    scale = [ladder().rating(step, players) for step in ladder().steps]
    grid = np.arange(scale[0] - _BEYOND, scale[-1] + _BEYOND, _GRID_STEP, dtype=float)
    belief = np.exp(-0.5 * ((grid - scale[_FIRST_GUESS_STEP - 1]) / _FIRST_DOUBT) ** 2)
    offsets = np.arange(-20, 21) * _GRID_STEP
    blur = np.exp(-0.5 * (offsets / max(drift, 1e-3)) ** 2)

    def estimate() -> Rating:
        shares = belief / belief.sum()
        mean = float(grid @ shares)
        by_distance = np.argsort(abs(grid - mean))
        farthest = by_distance[np.searchsorted(shares[by_distance].cumsum(), 1 - 2 * _TAIL)]
        return Rating(mean, float(abs(grid[farthest] - mean)))

    ratings = [estimate()]
    for outcome in outcomes:
        odds = 10 ** ((grid - scale[outcome.step - 1]) / 400)
        rivals = outcome.players - 1
        for ahead in range(outcome.ahead, outcome.ahead + outcome.level + 1):
            chance = odds / (rivals - ahead + odds)
            for left in range(rivals, rivals - ahead, -1):
                chance = chance * left / (left + odds)
            belief = belief * chance ** (1 / (outcome.level + 1))
        belief = np.convolve(belief / belief.sum(), blur, "same")
        ratings.append(estimate())
    return ratings
