"""Drives the real window as a person does."""

import os
from random import Random

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu, QMessageBox

from qtcheckers.table.situation import Wait
from qtcheckers.ui.board.marks import Mark
from qtcheckers.ui.network.invite_dialog import InviteDialog
from qtcheckers.ui.network.join_dialog import JoinDialog
from qtcheckers.ui.window import MainWindow
from support import greedy_move, new_game, record_of, wait_until

LEFT = Qt.MouseButton.LeftButton
PATIENCE_SECONDS = int(os.environ.get("QTCHECKERS_PATIENCE", 120))  # no test depends on being quick


def pause(milliseconds):
    """Runs the event loop. Unlike `QTest.qWait`, it lets the other threads run too."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop, loop.quit)
    loop.exec()


class Table:
    def __init__(self, **settings):
        self.window = MainWindow()
        self.models = self.window.models
        self.session, self.cursor = self.models.session, self.models.cursor
        self.models.preferences.update(**{"speed": 8.0, "sound": False} | settings)
        self.window.show()
        self.window.activateWindow()
        self.wait(lambda: self.models.plugins.is_complete and self.window.isActiveWindow())

    @property
    def pages(self):
        return self.window.pages

    @property
    def setup(self):
        return self.pages.setup

    @property
    def panel(self):
        return self.pages.board

    @property
    def board(self):
        return self.panel.board

    @property
    def scene(self):
        return self.board.scene

    @property
    def state(self):
        return self.session.state

    @property
    def game(self):
        return self.state.game

    @property
    def seats(self):
        return self.state.record.seats

    @property
    def messages(self):
        return self.panel.side.messages.log.toPlainText().splitlines()

    @property
    def card_views(self):
        return [*self.panel.side.cards.views, *self.panel.ending.views]

    @property
    def cards(self):
        """Each card's text, by its title."""
        return {view.card.title: view.card.text for view in self.card_views}

    @property
    def offers(self):
        return {b.text(): b for view in self.card_views for b in view.buttons}

    @property
    def tally(self):
        person = self.pages.people.person
        return person.tally.text() if person else ""

    def ringed(self, name):
        return self.scene.rings[Mark[name]]

    def arrows(self, name):
        return [arrow.path for arrow in self.scene.arrows[Mark[name]]]

    def wait(self, condition):
        return wait_until(condition, seconds=PATIENCE_SECONDS, meanwhile=lambda: pause(2))

    def begin(self, game=None, computers=(), strategy="greedy", **seat):
        self.session.begin(record_of(game or new_game(), computers, strategy=strategy, **seat))

    def settle(self):
        """Waits until the board shows a person's turn, a pause, a fault or the end."""

        def is_settled():
            if not self.session.is_open:
                return False
            waits = self.state.is_over or self.session.view.waits - {Wait.RULING}
            return self.board.is_settled and (self.session.awaits_person or waits)

        self.wait(is_settled)

    def move(self, move):
        if move.is_pass:
            self.press(self.panel.controls.pass_)
        else:
            self.click(move.origin, move.destination)
            if self.panel.controls.done.isVisible():
                self.press(self.panel.controls.done)

    def accept(self, offer):
        self.wait(lambda: offer in self.offers)
        self.press(self.offers[offer])

    def point(self, hole):
        return self.board.view.mapFromScene(self.scene.point(hole))

    def click(self, *holes):
        for hole in holes:
            QTest.mouseClick(self.board.view.viewport(), LEFT, pos=self.point(hole))

    def double_click(self, hole):
        """As a window system sends it: press, release, double-click, release."""
        viewport = self.board.view.viewport()
        self.click(hole)
        QTest.mouseDClick(viewport, LEFT, pos=self.point(hole))
        QTest.mouseRelease(viewport, LEFT, pos=self.point(hole))

    def drag(self, origin, destination):
        viewport = self.board.view.viewport()
        QTest.mousePress(viewport, LEFT, pos=self.point(origin))
        QTest.mouseMove(viewport, self.point(destination))
        QTest.mouseRelease(viewport, LEFT, pos=self.point(destination))

    def hover(self, widget, point):
        plain = Qt.MouseButton.NoButton, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
        event = QMouseEvent(QEvent.Type.MouseMove, point, widget.mapToGlobal(point), *plain)
        QCoreApplication.sendEvent(widget, event)

    def press(self, widget):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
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
            if menu := self.menu_of(action):
                menu.aboutToShow.emit()
        return action

    def menu_of(self, action):
        """On PySide6 6.8, `action.menu()` can delete the menu."""
        return next((m for m in self.window.findChildren(QMenu) if m.menuAction() is action), None)

    def choose(self, *titles):
        action = self.action(*titles)
        assert action.isEnabled()
        action.trigger()

    def pick(self, combo, text):
        if combo.findText(text) < 0:
            combo.setCurrentIndex(combo.findText("More…"))
            combo.activated.emit(combo.currentIndex())
            self.wait(combo.view().isVisible)
            combo.hidePopup()
        combo.setCurrentIndex(combo.findText(text))
        assert combo.currentText() == text
        combo.activated.emit(combo.currentIndex())

    def set_level(self, name):
        scale = self.setup.scale
        QTest.mouseClick(scale, LEFT, pos=scale.name_boxes()[name].center())

    def message_box(self):
        def shown():
            return [box for box in self.window.findChildren(QMessageBox) if box.isVisible()]

        self.wait(shown)
        return shown()[0]

    def confirm(self, caption):
        box = self.message_box()
        next(button for button in box.buttons() if button.text() == caption).click()

    def resign(self):
        self.choose("Game", "Resign")
        self.confirm("Resign")

    def assert_scene_shows_the_cursor(self):
        position, seats = self.cursor.game.position, self.seats
        wanted = {h: seats[c].colour for c in position.order for h in position.marbles(c)}
        assert {hole: marble.slot for hole, marble in self.scene.marbles.items()} == wanted
        assert all(m.shadow.pos() == self.scene.point(h) for h, m in self.scene.marbles.items())

    def join(self, invitation, name):
        self.choose("Game", "Join")
        dialog = self.window.findChild(JoinDialog)
        dialog.invitation.setText(invitation)
        dialog.name.setText(name)
        self.press(dialog.join)

    def play_to_the_end(self):
        """Moves greedily, by mouse, for the people at this screen."""

        def is_our_turn():
            return self.session.awaits_person

        while self.wait(lambda: self.game.end or is_our_turn()) and not self.game.end:
            before = self.game
            self.move(greedy_move(before.position, Random(before.move_count)))
            self.wait(lambda before=before: self.game is not before)


def host(table, *players):
    """Returns the invitation, as its card shows it."""
    table.press(table.setup.counts[len(players) + 1])
    for row, player in zip(table.setup.seats[1:], players, strict=False):
        table.pick(row.player, player)
    table.press(table.setup.play)
    table.wait(lambda: "Invite the others" in table.cards)
    return table.panel.side.cards.views[0].card.code


def let_browsers_in(table):
    """Returns their link."""
    table.choose("Game", "Invite Guests")
    dialog = table.window.findChild(InviteDialog)
    table.press(dialog.ways.browsers)
    link = table.wait(dialog.ways.link.text)
    table.press(dialog.done_)
    return link
