"""Whose turn it is, in their colour, and what they are about."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QProgressBar, QWidget

from ...core.game import Game
from ...session.cursor import Cursor
from ...session.session import Session
from ...table.computers import Driver
from ...table.situation import Wait
from ..look.colours import ink_on
from ..look.dragons import Dragon, Mood
from ..look.themes import Look
from ..support.language import counted, tr
from ..support.widgets import STRETCH, FittedLabel, column, label, line_height, row
from ..words.names import Names
from ..words.results import result_title

_DRAGON, _MARGIN = 46, 8


class Indicator(QWidget):
    """The current player's dragon and name, with one line under it."""

    def __init__(self) -> None:
        super().__init__()
        self.colour = QColor()
        self._zoom = 0.0
        self.dragon = Dragon(_DRAGON)
        self.name = FittedLabel(scale=1.9)
        self.state = label(wrap=True)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("The engine is getting ready"))
        texts = column(STRETCH, self.name, self.state, self.progress, STRETCH)
        texts.setSpacing(0)
        layout = row(self.dragon, texts)
        layout.setStretch(1, 1)
        layout.setSpacing(_MARGIN + 2)
        layout.setContentsMargins(_MARGIN + 2, 4, _MARGIN, 4)
        self.setLayout(layout)
        self.set_zoom(1)

    def set_zoom(self, zoom: float) -> None:
        if zoom == self._zoom:
            return
        self._zoom, size = zoom, round(_DRAGON * zoom)
        for text, scale in ((self.name, 1.9), (self.state, 1.1)):
            font = text.font()
            font.setPointSizeF(QApplication.font().pointSizeF() * scale * zoom)
            text.setFont(font)
        self.dragon.setFixedSize(size, size)
        texts = self.name.fontMetrics().height() + line_height(self.state)
        self.setMinimumHeight(max(size + 2 * _MARGIN + 2, texts + _MARGIN))

    def heightForWidth(self, width: int) -> int:
        return max(self.minimumHeight(), super().heightForWidth(width))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.colour)
            painter.drawRoundedRect(QRectF(self.rect()), 18, 18)
            painter.setBrush(QColor("#fffdf8"))
            painter.drawEllipse(QRectF(self.dragon.geometry()).adjusted(-4, -4, 4, 4))

    def show_turn(self, session: Session, game: Game, look: Look, doing: str) -> None:
        """`game` is the moment that the board shows."""
        state, position = session.state, game.position
        names, corner, mood = Names(state.record, look), position.to_move, Mood.TURN
        title = names[corner]
        if state.policy.goal:
            corner = state.tree.start.opening.owner
            by_verdict = {
                None: (tr("Your move"), Mood.TURN),
                True: (tr("Well done!"), Mood.WIN),
                False: (tr("Not quite"), Mood.IDLE),
            }
            (title, mood), doing = by_verdict[state.verdict], ""
        elif game.end:
            corner, mood = (game.winners[0], Mood.WIN) if game.winners else (corner, Mood.IDLE)
            title, doing = (
                tr("Game over"),
                result_title(game, names) if len(game.winners) < 2 else "",
            )
        elif position.owner != corner or state.record.shares_colours:
            colour = look.colour_name(state.record.seats[position.owner].colour)
            whose = colour if state.record.shares_colours else names[position.owner]
            doing = tr("{state}, with the marbles of {partner}", state=doing, partner=whose)
        seat = state.seat(corner)
        self._set_colour(look.colour(seat.colour))
        self.dragon.show_pose(self.colour, seat.computer, mood)
        self.name.setText(title)
        self.state.setText(doing)
        self.state.setVisible(bool(doing))

    def show_compiling(self, share: float | None) -> None:
        self.progress.setVisible(share is not None)
        self.progress.setValue(round(100 * (share or 0)))

    def _set_colour(self, colour: QColor) -> None:
        if colour != self.colour:
            self.colour, sheet = colour, f"color: {ink_on(colour).name()}"
            for text in (self.name, self.state):
                if text.styleSheet() != sheet:
                    text.setStyleSheet(sheet)
            self.update()


def activity(
    session: Session, cursor: Cursor, game: Game, driver: Driver, is_compiling: bool, is_open: bool
) -> str:
    """What the one to move is doing. `is_open` says whether its thinking may be shown."""
    state = session.state
    are_clocks_stopped = state.record.time_control and session.view.waits
    if not cursor.is_at_head:
        is_aside = cursor.side_line is not None or cursor.game is not cursor.node.game
        where = tr("to move, in a side line") if is_aside else tr("to move, earlier in the game")
        return f"{where} · " + tr("clocks stopped") if are_clocks_stopped else where
    if game is not state.game:
        return tr("moves")
    if driver.is_thinking and is_compiling:
        return tr("getting ready for this computer, just this once…")
    if driver.is_thinking:
        score = driver.thought.score if driver.thought and is_open else None
        return tr("thinking…") + ("" if score is None else f"  {score:+.1f}")
    if Wait.NOT_BEGUN in session.view.waits:
        return tr("begins, once everyone is ready")
    if Wait.AWAY in session.view.waits:
        return tr("is away")
    if session.view.waits - {Wait.RULING}:
        return tr("clocks stopped") if are_clocks_stopped else tr("paused")
    if Wait.RULING in session.view.waits:
        return tr("one moment…")
    if left := game.free_moves.count(game.position.to_move):
        return counted("head start: {count} move left", "head start: {count} moves left", left)
    return tr("to move, in the last round") if game.is_last_round else tr("to move")
