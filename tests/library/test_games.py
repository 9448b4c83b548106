import os
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from qtcheckers import Move
from qtcheckers.formats.disk import Unreadable
from qtcheckers.formats.games import open_game, save_game
from qtcheckers.formats.locking import LOCK_NAME
from qtcheckers.library import index
from qtcheckers.library.games import Library
from qtcheckers.library.writer import OpenedFile
from support import lines_of, new_game, played, played_on, record_of


def keep(moves, library=None):
    record = record_of(played(new_game(), moves))
    writer = (library or Library()).writer(record)
    writer.save(record)
    return record, writer.path


def lengths():
    return sorted(entry.summary.moves for entry in Library().entries() if entry.summary)


def test_every_game_is_kept_and_a_deletion_can_be_undone():
    paths = [keep(moves)[1] for moves in range(1, 31)]
    deleted = Library().delete(paths[0])
    assert lengths() == list(range(2, 31))
    Library().restore(deleted)
    assert lengths() == list(range(1, 31))


def test_a_copy_that_is_opened_again_and_again_is_one_entry_with_all_its_lines(tmp_path):
    record = record_of(played(new_game(), 4))
    save_game(record, tmp_path / "copy.qtc")
    for move in record.game.position.legal_moves()[:5]:
        opened = open_game(tmp_path / "copy.qtc")
        writer = Library().writer(opened, OpenedFile.read(tmp_path / "copy.qtc"))
        writer.save(replace(opened, tree=opened.tree.branched(4, move)[0]))
    (entry,) = Library().entries()
    assert len(open_game(entry.path).tree[4].children) == 5


def test_two_writers_of_one_game_lose_none_of_each_others_moves():
    record, path = keep(2)
    writers = [Library().writer(record, OpenedFile.read(path)) for _ in range(2)]
    trees = [played_on(record.tree, Move(ends)) for ends in ([6, 15], [7, 15])]
    for reply in ([111, 102], [114, 106]):
        for number, writer in enumerate(writers):
            moves = trees[number].game.position.legal_moves()
            trees[number] = played_on(trees[number], moves[reply[0] % len(moves)])
            writer.save(replace(record, tree=trees[number]))
    assert [lines_of(open_game(writer.path).tree) for writer in writers] == [*map(lines_of, trees)]
    assert [writer.path == path for writer in writers] == [True, False]


def test_a_damaged_game_hides_no_other_and_is_never_written_over():
    (record, path), _ = keep(3), keep(5)
    path.write_bytes(b"QtCheckers game version 2\n\0\0")
    assert (lengths(), len(Library().entries())) == ([5], 2)
    Library().writer(record).save(record)
    assert (lengths(), path.read_bytes()[-1]) == ([3, 5], 0)


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:5000], bytes.swapcase])
def test_a_damaged_index_is_made_anew(damage):
    keep(3), keep(5)
    path = Library().folder / index.NAME
    path.write_bytes(damage(path.read_bytes()))
    assert lengths() == [3, 5]


def test_a_listing_reads_only_the_files_that_have_changed(monkeypatch):
    (record, path), _ = keep(3), keep(5)
    read = []
    monkeypatch.setattr(index, "open_game", lambda p: read.append(p) or open_game(p))
    save_game(record_of(played(record.game, 4)), path)
    assert (lengths(), lengths(), read) == ([5, 7], [5, 7], [path])


def test_what_a_killed_process_left_is_cleared_away(home):
    _, path = keep(3)
    (home / "autosaves").mkdir()
    for litter in ("games/.1.partial", ".2.partial", "autosaves/a.lock", "autosaves/a.rmlock"):
        (home / litter).touch()
    Library().tidy()
    assert {f.name for f in home.rglob("*") if f.is_file()} - {LOCK_NAME} == {path.name, index.NAME}


def test_a_copied_folder_shows_its_newest_games_first():
    library, record, reports = Library(), record_of(new_game()), []
    library.folder.mkdir()
    for day in range(120):
        name = f"2026{1 + day // 28:02}{1 + day % 28:02}-120000-0"
        save_game(replace(record, id=name, date=10**9 + day), library.folder / f"{name}.qtc")
        os.utime(library.folder / f"{name}.qtc", (0, 10**9 - day))
    entries = library.entries(progress=lambda *report: reports.append(report))
    assert reports[0] == (entries[:20], 100)
    assert [entry.summary.date - 10**9 for entry in entries] == [*range(119, -1, -1)]


def test_a_file_that_was_unreadable_for_a_moment_is_read_again(monkeypatch):
    def refuse(*_):
        raise Unreadable("Permission denied")

    keep(3)
    (Library().folder / index.NAME).unlink()
    with monkeypatch.context() as patch:
        patch.setattr(index, "open_game", refuse)
        assert [entry.problem for entry in Library().entries()] == ["Permission denied"]
    assert lengths() == [3]


def test_an_index_that_another_window_has_locked_is_left_alone():
    keep(3)
    path = Library().folder / index.NAME
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert lengths() == [3]
    with closing(sqlite3.connect(path)) as after:
        assert after.execute("SELECT moves FROM games").fetchall() == [(3,)]


def test_in_a_synced_folder_a_game_counts_once():
    record, path = keep(3)
    path.with_name(f"._{path.name}").write_bytes(b"\0\5\x16\7")
    shutil.copy(path, path.with_stem(f"{path.stem} (conflicted copy)"))
    save_game(replace(record, tree=record_of(played(record.game, 2)).tree), path.with_stem("x 2"))
    (entry,) = Library().entries()
    assert (entry.summary.moves, len(entry.copies)) == (5, 2)


def test_a_conflict_copy_with_other_moves_is_listed_beside_the_game():
    record, path = keep(6)
    other = replace(record, tree=played_on(record.tree.as_played(0), Move([6, 15])))
    save_game(other, path.with_stem(f"{path.stem} (conflicted copy)"))
    save_game(replace(record, tree=record.tree.as_played(2)), path.with_stem(f"{path.stem} 2"))
    listed = {entry.summary.moves: len(entry.copies) for entry in Library().entries()}
    assert listed == {6: 1, 1: 0}
