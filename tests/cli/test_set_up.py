"""`run.py`, and where things are kept."""

import runpy
import subprocess
import sys
from io import StringIO

import pytest

from qtcheckers import _folders
from support import ROOT, posix_only

RUN = runpy.run_path(str(ROOT / "run.py"))
NO_MATCH = (
    "ERROR: Could not find a version that satisfies the requirement numba (from versions: {})"
)
CONFLICT = "ERROR: ResolutionImpossible: for help visit the documentation"
OFFLINE = "WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError'\n"


@pytest.mark.parametrize(
    ("complaint", "drops"),
    [
        (NO_MATCH.format("0.60.0, 0.61.0"), True),
        (CONFLICT, True),
        (NO_MATCH.format("none"), False),
        (OFFLINE + CONFLICT, False),
        ("ERROR: Could not install packages due to an OSError: No space left on device", False),
    ],
)
def test_the_pins_are_dropped_only_where_they_do_not_exist(complaint, drops):
    assert RUN["lacks_the_pins"](complaint) == drops


@posix_only
@pytest.mark.parametrize(
    ("user", "typed", "installs"),
    [(0, None, True), (1000, None, False), (1000, "\n", True), (0, "n\n", False), (0, "", False)],
)
def test_system_packages_need_a_yes_or_root_without_a_terminal(user, typed, installs, monkeypatch):
    terminal, commands = StringIO(typed), []
    terminal.isatty = lambda: typed is not None
    monkeypatch.setattr(sys, "stdin", terminal)
    monkeypatch.setattr("os.geteuid", lambda: user)
    monkeypatch.setattr("shutil.which", str)
    monkeypatch.setattr(subprocess, "call", lambda command, **_: commands.append(command))
    RUN["add_system_packages"](["libegl1"])
    wanted = [("sudo" if user else "env", "libegl1")] if installs else []
    assert [(command[0], command[-1]) for command in commands[1:]] == wanted


def test_a_launch_looks_for_qts_libraries_until_none_is_missing(tmp_path, monkeypatch):
    findings, added, names = [["libegl1"], []], [], RUN["set_up_window"].__globals__
    monkeypatch.setitem(names, "ENVIRONMENT", tmp_path)
    monkeypatch.setitem(names, "packages_for_qt", lambda: findings.pop(0))
    monkeypatch.setitem(names, "add_system_packages", added.extend)
    for _ in range(3):
        RUN["set_up_window"]()
    assert (findings, added) == ([], ["libegl1"])


@posix_only
def test_on_a_mac_a_terminal_and_the_dock_share_the_library_that_there_is(tmp_path, monkeypatch):
    (tmp_path / "xdg" / "QtCheckers" / "games").mkdir(parents=True)
    (tmp_path / "Library" / "Application Support").mkdir(parents=True)
    monkeypatch.delenv("QTCHECKERS_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    monkeypatch.setattr(sys, "platform", "darwin")
    in_a_terminal = _folders.home()
    monkeypatch.delenv("XDG_DATA_HOME")
    assert _folders.home() == in_a_terminal
    assert (in_a_terminal / "games").is_dir()
