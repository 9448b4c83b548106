"""Chooses a move for three or more players, by playouts or by best replies."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from qtcheckers import Move, Position, kernel

from . import playouts, replies
from .budget import UNLIMITED, Budget
from .evaluator import cost_after, new_evaluator, refresh, seat
from .networks import MOVE, Kind, Network

ANALYSIS_DEPTH = 3
ROOT_WIDTH = 12
PLAYOUT_WIDTH, PLAYOUT_MARGIN = 8, 1200  # how many moves, and how much worse than the best-rated
PLAYOUT_NODES = 1000  # fewer give too few playouts to trust


class TableSearch:
    def __init__(self, network: Network) -> None:
        self._evaluator = new_evaluator(Kind.TABLE, network)
        self._state = np.zeros(1, replies.REPLIES)[0]

    @property
    def nodes(self) -> int:
        return int(self._state["nodes"])

    def choose(
        self, position: Position, moves: Sequence[Move], budget: Budget, report: Callable[..., None]
    ) -> Move:
        board, state = self._set_up(position, budget.nodes), self._state
        root = np.array([kernel.encode(move) for move in moves], np.uint16)
        ratings = self._costs(board, root, 1)
        best_first = np.argsort(ratings, kind="stable")[:ROOT_WIDTH]
        root, ratings = root[best_first], ratings[best_first]
        if state["rival_count"] > 1 and budget.nodes >= PLAYOUT_NODES and budget.depth > 1:
            return self._choose_by_playouts(position, board, root, ratings, budget, report)
        return self._choose_by_replies(board, root, budget, report)

    def _choose_by_playouts(
        self,
        position: Position,
        board: kernel.Board,
        root: Any,
        ratings: Any,
        budget: Budget,
        report: Callable[..., None],
    ) -> Move:
        """A short search counts as much as the playouts: it plans our own moves better."""
        count = min(PLAYOUT_WIDTH, int(sum(ratings <= ratings[0] + PLAYOUT_MARGIN)))
        root, best = root[:count], root[0]
        if count > 1:
            costs = (ratings[:count] + 2 * self._costs(board, root, 2)) // 3
            verdicts = playouts.verdicts(position, board, self._evaluator, root, costs)
            for batch, (move, nodes) in enumerate(verdicts):
                self._state["nodes"] += nodes
                if move != best or not batch:
                    best = move
                    report(line=[kernel.decode(best)], nodes=self.nodes)
                if self.nodes >= budget.nodes or budget.should_stop():
                    break
        return kernel.decode(best)

    def _choose_by_replies(
        self, board: kernel.Board, root: Any, budget: Budget, report: Callable[..., None]
    ) -> Move:
        state = self._state
        with kernel.watch(budget.should_stop, state["stop"]):
            for depth in range(2, min(replies.DEEPEST, budget.depth) + 1):
                replies.search_root(board, self._evaluator, state, root, depth)
                if replies.is_stopped(state):
                    break
                report(line=[kernel.decode(root[0])], depth=depth, nodes=self.nodes)
        return kernel.decode(root[0])

    def costs(self, position: Position, moves: Sequence[Move]) -> list[float]:
        """Each move's cost in moves, all searched equally deep."""
        board, codes = self._set_up(position, UNLIMITED), [kernel.encode(move) for move in moves]
        return list(self._costs(board, codes, ANALYSIS_DEPTH) / MOVE)

    def moves_to_finish(self, position: Position, corner: int) -> float:
        """What the network expects, counting the corner's next move."""
        board, moves = self._set_up(position, UNLIMITED), self._state["moves"]
        codes = moves[: kernel.generate(board, corner, moves)].tolist() or [0]
        return 1 + max(0, min(cost_after(self._evaluator, 0, corner, c) for c in codes) / MOVE)

    def _costs(self, board: kernel.Board, codes: Any, depth: int) -> Any:
        shared, window = (
            (board, self._evaluator, self._state),
            (-replies.INFINITY, replies.INFINITY),
        )
        return np.array([replies.cost_of_move(*shared, int(c), depth, *window) for c in codes])

    def _set_up(self, position: Position, node_limit: int) -> kernel.Board:
        board, state, us = kernel.new_board(position), self._state, position.owner
        board["blockers_count"] = False  # so that parking at home never looks like a defence
        seat(self._evaluator, position.order)
        refresh(self._evaluator, board)
        playing = [corner for corner in position.order if corner not in position.finished]
        friends = [corner for corner in playing if corner in position.team(us)]
        rivals = [corner for corner in playing if corner not in friends]
        cares = self._evaluator["cares"]
        cares[:], cares[friends], cares[us] = 0, MOVE, 0
        # Delaying one rival of many helps all the others too, so it is worth less than its share.
        cares[rivals] = -2 * MOVE * len(friends) // max(2, len(rivals) ** 2)
        state["stop"], state["nodes"], state["node_limit"], state["us"] = 0, 0, node_limit, us
        state["rivals"][: len(rivals)], state["rival_count"] = rivals, len(rivals)
        return board
