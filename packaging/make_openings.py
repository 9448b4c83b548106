"""Writes resources/openings.json, the likeliest positions first. A run resumes."""

import heapq
import json
from itertools import count
from pathlib import Path

from qtcheckers import Move, Position, Turn
from qtcheckers.library.openings import ROUNDS, key_of, mark_of
from qtcheckers_engine.analyst import EngineAnalyst

FILE = Path(__file__).parents[1] / "resources" / "openings.json"
POSITIONS, SECONDS = 900, 0.7
MOST_MOVES, WORST_COST = 6, 0.8  # that a position lists; a player's first move lists all
DETOUR = 0.06  # in moves: how much less likely each further choice is taken to be


def costs_in(position, analyst, lists_all):
    """By the ends in the book's view. Mirror images of one move get the mean of their costs."""
    found, view = analyst.analyse(Turn(position, seconds=SECONDS)).costs, key_of(position)[1]
    alike = {}
    for move, cost in found.items():
        alike.setdefault(mark_of(position, move), []).append(cost)
    means = {move: sum(same := alike[mark_of(position, move)]) / len(same) for move in found}
    costs = {move: round(cost - min(means.values()), 2) for move, cost in means.items()}
    moves = sorted(costs, key=costs.get)
    if not lists_all:
        moves = [move for move in moves[:MOST_MOVES] if costs[move] <= WORST_COST]
    return {f"{view[move.origin]}-{view[move.destination]}": costs[move] for move in moves}


def main():
    known = json.loads(FILE.read_text()) if FILE.exists() else {}
    analyst, start, order, book = EngineAnalyst(), Position.start(), count(), {}
    analyst.prepare(start.rules)
    waiting = [(0.0, 0, next(order), start)]
    while len(book) < POSITIONS:
        detour, negative_ply, _, position = heapq.heappop(waiting)
        (key, view), ply = key_of(position), -negative_ply
        if key in book:
            continue
        if key not in known:
            known[key] = costs_in(position, analyst, lists_all=ply < 2)
            FILE.write_text(json.dumps(known))
        book[key] = known[key]
        if ply + 1 < 2 * ROUNDS:
            for rank, (ends, cost) in enumerate(book[key].items()):
                after = position.play(Move(map(view.index, Move.parse(ends).path)))
                # Every first move gets a line, however poor it is: people do play them.
                step = (cost + DETOUR * min(rank, 3)) * (0.3 if ply < 2 else 1)
                heapq.heappush(waiting, (detour + step, -ply - 1, next(order), after))
    lines = (f"{json.dumps(key)}:{json.dumps(book[key], separators=(',', ':'))}" for key in book)
    FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
