"""The players that a network is trained among: a quick, compiled likeness of each style."""

import math
from typing import Any

import numpy as np

from qtcheckers import CORNERS, HOLES, coordinates, distance, kernel, rotate
from qtcheckers.kernel import Board, destination_of, origin_of

from ..habits import FRONT_ROW, INTRUDERS, RESCUE
from ..judging import Judge
from ..layout import MOVE, ROWS, TURNED, Network, Style
from ..outcomes import needs_after_move
from ..seats import Seats, as_int

Player = Any  # a record of PLAYER

PLAYER = np.dtype(
    [
        ("luck", np.uint64),
        ("style", np.int64),
        ("sight", np.float64),  # these three as in `Habits`
        ("dash", np.float64),
        ("noise", np.float64),
        ("foresight", np.float64),  # of a planner: how much of its next move's gain it counts on
        ("jumps", np.uint8, (len(HOLES), len(HOLES))),  # in the shortest path of each move
        ("moves", np.uint16, (2, kernel.MOST_MOVES)),
    ],
    align=True,
)

_STEPS = np.array([[distance(turned, 120) for turned in TURNED[c]] for c in CORNERS])
_POINTS = np.array([[coordinates(rotate(hole, -c)) for hole in HOLES] for c in CORNERS])
# What a planner goes by, in steps: the rearmost marbles are urgent, and ladders are in the middle.
_COSTS = _STEPS + 0.02 * _STEPS**2 + 0.06 * (_POINTS[..., 0] + _POINTS[..., 1] / 2) ** 2
_LONGEST_CHAIN = 8  # any longer one is as hard to see
_STEPS_A_MOVE = 4


def choose_habits(player: Player, style: Style, random: np.random.Generator) -> None:
    """Each style is a range of players."""
    player["luck"], player["style"] = random.integers(1 << 62), style
    player["foresight"] = random.uniform(0.3, 0.8)
    skill = random.uniform(0.7, 1) if style == Style.RACER else random.uniform(0, 0.62)
    player["sight"] = min(1, 0.3 + 0.74 * skill)
    player["dash"] = min(0.7, 0.95 - 0.75 * skill)
    player["noise"] = 0.25 - 0.22 * skill
    if style in (Style.GREEDY, Style.PLANNER):
        player["noise"] = random.choice([0.01, 0.03, 0.1])


@kernel.inline
def uniform(player: Player) -> float:
    """The next random number between 0 and 1, by SplitMix."""
    player.luck += np.uint64(0x9E3779B97F4A7C15)
    mixed = (player.luck ^ player.luck >> np.uint64(32)) * np.uint64(0xD6E8FEB86659FD93)
    mixed = (mixed ^ mixed >> np.uint64(32)) * np.uint64(0xD6E8FEB86659FD93)
    return float(((mixed >> np.uint64(11)) + 0.5) / (1 << 53))


@kernel.inline
def _misjudgement(player: Player) -> float:
    """In moves. The sum of three is nearly normal."""
    return float(player.noise * 2 * (uniform(player) + uniform(player) + uniform(player) - 1.5))


@kernel.inline
def gain_of(owner: int, move: Any) -> int:
    return int(_STEPS[owner, origin_of(move)] - _STEPS[owner, destination_of(move)])


@kernel.jit
def random_move(board: Board, player: Player, owner: int) -> int:
    """Any forward one, as a match's games begin."""
    choice, best = 0, -math.inf
    for move in player.moves[0, : kernel.generate(board, owner, player.moves[0])]:
        merit = min(1, gain_of(owner, move)) + uniform(player)
        if merit > best:
            choice, best = as_int(move), merit
    return choice


@kernel.jit
def greedy_move(board: Board, player: Player, owner: int) -> int:
    choice, best = 0, -math.inf
    for move in player.moves[0, : kernel.generate(board, owner, player.moves[0])]:
        merit = gain_of(owner, move) - 0.05 * ROWS[owner, origin_of(move)]
        merit += _misjudgement(player) * player.noise * 10 * _STEPS_A_MOVE
        if merit > best:
            choice, best = as_int(move), merit
    return choice


@kernel.jit
def planned_move(board: Board, player: Player, owner: int) -> int:
    choice, best, costs = 0, -math.inf, _COSTS[owner]
    for move in player.moves[0, : kernel.generate(board, owner, player.moves[0])]:
        if gain_of(owner, move) < -1:
            continue
        kernel.make(board, owner, move)
        onward = math.inf if kernel.has_finished(board, owner) else 0.0
        for later in player.moves[1, : kernel.generate(board, owner, player.moves[1])]:
            onward = max(onward, costs[origin_of(later)] - costs[destination_of(later)])
        kernel.unmake(board, owner, move)
        merit = costs[origin_of(move)] - costs[destination_of(move)] + player.foresight * onward
        merit += _misjudgement(player) * _STEPS_A_MOVE
        if merit > best:
            choice, best = as_int(move), merit
    return choice


@kernel.jit
def _count_jumps(board: Board, player: Player, owner: int) -> None:
    """By allowing ever fewer."""
    allowed, moves = board.most_jumps, player.moves[1]
    for jumps in range(_LONGEST_CHAIN, 0, -1):
        board.most_jumps = allowed if jumps == _LONGEST_CHAIN else min(allowed, jumps)
        for move in moves[: kernel.generate(board, owner, moves)]:
            player.jumps[origin_of(move), destination_of(move)] = jumps
    board.most_jumps = allowed


@kernel.inline
def _liking(seats: Seats, player: Player, owner: int, move: Any, intruders: int) -> float:
    """As in `habits.py`."""
    if seats.aiming_at[origin_of(move)] == owner:
        return 0.0
    if ROWS[owner, origin_of(move)] < 4 and intruders >= INTRUDERS:
        return RESCUE * (gain_of(owner, move) > 0)
    return float(player.dash * min(1, ROWS[owner, origin_of(move)] / FRONT_ROW))


@kernel.jit
def racing_move(
    board: Board, network: Network, seats: Seats, judge: Judge, player: Player, owner: int
) -> int:
    """Of a racer, or of a careless player, who only notices less."""
    _count_jumps(board, player, owner)
    moves = player.moves[0, : kernel.generate(board, owner, player.moves[0])]
    rival = (owner + 3) % 6
    choice, best, intruders = 0, -math.inf, kernel.marbles_in_target(board, rival)
    for least_gain in (int(player.sight < 1), -99):
        for move in moves:
            jumps = player.jumps[origin_of(move), destination_of(move)]
            if gain_of(owner, move) < least_gain or uniform(player) > player.sight ** (jumps - 1):
                continue
            merit = _liking(seats, player, owner, move, intruders) + _misjudgement(player)
            merit -= needs_after_move(board, network, seats, judge, owner, as_int(move)) / MOVE
            if merit > best:
                choice, best = as_int(move), merit
        if choice:
            break
    return choice
