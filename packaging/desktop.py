"""A screen of our own with Xvfb, and real clicks on it with xdotool."""

import json
import math
import os
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROW_LENGTHS = (1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1)
PLAY_BUTTON, BOARD_RIM = 0x9A5314, 0x8A5A2B
RIM_IN_HOLES = 8.05
COLOURS = ("red", "blue", "green", "yellow", "purple", "orange")


def wait_for(what, condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            sys.exit(f"FAILED: waited in vain for {what}")
        time.sleep(0.02)
    return result


class Desktop:
    """Owns the X server."""

    def __enter__(self):
        self._folder = tempfile.TemporaryDirectory()
        self.screen = Path(self._folder.name, "Xvfb_screen0")
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x900x24", "-fbdir"]
        self._server = subprocess.Popen([*command, self._folder.name], stdout=subprocess.PIPE)
        self.display = f":{int(self._server.stdout.readline())}"
        return self

    def __exit__(self, *_):
        self._server.terminate()
        self._server.wait()
        self._folder.cleanup()

    def xdotool(self, *arguments):
        environment = os.environ | {"DISPLAY": self.display}
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=environment, capture_output=True).stdout

    def click(self, x, y):
        self.xdotool("mousemove", round(x), round(y), "click", 1, "sleep", 0.2)

    def find(self, colour):
        """The box round all that has this colour: left, top, right, bottom."""
        image = self.screen.read_bytes()
        header = struct.unpack(">25I", image[:100])
        pixels, width = memoryview(image)[header[0] + 12 * header[19] :].cast("I"), header[12] // 4
        places = [divmod(n, width) for n, pixel in enumerate(pixels) if pixel & 0xFFFFFF == colour]
        if len(places) < 1000:
            return None
        ys, xs = zip(*places, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def holes(self):
        """Each hole's place on the screen, with corner 3 at the bottom."""
        left, top, right, bottom = wait_for("the board", lambda: self.find(BOARD_RIM))
        x, y, spacing = (left + right) / 2, (top + bottom) / 2, (right - left) / 2 / RIM_IN_HOLES
        return [
            (x + spacing * (n - (length - 1) / 2), y + spacing * (row - 8) * math.sqrt(3) / 2)
            for row, length in enumerate(ROW_LENGTHS)
            for n in range(length)
        ]

    def play_against(self, strategy, home, start):
        """Plays three moves in the window that `start` opens. Returns its seconds to show."""

        def moves_kept():
            games = set(home.glob("games/*.qtc")) - earlier
            return sum(path.read_text("utf-8").count("\nmove ") for path in games)

        earlier = set(home.glob("games/*.qtc"))
        seats = [{"colour": c, "computer": c != "red", "strategy": strategy} for c in COLOURS]
        settings = {"version": 2, "speed": 8, "sound": False, "setup": {"seats": seats}}
        (home / "settings.json").unlink(missing_ok=True)
        (home / "settings.json").write_text(json.dumps(settings))
        began, process = time.monotonic(), start()
        try:
            search = "search", "--onlyvisible", "--name", "QtCheckers"
            wait_for("the window", lambda: self.xdotool(*search))
            seconds = time.monotonic() - began
            time.sleep(3)  # as a person looks at Setup
            *_, right, bottom = wait_for("Play", lambda: self.find(PLAY_BUTTON))
            self.click(right - 30, bottom - 15)
            wait_for("Setup to go", lambda: not self.find(PLAY_BUTTON))
            holes = self.holes()
            for count, move in enumerate([(116, 105), (111, 103), (114, 106)], 1):
                for hole in move:
                    self.click(*holes[hole])
                wait_for(f"move {count} of {strategy}", lambda n=count: moves_kept() == 2 * n)
            self.xdotool("key", "ctrl+q")
            process.wait(30)
        finally:
            process.kill()
        return seconds
