"""Soft sounds, through the system's own player. Without one, or without a device: silence."""

import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from ... import _folders
from ...players.workers import Workers
from ...session.preferences import Preferences

_PLAYERS = ("afplay", "pw-play", "paplay", "aplay")
_LONGEST_SECONDS = 2


class Sounds:
    """Owns the thread that plays them."""

    def __init__(self, workers: Workers, preferences: Preferences) -> None:
        self._preferences = preferences
        self._worker = workers.new("sound")
        self._players = list(_PLAYERS)
        self._waiting = 0

    def play(self, name: str) -> None:
        if self._preferences.now.sound and self._waiting < 2:  # a late sound is worse than none
            self._waiting += 1
            path = _folders.shipped("resources") / "sounds" / f"{name}.wav"
            self._worker.submit(lambda: self._play(path), lambda _: self._played())

    def _played(self) -> None:
        self._waiting -= 1

    def _play(self, path: Path) -> None:
        if sys.platform == "win32":
            import winsound

            with suppress(RuntimeError):
                winsound.PlaySound(str(path), winsound.SND_FILENAME | winsound.SND_NODEFAULT)
            return
        for name in self._players:
            with suppress(OSError, subprocess.SubprocessError):
                if player := shutil.which(name):
                    command = [player, str(path)]
                    subprocess.run(
                        command, capture_output=True, timeout=_LONGEST_SECONDS, check=True
                    )
                    # It is tried first from now on. None is given up: a device may come back.
                    self._players.sort(key=name.__ne__)
                    return
