"""ChAmiChkrs's first line, which its saved games and its Configure.CAC share."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ..core.chamichkrs import VARIANTS
from ..core.errors import InputError, shorten
from .disk import Line
from .record import COLOURS, LEVELS, DamagedFile, Holder, Seat

CLOCKWISE, COUNTER_CLOCKWISE = 1, -1
MOST_TITLE_LINES = 10

_FIRST_PLAYERS_CORNER = 2
_HOLDERS = {"A": Holder.STRATEGY, "H": Holder.PERSON}
_HEADER = re.compile(r"([1-6])([1-5])([@BC])([AH]{6})")


def corner_of(player: int, direction: int) -> int:
    return (_FIRST_PLAYERS_CORNER + direction * (player - 1)) % 6


@dataclass(frozen=True)
class Header:
    """That line's four fields."""

    starter: int  # a player number, 1 to 6
    level: int
    letter: str
    controls: str  # A or H for each player

    def order(self, direction: int) -> list[int]:
        return [corner_of(self.starter + turn, direction) for turn in range(6)]

    def seats(self, direction: int) -> dict[int, Seat]:
        return {
            corner_of(player, direction): Seat(colour, _HOLDERS[control], LEVELS[self.level - 1])
            for player, (colour, control) in enumerate(zip(COLOURS, self.controls, strict=True), 1)
        }

    def __str__(self) -> str:
        return f"{self.starter} {self.level} {self.letter} {self.controls}"


def find_header(lines: Sequence[Line]) -> tuple[Header, Sequence[Line]]:
    """The header, which a title may precede, and the lines after it."""
    if not lines:
        raise InputError("the file is empty")
    opening = lines[: MOST_TITLE_LINES + 1]
    for index, line in enumerate(opening):
        if match := _HEADER.fullmatch("".join(line.text.upper().split())):
            return Header(int(match[1]), int(match[2]), match[3], match[4]), lines[index + 1 :]
    meant = next((line for line in opening if line.text[0].isdigit()), lines[0])
    raise DamagedFile(meant.number, _what_is_wrong(meant.text))


def _what_is_wrong(text: str) -> str:
    match text.upper().split():
        case [starter, level, letter, controls] if starter.isdigit():
            if starter not in set("123456"):
                return f"there is no player {starter[:9]}: the starter is 1 to 6"
            if level not in set("12345"):
                return f"there is no level {shorten(level)}: it is 1 to 5"
            if letter not in VARIANTS:
                return f"there is no variant {shorten(letter)}: it is @, B or C"
            return f"{shorten(controls)} should be six letters, each A or H"
    return f"expected a first line such as '1 3 B HAAAAA', not {shorten(text)}"
