import re
import shutil
from functools import partial

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from qtcheckers import Move
from qtcheckers.arena import placing
from qtcheckers.ui.plugins.dialog import PluginsDialog
from support import DATA, EXAMPLES, GOOD, new_game, played, write_bot
from window import LEFT


def dragons(table):
    return [dragon.captions for dragon in table.setup.ring.dragons if dragon.isVisible()]


def test_the_three_buttons_and_a_click_on_a_dragon_show_at_once(table):
    setup = table.setup
    table.press(setup.count)
    assert dragons(table) == [("Red", "Human"), ("Blue", "Casual"), ("Yellow", "Casual")]
    table.press(setup.order)
    assert [name for name, _ in dragons(table)] == ["Red", "Yellow", "Blue"]
    table.press(setup.colours)
    table.press(setup.ring.dragons[2])
    assert dragons(table) == [("Green", "Human"), ("Red", "Casual"), ("Orange", "Human")]


def test_the_setup_becomes_the_game_and_is_remembered(open_table):
    table = open_table()
    setup = table.setup
    table.press(setup.count)
    table.press(setup.count)
    QTest.keyClicks(setup.seats[0].name, "Ann")
    table.pick(setup.seats[1].player, "Human")
    table.pick(setup.terms.variant, "No jumping back")
    table.pick(setup.terms.starter, "Blue")
    table.pick(setup.terms.sides, "With partners")
    assert setup.terms.teams.text() == "A: Ann and Yellow\nB: Blue and Green"
    assert "backward" in setup.terms.explanation.text()
    table.press(setup.play)
    position = table.game.position
    assert (position.order, position.partners, table.game.variant.name) == (
        (4, 0, 1, 3),
        True,
        "normal",
    )
    table.window.close()
    assert open_table().setup.setup == setup.setup


def test_a_variant_that_does_not_fit_the_table_gives_way(table):
    table.pick(table.setup.terms.variant, "Fifteen marbles")
    table.press(table.setup.counts[4])
    assert (table.setup.terms.variant.currentText(), table.setup.play.isEnabled()) == (
        "Classic",
        True,
    )


def test_configure_cac_sets_up_the_game_and_the_colours(open_table, tmp_path):
    shutil.copy(DATA / "cac" / "Configure.CAC", tmp_path)
    table = open_table()
    assert [role for _, role in dragons(table)] == ["Human", "Casual", "Casual"] * 2
    assert [name for name, _ in dragons(table)][3:] == ["Cyan", "Magenta", "Yellow"]
    table.press(table.setup.play)
    assert (table.game.variant.name, table.game.moments()[0].position.to_move) == ("long-ok", 4)
    assert table.scene.look.disc.name() == "#000000"


def test_a_broken_configure_cac_gives_a_notice_and_the_defaults(open_table, tmp_path):
    (tmp_path / "Configure.CAC").write_text("9 9 Z")
    table = open_table()
    assert "Configure.CAC: line 1" in table.setup.notice.text()
    assert len(dragons(table)) == 2


def test_a_strategys_options_are_controls(table):
    row = table.setup.seats[1]
    table.set_level("master")
    table.press(row.options)
    dialog = row.findChild(QDialog)
    row.fields.controls["nodes"].setValue(500)
    dialog.accept()
    assert table.setup.setup.seats[1].options["nodes"] == "500"


def test_with_every_plugin_off_the_app_starts_and_says_what_is_missing(table):
    table.choose("Game", "Plugins")
    tree = table.window.findChild(PluginsDialog).table
    for index in range(3):
        before = table.models.plugins.catalog
        tree.topLevelItem(index).setCheckState(0, Qt.CheckState.Unchecked)
        table.wait(lambda before=before: table.models.plugins.catalog is not before)
    assert "No variant" in table.setup.notice.text()
    assert "No computer player" in table.setup.notice.text()
    assert not table.setup.play.isEnabled()


