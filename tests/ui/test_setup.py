import shutil

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from qtcheckers.ui.plugins_dialog import PluginsDialog
from support import DATA, EXAMPLES, write_bot


def dragons(table):
    return [dragon.captions for dragon in table.setup.ring.dragons if dragon.isVisible()]


def test_the_three_buttons_and_a_click_on_a_dragon_show_at_once(table):
    setup = table.setup
    table.press(setup.count)
    assert dragons(table) == [("Red", "Human"), ("Blue", "casual"), ("Yellow", "casual")]
    table.press(setup.order)
    assert [name for name, _ in dragons(table)] == ["Red", "Yellow", "Blue"]
    table.press(setup.colours)
    table.press(setup.ring.dragons[2])
    assert dragons(table) == [("Green", "Human"), ("Red", "casual"), ("Orange", "Human")]


def test_the_setup_becomes_the_game_and_is_remembered(open_table):
    table = open_table()
    setup = table.setup
    table.press(setup.count)
    table.press(setup.count)
    QTest.keyClicks(setup.seats[0].name, "Ann")
    table.pick(setup.seats[1].player, "Human")
    table.pick(setup.variant, "normal")
    table.pick(setup.starter, "Blue")
    QTest.keyClick(setup.partners, Qt.Key.Key_Space)
    assert setup.teams.text() == "A: Ann and Yellow\nB: Blue and Green"
    assert "backward" in setup.explanation.text()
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
    table.pick(table.setup.variant, "fifteen")
    table.press(table.setup.count)
    assert (table.setup.variant.currentText(), table.setup.play.isEnabled()) == ("classic", True)


def test_configure_cac_sets_up_the_game_and_the_colours(open_table, tmp_path):
    shutil.copy(DATA / "cac" / "Configure.CAC", tmp_path)
    table = open_table()
    assert [role for _, role in dragons(table)] == ["Human", "casual", "casual"] * 2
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
    table.pick(row.player, "master")
    table.press(row.options)
    dialog = row.findChild(QDialog)
    dialog.controls["nodes"].setValue(500)
    dialog.accept()
    assert table.setup.setup.seats[1].options["nodes"] == "500"


def test_with_every_plugin_off_the_app_starts_and_says_what_is_missing(table):
    table.choose("Game", "Plugins")
    tree = table.window.findChild(PluginsDialog).table
    for index in range(3):
        with table.qtbot.waitSignal(table.window.plugins.changed):
            tree.topLevelItem(index).setCheckState(0, Qt.CheckState.Unchecked)
    assert "No variant" in table.setup.notice.text()
    assert "No computer player" in table.setup.notice.text()
    assert not table.setup.play.isEnabled()


def test_reload_brings_in_dropped_files_and_the_designs_example_plays(table, home):
    shutil.copy(DATA / "longest_hop.py.txt", home / "plugins" / "longest_hop.py")
    shutil.copy(EXAMPLES / "house_rules.py", home / "plugins")
    write_bot(home / "plugins", "(", "broken")
    table.choose("Game", "Plugins")
    dialog = table.window.findChild(PluginsDialog)
    table.press(dialog.reload)
    table.wait(lambda: dialog.table.topLevelItemCount() == 6)
    assert "SyntaxError" in dialog.table.topLevelItem(3).text(2)
    dialog.close()
    table.wait_until_warm("longest-hop")
    table.pick(table.setup.seats[0].player, "longest-hop")
    table.pick(table.setup.seats[1].player, "Human")
    table.pick(table.setup.variant, "pond")
    table.press(table.setup.play)
    table.settle()
    assert table.game.event == table.game.previous.position.legal_moves()[0]
    assert table.game.position.rules.closed_holes
