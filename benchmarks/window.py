"""How quick and calm the real window is. It needs a display of 1920 x 1080 or more."""

import argparse
import compileall
import gc
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles

import yardstick

LENGTHS = 220, 2020
WATCH_SECONDS, IDLE_SECONDS, PATIENCE_SECONDS = 15, 10, 120
FRAMES = []  # each one's milliseconds
LIBRARY_GAMES, REVIEWED_MOVES = 10_000, 60


class Probe:
    """Owns a window, started as the app starts it, and the times of its event loop's ticks."""

    def __init__(self, launched):
        gc.disable()
        from qtcheckers.ui.app import start_application
        from qtcheckers.ui.window import MainWindow

        self._launched, self.ticks = launched, []
        self.application = start_application()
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
        self.ticks.append(began)  # what was done since the last wait counts as a stall
        timer.timeout.connect(lambda: self.ticks.append(time.monotonic()))
        timer.timeout.connect(lambda: (until() or self.ticks[-1] > began + seconds) and loop.quit())
        timer.start(tick)
        loop.exec()
        timer.stop()
        return time.monotonic() - began


def first_move(probe):
    """Presses Play as soon as it can be pressed. The level of the settings has the first move."""
    play, session = probe.window.pages.setup.play, probe.models.session
    probe.wait(play.isEnabled)
    play.click()
    probe.wait(lambda: session.state.game.move_count)
    assert session.state.game.move_count, probe.models.computers.driver.failure
    probe.report_since_launch("first move")
    probe.report_stall()


def time_frames():
    """Before the window is built: a view looks its methods up only once."""
    from qtcheckers.ui.board.view import BoardView

    def timed_paint(view, event, paint=BoardView.paintEvent):
        start = time.perf_counter()
        paint(view, event)
        FRAMES.append(1000 * (time.perf_counter() - start))

    BoardView.paintEvent = timed_paint


def watching(probe):
    first_move(probe)
    assert len(probe.models.session.state.record.seats) == 6
    FRAMES.clear()
    probe.ticks.clear()
    probe.wait(seconds=WATCH_SECONDS, tick=5)
    slowest = f"99% {quantiles(FRAMES, n=100)[-1]:.1f}, most {max(FRAMES):.1f}"
    print(f"  then {len(FRAMES)} frames: median {median(FRAMES):.1f} ms, {slowest}")
    probe.report_stall()
    probe.window.pages.play_solitaire()
    probe.wait(seconds=3)
    used = time.process_time()
    probe.wait(seconds=0, tick=1000 * IDLE_SECONDS)
    print(f"  idle {(time.process_time() - used) / IDLE_SECONDS:.2%} of a core")
    probe.models.preferences.update(thinking_seconds=30.0)
    probe.window.pages.show_setup()
    probe.window.pages.setup.play.click()
    probe.wait(seconds=1)


def reviewing(probe):
    reviewer = probe.models.reviewer
    probe.wait(lambda: probe.models.plugins.is_complete)
    probe.window.files.open(Path(os.environ["QTCHECKERS_HOME"], "reviewed.qtc"))
    probe.wait(lambda: probe.models.session.is_open)
    probe.wait(seconds=1)
    probe.ticks.clear()
    probe.window.pages.board.start_review()
    seconds = probe.wait(lambda: reviewer.is_whole)
    print(f"  {reviewer.positions} positions reviewed in {seconds:.2f} s")
    probe.report_stall()


def learning(probe):
    """With nothing compiled."""
    from qtcheckers import Move
    from qtcheckers.library.course import chapters

    def milliseconds(act, *arguments):
        began = time.perf_counter()
        act(*arguments)
        probe.application.processEvents()
        return 1000 * (time.perf_counter() - began)

    def answer(move):
        probe.models.session.play(move)
        assert probe.models.session.state.game.move_count

    probe.wait(lambda: probe.models.plugins.is_complete)
    pages = [milliseconds(probe.window.pages.show_course, c.name) for c in chapters()]
    answers = []
    for chapter in chapters():
        for index, exercise in enumerate(chapter.exercises[:-1]):
            for move in (Move.parse(exercise.solution[0]), exercise.start.legal_moves()[0]):
                probe.models.practice.start_exercise(chapter, index)
                probe.wait(seconds=0.02)
                answers.append(milliseconds(answer, move))
    print(f"  the first page {pages[0]:.0f} ms, and another at most {max(pages[1:]):.0f} ms")
    print(f"  an answer: median {median(answers):.0f} ms, at most {max(answers):.0f} ms")


def browsing(probe):
    pages, listing = probe.window.pages, probe.models.listing
    probe.ticks.clear()
    pages.show_games()
    probe.wait(lambda: pages.games.rows.entries)
    probe.report_since_launch("the newest games")
    probe.wait(lambda: listing.is_listed and len(pages.games.rows.entries) == len(listing.entries))
    probe.report_since_launch(f"all {len(listing.entries)} games")
    probe.report_stall()


