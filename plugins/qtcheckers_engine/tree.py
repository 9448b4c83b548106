"""Monte Carlo tree search with a max-n tree: at each node, the mover picks for its own lead.

A visit walks down from the root, has the network judge the first new position, and adds that
verdict to every move on the way. The nodes live in a hash table, so lines that meet share them,
and a later search finds them again. Between two sides, a move takes the lead of the node that it
leads to, so it also profits from visits that came there another way.

Threads share the table without a lock: a torn node can only mislead one visit, because each move
is checked before it is made.
"""

import math
from typing import Any

import numpy as np

from qtcheckers import kernel
from qtcheckers.kernel import Board

from .judging import (
    MOVE_MASK,
    Judge,
    bring_best_forward,
    count_from_here,
    judge_leads,
    odds_against,
    rate_moves,
)
from .layout import Network
from .seats import NOBODY, Seats, as_int, is_playable, owner_of_turn, play, shift

Root = Any  # a record of ROOT
Walk = Any  # a record of WALK

WIDTH = 14  # the best-rated moves of a node; with these it fills three cache lines
DEEPEST = 96
PROBES = 4
CERTAIN = 65535  # a prior of 1
CURIOSITY = 1.4  # in moves: how much a prior that has been little heeded adds to a move's merit
CURIOSITY_AT_A_TABLE = 0.8  # below the root; a round is long there, so lines must get deep sooner
DOUBT = 0.1  # an untried move is taken to be this much worse than the mean of the tried ones
LUCK = 0.25  # how far a single visit's verdict may be out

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
        ("whims", np.float32, kernel.MOST_MOVES),  # part of each lead
        ("needs", np.float64, (kernel.MOST_MOVES, 6)),  # the mean of `judge.needs`
        ("least_visits", np.int64),  # for every move, however it is rated
    ],
    align=True,
)
WALK = np.dtype([("steps", np.int64, (DEEPEST, 4))], align=True)  # node, choice, owner, move

_SALTS = np.random.default_rng(17).integers(0, 1 << 64, (2, DEEPEST + 1), np.uint64)


@kernel.inline
def _set_moves(node: Any, rated: Any, count: int) -> None:
    """Gives a node or the root its moves, which come sorted from the best-rated down."""
    total = 0.0
    for entry in rated[:count]:
        total += odds_against(rated[0], entry)
    for index in range(count):
        node.moves[index] = rated[index] & MOVE_MASK
        node.priors[index] = CERTAIN * odds_against(rated[0], rated[index]) / total
        node.visits[index] = 0
    node.count = count


@kernel.inline
def _tally(node: Any) -> tuple[int, int, float]:
    """How many moves have been tried, their visits, and the sum of those visits' leads."""
    visits, leads, tried = 0, 0.0, 0
    while tried < node.count and node.visits[tried]:
        visits += node.visits[tried]
        leads += node.visits[tried] * node.leads[tried]
        tried += 1
    return tried, visits, leads


@kernel.inline
def _pick(node: Any, curiosity: float, least_visits: int) -> int:
    """The move to visit: by its lead so far, and by how little its prior has been heeded."""
    tried, visits, leads = _tally(node)
    if not tried:
        return 0
    urge = curiosity * math.sqrt(visits) / CERTAIN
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
def _key_of(board: Board, seats: Seats, salt: Any) -> Any:
    return board.key ^ _SALTS[0, seats.turn] ^ salt


@kernel.inline
def _find(nodes: Any, key: Any, search: int) -> int:
    """Where the key's node is; else a place that an earlier search had; else -1."""
    first, place = np.int64(key >> np.uint64(1)) & (len(nodes) - PROBES), -1
    for index in range(first, first + PROBES):
        if nodes[index].key == key:
            return index
        if nodes[index].search < (search if place < 0 else nodes[place].search):
            place = index
    return place


@kernel.inline
def _seen_by(seats: Seats, viewer: int, leader: int, lead: float) -> float:
    """Between two sides, one's lead is the other's lag."""
    return lead if seats.side[viewer] == seats.side[leader] else -lead


