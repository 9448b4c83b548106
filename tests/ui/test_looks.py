"""Text can be read, and nothing is cut off or lies on anything else."""

import os
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy

from qtcheckers.formats.record import TimeControl
from qtcheckers.ui.board.plates import fitted_name
from qtcheckers.ui.look.colours import contrast
from qtcheckers.ui.play import side_panel
from support import new_game, played, record_of
from window import pause

READABLE = 4.5


def text_contrast(widget, area=None):
    """Between the commonest colour there, which is the ground, and the one furthest from it."""
    area = area or widget.rect().adjusted(3, 3, -3, -3)
    top = widget.window()
    image = top.grab(QRect(widget.mapTo(top, area.topLeft()), area.size())).toImage()
    counts = Counter(image.pixel(x, y) for x in range(image.width()) for y in range(image.height()))
    ground = QColor(counts.most_common(1)[0][0])
    return max(contrast(QColor(pixel), ground) for pixel in counts)


def texts_on_show(table):
    widgets = [*table.window.findChildren(QLabel), *table.window.findChildren(QPushButton)]
    return [
        w
        for w in widgets
        if w.isVisible() and w.isEnabled() and w.text() and not w.visibleRegion().isEmpty()
    ]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_all_text_has_contrast_in_every_theme_also_in_an_open_list(open_table, scheme):
    table = open_table(scheme=scheme)
    faint = [widget.text() for widget in texts_on_show(table) if text_contrast(widget) < READABLE]
    combo = table.setup.seats[1].player
    combo.showPopup()
    rows = combo.view()
    for number in (0, combo.currentIndex()):
        area = rows.visualRect(rows.model().index(number, 0)).adjusted(2, 2, -2, -2)
        assert text_contrast(rows.viewport(), area) >= READABLE
    combo.hidePopup()
    table.begin(played(new_game(players=6), 500))
    for theme in ("wood", "plain", "chamichkrs"):
        table.models.looks.choose_theme(theme)
        for moves in range(6):
            table.cursor.look_at(moves)
            table.wait(lambda: table.board.is_settled)
            assert text_contrast(table.panel.indicator.name) >= READABLE
    table.cursor.look_at(None)
    pause(1)
    faint += [widget.text() for widget in texts_on_show(table) if text_contrast(widget) < READABLE]
    assert faint == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_disabled_arrow_is_the_fainter_one(open_table, scheme):
    table = open_table(scheme=scheme)
    table.begin(played(new_game(), 2))
    pause(1)
    back, forward = (
        table.panel.side.steps[moves] for moves in (side_panel.BACK, side_panel.FORWARD)
    )
    assert text_contrast(back) > READABLE > 2.5 > text_contrast(forward)


@pytest.mark.parametrize("language", ["en", "de", "zh_CN"])
def test_in_the_smallest_usual_window_no_button_is_cut_or_covers_a_hole(open_table, language):
    table = open_table(language=language)
    table.window.resize(800, 600)
    game = played(new_game(players=6), 30)
    table.session.begin(replace(record_of(game), time_control=TimeControl(600, 2)))
    table.cursor.step(-1)
    for is_folded in (False, True):
        table.models.preferences.update(side_panel=not is_folded)
        pause(5)
        panel = table.panel
        parts = panel.indicator, panel.stop, panel.controls, panel.back, panel.fold
        boxes = [QRect(part.mapTo(panel, part.rect().topLeft()), part.size()) for part in parts]
        holes = [table.board.view.mapTo(panel, table.point(hole)) for hole in range(121)]
        assert not any(first.intersects(second) for first, second in combinations(boxes, 2))
        assert not any(box.contains(hole) for box in boxes for hole in holes)
        buttons = [w for w in texts_on_show(table) if isinstance(w, QPushButton)]
        assert [b.text() for b in buttons if b.width() < b.sizeHint().width()] == []


def cut_off(table):
    """The texts that lack room, apart from names, which may be set smaller or elided."""

    def is_cut(widget):
        if widget.sizePolicy().horizontalPolicy() == QSizePolicy.Policy.Ignored:
            return False
        if widget.visibleRegion().boundingRect().width() < widget.width() - 1:
            return True
        if isinstance(widget, QLabel) and widget.wordWrap():
            return widget.height() < widget.heightForWidth(widget.width())
        return widget.width() < widget.sizeHint().width() and len(widget.text()) > 1

    pause(20)
    return [widget.text() for widget in texts_on_show(table) if is_cut(widget)]


@pytest.mark.parametrize("language", ["en", "de", "zh_CN"])
@pytest.mark.parametrize(("text_size", "size"), [(1.5, (1280, 720)), (1, (800, 600))])
def test_no_text_is_cut_off_on_any_page(open_table, language, text_size, size):
    def look_at(name):
        found[name] = cut_off(table)
        assert (table.window.width(), table.window.height()) == size
        if folder := os.environ.get("QTCHECKERS_PICTURES"):
            table.window.grab().save(f"{folder}/{language}-{size[0]}-{name}.png")

    table = open_table(language=language, text_size=text_size, reduced_motion=True)
    table.window.resize(*size)
    pages, found = table.pages, {}
    for name, game in (("end", played(new_game(players=4), 500)), ("game", played(new_game(), 9))):
        table.begin(game, computers=[3] * (name == "end"), name="Grandma Rosalind")
        table.settle()
        look_at(name)
    table.press(table.panel.stop)
    table.wait(table.setup.unfinished.tiles[0].isVisible)
    table.press(table.setup.counts[4])
    look_at("setup")
    for name, show, is_ready in (
        ("games", pages.show_games, lambda: pages.games.rows.entries),
        ("people", pages.show_people, lambda: pages.people.person),
        ("editor", pages.edit_position, lambda: True),
    ):
        show()
        table.wait(is_ready)
        look_at(name)
    assert {name: texts for name, texts in found.items() if texts} == {}


def test_no_card_and_no_instruction_moves_the_board(table):
    table.begin(played(new_game(), 2))
    for is_open in (True, False):
        table.models.preferences.update(side_panel=is_open)
        pause(5)
        before = table.board.view.geometry()
        table.choose("Computer Plays", "Pause")
        table.click(60)
        pause(5)
        assert (bool(table.cards), table.board.view.geometry()) == (True, before)
        table.choose("Computer Plays", "Pause")


def test_a_plate_shows_a_long_name_whole(qapp):
    assert fitted_name("Grandma Rosalind", has_team=True)[0] == "Grandma Rosalind"


def test_the_side_panel_stays_folded_but_for_a_card_that_needs_an_answer(open_table):
    table = open_table()
    table.begin()
    table.press(table.panel.fold)
    table.window.close()
    table = open_table()
    table.begin()
    assert not table.panel.side.isVisible()
    table.choose("Computer Plays", "Pause")
    assert (table.panel.side.isVisible(), table.panel.side.tabs.isVisible()) == (True, False)
