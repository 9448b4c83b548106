"""The one scale of difficulty: twenty levels, with five names along them."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QSlider

from ...formats.record import LADDER, Seat
from ...library.ladder import ladder
from ..support.language import tr
from ..support.widgets import line_height
from ..words.names import strategy_name

_HANDLE = 18  # as in the style sheet


def at_step(seat: Seat, step: int) -> Seat:
    """Under the step's name, if it has one."""
    name = next((name for name, own in ladder().levels.items() if own == step), None)
    return seat.with_strategy(name) if name else seat.with_strategy(LADDER, str(step))


class LevelScale(QSlider):
    """A click on a name, or anywhere between, chooses that level."""

    def __init__(self, chosen: Callable[[int], object] = lambda step: None) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setRange(1, ladder().steps[-1])
        self.setAccessibleName(tr("Strength of the computer"))
        self.setPageStep(4)
        self.valueChanged.connect(chosen)

    def show_step(self, step: int) -> None:
        with QSignalBlocker(self):
            self.setValue(step)

    def sizeHint(self) -> QSize:
        return QSize(16 * line_height(self), 2 * line_height(self) + _HANDLE + 2)

    def minimumSizeHint(self) -> QSize:
        return QSize(10 * line_height(self), self.sizeHint().height())

    def name_boxes(self) -> dict[str, QRect]:
        """Every other one stands above the line, so that long ones have room."""
        font, line, boxes = self.font(), line_height(self), {}
        font.setBold(True)
        for index, (name, step) in enumerate(ladder().levels.items()):
            width = QFontMetrics(font).horizontalAdvance(strategy_name(name)) + 2
            left = max(0, min(self._x_of(step) - width // 2, self.width() - width))
            boxes[name] = QRect(left, 0 if index % 2 else self.height() - line, width, line)
        return boxes

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, middle = self.palette(), self.height() // 2
        with QPainter(self) as painter:
            for name, box in self.name_boxes().items():
                step, font = ladder().levels[name], self.font()
                font.setBold(step == self.value())
                ink = palette.text() if step == self.value() else palette.placeholderText()
                painter.setFont(font)
                painter.setPen(ink.color())
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, strategy_name(name))
                painter.fillRect(self._x_of(step) - 1, middle - 7, 2, 14, palette.placeholderText())
        super().paintEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        boxes = self.name_boxes().items()
        if name := next((n for n, box in boxes if box.contains(event.position().toPoint())), ""):
            self.setValue(ladder().levels[name])
        else:
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            x = event.position().x()
            self.setValue(min(ladder().steps, key=lambda step: abs(self._x_of(step) - x)))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _x_of(self, step: int) -> int:
        return _HANDLE // 2 + (self.width() - _HANDLE) * (step - 1) // (self.maximum() - 1)
