"""Hints, and the coach who offers to take back a costly move."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from threading import Event

from ..core.game import Game
from ..core.move import Move
from ..formats.record import DEFAULT_LEVEL, Seat
from ..formats.settings import Help
from ..library.verdicts import Judged
from ..players.hints import suggest
from ..players.player import Player, Question
from ..players.reviewing import confirmed, judge
from ..players.thinkers import Job, Thinkers
from ..players.workers import Failure
from ..table import commands
from .cursor import Cursor
from .plugins import Plugins
from .preferences import Preferences
from .session import Session
from .signal import Signal

COACH_SECONDS = 0.15
LONGEST_HINT_SECONDS, GUEST_SECONDS = 2.0, 0.5


@dataclass(frozen=True)
class Hint:
    """For one moment."""

    game: Game
    move: Move
    level: Seat | None = None  # that would play it; else it is the best move


class Advice:
    """Owns the last hint and the coach's last objection. Neither ever holds up the game."""

    def __init__(
        self,
        session: Session,
        cursor: Cursor,
        thinkers: Thinkers,
        plugins: Plugins,
        preferences: Preferences,
    ) -> None:
        self.advised = Signal()
        self.searching = Signal()  # for a hint
        self.hinted = Signal()  # with the Hint
        self.failed = Signal()  # with the cause; with none if there is no analyst
        self._session, self._cursor, self._thinkers = session, cursor, thinkers
        self._plugins, self._preferences = plugins, preferences
        self._hint: Hint | None = None
        self._objection: Judged | None = None
        self._hinting = self._coaching = Event()  # each calls off its job
        self._allowed: list[Move] = []  # by a house rule, in the turn that the coach will judge
        session.advanced.connect(self._coach)
        session.updated.connect(self._note_allowed)
        session.closing.connect(self._leave)

    @property
    def can_hint(self) -> bool:
        session = self._session
        if not session.is_open or not session.view.allows_hints or self._cursor.game.end:
            return False
        if session.state.game.variant.house_rule and not self._cursor.movable:
            return False  # it might suggest what the rule forbids
        return session.state.is_over or self._help_of(self._cursor.game.position.to_move).hints

    @property
    def hint(self) -> Move | None:
        """For the position on show."""
        return self._hint.move if self._hint and self._hint.game is self._cursor.game else None

    @property
    def objection(self) -> Judged | None:
        """It stands until a person here has moved again, or the move is taken back."""
        objection, tree = self._objection, self._session.state.tree
        is_played = objection and objection.node in tree.ancestry(tree.head)
        return objection if objection and is_played and self._is_coached(objection.before) else None

    def give_hint(self, by_level: bool = False) -> None:
        """The best move; or what the level of this game would play."""
        if not self.can_hint:
            return
        game, seat = self._cursor.game, self._level_seat()
        entry = self._plugins.entry_for(seat, game) if by_level else self._plugins.analyst_for(game)
        if not entry:
            self.failed.emit("")
            return
        self._hinting.set()
        seconds = min(LONGEST_HINT_SECONDS, self._preferences.now.thinking_seconds)
        allowed = self._session.allowed_moves if self._cursor.is_at_head else ()
        question = Question(game.position, seconds, game.move_count, moves=allowed)
        self._hinting = question.cancel
        self.searching.emit()
        job = Job(entry, seat.options if by_level else {}, game.position.rules, question.cancel)
        done = partial(self._show_hint, game, seat if by_level else None)
        self._thinkers.ask("hint", job, partial(suggest, question, game), done, self._fail)

    def find_hint(self, game: Game, allowed: Sequence[Move], found: Callable[[Move], None]) -> None:
        """For a guest in a browser."""
        if entry := self._plugins.analyst_for(game):
            question = Question(game.position, GUEST_SECONDS, game.move_count, moves=allowed)
            job = Job(entry, {}, game.position.rules, question.cancel)
            self._thinkers.ask("guest", job, partial(suggest, question, game), found, self._fail)

    def take_back(self) -> None:
        """And shows the better move. At a table with others it is asked for."""
        session, objection = self._session, self.objection
        if objection:
            self._hint = Hint(objection.before, objection.verdict.best)
            if session.allows(commands.GoTo()):
                self._cursor.play_on(session.state.tree[objection.node].parent)
            else:
                session.submit(session.offered("propose", topic="undo"))

    def keep(self) -> None:
        self._objection = None
        self.advised.emit()

    def _help_of(self, corner: int) -> Help:
        return self._preferences.now.help_for(self._session.state.record.seats[corner])

    def _is_coached(self, before: Game) -> bool:
        is_allowed = self._session.view.allows_hints and not self._session.state.is_over
        return is_allowed and self._help_of(before.position.to_move).coach

    def _level_seat(self) -> Seat:
        """A game that waits, as after it was opened, starts no program that its file names."""
        seats = self._session.state.record.seats
        own = seats[self._cursor.game.position.to_move]
        if self._session.view.is_paused and not own.has_level:
            own = own.with_strategy(DEFAULT_LEVEL)
        return next((seat for seat in seats.values() if seat.computer and seat.has_level), own)

    def _note_allowed(self) -> None:
        if self._session.is_open and self._session.awaits_person:
            self._allowed = self._session.allowed_moves

    def _coach(self, node: int) -> None:
        session, game = self._session, self._session.state.tree[node].game
        before = game.previous
        is_move = before and isinstance(game.event, Move) and not game.event.is_pass
        if not (before and is_move and before.position.to_move in session.people_here):
            return
        self._coaching.set()
        self._objection, self._coaching = None, Event()
        if self._is_coached(before) and (entry := self._plugins.analyst_for(game)):
            question = Question(
                before.position, COACH_SECONDS, cancel=self._coaching, moves=self._allowed
            )
            job = Job(entry, {}, game.position.rules, self._coaching)
            work = partial(_judge, question, node, game)
            self._thinkers.ask("coach", job, work, self._object_to, self._fail)

    def _object_to(self, move: Judged) -> None:
        if move.is_mistake:
            self._objection = move
            self.advised.emit()

    def _show_hint(self, game: Game, level: Seat | None, move: Move) -> None:
        self._hint = Hint(game, move, level)
        if self.hint:
            self.hinted.emit(self._hint)
            self.advised.emit()

    def _fail(self, failure: Failure) -> None:
        self.failed.emit(str(failure))

    def _leave(self) -> None:
        self._hinting.set()
        self._coaching.set()
        self._hint = self._objection = None


def _judge(question: Question, node: int, game: Game, analyst: Player) -> Judged:
    assert game.previous and isinstance(game.event, Move)
    question = replace(question, history=game.previous.history())
    move = Judged(node, game.previous, game.event, judge(question, analyst))
    return confirmed(question, move, analyst)
