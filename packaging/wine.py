"""Runs QtCheckers on a real Windows Python under Wine, which it sets up in build/wine.

.venv/bin/python packaging/wine.py test [PYTEST'S ARGUMENTS]   the whole test suite
.venv/bin/python packaging/wine.py app                         builds the installer, and plays

It needs root, debootstrap, micromamba, Xvfb and xdotool; for the installer also nsis.
"""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from build_app import build_installer, run
from desktop import Desktop, wait_for
from playing import Person

ROOT = Path(__file__).resolve().parents[1]
SYSTEM = ROOT / "build" / "wine"  # Debian 13: the Wine 8 of Debian 12 can't start Qt 6
DEBIAN_PACKAGES = [
    "wine",
    "wine64",
    "fonts-dejavu-core",
    "fonts-wine",
    "libx11-6",
    "libxext6",
    "libfreetype6",
    "libfontconfig1",
    "libxrender1",
    "libxi6",
    "libxcursor1",
    "libxrandr2",
]
# Linux's pip doesn't see what only Windows needs.
MORE_WHEELS = ["colorama", "editables", "pefile", "pyinstaller", "pywin32-ctypes", "setuptools"]
QT_FOR_WINE = "6.8.3"  # later ones want Windows's own icuuc.dll, which Wine lacks
ENTER = """
mount -t proc proc "$0/proc"
mount --rbind /dev "$0/dev"
mount --bind /tmp/.X11-unix "$0/tmp/.X11-unix"
exec chroot "$0" env --chdir=/project "$@"
"""
ENVIRONMENT = {
    "PATH": "/usr/sbin:/usr/bin",
    "HOME": "/root",
    "LANG": "C.UTF-8",
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe=;ucrtbase=n,b",
    "WINEPATH": r"Z:\python;Z:\python\Library\bin;Z:\python\Scripts",
    "PIP_NO_INDEX": "1",
    "PIP_FIND_LINKS": r"Z:\wheels",
}
DRIVE = SYSTEM / "root/.wine/drive_c"
USER = DRIVE / "users/root"


class Wine:
    """Owns the way into the chroot."""

    def __init__(self, desktop):
        self._environment = ENVIRONMENT | {"DISPLAY": desktop.display}

    def start(self, *arguments, program="wine", **environment):
        """Windows's Python can't write to a Linux file or terminal, so it gets pipes."""
        command = ["unshare", "--mount", "sh", "-ec", ENTER, SYSTEM, program, *arguments]
        printer = subprocess.Popen(["cat"], stdin=subprocess.PIPE)
        pipes = {"stdin": subprocess.PIPE, "stdout": printer.stdin, "stderr": printer.stdin}
        with printer.stdin:
            return subprocess.Popen(command, env=self._environment | environment, **pipes)

    def run(self, *arguments, **environment):
        if status := self.start(*arguments, **environment).wait():
            sys.exit(status)

    def stop(self):
        self.start("--kill", program="wineserver").wait()


def copy_project():
    listed = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    project = SYSTEM / "project"
    shutil.rmtree(project, ignore_errors=True)
    for name in subprocess.check_output(listed, cwd=ROOT, text=True).split("\0")[:-1]:
        if (ROOT / name).exists():
            (project / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, project / name)
    pins = project / "packaging" / "constraints.txt"
    others = [pin for pin in pins.read_text().splitlines() if "6" not in pin.partition("=")[0]]
    pins.write_text("\n".join([*others, f"PySide6_Essentials=={QT_FOR_WINE}", ""]))
    return pins


