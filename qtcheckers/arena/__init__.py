"""Matches between strategies, from Python.

>>> match = play_match(["greedy", "random"], games=2, seed=1)
>>> [(standing.name, standing.score) for standing in match.standings]
[('greedy', 1.0), ('random', 0.0)]
"""

from .entrants import LeftOut
from .match import play_match
from .ratings import Standing
from .results import Conduct, GameResult, Reported, SeatFault
from .tally import MatchResult

__all__ = [
    "Conduct",
    "GameResult",
    "LeftOut",
    "MatchResult",
    "Reported",
    "SeatFault",
    "Standing",
    "play_match",
]
