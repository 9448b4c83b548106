"""How quick and calm the real window is. It needs a display of 1920 x 1080 or more."""

import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median, quantiles

WATCH_SECONDS, IDLE_SECONDS, PATIENCE_SECONDS = 15, 10, 120
LIBRARY_GAMES, REVIEWED_MOVES = 10_000, 60


class Probe:
    """Owns a window, started as the app starts it, and the times of its event loop's ticks."""

    def __init__(self, launched):
        from qtcheckers.ui.app import start_application
        from qtcheckers.ui.window import MainWindow

        self._launched, self.ticks = launched, []
        self._application = start_application()
        self.window = MainWindow()
        self.models = self.window.models
        self.window.show()
        self.wait(self.window.windowHandle().isExposed)
        self.report_since_launch("window")

    def report_since_launch(self, what):
        print(f"  {what} {time.time() - self._launched:.2f} s after launch", flush=True)

    def report_stall(self):
        print(f"  longest stall {1000 * max(b - a for a, b in pairwise(self.ticks)):.0f} ms")

    def wait(self, until=lambda: False, seconds=PATIENCE_SECONDS, tick=1):
        """Returns the seconds that it took."""
        from PySide6.QtCore import QEventLoop, Qt, QTimer

        loop, timer = QEventLoop(), QTimer(timerType=Qt.TimerType.PreciseTimer)
        began = time.monotonic()
        self.ticks = [began]
        timer.timeout.connect(lambda: self.ticks.append(time.monotonic()))
        timer.timeout.connect(lambda: (until() or self.ticks[-1] > began + seconds) and loop.quit())
        timer.start(tick)
        loop.exec()
        timer.stop()
        return time.monotonic() - began

    def begin(self, players, strategy):
        setup = self.window.pages.setup.setup
        seats = tuple(replace(seat, computer=True, strategy=strategy) for seat in setup.seats)
        variant = self.models.plugins.catalog.variants["classic"]
        record = replace(setup, count=players, seats=seats).begin(variant, Random())
        self.models.session.begin(record)


def first_move(probe):
    """Presses Play as soon as it can be pressed. The level of the settings has the first move."""
    play, session = probe.window.pages.setup.play, probe.models.session
    probe.wait(play.isEnabled)
    play.click()
    probe.wait(lambda: session.state.game.move_count)
    probe.report_since_launch("first move")
    probe.report_stall()


def watching(probe):
    from qtcheckers.ui.board.view import BoardView

    frames = []

    def timed_paint(view, event, paint=BoardView.paintEvent):
        start = time.perf_counter()
        paint(view, event)
        frames.append(1000 * (time.perf_counter() - start))

    BoardView.paintEvent = timed_paint
    probe.window._build(probe.window.pages.setup.setup)  # a view looks its methods up only once
    probe.window.resize(1920, 1080)
    probe.wait(lambda: probe.models.plugins.is_complete)
    probe.models.preferences.update(thinking_seconds=0.5)
    probe.begin(6, "master")
    probe.wait(lambda: probe.models.session.state.game.move_count)
    frames.clear()
    probe.wait(seconds=WATCH_SECONDS, tick=5)
    slowest = f"99% {quantiles(frames, n=100)[-1]:.1f}, most {max(frames):.1f}"
    print(f"  {len(frames)} frames: median {median(frames):.1f} ms, {slowest}")
    probe.report_stall()
    probe.window.pages.play_solitaire()
    probe.wait(seconds=3)
    used = time.process_time()
    probe.wait(seconds=0, tick=1000 * IDLE_SECONDS)
    print(f"  idle {(time.process_time() - used) / IDLE_SECONDS:.2%} of a core")
    probe.models.preferences.update(thinking_seconds=30.0)
    probe.begin(6, "master")
    probe.wait(seconds=1)


def reviewing(probe):
    reviewer = probe.models.reviewer
    probe.wait(lambda: probe.models.plugins.is_complete)
    probe.window.files.open(Path(os.environ["QTCHECKERS_HOME"], "reviewed.qtc"))
    probe.wait(lambda: probe.models.session.is_open)
    probe.wait(seconds=1)
    probe.window.pages.board.start_review()
    seconds = probe.wait(lambda: reviewer.positions and reviewer.done == reviewer.positions)
    print(f"  {reviewer.positions} positions reviewed in {seconds:.2f} s")
    probe.report_stall()


def browsing(probe):
    pages, listing = probe.window.pages, probe.models.listing
    probe.wait(seconds=2)  # as a person looks at Setup
    probe.report_stall()
    began = time.monotonic()
    pages.show_games()
    probe.wait(lambda: listing.is_listed and len(pages.games.rows.entries) == len(listing.entries))
    print(f"  {len(listing.entries)} games on show in {time.monotonic() - began:.2f} s")


SCENES = {scene.__name__: scene for scene in (first_move, watching, reviewing, browsing)}


def launch(title, scene, home, level="casual", **environment):
    seats = [{}, {"strategy": level}]
    settings = {"version": 2, "sound": False, "setup": {"seats": seats, "starter": 1}}
    (home / "settings.json").write_text(json.dumps(settings))
    print(title, flush=True)
    command = [sys.executable, __file__, scene.__name__, str(time.time())]
    subprocess.run(command, env=os.environ | environment, check=True)
    print(f"  gone {time.time() - float((home / 'quit').read_text()):.2f} s after Quit", flush=True)


def write_games(home):
    """One game to review. Returns its text, for a library of copies."""
    from qtcheckers.arena import play_match

    (game,) = play_match(["club", "expert"], games=1).games
    lines = game.saved_game.replace("computer", "human").splitlines()
    first = next(number for number, line in enumerate(lines) if line.startswith("move"))
    text = "\n".join([*lines[: first + REVIEWED_MOVES], "end\n"])
    (home / "reviewed.qtc").write_text(text)
    return text


def main():
    from qtcheckers.library.games import Library

    with tempfile.TemporaryDirectory() as name:
        os.environ["QTCHECKERS_HOME"], home = name, Path(name)
        subprocess.run([sys.executable, "-m", "qtcheckers", "compile"], check=True)
        launch("casual, cold", first_move, home, NUMBA_CACHE_DIR=str(home / "cold"))
        launch("casual, warm", first_move, home)
        launch("master, warm", first_move, home, "master")
        launch("six masters at 1920 x 1080", watching, home)
        text = write_games(home)
        launch("a first review", reviewing, home)
        launch("a stored review", reviewing, home)
        launch("a small library", browsing, home)
        library = Library()
        for number in range(LIBRARY_GAMES):
            short = text[: text.index("\nmove")] + "\nend\n"  # the index makes length immaterial
            (library.folder / f"copy-{number}.qtc").write_text(short)
        library.entries()
        launch("a large library", browsing, home)


def measure(scene, launched):
    probe = Probe(launched)
    SCENES[scene](probe)
    Path(os.environ["QTCHECKERS_HOME"], "quit").write_text(str(time.time()))
    probe.window.close()
    sys.stdout.flush()
    os._exit(0)  # as the app does


if __name__ == "__main__":
    measure(sys.argv[1], float(sys.argv[2])) if sys.argv[1:] else main()
