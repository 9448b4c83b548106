import json
import os
import shutil
import sys
from functools import reduce

import pytest

from qtcheckers import Move, Position
from qtcheckers.cli import main, window
from support import DATA, RELEASE_1, position_of, run, vectors

START = str(Position.start())


@pytest.fixture
def out(capsys):
    def call(*arguments):
        assert main(list(map(str, arguments))) == 0
        return capsys.readouterr().out

    return call


def test_moves_lists_shortest_paths(out):
    row = vectors("moves")[1]
    lines = out("moves", "--position", row["position"]).splitlines()
    assert len(lines) == row["perft"][0]
    assert next(m for m in map(Move.parse, lines) if m == Move([29, 52])).path[1:2] == (27,)


def test_status_minds_partners(out):
    position = next(row for row in vectors("endings") if row["partners"])["position"]
    assert json.loads(out("status", "--position", position)) == {"finished": [0]}
    assert json.loads(out("status", "--position", position, "--partners")) == {"finished": []}


def test_status_minds_teams_of_three(out):
    marbles = {0: [80, *range(112, 121)], 2: [111, *range(47, 56)], 3: range(56, 66)}
    marbles |= {1: range(10), 4: range(10, 20), 5: range(20, 30)}
    where = "status", "--position", str(position_of(marbles))
    assert json.loads(out(*where)) == {"finished": [0]}
    assert json.loads(out(*where, "--sides", "024,135")) == {"finished": []}


def test_analyse_prints_the_best_moves_with_their_lines(out):
    moves = json.loads(out("analyse", "--top", 4, "--seconds", 0.1, "--json"))["moves"]
    costs = [entry["cost"] for entry in moves]
    assert (len(moves), costs[0], sorted(costs)) == (4, 0, costs)
    line = [Move.parse(text) for text in moves[0]["line"]]
    assert (str(line[0]), len(line) > 2) == (moves[0]["move"], True)
    assert reduce(Position.play, line, Position.start()).distance(0) < Position.start().distance(0)


def test_games_lists_the_library_newest_first(out, home):
    assert out("games", "--json") == "[]\n"
    shutil.copytree(RELEASE_1 / "home", home, dirs_exist_ok=True)
    for age, path in enumerate(sorted((home / "autosaves").iterdir())):
        os.utime(path, (2e9 - age, 2e9 - age))
    games = json.loads(out("games", "--json"))
    facts = [(game["variant"], game["moves"], game["finished"], game["winners"]) for game in games]
    assert facts == [("long-ok", 43, False, []), ("classic", 142, False, [2])]
    assert games[0]["players"][:2] == ["Zoë", "李明 (casual)"]
    assert "unfinished" in out("games")


def test_puzzles_prints_the_bundled_ones(out):
    puzzles = json.loads(out("puzzles", "--json"))
    assert len(puzzles) >= 200
    assert puzzles[0].keys() == {"kind", "variant", "position", "solution"}


def test_perft_prints_nodes_and_seconds(out):
    result = json.loads(out("perft", 4, "--json"))
    assert (result["nodes"], result["seconds"] > 0) == (115600, True)


@pytest.mark.parametrize("strategy", ["random", "greedy", "distance", "novice", "master:depth=2"])
def test_best_prints_a_legal_move_last(out, strategy):
    printed = out("best", "--players", 3, "--strategy", strategy, "--seconds", 0.01, "--seed", 4)
    assert Move.parse(printed.splitlines()[-1]) in Position.start(3).legal_moves()


def test_match_prints_the_fields_of_the_contract(out):
    (game,) = json.loads(out("match", "greedy", "random", "--games", 1, "--json"))["games"]
    assert {"seats", "start", "moves", "winners", "rounds", "end", "faults"} <= game.keys()
    assert (game["seats"], game["end"]) == ({"0": "greedy", "3": "random"}, "finished")
    assert "100.0%" in out("match", "greedy", "random", "--games", 1)


