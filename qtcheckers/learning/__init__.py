"""Chinese Checkers for reinforcement learning. `docs/learning.md` explains it.

>>> games = Batch(100, players=2)
>>> games.observations.shape, games.masks.shape
((100, 2, 121), (100, 1211))
>>> rewards, terminated, truncated = games.step(games.random_actions())
"""

from typing import TYPE_CHECKING

from ..arena.entrants import VariantLike
from ..core.errors import InputError
from ..core.position import Sides
from ..players.api import Strategy
from .batch import Batch
from .encoding import MOST_ROUNDS, action_mask, action_of, move_of, observe, progress
from .starts import Starts, opening, start_positions

if TYPE_CHECKING:
    from .environment import Environment

__all__ = ["Batch", "action_mask", "action_of", "env", "move_of", "observe", "progress"]


def env(
    players: int = 2,
    variant: VariantLike = "classic",
    partners: bool = False,
    *,
    sides: Sides | None = None,
    opponent: str | type[Strategy] | None = None,
    seat: int = 0,
    seconds: float = 0.1,
    starts: Starts = None,
    most_rounds: int = MOST_ROUNDS,
    render_mode: str | None = None,
) -> "Environment":
    """A PettingZoo AEC environment. An `opponent` plays all sides but that of turn `seat`."""
    try:
        from .environment import Environment
    except ImportError:
        raise InputError("this needs PettingZoo: install QtCheckers's extra 'learning'") from None
    chosen, usual = opening(players, variant, partners, sides)
    return Environment(
        chosen, start_positions(starts, usual), opponent, seat, seconds, most_rounds, render_mode
    )
