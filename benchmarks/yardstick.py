"""The last release's levels, from git history, as drop-in strategies such as `old-master`."""

import io
import os
import subprocess
import tarfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
RELEASE = "a481b58"
PLUGIN = """
import _last_release

from qtcheckers import hookimpl


@hookimpl
def qtcheckers_strategies():
    levels = _last_release.qtcheckers_strategies()
    return [type(level.__name__, (level,), {"name": f"old-{level.name}"}) for level in levels]
"""


def install() -> Path:
    """Returns the drop-in folder, which this process and its children use from now on."""
    home = ROOT / "build" / f"yardstick-{RELEASE}"
    os.environ["QTCHECKERS_HOME"] = str(home)
    if not (home / "plugins" / "old.py").exists():
        command = "git", "archive", f"{RELEASE}:plugins/qtcheckers_engine"
        with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(command, cwd=ROOT))) as files:
            files.extractall(home / "plugins" / "_last_release", filter="data")
        (home / "plugins" / "old.py").write_text(PLUGIN)
    return home / "plugins"


def checkout() -> Path:
    """All of the last release, for a benchmark that runs it beside this one."""
    folder = ROOT / "build" / f"release-{RELEASE}"
    if not folder.exists():
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
    return folder