def test_convert_follows_the_suffix_and_show_sees_the_same_game(out, tmp_path):
    source = DATA / "cac" / "long-ok.CAC"
    assert out("convert", source, "a game.qtc") + out("convert", "a game.qtc", "Back.CAC") == ""
    assert (tmp_path / "Back.CAC").read_text() == source.read_text()
    shown = json.loads(out("show", "a game.qtc", "--json"))
    assert (shown["variant"], shown["winners"], len(shown["moves"])) == ("long-ok", [1, 5], 150)
    assert out("show", source).startswith(" " * 12 + "0\n" + " " * 11 + "3 3\n")


def test_the_bench_count_is_that_of_this_search(out):
    """Change the figure only together with the search or its weights."""
    assert json.loads(out("bench", "--json"))["nodes"] == 9205


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["moves", "--position", "nonsense"], "a hole is"),
        (["moves", "--position", ""], "121 holes"),
        (["moves", "--position", START[1:]], "not 120"),
        (["moves", "--position", "x" + START[1:]], "'x'"),
        (["moves", "--position", "." + START[1:]], "9 marbles"),
        (["moves", "--position", START[:-1] + "1"], "no marbles"),
        (["moves", "--position", START.replace("3", "1")], "sit at"),
        (["moves", "--variant", "chess"], "no variant 'chess'"),
        (["moves", "--players", "7"], "not 7"),
        (["moves", "--players", "0"], "not 0"),
        (["moves", "--variant", "fifteen", "--players", "4"], "2 or 3 players"),
        (["moves", "--partners"], "4 or 6"),
        (["moves", "--players", "6", "--sides", "012,345"], "024 against 135"),
        (["moves", "--sides", "ab"], "024,135"),
        (["analyse", "--top", "0"], "top"),
        (["best", "--strategy", "level:step=21"], "1 to 20"),
        (["rate", "greedy", "--players", "1"], "opponents"),
        (["match", "greedy", "greedy", "--sprt"], "two different"),
        (["join", "hello"], "no invitation"),
        (["invite", "http://x"], "no server's address"),
        (["serve", "--port", "70000"], "can't listen"),
        (["serve", "--certificate", "missing.pem"], "missing.pem"),
        (["perft", "-1"], "depth"),
        (["perft", "99"], "depth"),
        (["perft", "deep"], "depth"),
        (["best", "--strategy", "genius"], "no strategy 'genius'"),
        (["best", "--strategy", "master:speed=3"], "no option 'speed'"),
        (["best", "--strategy", "ccp:no-such-program"], "can't be started"),
        (["best", "--seconds", "nan"], "seconds"),
        (["match", "greedy", "--games", "0"], "games"),
        (["match", "greedy", "--players", "2"], "2 strategies"),
        (["match", *["greedy"] * 7], "not 7"),
        (["show", "missing.qtc"], "missing.qtc"),
        (["show", "."], "not a file"),
        (["show", str(DATA / "cac" / "bad-hole.CAC")], "line 2"),
        (["convert", str(DATA / "cac" / "manual.CAC"), "no/such/folder.qtc"], "can't write"),
        (["plugins", "new", "../x"], "won't do"),
        (["plugins", "check", "missing.py"], "missing.py"),
        (["mach"], "did you mean match"),
        (["mach", "greedy"], "did you mean match"),
    ],
)
def test_bad_input_gets_one_clear_line_and_status_2(capsys, arguments, cause):
    assert main(arguments) == 2
    captured = capsys.readouterr()
    assert (captured.out, len(captured.err.splitlines())) == ("", 1)
    assert cause in captured.err


def test_version_and_help():
    assert run("--version").stdout.startswith("QtCheckers 4.")
    assert "examples:" in run("--help").stdout


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
class TestWithoutADesktop:
    def test_no_display_is_explained(self):
        hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
        result = run(env={k: v for k, v in os.environ.items() if k not in hidden})
        assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
        assert "no display" in result.stderr

    def test_a_platform_that_does_not_start_is_explained(self):
        result = run(env=os.environ | {"QT_QPA_PLATFORM": "nonesuch"})
        assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)

    def test_missing_libraries_are_named_as_packages(self, monkeypatch):
        monkeypatch.setattr(
            window, "_loads", lambda name: "cursor" not in name and "EGL" not in name
        )
        assert "apt install libegl1 libxcb-cursor0'" in window.missing_for_window({"DISPLAY": ":0"})
