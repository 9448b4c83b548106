"""Checks every bundled puzzle with the tests' solver."""

import runpy
import sys
from pathlib import Path

from qtcheckers.library.puzzles import bundled_puzzles

is_sound = runpy.run_path(str(Path(__file__).parents[1] / "tests" / "solver.py"))["is_sound"]

if __name__ == "__main__":
    unsound = [number for number, p in enumerate(bundled_puzzles(), 1) if not is_sound(p)]
    print(f"{len(bundled_puzzles())} puzzles; unsound: {unsound}")
    sys.exit(bool(unsound))
