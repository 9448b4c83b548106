"""What hints, the coach and Analyse Game ask."""

from qtcheckers import Analysis, Analyst, Rules, Turn

from .budget import Budget
from .levels import EngineKeeper


class EngineAnalyst(Analyst):
    """Judges moves as the strongest level does."""

    name = "analyst"

    def __init__(self) -> None:
        self._keeper = EngineKeeper(exact=True)

    def prepare(self, rules: Rules) -> None:
        self._keeper.engine_for(rules)

    def analyse(self, turn: Turn) -> Analysis:
        position = turn.position
        engine = self._keeper.engine_for(position.rules)
        engine.forget()
        costs = dict(zip(turn.moves, engine.costs(position, turn.moves), strict=True))
        # The long search has the last word on which move is best.
        best = engine.choose(turn, turn.moves, Budget(turn.should_stop))
        return Analysis(
            {best: 0.0} | {move: max(0.0, cost - costs[best]) for move, cost in costs.items()},
            {corner: engine.moves_to_finish(position, corner) for corner in position.order},
        )
