"""The Game Board panel: the indicator, the star, Stop, and messages on the right."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QTabWidget, QWidget

from ...core.move import PASS
from ...formats.settings import SPEEDS
from ...players.api import Thought
from ..dragons import Mood
from ..language import tr
from ..look import Looks
from ..preferences import Preferences
from ..widgets import (
    STRETCH,
    announce,
    button,
    column,
    combo,
    fill,
    label,
    literal,
    message_box,
    row,
)
from . import history, phrases
from .banner import Banner
from .director import Director
from .indicator import Indicator, Standings
from .move_list import MoveList
from .stage import Stage

_SIDE_WIDTH = 264
_MOST_MESSAGES = 200


class BoardPanel(QWidget):
    def __init__(
        self, director: Director, stage: Stage, looks: Looks, preferences: Preferences
    ) -> None:
        super().__init__()
        self._director, self._stage = director, stage
        self._looks, self._preferences = looks, preferences
        self._thought = ""
        self.indicator, self.standings, self.banner = Indicator(), Standings(), Banner()
        self.rules = button("", self._show_rules)
        self.stop = button(tr("Stop"), director.stop)
        self.undo = button(tr("Undo"), lambda: director.travel(history.undo))
        self.hint = button(tr("Hint"), stage.view.setFocus)
        self.pass_ = button(tr("Pass"), lambda: director.play(PASS))
        self.pause = button(tr("Pause"), lambda: director.set_paused(not director.is_paused))
        self.step = button(tr("Step"), director.step)
        self.speed = combo(tr("Speed"), lambda: preferences.update(speed=self.speed.currentData()))
        self.messages, self.moves = QListWidget(), MoveList(director, looks)
        self.messages.setAccessibleName(tr("Messages"))
        self.messages.setWordWrap(True)
        self.messages.setSpacing(2)
        self.messages.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Messages, moves and analysis"))
        self.tabs.addTab(self.messages, tr("Messages"))
        self.tabs.addTab(self.moves, tr("Moves"))
        self._lay_out()
        self._show_speed()
        for signal in (director.changed, stage.settled, looks.changed):
            signal.connect(self.refresh)
        preferences.changed.connect(self._show_speed)
        director.thought.connect(self._show_thought)
        director.began.connect(self.messages.clear)

    def say(self, text: str) -> None:
        self.messages.addItem(text)
        if self.messages.count() > _MOST_MESSAGES:
            self.messages.takeItem(0)
        self.messages.scrollToBottom()
        announce(self._stage.view, text)

    def _lay_out(self) -> None:
        top = row(self.indicator, self.rules)
        top.setStretch(0, 1)
        bottom = row(self.stop, STRETCH, self.undo, self.hint, self.pass_, self.pause, self.step)
        side = QWidget()
        side.setFixedWidth(_SIDE_WIDTH)
        speed = row(label(tr("Speed")), self.speed)
        speed.setStretch(1, 1)
        layout = column(self.standings, self.banner, self.tabs, speed)
        layout.setStretch(2, 1)
        layout.setContentsMargins(0, 0, 0, 0)
        side.setLayout(layout)
        self.tabs.setMinimumHeight(60)
        board = column(top, self._stage.view, bottom)
        board.setSpacing(2)
        board.setStretch(1, 1)
        bottom.setSpacing(6)
        self.setLayout(row(board, side))

    def refresh(self) -> None:
        director, game = self._director, self._stage.shown
        if not director.record or not game:
            return
        seats, look, position = director.seats, self._looks.now, game.position
        names = phrases.names_of(seats, look)
        if not director.is_thinking:
            self._thought = ""
        if game.end:
            seat = seats[game.winners[0] if game.winners else position.to_move]
            mood = Mood.WIN if game.winners else Mood.IDLE
            self.indicator.show_seat(
                seat, look, mood, tr("Game over"), phrases.result_text(game, names)
            )
        else:
            seat = seats[position.to_move]
            self.indicator.show_seat(seat, look, Mood.TURN, names[position.to_move], self._state())
        self.standings.show_game(game, seats, look)
        self.rules.setText(literal(tr("Rules: {variant}", variant=director.game.variant.name)))
        has_computer = any(seat.computer for seat in seats.values())
        self.undo.setEnabled(bool(director.game.previous))
        self.hint.setEnabled(director.waits_for_human)
        self.pass_.setVisible(director.waits_for_human and position.owner != position.to_move)
        self.pause.setText(tr("Continue") if director.is_paused else tr("Pause"))
        for widget in (self.pause, self.step):
            widget.setVisible(has_computer or director.is_paused)
        self.pause.setEnabled(not game.end)
        self.step.setEnabled(not game.end and not director.waits_for_human)

    def _state(self) -> str:
        director, game = self._director, self._stage.shown
        assert game
        position, seats = game.position, director.seats
        if game is not director.game:
            state = tr("moves")
        elif director.waits_for_human:
            state = tr("to move")
        elif director.is_thinking:
            state = f"{tr('thinking…')} {self._thought}".strip()
        else:
            state = tr("paused") if director.is_paused else tr("to move")
        if position.owner != position.to_move:
            partner = self._looks.now.name_of(seats[position.owner])
            return tr("{state}, with the marbles of {partner}", state=state, partner=partner)
        return state

    def _show_thought(self, thought: Thought) -> None:
        score = "" if thought.score is None else f"{thought.score:+.1f}"
        line = (f"{m.origin}-{m.destination}" for m in thought.line[:4] if not m.is_pass)
        self._thought = "  ".join([score, *line])
        if self._stage.shown is self._director.game:
            self.indicator.state.setText(self._state())

    def _show_speed(self) -> None:
        fill(self.speed, ((f"{speed:g}×", speed) for speed in SPEEDS), self._preferences.now.speed)

    def _show_rules(self) -> None:
        game = self._director.game
        sentences = (f"•  {sentence}" for sentence in phrases.rules_text(game.position))
        title = tr("Rules: {variant}", variant=game.variant.name)
        box = message_box(self, "\n\n".join([title, "\n".join(sentences)]))
        box.setIcon(box.Icon.NoIcon)
        box.open()
