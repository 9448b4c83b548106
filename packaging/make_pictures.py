"""Takes the manual's screenshots of the real window, and draws its diagrams."""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEventLoop, QRectF, Qt, QTimer
from PySide6.QtGui import QFont, QImage, QPainter

from qtcheckers import CORNERS, HOLES, Move, Position, Rules, Variant, tip
from qtcheckers.arena import play_match
from qtcheckers.core.game import Game
from qtcheckers.formats.record import COLOURS, Record, Seat
from qtcheckers.ui.app import start_application
from qtcheckers.ui.board.geometry import SCENE, SPACING
from qtcheckers.ui.board.scene import BoardScene, Mark
from qtcheckers.ui.window import MainWindow

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "pictures"
CLASSIC = Variant("classic", "", Rules())
WINDOW = 1080, 760
PAGE_WIDTH, TILE = 1280, 320
NAMES = ("Ada", "", "Ben", "", "Mia", "")


def wait(condition=lambda: True):
    loop, timer = QEventLoop(), QTimer()
    timer.timeout.connect(lambda: condition() and loop.quit())
    timer.start(200)
    loop.exec()


def record_of(strategies, moves, seed):
    """The beginning of a game between those strategies, with people in the named seats."""
    (result,) = play_match(strategies, games=1, seed=seed, opening=0).games
    game = Game.begin(CLASSIC, Position.parse(result.start))
    for text in result.moves[:moves]:
        game = game.apply(Move.parse(text))
    seats = zip(game.position.order, COLOURS, NAMES, strict=False)
    return Record(game, {c: Seat(colour, not name, name=name) for c, colour, name in seats})


def take_screenshots(window):
    def save(name):
        wait()
        window.grab().save(str(FOLDER / f"{name}.png"))

    def longest_path():
        position = window.director.game.position
        return max(position.legal_moves(), key=position.gain).path

    view = window.stage.view
    for _ in range(3):
        window.setup.count.click()
    save("setup")
    window.director.begin(record_of(["club"] * 6, 48, seed=3))
    window.board.tabs.setCurrentWidget(window.board.moves)
    view.pressed.emit(longest_path()[0])
    view.hovered.emit(longest_path()[-1])
    save("game")
    window.preferences.update(way_to_move="path", scheme="dark")
    window.director.begin(record_of(["club"] * 3, 27, seed=2))
    for hole in longest_path():
        view.pressed.emit(hole)
    save("path")
    window.preferences.update(scheme="light", theme="plain")
    window.director.begin(record_of(["casual", "expert"], 200, seed=1))
    window.analysis.start()
    wait(lambda: not window.analysis.progress.isVisible())
    window.analysis.list.setCurrentRow(0)
    save("analysis")


class Diagram:
    def __init__(self, window, height):
        self.scene = BoardScene(window.looks.now, window)
        self.image = QImage(PAGE_WIDTH, height, QImage.Format.Format_RGB32)
        self.image.fill(window.looks.now.background)
        self.painter = QPainter(self.image)
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def draw(self, area, part, marbles, path=(), players=2):
        """Shows `part` of the scene in `area`. `marbles` has each corner's holes."""
        owners = {hole: str(corner) for corner, holes in marbles.items() for hole in holes}
        cells = "".join(owners.get(hole, ".") for hole in HOLES)
        position = replace(Position.start(players), cells=cells)
        self.scene.show_position(position, dict(zip(position.order, COLOURS, strict=False)))
        self.scene.mark(Mark.ADVICE, path)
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


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        os.environ["QTCHECKERS_HOME"] = home
        application = start_application()
        window = MainWindow()
        window.preferences.update(sound=False, scheme="light")
        window.resize(*WINDOW)
        window.show()
        wait(lambda: window.plugins.is_complete)
        for draw in (draw_holes, draw_moves, draw_sealed, take_screenshots):
            draw(window)
        window.close()
        application.quit()


if __name__ == "__main__":
    main()
