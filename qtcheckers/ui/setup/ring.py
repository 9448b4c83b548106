"""The star as it will be played, with a dragon for each player."""

import math
from functools import partial

from PySide6.QtCore import QLineF, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QRadialGradient,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from ...core.position import CLASSIC
from ...core.rules import Rules
from ...formats.record import Holder, Seat
from ...formats.setup import Setup
from ..board.geometry import DISC_RADIUS, MARBLE_RADIUS, frame_scale, point_of
from ..board.painting import paint_board
from ..look.colours import blend, faded
from ..look.dragons import Mood, paint_dragon
from ..look.themes import Look
from ..support.language import tr
from ..support.widgets import line_height, scaled_size, tooltip
from ..words.names import level_of, side_letter

_DRAGON = 0.125  # as a share of the ring's size
_GAP = 4
_SMALLEST_SHARE = 0.72  # of the font's size: a long name is set smaller before it is cut


class DragonButton(QAbstractButton):
    """A dragon, with two lines of text: beside it at the top and the bottom, and else under it."""

    carried = Signal()
    dropped = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.pose = QColor(), False, Mood.IDLE
        self.captions = "", ""
        self.is_wanted = False  # another dragon is held over it
        self._size, self._is_flat = 0, False
        self._grip, self._is_carried = QPoint(), False
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip, self._is_carried = event.position().toPoint(), False
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        way = event.position().toPoint() - self._grip
        is_far = way.manhattanLength() >= QApplication.startDragDistance()
        if event.buttons() and (self._is_carried or is_far):
            self._is_carried = True
            self.setDown(False)
            self.raise_()
            self.move(self.pos() + way)
            self.carried.emit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self._is_carried:
            self._is_carried = False
            self.dropped.emit()

    def fit(self, size: int, is_flat: bool) -> None:
        self._size, self._is_flat = size, is_flat
        font = self.font()
        font.setBold(True)
        text = min(
            max(map(QFontMetrics(font).horizontalAdvance, self.captions)) + _GAP,
            scaled_size(200) if is_flat else max(scaled_size(104), size * 2),
        )
        line = line_height(self)
        if is_flat:
            self.resize(size + text + 3 * _GAP, max(size, 2 * line))
        else:
            self.resize(max(size, text + _GAP), size + 2 * line)

    def paintEvent(self, event: QPaintEvent) -> None:
        line, size = line_height(self), self._size
        if self._is_flat:
            left, texts = (
                0,
                QRect(size + _GAP, self.height() // 2 - line, self.width() - size - _GAP, line),
            )
        else:
            left = (self.width() - size) // 2
            texts = QRect(0, size - 2, self.width(), line)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus() or self.underMouse() or self.is_wanted:
                accent = self.palette().highlight().color()
                is_marked = self.hasFocus() or self.is_wanted
                painter.setPen(QPen(accent if is_marked else faded(accent, 0), 2))
                painter.setBrush(faded(accent, 0.1))
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 10, 10)
            paint_dragon(painter, QRectF(left, 0, size, size), *self.pose)
            for number, caption in enumerate(self.captions):
                font = self.font()
                font.setBold(number == 0)
                share = 0.97 * texts.width() / max(1, QFontMetrics(font).horizontalAdvance(caption))
                font.setPointSizeF(font.pointSizeF() * max(_SMALLEST_SHARE, min(1, share)))
                painter.setFont(font)
                painter.setPen(
                    (self.palette().placeholderText() if number else self.palette().text()).color()
                )
                text = painter.fontMetrics().elidedText(
                    caption, Qt.TextElideMode.ElideRight, texts.width()
                )
                alignment = (
                    Qt.AlignmentFlag.AlignLeft if self._is_flat else Qt.AlignmentFlag.AlignHCenter
                )
                painter.drawText(texts.translated(0, number * line), alignment, text)


