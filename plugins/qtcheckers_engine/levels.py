"""The five levels."""

from typing import TYPE_CHECKING, ClassVar

from qtcheckers import Move, Option, Rules, Strategy, Turn

from .budget import UNLIMITED, Budget

if TYPE_CHECKING:
    from .engine import Engine

SAFETY_SECONDS = 0.002  # a search takes about this long to notice that its time is up


class EngineKeeper:
    """Makes an engine when it is first needed, and anew when the rules change."""

    def __init__(self, exact: bool) -> None:
        self._exact = exact
        self._engine: Engine | None = None

    def engine_for(self, rules: Rules) -> "Engine":
        from .engine import Engine, warm_up  # late: listing strategies must not load numba

        if not self._engine or self._engine.rules != rules:
            warm_up(rules, self._exact)
            self._engine = Engine(rules, self._exact)
        return self._engine


class _Level(Strategy):
    nodes: ClassVar[int]
    sight: ClassVar[float] = 1  # the chance to notice each further jump of a chain

    def __init__(self) -> None:
        self._keeper = EngineKeeper(exact=self.nodes == UNLIMITED)

    def prepare(self, rules: Rules) -> None:
        self._keeper.engine_for(rules)

    def choose(self, turn: Turn) -> Move:
        engine = self._keeper.engine_for(turn.position.rules)
        return engine.choose(turn, self._noticed(turn), Budget(turn.is_cancelled, self.nodes))

    def _noticed(self, turn: Turn) -> list[Move]:
        """People overlook long chains; they don't retreat at random."""
        if self.sight == 1:
            return turn.moves
        noticed = [
            move for move in turn.moves if turn.random.random() < self.sight ** (len(move.path) - 2)
        ]
        # Left to go sideways, it would keep preparing chains that it then overlooks.
        return [move for move in noticed if turn.position.gain(move) > 0] or noticed or turn.moves


class Novice(_Level):
    """Level 1: sees single jumps, and seldom a chain."""

    name = "novice"
    nodes, sight = 1, 0.1


class Casual(_Level):
    """Level 2: sees short chains, and misses most long ones."""

    name = "casual"
    nodes, sight = 1, 0.3


class Club(_Level):
    """Level 3: builds ladders, and misses a long chain now and then."""

    name = "club"
    nodes, sight = 1, 0.65


class Expert(_Level):
    """Level 4: sees every chain, and plans a few moves ahead."""

    name = "expert"
    nodes = 100


class Master(_Level):
    """Level 5: as strong as the thinking time allows."""

    name = "master"
    nodes = UNLIMITED
    options = (
        Option("threads", 1, "Threads for a two-player game", low=1, high=2),
        Option("nodes", 0, "Nodes a move, in place of a time; 0 for no limit", high=10**9),
        Option("depth", 0, "The greatest depth of a search; 0 for no limit", high=40),
    )

    def choose(self, turn: Turn) -> Move:
        def is_due() -> bool:
            return turn.is_cancelled() or turn.time_left() < SAFETY_SECONDS

        nodes, depth = turn.options.get("nodes"), turn.options.get("depth")
        should_stop = turn.is_cancelled if nodes else is_due
        budget = Budget(should_stop, nodes or UNLIMITED, depth or UNLIMITED)
        threads = 1 if nodes else turn.options.get("threads", 1)
        return self._keeper.engine_for(turn.position.rules).choose(
            turn, turn.moves, budget, threads
        )
