"""Whose turn it is, and how far everybody has come."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QProgressBar, QSizePolicy, QWidget

from ...core.board import distance, opposite, tip
from ...core.game import Game
from ...core.position import Position
from ...formats.record import Seat
from ..dragons import Dragon, Mood
from ..language import tr
from ..look import Look, faded
from ..widgets import STRETCH, column, label, row


def _clipped(text: QLabel) -> QLabel:
    """A long name is cut off rather than widening the window."""
    text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return text


class Indicator(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.dragon = Dragon(56)
        self.name, self.state = _clipped(label(scale=1.45, bold=True)), _clipped(label())
        texts = column(STRETCH, self.name, self.state, STRETCH)
        texts.setSpacing(0)
        layout = row(self.dragon, texts)
        layout.setStretch(1, 1)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def show_seat(self, seat: Seat, look: Look, mood: Mood, name: str, state: str) -> None:
        self.dragon.show_pose(look.colour(seat.colour), seat.computer, mood)
        self.name.setText(name)
        self.state.setText(state)


class _Bar(QProgressBar):
    """Drawn by hand, because not every style lets a progress bar take a colour."""

    colour = QColor()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box = QRectF(0.5, self.height() / 2 - 5, self.width() - 1, 10)
            outline = faded(self.palette().text().color(), 0.35)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(outline, 0.13))
            painter.drawRoundedRect(box, 5, 5)
            box.setWidth(10 + (box.width() - 10) * self.value() / 100)
            painter.setPen(outline)
            painter.setBrush(self.colour)
            painter.drawRoundedRect(box, 5, 5)


class Standings(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rows = [(Dragon(28), _clipped(label()), _Bar()) for _ in range(6)]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(0)
        for number, parts in enumerate(self.rows):
            for place, part in enumerate(parts):
                grid.addWidget(part, number, place)
        grid.setColumnStretch(1, 1)
        grid.setColumnStretch(2, 1)

    def show_game(self, game: Game, seats: Mapping[int, Seat], look: Look) -> None:
        position = game.position
        for number, parts in enumerate(self.rows):
            for part in parts:
                part.setVisible(number < len(position.order))
        for corner, (dragon, name, bar) in zip(position.order, self.rows, strict=False):
            seat = seats[corner]
            mood = Mood.TURN if corner == position.to_move and not game.end else Mood.IDLE
            bar.colour = look.colour(seat.colour)
            dragon.show_pose(
                bar.colour, seat.computer, Mood.WIN if corner in game.winners else mood
            )
            name.setText(look.name_of(seat))
            bar.setAccessibleName(tr("Progress of {name}", name=look.name_of(seat)))
            bar.setValue(_percent_done(position, corner))
            bar.update()


def _percent_done(position: Position, corner: int) -> int:
    if corner in position.finished:
        return 100
    start, end = (
        sum(distance(hole, tip(opposite(corner))) for hole in holes)
        for holes in (position.rules.home_of(corner), position.rules.target_of(corner))
    )
    return max(0, min(99, 100 * (start - position.distance(corner)) // (start - end)))
