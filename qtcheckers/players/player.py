"""A strategy or analyst in a seat: in this process if bundled, else in a child process.

Every method blocks, so the window calls them from a worker thread, one thread for each player.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Event

from ..core.allowed import AllowedMoves
from ..core.errors import IllegalMove
from ..core.move import Move
from ..core.position import Position
from ..core.rules import Rules
from . import wire
from .api import Analysis, OptionValue, Thinker, Thought, Turn, choices, without_passing
from .child import CLOSE_SECONDS, Child
from .entries import Entry
from .faults import Cancelled, Fault
from .local import answer, instantiate
from .sources import Origin

GRACE_SECONDS = 1.0  # an answer this much after its time is a fault
PREPARE_SECONDS = 120.0

Progress = Callable[[float], None]
Seed = int | str | None
Answer = Move | Analysis | AllowedMoves


@dataclass(frozen=True)
class Question:
    """What a player is asked, and the ways to cut it short."""

    position: Position
    seconds: float
    seed: int | str = 0
    cancel: Event = field(default_factory=Event)  # nobody wants the answer any more
    listener: Callable[[Thought], None] | None = None
    history: Sequence[tuple[Position, Move]] = ()
    hurry: Event = field(default_factory=Event)  # the answer is wanted now
    moves: Sequence[Move] = ()  # to choose from, where a house rule narrows them
    finishing: Sequence[Move] = ()  # those of them by which the house rule finishes the mover


class Player(ABC):
    """Its methods raise Fault if the plugin fails, and Cancelled if the question is withdrawn."""

    def __init__(self, entry: Entry, options: Mapping[str, OptionValue]) -> None:
        self.entry, self.options = entry, dict(options)
        self.printed = ""  # in the game that ended last
        self._prepared_for: Rules | None = None

    def set_options(self, options: Mapping[str, OptionValue]) -> None:
        """Other values have it prepare again."""
        if options != self.options:
            self.options, self._prepared_for = dict(options), None

    def is_ready_for(self, rules: Rules) -> bool:
        return rules == self._prepared_for

    def prepare(self, rules: Rules, cancel: Event, seed: Seed = None) -> None:
        """With a seed, a plugin's own random numbers follow it."""
        if cancel.is_set():
            raise Cancelled
        if not self.is_ready_for(rules):
            self._prepare(rules, cancel, seed)
            self._prepared_for = rules

    def choose(self, question: Question) -> Move:
        """Under a house rule, the move goes by the path that the rule has listed."""
        move = self._ask(question)
        assert isinstance(move, Move)
        move = next((listed for listed in question.moves if listed == move), move)
        try:
            return question.position.check(move)
        except IllegalMove as error:
            raise Fault(f"its move {move} is illegal: {error}") from None

    def analyse(self, question: Question) -> Analysis:
        analysis = self._ask(question)
        assert isinstance(analysis, Analysis)
        return analysis

    def rule_on(self, question: Question) -> AllowedMoves:
        ruling = self._ask(question)
        assert isinstance(ruling, AllowedMoves)
        return ruling

    def _choices_for(self, question: Question) -> list[Move]:
        if question.moves:
            return without_passing(question.moves)
        return self._legal_choices(question.position)

    def _legal_choices(self, position: Position) -> list[Move]:
        return choices(position)

    def _ask(self, question: Question) -> Answer:
        self.prepare(question.position.rules, question.cancel, question.seed)
        return self._think(question)

    @abstractmethod
    def end_game(self) -> None:
        """The next question gets a new instance."""

    @abstractmethod
    def close(self, seconds: float = CLOSE_SECONDS) -> None: ...

    @abstractmethod
    def _prepare(self, rules: Rules, cancel: Event, seed: Seed) -> None: ...

    @abstractmethod
    def _think(self, question: Question) -> Answer: ...


def new_player(entry: Entry, options: Mapping[str, OptionValue]) -> Player:
    kinds = {Origin.BUNDLED: LocalPlayer, Origin.CLASS: CallersPlayer}
    return kinds.get(entry.source.origin, HostedPlayer)(entry, options)


class LocalPlayer(Player):
    """Owns an instance in this process."""

    _thinker: Thinker | None = None

    def end_game(self) -> None:
        if self._thinker:
            self._thinker.close()
        self._thinker = self._prepared_for = None

    def close(self, seconds: float = CLOSE_SECONDS) -> None:
        self.end_game()

    def _prepare(self, rules: Rules, cancel: Event, seed: Seed) -> None:
        try:
            self._thinker = self._thinker or instantiate(self.entry)
            self._thinker.option_values = dict(self.options)
            self._thinker.prepare(rules)
            choices(Position.start(min(rules.player_counts), rules))
        except Exception as error:
            raise Fault.of(error) from None

    def _think(self, question: Question) -> Answer:
        assert self._thinker
        turn = Turn(
            question.position,
            seconds=question.seconds,
            seed=question.seed,
            options=self.options,
            history=question.history,
            _moves=self._choices_for(question),
            _is_cancelled=lambda: question.cancel.is_set() or question.hurry.is_set(),
            _listener=question.listener,
        )
        try:
            result = answer(self._thinker, turn)
        except Exception as error:
            raise Fault.of(error) from None
        if question.cancel.is_set():
            raise Cancelled
        return result


