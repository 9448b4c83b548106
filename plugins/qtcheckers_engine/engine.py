"""Chooses a move: by the tree search, unless the seat is in a jam or it is a plain race."""

from dataclasses import replace
from functools import cache

from qtcheckers import Move, Position, Rules, Turn, kernel

from .budget import Budget
from .finishes import Finishes
from .jams import COURTESY, progress_of, way_out
from .knowledge import knowledge_at
from .search import Search
from .steps import TOP, Step

# After a slow phase, the top step may still need this many turns in a row to prepare a chain.
PATIENCE = 4


class Engine:
    """Owns one seat's searches."""

    def __init__(self) -> None:
        self._search = Search()
        self._plan: list[Move] = []  # of the race; a later turn can only improve on it

    def choose(self, turn: Turn, step: Step, budget: Budget) -> Move:
        position, progress = turn.position, progress_of(turn, turn.position.owner)
        finishes = Finishes(position, turn.moves)
        moves = finishes.without_gifts() if progress.idle_turns < COURTESY else turn.moves
        if len(moves) == 1:
            return moves[0]
        # The search is after the greatest lead, and would put these off to hold a rival up.
        if finishing := [move for move in finishes.own() if move in moves]:
            return finishing[0]
        if _only_blockers_remain(position):
            return way_out(turn, moves)
        if step is TOP:
            from .race import is_race, plan_race  # late: only the top step compiles this

            if is_race(position) and (plan := plan_race(turn, moves, budget, self._plan)):
                self._plan = plan[1:]
                return plan[0]
        if progress.has_stalled and (step is not TOP or progress.idle_turns >= PATIENCE):
            return way_out(turn, moves)
        knowledge = knowledge_at(position, step.haste)
        return self._search.choose(
            position, step.noticed(turn, moves), knowledge, budget, turn.report
        )


def _only_blockers_remain(position: Position) -> bool:
    """Where blockers count, the search takes this seat for finished, and has nothing to say."""
    if not position.rules.blockers_count:
        return False
    board = kernel.new_board(position)
    board["blockers_count"] = False
    return kernel.has_finished(board, position.owner)


@cache
def warm_up(is_top: bool) -> None:
    """Runs the searches once, so that nothing is compiled or loaded on the clock."""
    turn, budget = Turn(Position.start()), Budget(lambda: False, nodes=20)
    Finishes(turn.position, turn.moves)
    _only_blockers_remain(replace(turn.position, rules=Rules(blockers_count=True)))
    Search().choose(turn.position, turn.moves, knowledge_at(turn.position), budget, turn.report)
    if is_top:
        from .race import warm_up_race  # late: importing it compiles

        warm_up_race()
