"""The ladder: twenty steps on one dial. The lower ones race, and the upper ones also spoil."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Habits:
    """How a racer falls short of the network's judgement, in the ways that people do."""

    sight: float  # the chance to notice each further jump of a chain
    dash: float  # in moves: how much it prefers a marble that is out in front to one at home
    noise: float  # in moves: how far it misjudges a move
    breadth: float = 0.5  # in moves: how much worse a move may seem, and still be searched


@dataclass(frozen=True)
class Scope:
    """How a search spreads its visits over its own first moves."""

    moves: int  # so many of the best-rated ones
    exploration: float  # in moves: how much a prior that has been little heeded adds to a merit


# With thousands of visits it pays to doubt the policy, most of all with long jumps.
NARROW, WIDE = Scope(14, 1.4), Scope(28, 3.0)


@dataclass(frozen=True)
class Step:
    """What one step considers, and how far it thinks about that."""

    nodes: int | None  # 0: no search; None: as many as the time allows
    habits: Habits | None = None  # None: it considers every move, also one that only spoils
    variety: float = 0.3  # in moves: how far from the best a search may stray early on, for variety
    scope: Scope = NARROW


def _racer(sight: float, dash: float, noise: float, nodes: int = 0) -> Step:
    return Step(nodes, Habits(sight, dash, noise))


TOP = Step(None, variety=0.16, scope=WIDE)
STEPS = (
    _racer(0.31, 0.7, 0.20),
    _racer(0.38, 0.7, 0.19),
    _racer(0.435, 0.7, 0.18),
    _racer(0.485, 0.7, 0.17),
    _racer(0.57, 0.65, 0.15),
    _racer(0.645, 0.6, 0.13),
    _racer(0.75, 0.55, 0.11),
    _racer(0.88, 0.45, 0.09),
    _racer(0.88, 0.4, 0.08, nodes=6),
    _racer(0.9, 0.25, 0.06, nodes=18),
    _racer(0.96, 0.1, 0.04, nodes=50),
    _racer(1, 0, 0.03, nodes=140),
    *(Step(nodes) for nodes in (17, 28, 54, 125, 340, 1000, 3300)),
    TOP,
)
# A crowded board offers more chains, and there a racer that looked at its rivals would jam the
# middle. A search needs more nodes to get round the table.
_STEPS_AT_A_TABLE = (
    _racer(0.31, 1.15, 0.31),
    _racer(0.345, 1.15, 0.28),
    _racer(0.38, 1.15, 0.25),
    _racer(0.415, 1.15, 0.22),
    _racer(0.455, 1.12, 0.2),
    _racer(0.49, 1.1, 0.19),
    _racer(0.525, 1.05, 0.18),
    _racer(0.56, 1.0, 0.17),
    _racer(0.64, 0.92, 0.14),
    _racer(0.73, 0.85, 0.12),
    _racer(0.83, 0.73, 0.09),
    _racer(0.94, 0.53, 0.06),
    _racer(0.97, 0.3, 0.05, nodes=6),
    _racer(1, 0.2, 0.03, nodes=24),
    *(Step(nodes) for nodes in (70, 180, 450, 1100, 2800)),
    TOP,
)
# An evaluation by distances knows nothing of ladders, so a search has to find them.
_STEPS_WITHOUT_A_NETWORK = (
    _racer(0.31, 0.7, 0.20),
    _racer(0.45, 0.6, 0.18),
    _racer(0.6, 0.5, 0.15),
    _racer(0.75, 0.4, 0.12),
    _racer(0.85, 0.3, 0.09, nodes=8),
    _racer(0.9, 0.25, 0.07, nodes=20),
    _racer(0.94, 0.15, 0.05, nodes=50),
    _racer(0.98, 0.1, 0.04, nodes=130),
    *(Step(n, Habits(1, 0, 0.03, breadth=1.1), variety=0.16) for n in (220, 400, 750, 1400)),
    *(Step(nodes, variety=0.16) for nodes in (2000, 2800, 3800, 5000, 6500, 8500, 11000)),
    TOP,
)


def step_for(number: int, at_a_table: bool, has_network: bool) -> Step:
    if not has_network:
        return _STEPS_WITHOUT_A_NETWORK[number - 1]
    return (_STEPS_AT_A_TABLE if at_a_table else STEPS)[number - 1]
