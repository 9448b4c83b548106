"""Each player's dragon, name and clock, at their home corner."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPainterPath, QPen

from ..look.colours import blend, faded, ink_on
from ..look.dragons import Mood, paint_dragon
from .geometry import DISC_RADIUS, SCENE
from .marks import text_font
from .painting import round_pen

_HEIGHT, _DRAGON, _BADGE, _WIDEST = 28, 40, 22, 236
_NAME_PIXELS = range(17, 9, -1)  # a long name is set smaller before it is cut
_CENTRES = ((0, -320), (283, -197), (283, 197), (0, 320), (-283, 197), (-283, -197))
_CLOCK_CENTRES = ((102, -272), (294, -241), (294, 241), (102, 272), (-294, 241), (-294, -241))
_CLOCK_WIDTH, _CLOCK_HEIGHT = 98, 40
_ARC_DEGREES = 56
_PAPER, _INK, _ALARM = QColor("#fffdf8"), QColor("#26221c"), QColor("#c62828")


@dataclass(frozen=True)
class Plate:
    """What one of them shows."""

    name: str
    team: str  # its letter, if any
    is_computer: bool
    mood: Mood


@dataclass(frozen=True)
class Clock:
    text: str
    is_running: bool
    is_low: bool


def fitted_name(name: str, has_team: bool) -> tuple[str, QFont]:
    room = _WIDEST - _DRAGON - 14 - _BADGE * has_team
    fonts = [text_font(pixels) for pixels in _NAME_PIXELS]
    font = next((f for f in fonts if QFontMetrics(f).horizontalAdvance(name) < room), fonts[-1])
    return QFontMetrics(font).elidedText(name, Qt.TextElideMode.ElideRight, room), font


def paint_plate(painter: QPainter, plate: Plate, colour: QColor, place: int) -> QRectF:
    """`place` is the corner as the screen has it. Returns the area painted."""
    name, font = fitted_name(plate.name, bool(plate.team))
    badge = _BADGE if plate.team else 0
    box = QRectF(0, 0, QFontMetrics(font).horizontalAdvance(name) + _DRAGON + 14 + badge, _HEIGHT)
    box.moveCenter(QPointF(*_CENTRES[place]))
    box.moveLeft(min(max(box.left(), SCENE.left() + 5), SCENE.right() - 3 - box.width()))
    is_lit = plate.mood is not Mood.IDLE
    area = _paint_arc(painter, colour, place) if is_lit else QRectF()
    ground = colour if is_lit else blend(colour, _PAPER, 0.86)
    edge = QPen(_PAPER, 2) if is_lit else QPen(blend(colour, "#000", 0.15), 1.2)
    painter.setPen(edge)
    painter.setBrush(ground)
    painter.drawRoundedRect(box, _HEIGHT / 2, _HEIGHT / 2)
    painter.setFont(font)
    painter.setPen(ink_on(ground))
    painter.drawText(box.adjusted(_DRAGON, 0, -7 - badge, 0), Qt.AlignmentFlag.AlignCenter, name)
    if plate.team:
        letter = QRectF(box.right() - 24, box.center().y() - 10, 20, 20)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_INK)
        painter.drawEllipse(letter)
        painter.setFont(text_font(13))
        painter.setPen(_PAPER)
        painter.drawText(letter, Qt.AlignmentFlag.AlignCenter, plate.team)
    dragon = QRectF(box.left() - 2, box.center().y() - _DRAGON / 2, _DRAGON, _DRAGON)
    painter.setPen(QPen(colour, 2.5 if is_lit else 1.2))
    painter.setBrush(_PAPER)
    painter.drawEllipse(dragon)
    paint_dragon(painter, dragon.adjusted(3, 3, -3, -3), colour, plate.is_computer, plate.mood)
    return area.united(box).united(dragon).adjusted(-3, -3, 3, 3)


def paint_clock(painter: QPainter, clock: Clock, colour: QColor, place: int) -> QRectF:
    box = QRectF(0, 0, _CLOCK_WIDTH, _CLOCK_HEIGHT)
    box.moveCenter(QPointF(*_CLOCK_CENTRES[place]))
    ground = _ALARM if clock.is_low else _INK if clock.is_running else _PAPER
    painter.setPen(QPen(colour, 3 if clock.is_running else 1.2))
    painter.setBrush(ground)
    painter.drawRoundedRect(box, 10, 10)
    painter.setFont(text_font(min(28, 135 // len(clock.text))))
    painter.setPen(ink_on(ground))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, clock.text)
    return box.adjusted(-3, -3, 3, 3)


def _paint_arc(painter: QPainter, colour: QColor, place: int) -> QRectF:
    """The rim lights up at the mover's corner."""
    rim = QRectF(-DISC_RADIUS, -DISC_RADIUS, 2 * DISC_RADIUS, 2 * DISC_RADIUS)
    first, arc = 90 - 60 * place - _ARC_DEGREES / 2, QPainterPath()
    arc.arcMoveTo(rim, first)
    arc.arcTo(rim, first, _ARC_DEGREES)
    painter.strokePath(arc, round_pen(faded(colour, 0.22), 26))
    painter.strokePath(arc, round_pen(colour, 12))
    return arc.boundingRect().adjusted(-14, -14, 14, 14)
