"""What a match keeps of each game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple, Protocol

OVERRUN_FACTOR, OVERRUN_SECONDS = 1.5, 0.02  # less than this may be the machine's doing


@dataclass(frozen=True)
class SeatFault:
    """How one seat's strategy failed."""

    corner: int
    strategy: str
    cause: str
    position: str
    details: str


@dataclass(frozen=True)
class Conduct:
    """How long one seat thought in a game, and the start of what it printed."""

    moves: int = 0
    seconds: float = 0
    longest: float = 0
    printed: str = ""
    overruns: int = 0  # moves that took clearly longer than their time

    def after(self, seconds: float, limit: float) -> "Conduct":
        overruns = self.overruns + (seconds > OVERRUN_FACTOR * limit + OVERRUN_SECONDS)
        longest = max(self.longest, seconds)
        return Conduct(self.moves + 1, self.seconds + seconds, longest, overruns=overruns)


@dataclass(frozen=True)
class Reported:
    """The last that a strategy reported before one move."""

    score: float | None = None
    depth: int | None = None
    nodes: int | None = None
    line: tuple[str, ...] = ()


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
    conduct: dict[int, Conduct] = field(default_factory=dict, repr=False, compare=False)
    reports: list[Reported | None] = field(default_factory=list, repr=False, compare=False)


class Played(Protocol):
    """What counts of a game, whether it was just played or is read from a journal."""

    @property
    def seats(self) -> Mapping[int, str]: ...
    @property
    def teams(self) -> Sequence[tuple[int, ...]]: ...
    @property
    def winners(self) -> Sequence[int]: ...
    @property
    def finishing_rounds(self) -> Mapping[int, int]: ...
    @property
    def faults(self) -> Sequence[SeatFault]: ...


@dataclass(frozen=True)
class Outcome:
    """Who sat where, and how it ended. A long match has few different ones."""

    seated: tuple[tuple[int, str], ...]
    teams: tuple[tuple[int, ...], ...]
    winners: tuple[int, ...]
    finishing_rounds: tuple[tuple[int, int], ...]
    faulty: tuple[str, ...]

    @staticmethod
    def of(game: Played) -> "Outcome":
        return _shared(
            tuple(game.seats.items()),
            tuple(game.teams),
            tuple(game.winners),
            tuple(game.finishing_rounds.items()),
            tuple(fault.strategy for fault in game.faults),
        )

    @cached_property
    def seats(self) -> dict[int, str]:
        return dict(self.seated)

    @cached_property
    def labels(self) -> tuple[str, ...]:
        return tuple(self.seats.values())

    def place(self, corner: int) -> tuple[bool, int]:
        """Sorts the corners from first to last. Equal ones finished together."""
        return corner not in self.winners, dict(self.finishing_rounds).get(corner, 0)

    def shares(self) -> list[float]:
        """Each team's share of the win."""
        won = [team[0] in self.winners for team in self.teams]
        return [has_won / max(1, sum(won)) for has_won in won]

    def points(self, name: str) -> float:
        return sum(
            share
            for team, share in zip(self.teams, self.shares(), strict=True)
            if any(self.seats[corner] == name for corner in team)
        )


_shared = lru_cache(maxsize=1 << 14)(Outcome)


class Score(NamedTuple):
    """One game, as far as the standings need it."""

    outcome: Outcome
    course: int  # equal for games with the same start and moves
    rounds: int
    end: str

    @staticmethod
    def of(game: GameResult) -> "Score":
        return Score(Outcome.of(game), hash((game.start, *game.moves)), game.rounds, game.end)
