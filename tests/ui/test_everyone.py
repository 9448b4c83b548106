import re
import runpy
from functools import partial
from itertools import combinations, product
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QRectF, Qt, QTranslator
from PySide6.QtGui import QAccessible, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QLabel,
    QLineEdit,
    QProgressBar,
    QWidget,
)

from qtcheckers.ui.look.colours import ink_on
from qtcheckers.ui.menus.help import Manual
from qtcheckers.ui.support import language as languages
from qtcheckers.ui.support import sounds, widgets
from qtcheckers.ui.support.language import CONTEXT
from support import ROOT, new_game, played, posix_only
from window import pause


@pytest.mark.parametrize("name", ["<b>x</b>", "A&B", "{name}"])
def test_a_name_appears_just_so_everywhere(table, name):
    QTest.keyClicks(table.setup.seats[0].name, name)
    assert table.setup.ring.dragons[0].captions[0] == table.setup.terms.starter.itemText(0) == name
    table.begin(played(new_game(), 500), name=name)
    assert name in next(iter(table.cards))
    assert name in table.panel.side.moves.list.index_of(1).data()
    table.choose("Move", "Undo")
    table.confirm("Take back")
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert table.panel.indicator.name.text() == name
    for label in table.window.findChildren(QLabel):
        assert label.textFormat() == Qt.TextFormat.PlainText
    item = table.menu_of(table.action("Computer Plays")).actions()[0].text()
    assert re.sub("&(.)", r"\1", item) == f"{name} (Red)"
    assert "<b>" not in widgets.tooltip(name)


def test_every_control_has_a_name(table):
    def show_review():
        table.begin(played(new_game(), 4))
        table.choose("Study", "Review")

    kinds = (QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QProgressBar)
    pages = [("Game", page) for page in ("Plugins", "Games", "People", "Join")]
    pages += [("Study", "Puzzles"), ("Study", "Edit Position")]
    for show in [
        *(partial(table.choose, *page) for page in pages),
        table.begin,
        show_review,
    ]:
        show()
        for widget in table.window.findChildren(QWidget):
            if isinstance(widget, kinds) and widget.isVisible() and widget.height() > 0:
                name = QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
                assert name or widget.inherits("QHeaderView") or "spinbox" in widget.objectName()


def test_screen_readers_hear_turns_moves_and_refusals(table, monkeypatch):
    heard = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: heard.append(e.message()))
    table.begin()
    for act in (partial(table.key, Qt.Key.Key_Right), *(partial(table.click, h) for h in (111, 3))):
        pause(1)
        act()
    pause(1)
    table.click(16)
    table.wait(lambda: len(heard) == 5)
    assert heard == [
        "Red is to move.",
        "Hole 61, row 9, place 6: empty",
        "That marble belongs to another player.",
        "Selected. Destinations: 2",
        "Red: 1 jump, 2 rows forward. Green is to move.",
    ]


@pytest.mark.parametrize(
    ("wanted", "chosen"),
    [
        ("he ar", "en"),
        ("fr en de", "en"),
        ("fr de_AT.UTF-8", "de"),
        ("zh_SG", "zh_CN"),
        ("zh_TW", "en"),
    ],
)
def test_the_first_of_the_users_languages_that_we_have_is_taken(wanted, chosen):
    assert languages.first_offered(wanted.split()) == chosen


def test_the_language_changes_in_the_middle_of_a_game_for_qts_texts_too(table):
    table.begin(played(new_game(), 1))
    table.choose("View", "Language", "Deutsch")
    table.wait(lambda: table.panel.stop.text() == "Stopp")
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Abbrechen"
    assert [languages.counted("{count} jump", "{count} jumps", n) for n in (1, 2)] == [
        "1 Sprung",
        "2 Sprünge",
    ]
    table.click(111, 103)
    table.choose("Ansicht", "Sprache", "English")
    table.wait(lambda: table.panel.stop.text() == "Stop")
    assert table.game.move_count == 2


