"""How much a search may spend."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Budget:
    """A number of nodes, which gives the same move on any machine; or else a time."""

    should_stop: Callable[[], bool]
    nodes: int | None = None  # a node is a position that the network judges
    seconds: float = 0  # about how long it has, without a number of nodes
    threads: int = 1
    depth: int | None = None  # it is enough when the expected line is this long
