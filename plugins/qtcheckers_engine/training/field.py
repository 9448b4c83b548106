"""The players that a network is trained among: a quick, compiled likeness of each style."""

import math
from typing import Any

import numpy as np

from qtcheckers import CORNERS, HOLES, Position, kernel
from qtcheckers.kernel import Board, destination_of, origin_of
from qtcheckers_baselines.distance import GAIN_SHIFT, ROOT_RETREAT, SEARCH, search_root
from qtcheckers_baselines.score import hole_costs

from ..habits import FRONT_ROW, INTRUDERS, RESCUE
from ..judging import MOVE_MASK, Judge
from ..layout import MOVE, PLANE, ROWS, Network, Style
from ..outcomes import needs_after_move
from ..seats import Seats, as_int, is_racing
from ..traits import gain_of

Player = Any  # a record of PLAYER
Planning = Any  # a record of PLANNING

PLAYER = np.dtype(
    [
        ("luck", np.uint64),
        ("style", np.int64),
        ("sight", np.float64),  # these three as in `Habits`
        ("dash", np.float64),
        ("noise", np.float64),
        ("depth", np.int64),  # of a planner's search
        ("jumps", np.uint8, (len(HOLES), len(HOLES))),  # in the shortest path of each move
        ("moves", np.uint16, (2, kernel.MOST_MOVES)),
    ],
    align=True,
)

PLANNING = np.dtype(
    [
        ("search", SEARCH),
        ("costs", np.int32, (6, len(HOLES))),
        ("root", np.int64, kernel.MOST_MOVES),
    ],
    align=True,
)
PLANNING_DEPTHS = (3, 4, 4, 5)  # a deeper search would take most of the time

_LONGEST_CHAIN = 8  # any longer one is as hard to see
_STEPS_A_MOVE = 4


def choose_habits(player: Player, style: Style, random: np.random.Generator) -> None:
    """Each style is a range of players."""
    player["luck"], player["style"] = random.integers(1 << 62), style
    player["depth"] = random.choice(PLANNING_DEPTHS)
    skill = random.uniform(0.7, 1) if style == Style.RACER else random.uniform(0, 0.62)
    player["sight"] = min(1, 0.3 + 0.74 * skill)
    player["dash"] = min(0.7, 0.95 - 0.75 * skill)
    player["noise"] = 0.25 - 0.22 * skill
    if style == Style.GREEDY:
        player["noise"] = random.choice([0.01, 0.03, 0.1])


def prepare_planning(planning: Planning, start: Position) -> None:
    planning["costs"] = [hole_costs(start, corner) for corner in CORNERS]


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
def _set_up_planning(seats: Seats, planning: Planning, owner: int) -> None:
    """As `distance` does: its rivals are those who have a marble ahead of its last one."""
    search, rearmost, ahead = planning.search, 99, 0
    for hole in range(PLANE):
        search.is_target[hole] = seats.aiming_at[hole] == owner
        if seats.cells[hole] == owner:
            rearmost = min(rearmost, ROWS[owner, hole])
    for hole in range(PLANE):
        ahead |= int(ROWS[owner, hole] >= rearmost) << seats.cells[hole]
    search.owner, search.rival_count = owner, 0
    for corner in seats.order[: seats.count]:
        if (ahead & ~seats.side[owner]) >> corner & 1 and is_racing(seats, corner):
            search.rivals[search.rival_count] = corner
            search.rival_count += 1
    for corner in range(6):
        sharing = 1 if corner == owner else max(1, search.rival_count)
        for hole in range(PLANE):
            search.costs[corner, hole] = planning.costs[corner, hole] // sharing


@kernel.jit
def planned_move(board: Board, seats: Seats, planning: Planning, player: Player, owner: int) -> int:
    """By the search of `distance`."""
    _set_up_planning(seats, planning, owner)
    costs, root, count = planning.costs[owner], planning.root, 0
    root[0] = 0
    for move in player.moves[0, : kernel.generate(board, owner, player.moves[0])]:
        gain = costs[origin_of(move)] - costs[destination_of(move)]
        if gain >= ROOT_RETREAT:
            root[count] = gain << GAIN_SHIFT | move
            count += 1
    for depth in range(1, player.depth + 1):
        search_root(board, planning.search, root[:count], depth)
    return int(root[0] & MOVE_MASK)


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
