"""Where the holes lie in the scene. `turn` is how many corners clockwise the board is turned."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF

from ...core.board import FULL_SIZE, HOLES, coordinates, hole_at, rotate, star_holes

SPACING = 40.0
MARBLE_RADIUS = 0.41 * SPACING
DISC_RADIUS = 8.05 * SPACING
SCENE = QRectF(-8.7 * SPACING, -8.55 * SPACING, 17.4 * SPACING, 17.1 * SPACING)
_REACH = 0.62 * SPACING  # leaves no dead spot between holes, which matters to a finger
_CENTRES = [
    (SPACING * (x + y / 2), SPACING * y * math.sqrt(3) / 2) for x, y in map(coordinates, HOLES)
]


def frame_scale(star_size: int) -> float:
    """Holes keep their spacing on a smaller star; the disc, the plates and the scene shrink."""
    return 1 - math.sqrt(3) * SPACING * (FULL_SIZE - star_size) / DISC_RADIUS


def scaled(box: QRectF, scale: float) -> QRectF:
    return QRectF(box.topLeft() * scale, box.size() * scale)


def point_of(hole: int, turn: int) -> QPointF:
    return QPointF(*_CENTRES[rotate(hole, turn) if turn else hole])


def hole_near(point: QPointF, turn: int, star_size: int) -> int | None:
    holes = star_holes(star_size)
    gap, hole = min((QLineF(point, point_of(hole, turn)).length(), hole) for hole in holes)
    return hole if gap <= _REACH else None


def hole_towards(hole: int, turn: int, star_size: int, right: int, down: int) -> int:
    """Where an arrow key leads. Up and down zigzag, so that they keep to their column."""
    (x, y), holes = coordinates(rotate(hole, turn)), star_holes(star_size)
    if right:
        found = hole_at(x + right, y)
    else:
        wanted = 2 * x + y + (-1 if y % 2 else 1)
        row = [other for other in sorted(holes) if coordinates(other)[1] == y + down]
        found = min(row, key=lambda h: abs(2 * coordinates(h)[0] + y + down - wanted), default=None)
    return hole if found is None or found not in holes else rotate(found, -turn)