def test_the_dialog_notices_dropped_files_and_the_designs_example_plays(table, home):
    shutil.copy(DATA / "longest_hop.py.txt", home / "plugins" / "longest_hop.py")
    shutil.copy(EXAMPLES / "house_rules.py", home / "plugins")
    write_bot(home / "plugins", "(", "broken")
    table.choose("Game", "Plugins")
    dialog = table.window.findChild(PluginsDialog)
    table.wait(lambda: dialog.table.topLevelItemCount() == 6)
    assert "SyntaxError" in dialog.table.topLevelItem(3).text(2)
    dialog.close()
    table.pick(table.setup.seats[0].player, "longest-hop")
    table.pick(table.setup.seats[1].player, "Human")
    table.pick(table.setup.terms.variant, "pond")
    table.press(table.setup.play)
    table.settle()
    assert table.game.event == table.game.previous.position.legal_moves()[0]
    assert table.game.position.rules.closed_holes


def test_the_red_button_leads_from_six_to_two_and_any_number_is_one_click_away(table):
    table.press(table.setup.counts[6])
    table.press(table.setup.count)
    assert len(dragons(table)) == 2
    table.press(table.setup.counts[5])
    table.pick(table.setup.terms.empty_target, "Yellow")
    table.press(table.setup.play)
    assert [seat.colour for c, seat in table.seats.items() if (c + 3) % 6 not in table.seats] == [
        "yellow"
    ]


def test_the_list_of_players_is_short_until_more_is_asked_for(open_table, home):
    def listed():
        return "|".join(player.itemText(n) for n in range(player.count()))

    write_bot(home / "plugins", GOOD, "a-bot")
    table = open_table()
    player = table.setup.seats[1].player
    assert listed() == "Human|Online guest|Computer|a-bot|More…"
    table.pick(player, "Greedy")
    assert listed() == "Human|Online guest|Computer|a-bot|Greedy|More…"


def test_one_scale_sets_every_computer_by_name_or_in_between(table):
    table.press(table.setup.counts[3])
    table.set_level("club")
    assert [role for _, role in dragons(table)] == ["Human", "Club", "Club"]
    table.setup.scale.setFocus()
    table.key(Qt.Key.Key_Right)
    table.press(table.setup.play)
    assert [seat.player for seat in table.seats.values() if seat.computer] == ["level:9"] * 2


def give_head_start(table, row, moves):
    table.press(row.options)
    row.fields.head_start.setValue(moves)
    next(dialog for dialog in row.findChildren(QDialog) if dialog.isVisible()).accept()


def test_a_head_start_goes_with_the_person_and_never_to_the_computer_in_their_seat(table):
    first, second = table.setup.seats[:2]
    QTest.keyClicks(first.name, "Ann")
    give_head_start(table, first, 3)
    table.pick(first.player, "Computer")
    table.press(table.setup.play)
    assert {(seat.name, seat.head_start) for seat in table.seats.values()} == {("", 0)}
    table.press(table.panel.stop)
    second.name.setFocus()
    QTest.keyClicks(second.name, "ann")
    table.press(table.setup.play)
    assert {(seat.name, seat.head_start) for seat in table.seats.values()} == {("", 0), ("ann", 3)}


def test_the_familys_names_are_there_to_pick_and_a_picked_one_leaves_its_old_seat(table):
    table.begin(played(new_game(), 2), computers=[3], name="Oma")
    table.press(table.panel.stop)
    first, second = table.setup.seats[:2]
    table.wait(first.pick.isVisible)
    for row in (first, second):
        row.pick.trigger()
        (action,) = row.names.actions()
        action.trigger()
        row.names.close()
    assert dragons(table) == [("Red", "Human"), ("Oma", "Human")]


def test_a_dragon_that_is_dragged_onto_another_changes_places_with_it(table):
    table.press(table.setup.counts[4])
    before, (first, second, *_) = dragons(table), table.setup.ring.dragons
    way = second.geometry().center() - first.geometry().center()
    QTest.mousePress(first, LEFT)
    QTest.mouseMove(first, first.rect().center() + way)
    QTest.mouseRelease(first, LEFT)
    assert dragons(table) == [before[1], before[0], *before[2:]]


