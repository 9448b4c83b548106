"""`moves`, `status`, `perft` and `best`."""

import json
import time
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing

from ..arena.entrants import Entrant, look_up
from ..arena.match import check_seconds
from ..core.move import PASS
from ..core.position import Position, can_move
from ..players.faults import Fault
from ..players.player import Question


def moves(chosen: Namespace) -> None:
    print(*_where(chosen)[0].legal_moves(), sep="\n")


def status(chosen: Namespace) -> None:
    print(json.dumps({"finished": sorted(_where(chosen)[0].finished)}))


def perft(chosen: Namespace) -> None:
    position, _ = _where(chosen)
    from .. import kernel

    kernel.perft(position, min(chosen.depth, 1))  # compiles
    began = time.perf_counter()
    nodes = kernel.perft(position, chosen.depth)
    seconds = time.perf_counter() - began
    if chosen.json:
        print(json.dumps({"nodes": nodes, "seconds": seconds}))
    else:
        print(f"{nodes} nodes in {seconds:.3f} s")


def best(chosen: Namespace) -> None:
    check_seconds(chosen.seconds)
    position, (entrant,) = _where(chosen, [chosen.strategy])
    entrant.entry.check_plays(chosen.variant.lower(), len(position.order))
    with closing(entrant.player()) as player:
        try:
            question = Question(position, chosen.seconds, chosen.seed)
            print(player.choose(question) if can_move(position) else PASS)
        except Fault as fault:
            raise Fault(f"{entrant.label} failed: {fault}") from None


def _where(chosen: Namespace, strategies: Sequence[str] = ()) -> tuple[Position, list[Entrant]]:
    entrants, variant = look_up(strategies, chosen.variant, chosen.third_party)
    if chosen.position is not None:
        return Position.parse(chosen.position, variant.rules, partners=chosen.partners), entrants
    players = 2 if chosen.players is None else chosen.players
    return Position.start(players, variant.rules, partners=chosen.partners), entrants
