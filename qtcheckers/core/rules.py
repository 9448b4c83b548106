"""A variant as pure data."""

import re
from collections.abc import Set
from dataclasses import dataclass
from functools import cached_property

from . import board
from .errors import InputError, shorten

SEATINGS = {1: (0,), 2: (0, 3), 3: (0, 2, 4), 4: (0, 1, 3, 4), 6: (0, 1, 2, 3, 4, 5)}
MOST_MARBLES = 15  # the kernel's move lists are sized for this
WIDEST_JUMP = 5  # the longest line has 13 holes

_HEXAGON = frozenset(board.HOLES).difference(*map(board.corner_holes, board.CORNERS))
_NAME = re.compile(r"\w[\w.+-]{0,39}")


def check_name(name: object) -> None:
    """Variants and strategies are named in files and on the command line: one plain word."""
    if not isinstance(name, str) or not _NAME.fullmatch(name):
        raise InputError(
            f"{shorten(str(name))} is no usable name: use up to 40 letters, digits and hyphens"
        )


@dataclass(frozen=True, kw_only=True)
class Rules:
    """What a variant allows. The defaults are `classic`."""

    long_jumps: bool = False
    backward_jumps: bool = True
    stop_anywhere: bool = True
    target_lock: bool = True
    blockers_count: bool = False
    home: Set[int] = frozenset(range(10))  # as corner 0 has it
    closed_holes: Set[int] = frozenset()
    widest_jump: int | None = None  # the most empty holes on each side of a long jump
    most_jumps: int | None = None
    player_counts: Set[int] = frozenset(SEATINGS)

    def __post_init__(self) -> None:
        for name in ("long_jumps", "backward_jumps", "stop_anywhere", "target_lock"):
            object.__setattr__(self, name, bool(getattr(self, name)))
        object.__setattr__(self, "blockers_count", bool(self.blockers_count))
        for name in ("home", "closed_holes", "player_counts"):
            object.__setattr__(self, name, frozenset(getattr(self, name)))
        if not all(type(hole) is int and hole in board.HOLES for hole in self.closed_holes):
            raise InputError("closed holes are numbered 0 to 120")
        if not all(type(hole) is int and hole in range(56) for hole in self.home):
            raise InputError("a home lies above the middle row, in holes 0 to 55")
        if not 1 <= len(self.home) <= MOST_MARBLES:
            raise InputError(f"a home has 1 to {MOST_MARBLES} holes, not {len(self.home)}")
        for name, low, high in (("widest_jump", 0, WIDEST_JUMP), ("most_jumps", 0, 99)):
            limit = getattr(self, name)
            if limit is not None and (type(limit) is not int or not low <= limit <= high):
                raise InputError(f"{name} is a whole number from {low} to {high}")
        if not self.player_counts or not self.player_counts <= SEATINGS.keys():
            raise InputError("player counts are chosen from 1, 2, 3, 4 and 6")
        if any(self.closed_holes & home for home in self._homes):
            raise InputError("a closed hole lies in a home")
        for count in self.player_counts:
            homes = [self._homes[corner] for corner in SEATINGS[count]]
            if len(frozenset().union(*homes)) < count * len(self.home):
                raise InputError(f"with {count} players the homes overlap: set player_counts")

    def home_of(self, corner: int) -> frozenset[int]:
        """The holes in which that corner's marbles start."""
        return self._homes[corner]

    def target_of(self, corner: int) -> frozenset[int]:
        """The holes that that corner's marbles must fill."""
        return self._homes[board.opposite(corner)]

    def may_stop(self, corner: int, hole: int) -> bool:
        """Whether a move of that corner's marble may end in the hole."""
        return (
            self.stop_anywhere
            or hole in _HEXAGON
            or hole in self.home_of(corner)
            or hole in self.target_of(corner)
        )

    @cached_property
    def _homes(self) -> tuple[frozenset[int], ...]:
        return tuple(
            frozenset(board.rotate(hole, corner) for hole in self.home) for corner in board.CORNERS
        )


def widest_gap(rules: Rules) -> int:
    """The most empty holes before the jumped marble: 0 where only short jumps exist."""
    if not rules.long_jumps:
        return 0
    return WIDEST_JUMP if rules.widest_jump is None else rules.widest_jump


@dataclass(frozen=True)
class Variant:
    """Rules with a name, and one line that explains them to a player."""

    name: str
    description: str
    rules: Rules

    def __post_init__(self) -> None:
        check_name(self.name)
        object.__setattr__(self, "name", self.name.lower())
        if not isinstance(self.description, str) or not isinstance(self.rules, Rules):
            raise InputError(f"variant {self.name} needs a description text and a Rules value")
