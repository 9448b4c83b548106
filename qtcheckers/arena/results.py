"""What a match keeps of each game."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class SeatFault:
    """How one seat's strategy failed."""

    corner: int
    strategy: str
    cause: str
    position: str
    details: str


@dataclass(frozen=True)
class GameResult:
    """One game, up to its first end."""

    seats: dict[int, str]
    start: str
    moves: list[str]
    winners: list[int]
    rounds: int
    end: str  # finished, no-progress or fault
    faults: list[SeatFault]
    teams: list[tuple[int, ...]]
    saved_game: str = field(repr=False)  # the text of a file that the window opens
    # With three or more seats it is played out: the round in which each corner's side is home.
    finishing_rounds: dict[int, int] = field(default_factory=dict)


def finishing_order(game: GameResult, corner: int) -> tuple[bool, int]:
    """Sorts the corners of a game from first to last. Equal ones finished together."""
    return corner not in game.winners, game.finishing_rounds.get(corner, 0)
