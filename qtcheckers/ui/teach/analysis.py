"""Analyse Game: the graph, and the moves that cost most."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from threading import Event as Flag

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QProgressBar, QWidget

from ...core.game import Event, Game
from ...core.move import Move
from ...players.player import Player, Question
from ..board.scene import Mark
from ..language import tr
from ..look import Looks
from ..play import history, phrases
from ..play.director import Director
from ..play.panel import BoardPanel
from ..play.stage import Stage
from ..play.warmup import Readiness
from ..plugins import Plugins
from ..widgets import button, column, row
from ..workers import Failure, Workers
from .graph import Graph

SECONDS_A_POSITION = 0.06
WORTH_NOTING = 0.5  # moves
MOST_MISTAKES = 12


@dataclass(frozen=True)
class Mistake:
    moment: int
    before: Game
    played: Move
    better: Move
    cost: float


class AnalysisPanel(QWidget):
    def __init__(
        self,
        director: Director,
        stage: Stage,
        panel: BoardPanel,
        plugins: Plugins,
        looks: Looks,
        workers: Workers,
    ) -> None:
        super().__init__()
        self._director, self._stage, self._panel = director, stage, panel
        self._plugins, self._looks, self._workers = plugins, looks, workers
        self._running: Flag | None = None
        self._events: list[Event] = []
        self._needs: list[Mapping[int, float]] = []
        self.mistakes: list[Mistake] = []
        self.graph, self.list, self.progress = Graph(), QListWidget(), QProgressBar()
        self.start_or_cancel = button("", lambda: self.cancel() if self._running else self.start())
        self.progress.setAccessibleName(tr("Progress of the analysis"))
        self.list.setAccessibleName(tr("The moves that cost most"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setWordWrap(True)
        self.list.setMinimumHeight(40)
        layout = column(row(self.progress, self.start_or_cancel), self.graph, self.list)
        layout.setStretch(1, 2)
        layout.setStretch(2, 3)
        layout.setContentsMargins(4, 4, 4, 4)
        self.setLayout(layout)
        panel.tabs.addTab(self, tr("Analysis"))
        self.list.currentRowChanged.connect(self._show_mistake)
        self.list.itemClicked.connect(lambda item: self._show_mistake(self.list.row(item)))
        self.graph.chosen.connect(self._go_to)
        director.stopped.connect(self._clear)
        director.played.connect(self._drop_if_outdated)
        stage.settled.connect(self._follow)
        looks.changed.connect(self._follow)
        self._clear()

    def start(self) -> None:
        director, record = self._director, self._director.record
        assert record
        self._clear()
        game = history.at_moment(record, len(record.game.events()) + len(record.undone)).game
        analyst = self._plugins.analyst(game.variant.name, len(game.position.order))
        if not analyst:
            self._panel.say(tr("No plugin that can analyse this game is switched on."))
            return
        moments, self._events, self._running = game.moments(), game.events(), Flag()
        self.graph.length = len(moments)
        self.progress.setRange(0, len(moments))
        self.progress.setValue(0)
        self._panel.tabs.setCurrentWidget(self)
        self._show_state()
        job = partial(self._analyse, moments, self._running)
        director.crew.ask("analysis", analyst, {}, job, self._finished, self._failed)

    def cancel(self) -> None:
        if self._running:
            self._running.set()
        self._running = None
        self._show_state()

    def _analyse(self, moments: list[Game], cancel: Flag, player: Player, ready: Readiness) -> Flag:
        """Runs in the analyst's thread."""
        ready.wait(cancel, briefly=False)
        for number, moment in enumerate(moments):
            if cancel.is_set():
                break
            analysis = player.analyse(Question(moment.position, SECONDS_A_POSITION, cancel=cancel))
            played = moments[number + 1].event if number + 1 < len(moments) else None
            mistake = None
            if isinstance(played, Move) and analysis.costs.get(played, 0) >= WORTH_NOTING:
                better = moment.position.check(analysis.best)
                mistake = Mistake(number, moment, played, better, analysis.costs[played])
            self._workers.post(partial(self._add, cancel, analysis.moves_to_finish, mistake))
        return cancel

    def _add(self, cancel: Flag, needs: Mapping[int, float], mistake: Mistake | None) -> None:
        if cancel.is_set():
            return
        self._needs.append(needs)
        self.progress.setValue(len(self._needs))
        self._follow()
        if mistake:
            rank = sum(other.cost >= mistake.cost for other in self.mistakes)
            self.list.blockSignals(True)
            self.mistakes.insert(rank, mistake)
            self.list.insertItem(rank, self._text_of(mistake))
            del self.mistakes[MOST_MISTAKES:]
            self.list.takeItem(MOST_MISTAKES)
            self.list.blockSignals(False)

    def _text_of(self, mistake: Mistake) -> str:
        name = self._looks.now.name_of(self._director.seats[mistake.before.position.to_move])
        return f"{mistake.before.rounds + 1}. {name}: {phrases.cost_text(mistake.cost)}"

    def _finished(self, run: Flag) -> None:
        if run is self._running:
            self.cancel()
            if not self.mistakes:
                self.list.addItem(tr("No move cost much."))

    def _failed(self, failure: Failure) -> None:
        self.cancel()
        self.list.addItem(tr("The analysis has failed: {cause}", cause=failure))

    def _show_mistake(self, index: int) -> None:
        if 0 <= index < len(self.mistakes):
            mistake = self.mistakes[index]
            self._director.set_paused(True)
            self._go_to(mistake.moment)
            self._stage.scene.mark(
                Mark.LAST_PATH, mistake.played.path, mistake.before.position.owner
            )
            self._stage.scene.mark(Mark.ADVICE, mistake.better.path)

    def _go_to(self, moment: int) -> None:
        self._director.travel(partial(history.at_moment, moment=moment))

    def _follow(self) -> None:
        if self._director.record and self.graph.length:
            look, seats = self._looks.now, self._director.seats
            self.graph.colours = {corner: look.colour(s.colour) for corner, s in seats.items()}
            self.graph.moment = min(len(self._director.game.events()), self.graph.length - 1)
            self.graph.update()

    def _drop_if_outdated(self) -> None:
        record = self._director.record
        if record and self._events:
            line = [*record.game.events(), *record.undone]
            if line[: len(self._events)] != self._events:
                self._clear()

    def _clear(self) -> None:
        self._events, self._needs, self.mistakes = [], [], []
        self.graph.needs, self.graph.length, self.graph.moment = self._needs, 0, 0
        self.list.clear()
        self.cancel()

    def _show_state(self) -> None:
        self.progress.setVisible(bool(self._running))
        self.graph.setVisible(bool(self.graph.length))
        self.start_or_cancel.setText(tr("Cancel") if self._running else tr("Analyse Game"))
