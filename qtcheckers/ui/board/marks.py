"""Arrows and rings on the board. Each has a light and a dark edge, so it shows on any ground."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPicture
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from ..look.colours import faded, ink_on
from .geometry import MARBLE_RADIUS, SPACING
from .painting import round_pen

ADVICE_COLOUR = QColor("#00a884")


class Mark(Enum):
    """The layers of marks, from the lowest up."""

    EXCUSED = auto()  # holes that a winner didn't have to fill
    TRAILS = auto()  # the last moves
    DESTINATIONS = auto()
    SELECTED = auto()
    ADVICE = auto()  # a hint, or the best moves
    POINTED_AT = auto()  # a move of the list
    PREVIEW = auto()  # the path under the pointer, or the one being drawn
    CURSOR = auto()


@dataclass(frozen=True)
class Arrow:
    """A move's path. Without a corner it has the colour of advice."""

    path: tuple[int, ...]
    corner: int | None = None
    width: float = 3.6
    label: str = ""


class Drawing(QGraphicsItem):
    """Replays a picture. It is cached as pixels, so a frame of an animation only copies it."""

    def __init__(self, picture: QPicture, box: QRectF, height: float) -> None:
        super().__init__()
        self._picture, self._box = picture, box
        self.setZValue(height)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def boundingRect(self) -> QRectF:
        return self._box

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.drawPicture(0, 0, self._picture)


def text_font(pixels: int) -> QFont:
    font = QFont()
    font.setPixelSize(pixels)
    font.setBold(True)
    return font


def paint_arrow(painter: QPainter, points: Sequence[QPointF], arrow: Arrow, colour: QColor) -> None:
    _stroke(painter, _trail(points), colour, arrow.width)


def paint_label(painter: QPainter, point: QPointF, text: str, colour: QColor) -> None:
    painter.setFont(text_font(13))
    box = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + 10, 19)
    box.moveCenter(point)
    painter.setPen(round_pen(QColor("#fff"), 1.2))
    painter.setBrush(colour.darker(135))
    painter.drawRoundedRect(box, 9, 9)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def paint_rings(painter: QPainter, mark: Mark, points: Iterable[QPointF], colour: QColor) -> None:
    shape = QPainterPath()
    for point in points:
        radius = 0.3 * SPACING if mark is Mark.DESTINATIONS else MARBLE_RADIUS + 3
        shape.addEllipse(point, radius, radius)
        if mark is Mark.EXCUSED:
            for reach in (QPointF(8, 8), QPointF(8, -8)):
                shape.moveTo(point - reach)
                shape.lineTo(point + reach)
    if mark is Mark.DESTINATIONS:
        painter.fillPath(shape, faded("#fff", 0.85))
    style = Qt.PenStyle.DotLine if mark is Mark.CURSOR else Qt.PenStyle.SolidLine
    _stroke(painter, shape, colour, 2.6, style)


def _stroke(
    painter: QPainter,
    shape: QPainterPath,
    colour: QColor,
    width: float,
    style: Qt.PenStyle = Qt.PenStyle.SolidLine,
) -> None:
    edge = ink_on(colour)
    painter.strokePath(shape, round_pen(faded(ink_on(edge), 0.45), width + 3.6))
    painter.strokePath(shape, round_pen(edge, width + 2))
    pen = round_pen(colour, width)
    pen.setStyle(style)
    painter.strokePath(shape, pen)


def _trail(points: Sequence[QPointF]) -> QPainterPath:
    """Bowed hops from a ring at the origin to an arrowhead at the rim of the last hole."""
    shape = QPainterPath()
    shape.addEllipse(points[0], 0.1 * SPACING, 0.1 * SPACING)
    for number, (start, end) in enumerate(pairwise(points), 2):
        across = QPointF(end.y() - start.y(), start.x() - end.x())
        is_jump = QLineF(start, end).length() > 1.5 * SPACING
        bend = (start + end) / 2 + across * (0.2 * is_jump)
        approach = QLineF(end, bend)
        approach.setLength(0.28 * SPACING)
        shape.moveTo(start)
        shape.quadTo(bend, approach.p2() if number == len(points) else end)
        if number == len(points):
            for swing in (-32, 32):
                barb = QLineF.fromPolar(0.2 * SPACING, approach.angle() + swing)
                shape.moveTo(approach.p2())
                shape.lineTo(approach.p2() + barb.p2())
    return shape
