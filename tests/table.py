"""Drives the real window as a person does."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from qtcheckers.ui.board.scene import Mark
from qtcheckers.ui.window import MainWindow
from support import new_game, record_of

LEFT = Qt.MouseButton.LeftButton
PATIENCE = 60_000  # milliseconds; no test depends on being quick


class Table:
    def __init__(self, qtbot, **settings):
        self.qtbot, self.window = qtbot, MainWindow()
        self.director, self.stage = self.window.director, self.window.stage
        self.board, self.setup, self.scene = self.window.board, self.window.setup, self.stage.scene
        self.window.preferences.update(**{"speed": 8.0, "sound": False} | settings)
        self.window.show()
        self.window.activateWindow()
        self.wait(lambda: self.window.plugins.is_complete and self.window.isActiveWindow())

    @property
    def game(self):
        return self.director.game

    @property
    def messages(self):
        return [self.board.messages.item(n).text() for n in range(self.board.messages.count())]

    @property
    def offers(self):
        return {b.text(): b for b in self.board.banner.buttons if b.isVisible()}

    @property
    def drawn_path(self):
        return self.stage.picker.path

    def marked(self, name):
        return self.scene.marked[Mark[name]]

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def begin(self, game=None, computers=(), strategy="greedy", **seat):
        record = record_of(game or new_game(), strategy=strategy, **seat)
        seats = {c: replace(s, computer=c in computers) for c, s in record.seats.items()}
        self.director.begin(replace(record, seats=seats))

    def wait_until_warm(self, strategy):
        entry = self.window.plugins.catalog.strategy(strategy)
        self.wait(self.director.crew.warmup.request(entry).ready.is_set)

    def settle(self):
        """Waits for a human's turn, a pause or the end."""
        director = self.director
        self.wait(
            lambda: (
                (director.waits_for_human or self.game.end or director.is_paused)
                and not self.stage.hops.is_running
            )
        )

    def point(self, hole):
        return self.stage.view.mapFromScene(self.scene.point(hole))

    def click(self, *holes):
        for hole in holes:
            QTest.mouseClick(self.stage.view.viewport(), LEFT, pos=self.point(hole))

    def double_click(self, hole):
        """As a window system sends it: press, release, double-click, release."""
        viewport = self.stage.view.viewport()
        self.click(hole)
        QTest.mouseDClick(viewport, LEFT, pos=self.point(hole))
        QTest.mouseRelease(viewport, LEFT, pos=self.point(hole))

    def drag(self, origin, destination):
        viewport = self.stage.view.viewport()
        QTest.mousePress(viewport, LEFT, pos=self.point(origin))
        QTest.mouseMove(viewport, self.point(destination))
        QTest.mouseRelease(viewport, LEFT, pos=self.point(destination))

    def press(self, widget):
        assert widget.isVisible()
        assert widget.isEnabled()
        QTest.mouseClick(widget, LEFT)

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(self.window.focusWidget(), key, modifier)

    def action(self, *titles):
        """The menu item that those titles lead to; the last may be its beginning."""
        menu = self.window.menuBar()
        for title in titles:
            texts = {action.text().replace("&", ""): action for action in menu.actions()}
            action = texts.get(title) or next(a for t, a in texts.items() if t.startswith(title))
            if menu := action.menu():
                menu.aboutToShow.emit()
        return action

    def choose(self, *titles):
        action = self.action(*titles)
        assert action.isEnabled()
        action.trigger()

    def pick(self, combo, text):
        combo.setCurrentIndex(combo.findText(text))
        assert combo.currentText() == text
        combo.activated.emit(combo.currentIndex())

    def message_box(self):
        def shown():
            return [box for box in self.window.findChildren(QMessageBox) if box.isVisible()]

        self.wait(shown)
        return shown()[0]

    def assert_scene_shows_the_game(self):
        position, seats = self.game.position, self.director.seats
        wanted = {h: seats[c].colour for c in position.order for h in position.marbles(c)}
        assert {hole: marble.slot for hole, marble in self.scene.marbles.items()} == wanted
        assert all(m.shadow.pos() == self.scene.point(h) for h, m in self.scene.marbles.items())
