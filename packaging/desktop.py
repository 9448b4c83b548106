"""A screen of our own with Xvfb, and real clicks on it with xdotool."""

import os
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def require(condition, failure):
    if not condition:
        sys.exit(f"FAILED: {failure}")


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
        self.xdotool("mousemove", round(x), round(y), "click", 1, "sleep", 0.05)

    def find(self, colour):
        """The x and y of every pixel that has this colour, if there are many."""
        image = self.screen.read_bytes()
        header = struct.unpack(">25I", image[:100])
        pixels, width = memoryview(image)[header[0] + 12 * header[19] :].cast("I"), header[12] // 4
        places = [divmod(n, width) for n, pixel in enumerate(pixels) if pixel & 0xFFFFFF == colour]
        return [(x, y) for y, x in places] if len(places) >= 1000 else []
