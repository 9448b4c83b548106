"""Alpha-beta on the distance score, for any number of players.

Our moves alternate with the single best reply of any rival, which for two players is plain
alpha-beta. Once no rival is ahead of our last marble, or we have stalled, only our own
moves are searched.
"""

from typing import Any

import numpy as np

from qtcheckers import HOLES, Move, Position, Turn, kernel, row
from qtcheckers.kernel import Board, destination_of, origin_of

from .score import STEP, hole_costs

DEEPEST = 40
WIN = 1_000_000
TABLE_SIZE = 1 << 18
RETREAT = -STEP // 2  # below the root, a move that loses more than this isn't tried
ROOT_RETREAT = -4 * STEP
BASE_WIDTH, WIDTH_PER_PLY = 6, 3  # how many of the best-looking moves are searched
LATE_MOVE_START, REDUCTION = 3, 2  # later moves are first searched two plies less deep
EXACT, LOWER, UPPER = range(3)
MOST_CANDIDATES = 5 * kernel.MOST_MOVES
PATIENCE = 10  # turns without a new lowest distance; a marble that blocks would else stay for ever

SEARCH = np.dtype(
    [
        ("stop", np.uint8, (1,)),
        ("owner", np.int64),
        ("rivals", np.int64, 5),
        ("rival_count", np.int64),
        ("costs", np.int32, (6, 121)),
        ("is_target", np.uint8, 121),  # the owner's
        ("moves", np.uint16, kernel.MOST_MOVES),
        ("candidates", np.int64, (DEEPEST + 1, MOST_CANDIDATES)),  # gain, corner, move: packed
        ("keys", np.uint64, TABLE_SIZE),
        ("entries", np.int32, (TABLE_SIZE, 4)),  # depth, bound, score, candidate
    ],
    align=True,
)
GAIN_SHIFT, _CORNER_SHIFT = 20, 16
_WHO_AND_WHAT = (1 << GAIN_SHIFT) - 1


class DistanceSearch:
    """Owns one seat's table of positions."""

    def __init__(self) -> None:
        self._state = np.zeros(1, SEARCH)[0]
        self._basis: object = None  # what the table's scores hold for

    def choose(self, turn: Turn) -> Move:
        position, state = turn.position, self._state
        earlier = [before for before, _ in turn.history if before.owner == position.owner]
        self._set_up(position, _has_stalled([*earlier, position]))
        board = kernel.new_board(position)
        costs = state["costs"][position.owner].tolist()
        gains = {move: costs[move.origin] - costs[move.destination] for move in turn.moves}
        fresh = _fresh(turn, earlier[-PATIENCE:])
        moves = [move for move in fresh if gains[move] >= ROOT_RETREAT] or turn.moves
        root = np.array([gains[m] << GAIN_SHIFT | kernel.encode(m) for m in moves], np.int64)
        root[::-1].sort()
        with kernel.watch(turn.should_stop, state["stop"]):
            for depth in range(1, DEEPEST):
                score = search_root(board, state, root, depth)
                if state["stop"][0] or score > WIN // 2 or len(root) == 1:
                    break
        return kernel.decode(root[0] & 0xFFFF)

    def _set_up(self, position: Position, has_stalled: bool) -> None:
        state, owner = self._state, position.owner
        rearmost = min(row(hole, owner) for hole in position.marbles(owner))
        rivals = [
            corner
            for corner in position.order
            if corner not in position.finished and corner not in position.team(owner)
            if any(row(hole, owner) >= rearmost for hole in position.marbles(corner))
        ]
        rivals = [] if has_stalled else rivals
        state["owner"], state["rival_count"] = owner, len(rivals)
        state["rivals"][: len(rivals)] = rivals
        state["is_target"] = [hole in position.rules.target_of(owner) for hole in HOLES]
        state["costs"][owner] = hole_costs(position, owner)
        for rival in rivals:  # one reply stands for them all, so it counts as their mean
            state["costs"][rival] = np.array(hole_costs(position, rival)) // len(rivals)
        basis = position.rules, owner, rivals, state["costs"].tobytes()
        if basis != self._basis:
            state["keys"], self._basis = 0, basis


def _has_stalled(positions: list[Position]) -> bool:
    distances = [position.distance(position.owner) for position in positions]
    return distances.index(min(distances)) < len(distances) - PATIENCE


def _fresh(turn: Turn, earlier: list[Position]) -> list[Move]:
    """The moves that don't put our marbles back where they have stood."""
    seen = {frozenset(position.marbles(position.owner)) for position in earlier}
    marbles = frozenset(turn.position.marbles(turn.position.owner))
    return [move for move in turn.moves if marbles ^ {move.origin, move.destination} not in seen]


@kernel.jit
def _best_gain(board: Board, state: Any, ours: bool, enough: int) -> int:
    """At a leaf: the greatest gain of one move, or any that is enough."""
    best = RETREAT
    for side in range(1 if ours else state.rival_count):
        corner = state.owner if ours else state.rivals[side]
        costs = state.costs[corner]
        for move in state.moves[: kernel.generate(board, corner, state.moves)]:
            best = max(
                best, costs[np.uint8(origin_of(move))] - costs[np.uint8(destination_of(move))]
            )
        if best >= enough:
            break
    return best


