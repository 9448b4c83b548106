"""What a saved game holds."""

import hashlib
import secrets
import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from ..core.errors import InputError
from ..core.game import MOST_FREE_MOVES, Game
from ..core.move import Move
from ..core.position import Position, restarted
from ..core.rules import Variant, check_name
from ..core.seating import Side
from ..core.tree import Node, Tree

# In the order of ChAmiChkrs's players. A theme decides how each one looks.
COLOURS = ("red", "green", "blue", "orange", "purple", "yellow")
LEVELS = ("novice", "casual", "club", "expert", "master")  # ChAmiChkrs's 1 to 5
DEFAULT_LEVEL = "casual"
LADDER, STEP = "level", "step"  # the strategy with a dial, and its option
PERSON = "(human)"  # as a player; no strategy can have this name
LONGEST_CLOCK = 86_400
LONGEST_NAME = 500  # in a file, where a match names an engine by its whole command


class Holder(StrEnum):
    """Whose a seat is. At a table, a guest's seat is free until a member has taken it."""

    PERSON = "human"  # at this screen; at a table, at the host's
    GUEST = "guest"  # at another computer
    STRATEGY = "computer"


class StandIn(StrEnum):
    """Whether the seat's strategy moves for the person who holds it."""

    NO = "no"
    ASKED = "asked"  # until they take the seat back
    MEANWHILE = "meanwhile"  # until they are back at the table


@dataclass(frozen=True)
class Seat:
    """Who plays one colour."""

    colour: str
    holder: Holder = Holder.PERSON
    strategy: str = DEFAULT_LEVEL  # kept for a person too, who may hand the seat over
    name: str = ""  # empty: the seat goes by its colour
    options: Mapping[str, str] = field(default_factory=dict)
    stand_in: StandIn = StandIn.NO
    head_start: int = 0

    def __post_init__(self) -> None:
        check_name(self.strategy)
        if self.colour not in COLOURS:
            raise InputError(f"the colour is one of {', '.join(COLOURS)}")
        if not 0 <= self.head_start <= MOST_FREE_MOVES:
            raise InputError(f"a head start is 0 to {MOST_FREE_MOVES} moves")

    @property
    def computer(self) -> bool:
        """Whether its strategy makes its moves now."""
        return self.holder is Holder.STRATEGY or self.stand_in is not StandIn.NO

    @property
    def key(self) -> str:
        """Who it is from one game to the next."""
        return self.name.casefold() or self.colour

    @property
    def step(self) -> str:
        return self.options.get(STEP, "") if self.strategy == LADDER else ""

    @property
    def has_level(self) -> bool:
        return self.strategy in (*LEVELS, LADDER)

    @property
    def player(self) -> str:
        """Who makes its moves: PERSON, a strategy, or a step such as `level:7`."""
        if not self.computer:
            return PERSON
        return f"{LADDER}:{self.step}" if self.step.isdecimal() else self.strategy

    def held_by(self, holder: Holder) -> "Seat":
        return replace(self, holder=holder, stand_in=StandIn.NO)

    def taken_by(self, holder: Holder) -> "Seat":
        """In Setup: a person and a computer get neither each other's name nor head start."""
        is_another = (holder is Holder.STRATEGY) != self.computer
        return (
            replace(self.held_by(holder), name="", head_start=0)
            if is_another
            else self.held_by(holder)
        )

    def at_this_screen(self) -> "Seat":
        """For a position that was set up: without a guest, and without a head start."""
        holder = Holder.STRATEGY if self.computer else Holder.PERSON
        return replace(self.held_by(holder), head_start=0)

    def with_strategy(self, strategy: str, step: str = "") -> "Seat":
        """Without any other option."""
        return replace(self, strategy=strategy, options={STEP: step} if step else {})


