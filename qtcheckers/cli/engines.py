"""`ccp` and `bench`."""

import json
import sys
import time
from argparse import Namespace
from contextlib import closing
from random import Random
from threading import Event

from ..arena.ccp_server import serve
from ..arena.entrants import look_up
from ..core.position import Position
from ..players.api import Thought
from ..players.player import Question, greedy_move

_BENCH_STRATEGY = "master:depth=11"
_BENCH_PLIES = range(0, 40, 4)


def ccp(chosen: Namespace) -> None:
    (entrant,), variant = look_up([chosen.strategy], "classic", chosen.third_party)
    entrant.entry.check_plays(variant.name, 2)

    def say(line: str) -> None:
        sys.stdout.write(line + "\n")  # in one piece: the search thread speaks too
        sys.stdout.flush()

    serve(entrant, (line.decode(errors="replace") for line in sys.stdin.buffer), say)


def bench(chosen: Namespace) -> None:
    """Searches fixed positions to a fixed depth, so the count changes only with the search."""
    (entrant,), variant = look_up([_BENCH_STRATEGY], "classic", third_party=False)
    position, random, nodes, seconds = Position.start(), Random(0), 0, 0.0
    with closing(entrant.player()) as player:
        player.prepare(variant.rules, Event())
        for ply in range(_BENCH_PLIES.stop):
            if ply in _BENCH_PLIES:
                thoughts: list[Thought] = []
                began = time.perf_counter()
                player.choose(Question(position, 3600, listener=thoughts.append))
                seconds += time.perf_counter() - began
                nodes += thoughts[-1].nodes or 0
            position = position.play(greedy_move(position, random))
    speed = round(nodes / seconds)
    if chosen.json:
        print(json.dumps({"nodes": nodes, "seconds": seconds, "nodes_per_second": speed}))
    else:
        print(f"{nodes} nodes in {seconds:.2f} s: {speed} nodes a second")
