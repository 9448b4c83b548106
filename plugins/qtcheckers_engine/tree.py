"""Monte Carlo tree search that treats each player as its style says.

Where a spoiler moves, as we do ourselves, the tree looks for the move with the best lead for that
player. Where anyone else moves, it draws a move from that style's policy. A visit walks down to a
new position, plays on by the policy up to the horizon, and has the network judge the result.

The nth visit of every root move has the same luck, so that the moves are compared fairly. Between
two sides, a move takes the lead of the node that it leads to, so lines that meet pool their visits.
"""

from typing import Any

import numpy as np

from qtcheckers import kernel
from qtcheckers.kernel import Board

from .judging import Judge, count_from_here, find_best, judge_leads, rate_moves
from .layout import Network, Style
from .nodes import NODE, WIDTH, Root, draw, find, mean_lead, pick, set_moves
from .seats import NOBODY, Seats, as_int, is_playable, owner_of_turn, play, shift

Walk = Any  # a record of WALK
Step = Any  # a record of _STEP

DEEPEST = 96
LONGEST_ROLLOUT = 24
DRAWN_MOVES = 8  # in a rollout, a move is drawn from so many of the best-rated ones
EXPLORATION = 1.4  # below the root; in moves, as in `Scope`
EXPLORATION_AT_A_TABLE = 0.8  # a round is long there, so lines must get deep sooner
# A move gets an eighth of its visits so far in one go. That saves walking down to it each time.
BATCH_SHIFT = 3

_SPOILER = int(Style.SPOILER)
_STEP = np.dtype(
    [
        ("place", np.int64),  # of the node in which the move was chosen; -1 for the root
        ("choice", np.int64),
        ("owner", np.int64),
        ("move", np.int64),
        ("turn", np.int64),  # before the move
        ("finished", np.int64),
        ("salt", np.uint64),
        ("child", np.int64),  # the place of the node that it leads to; -1 for a leaf
        ("batch", np.int64),  # the visits to make below it
        ("left", np.int64),
        ("leads", np.float64, 6),  # the sums of those visits' verdicts
    ],
    align=True,
)
WALK = np.dtype(
    [
        ("steps", _STEP, DEEPEST + LONGEST_ROLLOUT),
        ("scratch", NODE),
        ("horizon", np.int64),  # in plies: a shorter line is played on by the policy
        ("luck", np.int64),  # the number of this visit of the root's move
        ("played", np.float64, 6),  # each corner's moves from the root to here
        ("needs", np.float64, 6),  # the sums of `judge.needs` in this batch
    ],
    align=True,
)

_SALTS = np.random.default_rng(17).integers(0, 1 << 64, (2, DEEPEST + 1), np.uint64)


@kernel.inline
def _key_of(board: Board, seats: Seats, salt: Any) -> Any:
    return board.key ^ _SALTS[0, seats.turn] ^ salt


@kernel.inline
def _seen_by(seats: Seats, viewer: int, leader: int, lead: float) -> float:
    """Between two sides, one's lead is the other's lag."""
    return lead if seats.side[viewer] == seats.side[leader] else -lead


@kernel.inline
def _searches(seats: Seats, judge: Judge) -> bool:
    """Whether the player to move does."""
    return bool(judge.layers.styles[seats.order[seats.turn]] == _SPOILER)


@kernel.inline
def _make(board: Board, seats: Seats, walk: Walk, step: Step, move: int) -> None:
    step.owner, step.move = owner_of_turn(seats), move
    step.turn, step.finished = seats.turn, seats.finished
    play(board, seats, step.owner, move)
    walk.played[step.owner] += 1


@kernel.inline
def _take_back(board: Board, seats: Seats, walk: Walk, step: Step) -> None:
    shift(board, seats, step.owner, step.move)
    seats.turn, seats.finished = step.turn, step.finished
    walk.played[step.owner] -= 1


@kernel.jit
def _judge_leaf(
    board: Board, network: Network, seats: Seats, judge: Judge, walk: Walk, depth: int
) -> None:
    """Adds one visit's verdict to the step at that depth."""
    ply, owner = depth + 1, owner_of_turn(seats)
    while ply < walk.horizon and owner != NOBODY:
        count = rate_moves(network, seats, judge, owner)
        wanted = 1 if _searches(seats, judge) else DRAWN_MOVES
        set_moves(walk.scratch, judge.best, find_best(judge, count, wanted))
        choice = draw(walk.scratch, walk.luck * DEEPEST + ply)
        _make(board, seats, walk, walk.steps[ply], as_int(walk.scratch.moves[choice]))
        ply, owner = ply + 1, owner_of_turn(seats)
    for corner in range(6):
        judge.needs[corner] = walk.played[corner]
    judge_leads(network, seats, judge)
    for back in range(ply - 1, depth, -1):
        _take_back(board, seats, walk, walk.steps[back])
    step = walk.steps[depth]
    for corner in range(6):
        step.leads[corner] += judge.leads[corner]
        walk.needs[corner] += judge.needs[corner]
    step.left -= 1
    walk.luck += 1


