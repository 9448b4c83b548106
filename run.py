#!/usr/bin/env python3
"""From a clone, sets up what QtCheckers needs in .venv, and then runs it.

python3 run.py             play
python3 run.py test        run the tests; further arguments go to pytest
python3 run.py lint        run the linters and type checkers
python3 run.py COMMAND     anything that `qtcheckers` takes, such as --help
"""

import hashlib
import os
import re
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


LIST_MISSING_PACKAGES = (
    "import os; from qtcheckers.cli.window import missing_packages; "
    "print(*(debian for debian, _ in missing_packages(os.environ)))"
)
# What pip says when its index answered, and has no such version for this system.
NO_SUCH_VERSION = re.compile(r"ResolutionImpossible|\(from versions: \d")
NO_ANSWER = re.compile(r"Retrying \(|Could not fetch URL|HTTP error|ConnectionError|Timeout")


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def fail(text: str) -> int:
    say("run.py: " + text)
    return 2


def install(project: str) -> bool:
    """Takes only ready-built libraries: to build Qt or LLVM here would fail, after a long time."""
    command = [str(PYTHON), "-m", "pip", "install", "--only-binary=:all:", "--editable", project]
    command.append("--no-compile")  # `compile_all` does that on another core
    pinned = [*command, "--constraint", str(PINS)]
    done = subprocess.run(pinned, cwd=ROOT, stdout=2, stderr=subprocess.PIPE)
    complaint = done.stderr.decode(errors="replace")
    sys.stderr.write(complaint)
    if not (done.returncode and lacks_the_pins(complaint)):
        return done.returncode == 0
    say("The pinned versions don't exist for this system. Trying the newest ones that do ...")
    return subprocess.call(command, cwd=ROOT, stdout=2) == 0


def lacks_the_pins(complaint: str) -> bool:
    return bool(NO_SUCH_VERSION.search(complaint)) and not NO_ANSWER.search(complaint)


def add_system_packages(packages: "list[str]") -> None:
    """With apt. It asks in a terminal; without one only root goes ahead."""
    if not (packages and shutil.which("apt-get")):
        return
    is_root, names = os.geteuid() == 0, " ".join(packages)
    if sys.stdin.isatty():
        say("QtCheckers needs these system packages: " + names + "\nInstall them now? [Y/n]")
        if sys.stdin.readline().lower() not in ("\n", "y\n", "yes\n"):
            return
    elif not is_root:
        return
    apt = [*([] if is_root else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    if is_root or shutil.which("sudo"):
        subprocess.call([*apt, "update", "-qq"], stdout=2)
        subprocess.call([*apt, "install", "-y", "-qq", *packages], stdout=2)


def packages_for_qt(**environment: str) -> "list[str]":
    if not sys.platform.startswith("linux"):
        return []
    command = [str(PYTHON), "-P", "-c", LIST_MISSING_PACKAGES]
    listed = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    has_a_font = any(Path("/usr/share/fonts").rglob("*.[ot]t[fc]"))
    return listed.stdout.split() + ([] if has_a_font else ["fonts-dejavu-core"])


def lint() -> int:
    """The checks of JavaScript and of the workflow need programs that pip doesn't have."""
    commands = [[str(PYTHON.with_name(tool)), *flags] for tool, *flags in LINTERS]
    if npm := shutil.which("npm"):
        commands += [] if (ROOT / "node_modules").exists() else [[npm, "ci", "--loglevel=error"]]
        commands.append([npm, "run", "--silent", "lint"])
    else:
        say("Without npm, the JavaScript isn't checked.")
    if actionlint := shutil.which("actionlint"):
        commands.append([actionlint])
    else:
        say("Without actionlint, the workflow isn't checked.")
    return max(abs(subprocess.call(command, cwd=ROOT)) for command in commands)


def compile_all() -> None:
    bytecode = [str(PYTHON), "-m", "compileall", "-qq", "-j0", "qtcheckers", "plugins", ".venv"]
    with subprocess.Popen(bytecode, cwd=ROOT, stderr=subprocess.DEVNULL):
        subprocess.call([str(PYTHON), "-P", "-m", "qtcheckers", "compile"], stdout=2)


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
    compile_all()
    for stamp in ENVIRONMENT.glob("ready-*"):
        stamp.unlink()
    for stamp in stamps[: 1 + for_development]:
        stamp.touch()
    return 0


def set_up_window() -> None:
    """Looks only until nothing is missing, as that takes a second Python at each launch."""
    stamp = ENVIRONMENT / "ready-window"
    if stamp.exists():
        return
    if missing := packages_for_qt():
        add_system_packages(missing)
    else:
        stamp.touch()


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        return fail("QtCheckers needs Python 3.11 or later, not " + sys.version.split()[0])
    arguments = sys.argv[1:]
    status = set_up(for_development=arguments[:1] in (["test"], ["lint"]))
    if status:
        return status
    if arguments[:1] == ["lint"]:
        return lint()
    if arguments[:1] == ["test"]:
        add_system_packages(packages_for_qt(QT_QPA_PLATFORM="offscreen"))
        if subprocess.call([str(PYTHON), "-c", CHECK_LIBRARIES]):
            return 2
        return subprocess.call([str(PYTHON), "-m", "pytest", *arguments[1:]], cwd=ROOT)
    if not arguments or Path(arguments[0]).is_file():
        set_up_window()
    command = [str(PYTHON), "-P", "-m", "qtcheckers", *arguments]
    if os.name == "posix":
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
