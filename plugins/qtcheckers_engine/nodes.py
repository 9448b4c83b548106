"""A position's moves and what the search has learnt of each; and the table that holds them.

Threads share the table without a lock: a torn node can only mislead one visit, because each move
is checked before it is made.
"""

import math
from typing import Any

import numpy as np

from qtcheckers import kernel

from .judging import MOVE_MASK, odds_against

Node = Any  # a record of NODE or ROOT
Root = Any  # a record of ROOT

WIDTH = 14  # the best-rated moves of a node; with these it fills three cache lines
PROBES = 4
CERTAIN = 65535  # a prior of 1
DOUBT = 0.1  # an untried move is taken to be this much worse than the mean of the tried ones
LUCK = 0.25  # how far a single visit's verdict may be out
CAPRICE = 0.75  # 1 would draw moves as often as the policy says; less favours the likely ones

NODE = np.dtype(
    [
        ("key", np.uint64),
        ("search", np.int32),  # the last one that came by
        ("count", np.int32),
        ("moves", np.uint16, WIDTH),
        ("priors", np.uint16, WIDTH),
        ("visits", np.int32, WIDTH),
        ("leads", np.float32, WIDTH),  # the mean of each move's visits
        ("first_lead", np.float32),  # the network's verdict; a visit, between two sides
        ("unused", np.int32),
    ],
    align=True,
)
ROOT = np.dtype(
    [
        ("search", np.int32),
        ("count", np.int32),
        ("moves", np.uint16, kernel.MOST_MOVES),
        ("priors", np.uint16, kernel.MOST_MOVES),
        ("visits", np.int32, kernel.MOST_MOVES),
        ("leads", np.float32, kernel.MOST_MOVES),
        ("bonuses", np.float32, kernel.MOST_MOVES),  # random, for variety; part of each lead
        ("needs", np.float64, (kernel.MOST_MOVES, 6)),  # the mean of `judge.needs`
        ("exploration", np.float64),
        ("least_visits", np.int64),  # for every move, however it is rated
    ],
    align=True,
)

_DICE_BITS = 10
# The greatest product of a prior and one of these is a draw by the priors (the Gumbel trick).
_DICE = ((-np.log((np.arange(1 << _DICE_BITS) + 0.5) / (1 << _DICE_BITS))) ** -CAPRICE).round(5)
_MIXER = np.uint64(0x9E3779B97F4A7C15)


@kernel.inline
def set_moves(node: Node, rated: Any, count: int) -> None:
    """The moves come sorted from the best-rated down."""
    total = 0.0
    for index in range(count):
        total += odds_against(rated[0], rated[index])
    scale = CERTAIN / total
    for index in range(count):
        node.moves[index] = rated[index] & MOVE_MASK
        node.priors[index] = scale * odds_against(rated[0], rated[index])
        node.visits[index] = node.leads[index] = 0
    node.count = count


@kernel.inline
def pick(node: Node, exploration: float, least_visits: int) -> int:
    """The move to visit: by its lead so far, and by how little its prior has been heeded."""
    visits, leads, tried = 0, 0.0, 0
    while tried < node.count and node.visits[tried]:
        visits += node.visits[tried]
        leads += node.visits[tried] * node.leads[tried]
        tried += 1
    if not tried:
        return 0
    urge = exploration * math.sqrt(visits) / CERTAIN
    choice, best = 0, -math.inf
    if tried < node.count:
        node.leads[tried] = leads / visits - DOUBT
        if least_visits:
            return tried
        choice, best = tried, node.leads[tried] + urge * node.priors[tried]
    for index in range(tried):
        if node.visits[index] < least_visits:
            return index
        merit = node.leads[index] + urge * node.priors[index] / (1 + node.visits[index])
        if merit > best:
            choice, best = index, merit
    return choice


@kernel.inline
def draw(node: Node, luck: int) -> int:
    """A move by its prior. The same `luck` favours the same moves, in whichever position."""
    choice, best = 0, -1.0
    for index in range(node.count):
        mixed = np.uint64(luck << 16 | node.moves[index]) * _MIXER
        mixed = (mixed ^ mixed >> np.uint64(32)) * _MIXER
        merit = node.priors[index] * _DICE[mixed >> np.uint64(64 - _DICE_BITS)]
        if merit > best:
            choice, best = index, merit
    return choice


@kernel.inline
def mean_lead(node: Node) -> float:
    visits, leads = 1, float(node.first_lead)
    for index in range(node.count):
        visits += node.visits[index]
        leads += node.visits[index] * node.leads[index]
    return leads / visits


@kernel.inline
def find(nodes: Any, key: Any, search: int) -> int:
    """Where the key's node is; else a place that an earlier search had; else -1."""
    first, place = np.int64(key >> np.uint64(1)) & (len(nodes) - PROBES), -1
    for index in range(first, first + PROBES):
        if nodes[index].key == key:
            return index
        if nodes[index].search < (search if place < 0 else nodes[place].search):
            place = index
    return place


@kernel.jit
def begin(root: Root, rated: Any, exploration: float) -> None:
    """Gives the root the moves of a new position, the best-rated first."""
    set_moves(root, rated, len(rated))
    for index in range(len(rated)):
        root.bonuses[index] = 0
    root.search += 1
    root.exploration, root.least_visits = exploration, 1


@kernel.jit
def best_choice(root: Root) -> int:
    """The move whose lead is greatest even with bad luck."""
    choice, best = 0, -math.inf
    for index in range(root.count):
        if root.visits[index]:
            merit = root.leads[index] - LUCK / math.sqrt(math.sqrt(root.visits[index]))
            if merit > best:
                choice, best = index, merit
    return choice
