"""Wald's sequential test: which of two strategies is the stronger, in as few games as it takes.

Two tests run side by side, one for each strategy, of "no stronger" against "stronger by ELO".
"""

import math
from collections.abc import Iterable

ELO = 40
FALSE_ALARM = 0.05  # the chance to call one of two equals the stronger, over both tests
MISS = 0.05  # the chance not to find a difference of ELO
EQUAL = "equal"

_PROVEN = math.log((1 - MISS) / (FALSE_ALARM / 2))
_REFUTED = math.log(MISS / (1 - FALSE_ALARM / 2))


class SequentialTest:
    """Owns the evidence so far. `even` is the first strategy's share of the wins among equals."""

    def __init__(self, first: str, second: str, even: float) -> None:
        self._even = even
        self._chances = {
            name: even * odds / (even * odds + 1 - even)
            for name, odds in ((first, 10 ** (ELO / 400)), (second, 10 ** (-ELO / 400)))
        }
        self._evidence = {first: 0.0, second: 0.0}  # a refuted test leaves

    def add(self, scores: Iterable[float]) -> str | None:
        """Takes the first's share of some wins. Returns the stronger one, EQUAL, or None so far."""
        for score in scores:
            for name in self._evidence:
                self._evidence[name] += score * math.log(self._chances[name] / self._even)
                self._evidence[name] += (1 - score) * math.log(
                    (1 - self._chances[name]) / (1 - self._even)
                )
        self._evidence = {name: sum_ for name, sum_ in self._evidence.items() if sum_ > _REFUTED}
        if not self._evidence:
            return EQUAL
        return next((name for name, sum_ in self._evidence.items() if sum_ >= _PROVEN), None)
