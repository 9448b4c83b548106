"""Has the analyst judge a game's positions, the one on show first."""

from functools import partial
from threading import Event
from weakref import WeakKeyDictionary

from ..core.game import Game
from ..core.position import Position
from ..library import reviews
from ..library.reviews import Judged, Verdict
from ..players.entries import Entry
from ..players.local import legal_line
from ..players.player import Player, Question
from ..players.thinkers import Job, Thinkers
from ..players.workers import Failure, Worker
from .cursor import Cursor
from .plugins import Plugins
from .session import Session
from .signal import Signal

SECONDS_A_GAME = 6.5
FEWEST_SECONDS, MOST_SECONDS = 0.03, 0.3  # for a position
BEST_MOVES = 3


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
        self._stop = Event()
        self._is_busy = self._is_unsaved = False
        session.changed.connect(self._go_on)
        session.closing.connect(self._leave)

    @property
    def can_open(self) -> bool:
        return self._session.is_open and self._session.view.allows_hints

    @property
    def is_open(self) -> bool:
        return bool(self._analyst) and self.can_open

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
        self._stop, self._is_busy = Event(), True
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
        self.positions = self.done = 0

    def _key(self, game: Game) -> str:
        if game not in self._keys:
            self._keys[game] = reviews.key_of(game.position)
        return self._keys[game]

    def _add(self, stop: Event, verdicts: dict[str, Verdict], is_new: bool = False) -> None:
        if not stop.is_set():
            self._verdicts |= verdicts
            self._is_busy, self._is_unsaved = False, self._is_unsaved or is_new
            self._go_on()
            self.changed.emit()

    def _go_on(self) -> None:
        if not (self._analyst and self.is_open):
            return
        tree = self._session.state.tree
        line = {number: tree[number].game for number in tree.onwards() if not tree[number].game.end}
        known = {n: verdict for n, game in line.items() if (verdict := self.verdict_on(game))}
        self.judged = list(reviews.judged_moves(tree, known))
        self.positions = len(line)
        self.done = len(known)
        wanted = (self._cursor.game, *line.values())
        game = next((game for game in wanted if not game.end and not self.verdict_on(game)), None)
        if not game:
            self._store()
        elif not self._is_busy:
            self._is_busy = True
            seconds = min(MOST_SECONDS, max(FEWEST_SECONDS, SECONDS_A_GAME / max(1, len(line))))
            question = Question(game.position, seconds, cancel=self._stop)
            job = Job(self._analyst, {}, game.position.rules, self._stop)
            done = partial(self._add, self._stop, is_new=True)
            self._thinkers.ask("review", job, partial(_judge, question), done, self._fail)

    def _store(self) -> None:
        if self._is_unsaved and self._analyst:
            terms = self._session.state.record.id, self._analyst.name, dict(self._verdicts)
            self._writer.submit(partial(reviews.store_review, *terms), None, lambda _: None)
        self._is_unsaved = False

    def _fail(self, failure: Failure) -> None:
        self.close()
        self.failed.emit(str(failure))


def _judge(question: Question, player: Player) -> dict[str, Verdict]:
    position, analysis = question.position, player.analyse(question)
    moves = sorted(analysis.costs, key=analysis.costs.__getitem__)
    lines = (
        legal_line(position, analysis.lines.get(move) or [move]) for move in moves[:BEST_MOVES]
    )
    verdict = Verdict(
        {reviews.ends_text(move): round(analysis.costs[move], 2) for move in moves},
        tuple(tuple(map(str, line)) for line in lines),
        {corner: round(needs, 2) for corner, needs in analysis.moves_to_finish.items()},
        _longest_chain(position),
    )
    return {reviews.key_of(position): verdict}


def _longest_chain(position: Position) -> str:
    moves = position.legal_moves()
    return str(
        max(moves, key=lambda move: (position.gain(move) > 0, position.gain(move), len(move.path)))
    )
