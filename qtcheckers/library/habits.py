"""What a player's mistakes have in common, and which chapter of the course is about that."""

from collections import Counter
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass

from .reasons import Why

# Each habit's chapter and reasons. Where two explain as much, the earlier, narrower one is named.
_HABITS = {
    "going-backwards": ("moves", {Why.RETREAT}),
    "weak-opening": ("openings", {Why.OPENING}),
    "poor-packing": ("packing", {Why.ORDER, Why.ROOM, Why.FINISH}),
    "leaving-stragglers": ("stragglers", {Why.STRAGGLER}),
    "ignoring-the-partner": ("table", {Why.PARTNER}),
    "not-borrowing": ("borrowing", {Why.BORROW}),
    "not-blocking": ("blocking", {Why.GIFT, Why.BLOCK}),
    "missing-chains": ("moves", {Why.CHAIN, Why.FURTHER}),
    "not-building-ladders": (
        "ladders",
        {Why.LADDER, Why.BROKEN_LADDER, Why.LATER_CHAIN, Why.MIDDLE},
    ),
}


@dataclass(frozen=True)
class Habit:
    name: str
    cost: float  # in moves
    chapter: str


def habits_in(mistakes: Iterable[tuple[float, Set[Why]]]) -> list[Habit]:
    """The costliest first, from each mistake's cost and reasons.

    A mistake can have several reasons. It counts once, for the habit that explains most in all.
    """
    left, costs = list(mistakes), dict[str, float]()
    while True:
        explained = {
            name: sum(cost for cost, reasons in left if reasons & own)
            for name, (_, own) in _HABITS.items()
        }
        name = max(explained, key=explained.__getitem__)
        if not explained[name]:
            return summed([costs])
        costs[name] = explained[name]
        left = [(cost, reasons) for cost, reasons in left if not reasons & _HABITS[name][1]]


def summed(games: Iterable[Mapping[str, float]]) -> list[Habit]:
    """Over several games, each with its costs by habit."""
    total = Counter[str]()
    for costs in games:
        total.update(costs)
    known = ((name, cost) for name, cost in total.most_common() if name in _HABITS)
    return [Habit(name, round(cost, 1), _HABITS[name][0]) for name, cost in known]
