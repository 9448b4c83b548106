"""Hints, and the coach who offers to take back a costly move."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from threading import Event

from PySide6.QtCore import QObject, Signal

from ...core.game import Game
from ...core.move import Move
from ...formats.record import LEVELS, Seat
from ...library.ladder import STRATEGY
from ...library.reviews import is_mistake
from ...players.api import Analysis
from ...players.entries import Entry
from ...players.player import Player, Question
from ..plugins.catalog import Plugins
from ..support.language import tr
from ..support.preferences import Preferences
from ..support.workers import Failure
from ..words.names import level_of
from ..words.phrases import move_text
from .session import Session
from .thinkers import Job, Thinkers

COACH_SECONDS = 0.25
LONGEST_HINT_SECONDS = 2.0


@dataclass(frozen=True)
class Objection:
    """The coach's, to one move."""

    node: int  # where the move led
    before: Game
    cost: float
    better: Move


class Advice(QObject):
    """Owns the last hint and the coach's last objection. Neither ever holds up the game."""

    changed = Signal()
    said = Signal(str)

    def __init__(
        self, session: Session, thinkers: Thinkers, plugins: Plugins, preferences: Preferences
    ) -> None:
        super().__init__(session)
        self._session, self._thinkers = session, thinkers
        self._plugins, self._preferences = plugins, preferences
        self._hint: tuple[Game, Move] | None = None
        self._hinting: tuple[Game, Event] | None = None
        self._objection: Objection | None = None
        self._coached: tuple[Game, Event] | None = None
        session.changed.connect(self._follow)
        session.leaving.connect(self._leave)

    @property
    def can_hint(self) -> bool:
        session = self._session
        return bool(session.sitting and session.allows_hints and not session.node.game.end)

    @property
    def hint(self) -> Move | None:
        """For the position on show."""
        return self._hint[1] if self._hint and self._hint[0] is self._session.node.game else None

    @property
    def objection(self) -> Objection | None:
        """It stands until a person here has moved again, or the move is taken back."""
        last = self._last_own_move()
        is_current = self._objection and last and last[0] == self._objection.node
        return self._objection if is_current and self._is_coaching else None

    def give_hint(self, by_level: bool = False) -> None:
        """The best move; or what the level of this game would play."""
        if not self.can_hint:
            return
        game, seat = self._session.node.game, self._level_seat()
        entry = self._plugins.entry_for(seat, game) if by_level else self._plugins.analyst_for(game)
        if not entry:
            self.said.emit(tr("No plugin that can analyse this game is switched on."))
            return
        _cancel(self._hinting)
        seconds = min(LONGEST_HINT_SECONDS, self._preferences.now.thinking_seconds)
        question = Question(game.position, seconds, game.move_count)
        self._hinting = game, question.cancel
        self.said.emit(tr("Looking for a hint…"))
        job = Job(entry, seat.options if by_level else {}, game.position.rules, question.cancel)
        done = partial(self._show_hint, game, level_of(seat) if by_level else "")
        self._thinkers.ask(
            "hint", job, partial(_suggest, entry, question, game), done, self._failed
        )

    def take_back(self) -> None:
        """And shows the better move."""
        if objection := self.objection:
            self._hint = objection.before, objection.better
            self._session.take_back_to(objection.node)

    def keep(self) -> None:
        self._objection = None
        self.changed.emit()

    @property
    def _is_coaching(self) -> bool:
        session = self._session
        return self._preferences.now.coach and session.allows_hints and not session.state.is_over

    def _level_seat(self) -> Seat:
        state = self._session.state
        own = state.record.seats[self._session.node.game.position.to_move]
        levels = (s for s in state.record.seats.values() if s.strategy in (*LEVELS, STRATEGY))
        return next((seat for seat in levels if seat.computer), own)

    def _last_own_move(self) -> tuple[int, Game] | None:
        session = self._session
        if not session.sitting:
            return None
        tree, people = session.state.tree, session.people_here
        for number in islice(tree.ancestry(tree.head), len(session.state.record.seats)):
            game = tree[number].game
            if (
                game.previous
                and isinstance(game.event, Move)
                and game.previous.position.to_move in people
            ):
                return number, game
        return None

    def _follow(self) -> None:
        session = self._session
        if not session.sitting:
            return
        if self._hinting and self._hinting[0] is not session.node.game:
            _cancel(self._hinting)
        last = self._last_own_move()
        if not last or (self._coached and self._coached[0] is last[1]):
            return
        _cancel(self._coached)
        (node, game), cancel = last, Event()
        self._coached = game, cancel
        is_new = (
            node not in session.sitting.record.tree
            and not session.state.tree[session.state.tree.head].children
        )
        if (
            self._is_coaching
            and is_new
            and game.previous
            and (entry := self._plugins.analyst_for(game))
        ):
            question = Question(game.previous.position, COACH_SECONDS, cancel=cancel)
            job = Job(entry, {}, game.position.rules, cancel)
            done = partial(self._judge, node, game)
            self._thinkers.ask(
                "coach", job, lambda player: player.analyse(question), done, self._failed
            )

    def _judge(self, node: int, game: Game, analysis: Analysis) -> None:
        before, move = game.previous, game.event
        assert before and isinstance(move, Move)
        if is_mistake(before, move, cost := analysis.costs.get(move, 0)):
            self._objection = Objection(node, before, cost, before.position.check(analysis.best))
            self.changed.emit()

    def _show_hint(self, game: Game, level: str, move: Move) -> None:
        self._hint, self._hinting = (game, move), None
        text = move_text(game.position, move, self._preferences.now.hole_numbers)
        words = tr("{level} would play: {move}") if level else tr("Hint: {move}")
        self.said.emit(words.format(level=level, move=text))
        self.changed.emit()

    def _failed(self, failure: Failure) -> None:
        self.said.emit(tr("The analysis has failed: {cause}", cause=failure))

    def _leave(self) -> None:
        _cancel(self._hinting)
        _cancel(self._coached)
        self._hint = self._hinting = self._objection = self._coached = None


def _cancel(work: tuple[Game, Event] | None) -> None:
    if work:
        work[1].set()


def _suggest(entry: Entry, question: Question, game: Game, player: Player) -> Move:
    if entry.is_analyst:
        return game.position.check(player.analyse(question).best)
    return player.choose(replace(question, history=game.history()))
