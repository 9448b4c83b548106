"""What a saved game holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..core.errors import InputError
from ..core.game import Event, Game

# In the order of ChAmiChkrs's players. A theme decides how each one looks.
COLOURS = ("red", "green", "blue", "orange", "purple", "yellow")
LEVELS = ("novice", "casual", "club", "expert", "master")
DEFAULT_LEVEL = "casual"
MOST_MOVES = 20_000


@dataclass(frozen=True)
class Seat:
    colour: str
    computer: bool = False
    strategy: str = DEFAULT_LEVEL  # kept for a human too, who may hand the seat over
    name: str = ""  # empty: the seat goes by its colour
    options: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Record:
    game: Game
    seats: Mapping[int, Seat]  # by corner
    undone: tuple[Event, ...] = ()  # what Redo would bring back, in order


class DamagedFile(InputError):
    """A file that goes wrong at a line. `salvaged` is the game up to there, if there is one."""

    def __init__(self, line: int, cause: str, salvaged: Record | None = None) -> None:
        super().__init__(line, cause, salvaged)
        self.line, self.cause, self.salvaged = line, cause, salvaged

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"
