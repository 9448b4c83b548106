import copy
import json
import os
import pickle
import shutil
import subprocess
import sys
from threading import Event

import psutil
import pytest

from qtcheckers import InputError, Option, Position, Turn
from qtcheckers.arena import play_match
from qtcheckers.formats.settings import Settings
from qtcheckers.players.catalog import load_catalog
from qtcheckers.players.faults import Cancelled
from qtcheckers.players.player import Question, new_player
from qtcheckers.players.sources import find_sources, switched
from support import COMMAND, DATA, EXAMPLES, GOOD, is_running, run, wait_until, write_bot

pytestmark = pytest.mark.usefixtures("no_process_left", "compiled")

HOOK = "from qtcheckers import *\n@hookimpl\ndef "
LOAD_FAULTS = {
    "syntax error": ("def broken(:", "SyntaxError"),
    "missing import": ("import no_such_library", "no_such_library"),
    "import hangs": ("import time; time.sleep(999)", "hangs"),
    "import exits": ("raise SystemExit(3)", "exit(3)"),
    "import kills its process": ("import os; os._exit(7)", "exit status 7"),
    "import asks for input": ("input()", "EOFError"),
    "misspelt hook": (HOOK + "qtcheckers_stratgies(): pass", "mean qtcheckers_strategies"),
    "no hook": ("x = 1", "@hookimpl"),
    "hook raises": (HOOK + "qtcheckers_variants(): 1 / 0", "ZeroDivisionError"),
    "hook returns no list": (HOOK + "qtcheckers_strategies(): return Strategy", "a list"),
    "hook returns an instance": (HOOK + "qtcheckers_strategies(): return [Strategy()]", "subclass"),
    "duplicate name": (
        HOOK + "qtcheckers_variants(): return [Variant('Classic', '', Rules())]",
        "duplicate",
    ),
}
PLAY_FAULTS = {
    "exception": ("raise ValueError('oops')", "ValueError: oops"),
    "exit": ("sys.exit(1)", "exit(1)"),
    "endless loop": ("while True: pass", "late"),
    "endless loop that holds the GIL": ("10 ** 10 ** 10", "late"),
    "hard crash": ("os.abort()" if sys.platform == "win32" else "ctypes.string_at(0)", "crashed"),
    "endless flood of prints": ("while True: print('x' * 1000)", "late"),
    "illegal": ("return Move([0, 60])", "illegal"),
    "late": ("time.sleep(1.5)\n" + GOOD, "late"),
    "not a move": ("return '4-15'", "not a move"),
    "nothing": ("pass", "not a move"),
}


@pytest.mark.parametrize("fault", LOAD_FAULTS)
@pytest.mark.long
def test_a_plugin_that_fails_to_load_is_named_and_the_others_still_play(home, fault):
    code, cause = LOAD_FAULTS[fault]
    (home / "plugins" / "a_broken.py").write_text(code)
    write_bot(home / "plugins", GOOD)
    failed = [r for r in load_catalog(Settings(), third_party=True).reports if r.faults]
    assert [report.source.name for report in failed] == ["a_broken.py"]
    assert cause in failed[0].faults[0].cause
    (game,) = play_match(["bot", "greedy"], games=1).games
    assert game.winners
    assert not game.faults


@pytest.mark.parametrize("fault", PLAY_FAULTS)
@pytest.mark.long
def test_a_seat_with_a_fault_loses_and_the_game_has_a_result(home, fault):
    body, cause = PLAY_FAULTS[fault]
    write_bot(home / "plugins", body)
    (game,) = play_match(["bot", "random"], games=1, seconds=0.05).games
    assert (game.end, game.winners) == ("fault", [3])
    assert [(f.corner, f.strategy) for f in game.faults] == [(0, "bot")]
    assert cause in game.faults[0].cause


