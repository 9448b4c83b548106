"""`ccp`, `bench` and `compile`."""

import json
import os
import sys
import time
from argparse import Namespace
from contextlib import closing
from threading import Event

from ..arena.ccp_server import serve
from ..arena.entrants import bundled, look_up
from ..core.errors import InputError
from ..core.position import CLASSIC, Position
from ..formats.settings import Settings
from ..players.api import Thought
from ..players.catalog import load_catalog
from ..players.player import LocalPlayer, Question
from .failures import report_os_error

_BENCH_STRATEGY = "master:depth=12,nodes=20000"
_BENCH_PLAYERS, _BENCH_ROUNDS = (2, 6), (0, 6, 12, 18)


def ccp(chosen: Namespace) -> None:
    (entrant,), variant = look_up([chosen.strategy], "classic", chosen.third_party)
    entrant.entry.check_plays(variant.name, 2)
    if not sys.stdin:
        raise InputError("there is nothing to read: stdin is closed")

    def say(line: str) -> None:
        try:
            sys.stdout.write(line + "\n")  # in one piece: the search thread speaks too
            sys.stdout.flush()
        except OSError as error:
            os._exit(report_os_error(error))

    serve(entrant, (line.decode(errors="replace") for line in sys.stdin.buffer), say)


def bench(chosen: Namespace) -> None:
    """Searches fixed positions to a fixed depth, so the count changes only with the search."""
    nodes, seconds, greedy = 0, 0.0, bundled("greedy").player()
    with closing(bundled(_BENCH_STRATEGY).player()) as player:
        player.prepare(CLASSIC, Event())
        for players in _BENCH_PLAYERS:
            position = Position.start(players)
            for ply in range(players * _BENCH_ROUNDS[-1] + 1):
                if ply / players in _BENCH_ROUNDS:
                    thoughts: list[Thought] = []
                    began = time.perf_counter()
                    player.choose(Question(position, 3600, listener=thoughts.append))
                    seconds += time.perf_counter() - began
                    nodes += thoughts[-1].nodes or 0
                position = position.play(greedy.choose(Question(position, 1, ply)))
    speed = round(nodes / seconds)
    if chosen.json:
        print(json.dumps({"nodes": nodes, "seconds": seconds, "nodes_per_second": speed}))
    else:
        print(f"{nodes} nodes in {seconds:.2f} s: {speed} nodes a second")


def compile_all(chosen: Namespace) -> None:
    catalog = load_catalog(Settings(), third_party=False)
    began = time.perf_counter()
    for entry in (*catalog.strategies.values(), *catalog.analysts.values()):
        with closing(LocalPlayer(entry, {})) as player:
            player.prepare(CLASSIC, Event())
    print(f"The bundled players are ready, after {time.perf_counter() - began:.1f} s.")
