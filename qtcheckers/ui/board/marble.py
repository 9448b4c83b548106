"""A glass marble, and its shadow."""

import math
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QGradient,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPicture,
    QPolygonF,
    QRadialGradient,
)
from PySide6.QtWidgets import QGraphicsScene

from ...formats.record import COLOURS
from ..look.colours import blend, faded, ink_on
from ..look.themes import Look
from .drawing import Drawing, recording
from .geometry import MARBLE_RADIUS as RADIUS

RESTING, LIFTED = 2, 6  # heights in the scene
_GROWTH = 0.3  # at full lift
_GLASS = QRectF(-RADIUS, -RADIUS, 2 * RADIUS, 2 * RADIUS)
_SHADOW = _GLASS.adjusted(0, 1, 5, 6)


class Marble:
    """Owns its items in the scene."""

    def __init__(self, scene: QGraphicsScene, look: Look, slot: str) -> None:
        self.slot = slot
        glass = _glass(look.colour(slot).name(), slot if look.has_symbols else None)
        self.shadow = Drawing(_shadow(), _SHADOW)
        self._body = Drawing(glass, _GLASS.adjusted(-1, -1, 1, 1))
        self._body.setParentItem(self.shadow)
        scene.addItem(self.shadow)

    def place(self, point: QPointF, lift: float = 0) -> None:
        """A lifted marble rises from its shadow, grows, and passes over the others."""
        self.shadow.setPos(point)
        self.shadow.setZValue(LIFTED if lift else RESTING)
        self._body.setPos(0, -1.1 * RADIUS * lift)
        self._body.setScale(1 + _GROWTH * lift)


@cache
def _shadow() -> QPicture:
    picture, shade = QPicture(), QRadialGradient(QPointF(2.5, 4), 1.1 * RADIUS)
    shade.setStops([(0.6, faded("#000", 0.5)), (1, faded("#000", 0))])
    with recording(picture) as painter:
        _fill_disc(painter, _SHADOW, shade)
    return picture


@lru_cache(maxsize=32)
def _glass(colour_name: str, slot_of_symbol: str | None) -> QPicture:
    picture, colour = QPicture(), QColor(colour_name)
    glass = QRadialGradient(QPointF(0, 0), RADIUS, QPointF(0.35 * RADIUS, 0.5 * RADIUS))
    glass.setStops(
        [(0, blend(colour, "#fff", 0.5)), (0.55, colour), (1, blend(colour, "#000", 0.42))]
    )
    gleam = QLinearGradient(-0.5 * RADIUS, -0.9 * RADIUS, -0.1 * RADIUS, 0)
    gleam.setStops([(0, faded("#fff", 0.8)), (1, faded("#fff", 0))])
    gleam_box = QRectF(-0.74 * RADIUS, -0.88 * RADIUS, 1.2 * RADIUS, 0.95 * RADIUS)
    spark_box = QRectF(-0.52 * RADIUS, -0.64 * RADIUS, 0.3 * RADIUS, 0.24 * RADIUS)
    with recording(picture) as painter:
        painter.setPen(QPen(faded(blend(colour, "#000", 0.65), 0.8), 0.7))
        painter.setBrush(glass)
        painter.drawEllipse(_GLASS)
        _fill_disc(painter, gleam_box, gleam)
        _fill_disc(painter, spark_box, faded("#fff", 0.95))
        if slot_of_symbol:
            painter.fillPath(_symbol(slot_of_symbol), ink_on(colour))
    return picture


def _fill_disc(painter: QPainter, box: QRectF, fill: QGradient | QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawEllipse(box)


def _symbol(slot: str) -> QPainterPath:
    """A dot, a triangle, a square, a star, a cross or a diamond."""

    def polygon(corners: int, radii: tuple[float, ...], start: float = 0) -> QPolygonF:
        angles = (math.tau * (n + start) / corners for n in range(corners))
        return QPolygonF(
            [
                QPointF(math.sin(angle), -math.cos(angle)) * RADIUS * radii[n % len(radii)]
                for n, angle in enumerate(angles)
            ]
        )

    shapes = (
        polygon(24, (0.36,)),
        polygon(3, (0.52,)),
        polygon(4, (0.48,), 0.5),
        polygon(10, (0.6, 0.25)),
        polygon(12, (0.55, 0.2, 0.55), 0.5),
        polygon(4, (0.6, 0.38)),
    )
    path = QPainterPath()
    path.addPolygon(shapes[COLOURS.index(slot)])
    return path
