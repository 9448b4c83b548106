import shutil
import subprocess
import sys
import time
from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QImage
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtcheckers import Position, Rules, Variant
from qtcheckers.core.game import Game
from qtcheckers.formats.games import open_game, save_game
from qtcheckers.formats.locking import LOCK_NAME
from qtcheckers.formats.record import COLOURS, Holder, Seat, TimeControl
from qtcheckers.formats.setup import Setup
from qtcheckers.library.games import Library
from qtcheckers.ui.support.crashes import CrashGuard
from support import (
    DATA,
    GOOD,
    RELEASE_1,
    VARIANTS,
    new_game,
    played,
    record_of,
    store_settings,
    write_bot,
)


def kept_move_counts():
    return sorted(entry.summary.moves for entry in Library().entries())


def resume(table):
    table.wait(table.setup.unfinished.tiles[0].isVisible)
    table.press(table.setup.unfinished.tiles[0])
    table.wait(lambda: table.session.is_open)


def test_save_and_open_recent(table, tmp_path, answer_save_dialog):
    path = tmp_path / "A & B.qtc"
    answer_save_dialog(path)
    table.begin(played(new_game(), 5))
    table.choose("Game", "Save")
    table.wait(lambda: "A & B.qtc" in table.window.windowTitle())
    table.choose("Game", "New")
    table.choose("Game", "Open Recent", str(tmp_path))
    table.wait(lambda: table.session.is_open)
    assert table.game.move_count == 5


def test_export_suggests_the_originals_name_or_says_why_not(table, tmp_path, answer_save_dialog):
    suggestions = answer_save_dialog(tmp_path / "SavedGame.CAC")
    table.begin(new_game("normal", 6))
    table.choose("Game", "Export for ChAmiChkrs")
    table.wait((tmp_path / "SavedGame.CAC").exists)
    assert suggestions[0].endswith("SavedGame.CAC")
    answer_save_dialog(tmp_path / "Game no. 3")
    table.choose("Game", "Save")
    table.wait((tmp_path / "Game no. 3.qtc").exists)
    table.begin()
    table.choose("Game", "Export for ChAmiChkrs")
    assert "six players" in table.message_box().text()


def test_a_dropped_file_opens(table):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(DATA / "cac" / "long-ok.CAC")])
    action, plain = Qt.DropAction.CopyAction, Qt.KeyboardModifier.NoModifier
    table.window.dropEvent(QDropEvent(QPointF(), action, data, Qt.MouseButton.LeftButton, plain))
    table.wait(lambda: table.offers)
    assert list(table.cards) == ["Orange and Yellow share the win!"]


def test_a_damaged_file_leaves_the_game_alone_and_offers_the_moves_before(table):
    table.begin()
    game = table.game
    table.window.files.open(DATA / "cac" / "cut-short.CAC")
    box = table.message_box()
    assert "line 13" in box.text()
    assert table.game is game
    next(button for button in box.buttons() if "(11)" in button.text()).click()
    assert table.game.moves()[10]
    assert table.window.files.path is None


def test_an_opened_file_starts_no_plugin_and_shows_its_options(open_table, home, tmp_path):
    prelude = "options = [Option('log', 'log.txt')]"
    write_bot(home / "plugins", f"open(turn.options['log'], 'w')\n{GOOD}", prelude=prelude)
    seat = {"computers": [0, 3], "strategy": "bot", "options": {"log": "notes.txt"}}
    save_game(record_of(new_game(), **seat), tmp_path / "game.qtc")
    table = open_table()
    table.window.files.open(tmp_path / "game.qtc")
    assert "Red: bot, log = notes.txt" in table.wait(lambda: table.cards)["The game is paused"]
    assert not table.models.computers.driver.is_thinking
    table.accept("Continue")
    table.wait((tmp_path / "notes.txt").exists)


