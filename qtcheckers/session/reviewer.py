"""Has the analyst judge a game's positions, the one on show first."""

from functools import partial
from threading import Event
from weakref import WeakKeyDictionary

from ..core.game import Game
from ..library import reviews
from ..library.reviews import Accuracies, Judged, Verdict
from ..players.entries import Entry
from ..players.player import Question
from ..players.reviewing import judge, recheck, seconds_for
from ..players.thinkers import Job, Thinkers
from ..players.workers import Failure, Worker
from .cursor import Cursor
from .plugins import Plugins
from .session import Session
from .signal import Signal


class Reviewer:
    """Owns the verdicts on the game in hand, and keeps them beside the library."""

    def __init__(
        self, session: Session, cursor: Cursor, thinkers: Thinkers, plugins: Plugins, writer: Worker
    ) -> None:
        self.changed = Signal()
        self.failed = Signal()  # with the cause; with none if there is no analyst
        self.judged: list[Judged] = []  # the main line, as far as it has verdicts
        self.positions = self.done = 0
        self._session, self._cursor = session, cursor
        self._thinkers = thinkers
        self._plugins = plugins
        self._writer = writer
        self._analyst: Entry | None = None
        self._verdicts: dict[str, Verdict] = {}
        self._keys: WeakKeyDictionary[Game, str] = WeakKeyDictionary()
        self._stored_accuracies = Accuracies()
        self._stop = Event()
        self._is_busy = self._is_loading = self._is_unsaved = False
        session.changed.connect(self._go_on)
        session.closing.connect(self._leave)

    @property
    def can_open(self) -> bool:
        return self._session.is_open and self._session.view.allows_hints

    @property
    def is_open(self) -> bool:
        return bool(self._analyst) and self.can_open

    @property
    def is_whole(self) -> bool:
        return self.is_open and not self._is_loading and self.done == self.positions

    @property
    def mistakes(self) -> dict[int, float]:
        """Each one's cost, by its node."""
        return {move.node: move.cost for move in self.judged if move.is_mistake and self.is_open}

    def verdict_on(self, game: Game) -> Verdict | None:
        return self._verdicts.get(self._key(game)) if self.is_open else None

    def open(self) -> None:
        if self.is_open or not self.can_open:
            return
        state = self._session.state
        self._analyst = self._plugins.analyst_for(state.game)
        if not self._analyst:
            self.failed.emit("")
            return
        self._stop, self._is_busy, self._is_loading = Event(), True, True
        load = partial(reviews.load_review, state.record.id, self._analyst.name)
        self._writer.submit(load, partial(self._add, self._stop))
        self._cursor.set_reviewing(True)
        self.changed.emit()

    def close(self) -> None:
        self._leave()
        self._cursor.set_reviewing(False)
        self.changed.emit()

    def _leave(self) -> None:
        self._stop.set()
        self._store()
        self._analyst, self._verdicts, self.judged = None, {}, []
        self._stored_accuracies = Accuracies()
        self.positions = self.done = 0

    def _key(self, game: Game) -> str:
        if game not in self._keys:
            self._keys[game] = reviews.key_of(game.position)
        return self._keys[game]

    def _add(self, stop: Event, verdicts: dict[str, Verdict], is_new: bool = False) -> None:
        if not stop.is_set():
            self._verdicts |= verdicts
            self._is_busy = self._is_loading = False
            self._is_unsaved = self._is_unsaved or is_new
            self._go_on()
            self.changed.emit()

    def _go_on(self) -> None:
        if not (self._analyst and self.is_open):
            return
        tree = self._session.state.tree
        line = {number: tree[number].game for number in tree.onwards() if not tree[number].game.end}
        known = {n: verdict for n, game in line.items() if (verdict := self.verdict_on(game))}
        self.judged = list(reviews.judged_moves(self._session.state.record, known))
        suspects = [move for move in self.judged if move.needs_recheck]
        self.positions = len(line)
        self.done = len(known) - len(suspects)
        wanted = (self._cursor.game, *line.values())
        game = next((game for game in wanted if not game.end and not self.verdict_on(game)), None)
        if not (game or suspects):
            self._store()
        elif not self._is_busy:
            is_urgent = game and (game is self._cursor.game or not suspects)
            self._ask(self._analyst, game if game and is_urgent else suspects[0])

    def _ask(self, analyst: Entry, subject: Game | Judged) -> None:
        game = subject.before if isinstance(subject, Judged) else subject
        question = Question(game.position, seconds_for(self.positions), cancel=self._stop)
        work = (
            partial(recheck, question, subject)
            if isinstance(subject, Judged)
            else partial(judge, question)
        )
        key, stop, self._is_busy = self._key(game), self._stop, True
        job = Job(analyst, {}, game.position.rules, stop)
        self._thinkers.ask(
            "review", job, work, lambda verdict: self._add(stop, {key: verdict}, True), self._fail
        )

    def _accuracies(self) -> Accuracies:
        record = self._session.state.record
        if not (record.game.end and self.is_whole):
            return Accuracies()
        found = {p[0]: reviews.accuracy(reviews.own_moves(self.judged, p)) for p in record.people}
        by_corner = {
            corner: round(share, 1) for corner, share in found.items() if share is not None
        }
        return Accuracies(record.game.move_count, by_corner)

    def _store(self) -> None:
        if not self._analyst:
            return
        accuracies = self._accuracies()
        if self._is_unsaved or accuracies != self._stored_accuracies:
            terms = self._session.state.record.id, self._analyst.name, dict(self._verdicts)
            store = partial(reviews.store_review, *terms, accuracies)
            self._writer.submit(store, None, lambda _: None)
        self._is_unsaved, self._stored_accuracies = False, accuracies

    def _fail(self, failure: Failure) -> None:
        self.close()
        self.failed.emit(str(failure))