def holding(is_computer: bool, is_remote: bool) -> tuple[Holder, StandIn]:
    """What the two switches of release 3's files mean."""
    if is_remote:
        return Holder.GUEST, StandIn.ASKED if is_computer else StandIn.NO
    return Holder.STRATEGY if is_computer else Holder.PERSON, StandIn.NO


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
    clocks: Mapping[int, float] = field(default_factory=dict)  # what each corner has left
    untimed: frozenset[int] = frozenset()  # the corners that play without the clock
    is_paused: bool = False
    is_rated: bool = False
    id: str = field(default_factory=new_id)
    date: int | None = field(default_factory=lambda: int(time.time()))  # when it began
    # A file's `#` lines, each after so many moves of the main line.
    remarks: tuple[tuple[int, str], ...] = field(default=(), compare=False)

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

    def clock_of(self, corner: int) -> float | None:
        """None without a clock. Where `clocks` lacks it, it is as its last move left it."""
        control = self.time_control
        if not control or corner in self.untimed:
            return None
        if corner in self.clocks or control.each_move:
            return self.clocks.get(corner, control.seconds)
        nodes = (self.tree[number] for number in self.tree.ancestry(self.tree.head))
        left = (node.clock for node in nodes if _mover(node) in self.person(corner))
        return next((seconds for seconds in left if seconds is not None), control.seconds)

    def continues(self, earlier: "Record") -> bool:
        events = earlier.game.events()
        return self.game.events()[: len(events)] == events

    def holds(self, other: "Record") -> bool:
        """Whether this is the same game or a later state of it, with all of its notes."""
        names = [{c: seat.name for c, seat in record.seats.items()} for record in (self, other)]
        is_same_start = self.tree.start.position == other.tree.start.position
        is_open_to_more = not other.game.end or self.game.move_count == other.game.move_count
        is_later = is_same_start and names[0] == names[1] and self.continues(other)
        return is_later and is_open_to_more and self.tree.holds(other.tree)

    def players_of(self, corner: int) -> Counter[str]:
        """How many moves each player made for that seat, while it was in the running."""
        person, counts = self.person(corner), Counter[str]()
        for number in self.tree.ancestry(self.tree.head):
            node = self.tree[number]
            if _mover(node) in person and node.game.position.team(corner) not in node.game.retired:
                counts[node.player or self.seats[corner].player] += 1
        return counts

    def with_seat(self, corner: int, seat: Seat) -> "Record":
        """A person's seats change together, and their moves so far stay the earlier player's."""
        if corner not in self.seats:
            raise InputError(f"corner {corner} is not in play")
        seats, person, tree = dict(self.seats), self.person(corner), self.tree
        for at in person:
            seats[at] = replace(seat, colour=seats[at].colour, head_start=seats[at].head_start)
        if (earlier := self.seats[corner].player) != seat.player:
            signed = {
                number: replace(node, player=earlier)
                for number, node in tree.nodes.items()
                if _mover(node) in person and not node.player
            }
            tree = replace(tree, nodes={**tree.nodes, **signed})
        return replace(self, seats=seats, tree=tree)

    def without_notes(self) -> "Record":
        """What others may see: no comment, side line or option, but for the ladder's step."""
        seats = {c: seat.with_strategy(seat.strategy, seat.step) for c, seat in self.seats.items()}
        return replace(self, tree=self.tree.as_played(), seats=seats, remarks=())

    def rematch(self, variant: Variant) -> "Record":
        """A new game of the same players. The next one starts, unless the start was set up."""
        start = replace(self.game.opening, rules=variant.rules)
        if start == restarted(start):
            order = (*start.order[1:], start.order[0])
            start = replace(start, order=order, to_move=order[0])
        fresh = Record.begin(variant, start, self.seats)
        return self.going_on_as(fresh.tree)

    def going_on_as(self, tree: Tree) -> "Record":
        """A new game of the same players, on the same terms."""
        return Record(
            tree, self.seats, self.shares_colours, self.time_control, untimed=self.untimed
        )


def _mover(node: Node) -> int | None:
    before = node.game.previous
    return before.position.to_move if before and isinstance(node.game.event, Move) else None


class DamagedFile(InputError):
    """A file that goes wrong at a line. `salvaged` is the game up to there, if there is one."""

    def __init__(self, line: int, cause: str, salvaged: Record | None = None) -> None:
        super().__init__(line, cause, salvaged)
        self.line, self.cause, self.salvaged = line, cause, salvaged

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"
