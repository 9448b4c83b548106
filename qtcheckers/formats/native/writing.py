"""Writes a game as text."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import UTC, datetime

from ...core.game import Retire
from ...core.move import Move
from ...core.position import restarted
from ...core.rules import Variant
from ...core.seating import spell_sides
from ...core.tree import Node, Tree
from ..record import Record, Seat
from ..words import quote, spell, variant_line

VERSION = 3
_DEEPEST_INDENT = 8


def dumps(record: Record, newest: int = VERSION) -> str:
    """As version 2 where that says it all, so that more programs read it.

    With `newest` 2 it leaves out the rest: a pause, who has what on the clock, and earlier players.
    """
    plain = replace(record, is_paused=False, time_caps={}, untimed=frozenset())
    lines, version = list(_lines(plain, {})), 2
    if newest > 2 and (record != plain or any(node.player for node in record.tree.nodes.values())):
        whole = list(_lines(record, record.seats))
        if whole != lines:
            lines, version = whole, 3
    if any(node.game.variant.needs_format_3 for node in record.tree.nodes.values()):
        version = 3  # which makes an older program ask for an update
    return "\n".join([f"QtCheckers game version {version}", *lines, "end", ""])


def _lines(record: Record, players: Mapping[int, Seat]) -> Iterator[str]:
    yield from _term_lines(record)
    for corner in record.game.position.order:
        yield from _seat_lines(corner, record.seats[corner], record.time_caps.get(corner))
    yield from _tree_lines(record.tree, players)


def _term_lines(record: Record) -> Iterator[str]:
    start, control = record.tree.start, record.time_control
    position = start.opening
    if record.id:
        yield f"id {record.id}"
    if record.date is not None:
        yield f"date {datetime.fromtimestamp(record.date, UTC):%Y-%m-%dT%H:%M:%SZ}"
    yield variant_line(start.variant)
    yield f"order {' '.join(map(str, position.order))}"
    if len(position.sides) < len(position.order):
        yield f"sides {spell_sides(position.sides)} one-person={spell(record.shares_colours)}"
    if position != restarted(position):
        finished = f" finished={spell(position.finished)}" if position.finished else ""
        yield f"start {position}{finished}"
    if control:
        terms = f"total={spell(control.seconds)} increment={spell(control.increment)}"
        if control.each_move:
            terms = f"each-move={spell(control.seconds)}"
        yield f"clock {terms} used={spell(record.turn_seconds)}"
    if record.untimed:
        yield f"untimed {spell(record.untimed)}"
    if record.is_rated:
        yield "rated"
    if record.is_paused:
        yield "paused"


def _seat_lines(corner: int, seat: Seat, time_cap: float | None) -> Iterator[str]:
    extras = " remote=yes" if seat.remote else ""
    extras += f" head-start={seat.head_start}" if seat.head_start else ""
    extras += "" if time_cap is None else f" time-cap={spell(float(time_cap))}"
    yield (
        f"seat {corner} {'computer' if seat.computer else 'human'} colour={seat.colour} "
        f"strategy={seat.strategy} name={quote(seat.name)}{extras}"
    )
    for name, value in sorted(seat.options.items()):
        yield f"option {corner} {quote(name)} {quote(value)}"


def _tree_lines(tree: Tree, players: Mapping[int, Seat]) -> Iterator[str]:
    open_lines = 0
    for number, depth, is_fork in tree.outline():
        while open_lines > depth - is_fork:
            open_lines -= 1
            yield _indent(open_lines) + ")"
        if is_fork:
            yield _indent(open_lines) + "("
            open_lines += 1
        node = tree.nodes[number]
        if node.parent is not None:
            yield _indent(depth) + _event_line(node, players)
        if node.comment:
            yield f"{_indent(depth)}comment {quote(node.comment)}"
        if number == tree.head and node.children:
            yield "undone"
    for depth in reversed(range(open_lines)):
        yield _indent(depth) + ")"


def _indent(depth: int) -> str:
    return "  " * min(depth, _DEEPEST_INDENT)


def _event_line(node: Node, players: Mapping[int, Seat]) -> str:
    match event := node.game.event:
        case Move():
            line = f"move {event}"
        case Variant():
            line = variant_line(event)
        case Retire():
            line = f"retire {event.corner} {event.reason}"
        case _:
            line = "play-on"
    if node.player and players and (before := node.game.previous):
        is_seats_own = node.player == players[before.position.to_move].player
        line += "" if is_seats_own else f" by={node.player}"
    if node.clock is not None:
        line += f" clock={spell(float(node.clock))}"
    return f"{line} finished={spell(node.game.declared)}" if node.game.declared else line