@kernel.inline
def _begin_step(step: Step, node: Any, place: int, choice: int, most: int) -> None:
    """Its visits are counted at once, so that another thread turns elsewhere."""
    step.place, step.choice = place, choice
    step.batch = step.left = min(most, 1 + (node.visits[choice] >> BATCH_SHIFT))
    node.visits[choice] += step.batch
    for corner in range(6):
        step.leads[corner] = 0


@kernel.jit
def _find_child(
    board: Board,
    network: Network,
    seats: Seats,
    judge: Judge,
    step: Step,
    nodes: Any,
    search: int,
    lead: float,
    is_new: bool,
) -> int:
    """The node after the step's move, which gets one on its second visit."""
    owner, key = owner_of_turn(seats), _key_of(board, seats, step.salt)
    place = find(nodes, key, search)
    if owner == NOBODY or place < 0:
        return -1
    node = nodes[place]
    if node.key != key:
        if is_new:
            return -1
        count = rate_moves(network, seats, judge, owner)
        set_moves(node, judge.best, find_best(judge, count, WIDTH))
        node.key = key
        node.first_lead = node.leads[0] = _seen_by(seats, owner, step.owner, lead)
    node.search = search
    return place


@kernel.inline
def _end_step(board: Board, seats: Seats, step: Step, node: Any, nodes: Any, bonus: float) -> None:
    """Brings the move's lead up to date with its batch of visits."""
    lead, share = step.leads[step.owner] / step.batch, step.batch / max(1, node.visits[step.choice])
    if seats.count <= 2 * seats.side_size and step.child >= 0:
        lead = _seen_by(seats, step.owner, owner_of_turn(seats), mean_lead(nodes[step.child]))
        share = 1.0
    node.leads[step.choice] += (lead + bonus - node.leads[step.choice]) * min(1.0, share)


@kernel.inline
def _visit_root_move(
    board: Board, network: Network, seats: Seats, judge: Judge, walk: Walk, root: Root, nodes: Any
) -> None:
    """Makes the visits of the first step, which has been begun."""
    step, depth, us = walk.steps[0], 0, seats.side[seats.order[seats.turn]]
    exploration = EXPLORATION if seats.count <= 2 else EXPLORATION_AT_A_TABLE
    move, salt = as_int(root.moves[step.choice]), np.uint64(0)
    lead = root.leads[step.choice] - root.bonuses[step.choice]
    is_new = root.visits[step.choice] == 1
    while True:
        _make(board, seats, walk, step, move)
        if seats.finished != step.finished or not judge.rivals & ~us:
            salt ^= _SALTS[1, depth]  # from here on, a lead depends on when we got here
        step.salt, step.child = salt, -1
        if depth + 1 < DEEPEST:
            step.child = _find_child(
                board, network, seats, judge, step, nodes, root.search, lead, is_new
            )
        while True:
            if step.left and step.child >= 0:
                node, searches = nodes[step.child], _searches(seats, judge)
                luck = walk.luck * DEEPEST + depth + 1
                choice = pick(node, exploration, 0) if searches else draw(node, luck)
                move = as_int(node.moves[choice])
                if is_playable(board, seats, owner_of_turn(seats), move):
                    break
            if step.left:
                _judge_leaf(board, network, seats, judge, walk, depth)
                continue
            if not depth:
                _end_step(board, seats, step, root, nodes, root.bonuses[step.choice])
                _take_back(board, seats, walk, step)
                return
            _end_step(board, seats, step, nodes[step.place], nodes, 0.0)
            _take_back(board, seats, walk, step)
            depth -= 1
            for corner in range(6):
                walk.steps[depth].leads[corner] += step.leads[corner]
            step = walk.steps[depth]
        below = walk.steps[depth + 1]
        is_new, lead, salt = not node.visits[choice], node.leads[choice], step.salt
        _begin_step(below, node, step.child, choice, step.left if searches else 1)
        step.left -= below.batch
        step, depth = below, depth + 1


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
    count_from_here(seats, judge)
    first = walk.steps[0]
    while times > 0:
        choice = pick(root, root.exploration, root.least_visits)
        walk.luck = root.visits[choice]
        _begin_step(first, root, -1, choice, times)
        for corner in range(6):
            walk.needs[corner] = 0
        _visit_root_move(board, network, seats, judge, walk, root, nodes)
        needs, visits = root.needs[choice], max(first.batch, root.visits[choice])
        for corner in range(6):
            needs[corner] += (walk.needs[corner] - first.batch * needs[corner]) / visits
        times -= first.batch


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
        node = nodes[max(0, find(nodes, key, 0))]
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


def new_walk(horizon: int = 0) -> Walk:
    walk = np.zeros(1, WALK)[0]
    walk["horizon"] = horizon
    return walk
