import re
import runpy
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt, QTranslator
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QGraphicsPathItem,
    QLabel,
    QLineEdit,
    QProgressBar,
    QWidget,
)

from qtcheckers.ui import sounds, widgets
from qtcheckers.ui.help import Manual
from qtcheckers.ui.language import CONTEXT
from support import ROOT, new_game, played


@pytest.mark.parametrize("name", ["<b>x</b>", "A&B", "{name}"])
def test_a_name_appears_just_so_everywhere(table, name):
    QTest.keyClicks(table.setup.seats[0].name, name)
    assert table.setup.ring.dragons[0].captions[0] == table.setup.starter.itemText(0) == name
    table.begin(played(new_game(), 500), name=name)
    assert name in table.board.banner.title.text()
    assert name in table.board.moves.model().index(1, 0).data()
    table.choose("Move", "Undo")
    assert table.board.indicator.name.text() == name
    for label in table.window.findChildren(QLabel):
        assert label.textFormat() == Qt.TextFormat.PlainText
    item = table.action("Computer Plays").menu().actions()[0].text()
    assert re.sub("&(.)", r"\1", item) == f"{name} (Red)"
    assert "<b>" not in widgets.tooltip(name)


def test_every_control_has_a_name(table):
    table.choose("Game", "Plugins")
    kinds = (QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QProgressBar)
    for _ in ("setup", "board"):
        for widget in table.window.findChildren(QWidget):
            if isinstance(widget, kinds) and widget.isVisible() and widget.height() > 0:
                name = QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
                assert name or widget.inherits("QHeaderView"), widget
        table.begin()


def test_screen_readers_hear_turns_moves_and_refusals(table, monkeypatch):
    heard = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: heard.append(e.message()))
    table.begin()
    table.key(Qt.Key.Key_Right)
    table.click(111, 3, 16)
    table.settle()
    assert heard[2:] == [
        "Hole 61, row 9, place 6: empty",
        "That marble belongs to another player.",
        "Selected. Destinations: 2",
        "Red: 3-16",
        "Green is to move.",
    ]


def test_the_colour_blind_palette_gives_each_colour_a_symbol(table):
    table.begin(new_game(players=6))
    table.choose("View", "Colour-Blind Palette")
    symbols = [
        i for i in table.scene.items() if isinstance(i, QGraphicsPathItem) and i.parentItem()
    ]
    assert len(symbols) == 60
    assert len({symbol.path().boundingRect().getRect() for symbol in symbols}) == 6


def test_reduced_motion_moves_at_once(open_table):
    table = open_table(reduced_motion=True)
    table.begin()
    table.click(3, 16)
    assert (table.stage.hops.is_running, table.marked("LAST_PATH")) == (False, (3, 16))
    table.assert_scene_shows_the_game()


def test_sound_uses_the_first_player_that_works_and_can_be_muted(open_table, tmp_path, monkeypatch):
    player = tmp_path / "player"
    player.write_text('#!/bin/sh\necho "$1" >> played\n')
    player.chmod(0o755)
    monkeypatch.setattr(sounds, "_PLAYERS", ("no-such-player", "false", str(player)))
    table = open_table(sound=True)
    table.begin()
    table.click(60)
    table.choose("View", "Sound")
    table.click(60)
    table.window.close()
    assert (tmp_path / "played").read_text().count("refusal.wav") == 1


@pytest.mark.parametrize("language", ["de", "zh_CN"])
def test_every_text_is_translated_with_its_fields(qapp, language):
    folder = ROOT / "resources" / "translations"
    texts = runpy.run_path(str(ROOT / "packaging" / "translate.py"))["collect_texts"]()
    messages = ElementTree.parse(folder / f"qtcheckers_{language}.ts").iter("message")
    written = {message.findtext("source"): message.findtext("translation") for message in messages}
    translator = QTranslator()
    assert translator.load(str(folder / f"qtcheckers_{language}.qm"))
    assert set(written) == set(texts)
    for text, translation in written.items():
        assert translator.translate(CONTEXT, text) == translation != ""
        assert set(re.findall(r"{\w+}", text)) == set(re.findall(r"{\w+}", translation))


@pytest.mark.parametrize(
    ("item", "words"), [("Playing", "Draw the Path"), ("Rules", "Target lock")]
)
def test_help_opens_the_manual_offline(table, item, words):
    table.choose("Help", item)
    assert words in table.window.findChild(Manual).browser.toPlainText()
