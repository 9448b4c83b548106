"""House rules in the window: a plugin's code, small stars, and the dialog."""

from random import Random

import pytest
from PySide6.QtTest import QTest

from qtcheckers import Move, Position, Rules, Variant
from qtcheckers.core.game import Game
from qtcheckers.formats.games import save_game
from qtcheckers.formats.settings import SETTINGS
from qtcheckers.players import house_rules
from qtcheckers.players.catalog import load_catalog
from qtcheckers.ui.setup.house_rules import HouseRulesDialog
from support import new_game, played_by, position_of, write_rule
from window import LEFT

pytestmark = pytest.mark.usefixtures("compiled")

ONLY_JUMPS = "return [m for m in turn.moves if distance(m.origin, m.destination) > 1]"
AFTER_THREE_MOVES = "return [0] if len(history) == 3 else []"


def begin_ours(table, **seats):
    variant = table.models.plugins.catalog.variants["ours"]
    table.begin(Game.begin(variant, Position.start(2, variant.rules)), **seats)


def test_a_house_rule_binds_people_and_levels_and_finishes_a_player(open_table, home):
    write_rule(home / "plugins", ONLY_JUMPS, AFTER_THREE_MOVES)
    table = open_table(way_to_move="destination")
    begin_ours(table, computers=[3], strategy="novice")
    table.wait(lambda: table.session.awaits_person)
    table.click(6)
    assert table.ringed("DESTINATIONS") == ()
    table.click(14)
    assert (table.messages[-1], table.game.move_count) == ("As <b>we</b> play it.", 0)
    for count in (0, 2):
        table.wait(lambda count=count: table.game.move_count == count and table.session.view.moves)
        table.settle()
        table.move(Move(table.session.view.moves[0]))
    table.wait(lambda: table.game.end)
    assert (table.game.winners, table.game.move_count) == ((0,), 4)
    assert all(move.origin not in range(111, 115) for move in table.game.moves()[:2])


def test_undo_and_redo_keep_a_finish_that_a_house_rule_gave(open_table, home):
    write_rule(home / "plugins", "return []", "return [0] if len(history) == 1 else []")
    table = open_table()
    begin_ours(table)
    table.wait(lambda: table.session.awaits_person)
    table.session.play(Move((6, 14)))
    for command, finished in ((table.cursor.undo, set()), (table.cursor.redo, {0})):
        table.session.submit(command())
        assert table.game.position.finished == finished


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [("1 / 0", "ZeroDivisionError"), ("time.sleep(99)", "late"), ("[Move((0, 60))]", "not among")],
)
def test_one_that_fails_pauses_the_game_and_is_named(open_table, home, monkeypatch, trouble, cause):
    if cause == "late":
        monkeypatch.setattr(house_rules, "RULING_SECONDS", 1)
    mended = home / "mended"
    is_well = f"not turn.history or os.path.exists({str(mended)!r})"
    write_rule(home / "plugins", f"return turn.moves if {is_well} else {trouble}")
    table = open_table()
    begin_ours(table)
    table.wait(lambda: table.session.awaits_person)
    table.session.play(Move((6, 14)))
    assert cause in table.wait(lambda: table.cards.get("The house rule of ours has failed"))
    assert ("fault" in table.session.view.waits, table.game.move_count) == (True, 1)
    mended.touch()
    table.accept("Try again")
    table.wait(lambda: table.session.awaits_person)


def test_its_game_opens_without_the_plugin_and_playing_on_names_that(open_table, home, tmp_path):
    plugin = write_rule(home / "plugins", "return []")
    table = open_table()
    begin_ours(table)
    table.wait(lambda: table.session.awaits_person)
    table.session.play(Move((6, 14)))
    save_game(table.session.record, tmp_path / "ours.qtc")
    table.session.leave()
    plugin.unlink()
    other = open_table()
    other.window.files.open(tmp_path / "ours.qtc")
    other.accept("Continue")
    other.wait(lambda: "This game needs the plugin our_rule.py" in other.cards)
    other.choose("Game", "Variant", "Classic")
    assert (other.session.awaits_person, other.game.move_count) == (True, 1)