def test_greedy_plays_a_failed_seat_on_but_cannot_win_for_it(home):
    write_bot(home / "plugins", "raise ValueError")
    (game,) = play_match(["bot", "random", "random"], games=1).games
    assert game.winners
    assert 0 not in game.winners
    assert len(game.moves) > 100
    assert "raise ValueError" in game.faults[0].details


def test_a_flood_of_prints_harms_nobody_and_its_log_is_bounded(home):
    write_bot(home / "plugins", "print('x' * 100_000)\nos.write(1, b'{}\\n')\n" + GOOD)
    (game,) = play_match(["bot", "greedy"], games=1, seconds=1).games
    assert not game.faults
    (log,) = (home / "logs").iterdir()
    assert 0 < log.stat().st_size <= 1_000_000


@pytest.mark.long
def test_the_example_of_the_design_plays_unchanged(home):
    shutil.copy(DATA / "longest_hop.py.txt", home / "plugins" / "longest_hop.py")
    result = run("match", "longest-hop", "greedy", "--games", 1, "--json")
    (game,) = json.loads(result.stdout)["games"]
    assert (game["seats"]["0"], game["faults"]) == ("longest-hop", [])
    assert "longest-hop" in run("best", "--strategy", "longest-hop", "--no-plugins").stderr


def test_a_package_and_a_file_named_like_a_standard_module_load(home):
    package = home / "plugins" / "my_package"
    package.mkdir()
    write_bot(package, GOOD, "packaged")
    (package / "__init__.py").write_text("from my_package.packaged import qtcheckers_strategies")
    write_bot(home / "plugins", GOOD, "json")
    assert {"packaged", "json"} <= load_catalog(Settings(), third_party=True).strategies.keys()


@pytest.mark.long
def test_a_package_installed_by_pip_plays(tmp_path):
    pip = [sys.executable, "-m", "pip", "install", "--no-build-isolation", "--no-index", "--target"]
    subprocess.run(
        [*pip, tmp_path / "site", EXAMPLES / "rear-guard"], check=True, capture_output=True
    )
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    result = run("match", "rear-guard", "random", "--games", 1, "--json", env=environment)
    assert json.loads(result.stdout)["games"][0]["winners"] == [0]


def test_options_reach_the_plugin_and_its_reports_come_back(home):
    body = "turn.report(score=turn.options['level'], line=turn.moves[:1])\n" + GOOD
    write_bot(home / "plugins", body, prelude="options = [Option('level', 1, high=9)]")
    entry, thoughts = load_catalog(Settings(), third_party=True).strategy("bot"), []
    player = new_player(entry, entry.read_options({"level": "7"}, strict=True))
    player.choose(Question(Position.start(), 5, listener=thoughts.append))
    player.close()
    assert [(t.score, t.line) for t in thoughts] == [(7, (Position.start().legal_moves()[0],))]


@pytest.mark.parametrize(
    ("option", "text"),
    [
        (Option("x", 1, high=9), "10"),
        (Option("x", 1), "1.5"),
        (Option("x", 1.0), "nan"),
        (Option("x", True), "maybe"),
        (Option("x", "a", choices=["a"]), "b"),
    ],
)
def test_a_value_that_does_not_fit_its_option_is_refused(option, text):
    with pytest.raises(InputError, match="option x is"):
        option.read(text)


def test_a_plugin_that_ignores_stop_is_killed_and_restarted_for_its_next_turn(home):
    body = "turn.report()\nwhile turn.position.to_move == 0: pass\n" + GOOD
    write_bot(home / "plugins", body)
    player, cancel = new_player(load_catalog(Settings(), True).strategy("bot"), {}), Event()
    with pytest.raises(Cancelled):
        player.choose(
            Question(Position.start(), 100, cancel=cancel, listener=lambda _: cancel.set())
        )
    assert not player.is_running
    assert player.choose(Question(Position.start([3, 0]), 5)).origin > 100
    player.close()


