"""Thousands of games at once, with NumPy arrays in and out."""

import os
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import kernel
from ..core.board import CORNERS
from ..core.errors import InputError
from ..core.position import Sides
from .encoding import MOST_ROUNDS, PLANE, action_count, first_moment
from .stepping import GAME, TABLE, advance

_FEWEST_A_THREAD = 256  # games; fewer aren't worth waking it for


class Batch:
    """Owns the games, and the arrays that describe them. A game that ends begins anew at once.

    Each step overwrites those arrays, which are read-only: copy what you keep.
    """

    def __init__(
        self,
        games: int,
        players: int = 2,
        variant: str = "classic",
        partners: bool = False,
        *,
        sides: Sides | None = None,
        most_rounds: int = MOST_ROUNDS,
        threads: int = 0,
        seed: int | None = None,
    ) -> None:
        if games < 1 or most_rounds < 1 or threads < 0:
            raise InputError("a batch needs a game and a round at least, and 0 or more threads")
        start = first_moment(players, variant, partners, sides).position
        self._random = np.random.default_rng(seed)
        self._games, self._rows = np.zeros(games, GAME), np.arange(games)
        self._arrays = (
            np.zeros((games, players, PLANE), np.int8),
            np.zeros((games, len(start.rules.home)), np.uint8),
            np.zeros((games, action_count(start)), np.bool_),
            np.zeros((games, kernel.MOST_MOVES), np.uint16),
            np.zeros(games, np.int64),
        )
        views = [_read_only(array) for array in (*self._arrays, self._games["turn"])]
        self.observations, self.marbles, self.masks, self.legal, self.legal_counts = views[:-1]
        self.movers = views[-1]
        tables = np.zeros(min(threads or os.cpu_count() or 1, -(-games // _FEWEST_A_THREAD)), TABLE)
        tables["order"][:, :players], tables["count"] = start.order, players
        tables["side"] = [sum(1 << mate for mate in start.team(corner)) for corner in CORNERS]
        tables["most_rounds"] = most_rounds
        for name in ("marbles", "occupied", "lines"):
            tables["start"][name] = kernel.new_board(start)[name]
        bounds = pairwise(np.linspace(0, games, len(tables) + 1, dtype=int))
        self._parts = [
            (kernel.new_board(start), table, slice(*ends))
            for table, ends in zip(tables, bounds, strict=True)
        ]
        self._pool = ThreadPoolExecutor(len(tables), "qtcheckers-batch")
        self.reset()

    def reset(self) -> None:
        self._advance(np.full(len(self._games), -1))

    def step(self, actions: ArrayLike) -> tuple[Any, Any, Any]:
        """Returns each game's rewards by turn order, and whether it terminated or was truncated."""
        chosen = np.asarray(actions)
        if chosen.shape != self._rows.shape or chosen.dtype.kind not in "iu":
            raise InputError(f"give one whole number for each of the {len(self._rows)} games")
        chosen = chosen.astype(np.int64)
        in_range = chosen.clip(0, self.masks.shape[1] - 1)
        is_legal = self.masks[self._rows, in_range] & (in_range == chosen)
        if not is_legal.all():
            game = is_legal.argmin()
            raise InputError(f"action {chosen[game]} is illegal in game {game}: nothing was played")
        return self._advance(chosen)

    def random_actions(self) -> NDArray[np.uint16]:
        picks = self._random.random(len(self._rows)) * self.legal_counts
        actions: NDArray[np.uint16] = self.legal[self._rows, picks.astype(np.int64)]
        return actions

    def _advance(self, actions: NDArray[np.int64]) -> tuple[Any, Any, Any]:
        def run(part: tuple[Any, Any, slice]) -> None:
            board, table, games = part
            advance(board, table, *(array[games] for array in arrays))

        rewards = np.zeros(self.observations.shape[:2], np.float32)
        terminated, truncated = np.zeros((2, len(actions)), np.bool_)
        planes, *rest = self._arrays
        flat = planes.reshape(len(actions), -1)
        arrays = self._games, actions, flat, *rest, rewards, terminated, truncated
        others = [self._pool.submit(run, part) for part in self._parts[1:]]
        run(self._parts[0])
        for other in others:
            other.result()
        return rewards, terminated, truncated


def _read_only(array: Any) -> Any:
    """The compiled loop trusts these arrays."""
    view = array.view()
    view.flags.writeable = False
    return view
