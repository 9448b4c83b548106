"""What plugin authors subclass, and what they are handed."""

import math
import os
import sys
import time
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from random import Random
from types import MappingProxyType
from typing import Any, ClassVar

from ..core.errors import InputError, shorten
from ..core.move import PASS, Move
from ..core.position import Position
from ..core.rules import SEATINGS, Rules, check_name

OptionValue = bool | int | float | str
LONGEST_LINE = 12  # of a reported one, so many moves are kept
_SWITCH_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def _finite(limit: Any) -> float:
    """As a plain number that JSON can hold."""
    number: float = limit.item() if hasattr(limit, "item") else limit
    return max(-sys.float_info.max, min(sys.float_info.max, number))


@dataclass(frozen=True)
class Option:
    """A setting of a strategy. The type of its default decides which control Setup shows."""

    name: str
    default: OptionValue
    description: str = ""
    _: KW_ONLY
    low: float = 0
    high: float = 1_000_000
    choices: Sequence[str] = ()
    is_file: bool = False  # its value is a path, which only this computer's user may choose

    def __post_init__(self) -> None:
        check_name(self.name)
        if isinstance(self.default, os.PathLike):
            object.__setattr__(self, "default", os.fspath(self.default))
            object.__setattr__(self, "is_file", True)
        if self.is_file and not isinstance(self.default, str):
            raise InputError(f"option {self.name}: the default of a file is a path")
        if hasattr(self.default, "item"):  # a NumPy number
            object.__setattr__(self, "default", self.default.item())
        for name in ("low", "high"):
            object.__setattr__(self, name, _finite(getattr(self, name)))
        if type(self.default) not in (bool, int, float, str):
            raise InputError(f"option {self.name}: the default is a bool, int, float or str")
        object.__setattr__(self, "description", str(self.description))
        object.__setattr__(self, "choices", tuple(map(str, self.choices)))
        self.read(self.default)

    def read(self, value: object) -> OptionValue:
        """The value, or its text, as this option's type. Raises InputError if it doesn't fit."""
        text = str(value)
        if isinstance(self.default, bool):
            if text.lower() in _SWITCH_WORDS:
                return _SWITCH_WORDS[text.lower()]
            expected = "yes or no"
        elif isinstance(self.default, str):
            if not self.choices:
                return text
            if spelt := [c for c in self.choices if c.lower() == text.lower()]:
                return spelt[0]
            expected = "one of " + ", ".join(self.choices)
        else:
            try:
                number = type(self.default)(text)
            except ValueError:
                number = math.nan
            if self.low <= number <= self.high:
                return number
            kind = "a whole number" if isinstance(self.default, int) else "a number"
            expected = f"{kind} from {self.low:g} to {self.high:g}"
        raise InputError(f"option {self.name} is {expected}, not {shorten(text)}")


@dataclass(frozen=True)
class Thought:
    """What a strategy says of its thinking so far."""

    score: float | None = None
    line: tuple[Move, ...] = ()
    depth: int | None = None
    nodes: int | None = None

    def __str__(self) -> str:
        facts = {
            "score": None if self.score is None else f"{self.score:+.2f}",
            "depth": self.depth,
            "nodes": self.nodes,
            "line": " ".join(map(str, self.line[:LONGEST_LINE])) or None,
        }
        return ", ".join(f"{name} {value}" for name, value in facts.items() if value is not None)


@dataclass(frozen=True)
class _Callbacks:
    """A turn's ties to whoever asked for it. A copy keeps them; another process can't."""

    is_cancelled: Callable[[], bool] = bool
    listener: Callable[[Thought], None] | None = None

    def __deepcopy__(self, memo: object) -> "_Callbacks":
        return self

    def __reduce__(self) -> tuple[type["_Callbacks"], tuple[()]]:
        return _Callbacks, ()


