"""Reads each rival's style from its moves so far, and from the company that it is in."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np

from qtcheckers import Move, Position

from .judging import ALL_SPOILERS
from .knowledge import FAMILY_WITH_STYLES, WEIGHTS, family_of
from .layout import STYLES, Style
from .traits import traits_beside

History = Sequence[tuple[Position, Move]]

TASTES = WEIGHTS / "tastes.npz"  # by the family of rules: each style's weight for each trait
# Without evidence a rival is taken for a person, and people mostly race. But it is costly to trust
# a spoiler or a planner, so little evidence is needed for those.
PRIOR = {
    Style.RACER: 0.3,
    Style.SPOILER: 0.27,
    Style.PLANNER: 0.22,
    Style.CARELESS: 0.15,
    Style.GREEDY: 0.06,
}
# One move says little, but rivals are often alike. So many tables have one style in the main,
# and there so many of the seats follow it.
TABLES_OF_A_KIND, FOLLOWERS = 0.5, 0.85
OPENING_ROUNDS = 2  # they tell nothing: they come from habit, or in a match from the lot
REMEMBERED_TURNS = 24
SURPRISE = 0.002  # anyone may play any move with this chance, so one odd move proves little

_PRIOR = np.array([PRIOR[style] for style in Style])
# Each kind of table: the share of each style at it, and how common it is.
_SHARES = np.vstack([_PRIOR, FOLLOWERS * np.eye(STYLES) + (1 - FOLLOWERS) * _PRIOR])
_KINDS = np.array([1 - TABLES_OF_A_KIND, *TABLES_OF_A_KIND * _PRIOR])


def read_styles(position: Position, history: History) -> tuple[Style, ...]:
    """For each corner. The player to move is a spoiler, as is everyone in a game of two."""
    players = len(position.order)
    if players < 3 or not family_of(position.rules):
        return ALL_SPOILERS
    odds = {corner: np.ones(STYLES) for corner in position.order if corner != position.to_move}
    for before, move in history[OPENING_ROUNDS * players :][-REMEMBERED_TURNS * players :]:
        if before.to_move in odds:
            odds[before.to_move] *= chances_of(before, move)
    styles = list(ALL_SPOILERS)
    for corner, chances in zip(odds, _in_company(np.array([*odds.values()])), strict=True):
        styles[corner] = Style(chances.argmax())
    if family_of(position.rules) != FAMILY_WITH_STYLES:
        # No policy there foresees a planner, and a spoiler who is taken for one costs much.
        styles = [Style.SPOILER if style is Style.PLANNER else style for style in styles]
    return tuple(styles)


def _in_company(odds: Any) -> Any:
    """Bayes's rule, from how well each style explains each rival's moves to how likely it is."""
    odds = odds / odds.max(axis=1, keepdims=True)
    fits = odds @ _SHARES.T  # of each rival at each kind of table
    kinds_by_the_others = _KINDS * fits.prod(axis=0) / fits
    return odds * (kinds_by_the_others @ _SHARES)


@lru_cache(maxsize=1024)
def chances_of(position: Position, move: Move) -> Any:
    """For each style. A pass tells nothing, nor does a move by rules that no network knows."""
    if move.is_pass or not (family := family_of(position.rules)):
        return np.ones(STYLES)
    merits = traits_beside(position, move) @ _tastes()[family].T
    return 1 / np.exp(merits).sum(axis=0) + SURPRISE


@cache
def _tastes() -> dict[str, Any]:
    with np.load(TASTES, allow_pickle=False) as by_family:
        return dict(by_family)
