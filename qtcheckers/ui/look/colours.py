"""Mixing colours, and the dot that stands for a player's."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap


def blend(first: QColor, second: QColor | str, share: float) -> QColor:
    """`first`, with that share of `second`."""
    pairs = zip(channels(first), channels(QColor(second)), strict=True)
    red, green, blue = (round(a + (b - a) * share) for a, b in pairs)
    return QColor(red, green, blue)


def swatch(colour: QColor) -> QIcon:
    picture = QPixmap(64, 64)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for shade, inset in ((blend(colour, "#888", 0.6), 2), (colour, 6)):
            painter.setBrush(shade)
            painter.drawEllipse(picture.rect().adjusted(inset, inset, -inset, -inset))
    return QIcon(picture)


def faded(colour: QColor | str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def ink_on(colour: QColor) -> QColor:
    red, green, blue = channels(colour)
    return QColor("#1b1b1b" if 0.3 * red + 0.59 * green + 0.11 * blue > 140 else "#fff")


def channels(colour: QColor) -> tuple[int, int, int]:
    return colour.red(), colour.green(), colour.blue()
