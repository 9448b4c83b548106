"""Draws a position, and the marks on it."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPicture, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from ...core.board import FULL_SIZE
from ...core.position import Position
from ..look.colours import faded
from ..look.themes import Look
from .drawing import Drawing, recording
from .geometry import SCENE, SPACING, frame_scale, point_of, scaled
from .marble import LIFTED, RESTING, Marble
from .marks import (
    ADVICE_COLOUR,
    Arrow,
    Mark,
    paint_arrow,
    paint_label,
    paint_rings,
    text_font,
)
from .painting import paint_board
from .plates import Clock, Plate, paint_clock, paint_plate

Paint = Callable[[QPainter], QRectF]  # returns the area that it painted
_NUMBERS, _LABELS, _CLOCK = "numbers", "labels", "clock"
_UNDER_THE_MARBLES = RESTING - 0.5


class BoardScene(QGraphicsScene):
    """Owns the items. Each call says what is to be shown, and only what differs is drawn again."""

    def __init__(self, look: Look, parent: QObject) -> None:
        super().__init__(SCENE, parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.look, self.turn = look, 0
        self.position: Position | None = None
        self.marbles: dict[int, Marble] = {}
        self.arrows: dict[Mark, tuple[Arrow, ...]] = dict.fromkeys(Mark, ())
        self.rings: dict[Mark, tuple[int, ...]] = dict.fromkeys(Mark, ())
        self.plates: dict[int, Plate] = {}
        self._slots: dict[int, str] = {}
        self.clocks: dict[int, Clock] = {}
        self._drawings: dict[Hashable, tuple[Drawing, Paint]] = {}

    @property
    def star_size(self) -> int:
        return self.position.rules.star_size if self.position else FULL_SIZE

    def show_position(self, position: Position, slots: Mapping[int, str]) -> None:
        """`slots` has each corner's colour."""
        before, self.position = self.position, position
        if not before or before.rules != position.rules or slots != self._slots:
            self._slots = dict(slots)
            self.setSceneRect(scaled(SCENE, frame_scale(self.star_size)))
            self._redraw()
        elif before.cells != position.cells:
            self.place_marbles()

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

    def draw_path(self, mark: Mark, path: Sequence[int], corner: int | None = None) -> None:
        self.draw_arrows(mark, [Arrow(tuple(path), corner)])

    def draw_arrows(self, mark: Mark, arrows: Iterable[Arrow]) -> None:
        """Replaces that layer. The later ones lie on top, and the labels above them all."""
        before, self.arrows[mark] = self.arrows[mark], tuple(a for a in arrows if len(a.path) > 1)
        if before != self.arrows[mark]:
            for index in range(len(before)):
                self._erase((mark, index))
            for index, arrow in enumerate(self.arrows[mark]):
                height = _UNDER_THE_MARBLES if arrow.style == "faint" else _height(mark)
                self._draw((mark, index), partial(self._paint_arrow, arrow), height + index / 100)
            self._erase((mark, _LABELS))
            if labelled := [arrow for arrow in self.arrows[mark] if arrow.label]:
                paint = partial(self._paint_labels, labelled)
                self._draw((mark, _LABELS), paint, _height(mark) + 0.3)

    def ring(self, mark: Mark, holes: Iterable[int], corner: int | None = None) -> None:
        """Replaces that layer. With a corner, the rings take that player's colour."""
        before, self.rings[mark] = self.rings[mark], tuple(holes)
        if before != self.rings[mark]:
            self._erase(mark)
            if self.rings[mark]:
                self._draw(mark, partial(self._paint_rings, mark, corner), _height(mark))

    def show_plates(self, plates: Mapping[int, Plate]) -> None:
        """One that goes only turns clear: it is back in a round, and a dragon is slow to draw."""
        before, self.plates = self.plates, dict(plates)
        for key in before.items() - plates.items():
            self._drawings[key][0].setOpacity(0)
        for key in plates.items() - before.items():
            if key not in self._drawings:
                self._draw(key, partial(self._paint_plate, *key), RESTING - 1)
            self._drawings[key][0].setOpacity(1)

    def show_clocks(self, clocks: Mapping[int, Clock]) -> None:
        before, self.clocks = self.clocks, dict(clocks)
        for corner in before.keys() - clocks.keys():
            self._erase((_CLOCK, corner))
        for corner, clock in clocks.items() - before.items():
            self._draw((_CLOCK, corner), partial(self._paint_clock, corner, clock), RESTING - 0.9)

    def place_marbles(self) -> None:
        """Puts each into its hole. It touches only what has changed, so only that is painted."""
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

    @contextmanager
    def without_caches(self) -> Iterator[None]:
        """For an export, which is to have lines and not pixels."""
        modes = {item: item.cacheMode() for item in self.items()}
        for item in modes:
            item.setCacheMode(QGraphicsItem.CacheMode.NoCache)
        yield
        for item, mode in modes.items():
            item.setCacheMode(mode)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect.adjusted(-2, -2, 2, 2), self.look.background)
        if self.position:
            colours = {corner: self.look.colour(slot) for corner, slot in self._slots.items()}
            paint_board(painter, self.look, self.position.rules, colours, self.turn)

    def _redraw(self) -> None:
        for view in self.views():
            view.resetCachedContent()
        self.update()
        self.place_marbles()
        self._erase(_NUMBERS)
        for key, (item, paint) in list(self._drawings.items()):
            if item.opacity():
                self._draw(key, paint, item.zValue())
            else:
                self._erase(key)
        if self.look.has_numbers and self.position:
            self._draw(_NUMBERS, self._paint_numbers, _height(Mark.DESTINATIONS) + 0.1)

    def _draw(self, key: Hashable, paint: Paint, height: float) -> None:
        self._erase(key)
        picture = QPicture()
        with recording(picture) as painter:
            box = paint(painter)
        drawing = Drawing(picture, box)
        drawing.setZValue(height)
        self._drawings[key] = drawing, paint
        self.addItem(drawing)

    def _erase(self, key: Hashable) -> None:
        if key in self._drawings:
            self.removeItem(self._drawings.pop(key)[0])

    def _colour(self, corner: int | None, otherwise: QColor) -> QColor:
        return self.look.colour(self._slots[corner]) if corner in self._slots else otherwise

    def _paint_arrow(self, arrow: Arrow, painter: QPainter) -> QRectF:
        points = [self.point(hole) for hole in arrow.path]
        paint_arrow(painter, points, arrow, self._colour(arrow.corner, ADVICE_COLOUR))
        return _around(points, 2.3 if self.position and self.position.rules.long_jumps else 0.8)

    def _paint_labels(self, arrows: list[Arrow], painter: QPainter) -> QRectF:
        """Where two arrows end in one hole, the earlier one's label moves down a line."""
        points = list[QPointF]()
        for arrow in reversed(arrows):
            point = self.point(arrow.path[-1])
            while point in points:
                point += QPointF(0, SPACING / 2)
            points.append(point)
            paint_label(painter, point, arrow.label, self._colour(arrow.corner, ADVICE_COLOUR))
        return _around(points, 0.8)

    def _paint_rings(self, mark: Mark, corner: int | None, painter: QPainter) -> QRectF:
        points = [self.point(hole) for hole in self.rings[mark]]
        paint_rings(painter, mark, points, self._colour(corner, QColor("#fff")))
        return _around(points, 0.6)

    def _paint_plate(self, corner: int, plate: Plate, painter: QPainter) -> QRectF:
        colour = self._colour(corner, ADVICE_COLOUR)
        scale = self._scale_to_the_frame(painter)
        return scaled(paint_plate(painter, plate, colour, (corner + self.turn) % 6), scale)

    def _paint_clock(self, corner: int, clock: Clock, painter: QPainter) -> QRectF:
        colour = self._colour(corner, ADVICE_COLOUR)
        scale = self._scale_to_the_frame(painter)
        return scaled(paint_clock(painter, clock, colour, (corner + self.turn) % 6), scale)

    def _scale_to_the_frame(self, painter: QPainter) -> float:
        scale = frame_scale(self.star_size)
        painter.scale(scale, scale)
        return scale

    def _paint_numbers(self, painter: QPainter) -> QRectF:
        painter.setFont(text_font(11))
        assert self.position
        for hole in self.position.rules.holes:
            box = QRectF(0, 0, 9 + 6 * len(str(hole)), 13)
            box.moveCenter(self.point(hole))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded("#fff", 0.75))
            painter.drawRoundedRect(box, 6, 6)
            painter.setPen(QColor("#222"))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(hole))
        return SCENE


def _height(mark: Mark) -> float:
    """Most lie above the resting marbles, and below a lifted one."""
    if mark is Mark.TARGET:
        return _UNDER_THE_MARBLES
    return (LIFTED if mark is Mark.CURSOR else RESTING) + int(mark.value) / 3


def _around(points: list[QPointF], holes: float) -> QRectF:
    margin = holes * SPACING
    return QPolygonF(points).boundingRect().adjusted(-margin, -margin, margin, margin)
