import threading
from dataclasses import replace
from random import Random

import psutil
import pytest

from qtcheckers import Move
from qtcheckers.core.game import Game
from qtcheckers.formats.record import TimeControl
from qtcheckers.players import thinkers, warmup
from qtcheckers.players.player import LocalPlayer
from qtcheckers.ui.support.loop import QtLoop
from support import GOOD, VARIANTS, greedy_move, new_game, played, record_of, write_bot
from window import pause

EVERYONE = range(6)


def move_greedily(table):
    table.move(greedy_move(table.game.position, Random(0)))
    table.settle()


@pytest.fixture
def thinking(open_table):
    table = open_table(thinking_seconds=600.0)
    table.begin(computers=[0], strategy="master")
    table.wait(lambda: table.models.computers.driver.thought)
    return table


def test_a_computers_score_and_plan_are_hidden_unless_asked_for(thinking):
    assert (thinking.panel.indicator.state.text(), thinking.arrows("ADVICE")) == ("thinking…", [])
    thinking.choose("View", "Computer's Score")
    assert thinking.panel.indicator.state.text()[-1].isdigit()
    assert thinking.arrows("ADVICE")


def test_move_now_ends_the_thinking(thinking):
    thinking.press(thinking.panel.controls.move_now)
    thinking.settle()
    assert thinking.game.move_count == 1


def test_stop_mid_thought_goes_back_to_setup_at_once(thinking):
    thinking.press(thinking.panel.stop)
    assert thinking.setup.isVisible()
    thinking.begin()
    pause(100)
    assert thinking.game.move_count == 0


def test_a_seat_can_be_taken_over_on_its_row_while_it_thinks(thinking):
    row = thinking.panel.side.players.rows[0]
    assert row.role.text() == "Master"
    row.choices.aboutToShow.emit()
    row.choices.actions()[0].trigger()
    thinking.click(3, 16)
    assert (thinking.game.moves(), row.role.isVisible()) == ([Move([3, 16])], False)


def test_twelve_quick_changes_of_variant_leave_one_question_to_answer(thinking, monkeypatch):
    def noting(player, question):
        asked.append(question.position.rules)
        return greedy_move(question.position, Random(0))

    asked, may_go_on, prepare = [], threading.Event(), LocalPlayer._prepare
    monkeypatch.setattr(LocalPlayer, "_think", noting)
    monkeypatch.setattr(LocalPlayer, "_prepare", lambda *all_: may_go_on.wait() and prepare(*all_))
    for name in [["Super"], ["More", "No jumping back"], ["More", "Open board"]] * 4:
        thinking.choose("Game", "Variant", *name)
    may_go_on.set()
    thinking.settle()
    assert (asked[-1], len(asked) <= 2) == (VARIANTS["open"].rules, True)


def test_a_computer_pauses_after_a_move_but_not_before_the_first(open_table, monkeypatch):
    monkeypatch.setattr("qtcheckers.session.computers.PAUSE_SECONDS", 1e6)
    table = open_table()
    table.begin(computers=EVERYONE)
    table.wait(lambda: table.game.move_count)
    pause(200)
    assert table.game.move_count == 1


@pytest.mark.parametrize("is_still", [False, True])
def test_marbles_are_dealt_out_and_a_move_meanwhile_leaves_none_faint(open_table, is_still):
    def opacities():
        return {marble.shadow.opacity() for marble in table.scene.marbles.values()}

    table = open_table(reduced_motion=is_still)
    table.begin()
    assert opacities() == {1 if is_still else 0}
    table.click(3, 16)
    table.wait(lambda: table.board.dealing.state() == table.board.dealing.State.Stopped)
    assert (min(opacities()), table.game.move_count) == (1, 1)


def test_stop_mid_hop(open_table):
    table = open_table(speed=0.25)
    table.begin()
    table.click(3, 16)
    assert table.board.hops.is_running
    table.press(table.panel.stop)
    assert (table.setup.isVisible(), table.board.hops.is_running) == (True, False)


def test_while_the_engine_compiles_people_move_and_nobody_stands_in(open_table, monkeypatch):
    def slowly(player, rules, cancel, progress):
        progress(0.4)
        compiled.wait()
        warmup.get_ready(player, rules, cancel, progress)

    compiled = threading.Event()
    monkeypatch.setattr(thinkers, "get_ready", slowly)
    table = open_table()
    table.begin(computers=[3], strategy="expert")
    table.click(3, 16)
    indicator = table.panel.indicator
    table.wait(lambda: "getting ready" in indicator.state.text())
    assert (indicator.progress.value(), table.game.move_count) == (40, 1)
    compiled.set()
    table.settle()
    assert (indicator.progress.isVisible(), table.game.move_count) == (False, 2)


def test_undo_goes_to_the_persons_last_choice_and_redo_comes_back(table):
    table.begin(new_game(players=3), computers=[2, 4])
    move_greedily(table)
    move_greedily(table)
    end = table.game.position
    table.choose("Move", "Undo")
    assert (table.game.move_count, bool(table.session.view.waits)) == (3, False)
    table.choose("Move", "Redo")
    assert table.game.position == end
    table.choose("Move", "Undo One Move")
    assert (table.game.move_count, bool(table.session.view.waits)) == (5, True)
    table.settle()
    table.assert_scene_shows_the_cursor()