def test_a_head_start_is_played_before_the_computer_moves(table):
    table.press(table.setup.seats[0].options)
    dialog = table.setup.seats[0].findChild(QDialog)
    table.setup.seats[0].fields.head_start.setValue(2)
    dialog.accept()
    table.press(table.setup.play)
    assert table.panel.indicator.state.text() == "head start: 2 moves left"
    for ends in ((111, 103), (113, 104), (103, 91)):
        assert table.session.awaits_person
        table.move(Move(ends))
    table.settle()
    assert [before.to_move for before, _ in table.game.history()] == [3, 3, 3, 0]


@pytest.mark.long
def test_the_dialog_rates_a_bot_and_can_be_cancelled(table, monkeypatch):
    monkeypatch.setattr(placing, "rate", partial(placing.rate, games=6))
    table.choose("Game", "Plugins")
    row = table.window.findChild(PluginsDialog).rating
    table.pick(row.strategy, "Greedy")
    table.press(row.rate)
    assert (row.rate.text(), row.progress.isVisible()) == ("Cancel", True)
    table.press(row.rate)
    table.press(row.rate)
    assert re.fullmatch(r"Greedy: -?\d+ ± \d+, about step \d+", table.wait(row.result.text))


def test_a_name_makes_a_seat_a_persons_and_a_second_of_it_is_pointed_out(table):
    for row, name in zip(table.setup.seats, ("Ann", "ann"), strict=False):
        row.name.setFocus()
        QTest.keyClicks(row.name, name)
    assert dragons(table) == [("Ann", "Human"), ("ann", "Human")]
    assert table.setup.remark.text().startswith("Two seats are called Ann.")


def test_taking_a_colour_that_is_in_use_says_who_gets_the_other(table):
    QTest.keyClicks(table.setup.seats[1].name, "Bob")
    (blue,) = (a for a in table.setup.seats[0].colour.menu().actions() if "Blue" in a.text())
    assert blue.text() == "Blue (swap with Bob)"
    blue.trigger()
    assert table.setup.remark.text() == "Bob had that colour, and is now Red."


def test_the_thinking_time_shows_only_for_a_strategy_that_uses_it(table):
    assert not table.setup.terms.thinking.isVisible()
    table.set_level("master")
    assert table.setup.terms.thinking.isVisible()


def test_the_wheel_changes_no_seat_and_is_left_to_the_page(table):
    combo, plain = (
        table.setup.seats[1].player,
        (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier),
    )
    at = QPointF(combo.rect().center())
    event = QWheelEvent(
        at, at, QPoint(), QPoint(0, -120), *plain, Qt.ScrollPhase.NoScrollPhase, False
    )
    combo.setFocus()
    QApplication.sendEvent(combo, event)
    assert (combo.currentText(), event.isAccepted()) == ("Computer", False)


def test_a_child_can_play_without_the_clock(table):
    row = table.setup.seats[0]
    table.pick(table.setup.seats[1].player, "Human")
    table.pick(table.setup.terms.clock, "10 s a move")
    table.press(row.options)
    row.fields.switches["clock"].setChecked(False)
    row.findChild(QDialog).accept()
    table.press(table.setup.play)
    for is_timed in (True, False):
        table.move(table.game.position.legal_moves()[0])
        assert (table.state.clock_runs, list(table.scene.clocks)) == (is_timed, [0])


def test_a_solitaire_hides_no_game_and_the_board_comes_back_turned_as_it_was(open_table):
    table = open_table()
    table.begin(played(new_game(players=3), 4), name="Ann")
    table.choose("View", "Turn Clockwise")
    table.begin(played(new_game(players=1), 2))
    table.window.close()
    table = open_table()
    solitaire, family, _ = table.setup.unfinished.tiles
    table.wait(family.isVisible)
    assert (solitaire.lines[1:], family.lines[1:]) == (
        ["Red", "2 moves"],
        ["Ann, Ann, Ann", "2 rounds"],
    )
    table.press(family)
    table.wait(lambda: table.session.is_open)
    assert table.scene.turn == 1
