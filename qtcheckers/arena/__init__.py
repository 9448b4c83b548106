"""Matches between strategies, from Python.

>>> match = play_match(["greedy", "random"], games=2, seed=1)
>>> [(standing.name, standing.score) for standing in match.standings]
[('greedy', 1.0), ('random', 0.0)]
"""

from .match import MatchResult, play_match
from .ratings import Standing
from .results import GameResult, SeatFault

__all__ = ["GameResult", "MatchResult", "SeatFault", "Standing", "play_match"]
