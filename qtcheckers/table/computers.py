"""Asks computers for their moves: for the window, a server, `join` and matches alike."""

import secrets
import time
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from threading import Event

from ..core.move import Move
from ..core.position import Position
from ..players.api import Thought
from ..players.entries import Entry
from ..players.player import Player, Question
from ..players.thinkers import Job, Thinkers
from ..players.workers import Failure, Loop
from ..referee import Request, State
from . import commands


def question_for(state: State, seconds: float, seed: str) -> Question:
    """For the one to move. It gets those seconds, or what its clock can spare."""
    game = state.game
    return Question(game.position, state.thinking_time(seconds), f"{seed}/{game.move_count}")


def answer(
    request: Request,
    question: Question,
    player: Player,
    opening: Sequence[tuple[Position, Move]] = (),
) -> commands.Play:
    """Blocks, and raises Fault. `opening` is what led to the game's start."""
    began = time.monotonic()
    move = player.choose(replace(question, history=[*opening, *request.game.history()]))
    return commands.Play(request.corner, request.moment, move.path, time.monotonic() - began)


@dataclass(frozen=True)
class Assignment:
    """Who is to answer one request, and at what pace."""

    role: Hashable  # it has a thread and a player of its own
    entry: Entry
    options: Mapping[str, str]
    seconds: float
    pause: float = 0  # the move comes no sooner, so that people can follow
    ready: Event | None = field(default=None, compare=False)  # the thinking waits for this
    moves: Sequence[Move] = ()  # those that a house rule allows


class Driver:
    """Owns the one question that is out. Its answer names its moment, so a late one is refused."""

    def __init__(
        self, loop: Loop, thinkers: Thinkers, send: Callable[[commands.Command], object]
    ) -> None:
        self.thought: Thought | None = None
        self.failure: Failure | None = None  # the last; its text stays at this screen
        self.on_change: Callable[[], None] = lambda: None
        self._loop, self._thinkers, self._send = loop, thinkers, send
        self._asked: tuple[int, Question] | None = None
        self._seed = secrets.token_hex(4)

    @property
    def is_thinking(self) -> bool:
        return bool(self._asked)

    def follow(self, state: State | None, assign: Callable[[Request], Assignment | None]) -> None:
        """After every change. Without a state, the next move is not this driver's to make."""
        request = state.request if state else None
        if self._asked and request and self._asked[0] == request.moment:
            return
        if self._asked:
            self._asked[1].cancel.set()
        self._asked = self.thought = None
        if state and request and (assignment := assign(request)):
            self._ask(state, request, assignment)
        self.on_change()

    def move_now(self) -> None:
        if self._asked:
            self._asked[1].hurry.set()

    def _ask(self, state: State, request: Request, assignment: Assignment) -> None:
        def listen(thought: Thought) -> None:
            self._loop.call_soon_threadsafe(partial(self._show, question, thought))

        def work(player: Player) -> commands.Play:
            if assignment.ready:
                assignment.ready.wait()
            return answer(request, question, player)

        question = question_for(state, assignment.seconds, f"{self._seed}/{state.record.id}")
        question = replace(question, listener=listen, moves=assignment.moves)
        self._asked = request.moment, question
        position = question.position
        self._thinkers.ask(
            assignment.role,
            Job(assignment.entry, assignment.options, position.rules, question.cancel, position),
            work,
            partial(self._play, question, self._loop.time() + assignment.pause),
            partial(self._fail, request, assignment.role),
        )

    def _show(self, question: Question, thought: Thought) -> None:
        if not question.cancel.is_set():
            self.thought = thought
            self.on_change()

    def _play(self, question: Question, due: float, move: commands.Play) -> None:
        wait = 0 if question.hurry.is_set() else max(0, due - self._loop.time())
        self._loop.call_later(wait, lambda: question.cancel.is_set() or self._send(move))

    def _fail(self, request: Request, role: Hashable, failure: Failure) -> None:
        self._thinkers.dismiss(role)
        self.failure = failure
        self._send(commands.ReportFault(request.corner, request.moment))