def test_at_a_table_it_runs_at_the_host_and_binds_the_guest(open_table, home):
    guest = open_table()  # before the plugin is there
    write_rule(home / "plugins", ONLY_JUMPS)
    table = open_table()
    begin_ours(table)
    table.session.submit(table.session.offered("set-remote", corner=0, is_remote=True))
    table.models.network.host(table.session.record, False)
    guest.join(table.wait(lambda: table.models.network.invitation), "Bob")
    guest.wait(lambda: guest.session.is_open)
    guest.session.sit("Bob")
    guest.wait(lambda: guest.session.awaits_person)
    assert len(guest.session.view.moves) == 6
    guest.session.play(Move((6, 14)))
    guest.wait(lambda: "As <b>we</b> play it." in guest.messages)
    guest.session.play(Move((3, 14)))
    table.wait(lambda: table.game.move_count == 1)


def test_a_small_star_fills_the_view_and_takes_clicks(open_table):
    table = open_table()

    def height(top, bottom):
        return table.point(bottom).y() - table.point(top).y()

    table.begin(new_game())
    large = height(0, 120)
    table.begin(new_game("junior"))
    assert height(4, 116) > 0.9 * large
    table.move(Move((15, 27)))
    assert table.game.move_count == 1


def test_a_swap_is_made_with_two_clicks(open_table):
    variant = Variant("swapping", "", Rules(home={0, 1, 2}, swaps=True, blockers_count=True))
    position = position_of({0: [115, 111, 60], 3: [118, 61, 120]}, rules=variant.rules)
    table = open_table()
    table.begin(Game.begin(variant, position))
    table.click(115, 118)
    table.settle()
    assert table.game.position.at(115) == 3
    table.assert_scene_shows_the_cursor()


def test_the_dialog_makes_a_variant_that_is_kept_played_and_deleted(open_table):
    table = open_table()
    table.press(table.setup.terms.house_rules)
    dialog = table.window.findChild(HouseRulesDialog)
    table.pick(dialog.star, "Small, 73 holes")
    table.pick(dialog.marbles, "10")
    table.pick(dialog.blockers, "You swap places with it")
    QTest.mouseClick(dialog.view.viewport(), LEFT, pos=dialog.view.mapFromScene(0, 0))
    dialog.name.setText("Classic")
    table.press(dialog.save)
    assert "already" in dialog.problem.text()
    dialog.name.setText("Oma’s  rules")
    table.press(dialog.save)
    home = new_game("diamond").position.rules.home
    wanted = Rules(
        star_size=3,
        home=home,
        swaps=True,
        blockers_count=True,
        closed_holes={60},
        player_counts={1, 2, 3},
    )
    table.press(table.setup.play)
    assert table.game.variant == Variant("omas-rules", "", wanted, title="Oma’s rules")
    table.wait(lambda: SETTINGS.load().own_variants)
    assert load_catalog(SETTINGS.load(), False).variant("omas-rules") == table.game.variant
    table.pages.show_setup()
    table.press(table.setup.terms.house_rules)
    (dialog,) = (d for d in table.window.findChildren(HouseRulesDialog) if d.isVisible())
    dialog.name.setText("Our Sunday rules")
    table.press(dialog.save)
    assert table.setup.terms.variant.currentText() == "Our Sunday rules"
    assert len(table.models.preferences.now.own_variants) == 1
    table.press(table.setup.terms.house_rules)
    (dialog,) = (d for d in table.window.findChildren(HouseRulesDialog) if d.isVisible())
    table.press(dialog.delete)
    assert (table.setup.setup.variant, table.models.preferences.now.own_variants) == ("classic", [])


def test_rules_that_cut_the_board_in_two_are_refused_at_save_with_the_reason(table):
    table.press(table.setup.terms.house_rules)
    dialog = table.window.findChild(HouseRulesDialog)
    for hole in range(56, 65):
        at = dialog.view.mapFromScene(dialog.scene.point(hole))
        QTest.mouseClick(dialog.view.viewport(), LEFT, pos=at)
    table.press(dialog.save)
    assert "cut a player off" in dialog.problem.text()
    assert table.models.preferences.now.own_variants == []


@pytest.mark.long
def test_club_finishes_under_any_switches_of_the_dialog(table):
    random = Random(4)
    table.press(table.setup.terms.house_rules)
    dialog = table.window.findChild(HouseRulesDialog)
    for _ in range(25):
        for choice in (dialog.star, dialog.marbles, dialog.blockers, dialog.widest, dialog.most):
            table.pick(choice, choice.itemText(random.randrange(choice.count())))
        for switch in random.sample(list(dialog.switches.values()), 2):
            switch.click()
        start = Position.start(min(dialog.rules.player_counts - {1}, default=1), dialog.rules)
        game = played_by(Game.begin(Variant("ours", "", dialog.rules), start), "club")
        assert game.end == "finished", dialog.rules
