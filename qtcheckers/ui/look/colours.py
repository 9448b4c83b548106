"""Mixing colours, and the dot that stands for a player's."""

from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap


def blend(first: QColor, second: QColor | str, share: float) -> QColor:
    """`first`, with that share of `second`."""
    pairs = zip(channels(first), channels(QColor(second)), strict=True)
    red, green, blue = (round(a + (b - a) * share) for a, b in pairs)
    return QColor(red, green, blue)


def swatch(colour: QColor) -> QIcon:
    return _swatch(colour.name())


@lru_cache(maxsize=64)
def _swatch(name: str) -> QIcon:
    colour, picture = QColor(name), QPixmap(64, 64)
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
    return max(QColor("#fff"), QColor("#111"), key=lambda ink: contrast(ink, colour))


def contrast(first: QColor, second: QColor) -> float:
    """As WCAG defines it: text needs 4.5."""

    def luminance(colour: QColor) -> float:
        shares = (value / 255 for value in channels(colour))
        red, green, blue = (
            s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares
        )
        return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)

    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def channels(colour: QColor) -> tuple[int, int, int]:
    return colour.red(), colour.green(), colour.blue()
