"""What people have achieved: rated games, solved puzzles, and puzzles from their own games.

Deleting a game from the library leaves these as they are.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from .. import _folders
from ..core.errors import InputError
from ..formats.locking import locked
from ..formats.stored import read_object, write_object
from .ladder import Outcome
from .puzzles import Puzzle

VERSION = 2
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


@dataclass
class Records:
    """The whole file."""

    version: int = VERSION
    rated: dict[str, RatedGame] = field(default_factory=dict)  # by id, the earliest first
    solved: list[str] = field(default_factory=list)
    own_puzzles: list[Puzzle] = field(default_factory=list)

    def add_puzzles(self, puzzles: list[Puzzle]) -> None:
        self.own_puzzles = [*dict.fromkeys([*self.own_puzzles, *puzzles])][-MOST_OWN_PUZZLES:]

    def add_solved(self, puzzle: Puzzle) -> None:
        self.solved = [*dict.fromkeys([*self.solved, puzzle.id])]


def load_records() -> Records:
    """A file that can't be used is an error, so that nothing is ever written over it."""
    try:
        stored = read_object(_path())
        if isinstance(version := stored.get("version"), int) and version > VERSION:
            raise InputError("a newer QtCheckers wrote it. Please update")
        return msgspec.convert(stored, Records)
    except (InputError, msgspec.ValidationError) as error:
        raise InputError(f"{_path()}: {error}") from None


def change_records(change: Callable[[Records], object]) -> Records:
    """Reads, changes and writes under one lock, so that two windows lose nothing."""
    with locked(_path().parent):
        records = load_records()
        change(records)
        write_object(_path(), vars(records) | {"version": VERSION})
    return records


def _path() -> Path:
    return _folders.home() / "records.json"