@kernel.jit
def _list_candidates(board: Board, state: Any, ours: bool, candidates: Any) -> int:
    total = 0
    for side in range(1 if ours else state.rival_count):
        corner = state.owner if ours else state.rivals[side]
        costs = state.costs[corner]
        for index in range(kernel.generate(board, corner, state.moves)):
            move = state.moves[index]
            gain = costs[origin_of(move)] - costs[destination_of(move)]
            candidates[total] = gain << GAIN_SHIFT | corner << _CORNER_SHIFT | move
            total += gain >= RETREAT
    return total


@kernel.inline
def _bring_forward(candidates: Any, start: int, count: int, favourite: int) -> int:
    """Moves the next candidate to try to `start`: the favourite, or else the greatest gain."""
    best = start
    for index in range(start, count):
        if candidates[index] & _WHO_AND_WHAT == favourite:
            best = index
            break
        if candidates[index] > candidates[best]:
            best = index
    candidates[start], candidates[best] = candidates[best], candidates[start]
    return int(candidates[start])


@kernel.inline
def _first_depth(depth: int, index: int) -> int:
    """How deep the reply to a move that isn't the first is searched, to see if it is any good."""
    return depth - 1 - (REDUCTION if depth >= 4 and index >= LATE_MOVE_START else 0)


@kernel.recursive(int, kernel.BOARD, SEARCH, int, int, int, int)
def _search(board: Board, state: Any, depth: int, ply: int, alpha: int, beta: int) -> int:
    """What the side to move can still gain, less what the other side gains in return."""
    if depth <= 0 or kernel.is_raised(state.stop):
        return 0
    alone = state.rival_count == 0
    ours = alone or ply % 2 == 0
    if depth == 1:
        return _best_gain(board, state, ours, beta)
    key = board.key if ours else ~board.key
    slot = key % np.uint64(TABLE_SIZE)
    entry, favourite = state.entries[slot], -1
    if state.keys[slot] == key:
        bound, known, favourite = entry[1], entry[2], entry[3]
        settled = bound == EXACT or (known >= beta if bound == LOWER else known <= alpha)
        if entry[0] >= depth and settled:
            return int(known)
    candidates = state.candidates[ply]
    count = _list_candidates(board, state, ours, candidates)
    if not count:
        return 0
    best, floor, sign = -2 * WIN, alpha, 1 if alone else -1
    for index in range(min(count, BASE_WIDTH + WIDTH_PER_PLY * depth)):
        candidate = _bring_forward(candidates, index, count, -1 if index else favourite)
        gain, corner = candidate >> GAIN_SHIFT, candidate >> _CORNER_SHIFT & 7
        arrives = ours and state.is_target[destination_of(candidate)]
        if depth == 2 and not (alone or arrives) and index and gain <= alpha:
            best = max(best, gain)  # a reply can only take away from that
            break
        kernel.make(board, corner, candidate)
        if arrives and kernel.has_finished(board, corner):
            score = WIN - ply * 100 * STEP
        else:
            low, high = (alpha - gain, beta - gain) if alone else (gain - beta, gain - alpha)
            score = alpha + 1
            if index and not alone:
                quick = _first_depth(depth, index)
                score = gain - _search(board, state, quick, ply + 1, high - 1, high)
            if score > alpha:
                score = gain + sign * _search(board, state, depth - 1, ply + 1, low, high)
        kernel.unmake(board, corner, candidate)
        if score > best:
            best = score
            favourite = candidate & _WHO_AND_WHAT
            alpha = max(alpha, score)
        if alpha >= beta:
            break
    state.keys[slot] = key
    entry[0], entry[2], entry[3] = depth, best, favourite
    entry[1] = LOWER if best >= beta else UPPER if best <= floor else EXACT
    return best


@kernel.jit
def search_root(board: Board, state: Any, root: Any, depth: int) -> int:
    """Searches every move of `root`, and brings each new best one to its front."""
    best = -2 * WIN
    for index in range(len(root)):
        candidate = root[index]
        gain = candidate >> GAIN_SHIFT
        kernel.make(board, state.owner, candidate)
        if kernel.has_finished(board, state.owner):
            score = WIN
        elif state.rival_count:
            score = best + 1
            if index:
                quick = _first_depth(depth, index)
                score = gain - _search(board, state, quick, 1, gain - best - 1, gain - best)
            if score > best:
                score = gain - _search(board, state, depth - 1, 1, -2 * WIN, gain - best)
        else:
            score = gain + _search(board, state, depth - 1, 1, best - gain, 2 * WIN)
        kernel.unmake(board, state.owner, candidate)
        if depth > 1 and kernel.is_raised(state.stop):
            break
        if score > best:
            best = score
            for later in range(index, 0, -1):
                root[later] = root[later - 1]
            root[0] = candidate
    return best
