"""A saved match: what is played again, and what is never lost or pooled."""

import json
import shutil

import pytest

from qtcheckers import InputError
from qtcheckers.arena import entrants, play_match, tally
from support import DATA, GOOD, write_bot, write_rule

pytestmark = pytest.mark.usefixtures("compiled", "no_process_left")


def resumed(*names, **terms):
    """The match, and how many of its games were there already."""
    counts = []
    match = play_match(names, save="m", progress=lambda done, _: counts.append(done), **terms)
    return match, counts[0]


@pytest.mark.filterwarnings("ignore:.*another release")
@pytest.mark.parametrize("version", [1, 2, 3])
def test_the_sample_journal_of_each_version_opens_whole(tmp_path, version):
    (tmp_path / "m").mkdir()
    shutil.copy(DATA / "formats" / f"match-{version}.jsonl", tmp_path / "m" / "match.jsonl")
    match, known = resumed("greedy", games=1)
    assert (known, match.games[0].seats, match.games[0].teams) == (1, {0: "greedy"}, [(0,)])


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_journal_is_never_pooled_with_new_games(tmp_path, version):
    (tmp_path / "m").mkdir()
    sample = DATA / "formats" / f"match-{version}.jsonl"
    shutil.copy(sample, tmp_path / "m" / "match.jsonl")
    with pytest.warns(UserWarning, match="1 earlier games are kept"):
        assert resumed("greedy", games=2)[1] == 0
    assert (tmp_path / "m/aside/1/match.jsonl").read_bytes() == sample.read_bytes().rstrip()


def test_more_games_and_a_new_entrant_extend_the_match(tmp_path, monkeypatch):
    monkeypatch.setattr(tally, "MOST_IN_MEMORY", 5)
    resumed("random", "greedy", games=2)
    assert resumed("greedy", "random", games=4)[1] == 2
    match, known = resumed("novice", "random", "greedy", players=2, games=4)
    fresh = play_match(["greedy", "novice", "random"], players=2, games=4)
    assert (known, match) == (4, fresh)
    saved = {path.read_text() for path in (tmp_path / "m").glob("*.qtc")}
    assert saved == {game.saved_game for game in fresh.games}


@pytest.mark.parametrize("changed", ["bot.py", "helper.py", "weights.txt", "../../net.bin"])
@pytest.mark.long
def test_only_a_changed_entrants_games_are_played_again(home, tmp_path, changed):
    folder = home / "plugins"
    (folder / "helper.py").write_text("WEIGHTS = 'weights.txt'\n")
    for path in (folder / "weights.txt", tmp_path / "net.bin"):
        path.write_text("# 1\n")
    write_bot(folder, f"import helper\n{GOOD}", prelude="options = [Option('net', '')]")
    names = "bot:net=net.bin", "greedy", "novice"
    resumed(*names, players=2, games=1)
    with (folder / changed).open("a") as file:
        file.write("# 2\n")
    with pytest.warns(UserWarning, match="net.bin changed: 2 earlier games"):
        assert resumed(*names, players=2, games=1)[1] == 1
    assert len([*(tmp_path / "m/aside/1").glob("*.qtc")]) == 2
    assert resumed(*names, players=2, games=1)[1] == 3


def test_a_variant_whose_rules_have_changed_is_played_afresh(home):
    path = write_rule(home / "plugins", "return turn.moves")
    path.write_text(path.read_text().replace(", house_rule=Rule", ""))
    resumed("greedy", games=1, variant="ours")
    path.write_text(path.read_text().replace("Rules()", "Rules(most_jumps=1)"))
    with pytest.warns(UserWarning, match="the rules changed"):
        assert resumed("greedy", games=1, variant="ours")[1] == 0


@pytest.mark.parametrize("changed", ["core/rules.py", "kernel/moves.py"])
def test_a_later_release_reports_a_finished_match_but_adds_no_game(tmp_path, monkeypatch, changed):
    monkeypatch.setattr(entrants, "_PACKAGE", tmp_path)
    (tmp_path / changed).parent.mkdir()
    (tmp_path / changed).write_text("# 1\n")
    resumed("greedy", games=1)
    (tmp_path / changed).write_text("# 2\n")
    with pytest.warns(UserWarning, match="another release"):
        assert resumed("greedy", games=1)[1] == 1
    with pytest.warns(UserWarning, match="the rules changed"):
        assert resumed("greedy", games=2)[1] == 0


def test_an_unreadable_line_is_played_again_with_a_word(tmp_path):
    whole, _ = resumed("greedy", games=2)
    journal = tmp_path / "m" / "match.jsonl"
    journal.write_bytes(journal.read_bytes()[:-40])
    with pytest.warns(UserWarning, match="line 3 .* is played again"):
        assert resumed("greedy", games=2) == (whole, 1)
    assert resumed("greedy", games=2) == (whole, 2)
    assert len([json.loads(line) for line in journal.read_text().splitlines()]) == 3


def test_a_game_file_that_the_match_did_not_write_is_replaced_only_by_force(tmp_path):
    resumed("greedy", games=1)
    mine = tmp_path / "m" / "game-0002.qtc"
    mine.write_text("mine")
    with pytest.raises(InputError, match="--force"):
        resumed("greedy", games=2)
    assert mine.read_text() == "mine"
    assert resumed("greedy", games=2, force=True)[0].games[1].saved_game == mine.read_text()
