"""The board, as large as it can be, with the controls in the corners that a round board leaves."""

from PySide6.QtCore import QEvent, QPoint, QRect
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from ..board.geometry import SCENE

_GAP = 8
_FREE_CORNER = 0.235  # of the board's width: no marble, plate or clock comes there
_LOW_ROW = 0.8  # a row of buttons is lower than the indicator, so it can reach further in
_NARROWEST_BANNER = 300
_NARROWEST_INDICATOR, _WIDEST_INDICATOR = 180, 320


class Stage(QWidget):
    """Owns the places of the board, the four corners' widgets, and what floats over the board."""

    def __init__(
        self,
        board: QWidget,
        corners: tuple[QWidget, QWidget, QWidget, QWidget],
        banner: QWidget,
        ending: QWidget,
    ) -> None:
        """`corners` are top left, top right, bottom left and bottom right."""
        super().__init__()
        self._board, self._corners, self._banner, self._ending = board, corners, banner, ending
        self._widest = 0
        for widget in (board, *corners, ending, banner):
            widget.setParent(self)
        self.setMinimumSize(380, 380)

    def begin_game(self) -> None:
        self._widest = 0

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.arrange()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        """Within a game the corners only ever ask for more room, so the board stays put."""
        indicator, top_right, bottom_left, bottom_right = self._corners
        buttons = int(_LOW_ROW * bottom_right.sizeHint().width())
        self._widest = max(self._widest, _NARROWEST_INDICATOR, buttons)
        inside = self.rect().adjusted(_GAP, _GAP, -_GAP, -_GAP)
        board = self._fitted(self.rect())
        free = min(board.left(), self.width() - board.right()) + _FREE_CORNER * board.width() - _GAP
        left_free = board.right() - int(_FREE_CORNER * board.width()) - 40
        if free < self._widest:
            above, below = indicator.minimumHeight(), bottom_left.sizeHint().height()
            board = self._fitted(self.rect().adjusted(0, above + _GAP, 0, -below - _GAP))
            free, left_free = 0.45 * inside.width(), 0
        self._board.setGeometry(board)
        width = min(_WIDEST_INDICATOR, int(free))
        indicator.setGeometry(_GAP, _GAP, width, indicator.heightForWidth(width))
        for widget, move in (
            (top_right, QRect.moveTopRight),
            (bottom_left, QRect.moveBottomLeft),
            (bottom_right, QRect.moveBottomRight),
        ):
            box = QRect(QPoint(), widget.sizeHint())
            x = inside.left() if widget is bottom_left else inside.right()
            move(box, QPoint(x, inside.top() if widget is top_right else inside.bottom()))
            widget.setGeometry(box)
        self._place_ending(board)
        self._place_banner(
            max(left_free, indicator.geometry().right() + _GAP), top_right.geometry()
        )

    def _place_ending(self, board: QRect) -> None:
        width = min(420, max(330, board.width() * 9 // 20))
        box = QRect(0, 0, width, min(self.height(), self._ending.heightForWidth(width)))
        box.moveCenter(board.center())
        box.moveTop(max(0, min(box.top(), self.height() - box.height())))
        self._ending.setGeometry(box)

    def _place_banner(self, left: int, buttons: QRect) -> None:
        """At the top right, clear of the marbles and the clocks."""
        right, top = buttons.left() - 2, _GAP
        if right - left < _NARROWEST_BANNER:
            right = buttons.right()
            top = _GAP if buttons.width() < 2 * buttons.height() else buttons.bottom() + 4
        width = min(self._banner.sizeHint().width(), right - left)
        self._banner.setGeometry(right - width, top, width, self._banner.heightForWidth(width))

    def _fitted(self, area: QRect) -> QRect:
        """In the middle of the window if there is room, so that folding the panel leaves it be."""
        height = min(area.height(), int(area.width() * SCENE.height() / SCENE.width()))
        box = QRect(0, 0, int(height * SCENE.width() / SCENE.height()), height)
        box.moveCenter(area.center())
        room = (area.width() - box.width()) // 2
        wanted = (self.window().width() - self.width()) // 2
        return box.translated(max(0, min(wanted, room - self._widest // 2)), 0)