class UnpreparedPlayer(LocalPlayer):
    """Owns an instance that moves while its compiled code is still on the way."""

    def can_play(self, position: Position) -> bool:
        self.prepare(position.rules, Event())
        assert self._thinker
        return self._thinker._can_play_unprepared(position)

    def _prepare(self, rules: Rules, cancel: Event, seed: Seed) -> None:
        self._thinker = instantiate(self.entry)
        self._thinker.option_values = dict(self.options)

    def _legal_choices(self, position: Position) -> list[Move]:
        return without_passing(position.legal_moves())


class CallersPlayer(LocalPlayer):
    """Owns an instance of a class that a script handed to a match."""

    def _prepare(self, rules: Rules, cancel: Event, seed: Seed) -> None:
        from .chance import borrowed  # late: it loads NumPy

        with borrowed(f"{seed}/prepare"):
            super()._prepare(rules, cancel, seed)

    def _think(self, question: Question) -> Answer:
        from .chance import borrowed

        with borrowed(question.seed):
            return super()._think(question)


class HostedPlayer(Player):
    """Owns a child process, and an instance in it."""

    def __init__(
        self, entry: Entry, options: Mapping[str, OptionValue], progress: Progress | None = None
    ) -> None:
        super().__init__(entry, options)
        self._progress = progress
        self._child: Child | None = None
        self._has_instance = False
        self._history: Sequence[tuple[Position, Move]] = ()  # as the child has it

    @property
    def is_running(self) -> bool:
        return bool(self._child and self._child.is_alive)

    def prepare(self, rules: Rules, cancel: Event, seed: Seed = None) -> None:
        if not self.is_running:
            self.close()
        super().prepare(rules, cancel, seed)

    def end_game(self) -> None:
        if self._child and self.is_running and self._has_instance:
            with suppress(Fault):
                self._child.ask(wire.Dismiss(), CLOSE_SECONDS, "", Event())
        is_dismissed = self.is_running and self._has_instance
        self.printed = self._child.log.take_game(is_dismissed) if self._child else ""
        self._has_instance, self._prepared_for = False, None

    def close(self, seconds: float = CLOSE_SECONDS) -> None:
        if self._child:
            self._child.close(seconds)
        self._child = self._prepared_for = None
        self._has_instance, self._history = False, ()

    def _prepare(self, rules: Rules, cancel: Event, seed: Seed) -> None:
        def listen(message: wire.Answer) -> None:
            if self._progress and isinstance(message, wire.Compiling):
                self._progress(message.share)

        too_late = f"it wasn't ready within {PREPARE_SECONDS:g} s"
        self._child = self._child or Child(self.entry.name)
        questions: list[wire.Question] = (
            [] if self._has_instance else [wire.Create(self.entry, seed)]
        )
        is_bundled = self.entry.source.origin is Origin.BUNDLED
        try:
            for question in [
                *questions,
                wire.Prepare(wire.pack_rules(rules), is_bundled, self.options),
            ]:
                self._child.ask(question, PREPARE_SECONDS, too_late, cancel, listener=listen)
        except (Cancelled, Fault):
            self._child.kill()
            raise
        self._has_instance = True

    def _think(self, question: Question) -> Answer:
        def listen(message: wire.Answer) -> None:
            if question.listener and isinstance(message, wire.Thinking):
                line = tuple(map(Move, message.line))
                question.listener(Thought(message.score, line, message.depth, message.nodes))

        assert self._child
        limit = question.seconds + (self.entry.source.allowance or GRACE_SECONDS)
        too_late = f"it is late: no answer within {limit:g} s, for a move of {question.seconds:g} s"
        message = self._packed(question)
        match self._child.ask(
            message, limit, too_late, question.cancel, hurry=question.hurry, listener=listen
        ):
            case wire.Chosen(path):
                return Move(path)
            case wire.HouseRuleAnswer(allowed, forbidden):
                return AllowedMoves({Move(path): corners for path, corners in allowed}, forbidden)
            case wire.Analysed(costs, moves_to_finish, lines):
                by_move = {Move(ends): cost for ends, cost in costs}
                by_first = {Move(line[0]): tuple(map(Move, line)) for line in lines}
                return Analysis(by_move, moves_to_finish, by_first)
        raise Fault("it answered out of turn")

    def _packed(self, question: Question) -> wire.Think:
        kept = 0
        for known, given in zip(self._history, question.history, strict=False):
            if known != given:
                break
            kept += 1
        self._history = tuple(question.history)
        return wire.Think(
            wire.pack_position(question.position),
            [m.path if question.moves else wire.ends(m) for m in self._choices_for(question)],
            question.seconds,
            question.seed,
            self.options,
            kept,
            [(wire.pack_position(before), move.path) for before, move in self._history[kept:]],
        )