def set_up(wine):
    if not (SYSTEM / "usr/lib/wine").exists() or (SYSTEM / "debootstrap").exists():
        shutil.rmtree(SYSTEM, ignore_errors=True)  # it may have been interrupted
        SYSTEM.parent.mkdir(exist_ok=True)
        included = "--include=" + ",".join(DEBIAN_PACKAGES)
        run("debootstrap", "--variant=minbase", included, "trixie", SYSTEM)
    (SYSTEM / "tmp/.X11-unix").mkdir(exist_ok=True)
    if not (SYSTEM / "python/python.exe").exists():
        windows = "--platform", "win-64", "--channel", "conda-forge"
        run("micromamba", "create", "-y", "-p", SYSTEM / "python", *windows, "python=3.11")
    pins, recipe = copy_project(), (ROOT / "pyproject.toml").read_text()
    stamp = SYSTEM / "installed.txt"
    if not stamp.exists() or stamp.read_text() != recipe + pins.read_text():
        project = tomllib.loads(recipe)["project"]
        wanted = [*project["dependencies"], *project["optional-dependencies"]["dev"], *MORE_WHEELS]
        windows = "--platform", "win_amd64", "--python-version", "3.11", "--only-binary=:all:"
        download = sys.executable, "-m", "pip", "download", "-c", pins, "-d", SYSTEM / "wheels"
        run(*download, *windows, *(name for name in wanted if "!= 'win32'" not in name))
        install = "python", "-m", "pip", "install", "-c", "packaging/constraints.txt"
        wine.run("python", "-m", "ensurepip")
        wine.run(*install, "--editable", ".[dev]")
        stamp.write_text(recipe + pins.read_text())
    # NumPy needs the real C runtime, and the frozen app expects it where Windows has it.
    shutil.copy(SYSTEM / "python/ucrtbase.dll", DRIVE / "windows/system32")


def build_and_play(wine, desktop):
    wine.run("python", "packaging/build_app.py")
    (ROOT / "dist").mkdir(exist_ok=True)
    shutil.copy(*(SYSTEM / "project/dist").glob("*.zip"), ROOT / "dist")
    installer = build_installer(
        SYSTEM / "project/dist/qtcheckers", SYSTEM / "project/build/app", TARGET="amd64-unicode"
    )
    shutil.copy(installer, SYSTEM / "setup.exe")
    wine.run("/setup.exe", "/S")
    folder, home = USER / "AppData/Local/Programs/QtCheckers", USER / "AppData/Local/QtCheckers"
    shortcut = USER / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/QtCheckers.lnk"
    shutil.rmtree(home, ignore_errors=True)
    (home / "plugins").mkdir(parents=True)
    shutil.copy(ROOT / "plugins/examples/rear-guard/rear_guard.py", home / "plugins")

    def inside(path):
        return f"/{path.relative_to(SYSTEM)}"

    def start_window():
        return wine.start(inside(folder / "qtcheckers-window.exe"), WINEPATH="")

    person = Person(desktop, home, start_window)
    person.open_release_2s_folder()
    for strategy in ("master", "rear-guard"):
        person.play_against(strategy)
    person.take_the_course()
    person.play_with_a_browser()
    wine.run(
        inside(folder / "qtcheckers.exe"), "match", "master", "distance", "--games=2", WINEPATH=""
    )
    if list(home.rglob("*.bin")) or not shortcut.exists():
        sys.exit("FAILED: something was compiled, or there is no entry in the Start menu")
    games = sorted(home.glob("games/*.qtc"))
    # Wine's shell knows only the machine's file types, so we do what this user's says.
    for key in (".qtc", r"QtCheckers.Game\shell\open\command"):
        wine.run("reg", "query", rf"HKCU\Software\Classes\{key}")
    wine.start(inside(folder / "qtcheckers-window.exe"), inside(games[0]), WINEPATH="")
    wait_for("a game to open", lambda: desktop.xdotool("search", "--name", games[0].stem))
    wine.stop()
    wine.run(inside(folder / "uninstall.exe"), "/S")
    wait_for("the uninstaller", lambda: not folder.exists() and not shortcut.exists())
    if sorted(home.glob("games/*.qtc")) != games:
        sys.exit("FAILED: the uninstaller took the games")
    print("passed")


def main():
    if sys.argv[1:2] not in (["test"], ["app"]):
        sys.exit(__doc__)
    with Desktop() as desktop:
        wine = Wine(desktop)
        try:
            set_up(wine)
            if sys.argv[1] == "test":
                wine.run(
                    "python",
                    "-m",
                    "pytest",
                    *sys.argv[2:],
                    QT_QPA_FONTDIR="Z:/usr/share/fonts/truetype/dejavu",
                )
            else:
                build_and_play(wine, desktop)
        finally:
            wine.stop()


if __name__ == "__main__":
    main()
