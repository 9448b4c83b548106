"""The search for three or more players: play each candidate out for a few rounds, many times.

Every seat in a playout moves for itself, by the network's first impression with a little noise.
All candidates meet the same luck, and the worse ones are dropped as the evidence grows.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from qtcheckers import Move, Position, kernel
from qtcheckers.kernel import Board

from .budget import Budget
from .evaluator import Evaluator, advance, cost_after, new_evaluator, refresh, seat
from .networks import MOVE, Kind, Network
from .playouts import first_impression

TUNE = {"rounds": 3, "noise": 400, "own": 0, "rival": 50, "cands": 12, "soft": 1000}
MOST_ROUNDS = 12
FIRST_PLAYOUTS = 4
LAST_CANDIDATES = 3
ANALYSIS_PLAYOUTS = 8

ROLLOUT = np.dtype(
    [
        ("stop", np.uint8, 1),
        ("tune", np.int64, 8),
        ("nodes", np.int64),
        ("mover", np.int64),  # its index among the evaluator's corners
        ("partners", np.bool_),
        ("finished_before", np.uint8, 6),
        ("finished", np.uint8, 6),
        ("totals", np.int64, 6),  # moves made in the playout, and then still needed
        ("needed", np.int64, 6),
        ("moves", np.uint16, kernel.MOST_MOVES),
        ("made", np.int64, (6 * MOST_ROUNDS + 1, 2)),
    ],
    align=True,
)


@kernel.inline
def _team_total(state: Any, corner: int) -> int:
    """The rounds until the corner's side is home. Partners share the work that is left."""
    total = state.totals[corner] + state.needed[corner]
    if state.partners:
        partner = (corner + 3) % 6
        total = (total + state.totals[partner] + state.needed[partner]) // 2
    return int(total)


@kernel.jit
def _deficit(evaluator: Evaluator, state: Any, corner: int) -> int:
    """How far the corner is behind, its rivals counting the more the nearer they are to winning."""
    own, leader, weights, weighted = _team_total(state, corner), 1 << 30, 0, 0
    for counting in range(2):
        for rival in evaluator.corners[: evaluator.corner_count]:
            friend = rival == corner or (state.partners and rival == (corner + 3) % 6)
            placed = state.finished_before[rival] and (
                not state.partners or state.finished_before[(rival + 3) % 6]
            )
            if not friend and not placed:
                total = _team_total(state, rival)
                leader = min(leader, total)
                if counting:
                    weight = 4096 >> min(12, (total - leader) // state.tune[5])
                    weights, weighted = weights + weight, weighted + weight * total
    return own - (weighted // weights * state.tune[3] // 100 if weights else 0)


@kernel.jit
def _play_out(board: Board, evaluator: Evaluator, state: Any, first: int, seed: int) -> int:
    count, plies, level = evaluator.corner_count, 0, 0
    us = evaluator.corners[state.mover]
    for corner in range(6):
        state.finished[corner] = state.finished_before[corner]
        state.totals[corner] = state.needed[corner] = 0
    for turn in range(state.tune[0] * count + 1):
        owner = evaluator.corners[(state.mover + turn) % count]
        if state.finished[owner] and state.partners:
            owner = (owner + 3) % 6
        if state.finished[owner]:
            continue
        if turn:
            noise = state.tune[2] if turn % count == 0 else state.tune[1]
            luck = seed + (turn << 16)
            move, cost, _ = first_impression(
                board, evaluator, 1, owner, state.moves, 0, noise, luck
            )
        else:
            move, cost = first, cost_after(evaluator, 0, owner, first)
        kernel.make(board, owner, move)
        advance(evaluator, level, 1, owner, move)
        state.made[plies, 0], state.made[plies, 1] = owner, move
        plies, level = plies + 1, 1
        state.finished[owner] = kernel.has_finished(board, owner)
        state.totals[owner] += MOVE
        state.needed[owner] = 0 if state.finished[owner] else max(MOVE, cost)
    for ply in range(plies - 1, -1, -1):
        kernel.unmake(board, state.made[ply, 0], state.made[ply, 1])
    state.nodes += plies
    return _deficit(evaluator, state, us)


@kernel.jit
def _sample(
    board: Board, evaluator: Evaluator, state: Any, moves: Any, sums: Any, seed: int, playouts: int
) -> None:
    """Adds playouts to each move's sum. It stops only when all have had as many."""
    for playout in range(playouts):
        for index in range(len(moves)):
            luck = seed + (playout << 24)
            sums[index] += _play_out(board, evaluator, state, moves[index], luck)
        if kernel.is_raised(state.stop):
            return


class RolloutSearch:
    def __init__(self, network: Network) -> None:
        self._evaluator = new_evaluator(Kind.TABLE, network)
        self._state = np.zeros(1, ROLLOUT)[0]
        self.tune = dict(TUNE)

    @property
    def nodes(self) -> int:
        return int(self._state["nodes"])

    def choose(
        self,
        position: Position,
        moves: Sequence[Move],
        budget: Budget,
        report: Callable[..., None],
        seed: int,
    ) -> Move:
        board, state = self._set_up(position), self._state
        codes = np.array([kernel.encode(move) for move in moves])
        looks = [cost_after(self._evaluator, 0, position.owner, int(code)) for code in codes]
        codes = codes[np.argsort(looks, kind="stable")][: self.tune["cands"]]
        sums = np.zeros(len(codes), np.int64)
        plies, playouts = self.tune["rounds"] * len(position.order) + 1, FIRST_PLAYOUTS
        with kernel.watch(budget.should_stop, state["stop"]):
            while len(codes) > 1 and not state["stop"][0]:
                playouts = min(playouts, (budget.nodes - self.nodes) // (plies * len(codes)))
                if playouts < 1:
                    break
                seed += 1 << 48
                _sample(board, self._evaluator, state, codes, sums, seed, playouts)
                kept = max(LAST_CANDIDATES, len(codes) * 3 // 4)
                best_first = np.argsort(sums, kind="stable")[:kept]
                codes, sums, playouts = codes[best_first], sums[best_first], 2 * playouts
                report(line=[kernel.decode(codes[0])], nodes=self.nodes)
        return kernel.decode(codes[0])

    def costs(self, position: Position, moves: Sequence[Move]) -> list[float]:
        """Each move's cost in moves, all played out equally often."""
        board = self._set_up(position)
        codes = np.array([kernel.encode(move) for move in moves])
        sums = np.zeros(len(codes), np.int64)
        _sample(board, self._evaluator, self._state, codes, sums, 0, ANALYSIS_PLAYOUTS)
        return list(sums / (ANALYSIS_PLAYOUTS * MOVE))

    def moves_to_finish(self, position: Position, corner: int) -> float:
        """What the network expects, counting the corner's next move."""
        board, moves = self._set_up(position), self._state["moves"]
        return 1 + max(
            0, first_impression(board, self._evaluator, 0, corner, moves, 0, 0, 0)[2] / MOVE
        )

    def _set_up(self, position: Position) -> Board:
        board, state = kernel.new_board(position), self._state
        board["blockers_count"] = False  # so that parking at home never looks like a defence
        seat(self._evaluator, position.order)
        refresh(self._evaluator, board)
        state["stop"], state["nodes"], state["partners"] = 0, 0, position.partners
        state["mover"] = position.order.index(position.to_move)
        state["finished_before"] = [corner in position.finished for corner in range(6)]
        state["tune"][:6] = list(self.tune.values())[:6]
        return board