def test_a_game_whose_plugins_are_gone_opens_with_notices(table, tmp_path):
    variant = Variant("gone", "", Rules(most_jumps=2))
    game = Game.begin(variant, Position.start(2, variant.rules))
    save_game(record_of(game, computers=range(6), strategy="lost-bot"), tmp_path / "game.qtc")
    table.window.files.open(tmp_path / "game.qtc")
    table.accept("Continue")
    table.wait(lambda: table.game.move_count > 1)
    assert set(table.state.record.players_of(0)) == {"casual"}
    notices = " ".join(table.messages)
    assert "lost-bot isn't available for this game, so Casual plays for Red." in notices
    assert "No plugin offers gone" in notices


@pytest.mark.parametrize("leave", ["stop", "quit"])
def test_setup_offers_resume(open_table, leave):
    table = open_table()
    assert not table.setup.unfinished.tiles[0].isVisible()
    table.begin()
    table.click(3, 16)
    if leave == "stop":
        table.press(table.panel.stop)
    else:
        table.window.close()
        table = open_table()
    resume(table)
    table.click(111, 103)
    table.window.close()
    assert kept_move_counts() == [2]


def test_every_game_is_kept_from_its_first_move_also_after_play_again(table):
    for moves in [*range(1, 24), 0, 500]:
        table.begin(played(new_game(), moves))
    length = table.game.move_count
    table.accept("Play again")
    table.window.close()
    assert kept_move_counts() == [*range(1, 24), length]


def test_opening_a_file_adds_nothing_until_the_game_changes(table, tmp_path):
    save_game(record_of(played(new_game(), 4)), tmp_path / "game.qtc")
    for changes in (False, False, True, True):
        assert kept_move_counts() in ([], [5] * changes)
        before = table.session.is_open and table.session.notebook
        table.window.files.open(tmp_path / "game.qtc")
        table.wait(
            lambda before=before: table.session.is_open and table.session.notebook is not before
        )
        if changes:
            table.move(table.game.position.legal_moves()[0])
        table.models.autosave.save().wait()
    assert kept_move_counts() == [5]


def test_two_windows_on_one_game_keep_both_lines_in_one_entry(open_table):
    first = open_table()
    first.begin(played(new_game(), 2))
    first.wait(kept_move_counts)
    second = open_table()
    second.wait(second.setup.unfinished.tiles[0].isVisible)
    moves = first.game.position.legal_moves()
    first.move(moves[0])
    first.wait(lambda: kept_move_counts() == [3])
    resume(second)
    second.cursor.look_at(2)
    second.move(moves[1])
    second.accept("Keep it as a side line")
    first.move(first.game.position.legal_moves()[0])
    for table in (first, second):
        table.window.close()
    (entry,) = Library().entries()
    assert len(open_game(entry.path).tree.nodes) == 6


def test_the_shortcuts_for_the_seats_mean_the_same_after_resume(table):
    def items():
        return [
            a.text()
            for a in table.menu_of(table.action("Computer Plays")).actions()
            if a.shortcut()
        ]

    table.setup.change(Setup(4, tuple(Seat(colour) for colour in COLOURS), starter=2))
    table.press(table.setup.play)
    table.move(table.game.position.legal_moves()[0])
    before = items()
    table.press(table.panel.stop)
    resume(table)
    assert items() == before


def test_the_games_page_searches_deletes_restores_and_reviews(open_table, home):
    shutil.copytree(RELEASE_1 / "home", home, dirs_exist_ok=True)
    table = open_table()
    table.press(table.setup.games)
    page = table.pages.games
    table.wait(lambda: page.count.text() == "2 games")
    QTest.keyClicks(page.search, "long JUMPS")
    table.wait(lambda: page.count.text() == "1 game")
    assert page.rows.index(0).data().startswith("Zoë, 李明 (Casual), A&B")
    table.press(page.delete)
    table.wait(lambda: page.count.text() == "0 games")
    assert kept_move_counts() == [142]
    table.press(page.undo)
    table.wait(lambda: page.count.text() == "1 game")
    table.press(page.review)
    table.wait(lambda: table.models.reviewer.is_open)
    assert table.game.variant.name == "long-ok"


