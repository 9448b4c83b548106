"""The way home once the others no longer matter, or are only in the way."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from qtcheckers import Move, Position, Rules, kernel, row

from .beam import LONGEST_PLAN, WIDEST, Beam
from .budget import Budget
from .endgame import endgame_for
from .networks import Kind, network_for

FIRST_WIDTH, WIDENING = 16, 3
EXACT_MOVES = 10  # this near the end, the table and a full search prove the best move
BEAM_SLACK = 2  # the first, narrow beam is seldom more moves than this from the best
TYPICAL_PLAN = 12


def is_race(position: Position) -> bool:
    """Whether every other marble is behind ours, or has arrived and stays out of the way."""
    owner, rules = position.owner, position.rules
    rearmost = min(row(hole, owner) for hole in position.marbles(owner))
    return all(
        row(hole, owner) < rearmost or hole in rules.target_of(corner)
        for corner in position.order
        if corner != owner and corner not in position.finished
        for hole in position.marbles(corner)
    )


class Race:
    """One seat's planner. It keeps its plan, so that a later turn can only improve on it."""

    def __init__(self, rules: Rules, exact: bool) -> None:
        self.beam = Beam(network_for(Kind.SOLO, rules))
        self._endgame = endgame_for(rules) if exact else None
        self._plan: list[Move] = []

    def choose(
        self,
        position: Position,
        moves: Sequence[Move],
        budget: Budget,
        report: Callable[..., None],
    ) -> Move | None:
        """The first move of the shortest plan found; None if there is no way to finish."""
        self.beam.nodes = 0
        widest = min(WIDEST, max(1, budget.nodes // TYPICAL_PLAN))
        width = min(FIRST_WIDTH, widest)
        plan = self._plan if _finishes(position, self._plan) and self._plan[0] in moves else []
        unhurried = replace(budget, should_stop=lambda: False)  # the first beam takes a moment
        plan = self._shorter(position, moves, width, unhurried, plan)
        if not plan:
            return None
        excluded = 0
        if self._endgame and len(plan) <= EXACT_MOVES + BEAM_SLACK and _target_is_free(position):
            longest = min(EXACT_MOVES, len(plan) - 1)
            if not self._endgame.depth + 3 >= longest:  # a long proof must not starve the beam
                plan = self._shorter(position, moves, width * WIDENING**3, budget, plan)
            move, excluded = self._endgame.solve(position, min(longest, len(plan) - 1), budget)
            if move in moves and excluded < len(plan):
                report(line=[move], depth=excluded)
                self._plan = []
                return move
            excluded -= move is not None
        while width < widest and len(plan) > max(1, excluded + 1) and not budget.should_stop():
            width = min(width * WIDENING, widest)
            plan = self._shorter(position, moves, width, budget, plan)
        report(line=plan, depth=len(plan), nodes=self.beam.nodes)
        self._plan = plan[1:]
        return plan[0]

    def length(self, position: Position, first_moves: Sequence[Move]) -> int:
        """The moves of a quickly found plan that begins with one of these; 0 for none."""
        return len(self._shorter(position, first_moves, FIRST_WIDTH, Budget(lambda: False), []))

    def _shorter(
        self,
        position: Position,
        moves: Sequence[Move],
        width: int,
        budget: Budget,
        plan: list[Move],
    ) -> list[Move]:
        longest = len(plan) - 1 if plan else LONGEST_PLAN
        return self.beam.plan(position, moves, width, budget, longest) or plan


def _target_is_free(position: Position) -> bool:
    owner = position.owner
    return all(position.at(hole) in (None, owner) for hole in position.rules.target_of(owner))


def _finishes(position: Position, plan: Sequence[Move]) -> bool:
    """Whether the plan is still legal, and still ends with all marbles home."""
    board, moves = kernel.new_board(position), kernel.new_moves()
    for code in map(kernel.encode, plan):
        if code not in moves[: kernel.generate(board, position.owner, moves)]:
            return False
        kernel.make(board, position.owner, code)
    return bool(plan) and kernel.has_finished(board, position.owner)
