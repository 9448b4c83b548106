"""What release 2 stored. Its server's table is in `tests/network`."""

import json
import shutil
from unittest.mock import ANY

import pytest

from qtcheckers.arena import play_match
from qtcheckers.cli import main
from qtcheckers.formats.games import open_game, save_game
from qtcheckers.formats.settings import load_settings
from qtcheckers.library.games import Library
from qtcheckers.library.people import people
from qtcheckers.library.records import load_records
from screens import FakeLoop, Screen
from support import RELEASE_2, outline

EXPECTED = json.loads((RELEASE_2 / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_game_shows_what_it_showed_also_after_a_stay_at_a_table(name, tmp_path, home, capsys):
    old, new = next(RELEASE_2.rglob(name.rpartition("/")[2])), tmp_path / "again.qtc"
    record = Screen(FakeLoop(), home).open(old).session.record
    save_game(record, new)
    for path in (old, new):
        assert main(["show", str(path), "--json"]) == 0
        assert json.loads(capsys.readouterr().out) | {"about": ANY} == EXPECTED[name]
    assert outline(open_game(new).tree) == outline(open_game(old).tree)
    assert open_game(new).seats == open_game(old).seats


def test_a_users_folder_opens_whole(home):
    shutil.copytree(RELEASE_2 / "home", home, dirs_exist_ok=True)
    summaries, problems = [entry.summary for entry in Library().entries()], []
    settings, records = load_settings(problems), load_records()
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