def test_a_folder_that_cannot_be_written_gives_a_message_and_play_goes_on(table, home, tmp_path):
    (home / "games").write_text("in the way")
    table.begin(computers=[3])
    table.click(3, 16)
    table.settle()
    assert table.game.move_count == 2
    assert list(table.cards) == ["Not everything is saved yet"]
    table.window.files.save_to(tmp_path / "missing" / "game.qtc")
    assert "Nothing was saved" in table.message_box().text()


WATCH = """
from qtcheckers.ui import app
from qtcheckers.session import computers

computers.PAUSE_SECONDS = 0
application, window = app.start_application(), app.MainWindow(False)
session = window.models.session
window.models.plugins.loaded.connect(window.pages.setup.play.click)
session.updated.connect(lambda: print(session.state.game.move_count, flush=True))
application.exec()
"""
RANDOM_SEATS = tuple(Seat(colour, Holder.STRATEGY, "random") for colour in COLOURS)
SETUPS = [
    Setup(5, RANDOM_SEATS, empty_target=2, time_control=TimeControl(600, 1)),
    Setup(2, RANDOM_SEATS, colours_each=3),
    Setup(3, RANDOM_SEATS, colours_each=2, time_control=TimeControl(30, each_move=True)),
    Setup(6, RANDOM_SEATS, team_size=3),
    Setup(3, (replace(RANDOM_SEATS[0], head_start=10), *RANDOM_SEATS[1:]), variant="fifteen"),
]


@pytest.mark.long
@pytest.mark.parametrize("seed", range(len(SETUPS)))
def test_a_killed_game_resumes_with_every_move_but_at_most_the_last(open_table, home, seed):
    random, setup = Random(seed), SETUPS[seed]
    store_settings(setup=setup, reduced_motion=True, sound=False)
    with subprocess.Popen([sys.executable, "-c", WATCH], stdout=subprocess.PIPE) as process:
        counts = [process.stdout.readline() for _ in range(random.randrange(4, 40))]
        time.sleep(random.random() / 20)
        process.kill()
        last = int([*counts, *process.stdout][-1])
    (saved,) = kept_move_counts()
    assert last - 1 <= saved <= last + 1
    table, begun = open_table(), setup.begin(VARIANTS[setup.variant], random)
    resume(table)
    table.wait(lambda: table.game.move_count > saved)
    record = table.state.record
    assert (record.seats, record.people) == (begun.seats, begun.people)
    assert (record.time_control, record.game.opening) == (setup.time_control, begun.game.opening)
    table.window.close()
    left = (path for path in (home / "games").iterdir() if path.name != LOCK_NAME)
    assert sorted(path.suffix for path in left) == [".qtc", ".sqlite"]


def test_pictures_and_position_text(table, tmp_path, answer_save_dialog):
    table.begin(played(new_game(players=3), 7))
    for name in ("board.png", "board.svg"):
        answer_save_dialog(tmp_path / name)
        table.choose("Game", "Export Picture")
    assert QImage(str(tmp_path / "board.png")).width() == 1400
    assert QSvgRenderer(str(tmp_path / "board.svg")).isValid()
    assert "<image" not in (tmp_path / "board.svg").read_text()
    text = str(table.game.position)
    table.choose("Study", "Copy Position")
    table.choose("Game", "New")
    table.choose("Study", "Paste Position")
    assert str(table.game.position) == text
    QApplication.clipboard().setText("hello")
    table.choose("Study", "Paste Position")
    assert "can't be pasted: a hole is" in table.message_box().text()


def test_an_unexpected_exception_saves_logs_and_offers_its_details(table, home):
    table.begin(played(new_game(), 3))
    CrashGuard(table.window, table.models.workers.post, table.models.flush).handle(
        KeyError, KeyError("surprise"), None
    )
    assert kept_move_counts() == [3]
    assert "surprise" in (home / "logs" / "qtcheckers.log").read_text()
    next(b for b in table.message_box().buttons() if b.text() == "Copy details").click()
    assert "surprise" in QApplication.clipboard().text()
