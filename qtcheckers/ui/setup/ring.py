"""A dragon for each player, round a small star."""

import math

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from ...core.rules import Rules
from ...formats.setup import Setup
from ..board.geometry import MARBLE_RADIUS, SCENE, point_of
from ..board.painting import paint_board
from ..dragons import Mood, paint_dragon
from ..language import tr
from ..look import Look, blend, faded
from ..widgets import tooltip

# As shares of the ring's size.
_STAR, _DRAGON, _ORBIT = 0.42, 0.19, 0.365


class DragonButton(QAbstractButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.pose = QColor(), False, Mood.IDLE
        self.captions = "", ""
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paintEvent(self, event: QPaintEvent) -> None:
        line = self.fontMetrics().height()
        size = self.height() - 2 * line
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus() or self.underMouse():
                accent = self.palette().highlight().color()
                painter.setPen(QPen(accent if self.hasFocus() else faded(accent, 0), 2))
                painter.setBrush(faded(accent, 0.1))
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 10, 10)
            paint_dragon(painter, QRectF((self.width() - size) / 2, 0, size, size), *self.pose)
            for number, caption in enumerate(self.captions):
                font = self.font()
                font.setBold(number == 0)
                painter.setFont(font)
                painter.setPen(
                    (self.palette().placeholderText() if number else self.palette().text()).color()
                )
                text = painter.fontMetrics().elidedText(
                    caption, Qt.TextElideMode.ElideRight, self.width()
                )
                place = QRect(0, size + number * line - 2, self.width(), line)
                painter.drawText(place, Qt.AlignmentFlag.AlignCenter, text)


class Ring(QWidget):
    clicked = Signal(int)  # a seat's index

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._setup, self._look, self._rules = Setup(), look, Rules()
        self.dragons = [DragonButton(self) for _ in range(6)]
        for index, dragon in enumerate(self.dragons):
            dragon.clicked.connect(lambda _=False, index=index: self.clicked.emit(index))
        self.setMinimumSize(280, 340)

    def show_setup(self, setup: Setup, rules: Rules, look: Look) -> None:
        self._setup, self._rules, self._look = setup, rules, look
        for index, (dragon, seat) in enumerate(zip(self.dragons, setup.seats, strict=True)):
            role = seat.strategy if seat.computer else tr("Human")
            if setup.has_partners:
                role = f"{team_letter(setup, index)} · {role}"
            mood = Mood.TURN if index == setup.starter else Mood.IDLE
            dragon.pose = look.colour(seat.colour), seat.computer, mood
            dragon.captions = look.name_of(seat), role
            dragon.setAccessibleName(", ".join(dragon.captions))
            dragon.setToolTip(tooltip(tr("Click to switch between human and computer")))
            dragon.setVisible(index < setup.count)
        self._place_dragons()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_dragons()

    def paintEvent(self, event: QPaintEvent) -> None:
        seats = zip(self._setup.corners, self._setup.seats, strict=False)
        colours = {corner: self._look.colour(seat.colour) for corner, seat in seats}
        with QPainter(self) as painter:
            painter.translate(QRectF(self.rect()).center())
            scale = self._size() * _STAR / SCENE.width()
            painter.scale(scale, scale)
            paint_board(painter, self._look, self._rules, colours, 0)
            for corner, colour in colours.items():
                painter.setPen(QPen(blend(colour, "#000", 0.5), 2))
                painter.setBrush(colour)
                for hole in self._rules.home_of(corner):
                    painter.drawEllipse(point_of(hole, 0), MARBLE_RADIUS, MARBLE_RADIUS)

    def _size(self) -> float:
        return min(1.08 * self.width(), self.height() - 2 * self.fontMetrics().height())

    def _place_dragons(self) -> None:
        size, line = self._size(), self.fontMetrics().height()
        width, height = 1.4 * size * _DRAGON, size * _DRAGON + 2 * line
        for corner, dragon in zip(self._setup.corners, self.dragons, strict=False):
            angle = corner * math.tau / 6
            out = QPointF(math.sin(angle), -math.cos(angle)) * size * _ORBIT
            box = QRectF(0, 0, width, height)
            box.moveCenter(QRectF(self.rect()).center() + out)
            dragon.setGeometry(box.toRect())


def team_letter(setup: Setup, index: int) -> str:
    return "ABC"[index % (setup.count // 2)]
