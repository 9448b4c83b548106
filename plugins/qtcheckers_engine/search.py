"""Runs the tree search: on one thread or several, for a time or a number of nodes."""

import threading
import time
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from qtcheckers import Move, Position, kernel

from . import tree
from .budget import Budget
from .judging import ALL_SPOILERS, MOVE_MASK, judging_tools, rate_moves
from .knowledge import knowledge_at
from .layout import Style, aligned_zeros
from .nodes import NODE, ROOT, Root, begin, best_choice
from .steps import NARROW, Scope

Styles = Sequence[Style]

HORIZON = 12  # in plies, among five rivals of whom none searches; 6 and 24 play a little worse
SLICE = 320  # visits between two looks at the clock, if there are no rollouts
NODES_A_SECOND = 250_000  # about what a thread adds to the tree
FEWEST_NODES, MOST_NODES = 1 << 6, 1 << 20
LONGEST_LINE = 12  # unless a greater depth is asked for
REPORT_SECONDS = 0.1
# An analysis judges every move once, and then looks ever longer at ever fewer.
ANALYSIS_WIDTHS = (20, 10, 5)


def horizon_for(position: Position, styles: Styles) -> int:
    """The plies to which every visit is played on."""
    racing = set(position.order) - position.finished
    drawn = sum(styles[corner] != Style.SPOILER for corner in racing)
    return round(HORIZON * drawn / 5)


class _Walker:
    """Owns what one thread changes as it walks the tree."""

    def __init__(self, position: Position, styles: Styles) -> None:
        self.arguments = judging_tools(position, knowledge_at(position, styles), styles)
        horizon = horizon_for(position, styles)
        self._walk = tree.new_walk(horizon)
        self.slice = SLICE // (1 + horizon // 2)

    def visit(self, root: Root, nodes: Any, times: int) -> None:
        tree.visit(*self.arguments, self._walk, root, nodes, times)


