"""Thousands of games at once, with NumPy arrays in and out."""

import copy
import os
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import kernel
from .._machine import usable_cores
from ..arena.entrants import VariantLike
from ..core.board import CORNERS, HOLES, distance
from ..core.errors import InputError
from ..core.position import Position, Sides
from .encoding import MOST_ROUNDS, PLANE, action_count, distances_at_the_ends
from .starts import Starts, opening, start_positions
from .stepping import GAME, TABLE, advance, first_illegal

_FEWEST_A_THREAD = 256  # games; fewer aren't worth waking it for
_OPPONENTS = {"greedy": 1, "random": 0}  # by how much each cares for a move's gain
_VIEWS = (
    "observations",
    "marbles",
    "masks",
    "legal",
    "legal_counts",
    "progress",
    "final_observations",
)


class Batch:
    """Owns the games, and the arrays that describe them. A game that ends begins anew at once.

    Each step overwrites those arrays, which are read-only: copy what you keep.
    """

    observations: NDArray[np.int8]
    marbles: NDArray[np.uint8]
    masks: NDArray[np.bool_]
    legal: NDArray[np.uint16]
    legal_counts: NDArray[np.int64]
    progress: NDArray[np.float32]
    final_observations: NDArray[np.int8]

    def __init__(
        self,
        games: int,
        players: int = 2,
        variant: VariantLike = "classic",
        partners: bool = False,
        *,
        sides: Sides | None = None,
        opponent: str | None = None,
        seat: int = 0,
        starts: Starts = None,
        masks: bool = True,
        most_rounds: int = MOST_ROUNDS,
        threads: int = 0,
        seed: int | None = None,
    ) -> None:
        if games < 1 or most_rounds < 1 or threads < 0:
            raise InputError("a batch needs a game and a round at least, and 0 or more threads")
        if opponent not in (None, *_OPPONENTS):
            raise InputError(f"a batch's opponent is greedy or random, not {opponent!r}")
        _, usual = opening(players, variant, partners, sides)
        if not 0 <= seat < players:
            raise InputError(f"the seat is 0 to {players - 1}, not {seat}")
        self._usual, self._random = usual, np.random.default_rng(seed)
        self._starts = _packed(start_positions(starts, usual))
        self._games = np.zeros(games, GAME)
        self._games["luck"] = self._random.integers(1 << 63, size=games)
        self._tables = np.zeros(
            min(threads or usable_cores(), -(-games // _FEWEST_A_THREAD)), TABLE
        )
        _describe(self._tables, usual, most_rounds)
        if opponent:
            self._tables["opponents"] = ~self._tables["side"][:, usual.order[seat]]
            self._tables["greed"] = _OPPONENTS[opponent]
        self._arrays = (
            np.zeros((games, players, PLANE), np.int8),
            np.zeros((games, len(usual.rules.home)), np.uint8),
            np.zeros((games, action_count(usual) if masks else 0), np.bool_),
            np.zeros((games, kernel.MOST_MOVES), np.uint16),
            np.zeros(games, np.int64),
            np.zeros((games, players), np.float32),
            np.zeros((games, players, PLANE), np.int8),
        )
        self._attach()
        self.reset()

    def __getstate__(self) -> dict[str, Any]:
        kept = "_usual", "_random", "_starts", "_games", "_tables", "_arrays"
        return {name: getattr(self, name) for name in kept}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(copy.deepcopy(state))  # so that even a shallow copy plays its own games
        self._attach()

    def reset(self) -> None:
        self._advance(np.full(len(self._games), -1))

    def step(self, actions: ArrayLike) -> tuple[Any, Any, Any]:
        """Returns each game's rewards by turn order, and whether it terminated or was truncated."""
        chosen = np.asarray(actions)
        if chosen.shape != self._games.shape or chosen.dtype.kind not in "iu":
            raise InputError(f"give one whole number for each of the {len(self._games)} games")
        chosen = chosen.astype(np.int64)
        if (game := first_illegal(chosen, self.legal, self.legal_counts)) >= 0:
            raise InputError(f"action {chosen[game]} is illegal in game {game}: nothing was played")
        return self._advance(chosen)

    def random_actions(self) -> NDArray[np.uint16]:
        picks = self._random.random(len(self._games)) * self.legal_counts
        actions: NDArray[np.uint16] = self.legal.take(self._row_starts + picks.astype(np.int64))
        return actions

    def _attach(self) -> None:
        """Makes all that a copy can't share."""
        for name, array in zip(_VIEWS, self._arrays, strict=True):
            setattr(self, name, _read_only(array))
        self.movers = _read_only(self._games["turn"])
        self._row_starts = np.arange(len(self._games)) * kernel.MOST_MOVES
        bounds = pairwise(np.linspace(0, len(self._games), len(self._tables) + 1, dtype=int))
        self._parts = [
            (kernel.new_board(self._usual), table, slice(*ends))
            for table, ends in zip(self._tables, bounds, strict=True)
        ]
        self._pool = ThreadPoolExecutor(len(self._tables), "qtcheckers-batch")
        self._process = os.getpid()

    def _advance(self, actions: NDArray[np.int64]) -> tuple[Any, Any, Any]:
        def run(part: tuple[Any, Any, slice]) -> None:
            board, table, games = part
            advance(board, table, self._starts, *(array[games] for array in arrays))

        if self._process != os.getpid():  # threads don't survive a fork
            self._attach()
        rewards = np.zeros(self.progress.shape, np.float32)
        terminated, truncated = np.zeros((2, len(actions)), np.bool_)
        flat = (
            array.reshape(len(actions), -1) if array.ndim > 2 else array for array in self._arrays
        )
        arrays = self._games, actions, *flat, rewards, terminated, truncated
        others = [self._pool.submit(run, part) for part in self._parts[1:]]
        run(self._parts[0])
        for other in others:
            other.result()
        return rewards, terminated, truncated


def _describe(tables: Any, usual: Position, most_rounds: int) -> None:
    tables["order"][:, : len(usual.order)], tables["count"] = usual.order, len(usual.order)
    tables["side"] = [sum(1 << mate for mate in usual.team(corner)) for corner in CORNERS]
    tables["most_rounds"], tables["passing"] = most_rounds, action_count(usual) - 1
    goals = map(usual.rules.goal_of, CORNERS)
    tables["steps"] = [[distance(hole, goal) for hole in HOLES] for goal in goals]
    tables["first_distance"], tables["last_distance"] = distances_at_the_ends(usual)


def _packed(positions: list[Position]) -> Any:
    starts = np.zeros(len(positions), GAME)
    for start, position in zip(starts, positions, strict=True):
        board = kernel.new_board(position)
        for name in ("marbles", "occupied", "lines"):
            start[name] = board[name]
        start["turn"] = position.order.index(position.to_move)
    return starts


def _read_only(array: Any) -> Any:
    """The compiled loop trusts these arrays."""
    view = array.view()
    view.flags.writeable = False
    return view
