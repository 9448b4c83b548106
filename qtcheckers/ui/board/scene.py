"""Draws a position, and the marks on it."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from itertools import pairwise

from PySide6.QtCore import QLineF, QObject, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsScene

from ...core.position import Position
from ..look import Look, faded, ink_on
from .geometry import MARBLE_RADIUS, SCENE, SPACING, point_of
from .marble import LIFTED, RESTING, Marble
from .painting import paint_board, round_pen

_ADVICE = QColor("#00a884")


class Mark(Enum):
    LAST_PATH = auto()
    DESTINATIONS = auto()
    PREVIEW = auto()  # the path under the pointer, or the one being drawn
    SELECTED = auto()
    ADVICE = auto()  # a hint, or the better move
    CURSOR = auto()


class BoardScene(QGraphicsScene):
    def __init__(self, look: Look, parent: QObject) -> None:
        super().__init__(SCENE, parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.look, self.turn = look, 0
        self.position: Position | None = None
        self.marbles: dict[int, Marble] = {}
        self.marked: dict[Mark, tuple[int, ...]] = dict.fromkeys(Mark, ())
        self._slots: dict[int, str] = {}
        self._mark_colours: dict[Mark, QColor] = {}
        self._mark_items = {mark: (self._new_path(), self._new_path()) for mark in Mark}

    def show_position(self, position: Position, slots: Mapping[int, str]) -> None:
        """`slots` has each corner's colour."""
        before, self.position = self.position, position
        if not before or before.rules != position.rules or slots != self._slots:
            self._slots = dict(slots)
            self._repaint_board()
        self._place_marbles()

    def set_look(self, look: Look) -> None:
        self.look = look
        while self.marbles:
            self.removeItem(self.marbles.popitem()[1].shadow)
        self._redraw()

    def set_turn(self, turn: int) -> None:
        if turn % 6 != self.turn:
            self.turn = turn % 6
            self._redraw()

    def point(self, hole: int) -> QPointF:
        return point_of(hole, self.turn)

    def mark(self, mark: Mark, holes: Iterable[int], corner: int | None = None) -> None:
        """Replaces that mark. With a corner, it takes that player's colour."""
        self.marked[mark] = tuple(holes)
        slot = None if corner is None else self._slots[corner]
        self._mark_colours[mark] = self.look.colour(slot) if slot else _ADVICE
        self._draw_mark(mark)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect.adjusted(-2, -2, 2, 2), self.look.background)
        if self.position:
            colours = {corner: self.look.colour(slot) for corner, slot in self._slots.items()}
            paint_board(painter, self.look, self.position.rules, colours, self.turn)

    def _redraw(self) -> None:
        self._repaint_board()
        self._place_marbles()
        for mark in self._mark_colours:
            self._draw_mark(mark)

    def _repaint_board(self) -> None:
        for view in self.views():
            view.resetCachedContent()
        self.update()

    def _place_marbles(self) -> None:
        """Touches only what has changed, so that only that is painted again."""
        position = self.position
        if not position:
            return
        wanted = {h: self._slots[c] for c in position.order for h in position.marbles(c)}
        for hole, marble in list(self.marbles.items()):
            if wanted.get(hole) != marble.slot:
                self.removeItem(self.marbles.pop(hole).shadow)
        for hole, slot in wanted.items():
            if hole not in self.marbles:
                self.marbles[hole] = Marble(self, self.look, slot)
            self.marbles[hole].place(self.point(hole))

    def _new_path(self) -> QGraphicsPathItem:
        item = QGraphicsPathItem()  # PySide can delete an item from `addPath` a second time
        self.addItem(item)
        return item

    def _draw_mark(self, mark: Mark) -> None:
        """Each mark is a line in its colour over a wider one that sets it off from the board."""
        points = [self.point(hole) for hole in self.marked[mark]]
        colour, contrast = self._mark_colours[mark], ink_on(self.look.star)
        edge, line = self._mark_items[mark]
        width, height = 3.0, RESTING - 1.0
        if mark is Mark.DESTINATIONS:
            shape = _rings(points, 0.3 * SPACING)
            line.setBrush(faded("#fff", 0.7))
        elif mark is Mark.SELECTED:
            shape, colour = _rings(points, MARBLE_RADIUS + 3), QColor("#fff")
        elif mark is Mark.CURSOR:
            shape, height = _rings(points, MARBLE_RADIUS + 4), LIFTED + 1
            colour, contrast = QColor("#fff"), QColor("#000")
        else:
            # After a move its marble is in the last hole, and would hide the arrowhead.
            shape = _trail(points, 0.45 if mark is Mark.LAST_PATH else 0.1)
            width, height = (2.2, height - 0.5) if mark is Mark.LAST_PATH else (3.6, RESTING + 1)
        pens: Sequence[QPen] = (
            round_pen(faded(contrast, 0.6), width + 2),
            round_pen(colour, width),
        )
        if mark is Mark.CURSOR:
            pens[1].setStyle(Qt.PenStyle.DotLine)
        for item, pen in zip((edge, line), pens, strict=True):
            item.setPath(shape)
            item.setPen(pen)
            item.setZValue(height)


def _rings(points: Iterable[QPointF], radius: float) -> QPainterPath:
    shape = QPainterPath()
    for point in points:
        shape.addEllipse(point, radius, radius)
    return shape


def _trail(points: Sequence[QPointF], gap: float) -> QPainterPath:
    """Bowed hops from a ring at the origin to an arrowhead, `gap` holes short of the end."""
    shape = _rings(points[:1], 0.12 * SPACING)
    shape.addPath(_rings(points[1:-1], 0.04 * SPACING))
    for number, (start, end) in enumerate(pairwise(points), 2):
        across = QPointF(end.y() - start.y(), start.x() - end.x())
        is_jump = QLineF(start, end).length() > 1.5 * SPACING
        bend = (start + end) / 2 + across * (0.2 * is_jump)
        approach = QLineF(end, bend)
        approach.setLength(gap * SPACING)
        shape.moveTo(start)
        shape.quadTo(bend, approach.p2() if number == len(points) else end)
        if number == len(points):
            for swing in (-32, 32):
                barb = QLineF.fromPolar(0.2 * SPACING, approach.angle() + swing)
                shape.moveTo(approach.p2())
                shape.lineTo(approach.p2() + barb.p2())
    return shape
