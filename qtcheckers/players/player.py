"""A strategy or analyst in a seat: in this process if bundled, else in a child process.

Every method blocks, so the window calls them from a worker thread, one thread for each player.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from threading import Event

from ..core.board import row
from ..core.errors import IllegalMove
from ..core.move import PASS, Move
from ..core.position import Position
from ..core.rules import Rules
from . import wire
from .api import Analysis, OptionValue, Thinker, Thought, Turn, choices
from .child import Child
from .entries import Entry
from .faults import Cancelled, Fault
from .local import answer, instantiate
from .sources import Origin

GRACE_SECONDS = 1.0  # an answer this much after its time is a fault
PREPARE_SECONDS = 120.0


@dataclass(frozen=True)
class Question:
    position: Position
    seconds: float
    seed: int | str = 0
    cancel: Event = field(default_factory=Event)
    listener: Callable[[Thought], None] | None = None


class Player(ABC):
    """Its methods raise Fault if the plugin fails, and Cancelled if the question is withdrawn."""

    def __init__(self, entry: Entry, options: Mapping[str, OptionValue]) -> None:
        self.entry, self.options = entry, dict(options)
        self._prepared_for: Rules | None = None

    def prepare(self, rules: Rules, cancel: Event) -> None:
        if rules != self._prepared_for:
            self._prepare(rules, cancel)
            self._prepared_for = rules

    def choose(self, question: Question) -> Move:
        move = self._ask(question)
        assert isinstance(move, Move)
        try:
            return question.position.check(move)
        except IllegalMove as error:
            raise Fault(f"its move {move} is illegal: {error}") from None

    def analyse(self, question: Question) -> Analysis:
        analysis = self._ask(question)
        assert isinstance(analysis, Analysis)
        return analysis

    def _ask(self, question: Question) -> Move | Analysis:
        self.prepare(question.position.rules, question.cancel)
        return self._think(question)

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _prepare(self, rules: Rules, cancel: Event) -> None: ...

    @abstractmethod
    def _think(self, question: Question) -> Move | Analysis: ...


def new_player(entry: Entry, options: Mapping[str, OptionValue]) -> Player:
    kind = LocalPlayer if entry.source.origin is Origin.BUNDLED else HostedPlayer
    return kind(entry, options)


class LocalPlayer(Player):
    _thinker: Thinker | None = None

    def close(self) -> None:
        if self._thinker:
            self._thinker.close()
        self._thinker = self._prepared_for = None

    def _prepare(self, rules: Rules, cancel: Event) -> None:
        try:
            self._thinker = self._thinker or instantiate(self.entry)
            self._thinker.prepare(rules)
            choices(Position.start(min(rules.player_counts), rules))
        except Exception as error:
            raise Fault.of(error) from None

    def _think(self, question: Question) -> Move | Analysis:
        assert self._thinker
        turn = Turn(
            question.position,
            seconds=question.seconds,
            seed=question.seed,
            options=self.options,
            _cancel=question.cancel,
            _listener=question.listener,
        )
        try:
            return answer(self._thinker, turn)
        except Exception as error:
            raise Fault.of(error) from None


class HostedPlayer(Player):
    _child: Child | None = None

    @property
    def is_running(self) -> bool:
        return bool(self._child and self._child.is_alive)

    def prepare(self, rules: Rules, cancel: Event) -> None:
        if not self.is_running:
            self.close()
        super().prepare(rules, cancel)

    def close(self) -> None:
        if self._child:
            self._child.close()
        self._child = self._prepared_for = None

    def _prepare(self, rules: Rules, cancel: Event) -> None:
        too_late = f"it wasn't ready within {PREPARE_SECONDS:g} s"
        bundled = self.entry.source.origin is Origin.BUNDLED
        questions = [{"do": "prepare", "rules": wire.pack_rules(rules), "kernel": bundled}]
        if not self._child:
            self._child = Child(self.entry.name)
            questions.insert(0, {"do": "create", "entry": wire.pack_entry(self.entry)})
        try:
            for question in questions:
                self._child.ask(question, PREPARE_SECONDS, too_late, cancel)
        except (Cancelled, Fault):
            self._child.kill()
            raise

    def _think(self, question: Question) -> Move | Analysis:
        assert self._child
        message = {
            "do": "think",
            "position": wire.pack_position(question.position),
            "moves": [wire.pack_ends(move) for move in choices(question.position)],
            "seconds": question.seconds,
            "seed": question.seed,
            "options": self.options,
        }

        def listen(thought: wire.Message) -> None:
            if question.listener:
                question.listener(wire.unpack_thought(thought))

        limit = question.seconds + GRACE_SECONDS
        too_late = f"it is late: no answer within {limit:g} s, for a move of {question.seconds:g} s"
        return wire.unpack_answer(
            self._child.ask(message, limit, too_late, question.cancel, listen)
        )


def greedy_move(position: Position, random: Random) -> Move:
    """What `greedy` plays, from plain Python: it needs neither a plugin nor the kernel."""
    return max(
        (move for move in position.legal_moves() if not move.is_pass),
        key=lambda move: (position.gain(move), -row(move.origin, position.owner), random.random()),
        default=PASS,
    )
