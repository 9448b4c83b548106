"""Wald's sequential test: which of two strategies is the stronger, in as few games as it takes.

Two tests run side by side, one for each strategy, of "stronger by the lower bound at most" against
"stronger by the upper bound at least".
"""

import math
from collections.abc import Iterable

from ..core.errors import InputError

Bounds = tuple[float, float]  # in Elo

BOUNDS, WIDEST_BOUND = (0, 40), 1000
FALSE_ALARM = 0.05  # the chance to call one of two equals the stronger, over both tests
MISS = 0.05  # the chance not to find a difference of the upper bound
EQUAL = "equal"

_PROVEN = math.log((1 - MISS) / (FALSE_ALARM / 2))
_REFUTED = math.log(MISS / (1 - FALSE_ALARM / 2))


class SequentialTest:
    """Owns the evidence so far. `even` is the first strategy's share of the wins among equals."""

    def __init__(self, first: str, second: str, even: float, bounds: Bounds = BOUNDS) -> None:
        low, high = bounds
        if not (-high <= low < high <= WIDEST_BOUND):
            raise InputError(
                f"the test's bounds are LOW,HIGH in Elo, as in 0,40: HIGH is above LOW, at least "
                f"-LOW and at most {WIDEST_BOUND}"
            )
        self._chances = {
            name: (_share(even, sign * low), _share(even, sign * high))
            for name, sign in ((first, 1), (second, -1))
        }
        self._evidence = {first: 0.0, second: 0.0}  # a refuted test leaves

    def add(self, scores: Iterable[float]) -> str | None:
        """Takes the first's share of some wins. Returns the stronger one, EQUAL, or None so far."""
        for score in scores:
            for name in self._evidence:
                low, high = self._chances[name]
                self._evidence[name] += score * math.log(high / low)
                self._evidence[name] += (1 - score) * math.log((1 - high) / (1 - low))
        self._evidence = {name: sum_ for name, sum_ in self._evidence.items() if sum_ > _REFUTED}
        if not self._evidence:
            return EQUAL
        return next((name for name, sum_ in self._evidence.items() if sum_ >= _PROVEN), None)


def _share(even: float, elo: float) -> float:
    odds = 10 ** (elo / 400)
    return even * odds / (even * odds + 1 - even)
