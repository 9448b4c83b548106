"""Why one move is worse than another, in the game's own terms."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import pairwise
from statistics import median

from ..core.board import between, coordinates, distance, rotate, row
from ..core.move import Move
from ..core.position import Position, after, following
from .openings import book_moves

LONG_GAIN = 4  # in steps: a chain worth speaking of
CLEARLY = 2  # in steps: a difference worth speaking of
FAR_BEHIND = 3  # in rows, from the middle of its army
FIRST_MOVES = 3  # a player is in the opening while no more marbles have left home


class Why(StrEnum):
    """The values are those of `review --json`."""

    RETREAT = "retreat"
    FINISH = "finish"
    CHAIN = "chain"
    BORROW = "borrow"
    GIFT = "gift"
    BLOCK = "block"
    BROKEN_LADDER = "broken-ladder"
    LADDER = "ladder"
    PARTNER = "partner"
    ORDER = "order"
    ROOM = "room"
    STRAGGLER = "straggler"
    OPENING = "opening"
    MIDDLE = "middle"
    FURTHER = "further"
    LATER_CHAIN = "later-chain"
    LATER = "later"


@dataclass(frozen=True)
class Reason:
    kind: Why
    corner: int | None = None  # the other player whom it is about


@lru_cache(maxsize=512)
def reasons_for(position: Position, played: Move, line: tuple[Move, ...]) -> tuple[Reason, ...]:
    """All that the board bears out, the plainest first, and at least one.

    `line` is the better move, and what the analyst expects to follow. Moves have whole paths.
    """
    if played.is_pass or line[0].is_pass:
        return (Reason(Why.LATER),)
    found = _Comparison(position, played, line[0])
    return (*found.clear_reasons(),) or (found.faint_reason(line),)


class _Comparison:
    """Owns the positions after a played move and after a better one."""

    def __init__(self, position: Position, played: Move, better: Move) -> None:
        self._position, self._played, self._better = position, played, better
        self._owner, self._target = position.owner, position.rules.target_of(position.owner)
        self._after, self._instead = after(position, played), after(position, better)
        self._more_gain = position.gain(better) - position.gain(played)

    def clear_reasons(self) -> Iterator[Reason]:
        position, played, better = self._position, self._played, self._better
        if position.gain(played) < 0 <= position.gain(better):
            yield Reason(Why.RETREAT)
            return  # all else follows from that
        if self._owner in self._instead.finished:
            yield Reason(Why.FINISH)
        if self._more_gain >= CLEARLY and len(better.path) > 2:
            yield Reason(Why.CHAIN)
        if self._more_gain > 0 and borrows(position, better) and not borrows(position, played):
            yield Reason(Why.BORROW)
        yield from self._about_others(CLEARLY)
        yield from self._about_packing()
        yield from self._about_ladders(CLEARLY)
        if self._leaves_a_straggler():
            yield Reason(Why.STRAGGLER)
        if self._is_opening():
            yield Reason(Why.OPENING)

    def faint_reason(self, line: Sequence[Move]) -> Reason:
        played, better, owner = self._played, self._better, self._owner
        for reason in (*self._about_others(1), *self._about_ladders(1)):
            return reason
        if self._more_gain > 0:
            return Reason(Why.FURTHER)
        if self._position.gain(better) > 0 and row(better.origin, owner) + 1 < row(
            played.origin, owner
        ):
            return Reason(Why.STRAGGLER)
        if _straying(played, owner) - _straying(better, owner) >= 1:
            return Reason(Why.MIDDLE)
        position = self._instead
        for move in line[1:]:
            if position.owner == owner and not move.is_pass and position.gain(move) >= LONG_GAIN:
                return Reason(Why.LATER_CHAIN)
            position = after(position, move)
        return Reason(Why.LATER)

    def _about_others(self, margin: int) -> Iterator[Reason]:
        """The better move leaves a rival a shorter chain, or a partner a longer one."""
        position = self._position
        for other in following(position):
            if other == self._owner or other in self._after.finished | self._instead.finished:
                continue
            now, instead = best_gain(self._after, other), best_gain(self._instead, other)
            if other in position.team(self._owner):
                if instead >= max(LONG_GAIN, now + margin):
                    yield Reason(Why.PARTNER, other)
            elif now >= max(LONG_GAIN - CLEARLY + margin, instead + margin):
                yield Reason(Why.GIFT if now > best_gain(position, other) else Why.BLOCK, other)

    def _about_ladders(self, margin: int) -> Iterator[Reason]:
        now, instead = best_gain(self._after, self._owner), best_gain(self._instead, self._owner)
        if instead >= max(LONG_GAIN - CLEARLY + margin, now + margin):
            yield Reason(Why.BROKEN_LADDER if self._has_broken_a_ladder(now) else Why.LADDER)

    def _has_broken_a_ladder(self, best_left: int) -> bool:
        position, origin = self._position, self._played.origin
        gains = (position.gain(m) for m in position.legal_moves() if m.origin != origin)
        return max(gains, default=0) >= max(LONG_GAIN, best_left + CLEARLY)

    def _about_packing(self) -> Iterator[Reason]:
        played, better, target = self._played, self._better, self._target
        goal = self._position.rules.goal_of(self._owner)
        if {better.origin, better.destination} <= target and played.origin not in target:
            yield Reason(Why.ROOM)
        elif better.destination in target:
            is_deep = any(distance(better.destination, goal) < distance(h, goal) for h in target)
            is_deeper = distance(better.destination, goal) < distance(played.destination, goal)
            if is_deeper and (is_deep or played.destination in target):
                yield Reason(Why.ORDER)

    def _leaves_a_straggler(self) -> bool:
        better_row, played_row = (row(m.origin, self._owner) for m in (self._better, self._played))
        is_far_behind = better_row <= median(self._rows) - FAR_BEHIND
        is_among_the_last = better_row <= self._rows[min(1, len(self._rows) - 1)] < played_row
        return is_far_behind and is_among_the_last and self._position.gain(self._better) > 0

    def _is_opening(self) -> bool:
        home = self._position.rules.home_of(self._owner)
        have_left = len(set(self._position.marbles(self._owner)) - home)
        is_early = (
            have_left <= FIRST_MOVES and self._rows[-1] < 8 and len(self._position.order) == 2
        )
        return is_early or bool(book_moves(self._position))

    @cached_property
    def _rows(self) -> list[int]:
        return sorted(row(hole, self._owner) for hole in self._position.marbles(self._owner))


def best_move(position: Position, corner: int) -> Move:
    """The one that would gain most, were that corner to move; of equals, the one from the rear."""
    theirs = replace(position, to_move=corner)
    return max(theirs.legal_moves(), key=lambda m: (theirs.gain(m), -row(m.origin, corner)))


def best_gain(position: Position, corner: int) -> int:
    return replace(position, to_move=corner).gain(best_move(position, corner))


def borrows(position: Position, move: Move) -> bool:
    """Whether it jumps over someone else's marble."""
    jumped = (between(*hop) for hop in pairwise(move.path) if distance(*hop) > 1)
    return any(position.at(hole) not in (None, position.owner) for hole in jumped)


def _straying(move: Move, corner: int) -> float:
    """In holes: how much further from the middle line it ends than it began."""
    ends = (coordinates(rotate(hole, -corner)) for hole in (move.origin, move.destination))
    before, now = (abs(x + y / 2) for x, y in ends)
    return now - before
