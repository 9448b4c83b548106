"""Runs a game's turns. The game changes here, and nowhere else in the window."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from threading import Event as Flag

from PySide6.QtCore import QObject, QTimer, Signal

from ...core.game import Event, Game
from ...core.move import PASS, Move
from ...core.position import can_move
from ...formats.record import Record, Seat
from ...players.api import Thought
from ...players.entries import Entry
from ...players.player import Player, Question, greedy_move
from ..plugins import Plugins
from ..preferences import Preferences
from ..workers import Failure, Workers
from . import history
from .crew import Crew
from .warmup import Readiness

PAUSE_MILLISECONDS = 350  # before a computer's move, so that people can follow


class Director(QObject):
    began = Signal()
    stopped = Signal()
    played = Signal(object)  # an Event has been added to the game
    jumped = Signal()  # the game is at another moment
    changed = Signal()  # after any of those, and when a seat, the pause or the thinking changes
    thought = Signal(object)
    faulted = Signal(object, object)  # an Entry and its Fault
    hurried = Signal()  # a quick move stood in while the engine compiles

    def __init__(self, workers: Workers, preferences: Preferences, plugins: Plugins) -> None:
        super().__init__(workers)
        self.record: Record | None = None
        self.crew = Crew(workers)
        self.is_paused = self.is_thinking = self.is_practice = False
        self.moment_over = Flag()  # set when the game leaves this moment
        self.before_thinking: Callable[[], object] = lambda: None
        self._workers, self._preferences, self._plugins = workers, preferences, plugins
        self._holds: set[str] = set()
        self._cancel = Flag()
        self._answer: Move | None = None
        self._is_stepping = False
        self._seed = 0
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._advance)
        plugins.changed.connect(self._plugins_changed)

    @property
    def game(self) -> Game:
        assert self.record
        return self.record.game

    @property
    def seats(self) -> dict[int, Seat]:
        return dict(self.record.seats) if self.record else {}

    @property
    def waits_for_human(self) -> bool:
        if not self.record or self.game.end:
            return False
        position = self.game.position
        has_choice = position.owner != position.to_move or can_move(position)
        return has_choice and not self.record.seats[position.to_move].computer

    def begin(self, record: Record, *, is_practice: bool = False) -> None:
        self.stop()
        self.record, self.is_practice, self._seed = record, is_practice, secrets.randbits(32)
        self.is_paused = bool(record.undone) and not self.waits_for_human
        self.began.emit()
        for seat in record.seats.values():
            if seat.computer and (entry := self.entry_for(seat)):
                self.crew.warmup.request(entry)
        self._reconsider()

    def stop(self) -> None:
        if self.record:
            self._leave_moment()
            self.crew.dismiss_all()
            self._holds.clear()
            self.record = None
            self.stopped.emit()
            self.changed.emit()

    def play(self, event: Event) -> None:
        """A person's move, a change of rules, or playing on."""
        if isinstance(event, Move) and not self.waits_for_human:
            return
        self.is_paused &= not isinstance(event, Move)
        self._commit(event)

    def travel(self, where: Callable[[Record], Record]) -> None:
        """Goes to another moment. Where a computer would overwrite what was undone, it pauses."""
        if self.record and (record := where(self.record)).game is not self.record.game:
            self._leave_moment()
            self.record = record
            is_watched = all(seat.computer for seat in record.seats.values())
            is_automatic = not self.waits_for_human and not record.game.end
            self.is_paused = is_automatic and (bool(record.undone) or is_watched)
            self.jumped.emit()
            self._reconsider()

    def change_seat(self, corner: int, seat: Seat) -> None:
        assert self.record
        self.record = replace(self.record, seats={**self.record.seats, corner: seat})
        if corner == self.game.position.to_move:
            self._withdraw_question()
        self.crew.dismiss(corner)
        self._reconsider()

    def set_paused(self, is_paused: bool) -> None:
        self.is_paused, self._is_stepping = is_paused, False
        self._reconsider()

    def step(self) -> None:
        """One computer move, and then a pause."""
        self.is_paused, self._is_stepping = True, not self.waits_for_human
        self._reconsider()

    def hold(self, reason: str) -> None:
        """No computer moves until the hold is released; it may think meanwhile."""
        self._holds.add(reason)

    def release(self, reason: str) -> None:
        if reason in self._holds:
            self._holds.remove(reason)
            self._pause.start(round(PAUSE_MILLISECONDS / self._preferences.now.speed))

    def entry_for(self, seat: Seat) -> Entry | None:
        return self._plugins.stand_in(seat, self.game.variant.name, len(self.game.position.order))

    def _commit(self, event: Event) -> None:
        assert self.record
        record = history.with_event(self.record, event)
        self._leave_moment()
        self.record = record
        self.played.emit(record.game.event)
        self._reconsider()

    def _leave_moment(self) -> None:
        self._withdraw_question()
        self.moment_over.set()
        self.moment_over, self._is_stepping = Flag(), False

    def _withdraw_question(self) -> None:
        self._cancel.set()
        self._cancel, self._answer, self.is_thinking = Flag(), None, False

    def _plugins_changed(self) -> None:
        for corner, seat in self.seats.items():
            self.change_seat(corner, seat)

    def _reconsider(self) -> None:
        self._advance()
        self.changed.emit()

    def _advance(self) -> None:
        if not self.record or self.game.end or self.waits_for_human:
            return
        if self.is_paused and not self._is_stepping:
            return
        if not self._answer and not self.is_thinking:
            self._think()
        if self._answer and not self._holds and not self._pause.isActive():
            self._commit(self._answer)

    def _think(self) -> None:
        position, seat = self.game.position, self.seats[self.game.position.to_move]
        if not can_move(position):
            self._answer = PASS
            self._pause.start(round(PAUSE_MILLISECONDS / self._preferences.now.speed))
            return
        entry, cancel = self.entry_for(seat), self._cancel
        if not entry and not self._plugins.is_complete:
            return
        if not entry:
            self.change_seat(position.to_move, replace(seat, computer=False))
            return

        def listen(thought: Thought) -> None:
            self._workers.post(lambda: None if cancel.is_set() else self.thought.emit(thought))

        seconds, seed = (
            self._preferences.now.thinking_seconds,
            f"{self._seed}/{self.game.move_count}",
        )
        self.is_thinking = True
        self.crew.ask(
            position.to_move,
            entry,
            seat.options,
            partial(self._choose, Question(position, seconds, seed, cancel, listen)),
            partial(self._answered, cancel),
            partial(self._failed, cancel, entry),
        )

    def _choose(self, question: Question, player: Player, readiness: Readiness) -> Move:
        """Runs in the seat's thread."""
        self.before_thinking()
        if readiness.wait(question.cancel, briefly=True):
            return player.choose(question)
        self._workers.post(self.hurried.emit)
        return greedy_move(question.position, Random(question.seed))

    def _answered(self, cancel: Flag, move: Move) -> None:
        if not cancel.is_set():
            self._answer, self.is_thinking = move, False
            self._reconsider()

    def _failed(self, cancel: Flag, entry: Entry, fault: Failure) -> None:
        if not cancel.is_set():
            self._withdraw_question()
            self.crew.dismiss(self.game.position.to_move)
            self.set_paused(True)
            self.faulted.emit(entry, fault)
