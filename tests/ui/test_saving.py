import subprocess
import sys
import time
from random import Random

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QImage
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QFileDialog

from qtcheckers import Position, Rules, Variant
from qtcheckers.core.game import Game
from qtcheckers.formats.games import open_game, save_game
from qtcheckers.ui.autosave import unfinished_games
from qtcheckers.ui.crashes import CrashGuard
from support import DATA, new_game, played, record_of


@pytest.fixture
def answer_save_dialog(monkeypatch):
    """The dialog accepts a given path; its suggestions are noted."""
    suggestions = []

    def answer(path):
        monkeypatch.setattr(QFileDialog, "exec", lambda d: not suggestions.append(original(d)[0]))
        monkeypatch.setattr(QFileDialog, "selectedFiles", lambda _: [str(path)])
        return suggestions

    original = QFileDialog.selectedFiles
    return answer


def autosaved_move_counts():
    return sorted(open_game(game.path).game.move_count for game in unfinished_games())


def test_save_and_open_recent(table, tmp_path, answer_save_dialog):
    path = tmp_path / "A & B.qtc"
    answer_save_dialog(path)
    table.begin(played(new_game(), 5))
    table.choose("Game", "Save")
    table.wait(lambda: "A & B.qtc" in table.window.windowTitle())
    table.choose("Game", "New")
    table.choose("Game", "Open Recent", str(tmp_path))
    table.wait(lambda: table.director.record)
    assert table.game.move_count == 5


def test_export_suggests_the_originals_name_or_says_why_not(table, tmp_path, answer_save_dialog):
    suggestions = answer_save_dialog(tmp_path / "SavedGame.CAC")
    table.begin(new_game("normal", 6))
    table.choose("Game", "Export for ChAmiChkrs")
    table.wait((tmp_path / "SavedGame.CAC").exists)
    assert suggestions[0].endswith("SavedGame.CAC")
    table.begin()
    table.choose("Game", "Export for ChAmiChkrs")
    assert "six players" in table.message_box().text()


def test_a_dropped_file_opens(table):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(DATA / "cac" / "long-ok.CAC")])
    action, plain = Qt.DropAction.CopyAction, Qt.KeyboardModifier.NoModifier
    table.window.dropEvent(QDropEvent(QPointF(), action, data, Qt.MouseButton.LeftButton, plain))
    table.wait(lambda: table.offers)
    assert table.board.banner.title.text() == "Yellow and Orange share the win!"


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


def test_a_game_whose_plugins_are_gone_opens_with_notices(table, tmp_path):
    variant = Variant("gone", "", Rules(most_jumps=2))
    game = Game.begin(variant, Position.start(2, variant.rules))
    save_game(record_of(game, computer=True, strategy="lost-bot"), tmp_path / "game.qtc")
    table.window.files.open(tmp_path / "game.qtc")
    table.wait(lambda: table.director.record and table.game.move_count > 1)
    notices = " ".join(table.messages)
    assert "lost-bot isn't available for this game, so casual plays for Red." in notices
    assert "No plugin offers gone" in notices


@pytest.mark.parametrize("leave", ["stop", "quit"])
def test_setup_offers_resume(open_table, leave):
    table = open_table()
    assert not table.setup.resume.isVisible()
    table.begin()
    table.click(3, 16)
    if leave == "stop":
        table.press(table.board.stop)
    else:
        table.window.close()
        table = open_table()
    table.wait(table.setup.resume.isVisible)
    table.press(table.setup.resume)
    table.wait(lambda: table.director.record)
    table.click(111, 103)
    table.window.close()
    assert autosaved_move_counts() == [2]


def test_the_last_twenty_unfinished_games_are_kept(table):
    for moves in [*range(1, 24), 500, 0]:
        table.begin(played(new_game(), moves))
        table.qtbot.wait(15)
    table.window.close()
    assert autosaved_move_counts() == list(range(4, 24))


def test_two_windows_on_one_game_keep_both_lines(open_table):
    first = open_table()
    first.begin(played(new_game(), 2))
    first.wait(unfinished_games)
    second = open_table()
    second.wait(second.setup.resume.isVisible)
    second.press(second.setup.resume)
    second.wait(lambda: second.director.record)
    second.director.play(second.game.position.legal_moves()[0])
    second.window.close()
    assert autosaved_move_counts() == [2, 3]


def test_a_folder_that_cannot_be_written_gives_a_message_and_play_goes_on(table, home, tmp_path):
    (home / "autosaves").write_text("in the way")
    table.begin(computers=[3])
    table.click(3, 16)
    table.settle()
    assert table.game.move_count == 2
    assert sum("isn't being autosaved" in message for message in table.messages) == 1
    table.window.files.save_to(tmp_path / "missing" / "game.qtc")
    assert "Nothing was saved" in table.message_box().text()


WATCH = """
from qtcheckers.formats.setup import Setup
from qtcheckers.formats.record import COLOURS, Seat
from qtcheckers.ui import app
from qtcheckers.ui.play import director, warmup

director.PAUSE_MILLISECONDS = warmup.PATIENCE_SECONDS = 0
application, window = app.start_application(), app.MainWindow(False)
window.preferences.update(reduced_motion=True, sound=False)
window.setup.change(Setup(6, tuple(Seat(colour, True, "random") for colour in COLOURS)))
window.plugins.changed.connect(window.setup.play.click)
window.director.played.connect(lambda: print(window.director.game.move_count, flush=True))
application.exec()
"""


@pytest.mark.parametrize("seed", range(5))
def test_a_killed_game_resumes_with_every_move_but_at_most_the_last(compiled, seed):
    random = Random(seed)
    with subprocess.Popen([sys.executable, "-c", WATCH], stdout=subprocess.PIPE) as process:
        counts = [process.stdout.readline() for _ in range(random.randrange(3, 40))]
        time.sleep(random.random() / 20)
        process.kill()
        last = int([*counts, *process.stdout][-1])
    (saved,) = autosaved_move_counts()
    assert last - 1 <= saved <= last + 1


def test_pictures_and_position_text(table, tmp_path, answer_save_dialog):
    table.begin(played(new_game(players=3), 7))
    for name in ("board.png", "board.svg"):
        answer_save_dialog(tmp_path / name)
        table.choose("Game", "Export Picture")
    assert QImage(str(tmp_path / "board.png")).width() == 1400
    assert QSvgRenderer(str(tmp_path / "board.svg")).isValid()
    assert "<image" not in (tmp_path / "board.svg").read_text()
    text = str(table.game.position)
    table.choose("Game", "Copy Position")
    table.choose("Game", "New")
    table.choose("Game", "Paste Position")
    assert str(table.game.position) == text
    QApplication.clipboard().setText("hello")
    table.choose("Game", "Paste Position")
    assert "121" in table.message_box().text()


def test_an_unexpected_exception_saves_logs_and_offers_its_details(table, home):
    table.begin(played(new_game(), 3))
    CrashGuard(table.window).handle(KeyError, KeyError("surprise"), None)
    assert autosaved_move_counts() == [3]
    assert "surprise" in (home / "logs" / "qtcheckers.log").read_text()
    next(b for b in table.message_box().buttons() if b.text() == "Copy details").click()
    assert "surprise" in QApplication.clipboard().text()
