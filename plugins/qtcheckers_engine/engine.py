"""Chooses a move: by habit and the tree search, unless it is in a jam or a plain race."""

from dataclasses import replace
from functools import cache, partial

from qtcheckers import Move, Position, Rules, Turn, kernel

from .budget import Budget
from .finishes import Finishes
from .habits import favourites
from .jams import COURTESY, progress_of, way_out
from .judging import parking_stops_a_rival
from .knowledge import knowledge_at
from .search import Search
from .steps import TOP, Habits, Step

# After a slow phase, the top step may still need this many turns in a row to prepare a chain.
PATIENCE = 4
# Without a whim, whoever has beaten a search once could repeat that game for ever.
EARLY_ROUNDS, LATER_SHARE = 8, 0.1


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
        if step.habits:
            moves = favourites(turn, moves, step.habits)
        if step.nodes == 0 or len(moves) == 1:
            return moves[0]
        is_early = len(turn.history) < EARLY_ROUNDS * len(position.order)
        whim = partial(turn.random.uniform, 0, step.whim if is_early else step.whim * LATER_SHARE)
        knowledge = knowledge_at(position)
        return self._search.choose(position, moves, knowledge, budget, turn.report, whim)


def _only_blockers_remain(position: Position) -> bool:
    """Where blockers count, the search takes this seat for finished, and has nothing to say."""
    if not parking_stops_a_rival(position.rules):
        return False
    board = kernel.new_board(position)
    board["blockers_count"] = False
    return kernel.has_finished(board, position.owner)


@cache
def warm_up(step: Step) -> None:
    """Runs all that the step needs once, so that nothing is compiled or loaded on the clock."""
    turn, budget = Turn(Position.start()), Budget(lambda: False, nodes=20)
    Finishes(turn.position, turn.moves)
    _only_blockers_remain(replace(turn.position, rules=Rules(blockers_count=True)))
    favourites(turn, turn.moves, Habits(1, 0, 0))
    if step.nodes != 0:
        Search().choose(turn.position, turn.moves, knowledge_at(turn.position), budget, turn.report)
    if step is TOP:
        from .race import warm_up_race  # late: importing it compiles

        warm_up_race()
