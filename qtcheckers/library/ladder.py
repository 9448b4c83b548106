"""The ladder's fixed scale, and a player's place on it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import msgspec

from .. import _folders
from ..formats.record import LADDER, Seat

RATED_SECONDS = 0.1  # the top step's rating is for this time a move
CLEAR_GAP = 35  # a step that is rated less than this below another plays like it
# For two seats and for more: the first guess, and the ratings that are tried. None of this follows
# the scale, so that measuring it again leaves people's ratings as they were.
_FIRST_GUESSES, _FIRST_DOUBT = (1305, 643), 1500
_GRID_STEP, _LOWEST, _HIGHEST = 10, -800, (4501, 2318)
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

    def opponents(self, players: int) -> list[int]:
        """The steps to offer. With six seats, only the highest of those that play alike."""
        if players != 6:
            return list(self.steps)
        offered = [self.steps[-1]]
        for step in reversed(self.steps[:-1]):
            gap = self.rating(offered[0], players) - self.rating(step, players)
            if gap >= CLEAR_GAP or step in self.levels.values():
                offered.insert(0, step)
        return offered

    def nearest_step(self, rating: float, players: int) -> int:
        steps = self.opponents(players)
        return min(steps, key=lambda step: abs(self.rating(step, players) - rating))

    def step_of(self, seat: Seat) -> int | None:
        """The step that plays the seat, if it is a level."""
        if seat.strategy != LADDER:
            return self.levels.get(seat.strategy)
        return int(seat.step) if seat.step in map(str, self.steps) else None


@cache
def ladder() -> Ladder:
    data = (_folders.shipped("resources") / "ladder.json").read_bytes()
    return msgspec.json.decode(data, type=Ladder)


@dataclass(frozen=True)
class Outcome:
    """One game against copies of one step."""

    opponent: int  # that step's rating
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

    scale = 0 if players == 2 else 1
    grid = np.arange(_LOWEST, _HIGHEST[scale], _GRID_STEP, dtype=float)
    belief = np.exp(-0.5 * ((grid - _FIRST_GUESSES[scale]) / _FIRST_DOUBT) ** 2)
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
        odds = 10 ** ((grid - outcome.opponent) / 400)
        rivals = outcome.players - 1
        for ahead in range(outcome.ahead, outcome.ahead + outcome.level + 1):
            chance = odds / (rivals - ahead + odds)
            for left in range(rivals, rivals - ahead, -1):
                chance = chance * left / (left + odds)
            belief = belief * chance ** (1 / (outcome.level + 1))
        belief = np.convolve(belief / belief.sum(), blur, "same")
        ratings.append(estimate())
    return ratings
