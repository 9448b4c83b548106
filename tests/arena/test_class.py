"""`match --folder`, with submissions as students hand them in."""

import csv
import json
import os
import sys

import pytest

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
    assert list(causes) == ["fay", "gus.zip"]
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
