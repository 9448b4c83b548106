"""Shows the scene at any size, and reports the mouse, fingers and keys in terms of holes."""

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView

from ...core.board import star_holes
from ..support.language import tr
from .geometry import hole_near, hole_towards
from .marks import Mark
from .scene import BoardScene

_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_CENTRE_HOLE = 60


class BoardView(QGraphicsView):
    """Owns the keyboard's cursor, and the state of a drag."""

    pressed = Signal(object)  # a hole, or None beside the board
    double_clicked = Signal(object)
    dragged = Signal(object)  # a point of the scene
    released = Signal(object, bool)  # and whether it ends a drag
    hovered = Signal(object)
    entered = Signal(int)  # Enter or Space, at the cursor
    cursor_moved = Signal(int)
    cycled = Signal(int)  # to the next choice, or the one before
    escaped = Signal()
    backed_up = Signal()

    def __init__(self, scene: BoardScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self.cursor_hole = _CENTRE_HOLE
        self._pressed_at: QPoint | None = None
        self._pressed_hole: int | None = None
        self._is_dragging = False
        self.setAccessibleName(
            tr("Board. Arrow keys move the cursor, N goes to the next choice, and Enter picks it.")
        )
        self.setMinimumSize(240, 240)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setAcceptDrops(False)  # a dropped file is the window's
        self.viewport().setMouseTracking(True)
        scene.sceneRectChanged.connect(self._fit)

    def move_cursor(self, hole: int) -> None:
        self.cursor_hole = hole
        self._scene.ring(Mark.CURSOR, [hole])
        self.hovered.emit(hole)
        self.cursor_moved.emit(hole)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        self.fitInView(self._scene.sceneRect(), Qt.AspectRatioMode.KeepAspectRatio)
        if self.cursor_hole not in star_holes(self._scene.star_size):
            self.cursor_hole = _CENTRE_HOLE

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._scene.ring(Mark.CURSOR, ())
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at, self._is_dragging = event.position().toPoint(), False
            self._pressed_hole = self._hole(event)
            self.pressed.emit(self._pressed_hole)
        elif event.button() == Qt.MouseButton.RightButton:
            self.escaped.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._hole(event) != self._pressed_hole:  # as two quick taps on a touch screen arrive
            self.mousePressEvent(event)
        elif event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at, self._is_dragging = event.position().toPoint(), False
            self.double_clicked.emit(self._hole(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self._pressed_at is not None:
            travelled = (point - self._pressed_at).manhattanLength()
            self._is_dragging |= travelled >= QApplication.startDragDistance()
            if self._is_dragging:
                self.dragged.emit(self.mapToScene(point))
        self.hovered.emit(self._hole(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at = None
            self.released.emit(self._hole(event), self._is_dragging)

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered.emit(None)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        """Qt gives Tab as the reason for the focus also when a button hides, so we wait for it."""
        if event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            self.move_cursor(self.cursor_hole)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._scene.ring(Mark.CURSOR, ())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if arrow := _ARROWS.get(Qt.Key(key)):
            self.move_cursor(
                hole_towards(self.cursor_hole, self._scene.turn, self._scene.star_size, *arrow)
            )
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._scene.ring(Mark.CURSOR, [self.cursor_hole])
            self.entered.emit(self.cursor_hole)
        elif key == Qt.Key.Key_N:
            self.cycled.emit(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        elif key == Qt.Key.Key_Escape:
            self.escaped.emit()
        elif key == Qt.Key.Key_Backspace:
            self.backed_up.emit()
        else:
            event.ignore()

    def _hole(self, event: QMouseEvent) -> int | None:
        return hole_near(
            self.mapToScene(event.position().toPoint()), self._scene.turn, self._scene.star_size
        )
