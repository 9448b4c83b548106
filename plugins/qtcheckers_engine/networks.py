"""The learned evaluations: their shapes, their files, and which one suits which rules.

A network looks at the board from one seat, just after that seat has moved. It has one input for
each hole and plane, a hidden layer of squared clipped units, and a linear path beside it.
"""

from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from qtcheckers import HOLES, Rules, coordinates, distance

MOVE = 1 << 10  # costs and scores count in 1/1024 of a move
WEIGHTS = Path(__file__).parent / "weights"

_MOVES_PER_STEP = 0.25
_STRAGGLING, _OFF_AXIS = 0.02, 0.05


class Kind(StrEnum):
    SOLO = "solo"  # sees its own marbles; gives the moves it still needs
    DUEL = "duel"  # sees both sides; gives its moves less the other's, plus a half for the turn
    TABLE = "table"  # sees all six corners; gives the moves it still needs

    def plane(self, viewer: int, owner: int) -> int | None:
        """The input plane in which the viewer sees that owner's marbles, if at all."""
        if owner == viewer:
            return 0
        return {Kind.SOLO: None, Kind.DUEL: 1, Kind.TABLE: (owner - viewer) % 6}[self]

    @property
    def inputs(self) -> int:
        return len(HOLES) * {Kind.SOLO: 1, Kind.DUEL: 2, Kind.TABLE: 6}[self]


@dataclass(frozen=True, eq=False)
class Network:
    """Integer weights. The last row of `hidden`, and the last of `linear`, are the biases."""

    hidden: NDArray[np.int16]
    output: NDArray[np.int16]
    linear: NDArray[np.int32]

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {field.name: getattr(self, field.name) for field in fields(self)}
        np.savez_compressed(path, **arrays)

    @staticmethod
    def load(path: Path) -> "Network":
        with np.load(path, allow_pickle=False) as arrays:
            return Network(**arrays)


FAMILIES = {
    "short": Rules(),
    "forward": Rules(backward_jumps=False, stop_anywhere=False, target_lock=False),
    "long": Rules(long_jumps=True),
    "fifteen": Rules(home={*range(10), *range(14, 19)}, player_counts={1, 2}),
}


def family_of(rules: Rules) -> str | None:
    """The trained rules nearest to these; None for a home that no network has seen."""
    if rules.home != FAMILIES["short"].home:
        return "fifteen" if rules.home == FAMILIES["fifteen"].home else None
    if rules.long_jumps and rules.widest_jump != 0:
        return "long"
    return "short" if rules.backward_jumps else "forward"


@cache
def network_for(kind: Kind, rules: Rules) -> Network:
    family = family_of(rules)
    return _shipped(f"{kind}-{family}") if family else by_distance(kind, rules)


@cache
def _shipped(name: str) -> Network:
    return Network.load(WEIGHTS / f"{name}.npz")


def by_distance(kind: Kind, rules: Rules) -> Network:
    """A network with no hidden layer that only measures distance. Training starts from it."""
    target = rules.target_of(0)
    depth = max(distance(hole, 120) for hole in target)
    costs = np.zeros(len(HOLES))
    for hole in HOLES:
        steps, (x, y) = distance(hole, 120), coordinates(hole)
        if hole not in target:
            steps = depth + 1 + min(distance(hole, inside) for inside in target)
            costs[hole] = _OFF_AXIS * (x + y / 2) ** 2
        costs[hole] += steps + _STRAGGLING * steps**2
    costs = (costs - costs[list(target)].mean()) * _MOVES_PER_STEP
    linear = np.zeros(kind.inputs + 1)
    linear[: len(HOLES)] = costs
    if kind is Kind.DUEL:
        linear[len(HOLES) : -1], linear[-1] = -costs[::-1], 0.5
    return Network(
        np.zeros((kind.inputs + 1, 0), np.int16),
        np.zeros(0, np.int16),
        np.round(linear * MOVE).astype(np.int32),
    )
