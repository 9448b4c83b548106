"""The one kind of item that the scene has."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPicture
from PySide6.QtWidgets import QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget


class Drawing(QGraphicsRectItem):
    """Replays a picture. Qt keeps its box and its pixels, so a frame copies it without Python."""

    def __init__(self, picture: QPicture, box: QRectF) -> None:
        super().__init__(box)
        self._picture = picture
        self.setPen(Qt.PenStyle.NoPen)
        self.setCacheMode(QGraphicsRectItem.CacheMode.DeviceCoordinateCache)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.drawPicture(0, 0, self._picture)


@contextmanager
def recording(picture: QPicture) -> Iterator[QPainter]:
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield painter
