"""The baselines that other strategies are measured against."""

from qtcheckers import Move, Position, Rules, Strategy, Turn, hookimpl, row


class Random(Strategy):
    """Plays any legal move, by lot."""

    name = "random"

    def choose(self, turn: Turn) -> Move:
        return turn.random.choice(turn.moves)


class Greedy(Strategy):
    """Takes the move that gains most, and looks no further."""

    name = "greedy"

    def choose(self, turn: Turn) -> Move:
        position = turn.position

        def merit(move: Move) -> tuple[int, int, float]:
            return position.gain(move), -row(move.origin, position.owner), turn.random.random()

        return max(turn.moves, key=merit)


class Distance(Strategy):
    """Searches ahead on a hand-made distance score."""

    name = "distance"

    def __init__(self) -> None:
        from .distance import DistanceSearch  # late: listing strategies must not load numba

        self._search = DistanceSearch()

    def prepare(self, rules: Rules) -> None:
        self.choose(Turn(Position.start(min(rules.player_counts), rules), seconds=0))

    def choose(self, turn: Turn) -> Move:
        return self._search.choose(turn)


@hookimpl
def qtcheckers_strategies() -> list[type[Strategy]]:
    return [Random, Greedy, Distance]