class Turn:
    """One turn's snapshot and clock. To test a bot, make one: `Turn(Position.start())`."""

    def __init__(
        self,
        position: Position,
        *,
        seconds: float = 1.0,
        seed: int | str = 0,
        options: Mapping[str, OptionValue] | None = None,
        history: Sequence[tuple[Position, Move]] = (),
        _moves: Sequence[Move] | None = None,
        _is_cancelled: Callable[[], bool] = lambda: False,
        _listener: Callable[[Thought], None] | None = None,
    ) -> None:
        self.position = position
        self.moves: list[Move] = list(_moves or choices(position))
        self.random = Random(seed)
        self.options: dict[str, Any] = dict(options or {})
        self.history = tuple(history)
        self._callbacks = _Callbacks(_is_cancelled, _listener)
        self._deadline = time.perf_counter() + seconds

    def time_left(self) -> float:
        """Seconds until the answer is due; never negative."""
        return max(0.0, self._deadline - time.perf_counter())

    def should_stop(self) -> bool:
        """Whether to answer now: the time is up, or the turn was cancelled."""
        return self.is_cancelled() or not self.time_left()

    def is_cancelled(self) -> bool:
        """Whether the turn was cut short. A search limited by nodes asks this, not the clock."""
        return self._callbacks.is_cancelled()

    def report(
        self,
        *,
        score: float | None = None,
        line: Sequence[Move] = (),
        depth: int | None = None,
        nodes: int | None = None,
    ) -> None:
        """Shows the thinking so far. The score is the mover's lead in moves."""
        if not all(isinstance(move, Move) for move in line):
            raise TypeError("a reported line is a list of Move values")
        if self._callbacks.listener:
            self._callbacks.listener(
                Thought(
                    None if score is None or not math.isfinite(score) else float(score),
                    tuple(line),
                    _count(depth),
                    _count(nodes),
                )
            )


def _count(number: float | None) -> int | None:
    return None if number is None or not abs(number) < 1 << 63 else int(number)


def choices(position: Position) -> list[Move]:
    """What a computer chooses from: it always helps a partner, so it passes only when stuck."""
    from .. import kernel  # late: `import qtcheckers` must not load numba

    return without_passing(kernel.legal_moves(position))


def without_passing(moves: Sequence[Move]) -> list[Move]:
    return [move for move in moves if not move.is_pass] or [PASS]


class Thinker:
    """What strategies and analysts share."""

    name: ClassVar[str]
    options: ClassVar[Sequence[Option]] = ()
    player_counts: ClassVar[Collection[int]] = tuple(SEATINGS)
    variants: ClassVar[Collection[str] | None] = None  # names; None is every variant
    option_values: Mapping[str, Any] = MappingProxyType({})  # as `turn.options`, from `prepare` on

    def prepare(self, rules: Rules) -> None:
        """Called before the first turn under these rules, off the clock: load and compile here."""

    def close(self) -> None:
        """Called when the seat is given up."""

    def _can_play_unprepared(self, position: Position) -> bool:
        """Bundled code only: whether it would move here without numba, as it does with it."""
        return False


class Strategy(Thinker):
    """A computer player. The first line of its docstring describes it to users."""

    def choose(self, turn: Turn) -> Move:
        """Returns one of `turn.moves`."""
        raise NotImplementedError(f"{type(self).__name__} has no choose method")


@dataclass(frozen=True)
class Analysis:
    """An analyst's view of a position."""

    costs: Mapping[Move, float]  # how many moves slower than the best; the best costs 0
    moves_to_finish: Mapping[int, float]  # for each corner in play
    # For some moves: the move itself, and what is expected to follow it.
    lines: Mapping[Move, Sequence[Move]] = field(default_factory=dict)

    @property
    def best(self) -> Move:
        return min(self.costs, key=self.costs.__getitem__)


class Analyst(Thinker):
    """Answers the hints, the coach and the review."""

    def analyse(self, turn: Turn) -> Analysis:
        """Judges the position and every one of `turn.moves`."""
        raise NotImplementedError(f"{type(self).__name__} has no analyse method")


class HouseRule:
    """A rule that data can't say. It can only take moves away, or finish players sooner.

    A subclass's docstring explains it to the players. Its answers must follow from its arguments
    alone, since it is also asked about moves that are never made.
    """

    def allowed(self, turn: Turn) -> Iterable[Move]:
        """Some of `turn.moves`, judged by their ends. An empty answer allows them all."""
        return turn.moves

    def may_jump(self, position: Position, origin: int, over: int, landing: int) -> bool:
        """Whether one jump of a chain is allowed. `position` is the one before the move."""
        return True

    def finished(
        self, position: Position, history: Sequence[tuple[Position, Move]]
    ) -> Iterable[int]:
        """The corners that have finished, besides those that the rules finish."""
        return ()
