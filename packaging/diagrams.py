"""Draws the diagrams of the rules, for make_pictures.py."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QImage, QPainter

from qtcheckers import CORNERS, HOLES, Position, tip
from qtcheckers.formats.record import COLOURS
from qtcheckers.ui.board.geometry import SCENE, SPACING
from qtcheckers.ui.board.marks import Mark
from qtcheckers.ui.board.scene import BoardScene

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "pictures"
PAGE_WIDTH, TILE = 1280, 320


class Diagram:
    """Owns a scene, and the image that parts of it are drawn into."""

    def __init__(self, window, height):
        look = window.models.looks.now
        self.scene = BoardScene(look, window)
        self.image = QImage(PAGE_WIDTH, height, QImage.Format.Format_RGB32)
        self.image.fill(look.background)
        self.painter = QPainter(self.image)
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def draw(self, area, part, marbles, path=(), players=2):
        """Shows `part` of the scene in `area`. `marbles` has each corner's holes."""
        owners = {hole: str(corner) for corner, holes in marbles.items() for hole in holes}
        cells = "".join(owners.get(hole, ".") for hole in HOLES)
        position = replace(Position.start(players), cells=cells)
        self.scene.show_position(position, dict(zip(position.order, COLOURS, strict=False)))
        self.scene.draw_path(Mark.ADVICE, path)
        self.scene.render(self.painter, area, part)

    def around(self, hole, width, height):
        part = QRectF(0, 0, width * SPACING, height * SPACING)
        part.moveCenter(self.scene.point(hole))
        return part

    def write(self, area, text, pixels, colour):
        font = QFont()
        font.setPixelSize(pixels)
        font.setBold(True)
        self.painter.setFont(font)
        self.painter.setPen(colour)
        self.painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)

    def save(self, name):
        self.painter.end()
        self.image.save(str(FOLDER / f"{name}.png"))


def draw_holes(window):
    diagram, area = Diagram(window, 1000), QRectF(140, 0, 1000, 1000)
    diagram.draw(area, SCENE, {}, players=6)

    def label(point, text, pixels, colour):
        box = QRectF(0, 0, 60, 60)
        box.moveCenter(area.center() + point * (area.width() / SCENE.width()))
        diagram.write(box, str(text), pixels, colour)

    for hole in HOLES:
        label(diagram.scene.point(hole), hole, 14, "white")
    for corner in CORNERS:
        beside = diagram.scene.point(tip((corner + 1) % 6)) * 0.17
        label(diagram.scene.point(tip(corner)) * 0.93 + beside, corner, 44, "black")
    diagram.save("holes")


def draw_moves(window):
    diagram = Diagram(window, TILE + 50)
    examples = {
        "Step": ((60, 51), []),
        "Jump": ((59, 61), [60]),
        "Chain": ((78, 58, 60, 42), [68, 59, 51]),
        "Long jump": ((58, 62), [60]),
    }
    for number, (title, (path, others)) in enumerate(examples.items()):
        area = QRectF(number * TILE + 6, 6, TILE - 12, TILE - 12)
        diagram.draw(area, diagram.around(60, 5.4, 5.4), {0: path[:1], 3: others}, path)
        diagram.write(QRectF(number * TILE, TILE, TILE, 50), title, 28, "black")
    diagram.save("moves")


def draw_sealed(window):
    diagram, marbles = Diagram(window, 420), {0: [1, 2, 3, 5], 3: [4, 6, 7, 8, 9]}
    diagram.draw(QRectF(0, 0, PAGE_WIDTH, 420), diagram.around(4, 16, 5.25), marbles)
    diagram.save("sealed")
