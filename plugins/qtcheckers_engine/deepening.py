"""Iterative deepening for two players, on one thread or two."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np

from qtcheckers import Move, Position, kernel, opposite

from . import duel
from .budget import UNLIMITED, Budget
from .evaluator import new_evaluator, refresh, seat
from .networks import MOVE, Kind, Network

ANALYSIS_DEPTH = 5
LONGEST_LINE = 8


class _Thread:
    """What each thread needs for itself."""

    def __init__(self, network: Network) -> None:
        self.evaluator = new_evaluator(Kind.DUEL, network)
        self.state = duel.new_duel()

    def set_up(self, position: Position, node_limit: int) -> kernel.Board:
        board = kernel.new_board(position)
        board["blockers_count"] = False  # so that parking at home never looks like a defence
        seat(self.evaluator, position.order)
        refresh(self.evaluator, board)
        self.state["nodes"], self.state["node_limit"], self.state["stop"] = 0, node_limit, 0
        return board


class DuelSearch:
    def __init__(self, network: Network) -> None:
        self._main, self._helper = _Thread(network), _Thread(network)
        self._table = np.zeros(1, duel.TABLE)[0]

    def choose(
        self,
        position: Position,
        moves: Sequence[Move],
        budget: Budget,
        report: Callable[..., None],
        threads: int = 1,
    ) -> Move:
        state = self._main.state
        board = self._main.set_up(position, budget.nodes)
        root = np.array([kernel.encode(move) for move in moves], np.uint16)
        root = root[np.argsort(-self._scores(board, position.owner, root, 1), kind="stable")]
        with kernel.watch(budget.should_stop, state["stop"]), ThreadPoolExecutor(1) as pool:
            if threads > 1:
                helper_board = self._helper.set_up(position, UNLIMITED)
                pool.submit(self._help, helper_board, position.owner, root.copy())
            try:
                for depth in range(1, min(duel.DEEPEST, budget.depth + 1)):
                    score = self._search(self._main, board, position.owner, root, depth)
                    if depth > 1 and duel.is_stopped(state):
                        break
                    line = self._line(board, position.owner, int(root[0]), depth)
                    report(score=score / MOVE, line=line, depth=depth, nodes=state["nodes"])
            finally:
                self._helper.state["stop"] = 1
        return kernel.decode(root[0])

    @property
    def nodes(self) -> int:
        return int(self._main.state["nodes"])

    def costs(self, position: Position, moves: Sequence[Move]) -> list[float]:
        """Each move's cost in moves, all searched equally deep."""
        board = self._main.set_up(position, UNLIMITED)
        codes = [kernel.encode(move) for move in moves]
        return list(-self._scores(board, position.owner, codes, ANALYSIS_DEPTH) / MOVE)

    def _scores(self, board: kernel.Board, owner: int, codes: Any, depth: int) -> Any:
        shared = board, self._main.evaluator, self._main.state, self._table, owner
        window = -duel.INFINITY, duel.INFINITY
        return np.array([duel.score_move(*shared, int(code), depth, *window) for code in codes])

    def _search(self, thread: _Thread, board: Any, owner: int, root: Any, depth: int) -> int:
        return duel.search_root(
            board, thread.evaluator, thread.state, self._table, owner, root, depth
        )

    def _help(self, board: kernel.Board, owner: int, root: Any) -> None:
        """Searches the same tree at every second depth, and so fills the table ahead."""
        for depth in range(3, duel.DEEPEST, 2):
            self._search(self._helper, board, owner, root, depth)
            if duel.is_stopped(self._helper.state):
                return

    def _line(self, board: kernel.Board, owner: int, move: int, depth: int) -> list[Move]:
        """The expected moves, read from the table."""
        made: list[tuple[int, int]] = []
        while move and len(made) < min(depth, LONGEST_LINE):
            kernel.make(board, owner, move)
            made.append((owner, move))
            owner = opposite(owner)
            move = duel.remembered(self._table, board, owner) & 0xFFFF
        for owner, move in reversed(made):
            kernel.unmake(board, owner, move)
        return [kernel.decode(move) for _, move in made]
