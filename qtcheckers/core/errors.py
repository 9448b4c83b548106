"""What can be wrong with a user's input."""

from enum import Enum
from unicodedata import category

_OVERRIDES_AND_NONCHARACTERS = "\u202d\u202e\ufffe\uffff"


class InputError(ValueError):
    """Input that can't be used. Its message names the cause in one line."""


class Refusal(Enum):
    """The rule that a move breaks."""

    GAME_OVER = "The game is over."
    NO_MARBLE = "There is no marble to move there."
    NOT_YOURS = "That marble belongs to another player."
    MUST_MOVE = "A player who can move may not pass."
    ENDS_AT_ORIGIN = "A move must end in another hole than it began in."
    OCCUPIED = "That hole is taken."
    CLOSED = "A closed hole can't be entered or jumped across."
    NOT_IN_LINE = "A marble moves along the lines of the board."
    STEP_IN_CHAIN = "A move is one step or a chain of jumps, never both."
    NOTHING_TO_JUMP = "There is no marble to jump over."
    UNEVEN_JUMP = "A jump goes over exactly one marble, which stands halfway."
    TOO_WIDE = "That jump is longer than this variant allows."
    BACKWARD = "This variant has no backward jumps."
    LEAVES_TARGET = "A marble that has reached its target may not leave it."
    FOREIGN_CORNER = "A marble may pass through another corner, but not stop there."
    TOO_MANY_JUMPS = "That chain has more jumps than this variant allows."
    UNREACHABLE = "No step or chain of jumps leads there."


class IllegalMove(InputError):
    """A readable move that the rules refuse. `at` is the hole where it goes wrong, if any."""

    def __init__(self, refusal: Refusal, at: int | None = None) -> None:
        super().__init__(refusal, at)
        self.refusal = refusal
        self.at = at

    def __str__(self) -> str:
        return self.refusal.value


def printable(text: str) -> str:
    """A user's text without what would steer a terminal or break a page."""
    return "".join(
        " " if letter in "\t\r\n" else "\ufffd" if _is_unprintable(letter) else letter
        for letter in text
    )


def _is_unprintable(letter: str) -> bool:
    return category(letter) in ("Cc", "Cs", "Zl", "Zp") or letter in _OVERRIDES_AND_NONCHARACTERS


def shorten(text: str, limit: int = 40) -> str:
    """Quotes a user's text for an error message: on one line, and never at length."""
    return repr(text if len(text) <= limit else text[:limit] + "…")
