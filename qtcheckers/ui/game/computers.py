"""Answers the referee's requests for the seats that a computer plays here."""

import math
import secrets
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from threading import Event

from PySide6.QtCore import QObject, QTimer, Signal

from ...core.move import Move
from ...library.ladder import RATED_SECONDS
from ...players.api import Thought
from ...players.faults import Fault
from ...players.player import Player, Question
from ...referee import Request, commands
from ..board.hops import hop_seconds
from ..plugins.catalog import Plugins
from ..support.preferences import Preferences
from ..support.workers import Failure, Post
from .session import Session
from .thinkers import Job, Thinkers

PAUSE_SECONDS = 0.35  # after a move has been shown, so that people can follow


class Computers(QObject):
    """Owns the one question that is out. Its answer names its moment, so a late one is refused."""

    changed = Signal()

    def __init__(
        self,
        session: Session,
        thinkers: Thinkers,
        plugins: Plugins,
        preferences: Preferences,
        post: Post,
        when_saved: Callable[[], Event],
    ) -> None:
        super().__init__(session)
        self.thought: Thought | None = None
        self.is_thinking = False
        self._session, self._thinkers, self._plugins = session, thinkers, plugins
        self._preferences, self._post, self._when_saved = preferences, post, when_saved
        self._asked: object = None
        self._question: Question | None = None
        self._seed = secrets.randbits(32)
        session.changed.connect(self._follow)
        plugins.changed.connect(self._follow)
        session.leaving.connect(self._leave)

    def move_now(self) -> None:
        if self._question:
            self._question.hurry.set()

    def _leave(self) -> None:
        self._withdraw()
        self._thinkers.dismiss_all()

    def _withdraw(self) -> None:
        if self._question:
            self._question.cancel.set()
        self._asked = self._question = self.thought = None
        self.is_thinking = False

    def _follow(self) -> None:
        session = self._session
        request = session.state.request if session.sitting else None
        if request and not (request.seat.computer and session.moves_for(request.corner)):
            request = None
        if request and self._asked == (session.sitting, request.moment):
            return
        self._withdraw()
        if request:
            self._ask(request)
        if session.sitting:
            seats = (seat for seat in session.state.record.seats.values() if seat.computer)
            entries = (self._plugins.entry_for(seat, session.state.game) for seat in seats)
            self._thinkers.warm_up(filter(None, entries))
        self.changed.emit()

    def _ask(self, request: Request) -> None:
        session, game = self._session, request.game
        entry = self._plugins.entry_for(request.seat, game)
        if not entry and not self._plugins.is_complete:
            return
        self._asked = session.sitting, request.moment
        settings, state = self._preferences.now, session.state
        seconds = state.thinking_time(
            RATED_SECONDS if state.record.is_rated else settings.thinking_seconds
        )
        question = Question(
            game.position, seconds, f"{self._seed}/{state.record.id}/{game.move_count}"
        )
        question = self._question = replace(
            question, listener=partial(self._listen, question.cancel)
        )
        if not entry:
            self._post(partial(self._fail, request, Fault("no computer player is switched on")))
            return
        shown = hop_seconds(game.event) if isinstance(game.event, Move) else 0
        pause = (PAUSE_SECONDS + shown * (not settings.reduced_motion)) / settings.speed
        self.is_thinking = True
        self._thinkers.ask(
            request.corner,
            Job(entry, request.seat.options, game.position.rules, question.cancel),
            partial(_choose, request, question, self._when_saved()),
            partial(self._answered, request, question, time.monotonic() + pause),
            partial(self._fail, request),
        )

    def _listen(self, cancel: Event, thought: Thought) -> None:
        self._post(partial(self._show, cancel, thought))

    def _show(self, cancel: Event, thought: Thought) -> None:
        if not cancel.is_set():
            self.thought = thought
            self.changed.emit()

    def _answered(
        self, request: Request, question: Question, due: float, answer: tuple[Move, float]
    ) -> None:
        command = commands.Play(*answer, by=request.corner, moment=request.moment)
        wait = 0 if question.hurry.is_set() else max(0, math.ceil(1000 * (due - time.monotonic())))
        QTimer.singleShot(
            wait, self, lambda: question.cancel.is_set() or self._session.submit(command)
        )

    def _fail(self, request: Request, fault: Failure) -> None:
        if self._asked == (self._session.sitting, request.moment):
            self._thinkers.dismiss(request.corner)
            details = fault.details if isinstance(fault, Fault) else ""
            report = commands.ReportFault(
                str(fault), details, by=request.corner, moment=request.moment
            )
            self._session.submit(report)


def _choose(
    request: Request, question: Question, saved: Event, player: Player
) -> tuple[Move, float]:
    """In the seat's thread. It waits for the disk, so a crash can lose the last move at most."""
    saved.wait()
    began = time.monotonic()
    move = player.choose(replace(question, history=request.game.history()))
    return move, time.monotonic() - began