@kernel.inline
def _descend(
    board: Board, network: Network, seats: Seats, judge: Judge, walk: Walk, root: Root, nodes: Any
) -> int:
    """Plays moves down to a position that this line hasn't judged yet. Returns their number."""
    place, us, salt = -1, seats.side[seats.order[seats.turn]], np.uint64(0)
    curiosity = CURIOSITY if seats.count <= 2 else CURIOSITY_AT_A_TABLE
    choice = _pick(root, CURIOSITY, root.least_visits)
    move = as_int(root.moves[choice])
    owner = owner_of_turn(seats)
    is_new, lead = not root.visits[choice], root.leads[choice] - root.whims[choice]
    root.visits[choice] += 1  # counted at once, so that another thread turns elsewhere
    for depth in range(DEEPEST):
        step, finished = walk.steps[depth], seats.finished
        step[0], step[1], step[2], step[3] = place, choice, owner, move
        play(board, seats, owner, move)
        judge.needs[owner] += 1
        if seats.finished != finished or not judge.rivals & ~us:
            salt ^= _SALTS[1, depth]  # from here on, a lead depends on when we got here
        owner, key = owner_of_turn(seats), _key_of(board, seats, salt)
        place = _find(nodes, key, root.search)
        if owner == NOBODY or place < 0 or depth + 1 == DEEPEST:
            break
        node = nodes[place]
        if node.key != key:
            if is_new:
                break
            count = rate_moves(board, network, seats, judge, owner)
            _set_moves(node, judge.rated, bring_best_forward(judge.rated, count, WIDTH))
            node.key = key
            node.first_lead = node.leads[0] = _seen_by(seats, owner, step[2], lead)
        node.search = root.search
        choice = _pick(node, curiosity, 0)
        move, is_new = as_int(node.moves[choice]), not node.visits[choice]
        lead = node.leads[choice]
        if not is_playable(board, seats, owner, move):
            break
        node.visits[choice] += 1
    return depth + 1


@kernel.inline
def _mean_lead(node: Any) -> float:
    _, visits, leads = _tally(node)
    return float(node.first_lead + leads) / (1 + visits)


@kernel.inline
def _note_lead(node: Any, choice: int, lead: float, is_mean: bool) -> None:
    """`lead` is one more visit's verdict on that move, or already the mean of them all."""
    share = 1.0 if is_mean else 1 / max(1, node.visits[choice])
    node.leads[choice] += (lead - node.leads[choice]) * share


@kernel.inline
def _ascend(
    board: Board, seats: Seats, judge: Judge, walk: Walk, root: Root, nodes: Any, depth: int
) -> None:
    """Takes the walk's moves back, and brings the lead of each up to date."""
    has_two_sides = seats.count <= 2 * seats.side_size
    for index in range(depth - 1, -1, -1):
        place, choice, owner, move = walk.steps[index]
        shift(board, seats, owner, move)
        if not index:
            _note_lead(root, choice, judge.leads[owner] + root.whims[choice], has_two_sides)
            break
        _note_lead(nodes[place], choice, judge.leads[owner], has_two_sides)
        if has_two_sides:
            earlier = walk.steps[index - 1, 2]
            judge.leads[earlier] = _seen_by(seats, earlier, owner, _mean_lead(nodes[place]))


@kernel.jit
def visit(
    board: Board,
    network: Network,
    seats: Seats,
    judge: Judge,
    walk: Walk,
    root: Root,
    nodes: Any,
    times: int,
) -> None:
    """Grows the tree by that many visits."""
    turn, finished = seats.turn, seats.finished
    count_from_here(seats, judge)
    for _ in range(times):
        for corner in range(6):
            judge.needs[corner] = 0
        depth = _descend(board, network, seats, judge, walk, root, nodes)
        judge_leads(board, network, seats, judge)
        _ascend(board, seats, judge, walk, root, nodes, depth)
        choice = walk.steps[0, 1]
        share = 1 / max(1, root.visits[choice])
        needs = root.needs[choice]
        for corner in range(6):
            needs[corner] += (judge.needs[corner] - needs[corner]) * share
        seats.turn, seats.finished = turn, finished


@kernel.jit
def begin(root: Root, rated: Any) -> None:
    """Gives the root the moves of a new position, the best-rated first."""
    _set_moves(root, rated, len(rated))
    for index in range(len(rated)):
        root.whims[index] = 0
    root.search += 1
    root.least_visits = 1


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


@kernel.jit
def follow_line(board: Board, seats: Seats, nodes: Any, move: int, line: Any) -> int:
    """Writes each owner and move of the most visited line after that one. Returns its length."""
    turn, finished, length = seats.turn, seats.finished, 0
    owner = owner_of_turn(seats)
    while length < len(line) and owner != NOBODY and is_playable(board, seats, owner, move):
        line[length, 0], line[length, 1] = owner, move
        length += 1
        play(board, seats, owner, move)
        owner, key = owner_of_turn(seats), _key_of(board, seats, np.uint64(0))
        node = nodes[max(0, _find(nodes, key, 0))]
        if node.key != key:
            break
        most = 0
        for index in range(node.count):
            if node.visits[index] > node.visits[most]:
                most = index
        move = as_int(node.moves[most])
    for index in range(length - 1, -1, -1):
        shift(board, seats, line[index, 0], line[index, 1])
    seats.turn, seats.finished = turn, finished
    return length
