"""What people have achieved: rated games, tried puzzles, and puzzles from their own games.

Deleting a game from the library leaves these as they are.
"""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from ..core.errors import InputError
from ..formats.stored import StoredFile, by_fields
from .ladder import Outcome
from .puzzles import Puzzle

MOST_OWN_PUZZLES = 500
# The scales that version 1's games were played on: with two seats, and with more.
_FIRST_SCALES = (
    (200, 409, 591, 754, 901, 1125, 1305, 1539, 1718, 1868,
     2018, 2262, 2360, 2537, 2695, 2858, 3034, 3222, 3364, 3501),
    (200, 223, 304, 344, 431, 540, 643, 741, 875, 943,
     1053, 1116, 1167, 1176, 1205, 1296, 1306, 1306, 1314, 1318),
)  # fmt: skip


@dataclass(frozen=True)
class RatedGame:
    """One person's result against one step."""

    name: str
    date: int
    step: Annotated[int, Meta(ge=1, le=20)]
    players: Annotated[int, Meta(ge=2, le=6)]
    ahead: Annotated[int, Meta(ge=0)]
    level: Annotated[int, Meta(ge=0)] = 0
    opponent: Annotated[int, Meta(ge=-5000, le=5000)] | None = None  # the step's rating then

    def __post_init__(self) -> None:
        if self.ahead + self.level >= self.players:
            raise InputError("a place is beyond the number of players")

    @property
    def outcome(self) -> Outcome:
        """A game of version 1 names no rating."""
        first_scale = _FIRST_SCALES[0 if self.players == 2 else 1]
        opponent = first_scale[self.step - 1] if self.opponent is None else self.opponent
        return Outcome(opponent, self.players, self.ahead, self.level)


@dataclass(frozen=True)
class Attempt:
    """One person's first answer to a puzzle that was set to them, or a passed exercise."""

    name: str
    date: int
    puzzle: str  # its id
    is_solved: bool


@dataclass(frozen=True)
class Renaming:
    """What it takes to undo renaming, merging or deleting a person."""

    old: str
    new: str  # empty if they were deleted
    seats: dict[str, dict[int, str]]  # by a game's file and corner: the name that it had
    deleted: tuple[str, ...]  # the files of games that nobody else played in
    rated: dict[str, RatedGame]  # as they were
    attempts: tuple[Attempt, ...]
    setup_seats: tuple[int, ...]


@dataclass
class Records:
    """The whole file."""

    rated: dict[str, RatedGame] = field(default_factory=dict)  # by the game's id
    solved: list[str] = field(default_factory=list)  # from version 1, which names no solver
    own_puzzles: list[Puzzle] = field(default_factory=list)
    attempts: list[Attempt] = field(default_factory=list)
    renamings: list[Renaming] = field(default_factory=list)  # the latest last

    def add_puzzles(self, puzzles: list[Puzzle]) -> None:
        self.own_puzzles = [*dict.fromkeys([*self.own_puzzles, *puzzles])][-MOST_OWN_PUZZLES:]


RECORDS = StoredFile(
    "records.json",
    Records,
    version=2,
    collections={
        "rated": repr,
        "solved": repr,
        "own_puzzles": repr,
        "attempts": by_fields("date", "puzzle"),
    },
)
