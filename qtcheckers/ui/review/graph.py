"""Who leads, and by how many moves, over the whole game."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from ..look.colours import faded
from ..support.language import tr


@dataclass(frozen=True)
class Lead:
    """One moment. With two sides, the second one's lead counts downwards."""

    node: int
    moves: float
    colour: QColor
    is_mistake: bool  # the move that led here


class Graph(QWidget):
    """Paints what it was last given, whole, so it can never mix two games."""

    chosen = Signal(int)  # a node

    def __init__(self) -> None:
        super().__init__()
        self.leads: Sequence[Lead] = ()
        self._length, self._cursor, self._is_duel = 0, -1, False
        self.setMinimumHeight(92)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Who leads, in moves"))

    def show_leads(self, leads: Sequence[Lead], length: int, cursor: int, is_duel: bool) -> None:
        if (leads, length, cursor) != (self.leads, self._length, self._cursor):
            self.leads, self._length, self._cursor, self._is_duel = leads, length, cursor, is_duel
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box, ink = self._plot(), self.palette().text().color()
        top = 2 * math.ceil(max((abs(lead.moves) for lead in self.leads), default=1) / 2 or 1)
        bottom = -top if self._is_duel else 0

        def point(index: float, moves: float) -> QPointF:
            across = box.width() * index / max(1, self._length - 1)
            return QPointF(
                box.left() + across, box.bottom() - box.height() * (moves - bottom) / (top - bottom)
            )

        line = QPolygonF([point(index, lead.moves) for index, lead in enumerate(self.leads)])
        with QPainter(self) as painter:
            for moves in (top, (top + bottom) // 2, bottom):
                left = point(0, moves)
                painter.setPen(faded(ink, 0.18))
                painter.drawLine(left, QPointF(box.right(), left.y()))
                painter.setPen(self.palette().placeholderText().color())
                painter.drawText(
                    QRectF(0, left.y() - 9, box.left() - 4, 18),
                    Qt.AlignmentFlag.AlignRight,
                    str(abs(moves)),
                )
            for index, lead in enumerate(self.leads):
                sides = (
                    point(max(0, index - 0.5), lead.moves),
                    point(min(self._length - 1, index + 0.5), 0),
                )
                painter.fillRect(QRectF(*sides).normalized(), lead.colour)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(faded(ink, 0.8), 1.2))
            painter.drawPolyline(line)
            painter.setBrush(self.palette().base())
            for index, lead in enumerate(self.leads):
                if lead.is_mistake:
                    painter.drawEllipse(line.at(index), 2.6, 2.6)
            if (at := self._index()) is not None:
                painter.setPen(
                    QPen(self.palette().highlight().color(), 3 if self.hasFocus() else 2)
                )
                painter.drawLine(point(at, bottom), point(at, top))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        box = self._plot()
        self._choose(round((event.position().x() - box.left()) / box.width() * (self._length - 1)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key())):
            at = self._index()
            self._choose(len(self.leads) if at is None else at + step)
        else:
            event.ignore()

    def _index(self) -> int | None:
        return next(
            (index for index, lead in enumerate(self.leads) if lead.node == self._cursor), None
        )

    def _choose(self, index: int) -> None:
        if self.leads:
            self.chosen.emit(self.leads[min(max(0, index), len(self.leads) - 1)].node)

    def _plot(self) -> QRectF:
        line = self.fontMetrics().height()
        return QRectF(self.rect()).adjusted(1.4 * line, 0.6 * line, -6, -0.6 * line)
