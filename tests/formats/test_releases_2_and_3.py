"""What releases 2 and 3 stored. Their servers' tables are in `tests/network`."""

import json
import shutil
from pathlib import Path
from unittest.mock import ANY

import pytest

from qtcheckers.arena import play_match
from qtcheckers.cli import main
from qtcheckers.formats.games import open_game, save_game
from qtcheckers.formats.settings import SETTINGS
from qtcheckers.library.games import Library
from qtcheckers.library.people import people
from qtcheckers.library.records import RECORDS
from screens import FakeLoop, Screen
from support import RELEASE_2, RELEASE_3, outline

EXPECTED = {
    (folder, name): shown
    for folder in (RELEASE_2, RELEASE_3)
    for name, shown in json.loads((folder / "expected.json").read_text("utf-8")).items()
}


@pytest.mark.parametrize(("folder", "name"), EXPECTED, ids=lambda part: Path(part).name)
def test_a_game_shows_what_it_showed_also_after_a_stay_at_a_table(
    folder, name, tmp_path, home, capsys
):
    old = next(folder.rglob(name.rpartition("/")[2]))
    new = tmp_path / "again.qtc"
    record = Screen(FakeLoop(), home).open(old).session.record
    save_game(record, new)
    for path in (old, new):
        assert main(["show", str(path), "--json"]) == 0
        assert json.loads(capsys.readouterr().out) | {"about": ANY} == EXPECTED[folder, name] | {
            "about": ANY
        }
    assert outline(open_game(new).tree) == outline(open_game(old).tree)
    assert open_game(new).seats == open_game(old).seats


def test_release_2s_folder_opens_whole(home):
    shutil.copytree(RELEASE_2 / "home", home, dirs_exist_ok=True)
    summaries, problems = [entry.summary for entry in Library().entries()], []
    settings, records = SETTINGS.load(problems), RECORDS.load()
    assert (len(summaries), all(summaries), problems) == (9, True, [])
    assert (settings.way_to_move, settings.solitaire_record, settings.coach) == ("path", 34, True)
    zoe = next(person for person in people(summaries, records) if person.name == "Zoë")
    assert [round(zoe.ratings[seats][-1].rating) for seats in (2, 6)] == [1303, 720]  # as it showed


def test_a_finished_match_is_still_reported(tmp_path):
    folder = shutil.copytree(RELEASE_2 / "match", tmp_path / "match")
    lines = (folder / "match.jsonl").read_text().splitlines()[1:]
    with pytest.warns(UserWarning, match="another release"):
        match = play_match(["club", "greedy"], games=2, save=folder)
    assert [game.moves for game in match.games] == [json.loads(line)[1]["moves"] for line in lines]


def test_release_3s_folder_and_journal_open_whole(home, tmp_path, capsys):
    shutil.copytree(RELEASE_3 / "home", home, dirs_exist_ok=True)
    assert main(["games", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    expected = json.loads((RELEASE_3 / "games.json").read_text("utf-8"))
    assert {Path(game.pop("path")).name: game for game in listed} == {
        game.pop("path"): game | {"date": ANY} for game in expected
    }
    notices = []
    settings, records = SETTINGS.load(notices), RECORDS.load(notices)
    stored = json.loads((home / "records.json").read_text("utf-8"))
    assert (notices, records.rated.keys()) == ([], stored["rated"].keys())
    assert len(records.attempts) == len(stored["attempts"])
    SETTINGS.change(lambda same: same)
    assert SETTINGS.load() == settings
    folder = shutil.copytree(RELEASE_3 / "match", tmp_path / "match")
    lines = (folder / "match.jsonl").read_text().splitlines()
    with pytest.warns(UserWarning, match="another release"):
        match = play_match(["club", "greedy"], games=2, save=folder)
    assert [game.moves for game in match.games] == [
        json.loads(line)[1]["moves"] for line in lines[1:]
    ]
