"""Release 2's levels, unchanged from git history, as drop-in strategies such as `old-master`."""

import io
import json
import os
import subprocess
import tarfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
RELEASE_2 = "38ad1db"
PLUGIN = """
import _release_2

from qtcheckers import hookimpl


@hookimpl
def qtcheckers_strategies():
    levels = _release_2.qtcheckers_strategies()
    return [type(level.__name__, (level,), {"name": f"old-{level.name}"}) for level in levels]
"""


def install() -> Path:
    """Returns the drop-in folder, which this process and its children use from now on."""
    home = ROOT / "build" / f"yardstick-{RELEASE_2}"
    os.environ["QTCHECKERS_HOME"] = str(home)
    if not (home / "plugins" / "old.py").exists():
        command = "git", "archive", f"{RELEASE_2}:plugins/qtcheckers_engine"
        with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(command, cwd=ROOT))) as files:
            files.extractall(home / "plugins" / "_release_2", filter="data")
        (home / "plugins" / "old.py").write_text(PLUGIN)
    return home / "plugins"


def checkout() -> Path:
    """All of release 2, for a benchmark that runs it beside this one."""
    folder = ROOT / "build" / f"release-{RELEASE_2}"
    if not folder.exists():
        archive = subprocess.check_output(["git", "archive", RELEASE_2], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
    return folder


def ladder():
    command = "git", "show", f"{RELEASE_2}:resources/ladder.json"
    return json.loads(subprocess.check_output(command, cwd=ROOT))
