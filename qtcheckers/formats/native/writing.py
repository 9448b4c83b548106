"""Writes a game as text."""

from collections import deque
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime

from ...core.game import Retire
from ...core.move import Move
from ...core.position import restarted
from ...core.rules import Variant
from ...core.seating import spell_sides
from ...core.tree import Node, Tree
from ..record import Record, Seat, StandIn
from ..words import quote, spell, variant_line

VERSION = 4
_DEEPEST_INDENT = 8


def dumps(record: Record) -> str:
    remarks = deque(record.remarks)
    lines = [f"QtCheckers game version {VERSION}", *_remarks_up_to(0, remarks)]
    lines += _term_lines(record)
    for corner in record.game.position.order:
        lines += _seat_lines(corner, record.seats[corner], record.clocks.get(corner))
    lines += _tree_lines(record.tree, record.seats, remarks)
    return "\n".join([*lines, *(text for _, text in remarks), "end", ""])


def _remarks_up_to(move_count: int, remarks: deque[tuple[int, str]]) -> Iterator[str]:
    while remarks and remarks[0][0] <= move_count:
        yield remarks.popleft()[1]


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
        yield f"clock {terms}"
    if record.untimed:
        yield f"untimed {spell(record.untimed)}"
    if record.is_rated:
        yield "rated"
    if record.is_paused:
        yield "paused"


def _seat_lines(corner: int, seat: Seat, clock: float | None) -> Iterator[str]:
    extras = "" if seat.stand_in is StandIn.NO else f" stand-in={seat.stand_in}"
    extras += f" head-start={seat.head_start}" if seat.head_start else ""
    extras += "" if clock is None else f" clock={spell(float(clock))}"
    yield (
        f"seat {corner} {seat.holder} colour={seat.colour} "
        f"strategy={seat.strategy} name={quote(seat.name)}{extras}"
    )
    for name, value in sorted(seat.options.items()):
        yield f"option {corner} {quote(name)} {quote(value)}"


def _tree_lines(
    tree: Tree, players: Mapping[int, Seat], remarks: deque[tuple[int, str]]
) -> Iterator[str]:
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
        if not depth:
            yield from _remarks_up_to(node.game.move_count, remarks)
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
    if node.player and (before := node.game.previous):
        is_seats_own = node.player == players[before.position.to_move].player
        line += "" if is_seats_own else f" by={node.player}"
    if node.clock is not None:
        line += f" clock={spell(float(node.clock))}"
    return f"{line} finished={spell(node.game.declared)}" if node.game.declared else line
