from random import Random

import psutil
import pytest

from qtcheckers import Move, Variant
from qtcheckers.formats.games import save_game
from qtcheckers.players.player import greedy_move
from qtcheckers.ui.play import director as director_module
from qtcheckers.ui.play import warmup
from support import new_game, played, record_of, write_bot

EVERYONE = range(6)


def move_greedily(table):
    move = greedy_move(table.game.position, Random(0))
    table.click(move.origin, move.destination)
    table.settle()


@pytest.fixture
def thinking(open_table):
    table = open_table(thinking_seconds=30.0)
    table.wait_until_warm("master")
    table.begin(computers=[0], strategy="master")
    table.wait(lambda: "-" in table.board.indicator.state.text())
    assert table.board.indicator.state.text().startswith("thinking…")
    return table


def test_stop_mid_thought_goes_back_to_setup_at_once(thinking):
    thinking.press(thinking.board.stop)
    assert thinking.setup.isVisible()
    thinking.begin()
    thinking.qtbot.wait(100)
    assert thinking.game.move_count == 0


def test_closing_mid_thought_leaves_nothing_running(thinking):
    assert thinking.window.close()
    assert thinking.director.record is None


def test_a_seat_can_be_taken_over_while_it_thinks(thinking):
    thinking.choose("Computer Plays", "Red")
    thinking.click(3, 16)
    assert thinking.game.moves() == [Move([3, 16])]


def test_stop_mid_hop(open_table):
    table = open_table(speed=0.25)
    table.begin()
    table.click(3, 16)
    assert table.stage.hops.is_running
    table.press(table.board.stop)
    assert (table.setup.isVisible(), table.stage.hops.is_running) == (True, False)


def test_a_quick_move_stands_in_while_the_engine_compiles(open_table, monkeypatch):
    monkeypatch.setattr(warmup.Warmup, "_warm", lambda *_: None)
    monkeypatch.setattr(warmup, "PATIENCE_SECONDS", 0)
    table = open_table()
    table.begin(computers=[0], strategy="master")
    table.settle()
    assert table.game.move_count == 1
    assert any("getting ready" in message for message in table.messages)


def test_undo_goes_to_the_humans_last_choice_and_redo_comes_back(table):
    table.begin(new_game(players=3), computers=[2, 4])
    move_greedily(table)
    move_greedily(table)
    end = table.game.position
    table.choose("Move", "Undo")
    assert (table.game.move_count, table.director.is_paused) == (3, False)
    table.choose("Move", "Redo")
    assert table.game.position == end
    table.choose("Move", "Undo One Move")
    assert (table.game.move_count, table.director.is_paused) == (5, True)
    table.assert_scene_shows_the_game()


def test_a_change_of_rules_is_an_undo_step_of_its_own(table):
    table.begin(computers=[3])
    move_greedily(table)
    table.choose("Move", "Variant", "super")
    move_greedily(table)
    steps = []
    for _ in range(3):
        table.choose("Move", "Undo")
        steps.append((table.game.move_count, table.game.variant.name))
    assert steps == [(2, "super"), (2, "classic"), (0, "classic")]


def test_undo_works_after_the_end(table):
    game = played(new_game(), 500)
    table.begin(game)
    assert table.offers
    table.choose("Move", "Undo")
    assert (table.game.end, table.offers) == (None, {})


def test_a_change_that_cannot_apply_is_disabled_and_says_why(table):
    table.begin()
    action = table.action("Move", "Variant", "fifteen")
    assert (action.isEnabled(), action.text()) == (False, "fifteen (it starts from other homes)")


def test_level_sets_every_seat_that_a_level_plays(table):
    table.begin(new_game(players=3), computers=[2, 4], strategy="novice")
    table.choose("Computer Plays", "Strategy", "Blue", "random")
    table.choose("Move", "Level", "4")
    assert [seat.strategy for seat in table.director.seats.values()] == [
        "expert",
        "expert",
        "random",
    ]
    assert not table.action("Move", "Undo").isEnabled()


def test_watching_has_pause_step_and_one_move_undo(table):
    table.begin(computers=EVERYONE)
    table.wait(lambda: table.game.move_count >= 2)
    table.press(table.board.pause)
    table.settle()
    count = table.game.move_count
    table.press(table.board.step)
    table.wait(lambda: table.game.move_count > count)
    table.qtbot.wait(300)
    assert table.game.move_count == count + 1
    table.choose("Move", "Undo")
    assert table.game.move_count == count
    table.press(table.board.pause)
    table.wait(lambda: table.game.move_count > count + 1)


