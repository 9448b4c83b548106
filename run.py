#!/usr/bin/env python3
"""From a clone, sets up what QtCheckers needs in .venv, and then runs it.

python3 run.py             play
python3 run.py test        run the tests; further arguments go to pytest
python3 run.py lint        run ruff, mypy and the check on imports
python3 run.py COMMAND     anything that `qtcheckers` takes, such as --help
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = ROOT / "packaging" / "constraints.txt"
OLDEST_PYTHON = (3, 11)
LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
CHECK_LIBRARIES = (
    "import sys; from qtcheckers.cli.window import missing_for_window; "
    "sys.exit(missing_for_window({'QT_QPA_PLATFORM': 'offscreen'}) or 0)"
)


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def fail(text: str) -> int:
    say("run.py: " + text)
    return 2


def install(project: str) -> bool:
    """Takes only ready-built libraries: to build Qt or LLVM here would fail, after a long time."""
    command = [str(PYTHON), "-m", "pip", "install", "--only-binary=:all:", "--editable", project]
    if subprocess.call([*command, "--constraint", str(PINS)], cwd=ROOT, stdout=2) == 0:
        return True
    say("The pinned versions can't be had here. Trying the newest ones for this system ...")
    return subprocess.call(command, cwd=ROOT, stdout=2) == 0


def set_up(for_development: bool) -> int:
    """Does nothing if the environment already matches the project's files."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + PINS.read_bytes() + os.fsencode(ROOT)
    digest = hashlib.sha256(recipe).hexdigest()[:16]
    stamps = [ENVIRONMENT / ("ready-" + kind + digest) for kind in ("play-", "develop-")]
    if PYTHON.exists() and stamps[for_development].exists():
        return 0
    if not PYTHON.exists():
        say("Making a Python environment in .venv ...")
        if subprocess.call([sys.executable, "-m", "venv", "--clear", str(ENVIRONMENT)], stdout=2):
            shutil.rmtree(ENVIRONMENT, ignore_errors=True)
            return fail("can't make .venv. On Debian or Ubuntu: sudo apt install python3-venv")
    say("Installing the libraries. The first time, this takes a minute or two ...")
    if not install(".[dev]" if for_development else "."):
        return fail("the installation failed, for the reason above. Run this again to retry")
    say("Compiling the computer players for this processor ...")
    subprocess.call([str(PYTHON), "-m", "compileall", "-q", "qtcheckers", "plugins"], cwd=ROOT)
    subprocess.call([str(PYTHON), "-P", "-m", "qtcheckers", "compile"], stdout=2)
    for stamp in ENVIRONMENT.glob("ready-*"):
        stamp.unlink()
    for stamp in stamps[: 1 + for_development]:
        stamp.touch()
    return 0


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        return fail("QtCheckers needs Python 3.11 or later, not " + sys.version.split()[0])
    arguments = sys.argv[1:]
    status = set_up(for_development=arguments[:1] in (["test"], ["lint"]))
    if status:
        return status
    if arguments[:1] == ["lint"]:
        commands = ([str(PYTHON.with_name(tool)), *flags] for tool, *flags in LINTERS)
        return max(abs(subprocess.call(command, cwd=ROOT)) for command in commands)
    if arguments[:1] == ["test"]:
        if subprocess.call([str(PYTHON), "-c", CHECK_LIBRARIES]):
            return 2
        return subprocess.call([str(PYTHON), "-m", "pytest", *arguments[1:]], cwd=ROOT)
    command = [str(PYTHON), "-P", "-m", "qtcheckers", *arguments]
    if os.name == "posix":
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
