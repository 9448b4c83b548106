"""How quick and calm the real window is. It needs a display of 1920 x 1080 or more."""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from itertools import pairwise
from statistics import median, quantiles

COMPILE_SECONDS, WATCH_SECONDS, IDLE_SECONDS = 120, 10, 10


def measure(began):
    from PySide6.QtCore import QEventLoop, Qt, QTimer

    from qtcheckers.ui.app import start_application
    from qtcheckers.ui.board.view import BoardView
    from qtcheckers.ui.window import MainWindow

    frames, ticks = [], []

    def timed_paint(view, event, paint=BoardView.paintEvent):
        start = time.perf_counter()
        paint(view, event)
        frames.append(1000 * (time.perf_counter() - start))

    def run(seconds, until=lambda: False, tick=1):
        loop, timer = QEventLoop(), QTimer(timerType=Qt.TimerType.PreciseTimer)
        deadline = time.monotonic() + seconds
        timer.timeout.connect(lambda: ticks.append(time.monotonic()))
        timer.timeout.connect(lambda: (until() or ticks[-1] > deadline) and loop.quit())
        timer.start(tick)
        loop.exec()

    def watch_six_masters():
        setup = window.setup.setup
        seats = tuple(replace(seat, computer=True, strategy="master") for seat in setup.seats)
        variant = window.plugins.catalog.variants["classic"]
        director.begin(replace(setup, count=6, seats=seats).begin(variant, None))

    BoardView.paintEvent = timed_paint
    _application, window = start_application(), MainWindow()
    director = window.director
    window.show()
    run(10, window.windowHandle().isExposed)
    print(f"  window after {time.time() - began:.2f} s")
    run(10, lambda: window.plugins.is_complete)
    watch_six_masters()
    played = time.monotonic()
    run(0.1)  # the board's first layout and painting
    ticks.clear()
    run(30, lambda: director.game.move_count)
    print(f"  first computer move {time.monotonic() - played:.2f} s after Play")
    ready = director.crew.warmup.request(window.plugins.catalog.strategy("master")).ready
    run(COMPILE_SECONDS, ready.is_set)
    print(f"  engine ready {time.monotonic() - played:.1f} s after Play")
    run(WATCH_SECONDS)
    print(f"  longest stall {1000 * max(b - a for a, b in pairwise(ticks)):.0f} ms")
    window.resize(1920, 1080)
    window.preferences.update(thinking_seconds=0.5)
    watch_six_masters()
    run(1)
    frames.clear()
    run(WATCH_SECONDS, tick=100)
    print(
        f"  {len(frames)} frames at {window.width()} x {window.height()}: median "
        f"{median(frames):.1f} ms, 99% {quantiles(frames, n=100)[-1]:.1f}, most {max(frames):.1f}"
    )
    director.stop()
    window.play_solitaire()
    run(2)
    used = time.process_time()
    run(0, tick=1000 * IDLE_SECONDS)
    print(f"  idle {(time.process_time() - used) / IDLE_SECONDS:.2%} of a core")
    window.close()


def main():
    with tempfile.TemporaryDirectory() as folder:
        fresh = os.environ | {"QTCHECKERS_HOME": folder, "NUMBA_CACHE_DIR": folder}
        for cache in ("cold", "warm"):
            print(f"{cache} cache", flush=True)
            subprocess.run([sys.executable, __file__, str(time.time())], env=fresh, check=True)


if __name__ == "__main__":
    measure(float(sys.argv[1])) if sys.argv[1:] else main()
