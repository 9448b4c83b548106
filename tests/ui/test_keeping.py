"""Nothing is lost in silence: by a full disk, another program, or an older copy."""

import errno
import os

import pytest

from qtcheckers.formats.games import open_game, save_game
from qtcheckers.library.games import Library
from qtcheckers.library.records import RECORDS
from support import new_game, played, record_of


@pytest.fixture
def fill_disk(monkeypatch):
    def refuse(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda is_full: monkeypatch.setattr(os, "fsync", refuse if is_full else lambda _: None)


def test_a_rated_result_outlasts_a_full_disk_and_closing_asks(table, fill_disk):
    table.models.scores.start_rated("Ann", 2)
    table.settle()
    table.move(table.game.position.legal_moves()[0])
    table.settle()
    fill_disk(True)
    table.resign()
    table.wait(lambda: "No space" in table.cards.get("Not everything is saved yet", ""))
    table.window.close()
    assert ("No space" in table.message_box().text(), table.window.isVisible()) == (True, True)
    fill_disk(False)
    table.confirm("Try again")
    assert (table.window.isVisible(), len(RECORDS.load().rated)) == (False, 1)


def test_a_comment_that_is_deleted_in_a_saved_copy_stays_deleted(table, tmp_path):
    table.begin(played(new_game(), 4))
    table.cursor.comment(2, "Oops")
    table.window.files.save_to(path := tmp_path / "copy.qtc")
    table.models.flush()
    table.press(table.panel.stop)
    table.window.files.open(path)
    table.wait(lambda: table.session.is_open)
    table.cursor.comment(2, "")
    table.models.flush()
    (entry,) = Library().entries()
    assert open_game(entry.path).tree[2].comment == ""


def test_save_keeps_remarks_and_asks_before_it_replaces_anothers_change(table, tmp_path):
    save_game(record_of(played(new_game(), 4)), path := tmp_path / "game.qtc")
    path.write_text(path.read_text().replace("\nend", "\n# Adjourned\nend"))
    table.window.files.open(path)
    table.wait(lambda: table.session.is_open)
    table.choose("Game", "Save")
    table.wait(lambda: "Saved as game.qtc." in table.messages)
    assert "# Adjourned" in path.read_text()
    path.write_text(changed := path.read_text().replace("Adjourned", "Until Sunday"))
    table.choose("Game", "Save")
    assert ("changed by something else" in table.message_box().text(), path.read_text()) == (
        True,
        changed,
    )
