"""Each player's dragon and name, at their home corner."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen

from ..look.colours import blend, ink_on
from ..look.dragons import Mood, paint_dragon
from .geometry import SCENE
from .marks import text_font

_HEIGHT, _DRAGON, _WIDEST_NAME = 27, 38, 96
_CENTRES = ((0, -321), (283, -198), (283, 200), (0, 322), (-283, 200), (-283, -198))


@dataclass(frozen=True)
class Plate:
    """What one of them shows."""

    name: str
    is_computer: bool
    mood: Mood


def paint_plate(painter: QPainter, plate: Plate, colour: QColor, place: int) -> QRectF:
    """`place` is the corner as the screen has it. Returns the area painted."""
    font = text_font(16)
    name = QFontMetrics(font).elidedText(plate.name, Qt.TextElideMode.ElideRight, _WIDEST_NAME)
    box = QRectF(0, 0, QFontMetrics(font).horizontalAdvance(name) + _DRAGON + 12, _HEIGHT)
    box.moveCenter(QPointF(*_CENTRES[place]))
    box.moveLeft(min(max(box.left(), SCENE.left() + 4), SCENE.right() - 2 - box.width()))
    ground = colour if plate.mood is not Mood.IDLE else blend(colour, "#fff", 0.78)
    painter.setPen(QPen(blend(colour, "#000", 0.35), 1.5))
    painter.setBrush(ground)
    painter.drawRoundedRect(box, _HEIGHT / 2, _HEIGHT / 2)
    painter.setFont(font)
    painter.setPen(ink_on(ground))
    painter.drawText(box.adjusted(_DRAGON, 0, -6, 0), Qt.AlignmentFlag.AlignCenter, name)
    dragon = QRectF(box.left() - 2, box.center().y() - _DRAGON / 2, _DRAGON, _DRAGON)
    painter.setPen(QPen(blend(colour, "#000", 0.35), 1.5))
    painter.setBrush(QColor("#fffdf8"))
    painter.drawEllipse(dragon)
    paint_dragon(painter, dragon.adjusted(2, 2, -2, -2), colour, plate.is_computer, plate.mood)
    return box.united(dragon).adjusted(-2, -2, 2, 2)
