"""Has the analyst judge a game's positions, the one on show first."""

from contextlib import suppress
from functools import partial
from threading import Event
from weakref import WeakKeyDictionary

from ..core.allowed import AllowedMoves
from ..core.errors import InputError
from ..core.game import Game
from ..core.seating import Side
from ..formats.record import Record
from ..library.reports import Report, report
from ..library.reviews import Accuracies, load_review, store_review
from ..library.verdicts import Judged, Verdict, judged_moves, key_of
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
        self.reports: dict[Side, Report] = {}  # by person, once the review is whole
        self.positions = self.done = 0
        self._session, self._cursor = session, cursor
        self._thinkers = thinkers
        self._plugins = plugins
        self._writer = writer
        self._analyst: Entry | None = None
        self._umpire: Entry | None = None
        self._verdicts: dict[str, Verdict] = {}
        self._keys: WeakKeyDictionary[Game, str] = WeakKeyDictionary()
        self._reported: list[Judged] = []  # what the reports are about, or will be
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
        is_judged = self.is_open and not self._is_loading and self.done == self.positions
        return is_judged and bool(self.reports or not self.judged)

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
        load = partial(load_review, state.record.id, self._analyst.name)
        self._writer.submit(load, partial(self._add, self._stop))
        self._cursor.set_reviewing(True)
        self.progressed.emit()

    def close(self) -> None:
        self._leave()
        self._cursor.set_reviewing(False)
        self.progressed.emit()

    def _leave(self) -> None:
        self._stop.set()
        if self._is_unsaved:
            self._store(is_whole=False)
        self._analyst, self._verdicts, self.reports = None, {}, {}
        self.judged = self._reported = []
        self.positions = self.done = 0

    def _key(self, game: Game) -> str:
        if game not in self._keys:
            self._keys[game] = key_of(game)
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
        self.judged = list(judged_moves(self._session.state.record, known))
        suspects = [move for move in self.judged if move.needs_recheck]
        self.positions = len(line)
        self.done = len(known) - len(suspects)
        wanted = (self._cursor.game, *line.values())
        game = next((game for game in wanted if not game.end and not self.verdict_on(game)), None)
        if not (game or suspects):
            if self._is_unsaved or self.judged != self._reported:
                self._store(is_whole=True)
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

    def _store(self, is_whole: bool) -> None:
        """The reports are made on the writer's thread too: finding every reason takes a while."""
        if not self._analyst:
            return
        record, analyst, stop = self._session.state.record, self._analyst.name, self._stop
        verdicts, judged = dict(self._verdicts), self.judged if is_whole else []
        self._is_unsaved, self._reported = False, judged

        def work() -> dict[Side, Report]:
            reports = {person: report(judged, person) for person in record.people} if judged else {}
            with suppress(OSError, InputError):  # a review that is lost is simply made again
                store_review(record, analyst, verdicts, _accuracies(record, reports))
            return reports

        self._writer.submit(work, partial(self._show_reports, stop), self._fail)

    def _show_reports(self, stop: Event, reports: dict[Side, Report]) -> None:
        if not stop.is_set():
            self.reports = reports
            self.progressed.emit()

    def _fail(self, failure: Failure) -> None:
        self.close()
        self.failed.emit(str(failure))


def _accuracies(record: Record, reports: dict[Side, Report]) -> Accuracies:
    if not (record.game.end and reports):
        return Accuracies()
    return Accuracies(
        record.game.move_count,
        {p[0]: round(r.accuracy, 1) for p, r in reports.items() if r.accuracy is not None},
        {p[0]: {habit.name: habit.cost for habit in r.habits} for p, r in reports.items()},
    )
