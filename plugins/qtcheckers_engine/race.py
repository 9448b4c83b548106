"""The way home once the others no longer matter, or are only in the way."""

from collections.abc import Sequence

from qtcheckers import Move, Position, Rules, Turn, kernel, row

from .beam import LONGEST_PLAN, shortest_plan
from .budget import Budget
from .endgame import Endgame, endgame_for

FIRST_WIDTH, WIDENING, WIDEST = 8, 3, 1 << 17
NODES_FOR_EACH_WIDTH = 40  # about what a beam of width 1 judges in a typical race
EXACT_MOVES = 10  # this near the end, the table and a full search find the best move
BEAM_SLACK = 2  # the first, narrow beam is seldom more moves than this from the best
QUICK_PROOF = 3  # a full search this deep takes no time to speak of
ANALYSED_MOVES = 24

_NO_LIMIT = Budget(lambda: False)


def is_race(position: Position) -> bool:
    """Whether every other marble is behind ours, or has arrived and stays out of the way."""
    owner, rules = position.owner, position.rules
    if rules.swaps and any(position.at(h) not in (None, owner) for h in rules.target_of(owner)):
        return False  # a plan takes the other marbles to stand still
    rearmost = min(row(hole, owner) for hole in position.marbles(owner))
    return all(
        row(hole, owner) < rearmost or hole in rules.target_of(corner)
        for corner in position.order
        if corner != owner and corner not in position.finished
        for hole in position.marbles(corner)
    )


def plan_race(turn: Turn, moves: Sequence[Move], budget: Budget, plan: list[Move]) -> list[Move]:
    """The shortest way to finish that it finds, or its first move. `plan` is last turn's."""
    position = turn.position
    widest = min(WIDEST, max(1, budget.nodes // NODES_FOR_EACH_WIDTH)) if budget.nodes else WIDEST
    width = min(FIRST_WIDTH, widest)
    if not (_finishes(position, plan) and plan[0] in moves):
        plan = []
    plan = _shorter(position, moves, width, _NO_LIMIT, plan)
    fewest = 1
    if plan and (endgame := _endgame(position, len(plan), budget)):
        if len(plan) - 1 > endgame.depth + QUICK_PROOF:  # a long proof must not starve the beam
            plan = _shorter(position, moves, min(widest, width * WIDENING**3), budget, plan)
        move, depth = endgame.solve(position, min(EXACT_MOVES, len(plan) - 1), budget)
        if move and move in moves and depth < len(plan):
            turn.report(line=[move], depth=depth)
            return [move]
        fewest = depth if move else depth + 1
    while width < widest and len(plan) > fewest and not budget.should_stop():
        width = min(width * WIDENING, widest)
        plan = _shorter(position, moves, width, budget, plan)
    turn.report(line=plan[: 1 if len(position.order) > 1 else None], depth=len(plan))
    return plan


def plans_after(turn: Turn) -> dict[Move, list[Move]]:
    """For the likelier moves, the shortest way to finish that begins with each, if there is one."""
    position, budget = turn.position, Budget(turn.should_stop)
    best = _shorter(position, turn.moves, FIRST_WIDTH * WIDENING, _NO_LIMIT, [])
    if not best:
        return {}
    likely = sorted(turn.moves, key=position.gain, reverse=True)[:ANALYSED_MOVES]
    plans = {move: _shorter(position, [move], FIRST_WIDTH, _NO_LIMIT, []) for move in likely}
    plans[best[0]], width = best, FIRST_WIDTH
    while width < WIDEST and len(best) > 1 and not turn.should_stop():
        width *= WIDENING
        plans = {
            move: _shorter(position, [move], width, budget, plan) for move, plan in plans.items()
        }
    return {move: plan for move, plan in plans.items() if plan}


def warm_up_race() -> None:
    position = Position.start(1)
    shortest_plan(position, position.legal_moves(), 1, _NO_LIMIT, longest=2)
    Endgame(Rules(), room=100).solve(position, 1, _NO_LIMIT)


def _shorter(
    position: Position, moves: Sequence[Move], width: int, budget: Budget, plan: list[Move]
) -> list[Move]:
    longest = len(plan) - 1 if plan else LONGEST_PLAN
    return shortest_plan(position, moves, width, budget, longest) or plan


def _endgame(position: Position, moves: int, budget: Budget) -> Endgame | None:
    """A search by time goes on without the table until it is built; one by nodes waits for it."""
    owner, rules = position.owner, position.rules
    is_free = all(position.at(hole) in (None, owner) for hole in rules.target_of(owner))
    if rules.closed_holes or not is_free or moves > EXACT_MOVES + BEAM_SLACK:
        return None
    building = endgame_for(rules)
    return building.result() if budget.nodes or building.done() else None


def _finishes(position: Position, plan: Sequence[Move]) -> bool:
    """Whether the plan is still legal, and still ends with all marbles home."""
    board, moves = kernel.new_board(position), kernel.new_moves()
    for code in map(kernel.encode, plan):
        if code not in moves[: kernel.generate(board, position.owner, moves)]:
            return False
        kernel.make(board, position.owner, code)
    return bool(plan) and kernel.has_finished(board, position.owner)