def test_replay_shows_the_last_move_again_and_changes_nothing(table):
    table.begin(played(new_game(), 3))
    game = table.game
    table.choose("Move", "Replay")
    assert table.stage.hops.is_running
    table.settle()
    assert table.game is game
    table.assert_scene_shows_the_game()


def test_the_rules_are_one_click_away(table):
    table.begin(new_game("normal"))
    table.press(table.board.rules)
    assert "never back" in table.message_box().text()


@pytest.mark.parametrize("choice", ["Try again", "Let casual play", "Take the seat myself"])
def test_a_failing_plugin_pauses_the_game_and_offers_ways_on(open_table, home, choice):
    body = (
        "if not os.path.exists('tried'):\n    open('tried', 'w')\n    1 / 0\nreturn turn.moves[0]"
    )
    write_bot(home / "plugins", body)
    table = open_table()
    table.begin(computers=[0], strategy="bot")
    table.wait(lambda: table.offers)
    assert table.director.is_paused
    assert table.board.banner.text.text() == "bot.py: ZeroDivisionError: division by zero"
    table.press(table.offers["Details…"])
    assert "1 / 0" in table.message_box().detailedText()
    table.message_box().close()
    table.press(table.offers[choice])
    table.settle()
    assert (table.game.move_count, table.offers) == ("myself" not in choice, {})


def test_stop_ends_a_plugin_in_an_endless_loop(open_table, home):
    write_bot(
        home / "plugins", "open('pid', 'w').write(str(os.getpid()))\nturn.report()\nwhile 1: pass"
    )
    table = open_table(thinking_seconds=30.0)
    with table.qtbot.waitSignal(table.director.thought, timeout=90_000):
        table.begin(computers=[0], strategy="bot")
    table.press(table.board.stop)
    table.wait(lambda: not psutil.pid_exists(int((home.parent / "pid").read_text())))


@pytest.mark.parametrize("seed", range(3))
def test_random_actions_never_play_a_stale_answer_or_part_scene_and_game(
    open_table, tmp_path, monkeypatch, seed
):
    monkeypatch.setattr(director_module, "PAUSE_MILLISECONDS", 0)
    answers, choose = {}, director_module.Director._choose

    def noting(self, question, *rest):
        move = choose(self, question, *rest)
        answers[id(move)] = move, question
        return move

    def check_event(event):
        if not isinstance(event, Variant) and id(event) in answers:
            assert answers[id(event)][1].position is table.game.previous.position
            assert table.director.seats[table.game.previous.position.to_move].computer
            checked.append(event)

    def use(*titles):
        return lambda: table.action(*titles).trigger()

    def click():
        move = random.choice(table.game.position.legal_moves())
        table.click(*random.choice([move.path[:1], (move.origin, move.destination), [60]]))

    monkeypatch.setattr(director_module.Director, "_choose", noting)
    table, random, checked = open_table(thinking_seconds=0.1, coach=seed == 1), Random(seed), []
    table.wait_until_warm("master")
    table.director.played.connect(check_event)
    save_game(record_of(played(new_game(players=3), 9), computer=True), tmp_path / "other.qtc")
    actions = [
        *(
            use("Move", title)
            for title in ("Undo", "Redo", "Undo One", "Hint", "Replay", "Analyse")
        ),
        *(use("Move", "Variant", name) for name in ("super", "normal")),
        *(use("Move", "Level", number) for number in "125"),
        *(use("Computer Plays", title) for title in ("Red", "Green", "Pause", "Step")),
        *(use("View", title) for title in ("Turn Clockwise", "Symbols")),
        *[click, lambda: table.director.set_paused(False)] * 5,
        lambda: table.window.files.open(tmp_path / "other.qtc"),
        lambda: table.press(table.board.stop),
    ]
    for _ in range(300):
        if not table.director.record:
            table.begin(new_game(players=random.choice([2, 6])), [1, 2, 3, 4, 5], "casual")
        random.choice(actions)()
        table.qtbot.wait(random.choice([1, 1, 5, 40]))
        if table.director.record and not table.stage.hops.is_running:
            table.assert_scene_shows_the_game()
    assert len(checked) > 5
