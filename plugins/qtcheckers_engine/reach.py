"""Where every marble can jump to. The networks ask this of all players in each position.

The kernel lists one player's moves, marble by marble. Here four marbles are flooded at once, and
nothing is listed. Each corner has the board turned so that its home is at the top, so a marble's
farthest landing is the highest bit of its reach.

A jump never leaves its hole's class `(x & 1) + 2 * (y & 1)`. Each class is one lane, with the hole
at bit `(x >> 1) + 7 * (y >> 1) + 32`.
"""

from functools import lru_cache
from itertools import product
from typing import Any

import numpy as np

from qtcheckers import CORNERS, HOLES, Rules, coordinates, kernel, rotate

from .hops import DIRECTIONS, WIDEST_SPAN, landing_of, widest_span
from .lanes import Lanes, exchange, has_any, load, lowest_bits, rotate_right, store
from .layout import TURNED, UNTURNED, aligned_zeros
from .seats import CELLS, NOBODY, WALL, WALL_HOLE, Seats, is_racing
from .vectors import differences, highest_bit, lowest_bit

Reach = Any  # a record of REACH

SLOTS = 64  # four for each time that marbles are flooded; all fifteen may be of one class
_UNLIMITED = 64
_ONE = np.uint64(1)
_JUMP_BITS = (1, 7, 6)  # a short jump along each axis

_POINTS = [coordinates(hole) for hole in HOLES]
_CLASS = np.array([(x & 1) + 2 * (y & 1) for x, y in _POINTS], np.uint8)
_BIT = np.array([(x >> 1) + 7 * (y >> 1) + 32 for x, y in _POINTS], np.uint64)
_HOLE = np.zeros((4, 64), np.uint8)
_HOLE[_CLASS, _BIT] = HOLES
_WORDS = np.zeros((len(HOLES), 4), np.uint64)
_WORDS[HOLES, _CLASS] = _ONE << _BIT
# For each axis and class: how many bits away the adjacent hole is, in its own lane.
_ADJACENT_BITS = np.array(
    [
        [(((c & 1) + dx >> 1) + 7 * ((c >> 1) + dy >> 1)) % 64 for c in range(4)]
        for dx, dy in DIRECTIONS[:3]
    ],
    np.uint64,
)

REACH = np.dtype(
    [
        # The rules. A jump is noted at its lower bit, by its axis and how far off its pivot is.
        ("upward", np.uint64, (6, 3, WIDEST_SPAN, 4)),
        ("downward", np.uint64, (6, 3, WIDEST_SPAN, 4)),
        ("stops", np.uint64, (6, 4)),
        ("steps", np.uint8, (6, CELLS, 6)),  # not turned
        # The position that was last looked at.
        ("occupied", np.uint64, (6, 4)),
        ("own", np.uint64, (6, 4)),
        ("cells", np.uint8, CELLS),
        # One flood's possible jumps, and all floods' results.
        ("up", np.uint64, (3, WIDEST_SPAN, 4)),
        ("down", np.uint64, (3, WIDEST_SPAN, 4)),
        ("starts", np.uint64, SLOTS),
        ("reached", np.uint64, SLOTS),
        # For each corner's marbles: the hole and the farthest landing, turned; and all landings.
        ("origins", np.uint8, (6, 16)),
        ("farthest", np.uint8, (6, 16)),
        ("landings", np.uint64, (6, 16)),
        ("marble_count", np.int64),
        ("most_jumps", np.int64),
        ("long_jumps", np.bool_),
        ("swaps", np.bool_),
        ("padding", np.uint8, 46),
    ],
    align=True,
)


@lru_cache(maxsize=32)
def empty_reach(rules: Rules) -> Reach:
    """That of an empty board. Copy it."""
    reach = aligned_zeros(1, REACH)[0]
    reach["cells"], reach["steps"] = NOBODY, WALL_HOLE
    reach["cells"][WALL_HOLE] = WALL
    reach["marble_count"] = len(rules.home)
    reach["most_jumps"] = _UNLIMITED if rules.most_jumps is None else rules.most_jumps
    reach["long_jumps"], reach["swaps"] = widest_span(rules) > 1, rules.swaps
    for corner, hole in product(CORNERS, rules.holes):
        if rules.may_stop(corner, hole):
            reach["stops"][corner] |= _WORDS[TURNED[corner, hole]]
        for index, direction in enumerate(DIRECTIONS):
            step = landing_of(rules, corner, hole, direction, 1)
            if step is not None and rules.may_stop(corner, step):
                reach["steps"][corner, hole, index] = step
            _note_jumps(reach, rules, corner, hole, index)
    return reach


def _note_jumps(reach: Reach, rules: Rules, corner: int, hole: int, direction: int) -> None:
    turned = (direction - corner) % 6
    for span in range(widest_span(rules)):
        landing = landing_of(rules, corner, hole, DIRECTIONS[direction], 2 * span + 2)
        if landing is None:
            return
        name, lower = ("upward", hole) if turned < 3 else ("downward", landing)
        reach[name][corner, turned % 3, span] |= _WORDS[rotate(lower, -corner)]


@kernel.inline
def _catch_up(reach: Reach, seats: Seats) -> None:
    """Brings the turned boards up to date with the holes that have changed."""
    for half in (0, 64):
        changed = differences(reach.cells, seats.cells, half)
        while changed:
            hole = np.uint8(half + lowest_bit(changed))
            changed &= changed - _ONE
            before, now = reach.cells[hole], seats.cells[hole]
            reach.cells[hole] = now
            if (before == NOBODY) != (now == NOBODY):
                for turn in range(seats.count):
                    corner = np.uint8(seats.order[turn])
                    words = load(_WORDS[TURNED[corner, hole]])
                    store(reach.occupied[corner], load(reach.occupied[corner]) ^ words)
            for holder in (before, now):
                if holder < NOBODY:
                    words = load(_WORDS[TURNED[holder, hole]])
                    store(reach.own[holder], load(reach.own[holder]) ^ words)