def moving(probe):
    """What a move costs on the GUI thread, and in all until it is on disk."""
    from long_game import TO_AND_FRO

    from qtcheckers import Move

    models = probe.models
    models.preferences.update(reduced_motion=True)
    for length in LENGTHS:
        probe.window.files.resume(Path(os.environ["QTCHECKERS_HOME"], f"long-{length}.qtc"))
        probe.wait(
            lambda n=length: models.session.is_open and models.session.state.game.move_count == n
        )
        probe.wait(seconds=1)
        costs, waits = [], []
        for ends in TO_AND_FRO * 5:
            began, used = time.perf_counter(), time.thread_time()
            models.session.play(Move(ends))
            probe.application.processEvents()
            costs.append(1000 * (time.thread_time() - used))
            models.flush()
            waits.append(1000 * (time.perf_counter() - began))
        assert models.session.state.game.move_count == length + len(costs)
        print(f"  at {length} moves: {median(costs):.1f} ms; on disk after {median(waits):.1f} ms")


SCENES = {
    scene.__name__: scene for scene in (first_move, watching, reviewing, learning, browsing, moving)
}


def launch(title, scene, home, level="casual", root=yardstick.ROOT, **environment):
    seats = [{}, {"strategy": level}]
    settings = {"version": 2, "sound": False, "setup": {"seats": seats, "starter": 1}}
    if scene is watching:
        settings |= {"window_size": [1920, 1080], "thinking_seconds": 0.5}
        settings["setup"] = {"count": 6, "seats": [{"computer": True, "strategy": "master"}] * 6}
    (home / "settings.json").write_text(json.dumps(settings))
    print(title, flush=True)
    script = root / "benchmarks" / "window.py"
    command = [sys.executable, script, scene.__name__, str(time.time())]
    subprocess.run(command, env=environment_of(root, home) | environment, check=True)
    print(f"  gone {time.time() - float((home / 'quit').read_text()):.2f} s after Quit", flush=True)


def environment_of(root, home):
    paths = os.pathsep.join(map(str, (root, root / "plugins")))
    return os.environ | {"PYTHONPATH": paths, "QTCHECKERS_HOME": str(home)}


def starts(folder, root, names):
    home = folder / root.name
    home.mkdir()
    for package in ("qtcheckers", "plugins"):
        compileall.compile_dir(root / package, quiet=1)  # as pip does
    command = [sys.executable, "-P", "-m", "qtcheckers", "compile"]
    subprocess.run(command, env=environment_of(root, home), check=True)
    if "cold" in names:
        launch("casual, cold", first_move, home, root=root, NUMBA_CACHE_DIR=str(home / "cold"))
    if "warm" in names:
        for level in ("casual", "casual", "casual", "master"):
            launch(f"{level}, warm", first_move, home, level, root)
    if "masters" in names:
        launch("six masters at 1920 x 1080", watching, home, root=root)


def usual_game():
    from qtcheckers.arena import play_match

    (game,) = play_match(["club", "expert"], games=1, opening=0).games
    return game.saved_game.replace("computer", "human").replace(
        "\nvariant", "\nid usual-game\nvariant"
    )


def reviews(home):
    lines = usual_game().splitlines()
    first = next(number for number, line in enumerate(lines) if line.startswith("move"))
    (home / "reviewed.qtc").write_text("\n".join([*lines[: first + REVIEWED_MOVES], "end\n"]))
    launch("a first review", reviewing, home)
    launch("a stored review", reviewing, home)


def course(home):
    launch("the course", learning, home, NUMBA_CACHE_DIR=str(home / "cold"))


def library(home):
    text = usual_game()
    (home / "games").mkdir(exist_ok=True)
    for number in range(LIBRARY_GAMES):
        copy = re.sub("(?m)^id .*", f"id copy-{number:06}", text)
        (home / "games" / f"copy-{number}.qtc").write_text(copy)
    launch(f"a library without its index, {text.count('move ')} moves a game", browsing, home)
    launch("the same with its index", browsing, home)


def long_games(home):
    from long_game import long_game

    header = usual_game().partition("\nmove")[0] + "\nend"
    for length in LENGTHS:
        named = re.sub("(?m)^id .*", f"id long-{length:06}", header)
        (home / f"long-{length}.qtc").write_text(long_game(named, length))
    launch("a further move", moving, home)


def main():
    others = {"review": reviews, "course": course, "library": library, "long": long_games}
    every = ["cold", "warm", "masters", *others]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"of {', '.join(every)}; by default all")
    parser.add_argument("--yardstick", action="store_true", help="also start the last release")
    chosen = parser.parse_args()
    names = chosen.names or every
    with tempfile.TemporaryDirectory() as folder:
        os.environ["QTCHECKERS_HOME"] = folder
        for root in [yardstick.ROOT, *([yardstick.checkout()] if chosen.yardstick else [])]:
            print(f"In {root.name}:", flush=True)
            starts(Path(folder), root, names)
        for name in (name for name in others if name in names):
            others[name](Path(folder))


def measure(scene, launched):
    if scene == "watching":
        time_frames()
    probe = Probe(launched)
    SCENES[scene](probe)
    Path(os.environ["QTCHECKERS_HOME"], "quit").write_text(str(time.time()))
    probe.window.close()
    sys.stdout.flush()
    os._exit(0)  # as the app does


if __name__ == "__main__":
    measure(sys.argv[1], float(sys.argv[2])) if SCENES.keys() & sys.argv[1:2] else main()
