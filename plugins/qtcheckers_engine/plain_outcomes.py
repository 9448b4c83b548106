"""`outcomes.py` in plain Python and NumPy, for the first moves while that is loaded or compiled.

It is some hundred times slower, and gives the same numbers.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from qtcheckers import Move, Position

from . import layout
from .finishes import corner_bits
from .knowledge import knowledge_at, without_parking
from .layout import LENGTHS, PLANE, ROWS, TURNED, UNTURNED, Network, Style, style_of_a_racer

Chain = tuple[int, int, int]  # its length in pairs of rows, its origin and its landing


def finished_after(position: Position, moves: Sequence[Move]) -> list[int]:
    return [corner_bits(position.play(move).finished) for move in moves]


def needs_after(position: Position, moves: Sequence[Move]) -> list[float]:
    knowledge, side = knowledge_at(position), set(position.team(position.owner))
    before, needs = replace(position, rules=without_parking(position.rules)), []
    style = style_of_a_racer(len(position.order))
    for after in (_play(before, move) for move in moves):
        onward = {corner: _moves_of(after, corner) for corner in after.order}
        chains = {corner: _chains(after, corner, onward[corner]) for corner in after.order}
        total = 0
        for mate in side - after.finished:
            costs = knowledge.hole_costs[mate].tolist()
            saved = max([0, *(costs[m.origin] - costs[m.destination] for m in onward[mate])])
            total += _value(knowledge.network, style, _inputs(after, mate, chains))
            total += sum(costs[hole] for hole in after.marbles(mate))
            total -= int(knowledge.foresight * saved)
        needs.append(total / layout.MOVE)
    return needs


def _play(position: Position, move: Move) -> Position:
    """As in `seats.play`, a move finishes only its owner, and whoever aims at where it ends."""
    after, order = position.play(move), position.order
    if after.finished == position.finished or position.rules.swaps:
        return after
    aiming = (c for c in order if move.path and move.destination in position.rules.target_of(c))
    finished = position.finished | after.finished & {position.owner, *aiming}
    turn = order.index(position.to_move) + 1
    racing = (c for c in order[turn:] + order[:turn] if not finished.issuperset(position.team(c)))
    return replace(after, finished=finished, to_move=next(racing, position.to_move))


def _moves_of(position: Position, corner: int) -> list[Move]:
    moves = [] if corner in position.finished else replace(position, to_move=corner).legal_moves()
    return [move for move in moves if not move.is_pass]


def _chains(position: Position, corner: int, moves: Sequence[Move]) -> list[Chain]:
    """Each marble's farthest way, the longest first, and of equals the one from farthest back."""
    turned, rows = TURNED[corner].tolist(), ROWS[corner].tolist()
    farthest = {hole: turned[hole] for hole in position.marbles(corner)}
    for move in moves:
        farthest[move.origin] = max(farthest[move.origin], turned[move.destination])
    landings = {hole: int(UNTURNED[corner, far]) for hole, far in farthest.items()}
    chains = [(min(LENGTHS, (rows[to] - rows[at]) // 2), at, to) for at, to in landings.items()]
    return sorted(chains, key=lambda chain: (-chain[0], turned[chain[1]]))


def _inputs(position: Position, viewer: int, chains: dict[int, list[Chain]]) -> list[int]:
    order, turned, rows = position.order, TURNED[viewer].tolist(), []
    wait = (order.index(viewer) - order.index(position.to_move)) % len(order)
    for corner in order:
        plane = layout.MARBLES + (corner - viewer) % 6 * PLANE
        rows += [plane + turned[hole] for hole in position.marbles(corner)]
        length, origin, landing = chains[corner][0]
        if corner != viewer and length >= layout.LONG_CHAIN:
            rows += [layout.LEAVING + turned[origin], layout.ARRIVING + turned[landing]]
    for length, origin, landing in chains[viewer]:
        if length:
            rows.append(layout.CHAINS + (length - 1) * PLANE + turned[origin])
            rows.append(layout.LANDINGS + turned[landing])
    lengths = [length for length, *_ in chains[viewer]] + [0] * layout.RANKED
    for rank, length in enumerate(lengths[: layout.RANKED]):
        rows.append(layout.RANKS + (rank * (LENGTHS + 1) + length) * 6 + wait)
    if len(order) > 2:
        rows += [layout.STYLED + (c - viewer) % 6 * layout.STYLES + Style.RACER for c in order]
    rows.append(layout.TURNS + (position.to_move - viewer) % 6 * 6 + wait)
    rows.append(layout.SEATINGS + (len(order) - 1) * 3 + len(position.team(viewer)) - 1)
    return rows


def _value(network: Network, style: Style, rows: list[int]) -> int:
    sums = network["first"][:, rows].sum(axis=1, dtype=np.int16).astype(np.int64)
    active = sums.clip(0, layout.MOVE) ** 2 >> layout.ONE_BITS
    pairs = active.reshape(layout.VALUE_BLOCKS, -1, 2)
    bias, output, linear = (network[n][style] for n in ("second_bias", "output", "linear"))
    second = bias + np.einsum("bpn,bpun->u", pairs, network["second"])
    return int(linear[rows].sum()) + (int(second.clip(min=0) @ output) >> 2 * layout.WEIGHT_BITS)
