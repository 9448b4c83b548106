"""How one marble moves: steps, jumps and chains, and why a path is refused."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from . import board
from .errors import IllegalMove, Refusal
from .rules import Rules, widest_gap

EMPTY = "."

# The hole that is jumped, and those behind it up to the landing: none, if the rules forbid it.
_Jump = tuple[int, tuple[int, ...]]


class _FromOneHole(NamedTuple):
    steps: list[int]
    short_jumps: list[tuple[int, int]]  # each jumped hole and landing, if there are no long ones
    jumps_by_ray: list[list[_Jump]]  # if there are


def hop_refusal(rules: Rules, owner: int, start: int, ray: Sequence[int]) -> Refusal | None:
    """What forbids a step or jump along `ray` to its last hole, whatever marbles stand there."""
    landing, target = ray[-1], rules.target_of(owner)
    if not rules.holes.issuperset(ray):
        return Refusal.CLOSED
    if rules.target_lock and start in target and landing not in target:
        return Refusal.LEAVES_TARGET
    if len(ray) == 1:
        return None
    if len(ray) > 2 * (widest_gap(rules) + 1):
        return Refusal.TOO_WIDE
    if not rules.backward_jumps and board.row(landing, owner) < board.row(start, owner):
        return Refusal.BACKWARD
    return None


class _Hops(dict[int, _FromOneHole]):
    """Owns what the rules allow one corner from each hole, worked out when it is first asked."""

    def __init__(self, rules: Rules, owner: int) -> None:
        self._rules, self._owner = rules, owner

    def __missing__(self, start: int) -> _FromOneHole:
        def allows(span: Sequence[int]) -> bool:
            return not hop_refusal(self._rules, self._owner, start, span)

        def jumps_along(ray: tuple[int, ...]) -> Iterator[_Jump]:
            for gap in range(min(widest_gap(self._rules) + 1, len(ray) // 2)):
                span = ray[: 2 * gap + 2]
                yield ray[gap], span[gap + 1 :] if allows(span) else ()

        steps = [near for near in board.neighbours(start) if allows((near,))]
        rays = [list(jumps_along(ray)) for ray in board.rays(start)]
        if widest_gap(self._rules):
            self[start] = _FromOneHole(steps, [], rays)
        else:
            short = [(jumped, behind[0]) for ray in rays for jumped, behind in ray if behind]
            self[start] = _FromOneHole(steps, short, [])
        return self[start]


_hops_of = lru_cache(maxsize=128)(_Hops)


class LiftedMarble:
    """A marble in the mover's hand: its origin counts as empty until it is put down."""

    def __init__(self, rules: Rules, cells: str, origin: int, side: Collection[int] = ()) -> None:
        """`side` has its owner's team-mates."""
        self._rules, self._side = rules, side
        self._origin = origin
        self._owner = int(cells[origin])
        self._cells = cells[:origin] + EMPTY + cells[origin + 1 :]
        self._hops = _hops_of(rules, self._owner)

    def paths(self) -> dict[int, tuple[int, ...]]:
        """Each legal destination, with a shortest path to it."""
        origin, cells, most_jumps = self._origin, self._cells, self._rules.most_jumps
        found: dict[int, tuple[int, ...]] = {origin: (origin,)}
        chains = [found[origin]]
        for chain in chains:  # grows as it is walked: breadth first
            if most_jumps is not None and len(chain) > most_jumps:
                break
            _, short_jumps, rays = self._hops[chain[-1]]
            for jumped, landing in short_jumps:  # as in `jumps_from`: a server spends its time here
                if cells[jumped] != EMPTY and cells[landing] == EMPTY and landing not in found:
                    found[landing] = (*chain, landing)
                    chains.append(found[landing])
            if rays:
                for landing in self.jumps_from(chain[-1]):
                    if landing not in found:
                        found[landing] = (*chain, landing)
                        chains.append(found[landing])
        del found[origin]
        if not self._rules.stop_anywhere:
            found = {end: path for end, path in found.items() if self._may_stop(end)}
        for hole in self.steps():
            found[hole] = (origin, hole)
        return found

    def steps(self) -> list[int]:
        """The destinations of its legal steps."""
        cells, rules, holes = self._cells, self._rules, self._hops[self._origin].steps
        if rules.stop_anywhere and not rules.swaps:
            return [hole for hole in holes if cells[hole] == EMPTY]
        return [hole for hole in holes if self._has_room(hole, 1) and self._may_stop(hole)]

    def jumps_from(self, start: int) -> list[int]:
        """The landings of single jumps from a hole."""
        cells, (_, short_jumps, rays) = self._cells, self._hops[start]
        landings = []
        for jumped, landing in short_jumps:
            if cells[jumped] != EMPTY and cells[landing] == EMPTY:
                landings.append(landing)
        for ray in rays:
            for jumped, behind in ray:
                if cells[jumped] != EMPTY:
                    if behind and cells[behind[-1]] == EMPTY and self._are_empty(behind[:-1]):
                        landings.append(behind[-1])
                    break
        return landings

    def check_hops(self, path: Sequence[int]) -> None:
        """Raises IllegalMove unless the path is legal so far. It need not be able to end here."""
        for jumps, (start, landing) in enumerate(pairwise(path), 1):
            is_step = landing in board.neighbours(start)
            refusal = self._refusal(start, landing)
            if is_step and len(path) > 2:
                refusal = refusal or Refusal.STEP_IN_CHAIN
            most_jumps = self._rules.most_jumps
            if not is_step and most_jumps is not None and jumps > most_jumps:
                refusal = refusal or Refusal.TOO_MANY_JUMPS
            if refusal:
                raise IllegalMove(refusal, at=landing)

    def check_path(self, path: Sequence[int]) -> None:
        """Raises IllegalMove unless the path, hop by hop, is a whole move."""
        if path[-1] == self._origin:
            raise IllegalMove(Refusal.ENDS_AT_ORIGIN, at=path[-1])
        self.check_hops(path)
        if not self._may_stop(path[-1]):
            raise IllegalMove(Refusal.FOREIGN_CORNER, at=path[-1])

    def path_to(self, destination: int) -> tuple[int, ...]:
        """A shortest path, or IllegalMove with the rule that stands in the way."""
        if path := self.paths().get(destination):
            return path
        raise IllegalMove(self._why_unreachable(destination), at=destination)

    def _why_unreachable(self, destination: int) -> Refusal:
        if destination == self._origin:
            return Refusal.ENDS_AT_ORIGIN
        if not self._has_room(destination, board.distance(self._origin, destination)):
            return Refusal.OCCUPIED
        if destination not in self._rules.holes:
            return Refusal.CLOSED
        if not self._may_stop(destination):
            return Refusal.FOREIGN_CORNER
        # The rule to name is the one without which the marble would get there.
        cells = self._cells[: self._origin] + str(self._owner) + self._cells[self._origin + 1 :]
        for refusal, relaxed in (
            (Refusal.LEAVES_TARGET, replace(self._rules, target_lock=False)),
            (Refusal.BACKWARD, replace(self._rules, backward_jumps=True)),
            (Refusal.TOO_MANY_JUMPS, replace(self._rules, most_jumps=None)),
        ):
            if destination in LiftedMarble(relaxed, cells, self._origin, self._side).paths():
                return refusal
        direct = self._refusal(self._origin, destination)
        if direct is Refusal.TOO_WIDE or board.distance(self._origin, destination) == 2:
            return direct if direct and direct is not Refusal.NOT_IN_LINE else Refusal.UNREACHABLE
        return Refusal.UNREACHABLE

    def _may_stop(self, hole: int) -> bool:
        return self._rules.may_stop(self._owner, hole)

    def _are_empty(self, holes: Sequence[int]) -> bool:
        return not holes or all(self._cells[hole] == EMPTY for hole in holes)

    def _has_room(self, hole: int, length: int) -> bool:
        """For a hop of that length. A step may swap with an opponent's marble in the target."""
        if self._cells[hole] == EMPTY:
            return True
        may_swap = self._rules.swaps and length == 1 and hole in self._rules.target_of(self._owner)
        return may_swap and int(self._cells[hole]) not in (self._owner, *self._side)

    def _refusal(self, start: int, landing: int) -> Refusal | None:
        if not self._has_room(landing, board.distance(start, landing)):
            return Refusal.OCCUPIED
        ray = next((ray for ray in board.rays(start) if landing in ray), None)
        if ray is None:
            return Refusal.NOT_IN_LINE
        span = ray[: ray.index(landing) + 1]
        if len(span) > 1:
            jumped = [n for n, hole in enumerate(span, 1) if self._cells[hole] != EMPTY]
            if not jumped:
                return Refusal.NOTHING_TO_JUMP
            if jumped != [len(span) / 2]:
                return Refusal.UNEVEN_JUMP
        return hop_refusal(self._rules, self._owner, start, span)
