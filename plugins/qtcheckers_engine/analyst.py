"""What hints, the coach and the review ask."""

from qtcheckers import Analysis, Analyst, Rules, Turn

from .budget import Budget
from .steps import TOP


class EngineAnalyst(Analyst):
    """Judges moves with the strongest level's search."""

    name = "analyst"

    def prepare(self, rules: Rules) -> None:
        from .engine import warm_up  # late: listing analysts must not load numba

        warm_up(TOP)

    def analyse(self, turn: Turn) -> Analysis:
        from .finishes import Finishes
        from .outcomes import finished_after
        from .race import is_race, plans_after
        from .reading import read_styles
        from .search import Search

        position = turn.position
        finishes = Finishes(position, turn.moves, finished_after(position, turn.moves))
        plans = {move: [move] for move in finishes.own()}
        if not plans and is_race(position):
            plans = plans_after(turn)
        budget = Budget(turn.should_stop, seconds=0 if plans else turn.time_left())
        styles = read_styles(position, turn.history)
        leads, needs, lines = Search().analyse(position, turn.moves, budget, styles)
        best = max(leads.values())
        costs = {move: best - lead for move, lead in leads.items()}
        if plans:
            plan = min(plans.values(), key=len)
            # A move without a plan was passed over as hopeless: it costs a move at the least.
            costs = {move: max(1.0, cost) for move, cost in costs.items()}
            costs |= {move: float(len(other) - len(plan)) for move, other in plans.items()}
            costs = {plan[0]: 0.0} | costs
            needs[position.owner] = len(plan)
            lines |= plans if len(position.order) == 1 else {}
        return Analysis(costs, needs, lines)