def test_the_windows_size_is_remembered_and_fits_the_screen(open_table):
    first = open_table()
    first.window.resize(750, 30_000)
    first.window.close()
    window = open_table().window
    assert (window.width(), window.height() < window.screen().size().height()) == (750, True)


def test_the_colour_blind_palette_gives_each_colour_a_symbol(open_table):
    def inked(marble):
        image = QImage(24, 24, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            box = QRectF(-8, -8, 16, 16).translated(marble.shadow.pos())
            table.scene.render(painter, QRectF(image.rect()), box)
        ink = ink_on(table.scene.look.colour(marble.slot))
        return frozenset(p for p in product(range(24), repeat=2) if image.pixelColor(*p) == ink)

    table = open_table(reduced_motion=True)
    table.begin(new_game(players=6))
    assert max(len(inked(marble)) for marble in table.scene.marbles.values()) < 10
    table.choose("View", "Colour-Blind Palette")
    symbols = {marble.slot: inked(marble) for marble in table.scene.marbles.values()}
    assert len(symbols) == 6
    assert min(map(len, symbols.values())) > 30
    assert min(len(one ^ other) for one, other in combinations(symbols.values(), 2)) > 15


def test_reduced_motion_moves_at_once(open_table):
    table = open_table(reduced_motion=True)
    table.begin()
    table.click(3, 16)
    assert (table.board.hops.is_running, table.arrows("TRAILS")) == (False, [(3, 16)])
    table.assert_scene_shows_the_cursor()


@posix_only
def test_sound_outlasts_a_failure_and_can_be_muted(open_table, tmp_path, monkeypatch):
    player = tmp_path / "player"
    player.write_text('#!/bin/sh\necho "$1" >> played\nexit 1\n')
    player.chmod(0o755)
    monkeypatch.setattr(sounds, "_PLAYERS", ("no-such-player", "false", str(player)))
    table = open_table(sound=True)
    table.begin()
    table.click(60, 61)
    table.wait(lambda: not table.models.sounds._waiting)
    table.choose("View", "Sound")
    table.click(60)
    table.window.close()
    assert (tmp_path / "played").read_text().count("refusal.wav") == 2


@pytest.mark.parametrize("language", ["de", "zh_CN"])
def test_every_text_is_translated_with_its_fields(qapp, language):
    folder = ROOT / "resources" / "translations"
    texts = runpy.run_path(str(ROOT / "packaging" / "translate.py"))["collect_texts"]()
    written = {
        message.findtext("source"): [
            form.text for form in message.findall(".//numerusform") or [message.find("translation")]
        ]
        for message in ElementTree.parse(folder / f"qtcheckers_{language}.ts").iter("message")
    }
    translator = QTranslator()
    assert translator.load(str(folder / f"qtcheckers_{language}.qm"))
    assert set(written) == set(texts)
    for text, forms in written.items():
        assert translator.translate(CONTEXT, text, None, 2 if texts[text] else -1) == forms[-1]
        assert set(re.findall(r"{\w+}", text)) == set(re.findall(r"{\w+}", forms[-1]))


def test_no_text_hides_from_the_translators_in_an_f_string():
    sources = (ROOT / "qtcheckers" / "ui").rglob("*.py")
    assert [p.name for p in sources if re.search(r"\b(tr|counted)\('", p.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    ("item", "words"), [("Playing", "Draw the Path"), ("Rules", "Target lock")]
)
def test_help_opens_the_manual_offline(table, item, words):
    table.choose("Help", item)
    assert words in table.window.findChild(Manual).browser.toPlainText()


def test_a_change_in_setup_does_not_refill_the_other_choices(table):
    refills = []
    for widget in (table.setup.terms.variant, table.setup.seats[1].player):
        widget.model().rowsInserted.connect(lambda: refills.append(1))
    table.press(table.setup.counts[4])
    assert (refills, table.setup.terms.starter.count()) == ([], 5)