@kernel.inline
def _adjacent(occupied: Lanes, axis: int) -> Lanes:
    """The holes whose next hole along the axis is occupied."""
    return rotate_right(exchange(occupied, axis + 1), load(_ADJACENT_BITS[axis]))


@kernel.inline
def _allow(reach: Reach, corner: int, axis: int, span: int, middles: Lanes) -> None:
    store(reach.up[axis, span], middles & load(reach.upward[corner, axis, span]))
    store(reach.down[axis, span], middles & load(reach.downward[corner, axis, span]))


@kernel.inline
def _find_long_jumps(reach: Reach, corner: int, axis: int, lifted: Lanes, adjacent: Lanes) -> None:
    """A jump's middle is the middle of one that is four holes shorter, with two gaps each side."""
    bits = _JUMP_BITS[axis]
    gaps_before, gaps_behind = ~(adjacent | lifted >> bits), ~(lifted | adjacent)
    middles, next_middles = adjacent, ~adjacent & (lifted & ~adjacent) >> bits
    for span in range(WIDEST_SPAN):
        _allow(reach, corner, axis, span, middles)
        wider = gaps_before & middles >> bits & gaps_behind >> (span + 2) * bits
        middles, next_middles = next_middles, wider


@kernel.inline
def _jump_along(reach: Reach, axis: int, spans: int, sources: Lanes) -> Lanes:
    landings = sources
    for span in range(spans):
        bits = (span + 1) * _JUMP_BITS[axis]
        landings |= (sources & load(reach.up[axis, span])) << bits
        landings |= sources >> bits & load(reach.down[axis, span])
    return landings


@kernel.inline
def _flood(reach: Reach, spans: int, starts: Lanes, free: Lanes) -> Lanes:
    reached = starts
    for _ in range(reach.most_jumps):
        before = reached
        reached |= _jump_along(reach, 0, spans, before) & free
        # Where jumps aren't counted, the next axis may go on from those landings at once.
        is_eager = reach.most_jumps == _UNLIMITED
        reached |= _jump_along(reach, 1, spans, reached if is_eager else before) & free
        reached |= _jump_along(reach, 2, spans, reached if is_eager else before) & free
        if not has_any(reached ^ before):
            break
    return reached


@kernel.inline
def _flood_all(reach: Reach, corner: int, is_moving: bool) -> int:
    """Fills `starts` and `reached`, and returns how many slots that takes."""
    occupied, waiting, slots = load(reach.occupied[corner]), load(reach.own[corner]), 0
    first, second, third = _adjacent(occupied, 0), _adjacent(occupied, 1), _adjacent(occupied, 2)
    _allow(reach, corner, 0, 0, first)
    _allow(reach, corner, 1, 0, second)
    _allow(reach, corner, 2, 0, third)
    while has_any(waiting):
        reached = starts = lowest_bits(waiting)
        waiting ^= starts
        if is_moving and reach.long_jumps:
            lifted = occupied ^ starts  # a lane sees only its own marble lifted
            _find_long_jumps(reach, corner, 0, lifted, first)
            _find_long_jumps(reach, corner, 1, lifted, second)
            _find_long_jumps(reach, corner, 2, lifted, third)
            reached = _flood(reach, WIDEST_SPAN, starts, ~lifted)
        elif is_moving:
            reached = _flood(reach, 1, starts, ~occupied)
        store(reach.starts[slots:], starts)
        store(reach.reached[slots:], reached & load(reach.stops[corner]) | starts)
        slots += 4
    return slots


@kernel.jit
def look(reach: Reach, seats: Seats) -> None:
    """Finds every player's marbles and their jumps. One who has finished has no jumps."""
    _catch_up(reach, seats)
    for turn in range(seats.count):
        corner, count = seats.order[turn] & 7, np.uint64(0)
        for slot in range(_flood_all(reach, corner, is_racing(seats, corner))):
            start, reached, holes = reach.starts[slot], reach.reached[slot], _HOLE[slot & 3]
            reach.origins[corner, count] = holes[highest_bit(start | _ONE)]
            reach.farthest[corner, count] = holes[highest_bit(reached | _ONE)]
            reach.landings[corner, count] = reached ^ start
            count += np.uint64(start != 0)  # the next marble takes an empty slot's place


@kernel.inline
def _may_swap(seats: Seats, owner: int, hole: Any) -> bool:
    holder = seats.cells[hole]
    is_rival = holder < NOBODY and not seats.side[owner] >> holder & 1
    return bool(is_rival and seats.aiming_at[hole] == owner)


@kernel.jit
def list_moves(reach: Reach, seats: Seats, owner: int, moves: Any) -> int:
    """After a `look`: writes the moves that `kernel.generate` would, and returns their number."""
    corner, count = np.uint8(owner), np.uint64(0)
    for marble in range(reach.marble_count):
        turned, landings = reach.origins[corner, marble], reach.landings[corner, marble]
        origin, holes = UNTURNED[corner, turned], _HOLE[_CLASS[turned]]
        while landings:
            moves[count] = origin << 8 | UNTURNED[corner, holes[lowest_bit(landings)]]
            landings &= landings - _ONE
            count += _ONE
        for direction in range(6):
            hole = reach.steps[corner, origin, direction]
            moves[count] = origin << 8 | hole
            count += np.uint64(seats.cells[hole] == NOBODY)
            if reach.swaps and _may_swap(seats, owner, hole):
                count += _ONE
    return int(np.int64(count))
