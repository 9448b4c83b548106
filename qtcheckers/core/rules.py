"""A variant: its rules as pure data, and the name of any code that goes with them."""

import inspect
import re
from collections.abc import Iterable, Set
from dataclasses import dataclass, field, fields
from functools import cached_property
from numbers import Integral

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
LONGEST_EXPLANATION = 500
LONGEST_TITLE = 100

_USUAL_HOME = board.corner_holes(0)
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
    home: Set[int] = _USUAL_HOME  # as corner 0 has it; on a smaller star, that one's corner
    closed_holes: Set[int] = frozenset()
    widest_jump: int | None = None  # the most empty holes on each side of a long jump
    most_jumps: int | None = None
    player_counts: Set[int] = frozenset(SEATINGS)
    star_size: int = board.FULL_SIZE
    swaps: bool = False
    full_target_wins: bool = False

    def __post_init__(self) -> None:
        for rule in fields(Rules):
            value = getattr(self, rule.name)
            if isinstance(rule.default, bool):
                value = bool(value)
            elif isinstance(rule.default, frozenset):
                value = frozenset(map(_plain, value))
            object.__setattr__(self, rule.name, _plain(value))
        if not _are_among([self.star_size], board.STAR_SIZES):
            raise InputError("star_size is 2, 3 or 4")
        if self.home == _USUAL_HOME:
            object.__setattr__(self, "home", board.corner_holes(0, self.star_size))
        self._check_limits()
        self._settle_player_counts()

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Without None, whose hash differs from run to run: so would a set of positions' order."""
        values = (getattr(self, field.name) for field in fields(Rules))
        return hash(tuple(-1 if value is None else value for value in values))

    def _check_limits(self) -> None:
        if not _are_among(self.closed_holes, board.HOLES):
            raise InputError("closed holes are numbered 0 to 120")
        if not _are_among(self.home, range(56)):
            raise InputError("a home lies above the middle row, in holes 0 to 55")
        if missing := self.home - board.star_holes(self.star_size):
            raise InputError(f"a star of size {self.star_size} has no hole {min(missing)}")
        if not 1 <= len(self.home) <= MOST_MARBLES:
            raise InputError(f"a home has 1 to {MOST_MARBLES} holes, not {len(self.home)}")
        for name, high in (("widest_jump", WIDEST_JUMP), ("most_jumps", 99)):
            limit = getattr(self, name)
            if limit is not None and not _are_among([limit], range(high + 1)):
                raise InputError(f"{name} is a whole number from 0 to {high}")

    def _settle_player_counts(self) -> None:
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

    @cached_property
    def holes(self) -> frozenset[int]:
        """Those that the board has: the star's, less the closed ones."""
        return board.star_holes(self.star_size).difference(self.closed_holes)

    def goal_of(self, corner: int) -> int:
        """The tip of the star at which that corner's marbles aim."""
        return board.tip(board.opposite(corner), self.star_size)

    def home_of(self, corner: int) -> frozenset[int]:
        """The holes in which that corner's marbles start."""
        return self._homes[corner]

    def target_of(self, corner: int) -> frozenset[int]:
        """The holes that that corner's marbles must fill."""
        return self._homes[board.opposite(corner)]

    def may_stop(self, corner: int, hole: int) -> bool:
        """Whether a move of that corner's marble may end in the hole."""
        return self.stop_anywhere or hole not in self._other_corners[corner]

    def is_open(self, corner: int) -> bool:
        """Whether a player can sit there: no hole of its home or target is closed."""
        return self.closed_holes.isdisjoint(self.home_of(corner) | self.target_of(corner))

    def seatings(self, count: int) -> list[tuple[int, ...]]:
        """The corners at which that many players can sit, for each turn of the table."""
        turned = (sorted((c + turn) % 6 for c in SEATINGS[count]) for turn in board.CORNERS)
        return [tuple(corners) for corners in turned if all(map(self.is_open, corners))]

    @cached_property
    def _other_corners(self) -> tuple[frozenset[int], ...]:
        """For each player: the four corners that it neither starts in nor aims at."""
        corners = [board.corner_holes(corner, self.star_size) for corner in board.CORNERS]
        return tuple(
            frozenset().union(*corners)
            - (corners[c] | corners[board.opposite(c)] | self.home_of(c) | self.target_of(c))
            for c in board.CORNERS
        )

    @cached_property
    def _homes(self) -> tuple[frozenset[int], ...]:
        return tuple(
            frozenset(board.rotate(hole, corner) for hole in self.home) for corner in board.CORNERS
        )


def _plain(value: object) -> object:
    """NumPy's whole numbers as Python's."""
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else value


def _are_among(numbers: Iterable[object], allowed: Iterable[int]) -> bool:
    return all(type(number) is int and number in allowed for number in numbers)


def has_old_passes(rules: Rules) -> bool:
    """Whether release 3 could leave a player without a move who has one now: see RECORDED_PASS."""
    return not rules.stop_anywhere and not rules.home >= board.corner_holes(0, rules.star_size)


def widest_gap(rules: Rules) -> int:
    """The most empty holes before the jumped marble: 0 where only short jumps exist."""
    if not rules.long_jumps:
        return 0
    return WIDEST_JUMP if rules.widest_jump is None else rules.widest_jump


@dataclass(frozen=True)
class RuleNote:
    """A house rule where its code isn't: in the app, in a file, and at a guest's."""

    explanation: str
    plugin: str = ""


@dataclass(frozen=True)
class Variant:
    """Rules with a name, and one line that explains them to a player."""

    name: str
    description: str
    rules: Rules
    house_rule: type | RuleNote | None = None  # a plugin gives a subclass of HouseRule
    title: str = field(default="", kw_only=True)  # that people see; by default, the name

    def __post_init__(self) -> None:
        check_name(self.name)
        object.__setattr__(self, "name", self.name.lower())
        if not isinstance(self.description, str) or not isinstance(self.rules, Rules):
            raise InputError(f"variant {self.name} needs a description text and a Rules value")
        if not isinstance(self.title, str) or len(self.title) > LONGEST_TITLE:
            raise InputError(f"the title of {self.name} is a text of up to {LONGEST_TITLE} letters")
        object.__setattr__(self, "title", " ".join(self.title.split()) or self.name)
        if not isinstance(self.house_rule, type | RuleNote | None):
            raise InputError(f"the house_rule of {self.name} is a class, not an instance of one")
        kind = type(self.rules)
        for name in (name for name in vars(Rules) if not name.startswith("_")):
            is_code = name not in Rules.__dataclass_fields__
            if is_code and getattr(kind, name) is not getattr(Rules, name):
                raise InputError(
                    f"{kind.__name__} overrides Rules.{name}, which computers would ignore: "
                    "Rules are data, so write a HouseRule for that"
                )

    @property
    def rule_note(self) -> RuleNote | None:
        if not isinstance(self.house_rule, type):
            return self.house_rule
        explanation = inspect.cleandoc(self.house_rule.__doc__ or "") or self.description
        return RuleNote(" ".join(explanation.split())[:LONGEST_EXPLANATION])
