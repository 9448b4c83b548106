"""What a saved game holds."""

import hashlib
import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ..core.errors import InputError
from ..core.game import MOST_FREE_MOVES, Game
from ..core.position import Position, restarted
from ..core.rules import Variant, check_name
from ..core.seating import Side
from ..core.tree import Tree

# In the order of ChAmiChkrs's players. A theme decides how each one looks.
COLOURS = ("red", "green", "blue", "orange", "purple", "yellow")
LEVELS = ("novice", "casual", "club", "expert", "master")  # ChAmiChkrs's 1 to 5
DEFAULT_LEVEL = "casual"
LONGEST_CLOCK = 86_400


@dataclass(frozen=True)
class Seat:
    """Who plays one colour."""

    colour: str
    computer: bool = False
    strategy: str = DEFAULT_LEVEL  # kept for a person too, who may hand the seat over
    name: str = ""  # empty: the seat goes by its colour
    options: Mapping[str, str] = field(default_factory=dict)
    remote: bool = False  # it belongs to someone at another computer
    head_start: int = 0

    def __post_init__(self) -> None:
        check_name(self.strategy)
        if self.colour not in COLOURS:
            raise InputError(f"the colour is one of {', '.join(COLOURS)}")
        if not 0 <= self.head_start <= MOST_FREE_MOVES:
            raise InputError(f"a head start is 0 to {MOST_FREE_MOVES} moves")


@dataclass(frozen=True)
class TimeControl:
    """Seconds for each move; or for the whole game, with an increment after each move."""

    seconds: float
    increment: float = 0
    each_move: bool = False

    def __post_init__(self) -> None:
        if not (1 <= self.seconds <= LONGEST_CLOCK and 0 <= self.increment <= LONGEST_CLOCK):
            raise InputError(f"a clock has 1 to {LONGEST_CLOCK:,} seconds")


def new_id() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}"


def id_from_content(lines: list[str]) -> str:
    """For a file without an id, so that opening it again finds the same entry of the library."""
    return "file-" + hashlib.sha256("\n".join(lines).encode(errors="replace")).hexdigest()[:16]


@dataclass(frozen=True)
class Record:
    """A game's tree, and who played it on what terms."""

    tree: Tree
    seats: Mapping[int, Seat]  # by corner
    shares_colours: bool = False  # one person plays all the colours of each side
    time_control: TimeControl | None = None
    turn_seconds: float = 0  # what the turn at the head has taken so far
    is_rated: bool = False
    id: str = field(default_factory=new_id)
    date: int | None = field(default_factory=lambda: int(time.time()))  # when it began

    @staticmethod
    def begin(variant: Variant, position: Position, seats: Mapping[int, Seat]) -> "Record":
        head_starts = {corner: seat.head_start for corner, seat in seats.items()}
        return Record(Tree.of(Game.begin(variant, position, head_starts)), seats)

    @property
    def game(self) -> Game:
        """The moment at the head."""
        return self.tree.game

    def person(self, corner: int) -> Side:
        """The corners that one person, or one computer, plays together with this one."""
        return self.game.position.team(corner) if self.shares_colours else (corner,)

    @property
    def people(self) -> list[Side]:
        """Each person's corners, in turn order."""
        grouped = {self.person(corner): None for corner in self.game.position.order}
        order = self.game.position.order
        return [tuple(sorted(corners, key=order.index)) for corners in grouped]

    def rematch(self) -> "Record":
        """A new game of the same players, on the same terms."""
        fresh = Record.begin(self.game.variant, restarted(self.game.position), self.seats)
        return replace(
            fresh,
            shares_colours=self.shares_colours,
            time_control=self.time_control,
            is_rated=self.is_rated,
        )


class DamagedFile(InputError):
    """A file that goes wrong at a line. `salvaged` is the game up to there, if there is one."""

    def __init__(self, line: int, cause: str, salvaged: Record | None = None) -> None:
        super().__init__(line, cause, salvaged)
        self.line, self.cause, self.salvaged = line, cause, salvaged

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"
