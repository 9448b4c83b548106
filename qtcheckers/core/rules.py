"""A variant as pure data."""

import re
from collections.abc import Set
from dataclasses import dataclass
from functools import cached_property

from . import board
from .errors import InputError, shorten

SEATINGS = {
    1: (0,),
    2: (0, 3),
    3: (0, 2, 4),
    4: (0, 1, 3, 4),
    5: (0, 1, 2, 3, 4),
    6: (0, 1, 2, 3, 4, 5),
}
MOST_MARBLES = 15  # the kernel's move lists are sized for this
WIDEST_JUMP = 5  # the longest line has 13 holes

_HEXAGON = frozenset(board.HOLES).difference(*map(board.corner_holes, board.CORNERS))
_SWITCHES = ("long_jumps", "backward_jumps", "stop_anywhere", "target_lock", "blockers_count")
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
        for name in _SWITCHES:
            object.__setattr__(self, name, bool(getattr(self, name)))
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
            raise InputError("player counts are chosen from 1 to 6")
        object.__setattr__(
            self, "player_counts", frozenset(filter(self.seatings, self.player_counts))
        )
        if not self.player_counts:
            raise InputError("the closed holes leave too few homes and targets open")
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

    def is_open(self, corner: int) -> bool:
        """Whether a player can sit there: no hole of its home or target is closed."""
        return self.closed_holes.isdisjoint(self.home_of(corner) | self.target_of(corner))

    def seatings(self, count: int) -> list[tuple[int, ...]]:
        """The corners at which that many players can sit, for each turn of the table."""
        turned = (sorted((c + turn) % 6 for c in SEATINGS[count]) for turn in board.CORNERS)
        return [tuple(corners) for corners in turned if all(map(self.is_open, corners))]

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
