"""The board, as large as it can be, with the controls round it. Only a new size moves it."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QRect
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from ..board.geometry import SCENE
from ..support.widgets import scaled_size
from .banner import Banner
from .indicator import Indicator

_GAP = 8
_FREE_CORNER = 0.235  # of the board's width: no marble, plate or clock comes there
_USUAL_BOARD = 640  # beside a larger one, the indicator grows


class Corners(NamedTuple):
    top_left: Indicator
    top_right: QWidget
    bottom_left: QWidget
    bottom_right: QWidget


class Stage(QWidget):
    """Owns the places of the board, the corners' widgets, the line under it and the end card."""

    def __init__(self, board: QWidget, corners: Corners, banner: Banner, ending: QWidget) -> None:
        super().__init__()
        self._board, self._corners, self._banner, self._ending = board, corners, banner, ending
        for widget in (board, *corners, banner, ending):
            widget.setParent(self)
        self.setMinimumSize(380, 380)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.arrange()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        indicator, top_right, bottom_left, bottom_right = self._corners
        inside, line = self.rect().adjusted(_GAP, _GAP, -_GAP, -_GAP), self._banner.usual_height
        area = self.rect().adjusted(0, 0, 0, -line - _GAP // 2)
        board = self._fitted(area)
        zoom = max(1.0, board.width() / _USUAL_BOARD)
        indicator.set_zoom(round(zoom, 1))
        free = board.left() + _FREE_CORNER * board.width() - _GAP
        if free < 120 * zoom + scaled_size(50):
            board = self._fitted(area.adjusted(0, indicator.minimumHeight() + _GAP, 0, 0))
            free = 0.6 * inside.width()
        self._board.setGeometry(board)
        width = int(min(scaled_size(320) * zoom, free))
        indicator.setGeometry(_GAP, _GAP, width, indicator.heightForWidth(width))
        for widget in (top_right, bottom_left, bottom_right):
            box = QRect(QPoint(), widget.sizeHint())
            box.moveCenter(QPoint(0, self.height() - (line + _GAP) // 2))
            box.moveLeft(_GAP if widget is bottom_left else inside.right() - box.width())
            if widget is top_right:
                box.moveTop(_GAP)
            widget.setGeometry(box)
        self._place_banner(board, bottom_left.geometry().right(), bottom_right.geometry().left())
        self._place_ending(board)

    def _place_banner(self, board: QRect, left: int, right: int) -> None:
        """Under the board, between the buttons; or above them, if they leave it little room."""
        bottom, wanted = self.height() - _GAP // 2, self._banner.sizeHint().width()
        if right - left < min(wanted, scaled_size(230)):
            left, right, bottom = 0, self.width(), bottom - self._banner.usual_height
        width = min(wanted, right - left - 2 * _GAP)
        height = max(self._banner.usual_height, self._banner.heightForWidth(width))
        x = max(left + _GAP, min(board.center().x() - width // 2, right - _GAP - width))
        self._banner.setGeometry(x, bottom - height, width, height)

    def _place_ending(self, board: QRect) -> None:
        width = min(self.width() - 2 * _GAP, scaled_size(410))
        box = QRect(0, 0, width, min(self.height(), self._ending.heightForWidth(width)))
        box.moveCenter(board.center())
        box.moveTop(max(0, min(box.top(), self.height() - box.height())))
        box.moveLeft(max(0, min(box.left(), self.width() - box.width())))
        self._ending.setGeometry(box)

    def _fitted(self, area: QRect) -> QRect:
        """In the middle of the window if there is room, so that folding the panel leaves it be."""
        height = min(area.height(), int(area.width() * SCENE.height() / SCENE.width()))
        box = QRect(0, 0, int(height * SCENE.width() / SCENE.height()), height)
        box.moveCenter(area.center())
        room = (area.width() - box.width()) // 2
        wanted = (self.window().width() - self.width()) // 2
        return box.translated(max(0, min(max(wanted, room // 2), room)), 0)
