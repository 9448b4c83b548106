"""Chooses a move: by habit and the tree search, unless it is in a jam or a plain race."""

import threading
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING

from qtcheckers import Move, Position, Turn

from . import plain_outcomes
from .budget import Budget
from .finishes import Finishes
from .habits import favourites
from .jams import COURTESY, progress_of, way_out
from .knowledge import parking_stops_a_rival, without_parking
from .steps import TOP, Step

if TYPE_CHECKING:  # all that needs numba is imported late, so that a racer can begin without it
    from .search import Search

# After a slow phase, the top step may still need this many turns in a row to prepare a chain.
PATIENCE = 4
# Without some variety, whoever has beaten a search once could repeat that game for ever.
EARLY_ROUNDS, LATER_SHARE = 8, 0.1

_warmed_up = threading.Event()


class Engine:
    """Owns one seat's searches."""

    def __init__(self) -> None:
        self._plan: list[Move] = []  # of the race; a later turn can only improve on it

    @cached_property
    def _search(self) -> "Search":
        from .search import Search

        return Search()

    def choose(self, turn: Turn, step: Step, budget: Budget) -> Move:
        position, progress = turn.position, progress_of(turn, turn.position.owner)
        finished_after, needs_after = plain_outcomes.finished_after, plain_outcomes.needs_after
        if not plays_plainly(step):
            from .outcomes import finished_after, needs_after
        finishes = Finishes(position, turn.moves, finished_after(position, turn.moves))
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
            moves = favourites(turn, moves, step.habits, needs_after)
        if step.nodes == 0 or len(moves) == 1:
            return moves[0]
        is_early = len(turn.history) < EARLY_ROUNDS * len(position.order)
        variety = step.variety if is_early else step.variety * LATER_SHARE
        from .reading import read_styles

        # Steps that race have too few nodes to play a rival's moves out.
        styles = None if step.habits else read_styles(position, turn.history)
        bonus = partial(turn.random.uniform, 0, variety)
        return self._search.choose(position, moves, budget, styles, turn.report, bonus, step.scope)


def _only_blockers_remain(position: Position) -> bool:
    """Where blockers count, the search takes this seat for finished, and has nothing to say."""
    if not parking_stops_a_rival(position.rules):
        return False
    judged = Position.parse(str(position), without_parking(position.rules), sides=position.sides)
    return position.owner in judged.finished


def plays_plainly(step: Step) -> bool:
    """A step that doesn't search needs no compiled code, and does without until that is ready."""
    return step.nodes == 0 and not _warmed_up.is_set()


@cache
def warm_up(step: Step) -> None:
    """Runs all that the step needs once, so that nothing is compiled or loaded on the clock."""
    from .outcomes import finished_after, needs_after
    from .reading import chances_of
    from .search import Search

    turn, budget = Turn(Position.start()), Budget(lambda: False, nodes=20)
    finished_after(turn.position, turn.moves)
    needs_after(turn.position, turn.moves)
    _warmed_up.set()
    if step.nodes != 0:
        Search().choose(turn.position, turn.moves, budget)
        table = Position.start(3)
        chances_of(table, table.legal_moves()[0])
    if step is TOP:
        from .race import warm_up_race  # late: importing it compiles

        warm_up_race()