def test_a_change_of_rules_is_an_undo_step_of_its_own(table):
    table.begin(computers=[3])
    move_greedily(table)
    table.choose("Game", "Variant", "Super")
    move_greedily(table)
    steps = []
    for _ in range(3):
        table.choose("Move", "Undo")
        steps.append((table.game.move_count, table.game.variant.name))
    assert steps == [(2, "super"), (2, "classic"), (0, "classic")]


def test_undo_works_after_the_end(table):
    table.begin(played(new_game(), 500))
    assert table.offers
    table.choose("Move", "Undo")
    assert table.game.end
    table.confirm("Take back")
    assert (table.game.end, table.offers) == (None, {})


def test_a_change_that_cannot_apply_is_disabled_and_says_why(table):
    table.begin()
    action = table.action("Game", "Variant", "More", "Fifteen")
    assert not action.isEnabled()
    assert action.text() == "Fifteen marbles (it starts from other homes)"


def test_level_sets_every_seat_that_a_level_plays(table):
    table.begin(new_game(players=3), computers=[2, 4], strategy="novice")
    table.choose("Computer Plays", "Strategy", "Blue", "More", "Random")
    table.choose("Computer Plays", "Level", "4")
    assert [seat.strategy for seat in table.seats.values()] == ["expert", "expert", "random"]
    assert not table.action("Move", "Undo").isEnabled()


def test_watching_has_pause_step_and_one_move_undo(table):
    controls = table.panel.controls
    table.begin(computers=[3])
    assert not any(part.isVisible() for part in (controls.pause, controls.step, controls.speed))
    table.begin(computers=EVERYONE)
    table.wait(lambda: table.game.move_count >= 2)
    table.press(controls.pause)
    table.settle()
    count = table.game.move_count
    table.press(controls.step)
    table.settle()
    assert table.game.move_count == count + 1
    table.choose("Move", "Undo")
    assert table.game.move_count == count
    table.press(controls.pause)
    table.wait(lambda: table.game.move_count > count + 1)


def test_replay_shows_the_last_move_again_and_changes_nothing(table):
    table.begin(played(new_game(), 3))
    game = table.game
    table.choose("Move", "Replay")
    assert table.board.hops.is_running
    table.settle()
    assert table.game is game
    table.assert_scene_shows_the_cursor()


def test_the_rules_are_one_click_away(table):
    table.begin(new_game("normal"))
    table.press(table.panel.side.rules)
    assert "never back" in table.message_box().text()


def test_a_clock_runs_stops_for_a_pause_and_ends_the_game(table, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(QtLoop, "time", lambda _: now[0])
    table.session.begin(replace(record_of(played(new_game(), 2)), time_control=TimeControl(60, 2)))
    red, green = (row.clock for row in table.panel.side.players.rows[:2])
    now[0] += 15
    table.wait(lambda: red.text() == "0:45")
    table.move(table.game.position.legal_moves()[0])
    table.press(table.panel.controls.pause)
    now[0] += 1000
    table.press(table.panel.controls.pause)
    table.settle()
    assert (red.text(), green.text()) == ("0:47", "1:00")
    now[0] += 60
    assert "Green has run out of time." in table.wait(lambda: table.cards)["Red wins!"]


def test_resigning_ends_a_game_of_two(table):
    table.begin(Game.begin(VARIANTS["classic"], new_game().position), computers=[3])
    table.resign()
    assert "Red has resigned." in table.cards["Green wins!"]


@pytest.mark.parametrize("choice", ["Try again", "Let Casual play", "Take the seat myself"])
def test_a_bot_that_fails_during_an_animation_keeps_its_notice_and_offers_ways_on(
    open_table, home, choice
):
    failing_once = "if not os.path.exists('tried'):\n    open('tried', 'w')\n    1 / 0\n"
    write_bot(home / "plugins", failing_once + GOOD)
    table = open_table()
    table.begin(computers=[3], strategy="bot")
    table.click(3, 16)
    table.board.hops._animation.pause()
    table.wait(lambda: table.models.computers.driver.failure)
    table.board.hops.finish()
    assert table.cards == {"bot has failed": "ZeroDivisionError: division by zero"}
    table.press(table.offers["Details…"])
    assert "1 / 0" in table.message_box().detailedText()
    table.message_box().close()
    table.press(table.offers[choice])
    table.settle()
    assert (table.game.move_count, table.offers) == (1 + ("myself" not in choice), {})


def test_stop_ends_a_plugin_in_an_endless_loop(open_table, home):
    body = "open('pid', 'w').write(str(os.getpid()))\nturn.report()\nwhile 1: pass"
    write_bot(home / "plugins", body)
    table = open_table(thinking_seconds=600.0)
    table.begin(computers=[0], strategy="bot")
    table.wait(lambda: table.models.computers.driver.thought)
    table.press(table.panel.stop)
    table.wait(lambda: not psutil.pid_exists(int((home.parent / "pid").read_text())))
