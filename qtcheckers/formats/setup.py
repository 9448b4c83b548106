"""The choices of the Game Setup panel."""

from dataclasses import asdict, dataclass, replace
from random import Random
from typing import Any

from ..core.errors import InputError
from ..core.game import Game
from ..core.position import Position
from ..core.rules import SEATINGS, Variant, check_name
from .cac_header import CLOCKWISE, VARIANTS, Header
from .record import COLOURS, Record, Seat

_NEAREST_CORNER = 3  # the first player sits at the bottom of the screen
_DEFAULT_SEATS = tuple(
    Seat(colour, computer=colour != "red")
    for colour in ("red", "blue", "yellow", "green", "purple", "orange")
)


@dataclass(frozen=True)
class Setup:
    count: int = 2
    seats: tuple[Seat, ...] = _DEFAULT_SEATS  # all six, so a smaller table forgets nobody
    variant: str = "classic"
    partners: bool = False
    starter: int | None = 0  # an index into the seats, or None for a toss
    first_corner: int = _NEAREST_CORNER

    @property
    def corners(self) -> list[int]:
        """The corner of each seat in play; clockwise."""
        return [(self.first_corner + corner) % 6 for corner in SEATINGS[self.count]]

    @property
    def has_partners(self) -> bool:
        return self.partners and self.count >= 4

    def with_count(self, count: int) -> "Setup":
        starter = self.starter if self.starter is None or self.starter < count else 0
        return replace(self, count=count, starter=starter)

    def with_seat(self, index: int, seat: Seat) -> "Setup":
        """A colour that another seat has is swapped with it."""
        given_up = self.seats[index].colour
        seats = [replace(s, colour=given_up) if s.colour == seat.colour else s for s in self.seats]
        seats[index] = seat
        return replace(self, seats=tuple(seats))

    def with_next_order(self) -> "Setup":
        """The next permutation, so that pressing again and again goes through every order."""
        playing = list(self.seats[: self.count])
        ranks = [COLOURS.index(seat.colour) for seat in playing]
        pivot = max((n for n in range(self.count - 1) if ranks[n] < ranks[n + 1]), default=-1)
        if pivot >= 0:
            larger = max(n for n in range(self.count) if ranks[n] > ranks[pivot])
            playing[pivot], playing[larger] = playing[larger], playing[pivot]
        playing[pivot + 1 :] = reversed(playing[pivot + 1 :])
        starter = None if self.starter is None else playing.index(self.seats[self.starter])
        return replace(self, seats=(*playing, *self.seats[self.count :]), starter=starter)

    def with_next_colours(self) -> "Setup":
        following = dict(zip(COLOURS, COLOURS[1:] + COLOURS[:1], strict=True))
        return replace(
            self, seats=tuple(replace(s, colour=following[s.colour]) for s in self.seats)
        )

    def begin(self, variant: Variant, random: Random) -> Record:
        corners = self.corners
        starter = random.randrange(self.count) if self.starter is None else self.starter
        order = corners[starter:] + corners[:starter]
        position = Position.start(order, variant.rules, partners=self.has_partners)
        return Record(Game.begin(variant, position), dict(zip(corners, self.seats, strict=False)))

    def stored(self) -> dict[str, Any]:
        return asdict(self)

    @staticmethod
    def restore(stored: dict[str, Any]) -> "Setup":
        """The default, if what was stored is broken."""
        try:
            setup = Setup(**{**stored, "seats": tuple(Seat(**seat) for seat in stored["seats"])})
            for seat in setup.seats:
                check_name(seat.strategy)
            texts = [
                setup.variant,
                *(t for s in setup.seats for t in (s.name, *s.options.values())),
            ]
            is_sound = (
                all(type(n) is int for n in (setup.count, setup.first_corner, setup.starter or 0))
                and setup.count in SEATINGS
                and setup.starter in (None, *range(setup.count))
                and sorted(seat.colour for seat in setup.seats) == sorted(COLOURS)
                and all(isinstance(text, str) for text in texts)
                and all(
                    type(b) is bool for b in (setup.partners, *(s.computer for s in setup.seats))
                )
            )
        except (AttributeError, InputError, KeyError, TypeError):
            return Setup()
        return setup if is_sound else Setup()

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
