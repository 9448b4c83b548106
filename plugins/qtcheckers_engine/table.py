"""Chooses a move for three or more players, by playouts or by best replies."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from qtcheckers import Move, Position, kernel

from . import replies
from .budget import UNLIMITED, Budget
from .evaluator import cost_after, new_evaluator, refresh, seat
from .networks import MOVE, Kind, Network
from .playouts import Playouts

ANALYSIS_DEPTH = 3
ROOT_WIDTH = 12
PLAYOUT_WIDTH, PLAYOUT_MARGIN = 8, 1200  # how many moves, and how much worse than the best-rated
PLAYOUT_NODES = 1000  # fewer give too few playouts to trust
MOST_PLAYOUTS = 2048  # from each move
SEARCH_DOUBT = MOVE // 3  # a move this close is kept, since a deeper search may yet prefer it
CROWDED_DEPTH = 2  # with five rivals or a partner, the playouts get nearly all of the time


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
        with kernel.watch(budget.should_stop, state["stop"]):
            if state["rival_count"] < 2 or budget.nodes < PLAYOUT_NODES or budget.depth < 2:
                return self._choose_by_replies(board, root, budget, report)
            return self._choose_by_playouts(position, board, root, ratings, budget, report)

    def _choose_by_playouts(
        self,
        position: Position,
        board: kernel.Board,
        root: Any,
        ratings: Any,
        budget: Budget,
        report: Callable[..., None],
    ) -> Move:
        """Playouts and ever deeper best replies take turns, and count equally."""
        state, best, depth = self._state, root[0], 1
        ratings = searched = ratings[ratings <= ratings[0] + PLAYOUT_MARGIN][:PLAYOUT_WIDTH]
        playouts = Playouts(position, board, self._evaluator, root[: len(ratings)])
        is_crowded = state["rival_count"] > 3 or position.partners
        deepest = min(budget.depth, CROWDED_DEPTH if is_crowded else replies.DEEPEST)
        while len(ratings) > 1 and not replies.is_stopped(state):
            was_best, was_depth, has_enough = best, depth, playouts.count >= MOST_PLAYOUTS
            if depth < deepest and (depth == 1 or has_enough or 2 * playouts.nodes >= self.nodes):
                deeper = self._costs(board, playouts.moves, depth + 1)
                if replies.is_stopped(state):
                    break
                searched, depth = (ratings + 2 * deeper) // 3, depth + 1
            elif has_enough:
                break
            else:
                state["nodes"] += playouts.add_batch()
            costs = searched + playouts.costs
            best = playouts.moves[costs.argmin()]
            if best != was_best or depth != was_depth:
                report(line=[kernel.decode(best)], depth=depth, nodes=self.nodes)
            close = costs <= costs.min() + playouts.doubt + SEARCH_DOUBT * (depth < deepest)
            playouts.keep(close)
            ratings, searched = ratings[close], searched[close]
        return kernel.decode(best)

    def _choose_by_replies(
        self, board: kernel.Board, root: Any, budget: Budget, report: Callable[..., None]
    ) -> Move:
        state = self._state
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
