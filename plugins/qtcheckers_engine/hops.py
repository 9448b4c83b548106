"""The steps and jumps that the rules allow a corner, whatever marbles stand on the board."""

from qtcheckers import Rules, coordinates, hole_at, row

DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
WIDEST_SPAN = 6  # the longest line has 13 holes


def landing_of(
    rules: Rules, corner: int, start: int, direction: tuple[int, int], length: int
) -> int | None:
    """Where a hop of that length ends, if it is allowed. A step has length 1."""
    (x, y), (dx, dy) = coordinates(start), direction
    ray = [hole_at(x + n * dx, y + n * dy) for n in range(length + 1)]
    landing, target = ray[-1], rules.target_of(corner)
    if landing is None or not rules.holes.issuperset(ray):
        return None
    if rules.target_lock and start in target and landing not in target:
        return None
    if length == 1:
        return landing
    if length > 2 * widest_span(rules) or rules.most_jumps == 0:
        return None
    is_backward = row(landing, corner) < row(start, corner)
    return None if is_backward and not rules.backward_jumps else landing


def widest_span(rules: Rules) -> int:
    """How far off the marble that is jumped may stand."""
    if not rules.long_jumps:
        return 1
    return WIDEST_SPAN if rules.widest_jump is None else rules.widest_jump + 1
