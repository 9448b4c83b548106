"""The choices of the Game Setup panel."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated, Literal

from msgspec import Meta

from ..core.chamichkrs import VARIANTS
from ..core.errors import InputError
from ..core.position import Position
from ..core.rules import SEATINGS, Rules, Variant
from ..core.seating import TRIOS
from .cac_header import CLOCKWISE, Header
from .entries import usable_part
from .record import COLOURS, Holder, Record, Seat, TimeControl

Index = Annotated[int, Meta(ge=0, le=5)]

# For a number of people: how many colours each may play, and how many may form a team.
COLOURS_EACH = {2: (1, 2, 3), 3: (1, 2)}
TEAM_SIZES = {4: (1, 2), 6: (1, 2, 3)}

_NEAREST_CORNER = 3  # the first player sits at the bottom of the screen
_DEFAULT_SEATS = tuple(
    Seat(colour, Holder.PERSON if colour == "red" else Holder.STRATEGY)
    for colour in ("red", "blue", "yellow", "green", "purple", "orange")
)


@dataclass(frozen=True)
class Setup:
    """Who sits down to what. A choice that doesn't fit the number of people waits unused."""

    count: Annotated[int, Meta(ge=1, le=6)] = 2  # people and computers, not colours
    seats: tuple[Seat, ...] = _DEFAULT_SEATS  # all six, so a smaller table forgets nobody
    variant: str = "classic"
    team_size: Literal[1, 2, 3] = 1
    colours_each: Literal[1, 2, 3] = 1
    starter: Index | None = 0  # an index into the seats, or None for a toss
    empty_target: Index = 0  # with five: who sits opposite the empty corner
    first_corner: Index = _NEAREST_CORNER
    time_control: TimeControl | None = None

    def __post_init__(self) -> None:
        if sorted(seat.colour for seat in self.seats) != sorted(COLOURS):
            raise InputError("each colour has one seat")
        if self.starter is not None and self.starter >= self.count:
            object.__setattr__(self, "starter", 0)

    @property
    def colours_per_person(self) -> int:
        return self.colours_each if self.colours_each in COLOURS_EACH.get(self.count, ()) else 1

    @property
    def people_per_team(self) -> int:
        return self.team_size if self.team_size in TEAM_SIZES.get(self.count, ()) else 1

    @property
    def team_count(self) -> int:
        return self.count // self.people_per_team

    @property
    def colour_count(self) -> int:
        return self.count * self.colours_per_person

    @property
    def has_guests(self) -> bool:
        return any(seat.holder is Holder.GUEST for seat in self.seats[: self.count])

    def corners(self, rules: Rules) -> list[int]:
        """Each playing colour's corner, clockwise. The table turns until its homes are open."""
        places = SEATINGS[self.colour_count]
        if self.colour_count == 5:
            before_gap = (self.empty_target + 2) % 5
            places = tuple(index + (index > before_gap) for index in places)
        turns = [[(self.first_corner + turn + at) % 6 for at in places] for turn in range(6)]
        return next((corners for corners in turns if all(map(rules.is_open, corners))), turns[0])

    def seats_by_corner(self, rules: Rules) -> dict[int, Seat]:
        """A person's further colours are those of the seats that nobody has."""
        seats = {}
        for index, corner in enumerate(self.corners(rules)):
            person = self.seats[index % self.count]
            head_start = person.head_start if index < self.count and self.count > 1 else 0
            seats[corner] = replace(person, colour=self.seats[index].colour, head_start=head_start)
        return seats

    def position(self, rules: Rules, starter: int = 0) -> Position:
        corners = self.corners(rules)
        side_size = self.colours_per_person * self.people_per_team
        order = corners[starter:] + corners[:starter]
        sides = TRIOS if side_size == 3 else None
        return Position.start(order, rules, partners=side_size == 2, sides=sides)

    def begin(
        self,
        variant: Variant,
        random: Random,
        terms_for: Callable[[Seat], tuple[int, bool]] = lambda seat: (seat.head_start, True),
    ) -> Record:
        """`terms_for` has each seat's head start, and whether it plays on the clock."""
        starter = random.randrange(self.count) if self.starter is None else self.starter
        position = self.position(variant.rules, starter)
        given = tuple(replace(seat, head_start=terms_for(seat)[0]) for seat in self.seats)
        seats = replace(self, seats=given).seats_by_corner(variant.rules)
        untimed = frozenset(
            corner
            for index, corner in enumerate(self.corners(variant.rules))
            if self.time_control and not terms_for(self.seats[index % self.count])[1]
        )
        return replace(
            Record.begin(variant, position, seats),
            untimed=untimed,
            shares_colours=self.colours_per_person > 1,
            time_control=self.time_control,
        )

    def with_seat(self, index: int, seat: Seat) -> "Setup":
        """A colour that another seat has is swapped with it."""
        given_up = self.seats[index].colour
        seats = [replace(s, colour=given_up) if s.colour == seat.colour else s for s in self.seats]
        seats[index] = seat
        return replace(self, seats=tuple(seats))

    def with_swapped(self, first: int, second: int) -> "Setup":
        """Two players change places, with their colours."""
        moved = {first: second, second: first}
        return replace(
            self,
            seats=tuple(self.seats[moved.get(n, n)] for n in range(len(self.seats))),
            starter=None if self.starter is None else moved.get(self.starter, self.starter),
            empty_target=moved.get(self.empty_target, self.empty_target),
        )

    def with_next_order(self) -> "Setup":
        """The next permutation, so that pressing again and again goes through every order."""
        playing = list(self.seats[: self.count])
        ranks = [COLOURS.index(seat.colour) for seat in playing]
        pivot = max((n for n in range(self.count - 1) if ranks[n] < ranks[n + 1]), default=-1)
        if pivot >= 0:
            larger = max(n for n in range(self.count) if ranks[n] > ranks[pivot])
            playing[pivot], playing[larger] = playing[larger], playing[pivot]
        playing[pivot + 1 :] = reversed(playing[pivot + 1 :])
        seats = (*playing, *self.seats[self.count :])
        return replace(
            self,
            seats=seats,
            starter=None if self.starter is None else seats.index(self.seats[self.starter]),
            empty_target=seats.index(self.seats[self.empty_target]),
        )

    def with_next_colours(self) -> "Setup":
        following = dict(zip(COLOURS, COLOURS[1:] + COLOURS[:1], strict=True))
        return replace(
            self, seats=tuple(replace(s, colour=following[s.colour]) for s in self.seats)
        )

    @staticmethod
    def restore(stored: object, problems: list[str]) -> "Setup":
        """What was stored, less the values that can't be used, which it notes in `problems`."""
        fields = dict(stored) if isinstance(stored, dict) else stored
        seats = fields.pop("seats", []) if isinstance(fields, dict) else []
        setup, _ = usable_part(Setup(), fields, problems, "setup.")
        if not isinstance(seats, list):
            problems.append("setup.seats")
            return setup
        for index, seat in enumerate(seats[: len(COLOURS)]):
            usable, _ = usable_part(setup.seats[index], seat, problems, f"setup.seats[{index}].")
            setup = setup.with_seat(index, usable)
        return setup

    @staticmethod
    def from_cac(header: Header) -> "Setup":
        seats = header.seats(CLOCKWISE)
        return Setup(
            count=6,
            seats=tuple(seats.values()),
            variant=VARIANTS[header.letter].name,
            starter=header.starter - 1,
            first_corner=next(iter(seats)),
        )
