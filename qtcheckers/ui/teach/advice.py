"""Hints, and the coach who offers to take back a costly move."""

from functools import partial
from threading import Event as Flag

from PySide6.QtCore import QObject

from ...core.game import Event, Game
from ...core.move import Move
from ...core.position import Position
from ...players.api import Analysis
from ...players.player import Player, Question
from ..board.scene import Mark
from ..language import tr
from ..play import history, phrases
from ..play.director import Director
from ..play.panel import BoardPanel
from ..play.stage import Stage
from ..play.warmup import Readiness
from ..plugins import Plugins
from ..preferences import Preferences
from ..workers import Failure

COACH_SECONDS = 0.15
COSTLY_MOVES = 1.0  # the coach keeps quiet about less
_COACH = "coach"


class Adviser(QObject):
    def __init__(
        self,
        director: Director,
        stage: Stage,
        panel: BoardPanel,
        plugins: Plugins,
        preferences: Preferences,
    ) -> None:
        super().__init__(panel)
        self._director, self._stage, self._panel = director, stage, panel
        self._plugins, self._preferences = plugins, preferences
        self._hinting_at: Flag | None = None
        panel.hint.clicked.connect(self.hint)
        director.played.connect(self._coach)
        for signal in (director.jumped, director.stopped):
            signal.connect(self._drop_coaching)

    def hint(self) -> None:
        director = self._director
        game, over = director.game, director.moment_over
        analyst = self._plugins.analyst(game.variant.name, len(game.position.order))
        if not analyst:
            self._panel.say(tr("No plugin that can analyse this game is switched on."))
        elif not game.end and self._hinting_at is not over:
            self._hinting_at = over
            self._panel.say(tr("Looking for a hint…"))
            question = Question(game.position, self._preferences.now.thinking_seconds, cancel=over)
            job = partial(_analyse, question, False)
            done = partial(self._show_hint, over, game.position)
            director.crew.ask("hint", analyst, {}, job, done, self._failed)

    def _show_hint(self, over: Flag, position: Position, analysis: Analysis | None) -> None:
        if analysis and not over.is_set():
            self._hinting_at = None
            move = position.check(analysis.best)
            self._stage.hops.finish()
            self._stage.scene.mark(Mark.ADVICE, move.path)
            self._panel.say(tr("Hint: {move}", move=move))

    def _coach(self, event: Event) -> None:
        self._drop_coaching()
        director, before = self._director, self._director.game.previous
        if not self._preferences.now.coach or director.is_practice or director.game.end:
            return
        if not before or not isinstance(event, Move) or event.is_pass:
            return
        analyst = self._plugins.analyst(before.variant.name, len(before.position.order))
        if analyst and not director.seats[before.position.to_move].computer:
            director.hold(_COACH)
            over = director.moment_over
            job = partial(_analyse, Question(before.position, COACH_SECONDS, cancel=over), True)
            done = partial(self._judge, over, before, event)
            director.crew.ask(_COACH, analyst, {}, job, done, self._failed)

    def _judge(self, over: Flag, before: Game, move: Move, analysis: Analysis | None) -> None:
        if over.is_set():
            return
        if not analysis or analysis.costs[move] < COSTLY_MOVES:
            self._drop_coaching()
            return
        better = before.position.check(analysis.best)

        def take_back() -> None:
            self._director.travel(history.back)
            self._stage.scene.mark(Mark.ADVICE, better.path)
            self._stage.view.setFocus()

        self._panel.banner.offer(
            _COACH,
            tr("There was a better move"),
            tr("Yours is {cost}.", cost=phrases.cost_text(analysis.costs[move])),
            [(tr("Take it back and show me"), take_back), (tr("Keep it"), self._drop_coaching)],
        )

    def _drop_coaching(self) -> None:
        self._panel.banner.withdraw(_COACH)
        self._director.release(_COACH)

    def _failed(self, failure: Failure) -> None:
        self._hinting_at = None
        self._drop_coaching()
        self._panel.say(tr("The analysis has failed: {cause}", cause=failure))


def _analyse(
    question: Question, briefly: bool, player: Player, ready: Readiness
) -> Analysis | None:
    return player.analyse(question) if ready.wait(question.cancel, briefly=briefly) else None