class Search:
    """Owns one seat's tree. A search by time starts from what the last one left."""

    def __init__(self) -> None:
        self._root = np.zeros(1, ROOT)[0]
        self._nodes = np.zeros(0, NODE)
        self._basis: object = None  # what the nodes' verdicts hold for

    def choose(
        self,
        position: Position,
        moves: Sequence[Move],
        budget: Budget,
        styles: Styles | None = None,
        report: Callable[..., None] = lambda **_: None,
        bonus: Callable[[], float] = float,
        scope: Scope = NARROW,
    ) -> Move:
        """`bonus()` is added to one move's lead, so that near equals take turns at being best."""
        styles = styles or ALL_SPOILERS
        walker, root = self._begin(position, moves, budget, styles, scope), self._root
        root["bonuses"][: root["count"]] = [bonus() for _ in range(root["count"])]
        done, reported_at = threading.Event(), time.perf_counter()
        helpers = [
            threading.Thread(target=self._help, args=(_Walker(position, styles), done), daemon=True)
            for _ in range(budget.threads - 1)
        ]
        for helper in helpers:
            helper.start()
        try:
            while times := self._next_slice(walker, budget):
                walker.visit(root, self._nodes, times)
                if time.perf_counter() - reported_at > REPORT_SECONDS:
                    reported_at = time.perf_counter()
                    self._report(walker, budget, report)
        finally:
            done.set()
            for helper in helpers:
                helper.join()
        self._report(walker, budget, report)
        self._end(position)
        return kernel.decode(root["moves"][best_choice(root)])

    def analyse(
        self, position: Position, moves: Sequence[Move], budget: Budget, styles: Styles
    ) -> tuple[dict[Move, float], dict[int, float], dict[Move, list[Move]]]:
        """Each move's lead, each corner's moves to finish after the best, and the best lines."""
        every_move = Scope(len(moves), NARROW.exploration)
        walker, root = self._begin(position, moves, budget, styles, every_move), self._root
        walker.visit(root, self._nodes, len(moves))
        for width in ANALYSIS_WIDTHS:
            self._keep_best(width)
            deadline = time.perf_counter() + budget.seconds / len(ANALYSIS_WIDTHS)
            while True:  # once at the least, or a slow machine would get no lines
                root["least_visits"] = root["visits"][: root["count"]].min() + 10
                walker.visit(root, self._nodes, 10 * int(root["count"]))
                if time.perf_counter() > deadline or budget.should_stop():
                    break
        self._keep_best(1)
        leads = root["leads"][: len(moves)].clip(max=root["leads"][0] - 1e-3)
        leads[0] = root["leads"][0]  # a short look doesn't overrule the long one
        by_move = dict(zip(map(kernel.decode, root["moves"]), leads.tolist(), strict=False))
        needs = {corner: float(root["needs"][0, corner]) for corner in position.order}
        lines = [
            self._line(walker, choice) for choice in range(min(len(moves), ANALYSIS_WIDTHS[1]))
        ]
        self._end(position)
        return by_move, needs, {line[0]: line for line in lines}

    def _begin(
        self,
        position: Position,
        moves: Sequence[Move],
        budget: Budget,
        styles: Styles,
        scope: Scope,
    ) -> _Walker:
        wanted = 2 * (budget.nodes or NODES_A_SECOND * budget.seconds * budget.threads)
        size = 1 << int(min(MOST_NODES, max(FEWEST_NODES, wanted)) - 1).bit_length()
        basis = position.rules, position.order, position.sides, position.finished, styles
        if budget.nodes or basis != self._basis or size > len(self._nodes):
            self._nodes = aligned_zeros(size, NODE)
            self._basis = None if budget.nodes else basis
        walker = _Walker(position, styles)
        _, network, seats, judge = walker.arguments
        rated = judge["rated"][: rate_moves(network, seats, judge, position.owner)].tolist()
        allowed = {kernel.encode(move) for move in moves}
        best = sorted((entry for entry in rated if entry & MOVE_MASK in allowed), reverse=True)
        begin(self._root, np.array(best[: scope.moves]), scope.exploration)
        return walker

    def _end(self, position: Position) -> None:
        """After more than two other moves, too little of the tree is left to be worth keeping."""
        if len(position.order) > 3:
            self._nodes, self._basis = np.zeros(0, NODE), None

    def _visits(self) -> int:
        return int(self._root["visits"][: self._root["count"]].sum())

    def _next_slice(self, walker: _Walker, budget: Budget) -> int:
        visits, depth = self._visits(), budget.depth
        if visits and budget.should_stop():
            return 0
        if visits and depth and len(self._line(walker, best_choice(self._root), depth)) == depth:
            return 0
        return min(walker.slice, budget.nodes - visits) if budget.nodes else walker.slice

    def _help(self, walker: _Walker, done: threading.Event) -> None:
        while not done.is_set():
            walker.visit(self._root, self._nodes, walker.slice)

    def _keep_best(self, count: int) -> None:
        """Sorts the root's moves by their leads, and searches on with the first ones only."""
        root = self._root
        order = np.argsort(-root["leads"][: root["count"]], kind="stable")
        for name in ("moves", "priors", "visits", "leads", "bonuses", "needs"):
            root[name][: len(order)] = root[name][order]
        root["count"] = min(count, len(order))

    def _report(self, walker: _Walker, budget: Budget, report: Callable[..., None]) -> None:
        choice = best_choice(self._root)
        line = self._line(walker, choice, budget.depth or LONGEST_LINE)
        lead = float(self._root["leads"][choice] - self._root["bonuses"][choice])
        has_rivals = walker.arguments[2]["count"] > walker.arguments[2]["side_size"]
        report(score=lead if has_rivals else None, line=line, depth=len(line), nodes=self._visits())

    def _line(self, walker: _Walker, choice: int, longest: int = LONGEST_LINE) -> list[Move]:
        board, _, seats, _ = walker.arguments
        line = np.zeros((longest, 2), np.int64)
        length = tree.follow_line(board, seats, self._nodes, int(self._root["moves"][choice]), line)
        return [kernel.decode(move) for move in line[:length, 1]]
