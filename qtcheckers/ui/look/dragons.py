"""The dragons that stand for the players."""

from enum import StrEnum
from functools import lru_cache
from xml.etree import ElementTree

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from ... import _folders
from .colours import blend

ElementTree.register_namespace("", "http://www.w3.org/2000/svg")


class Mood(StrEnum):
    """A dragon's pose."""

    IDLE = "idle"
    TURN = "turn"
    WIN = "win"


def paint_dragon(
    painter: QPainter, box: QRectF, colour: QColor, computer: bool, mood: Mood
) -> None:
    _renderer(colour.name(), computer, mood).render(painter, box)


@lru_cache(maxsize=128)
def _renderer(colour: str, computer: bool, mood: Mood) -> QSvgRenderer:
    path = _folders.shipped("resources") / "dragons" / ("computer.svg" if computer else "human.svg")
    body = QColor(colour)
    shades = {
        "#e03030": colour,
        "#701010": blend(body, "#000", 0.6).name(),
        "#f8b0a0": blend(body, "#fff", 0.55).name(),
    }
    drawing = ElementTree.parse(path).getroot()
    for element in list(drawing.iter()):
        element.attrib = {key: shades.get(value, value) for key, value in element.items()}
        element[:] = [part for part in element if mood in part.get("class", mood).split()]
    return QSvgRenderer(QByteArray(ElementTree.tostring(drawing)))


class Dragon(QWidget):
    """Shows one dragon."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.setFixedSize(size, size)
        self.pose: tuple[QColor, bool, Mood] | None = None

    def show_pose(self, colour: QColor, computer: bool, mood: Mood) -> None:
        if self.pose != (colour, computer, mood):
            self.pose = colour, computer, mood
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.pose:
            with QPainter(self) as painter:
                paint_dragon(painter, QRectF(self.rect()), *self.pose)
