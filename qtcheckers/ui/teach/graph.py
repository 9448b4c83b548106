"""Each player's expected moves to finish, over the whole game."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from ..language import tr
from ..look import faded

_GRID_MOVES = 10


class Graph(QWidget):
    chosen = Signal(int)  # a moment

    def __init__(self) -> None:
        super().__init__()
        self.needs: Sequence[Mapping[int, float]] = ()  # for each moment, by corner
        self.colours: Mapping[int, QColor] = {}
        self.length = self.moment = 0
        self.setMinimumHeight(90)
        self.setAccessibleName(tr("Expected moves to finish"))

    def paintEvent(self, event: QPaintEvent) -> None:
        box, ink = self._plot(), self.palette().text().color()
        most = max((need for needs in self.needs for need in needs.values()), default=0)
        top = _GRID_MOVES * (int(most // _GRID_MOVES) + 1)

        def point(moment: float, moves: float) -> QPointF:
            across = box.width() * moment / max(1, self.length - 1)
            return QPointF(box.left() + across, box.bottom() - box.height() * moves / top)

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), self.palette().base())
            painter.setPen(ink)
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignHCenter, self.accessibleName())
            for moves in range(0, top + 1, _GRID_MOVES * (1 + top // 60)):
                left = point(0, moves)
                painter.setPen(faded(ink, 0.15))
                painter.drawLine(left, QPointF(box.right(), left.y()))
                painter.setPen(faded(ink, 0.75))
                place = QRectF(0, left.y() - 9, box.left() - 4, 18)
                painter.drawText(place, Qt.AlignmentFlag.AlignRight, str(moves))
            painter.drawLine(point(self.moment, 0), point(self.moment, top))
            for corner, colour in self.colours.items():
                line = QPolygonF([point(n, needs[corner]) for n, needs in enumerate(self.needs)])
                for pen in (QPen(faded(ink, 0.3), 3), QPen(colour, 2)):
                    painter.setPen(pen)
                    painter.drawPolyline(line)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        box = self._plot()
        share = min(1, max(0, (event.position().x() - box.left()) / box.width()))
        if self.length:
            self.chosen.emit(round(share * (self.length - 1)))

    def _plot(self) -> QRectF:
        line = self.fontMetrics().height()
        return QRectF(self.rect()).adjusted(1.6 * line, 1.6 * line, -6, -0.6 * line)
