"""A glass marble, built of Qt's own items, so that a frame calls no Python to paint it."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QLinearGradient,
    QPainterPath,
    QPen,
    QPolygonF,
    QRadialGradient,
)
from PySide6.QtWidgets import (
    QGraphicsEllipseItem,
    QGraphicsItem,
    QGraphicsPathItem,
    QGraphicsScene,
)

from ...formats.record import COLOURS
from ..look.colours import blend, faded, ink_on
from ..look.themes import Look
from .geometry import MARBLE_RADIUS as RADIUS

RESTING, LIFTED = 2, 6  # heights in the scene
_GROWTH = 0.3  # at full lift


class Marble:
    """Owns its items in the scene."""

    def __init__(self, scene: QGraphicsScene, look: Look, slot: str) -> None:
        self.slot = slot
        colour = look.colour(slot)
        box = QRectF(-RADIUS, -RADIUS, 2 * RADIUS, 2 * RADIUS)
        shade = QRadialGradient(QPointF(2.5, 4), 1.1 * RADIUS)
        shade.setStops([(0.6, faded("#000", 0.5)), (1, faded("#000", 0))])
        self.shadow = _disc(box.adjusted(0, 1, 5, 6), shade, None)
        glass = QRadialGradient(QPointF(0, 0), RADIUS, QPointF(0.35 * RADIUS, 0.5 * RADIUS))
        glass.setStops(
            [(0, blend(colour, "#fff", 0.5)), (0.55, colour), (1, blend(colour, "#000", 0.42))]
        )
        self._body = _disc(box, glass, self.shadow)
        self._body.setPen(QPen(faded(blend(colour, "#000", 0.65), 0.8), 0.7))
        gleam = QLinearGradient(-0.5 * RADIUS, -0.9 * RADIUS, -0.1 * RADIUS, 0)
        gleam.setStops([(0, faded("#fff", 0.8)), (1, faded("#fff", 0))])
        _disc(
            QRectF(-0.74 * RADIUS, -0.88 * RADIUS, 1.2 * RADIUS, 0.95 * RADIUS), gleam, self._body
        )
        spark = QRectF(-0.52 * RADIUS, -0.64 * RADIUS, 0.3 * RADIUS, 0.24 * RADIUS)
        _disc(spark, faded("#fff", 0.95), self._body)
        if look.has_symbols:
            symbol = QGraphicsPathItem(_symbol(slot), self._body)
            symbol.setPen(Qt.PenStyle.NoPen)
            symbol.setBrush(ink_on(colour))
        scene.addItem(self.shadow)

    def place(self, point: QPointF, lift: float = 0) -> None:
        """A lifted marble rises from its shadow, grows, and passes over the others."""
        self.shadow.setPos(point)
        self.shadow.setZValue(LIFTED if lift else RESTING)
        self._body.setPos(0, -1.1 * RADIUS * lift)
        self._body.setScale(1 + _GROWTH * lift)


def _disc(
    box: QRectF, fill: QGradient | QColor, parent: QGraphicsItem | None
) -> QGraphicsEllipseItem:
    item = QGraphicsEllipseItem(box, parent)
    item.setPen(Qt.PenStyle.NoPen)
    item.setBrush(QBrush(fill))
    item.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
    return item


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
