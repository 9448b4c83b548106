"""How much a search may spend."""

from collections.abc import Callable
from dataclasses import dataclass

UNLIMITED = 1 << 60


@dataclass(frozen=True)
class Budget:
    should_stop: Callable[[], bool]
    nodes: int = UNLIMITED  # a node is a position whose moves were rated
    depth: int = UNLIMITED  # in plies, for two players
