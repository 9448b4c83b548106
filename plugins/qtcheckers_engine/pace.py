"""Reads from a table's pace whether its players leave each other's ladders standing."""

from statistics import fmean

from qtcheckers import Turn

SEATS = 6  # the figures below hold for a full table
FIRST_ROUND, LAST_ROUND = 2, 14  # before, nobody has a ladder; after, the first are nearly home
BRISK = 4.3  # steps gained by a move: racers make 5.5 in those rounds, and spoilers 3.6


def is_slow_table(turn: Turn) -> bool:
    """Its players are spoiling ladders, or else are too weak for that to matter."""
    if len(turn.position.order) != SEATS or len(turn.history) < (FIRST_ROUND + 1) * SEATS:
        return False
    middle = turn.history[FIRST_ROUND * SEATS : LAST_ROUND * SEATS]
    return fmean(position.gain(move) for position, move in middle) < BRISK
