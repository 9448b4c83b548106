"""Plays the built Linux app with real clicks: python3 packaging/check_app.py [FOLDER]

The app is copied to a path with spaces, made read-only, and run with nothing on PATH. Run as
root, it runs as `nobody`, since root can write anywhere. Needs Xvfb and xdotool.
"""

import json
import math
import os
import shutil
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ROW_LENGTHS = (1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1)
PLAY_BUTTON, BOARD_RIM = 0x8A4B14, 0x8A5A2B
RIM_IN_HOLES = 8.05
COMPILE_SECONDS = 180


def wait_for(what, condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            sys.exit(f"FAILED: waited in vain for {what}")
        time.sleep(0.02)
    return result


class Desktop:
    def __init__(self, folder):
        self._screen = folder / "Xvfb_screen0"
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x900x24"]
        self.server = subprocess.Popen([*command, "-fbdir", folder], stdout=subprocess.PIPE)
        self.display = f":{int(self.server.stdout.readline())}"

    def xdotool(self, *arguments):
        command, environment = (
            ["xdotool", *map(str, arguments)],
            os.environ | {"DISPLAY": self.display},
        )
        return subprocess.run(command, env=environment, capture_output=True).stdout

    def click(self, x, y):
        self.xdotool("mousemove", round(x), round(y), "click", 1, "sleep", 0.2)

    def find(self, colour):
        """The centre and half the width of all that has this colour on the screen."""
        image = self._screen.read_bytes()
        header = struct.unpack(">25I", image[:100])
        pixels = memoryview(image)[header[0] + 12 * header[19] :].cast("I")
        places = [
            divmod(n, header[12] // 4) for n, p in enumerate(pixels) if p & 0xFFFFFF == colour
        ]
        if len(places) < 1000:
            return None
        ys, xs = zip(*places, strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, (max(xs) - min(xs)) / 2


class App:
    def __init__(self, source, folder, desktop):
        self.desktop, self.home = desktop, folder / "home"
        self.program = (
            shutil.copytree(source, folder / "My Games" / "Qt Checkers", True) / "qtcheckers"
        )
        (self.home / "plugins").mkdir(parents=True)
        for example in ("rear-guard/rear_guard.py", "monte_carlo.py"):
            shutil.copy(ROOT / "plugins" / "examples" / example, self.home / "plugins")
        subprocess.run(["chmod", "-R", "a+rX,a-w", folder / "My Games"], check=True)
        subprocess.run(["chmod", "-R", "a+rwX", self.home], check=True)
        folder.chmod(0o755)
        home = str(self.home)
        self.options = {
            "env": {
                "PATH": "/nowhere",
                "DISPLAY": desktop.display,
                "HOME": home,
                "QTCHECKERS_HOME": home,
            },
            "cwd": home,
            "user": "nobody" if os.geteuid() == 0 else None,
        }

    def run(self, *arguments):
        command = [self.program, *map(str, arguments)]
        return subprocess.check_output(command, timeout=COMPILE_SECONDS, **self.options)

    def compiled(self):
        return {path: path.stat().st_mtime_ns for path in self.home.rglob("*.nb[ic]")}

    def autosaves(self):
        return list(self.home.glob("autosaves/*.qtc"))

    def play_against(self, strategy):
        """Returns the seconds until the window showed."""
        for path in self.autosaves():
            path.unlink()
        colours = ("red", "blue", "green", "yellow", "purple", "orange")
        seats = [{"colour": c, "computer": c != "red", "strategy": strategy} for c in colours]
        settings = {"version": 1, "speed": 8, "setup": {"seats": seats}}
        (self.home / "settings.json").unlink(missing_ok=True)
        (self.home / "settings.json").write_text(json.dumps(settings))
        began = time.monotonic()
        process = subprocess.Popen([self.program], **self.options)
        try:
            search = "search", "--onlyvisible", "--name", "QtCheckers"
            wait_for("the window", lambda: self.desktop.xdotool(*search))
            seconds = time.monotonic() - began
            time.sleep(3)  # as a person looks at Setup
            self.desktop.click(*wait_for("Play", lambda: self.desktop.find(PLAY_BUTTON))[:2])
            self._play_three_moves(strategy)
        finally:
            process.terminate()
            process.wait()
        return seconds

    def _play_three_moves(self, strategy):
        x, y, radius = wait_for("the board", lambda: self.desktop.find(BOARD_RIM))
        spacing = radius / RIM_IN_HOLES
        points = [
            (x + spacing * (n - (length - 1) / 2), y + spacing * (row - 8) * math.sqrt(3) / 2)
            for row, length in enumerate(ROW_LENGTHS)
            for n in range(length)
        ]
        for count, move in enumerate([(116, 105), (111, 103), (114, 106)], 1):
            for hole in move:
                self.desktop.click(*points[hole])
            wait_for(
                f"move {count} of {strategy}",
                lambda n=count: any(
                    p.read_text().count("\nmove ") == 2 * n for p in self.autosaves()
                ),
            )


def check(app):
    print(f"first start: window after {app.play_against('master'):.2f} s")
    for entrants in (["master", "greedy"], ["monte-carlo", "random"]):
        match = json.loads(
            app.run("match", *entrants, "--games=2", "--seconds=0.01", "--jobs=2", "--json")
        )
        if match["standings"][0]["name"] != entrants[0] or any(g["faults"] for g in match["games"]):
            sys.exit(f"FAILED: {match['standings']}")
    compiled = app.compiled()
    for strategy in ("master", "rear-guard"):
        print(f"against {strategy}: window after {app.play_against(strategy):.2f} s")
    if not compiled or app.compiled() != compiled:
        sys.exit("FAILED: the kernel was compiled again, or is not cached")
    print("passed")


def main():
    with tempfile.TemporaryDirectory() as name:
        desktop = Desktop(Path(name))
        try:
            check(
                App(
                    sys.argv[1] if sys.argv[1:] else ROOT / "dist" / "qtcheckers",
                    Path(name),
                    desktop,
                )
            )
        finally:
            desktop.server.terminate()
            desktop.server.wait()


if __name__ == "__main__":
    main()
