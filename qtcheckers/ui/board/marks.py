"""Arrows and rings on the board. Each has a light and a dark edge, so it shows on any ground."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from typing import Literal

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPolygonF

from ..look.colours import faded
from .geometry import MARBLE_RADIUS, SCENE, SPACING
from .painting import round_pen

ADVICE_COLOUR = QColor("#00a884")
_GLOW, _WRONG = QColor("#2ee6f0"), QColor("#5c0a1e")


class Mark(Enum):
    """The layers of marks, from the lowest up."""

    TARGET = auto()  # the mover's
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
    style: Literal["plain", "faint", "hint", "mistake"] = "plain"


def text_font(pixels: int) -> QFont:
    font = QFont()
    font.setPixelSize(pixels)
    font.setBold(True)
    return font


def paint_arrow(painter: QPainter, points: Sequence[QPointF], arrow: Arrow, colour: QColor) -> None:
    if arrow.style == "faint":
        pen = round_pen(faded(colour.darker(115), 0.6), 3.2)
        pen.setDashPattern([0.01, 2])
        painter.strokePath(_trail(points, has_head=False), pen)
    elif arrow.style == "hint":
        _paint_hint(painter, points)
    elif arrow.style == "mistake":
        _paint_mistake(painter, points)
    else:
        _stroke(painter, _trail(points), colour, arrow.width)


def _paint_mistake(painter: QPainter, points: Sequence[QPointF]) -> None:
    """Dark dashes that end in a cross, so that it differs from a hint without any colour."""
    cross = QPainterPath()
    for reach in (QPointF(9, 9), QPointF(9, -9)):
        cross.moveTo(points[-1] - reach)
        cross.lineTo(points[-1] + reach)
    trail, dashes = _trail(points, has_head=False), round_pen(_WRONG, 3.6)
    dashes.setDashPattern([1.4, 1.8])
    painter.strokePath(trail, round_pen(faded("#fff", 0.85), 7))
    painter.strokePath(trail, dashes)
    _stroke(painter, cross, _WRONG, 4.5)


def _paint_hint(painter: QPainter, points: Sequence[QPointF]) -> None:
    """A glowing ribbon, from a halo round the marble to a star. No player's move looks like it."""
    halo, around = QPainterPath(), QPainterPath()
    halo.addEllipse(points[0], MARBLE_RADIUS + 3, MARBLE_RADIUS + 3)
    around.addRect(SCENE)
    ribbon = _trail(points, has_head=False, bow=0.36)
    for landing in points[1:-1]:
        ribbon.addEllipse(landing, 4, 4)
    for colour, width in ((faded(_GLOW, 0.28), 14), (faded("#063b44", 0.85), 6), (_GLOW, 3.8)):
        painter.strokePath(halo, round_pen(colour, width))
        painter.setClipPath(around.subtracted(halo))  # the marble stays in plain view
        painter.strokePath(ribbon, round_pen(colour, width))
        painter.setClipping(False)
    rays = (QLineF.fromPolar(9 if n % 2 else 20, 90 + 36 * n) for n in range(10))
    painter.setPen(round_pen(QColor("#063b44"), 2))
    painter.setBrush(_GLOW.lighter(135))
    painter.drawPolygon(QPolygonF([points[-1] + ray.p2() for ray in rays]))


def paint_label(painter: QPainter, point: QPointF, text: str, colour: QColor) -> None:
    painter.setFont(text_font(13))
    box = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + 10, 19)
    box.moveCenter(point)
    painter.setPen(round_pen(QColor("#fff"), 1.2))
    painter.setBrush(colour.darker(135))
    painter.drawRoundedRect(box, 9, 9)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def paint_rings(painter: QPainter, mark: Mark, points: Iterable[QPointF], colour: QColor) -> None:
    if mark is Mark.TARGET:
        painter.setPen(QPen(colour, 2))
        painter.setBrush(faded(colour, 0.3))
        for point in points:
            painter.drawEllipse(point, MARBLE_RADIUS + 2, MARBLE_RADIUS + 2)
        return
    shape = QPainterPath()
    for point in points:
        radius = 0.24 * SPACING if mark is Mark.DESTINATIONS else MARBLE_RADIUS + 3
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
    painter.strokePath(shape, round_pen(faded("#000", 0.4), width + 3.6))
    edge = QColor("#222" if colour.lightness() > 215 else "#fff")
    painter.strokePath(shape, round_pen(edge, width + 2))
    pen = round_pen(colour, width)
    pen.setStyle(style)
    painter.strokePath(shape, pen)


def _trail(points: Sequence[QPointF], has_head: bool = True, bow: float = 0.2) -> QPainterPath:
    """Bowed hops from a ring at the origin to an arrowhead at the rim of the last hole."""
    shape = QPainterPath()
    shape.addEllipse(points[0], 0.1 * SPACING, 0.1 * SPACING)
    for number, (start, end) in enumerate(pairwise(points), 2):
        across = QPointF(end.y() - start.y(), start.x() - end.x())
        is_jump = QLineF(start, end).length() > 1.5 * SPACING
        bend = (start + end) / 2 + across * (bow if is_jump else 0)
        is_last = has_head and number == len(points)
        approach = QLineF(end, bend)
        approach.setLength(0.28 * SPACING)
        shape.moveTo(start)
        shape.quadTo(bend, approach.p2() if is_last else end)
        if is_last:
            for swing in (-32, 32):
                barb = QLineF.fromPolar(0.2 * SPACING, approach.angle() + swing)
                shape.moveTo(approach.p2())
                shape.lineTo(approach.p2() + barb.p2())
    return shape
