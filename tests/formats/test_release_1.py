"""What release 1 stored, and what was written against it."""

import doctest
import json
import shutil

import pytest

from qtcheckers.arena import play_match
from qtcheckers.cli import main
from qtcheckers.core.game import PlayOn
from qtcheckers.formats.games import open_game, save_game
from qtcheckers.formats.settings import SETTINGS
from qtcheckers.library.games import Library
from support import RELEASE_1, outline, played

EXPECTED = json.loads((RELEASE_1 / "games" / "expected.json").read_text())


@pytest.mark.parametrize("name", EXPECTED)
def test_a_game_shows_what_it_showed_also_after_being_saved_again(name, tmp_path, capsys):
    old, new = RELEASE_1 / "games" / name, tmp_path / name
    save_game(open_game(old), new)
    for path in (old, new):
        assert main(["show", str(path), "--json"]) == 0
        assert json.loads(capsys.readouterr().out) == EXPECTED[name]
    assert outline(open_game(new).tree) == outline(open_game(old).tree)


def test_play_after_a_win_by_the_old_ruling_follows_the_corrected_rule():
    early = open_game(RELEASE_1 / "games" / "early-win.qtc").game
    game = played(early.apply(PlayOn()), 2000)
    assert (game.winners, len(game.position.finished) > 1) == (early.winners, True)
    assert not any(moment.declared for moment in game.moments()[early.move_count + 1 :])


def test_a_users_folder_moves_in_with_nothing_lost(home):
    shutil.copytree(RELEASE_1 / "home", home, dirs_exist_ok=True)
    Library().tidy()
    moved = {entry.name: outline(open_game(entry.path).tree) for entry in Library().entries()}
    autosaves = (RELEASE_1 / "home" / "autosaves").iterdir()
    assert moved == {path.name: outline(open_game(path).tree) for path in autosaves}
    problems = []
    settings = SETTINGS.load(problems)
    assert (settings.speed, settings.theme, settings.setup.people_per_team) == (2, "plain", 2)
    assert [seat.name for seat in settings.setup.seats[:4]] == ["Zoë", "", "A&B", "李明"]
    assert problems == []


def test_a_match_journal_is_still_read_with_a_word_on_its_age(tmp_path):
    folder = shutil.copytree(RELEASE_1 / "match", tmp_path / "match")
    lines = (folder / "match.jsonl").read_text().splitlines()[1:]
    with pytest.warns(UserWarning, match="another release"):
        match = play_match(["greedy", "random"], games=2, seed=4, save=folder)
    assert [game.moves for game in match.games] == [json.loads(line)[1]["moves"] for line in lines]


def test_the_examples_of_its_reference_give_what_they_showed():
    result = doctest.testfile(str(RELEASE_1 / "programs" / "api.txt"), False, encoding="utf-8")
    assert (result.failed, result.attempted > 10) == (0, True)


@pytest.mark.usefixtures("compiled")
@pytest.mark.parametrize(
    "terms", [{"variant": "pond"}, {"sides": [(0, 2, 4), (1, 3, 5)]}], ids=["pond", "teams"]
)
@pytest.mark.long
def test_its_example_plugins_play(home, terms):
    for path in (RELEASE_1 / "programs").glob("*.py.txt"):
        shutil.copy(path, home / "plugins" / path.stem)
    seats = ["rear-guard", "monte-carlo"] + ["greedy"] * (4 if "sides" in terms else 0)
    (game,) = play_match(seats, games=1, seconds=0.005, allowance=30, **terms).games
    assert (game.end, game.faults) == ("finished", [])
