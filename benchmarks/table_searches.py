"""Compares searches for three or more players: one seat among `distance` seats, at equal nodes.

All use the engine's network, and its race planner at the end. Own moves and max-n don't ship.
"""

import argparse
from random import Random
from statistics import mean

import numpy as np

from qtcheckers import Position, Rules, Turn, kernel
from qtcheckers_baselines import Distance
from qtcheckers_engine.budget import Budget
from qtcheckers_engine.engine import Engine
from qtcheckers_engine.evaluator import (
    EVALUATOR,
    LEVELS,
    advance,
    cost_after,
    new_evaluator,
    refresh,
    rows_gained,
    seat,
)
from qtcheckers_engine.networks import MOVE, Kind, network_for
from qtcheckers_engine.table import TableSearch

OWN_MOVES, MAX_N = range(2)
OUR_WIDTH, RIVALS_WIDTH = 6, 2
HUGE = 1 << 30
TREE = np.dtype(
    [
        ("method", np.int64),
        ("nodes", np.int64),
        ("limit", np.int64),
        ("best", np.int64),
        ("moves", np.uint16, kernel.MOST_MOVES),
        ("rated", np.int64, (LEVELS, OUR_WIDTH)),
        ("costs", np.int64, (LEVELS, 6)),
    ],
    align=True,
)


@kernel.jit
def best_looking(board, evaluator, tree, index, ply, rated):
    """Fills `rated` with the seat's best moves, each as cost << 20 | move."""
    tree.nodes += 1
    owner = evaluator.corners[index]
    for place in range(len(rated)):
        rated[place] = HUGE << 20
    for move in tree.moves[: kernel.generate(board, owner, tree.moves)]:
        if rows_gained(owner, move) >= 0:
            entry = cost_after(evaluator, ply, owner, move) << 20 | move
            for place in range(len(rated)):
                if entry < rated[place]:
                    entry, rated[place] = rated[place], entry


@kernel.recursive(int, kernel.BOARD, EVALUATOR, TREE, int, int)
def search(board, evaluator, tree, depth, ply):
    """The mover's cost. For max-n, `costs[ply]` gets every seat's."""
    seats = evaluator.corner_count
    mover = ply % seats if tree.method == MAX_N else 0
    rated, best = tree.rated[ply][: RIVALS_WIDTH if mover else OUR_WIDTH], HUGE
    best_looking(board, evaluator, tree, mover, ply, rated)
    for entry in rated:
        cost, owner, move = entry >> 20, evaluator.corners[mover], entry & 0xFFFF
        if cost == HUGE or tree.nodes > tree.limit:
            continue
        kernel.make(board, owner, move)
        if not mover and kernel.has_finished(board, owner):
            cost = ply - 10 * MOVE
        elif depth > 1:
            advance(evaluator, ply, ply + 1, owner, move)
            below = search(board, evaluator, tree, depth - 1, ply + 1)
            if tree.method == OWN_MOVES:
                cost = below
            elif depth > seats:  # this seat moves again below
                cost = tree.costs[ply + 1, mover]
        kernel.unmake(board, owner, move)
        if cost < best:
            best = cost
            for other in range(seats):
                tree.costs[ply, other] = cost if other == mover else tree.costs[ply + 1, other]
            tree.best = tree.best if ply else move
    return best


class BestReplySearch(TableSearch):
    """Never turns to playouts, however many nodes it has."""

    def _choose_by_playouts(self, position, board, root, ratings, budget, report):
        return self._choose_by_replies(board, root, budget, report)


class TreeSearch:
    """Stands in for the engine's search."""

    nodes = 0

    def __init__(self, method):
        self.evaluator = new_evaluator(Kind.TABLE, network_for(Kind.TABLE, Rules()))
        self.tree = np.zeros(1, TREE)[0]
        self.tree["method"] = method

    def choose(self, position, moves, budget, report):
        tree, board, order = self.tree, kernel.new_board(position), position.order
        first = order.index(position.to_move)
        seat(self.evaluator, order[first:] + order[:first])
        refresh(self.evaluator, board)
        tree["nodes"], tree["limit"], tree["best"], best = 0, budget.nodes, 0, moves[0]
        stride = len(order) if tree["method"] == MAX_N else 1
        for depth in range(1, LEVELS - 1, stride):
            search(board, self.evaluator, tree, depth, 0)
            if tree["nodes"] > budget.nodes or not tree["best"]:
                break
            best = kernel.decode(tree["best"])
        return best


def play(engine, players, game, nodes, rivals_seconds):
    """Our share of the win, and our lead in moves over the best rival, by the race planner."""
    position, random = Position.start(players), Random(game)
    us, rivals = position.order[game % players], {corner: Distance() for corner in position.order}
    for _ in range(2 * players):
        position = position.play(random.choice(position.legal_moves()))
    while not position.finished:
        for corner in position.order:
            if corner == position.to_move:
                turn = Turn(position, seconds=rivals_seconds, seed=random.random())
                if corner == us:
                    move = engine.choose(turn, turn.moves, Budget(lambda: False, nodes))
                else:
                    move = rivals[corner].choose(turn)
                position = position.play(move)
    judge = Engine(Rules(), exact=False)
    needs = {corner: judge.moves_to_finish(position, corner) for corner in position.order}
    ours = needs.pop(us)
    return (us in position.finished) / len(position.finished), min(needs.values()) - ours


def compare(name, searcher, players, games, nodes, rivals_seconds=0.001):
    results = []
    for game in range(games):
        engine = Engine(Rules(), exact=False)
        engine.table = searcher
        results.append(play(engine, players, game, nodes, rivals_seconds))
    shares, leads = zip(*results, strict=True)
    margin = 1.96 * np.std(leads) / games**0.5
    print(
        f"{players} {name:12} wins {mean(shares):.0%}, leads by {mean(leads):+.1f} ± {margin:.1f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--nodes", type=int, default=6000)
    arguments = parser.parse_args()
    network = network_for(Kind.TABLE, Rules())
    searches = {
        "playouts": TableSearch(network),
        "best reply": BestReplySearch(network),
        "own moves": TreeSearch(OWN_MOVES),
        "max-n": TreeSearch(MAX_N),
    }
    for players in (3, 6):
        for name, searcher in searches.items():
            compare(name, searcher, players, arguments.games, arguments.nodes)


if __name__ == "__main__":
    main()
