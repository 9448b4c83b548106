"""Plays an installed QtCheckers with real clicks, with a browser, in a match, and over TLS.

.venv/bin/python packaging/check_app.py                    the app in dist/
.venv/bin/python packaging/check_app.py PATH/qtcheckers    any other, such as pip installs

The app is copied to a path with spaces, and made read-only. If this runs as root, which can
write anywhere, the app runs as `nobody`. Either has nothing on PATH. It needs Xvfb and xdotool.
"""

import importlib
import json
import os
import pkgutil
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import trustme
from desktop import Desktop, require
from playing import Person

ROOT = Path(__file__).resolve().parents[1]
PATIENCE_SECONDS = 300
PROBE = """
import importlib, subprocess
from qtcheckers import Strategy, hookimpl


class Probe(Strategy):
    name = "probe"

    def prepare(self, rules):
        for name in {}:
            importlib.import_module(name)
        inherited = subprocess.check_output("/usr/bin/env", text=True)
        assert "LD_LIBRARY_PATH" not in inherited and "QT_PLUGIN_PATH" not in inherited

    def choose(self, turn):
        return turn.moves[0]


@hookimpl
def qtcheckers_strategies():
    return [Probe]
"""


class Installation:
    """Owns a user's folder, and the way to run the program as that user."""

    def __init__(self, program, folder, display):
        self._program, self.home = program, folder / "home"
        (self.home / "plugins").mkdir(parents=True)
        for example in ("rear-guard/rear_guard.py", "monte_carlo.py"):
            shutil.copy(ROOT / "plugins" / "examples" / example, self.home / "plugins")
        authority = trustme.CA()
        authority.cert_pem.write_to_path(self.home / "authority.pem")
        certificate = authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem
        certificate.write_to_path(self.home / "server.pem")
        folder.chmod(0o755)
        user = "nobody" if os.geteuid() == 0 and program.is_relative_to(folder) else None
        if user:
            subprocess.run(["chown", "-R", user, self.home], check=True)
        environment = {
            "PATH": "/nowhere",
            "DISPLAY": display,
            "HOME": str(self.home),
            "QTCHECKERS_HOME": str(self.home),
            "SSL_CERT_FILE": str(self.home / "authority.pem"),
        }
        self._options = {"env": environment, "cwd": self.home, "user": user, "text": True}

    def start(self, *arguments):
        command = [self._program, *arguments]
        return subprocess.Popen(command, stdout=subprocess.PIPE, **self._options)

    def compiled(self):
        return sorted(self.home.rglob("*.bin"))


def output_of(process):
    text = process.communicate(timeout=PATIENCE_SECONDS)[0]
    require(process.returncode == 0, f"{process.args} ended with {process.returncode}")
    return text


def play_windows(installation, desktop, is_frozen):
    person = Person(desktop, installation.home, installation.start)
    person.open_release_2s_folder()
    games = json.loads(output_of(installation.start("games", "--json")))
    require([game["moves"] > 0 for game in games] == [True] * 9, "release 2's games don't open")
    for strategy in ("master", "master", "rear-guard"):
        person.play_against(strategy)
    person.take_the_course()
    person.play_with_a_browser()
    require(not (is_frozen and installation.compiled()), "the app compiled, though it ships code")


def check_what_plugins_get(installation):
    """The whole standard library, and the user's own environment for what they start."""
    (installation.home / "plugins" / "probe.py").write_text(PROBE.format(standard_library()))
    output_of(installation.start("best", "--strategy=probe", "--seconds=1"))


def standard_library():
    """Every module that this Python can import, but for tests and those that the app leaves out."""
    recipe = (ROOT / "packaging" / "qtcheckers.spec").read_text("utf-8")
    left_out = {*recipe.split('"""')[1].split(), "tests", "__main__"}

    def walk(name):
        with suppress(Exception):  # it is for another system
            if not left_out.intersection(name.split(".")):
                module = importlib.import_module(name)
                yield name
                for inner in pkgutil.iter_modules(getattr(module, "__path__", [])):
                    yield from walk(f"{name}.{inner.name}")

    return [name for top in sorted(sys.stdlib_module_names) if top[0] != "_" for name in walk(top)]


def play_matches(installation):
    for entrants in (["master", "greedy"], ["monte-carlo", "random"]):
        flags = "--games=2", "--seconds=0.01", "--jobs=2", "--json"
        match = json.loads(output_of(installation.start("match", *entrants, *flags)))
        has_fault = any(game["faults"] for game in match["games"])
        require(match["standings"][0]["name"] == entrants[0] and not has_fault, match["standings"])


def play_over_tls(installation):
    server = installation.start("serve", "--port=0", "--certificate=server.pem")
    try:
        address = server.stdout.readline().strip()
        require(address.startswith("wss://"), "the server didn't start")
        invitation = output_of(installation.start("invite", address)).split()[0]
        bots = [
            installation.start("join", invitation, "--strategy", strategy, "--json")
            for strategy in ("expert", "rear-guard")
        ]
        first, second = (json.loads(output_of(bot)) for bot in bots)
        require(first["winners"] and first["moves"] == second["moves"], "the bots disagree")
    finally:
        server.kill()


def read_only_app(folder):
    app = shutil.copytree(ROOT / "dist" / "qtcheckers", folder / "My Games" / "Qt Checkers", True)
    subprocess.run(["chmod", "-R", "a+rX,a-w", app.parent], check=True)
    return app / "qtcheckers"


def main():
    with tempfile.TemporaryDirectory() as name, Desktop() as desktop:
        program = Path(sys.argv[1]).resolve() if sys.argv[1:] else read_only_app(Path(name))
        installation = Installation(program, Path(name), desktop.display)
        play_windows(installation, desktop, is_frozen=(program.parent / "_internal").exists())
        check_what_plugins_get(installation)
        play_matches(installation)
        play_over_tls(installation)
    print("passed")


if __name__ == "__main__":
    main()
