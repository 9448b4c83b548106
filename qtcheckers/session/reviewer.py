"""Has the analyst judge a game's positions, the one on show first."""

from functools import partial
from threading import Event
from weakref import WeakKeyDictionary

from ..core.allowed import AllowedMoves
from ..core.errors import InputError
from ..core.game import Game
from ..library import reviews
from ..library.reviews import Accuracies, Judged, Verdict
from ..players.entries import Entry
from ..players.player import Player
from ..players.reviewing import judge, question_on, recheck, ruling_for, seconds_for, umpire_for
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
        self.progressed = Signal()
        self.failed = Signal()  # with the cause; with none if there is no analyst
        self.refused = Signal()  # with why there can be no review
        self.judged: list[Judged] = []  # the main line, as far as it has verdicts
        self.positions = self.done = 0
        self._session, self._cursor = session, cursor
        self._thinkers = thinkers
        self._plugins = plugins
        self._writer = writer
        self._analyst: Entry | None = None
        self._umpire: Entry | None = None
        self._verdicts: dict[str, Verdict] = {}
        self._keys: WeakKeyDictionary[Game, str] = WeakKeyDictionary()
        self._stored_accuracies = Accuracies()
        self._stop = Event()
        self._is_busy = self._is_loading = self._is_unsaved = False
        cursor.shown_changed.connect(self._go_on)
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
        try:
            self._umpire = umpire_for(state.record, self._plugins.catalog.umpires)
        except InputError as error:
            self.refused.emit(str(error))
            return
        self._analyst = self._plugins.analyst_for(state.game)
        if not self._analyst:
            self.failed.emit("")
            return
        self._stop, self._is_busy, self._is_loading = Event(), True, True
        load = partial(reviews.load_review, state.record.id, self._analyst.name)
        self._writer.submit(load, partial(self._add, self._stop))
        self._cursor.set_reviewing(True)
        self.progressed.emit()

    def close(self) -> None:
        self._leave()
        self._cursor.set_reviewing(False)
        self.progressed.emit()

    def _leave(self) -> None:
        self._stop.set()
        self._store()
        self._analyst, self._verdicts, self.judged = None, {}, []
        self._stored_accuracies = Accuracies()
        self.positions = self.done = 0

    def _key(self, game: Game) -> str:
        if game not in self._keys:
            self._keys[game] = reviews.key_of(game)
        return self._keys[game]

    def _add(self, stop: Event, verdicts: dict[str, Verdict], is_new: bool = False) -> None:
        if not stop.is_set():
            self._verdicts |= verdicts
            self._is_busy = self._is_loading = False
            self._is_unsaved = self._is_unsaved or is_new
            self._go_on()
            self.progressed.emit()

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
        """First the house rule, if there is one, and then the analyst."""
        game = subject.before if isinstance(subject, Judged) else subject
        key, stop, seconds = self._key(game), self._stop, seconds_for(self.positions)

        def work(ruling: AllowedMoves, player: Player) -> dict[str, Verdict]:
            question = question_on(game, seconds, ruling, stop)
            if isinstance(subject, Judged):
                return {key: recheck(question, subject, player)}
            return {key: judge(question, player)}

        def analyse(ruling: AllowedMoves) -> None:
            job, done = Job(analyst, {}, rules, stop), partial(self._add, stop, is_new=True)
            self._thinkers.ask("review", job, partial(work, ruling), done, self._fail)

        self._is_busy, rules = True, game.position.rules
        if self._umpire:
            job, ask = Job(self._umpire, {}, rules, stop), partial(ruling_for, game, cancel=stop)
            self._thinkers.ask("review-rule", job, ask, analyse, self._fail)
        else:
            analyse(AllowedMoves({}))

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
            terms = self._session.state.record, self._analyst.name, dict(self._verdicts)
            store = partial(reviews.store_review, *terms, accuracies)
            self._writer.submit(store, None, lambda _: None)
        self._is_unsaved, self._stored_accuracies = False, accuracies

    def _fail(self, failure: Failure) -> None:
        self.close()
        self.failed.emit(str(failure))
