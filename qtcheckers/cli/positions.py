"""`moves`, `status`, `perft`, `best` and `analyse`."""

import json
import time
from argparse import Namespace
from contextlib import AbstractContextManager, closing
from dataclasses import replace

from ..arena.entrants import Entrant, umpire_of
from ..arena.match import check_seconds
from ..core.errors import InputError
from ..core.move import PASS, Move
from ..core.position import Position, can_move
from ..core.rules import Variant
from ..formats.settings import command_settings
from ..players.api import Thought
from ..players.catalog import load_catalog
from ..players.faults import Fault
from ..players.house_rules import allowed_moves, count_sequences, ruling_on, started
from ..players.local import legal_line
from ..players.player import Player, Question, UnpreparedPlayer, new_player
from .where import where


def moves(chosen: Namespace) -> None:
    position, variant, _ = where(chosen)
    with _umpire(variant) as umpire:
        print(*allowed_moves(umpire, position), sep="\n")


def _umpire(variant: Variant) -> AbstractContextManager[Player | None]:
    entrant = umpire_of(variant)
    return started(entrant.entry if entrant else None)


def _allowed(position: Position, variant: Variant) -> list[Move]:
    """By the variant's house rule; empty without one."""
    with _umpire(variant) as umpire:
        return [*ruling_on(umpire, position).allowed]


def status(chosen: Namespace) -> None:
    print(json.dumps({"finished": sorted(where(chosen)[0].finished)}))


def perft(chosen: Namespace) -> None:
    position, variant, _ = where(chosen)
    from .. import kernel

    kernel.perft(position, min(chosen.depth, 1))  # compiles
    with _umpire(variant) as umpire:
        began = time.perf_counter()
        if umpire:
            nodes = count_sequences(umpire, position, chosen.depth)
        else:
            nodes = kernel.perft(position, chosen.depth)
        seconds = time.perf_counter() - began
    if chosen.json:
        print(json.dumps({"nodes": nodes, "seconds": seconds}))
    else:
        print(f"{nodes} nodes in {seconds:.3f} s")


def best(chosen: Namespace) -> None:
    check_seconds(chosen.seconds)
    position, variant, (entrant,) = where(chosen, [chosen.strategy])
    entrant.entry.check_plays(variant.name, len(position.order))
    question = Question(position, chosen.seconds, chosen.seed, moves=_allowed(position, variant))
    thoughts: list[Thought] = []
    with closing(_quickest_player(entrant, position)) as player:
        try:
            question = replace(question, listener=thoughts.append)
            move = player.choose(question) if can_move(position) else PASS
        except Fault as fault:
            raise Fault(f"{entrant.label} failed: {fault}") from None
    if thoughts:
        print(thoughts[-1])
    print(move)


def _quickest_player(entrant: Entrant, position: Position) -> Player:
    """One move of a level that doesn't search is not worth compiling for."""
    plain = UnpreparedPlayer(entrant.entry, entrant.options)
    return plain if entrant.is_ours and plain.can_play(position) else entrant.player()


def analyse(chosen: Namespace) -> None:
    check_seconds(chosen.seconds)
    if chosen.top < 1:
        raise InputError(f"--top is 1 or more, not {chosen.top}")
    position, variant, _ = where(chosen)
    if position.owner in position.finished:
        raise InputError(f"corner {position.to_move} has finished, so it has no move to analyse")
    catalog = load_catalog(command_settings(), chosen.third_party)
    if not (entry := catalog.analyst(variant.name, len(position.order))):
        raise InputError("no plugin that can analyse this game is switched on")
    with closing(new_player(entry, entry.read_options({}, strict=True))) as analyst:
        allowed = _allowed(position, variant)
        analysis = analyst.analyse(Question(position, chosen.seconds, moves=allowed))
    lines = {move: [move] for move in allowed} or analysis.lines  # a house rule knows no sequel
    rows = [
        {
            "move": str(position.check((lines.get(move) or [move])[0])),
            "cost": round(analysis.costs[move], 2),
            "line": [*map(str, legal_line(position, lines.get(move) or [move]))],
        }
        for move in sorted(analysis.costs, key=analysis.costs.__getitem__)[: chosen.top]
    ]
    if chosen.json:
        print(json.dumps({"moves": rows}))
    else:
        for row in rows:
            print(f"{row['cost']:5.2f} ", *row["line"])  # type: ignore[misc]