@pytest.mark.skipif(sys.platform == "darwin", reason="there it needs the GIL to be free")
@pytest.mark.parametrize("jobs", [1, 2])
def test_no_child_outlives_a_killed_parent(home, jobs):
    spawn = "import subprocess; subprocess.Popen([sys.executable, '-c', 'while 1: pass'])"
    write_bot(home / "plugins", f"{spawn}\nopen('thinking', 'w')\n10 ** 10 ** 10")
    arguments = ["match", "bot", "greedy", "--seconds", "100", "--jobs", str(jobs)]
    with psutil.Popen([*COMMAND, *arguments], stderr=subprocess.DEVNULL) as parent:
        wait_until((home.parent / "thinking").exists)
        family = parent.children(recursive=True)
        parent.kill()

    assert len(family) >= 2
    wait_until(lambda: not any(map(is_running, family)), 20)


def install(site, package, entry_points):
    folder = site / f"{package}-1.dist-info"
    folder.mkdir(parents=True)
    (folder / "METADATA").write_text(f"Name: {package}\nVersion: 1\n")
    (folder / "entry_points.txt").write_text(entry_points)


def test_packages_with_one_entry_points_name_have_a_switch_each(tmp_path, monkeypatch):
    for package in ("ann", "bob"):
        install(tmp_path / "site", package, f"[qtcheckers]\nbot = {package}\n")
    monkeypatch.syspath_prepend(tmp_path / "site")
    ann, bob = sources = [source for source in find_sources({}) if source.name == "bot"]
    off = switched(["installed:bot"], sources, ann, is_on=True)  # as release 2 stored it
    assert (ann.is_off(off), bob.is_off(off)) == (False, True)


def test_a_broken_package_of_somebody_else_harms_nothing(tmp_path):
    install(tmp_path / "site", "broken", "[console_scripts]\nno equals sign\n")
    result = run("best", "--strategy", "greedy", env=os.environ | {"PYTHONPATH": "site"})
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_file_whose_name_is_no_utf_8_loads_and_so_does_an_optional_hook(home):
    path = write_bot(home / "plugins", GOOD)
    optional = "@hookimpl(optionalhook=True)\ndef qtcheckers_themes(): pass\n"
    path.write_text(path.read_text() + optional)
    path.rename(path.with_name(os.fsdecode(b"J\xfcrgen.py")))
    assert play_match(["bot"], games=1).games[0].faults == []


def test_a_turn_can_be_copied_and_sent_to_another_process():
    cancel = Event()
    turn = Turn(Position.start(), seconds=60, seed=1, _is_cancelled=cancel.is_set)
    copied, sent = copy.deepcopy(turn), pickle.loads(pickle.dumps(turn))
    cancel.set()
    assert (copied.should_stop(), sent.should_stop(), sent.moves) == (True, False, turn.moves)
    assert sent.random.random() == turn.random.random()


def test_only_the_user_chooses_an_options_file(home, tmp_path):
    write_bot(home / "plugins", GOOD, prelude="options = [Option('net', 'w', is_file=True)]")
    entry = load_catalog(Settings(), third_party=True).strategy("bot")
    assert entry.read_options({}, strict=True) == {"net": str(home / "plugins" / "w")}
    assert entry.without_foreign_files({"NET": "theirs"}, ["mine"]) == {}
    assert entry.without_foreign_files({"net": "mine"}, ["mine"]) == {"net": "mine"}
    with pytest.raises(InputError, match="there is no file"):
        play_match(["bot:net=nothing"])


@pytest.mark.parametrize("copy", ["mine (conflicted copy 2026-12-01).py", "zz.py", "a.py"])
def test_of_two_files_with_one_strategy_the_order_of_names_lets_neither_play(home, copy):
    shutil.copy(write_bot(home / "plugins", GOOD, name="mine"), home / "plugins" / copy)
    with pytest.raises(InputError) as caught:
        load_catalog(Settings(), third_party=True).strategy("mine")
    assert copy in str(caught.value) and "mine.py" in str(caught.value)
