"""Text can be read, and nothing is cut off or lies on anything else."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel, QPushButton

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
