"""Paints the empty board: disc, star, tinted homes, lines and sunk holes."""

import math
from collections.abc import Iterable, Mapping
from random import Random

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QRadialGradient,
)

from ...core import board
from ...core.rules import Rules
from ..look.colours import blend, faded
from ..look.themes import Look
from .geometry import DISC_RADIUS, SPACING, frame_scale, point_of

_HOLE_RADIUS = 0.27 * SPACING
_MARGIN = 1.16 * SPACING  # the width of the stroke that rounds the star off
_GRAIN_LINES = 46
_CENTRE = QPointF()
_LIP = QPointF(0.6, 1)  # where the light catches a hole's far edge


def paint_board(
    painter: QPainter,
    look: Look,
    rules: Rules,
    colours: Mapping[int, QColor],
    turn: int,
) -> None:
    """`colours` is by home corner."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    size = rules.star_size
    painter.save()
    painter.scale(frame_scale(size), frame_scale(size))
    _paint_disc(painter, look)
    painter.restore()
    _paint_star(painter, look, rules, turn)
    base = QColor.fromHsv(0, 0, look.star.value())  # on wood itself, blue would turn grey
    tints = {corner: blend(base, colour, 0.34) for corner, colour in colours.items()}
    for corner, tint in tints.items():
        _paint_shape(painter, _triangle(rules), corner + turn, tint, _MARGIN - 7)
    open_holes = sorted(rules.holes)
    painter.setPen(QPen(faded(look.lines, 0.2), 1))
    painter.drawLines(
        [
            QLineF(point_of(hole, turn), point_of(near, turn))
            for hole in open_holes
            for near in board.neighbours(hole)
            if near > hole and near in rules.holes
        ]
    )
    plain = rules.holes.difference(*map(rules.home_of, tints))
    for holes, ground in [(plain, look.star), *((rules.home_of(c), tints[c]) for c in tints)]:
        _paint_holes(painter, look, [point_of(hole, turn) for hole in holes], ground)


def _paint_disc(painter: QPainter, look: Look) -> None:
    below, edge = QPointF(1, 4), DISC_RADIUS + 6
    shadow = QRadialGradient(below, edge)
    shadow.setStops([(0.96, faded("#000", 0.45)), (1, faded("#000", 0))])
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(shadow)
    painter.drawEllipse(below, edge, edge)
    light = QLinearGradient(-DISC_RADIUS, -DISC_RADIUS, DISC_RADIUS, DISC_RADIUS)
    light.setStops([(0, look.disc.lighter(114)), (1, look.disc.darker(116))])
    painter.setBrush(light)
    painter.setPen(QPen(look.rim, 4))
    painter.drawEllipse(_CENTRE, DISC_RADIUS - 2, DISC_RADIUS - 2)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if look.has_grain:
        _paint_grain(painter, look)
    painter.setPen(QPen(faded("#fff", 0.22), 1.5))
    painter.drawEllipse(_CENTRE, DISC_RADIUS - 5, DISC_RADIUS - 5)


def _paint_grain(painter: QPainter, look: Look) -> None:
    random, radius = Random(3), DISC_RADIUS - 5
    for line in range(1, _GRAIN_LINES):
        y = radius * (2 * (line + random.uniform(-0.4, 0.4)) / _GRAIN_LINES - 1)
        half = math.sqrt(radius**2 - y**2)
        sway = half * (0.05 * math.sin(line / 5) + random.uniform(-0.02, 0.02))
        grain = QPainterPath(QPointF(-half, y))
        grain.cubicTo(-half / 3, y + 2 * sway, half / 3, y - 2 * sway, half, y)
        painter.setPen(QPen(faded(look.rim, random.uniform(0.07, 0.22)), 0))
        for hair in range(random.randint(1, 3)):  # Qt draws hairlines far sooner than a wide pen
            painter.drawPath(grain.translated(0, 0.65 * hair))


def _paint_star(painter: QPainter, look: Look, rules: Rules, turn: int) -> None:
    """The hexagon, with the points of the corners that have a hole."""
    size, outline = rules.star_size, list[int]()
    notch = next(h for h in board.HOLES if board.coordinates(h) == (size, -size))
    for corner in board.CORNERS:
        if not rules.holes.isdisjoint(board.corner_holes(corner, size)):
            outline.append(board.tip(corner, size))
        outline.append(board.rotate(notch, corner))
    _paint_shape(painter, outline, turn, blend(look.lines, look.disc, 0.25), _MARGIN + 4)
    _paint_shape(painter, outline, turn, look.star, _MARGIN)


def _triangle(rules: Rules) -> tuple[int, int, int]:
    """The three points of corner 0."""
    holes = sorted(board.corner_holes(0, rules.star_size))
    return holes[0], holes[-1], holes[-rules.star_size]


def _paint_shape(
    painter: QPainter, holes: Iterable[int], turn: int, colour: QColor, margin: float
) -> None:
    painter.setPen(round_pen(colour, margin))
    painter.setBrush(colour)
    painter.drawPolygon(QPolygonF([point_of(hole, turn) for hole in holes]))


def _paint_holes(painter: QPainter, look: Look, centres: list[QPointF], ground: QColor) -> None:
    if ground.lightness() < 40:  # no shade shows on black, so draw the outlines
        painter.setPen(QPen(look.lines, 1.2))
        painter.setBrush(ground)
    else:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(blend(ground, "#fff", 0.45))
        for centre in centres:
            painter.drawEllipse(centre + _LIP, _HOLE_RADIUS + 0.5, _HOLE_RADIUS + 0.5)
        hollow = QRadialGradient(0.5 + 1.5 / _HOLE_RADIUS, 0.5 + 2 / _HOLE_RADIUS, 0.75)
        hollow.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
        hollow.setStops(
            [(0, ground.darker(122)), (0.55, ground.darker(150)), (1, ground.darker(290))]
        )
        painter.setBrush(hollow)
    for centre in centres:
        painter.drawEllipse(centre, _HOLE_RADIUS, _HOLE_RADIUS)


def round_pen(colour: QColor, width: float) -> QPen:
    return QPen(colour, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
