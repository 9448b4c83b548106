"""`match --folder`, with submissions as students hand them in."""

import csv
import io
import json
import os
import sys
import zipfile

import pytest

from qtcheckers import InputError, load_game
from qtcheckers.arena import archives, play_match
from qtcheckers.cli import main
from support import GOOD, write_bot

pytestmark = pytest.mark.usefixtures("compiled", "no_process_left")


def hand_in(folder, body=GOOD, top="", **files):
    folder.mkdir(parents=True, exist_ok=True)
    path = write_bot(folder, body, "my-bot")
    path.write_text(f"{top}\n{path.read_text()}")
    for name, text in files.items():
        (folder / name.replace("_py", ".py").replace("_txt", ".txt")).write_text(text)
    return path


@pytest.mark.long
def test_each_submission_plays_apart_and_the_broken_ones_are_listed(tmp_path, capsys):
    folder = tmp_path / "class"
    for name in ("ann", "Bob Lee"):
        check = f"assert utils.WHO == open('who.txt').read() == {name!r}\n{GOOD}"
        hand_in(folder / name, check, "import utils", utils_py=f"WHO = {name!r}", who_txt=name)
    hand_in(folder / "cy" / "homework 3", top="from . import utils", utils_py="")
    hand_in(folder / "dee", __init___py="from .my_bot import qtcheckers_strategies")
    hand_in(folder, top="import shared", shared_py="").rename(folder / "eve e.py")
    hand_in(folder / "fay", top="import nothing_there")
    (folder / "gus.zip").write_bytes(b"PK")
    (folder / ".DS_Store").touch()
    assert (
        main(["match", "greedy", "--folder", "class", "--gauntlet", "--games", "1", "--json"]) == 0
    )
    result = json.loads(capsys.readouterr().out)
    faults = {row["name"]: row["faults"] for row in result["standings"]}
    assert faults == dict.fromkeys(["greedy", "ann", "Bob Lee", "cy", "dee", "eve e"], 0)
    causes = {entrant["name"]: entrant["cause"] for entrant in result["left_out"]}
    assert list(causes) == ["fay", "gus"]
    assert "nothing_there" in causes["fay"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_the_reports_keep_names_and_output_as_text(tmp_path, capsys):
    folder = tmp_path / "class"
    hand_in(folder / "=1+<b>", f"print('</script><i>' * 9999)\n{GOOD}")
    hand_in(folder / os.fsdecode(b"J\xfcrgen"), "raise ValueError('<u>oops')")
    arguments = [
        "match",
        "--folder",
        "class",
        "--games",
        "4",
        "--report",
        "r.html",
        "--csv",
        "r.csv",
    ]
    assert main(arguments) == 0
    (fault,) = (line for line in capsys.readouterr().out.splitlines() if "oops" in line)
    assert "4 games" in fault
    page = (tmp_path / "r.html").read_text("utf-8")
    assert not [tag for tag in ("<b>", "<i>", "<u>", str(tmp_path)) if tag in page]
    assert all(text in page for text in ("&lt;/script&gt;", "Traceback", " ms<"))
    assert len(page) < 40_000
    rows = list(csv.DictReader((tmp_path / "r.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["winner"], row["end"]) for row in rows] == [("'=1+<b>", "fault")] * 4


def test_a_report_replaces_only_a_report(tmp_path):
    arguments = ["match", "greedy", "--games", "1", "--csv", "marks.csv"]
    assert (main(arguments), main(arguments)) == (0, 0)
    (tmp_path / "marks.csv").write_text("name,mark")
    assert (main(arguments), (tmp_path / "marks.csv").read_text()) == (2, "name,mark")


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.fixture
def code(tmp_path):
    """Of a bot that throws dice."""
    body = "return max(turn.moves, key=lambda m: turn.position.gain(m) + turn.random.random())"
    return hand_in(tmp_path / "model", body).read_text()


def marks_for(tmp_path, folder, *flags):
    match = ["match", "greedy", "--folder", folder, "--gauntlet", "--marks", "marks.csv"]
    assert main([*match, "--games", "3", *flags]) == 0
    lines = (tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()
    return {row["name"]: row for row in csv.DictReader(lines) if row["name"] != "greedy"}


def test_a_moodle_download_gives_equal_code_equal_marks(tmp_path, code):
    cells = ["%pip install numpy", code, "raise SystemExit('only a try')"]
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": [c]} for c in cells]})
    handed_in = {
        "Ann Ash_101": {"bot.py": code, "tests.py": "from bot import qtcheckers_strategies"},
        "Zoë Zed_102": {"work.zip": zipped({"hw/mine.py": code, "__MACOSX/hw/._mine.py": "\0"})},
        "Ann Ash_103": {"Untitled.ipynb": notebook},
        "Two Files_104": {"bot.py": code, "old.py": code},
        "No Code_105": {"essay.pdf": ""},
        "Way Out_106": {"bot.zip": zipped({"../../../out.py": code})},
    }
    files = {
        f"{student}_assignsubmission_file/{name}": content
        for student, own in handed_in.items()
        for name, content in own.items()
    }
    (tmp_path / "download.zip").write_bytes(zipped(files))
    marks = marks_for(tmp_path, "download.zip", "--report", "r.html")
    left_out = {name: marks.pop(name)["left out"] for name in ("No Code", "Way Out")}
    assert "essay.pdf" in left_out["No Code"] and "outside" in left_out["Way Out"]
    assert sorted(marks) == ["Ann Ash (101)", "Ann Ash (103)", "Two Files", "Zoë Zed"]
    assert len({(row["rank"], row["score"], row["faults"]) for row in marks.values()}) == 1
    notes = {name: row["note"] for name, row in marks.items() if row["note"]}
    assert notes == {"Two Files": "bot.py plays, not old.py"}
    page = (tmp_path / "r.html").read_text("utf-8")
    assert page.index("seed 0") < page.index("essay.pdf") < page.index("Standings")
    assert "ahead of whom" not in page


def test_canvas_files_are_grouped_and_a_bot_that_writes_changes_nothing(tmp_path, code):
    writing = "import utils, time\nopen('notes.txt', 'w').write(str(time.time()))\n" + code
    files = {
        "ashann_1000_77006_bot.py": writing,
        "ashann_1000_77007_utils.py": "",
        "zedzoe_LATE_1001_77008_bot.py": "1 / 0",
        "zedzoe_LATE_1001_77010_bot-1.py": code,
    }
    (tmp_path / "class").mkdir()
    for name, text in files.items():
        (tmp_path / "class" / name).write_text(text)
    for _ in range(2):
        marks = marks_for(tmp_path, "class", "--save", "games")
    assert {name: row["games"] for name, row in marks.items()} == {"ashann": "3", "zedzoe": "3"}
    assert sorted(os.listdir(tmp_path / "class")) == sorted(files)  # noqa: PTH208
    assert not (tmp_path / "games" / "aside").exists()


def test_an_archive_past_the_limit_is_refused_before_anything_is_written(tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "MOST_BYTES", 1000)
    (tmp_path / "big.zip").write_bytes(zipped({"a.py": "", "b.txt": "x" * 1001}))
    with pytest.raises(InputError, match="limit"):
        archives.unpack(tmp_path / "big.zip", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_two_versions_meet_by_their_paths_and_their_reports_are_kept(tmp_path, capsys):
    reports = "for depth in (1, 2):\n    turn.report(score=1.5, depth=depth, nodes=7)\n"
    new, old = hand_in(tmp_path / "v2", reports + GOOD), hand_in(tmp_path / "v1")
    assert main(["match", str(new), "v1", "--games", "2", "--save", "games", "--json"]) == 0
    game = json.loads(capsys.readouterr().out)["games"][0]
    assert game["reports"][:2] == [{"score": 1.5, "depth": 2, "nodes": 7, "line": []}, None]
    assert "score +1.50, depth 2, nodes 7" in game["saved_game"] and game["conduct"]["0"]["moves"]
    saved = load_game(tmp_path / "games" / "game-0001.qtc")
    assert [str(move) for _, move in saved.history] == game["moves"]
    assert (list(saved.winners), saved.variant.name) == (game["winners"], "classic")
    assert main(["best", "--strategy", str(new)]) == 0
    assert capsys.readouterr().out.startswith("score +1.50, depth 2, nodes 7\n")
    assert main(["match", "--sprt", "0", "600", str(old), "random"]) == 0
    assert f"{old} is the stronger" in capsys.readouterr().out


def test_an_overrun_is_counted_and_a_hang_shows_its_line(tmp_path):
    body = f"time.sleep(0.1 if not turn.history[6:] else 60)\n{GOOD}"
    bot = hand_in(tmp_path / "slow", body, "import time")
    (game,) = play_match([str(bot), "greedy"], games=1, seconds=0.01, allowance=2).games
    line = next(n for n, text in enumerate(bot.read_text().splitlines(), 1) if "sleep" in text)
    assert game.conduct[0].overruns == 2
    assert game.faults[0].cause.endswith(f"my_bot.py, line {line}")


def test_rate_names_a_fault_by_the_authors_frames_without_escape_codes(tmp_path, capsys):
    bot = hand_in(tmp_path / "bad", "raise ValueError('\\x1b[2Joops')")
    assert main(["rate", str(bot), "--games", "1"]) == 0
    said = capsys.readouterr().out
    assert all(text in said for text in ("oops", "--position", "my_bot.py"))
    assert "\x1b" not in said and said.count('File "') == 1


@pytest.mark.parametrize(
    ("trouble", "surprise"),
    [
        ("turn.position.finished - set(turn.position.team(turn.position.owner))", "last round"),
        ("turn.moves[0].is_pass", "a forced pass"),
        ("turn.position.owner != turn.position.to_move and not self.has_moved", "helping"),
    ],
)
def test_a_check_tries_the_positions_that_surprise_authors(tmp_path, capsys, trouble, surprise):
    body = f"assert not ({trouble}) or self.has_moved\nself.has_moved = True\n{GOOD}"
    bot = hand_in(tmp_path / "project", body)
    claims = "has_moved, player_counts, variants = False, [4], ['classic']\n    name ="
    bot.write_text(bot.read_text().replace("name =", claims))
    assert main(["plugins", "check", "project"]) == 2
    assert surprise in capsys.readouterr().out
