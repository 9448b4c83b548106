"""A move that is being made, click by click, in any of the three ways to move."""

from contextlib import suppress
from typing import Literal

from .allowed import AllowedMoves
from .board import neighbours
from .errors import IllegalMove
from .move import Move
from .position import Position, lift

WayToMove = Literal["both", "destination", "path"]


class Draft:
    """Owns the marble in hand, and the landings so far. A refused click raises IllegalMove."""

    def __init__(
        self, position: Position, origin: int, way: WayToMove, ruling: AllowedMoves | None = None
    ) -> None:
        """Only what a house rule allows is lit. To refuse the rest is the table's part."""
        self.path = [origin]
        self.way = way
        self._marble = lift(position, origin)
        self._shortest = self._marble.paths()
        self._forbidden = ruling.forbidden_jumps if ruling else frozenset()
        if ruling:
            paths = (move.path for move in ruling.listed(position) if move.origin == origin)
            self._shortest = {path[-1]: path for path in paths}

    @property
    def can_end(self) -> bool:
        return self.path[-1] in self._shortest

    def choices(self) -> dict[int, tuple[int, ...]]:
        """Each hole that a click may take now, with the whole path to it."""
        if self.way == "path":
            hops = {*self._marble.jumps_from(self.path[-1]), *self._shortest} - {self.path[0]}
            return {hole: (*self.path, hole) for hole in hops if self._may_hop(self.path, hole)}
        return self._shortest if len(self.path) == 1 else self._onwards(self.path)

    def click(self, hole: int) -> Move | None:
        """The move, if that makes it."""
        if hole == self.path[-1]:
            return self.end() if self.way == "both" else None
        if self.way == "path":
            self._marble.check_hops([*self.path, hole])
            self.path.append(hole)
            return None
        if self.way == "both" and hole in self.path:
            del self.path[self.path.index(hole) + 1 :]
            return None
        is_next_landing = hole in self._marble.jumps_from(self.path[-1])
        if self.way == "both" and is_next_landing and self._onwards([*self.path, hole]):
            self.path.append(hole)
            return None
        return self.drop(hole)

    def drop(self, hole: int) -> Move:
        """Straight to that hole, however far the chain could go on."""
        if len(self.path) > 1 and hole in neighbours(self.path[-1]):
            self._marble.check_hops([*self.path, hole])  # which says why not
        return Move(self.choices().get(hole) or self._marble.path_to(hole))

    def end(self) -> Move:
        self._marble.check_path(self.path)
        return Move(self.path)

    def _onwards(self, path: list[int]) -> dict[int, tuple[int, ...]]:
        """The ends of the chains that go on from there without coming back to a hole."""
        chains, seen = [path], set(path)
        for chain in chains:  # grows as it is walked
            for landing in self._marble.jumps_from(chain[-1]):
                if landing not in seen and self._may_hop(chain, landing):
                    seen.add(landing)
                    chains.append([*chain, landing])
        return {chain[-1]: tuple(chain) for chain in chains[1:] if chain[-1] in self._shortest}

    def _may_hop(self, path: list[int], hole: int) -> bool:
        with suppress(IllegalMove):
            self._marble.check_hops([*path, hole])
            return (path[0], path[-1], hole) not in self._forbidden
        return False
