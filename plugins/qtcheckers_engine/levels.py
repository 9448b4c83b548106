"""The ladder as strategies: `level`, with its dial, and five steps that have names."""

import os
from typing import TYPE_CHECKING, ClassVar

from qtcheckers import Move, Option, Position, Rules, Strategy, Turn

from .budget import Budget
from .steps import STEPS, TOP, Step, step_for

if TYPE_CHECKING:
    from .engine import Engine

SAFETY_SECONDS = 0.002  # a search takes about this long to notice that its time is up
MOST_THREADS = 8  # beyond that they mostly get in each other's way
NODES_FOR_A_DEPTH = 2_000_000  # at the most

_THREADS = Option("threads", 0, "Threads; 0 for all cores but one", high=64)


class _Level(Strategy):
    """Owns an engine, from when it is first needed."""

    step: ClassVar[int]
    _engine: "Engine | None" = None

    def prepare(self, rules: Rules) -> None:
        from .engine import warm_up  # late: listing strategies must not load numba
        from .knowledge import family_of

        number = self.option_values.get("step", self.step)
        warm_up(step_for(number, at_a_table=False, has_network=bool(family_of(rules))))

    def _can_play_unprepared(self, position: Position) -> bool:
        from .engine import plays_plainly

        return plays_plainly(_step_at(position, self.option_values.get("step", self.step)))

    def choose(self, turn: Turn) -> Move:
        from .engine import Engine

        self._engine = self._engine or Engine()
        step = _step_at(turn.position, turn.options.get("step", self.step))
        budget = _top_budget(turn) if step is TOP else Budget(turn.is_cancelled, step.nodes)
        return self._engine.choose(turn, step, budget)


def _step_at(position: Position, number: int) -> Step:
    from .knowledge import family_of

    # Closed holes mislead a network. Three players still have the room to search as two do.
    at_a_table = len(position.order) > (3 if position.rules.closed_holes else 2)
    return step_for(number, at_a_table, bool(family_of(position.rules)))


def _top_budget(turn: Turn) -> Budget:
    def is_due() -> bool:
        return turn.is_cancelled() or turn.time_left() < SAFETY_SECONDS

    nodes, depth = turn.options.get("nodes"), turn.options.get("depth")
    if nodes:
        return Budget(turn.is_cancelled, nodes, depth=depth)
    if depth:
        return Budget(is_due, NODES_FOR_A_DEPTH, depth=depth)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    spare = max(1, (cores or 1) - 1)  # with none left to it, the window stutters
    threads = turn.options.get("threads") or min(MOST_THREADS, spare)
    return Budget(is_due, seconds=turn.time_left(), threads=threads)


class Novice(_Level):
    """Runs ahead with a few marbles, and sees only a short chain now and then."""

    name = "novice"
    step = 1


class Casual(_Level):
    """Enjoys a chain, misses most long ones, and leaves stragglers."""

    name = "casual"
    step = 5


class Club(_Level):
    """Builds ladders, and misses a long chain now and then."""

    name = "club"
    step = 8


class Expert(_Level):
    """Hardly ever misses a chain, and plans ahead."""

    name = "expert"
    step = 12


class Master(_Level):
    """As strong as the thinking time allows."""

    name = "master"
    step = len(STEPS)
    options = (
        _THREADS,
        Option("nodes", 0, "Nodes a move, in place of a time; 0 for no limit", high=10**9),
        Option("depth", 0, "The greatest depth of a search; 0 for no limit", high=40),
    )


class Level(_Level):
    """Any of twenty steps, each a little stronger than the one before."""

    name = "level"
    step = len(STEPS)  # if it is prepared without options, it gets ready for any
    options = (Option("step", 10, "The step of the ladder", low=1, high=len(STEPS)), _THREADS)
