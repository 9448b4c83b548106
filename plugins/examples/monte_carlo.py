"""Monte Carlo tree search: the tree in Python, the playouts compiled on the kernel."""

import math
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from qtcheckers import (
    CORNERS,
    HOLES,
    Move,
    Option,
    Position,
    Rules,
    Strategy,
    Turn,
    distance,
    hookimpl,
    kernel,
    opposite,
    tip,
)

BRANCHES = 6  # only the moves that gain most enter the tree
PLAYOUT_ROUNDS = 4
SCALE = 150  # a lead of about this much counts as clearly ahead
COSTS = np.array([[distance(h, tip(opposite(c))) ** 2 for h in HOLES] for c in CORNERS])


@kernel.inline
def gain(owner: int, move: Any) -> int:
    return int(COSTS[owner, kernel.origin_of(move)] - COSTS[owner, kernel.destination_of(move)])


@kernel.jit
def play_out(board: kernel.Board, owners: Any, noise: Any, moves: Any, made: Any) -> None:
    """Plays a greedy move for each of `owners`, notes them in `made`, and takes them back."""
    for ply, owner in enumerate(owners):
        made[ply], best = 0, -1e9  # move 0 is a pass
        for index in range(kernel.generate(board, owner, moves)):
            merit = gain(owner, moves[index]) + noise[(31 * ply + index) % len(noise)]
            if merit > best:
                made[ply], best = moves[index], merit
        kernel.make(board, owner, made[ply])
    for ply in range(len(owners) - 1, -1, -1):
        kernel.unmake(board, owners[ply], made[ply])


@dataclass
class Node:
    move: int
    visits: int = 0
    value: float = 0  # summed, for the player who made the move
    children: list["Node"] = field(default_factory=list)


class MonteCarlo(Strategy):
    """Monte Carlo tree search with short greedy playouts."""

    name = "monte-carlo"
    options = (Option("exploration", 0.3, "How readily it tries other moves", high=5),)

    def prepare(self, rules: Rules) -> None:
        self.moves = kernel.new_moves()
        warm_up = Position.start(min(rules.player_counts), rules)
        self.choose(Turn(warm_up, seconds=0, options={"exploration": 1}))  # compiles

    def choose(self, turn: Turn) -> Move:
        position, random = turn.position, np.random.default_rng(turn.random.getrandbits(64))
        first = position.order.index(position.owner)
        owners = np.tile(np.roll(position.order, -first), PLAYOUT_ROUNDS)
        board, root = kernel.new_board(position), Node(0)
        while True:
            self.simulate(board, root, owners, turn.options["exploration"], random)
            best = max(root.children, key=lambda child: child.visits)
            if turn.should_stop():
                return kernel.decode(best.move)
            turn.report(line=[kernel.decode(best.move)], nodes=root.visits)

    def simulate(
        self, board: kernel.Board, root: Node, owners: Any, exploration: float, random: Any
    ) -> None:
        line, node = list[Node](), root
        while len(line) < len(owners) and (node is root or node.visits):
            owner = owners[len(line)]
            if not node.children:
                moves = self.moves[: kernel.generate(board, owner, self.moves)].tolist() or [0]
                moves.sort(key=lambda move: -gain(owner, move))
                node.children = [Node(move) for move in moves[:BRANCHES]]
            bonus = exploration * math.sqrt(math.log(node.visits + 2))
            node = max(node.children, key=lambda child: upper_bound(child, bonus))
            kernel.make(board, owner, node.move)
            line.append(node)
        made = np.array([node.move for node in line] + [0] * (len(owners) - len(line)))
        play_out(board, owners[len(line) :], 20 * random.random(97), self.moves, made[len(line) :])
        gains = dict.fromkeys(owners.tolist(), 0.0)
        for ply, (owner, move) in enumerate(zip(owners, made, strict=True)):
            gains[owner] += gain(owner, move) * 0.98**ply  # sooner is better
        root.visits += 1
        for owner, node in reversed(list(zip(owners, line, strict=False))):
            rivals = (sum(gains.values()) - gains[owner]) / max(1, len(gains) - 1)
            node.visits += 1
            node.value += math.tanh((gains[owner] - rivals) / SCALE)
            kernel.unmake(board, owner, node.move)


def upper_bound(node: Node, bonus: float) -> float:
    return node.value / node.visits + bonus / math.sqrt(node.visits) if node.visits else math.inf


@hookimpl
def qtcheckers_strategies() -> list[type[Strategy]]:
    return [MonteCarlo]