class Ring(QWidget):
    """Shows a setup. A dragon can be clicked, or dragged to another's seat."""

    clicked = Signal(int)  # a seat's index
    swapped = Signal(int, int)

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._setup, self._look, self._rules = Setup(), look, CLASSIC
        self._radius = 1.0
        self.dragons = [DragonButton(self) for _ in range(6)]
        for index, dragon in enumerate(self.dragons):
            dragon.clicked.connect(lambda _=False, index=index: self.clicked.emit(index))
            dragon.carried.connect(partial(self._mark_seat_under, dragon))
            dragon.dropped.connect(partial(self._drop, index))
        self.setMinimumSize(300, 280)

    def show_setup(self, setup: Setup, rules: Rules, look: Look) -> None:
        self._setup, self._rules, self._look = setup, rules, look
        for index, (dragon, seat) in enumerate(zip(self.dragons, setup.seats, strict=True)):
            mood = Mood.TURN if index == setup.starter else Mood.IDLE
            dragon.pose = look.colour(seat.colour), seat.computer, mood
            role = team_letter(setup, rules, index), _role(seat, has_rivals=setup.count > 1)
            dragon.captions = look.name_of(seat), " · ".join(filter(None, role))
            dragon.setAccessibleName(", ".join(dragon.captions))
            dragon.setToolTip(
                tooltip(tr("Click to switch between human and computer. Drag to change places."))
            )
            dragon.setVisible(index < setup.count)
        self._place_dragons()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_dragons()

    def _mark_seat_under(self, carried: DragonButton) -> None:
        def gap(dragon: DragonButton) -> float:
            return QLineF(dragon.geometry().center(), carried.geometry().center()).length()

        others = [dragon for dragon in self.dragons[: self._setup.count] if dragon is not carried]
        nearest = min(others, key=gap, default=None)
        for dragon in others:
            dragon.is_wanted = dragon is nearest and gap(dragon) < self._radius / 2
            dragon.update()

    def _drop(self, index: int) -> None:
        for other, dragon in enumerate(self.dragons):
            if dragon.is_wanted:
                dragon.is_wanted = False
                self.swapped.emit(index, other)
        self._place_dragons()

    def paintEvent(self, event: QPaintEvent) -> None:
        seats = self._setup.seats_by_corner(self._rules)
        colours = {corner: self._look.colour(seat.colour) for corner, seat in seats.items()}
        with QPainter(self) as painter:
            painter.translate(QRectF(self.rect()).center())
            scale = self._radius / DISC_RADIUS / frame_scale(self._rules.star_size)
            painter.scale(scale, scale)
            paint_board(painter, self._look, self._rules, colours, 0)
            for corner, colour in colours.items():
                painter.setPen(QPen(blend(colour, "#000", 0.5), 1.5))
                for centre in (point_of(hole, 0) for hole in self._rules.home_of(corner)):
                    glass = QRadialGradient(centre - QPointF(5, 6), 1.5 * MARBLE_RADIUS)
                    glass.setStops(
                        [(0, blend(colour, "#fff", 0.7)), (0.4, colour), (1, colour.darker(140))]
                    )
                    painter.setBrush(glass)
                    painter.drawEllipse(centre, MARBLE_RADIUS, MARBLE_RADIUS)

    def _place_dragons(self) -> None:
        """The star is as large as the dragons at its points leave room for."""
        size = round(max(44, _DRAGON * min(self.width(), self.height())))
        placed = list(
            zip(self._setup.corners(self._rules), self.dragons[: self._setup.count], strict=False)
        )
        for corner, dragon in placed:
            dragon.fit(size, is_flat=corner % 3 == 0)
        beside = max((dragon.width() for corner, dragon in placed if corner % 3), default=0)
        self._radius = min(
            self.height() / 2 - max(size, 2 * line_height(self)) - _GAP,
            self.width() / 2 - _GAP,
            (self.width() / 2 - beside) / 0.8,
        )
        centre = QRectF(self.rect()).center()
        for corner, dragon in placed:
            box = QRectF(dragon.rect())
            up = math.copysign(1, math.cos(corner * math.tau / 6))
            if corner % 3:  # its nearest corner touches the rim
                right = 1 if corner < 3 else -1
                across = min(0.87 * self._radius, self.width() / 2 - box.width())
                height = math.sqrt(self._radius**2 - across**2) + box.height() / 2
                box.moveCenter(centre + QPointF(right * (across + box.width() / 2), -up * height))
            else:
                box.moveCenter(
                    centre
                    + QPointF((box.width() - size) / 2, -up * (self._radius + box.height() / 2 + 2))
                )
            dragon.move(box.topLeft().toPoint())
        for corner, dragon in placed:
            if corner % 3 == 0:
                self._keep_clear(dragon, [other for _, other in placed if other is not dragon])

    def _keep_clear(self, dragon: DragonButton, others: list[DragonButton]) -> None:
        """The dragon at the top or bottom moves outwards; failing that, its text gets less room."""
        box, is_upper = dragon.geometry(), dragon.y() < self.height() / 2
        for other in (other.geometry() for other in others):
            if box.intersects(other):
                top = other.top() - box.height() if is_upper else other.bottom() + 1
                box.moveTop(max(0, min(top, self.height() - box.height())))
            if box.intersects(other) and other.left() > box.left():
                box.setRight(other.left() - 1)
        dragon.setGeometry(box)


def _role(seat: Seat, has_rivals: bool) -> str:
    people = {Holder.PERSON: tr("Human"), Holder.GUEST: tr("Online guest")}
    role = people.get(seat.holder) or level_of(seat)
    return f"{role} +{seat.head_start}" if seat.head_start and has_rivals else role


def team_letter(setup: Setup, rules: Rules, index: int) -> str:
    if setup.people_per_team == 1 or index >= setup.count:
        return ""
    return side_letter(setup.corners(rules)[index % setup.team_count :: setup.team_count])
