"""Our own saved games, as `docs/file-formats.md` describes them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..core.errors import InputError, shorten
from ..core.game import Event, Game, PlayOn
from ..core.move import Move
from ..core.position import Position
from ..core.rules import Variant, check_name
from .disk import Line
from .record import COLOURS, DamagedFile, Record, Seat
from .words import quote, read_number, read_switch, read_variant, spell, split_words, variant_line

VERSION = 1
SUFFIX = ".qtc"
HEADER = re.compile(r"qtcheckers\s+game\s+version\s+(\d{1,9})", re.IGNORECASE)


def dumps(record: Record) -> str:
    moments = record.game.moments()
    start = moments[0].position
    lines = [
        f"QtCheckers game version {VERSION}",
        variant_line(moments[0].variant),
        f"order {' '.join(map(str, start.order))}",
        f"partners {spell(start.partners)}",
    ]
    if start != Position.start(start.order, start.rules, partners=start.partners):
        lines.append(f"start {start}")
    for corner in start.order:
        lines += _seat_lines(corner, record.seats[corner])
    lines += map(_event_line, record.game.events())
    if record.undone:
        lines += ["undone", *map(_event_line, record.undone)]
    return "\n".join([*lines, "end", ""])


def _seat_lines(corner: int, seat: Seat) -> Iterator[str]:
    yield (
        f"seat {corner} {'computer' if seat.computer else 'human'} colour={seat.colour} "
        f"strategy={seat.strategy} name={quote(seat.name)}"
    )
    for name, value in sorted(seat.options.items()):
        yield f"option {corner} {quote(name)} {quote(value)}"


def _event_line(event: Event) -> str:
    if isinstance(event, Move):
        return f"move {event}"
    return variant_line(event) if isinstance(event, Variant) else "play-on"


def loads(lines: Sequence[Line]) -> Record:
    """Reads the lines from the header on."""
    header = HEADER.fullmatch(lines[0].text)
    if header and int(header[1]) > VERSION:
        raise InputError(
            f"a newer QtCheckers saved it, in format {int(header[1])}; this one reads up to "
            f"{VERSION}. Please update"
        )
    reader = _Reader()
    for line in lines[1:]:
        try:
            reader.read(line.text)
        except InputError as error:
            raise DamagedFile(line.number, str(error), reader.so_far()) from None
    if not reader.ended:
        cause = "the file is cut short: its last line should be 'end'"
        raise DamagedFile(lines[-1].number, cause, reader.so_far())
    return reader.record()


class _Reader:
    def __init__(self) -> None:
        self.ended = False
        self._variant: Variant | None = None
        self._start: Position | None = None
        self._seats: dict[int, Seat] = {}
        self._game: Game | None = None
        self._before_undone: Game | None = None
        self._undone: list[Event] = []

    def read(self, line: str) -> None:
        if line.startswith("#"):
            return
        if self.ended:
            raise InputError("there is more after the 'end' line")
        keyword, *rest = line.split(maxsplit=1)
        match keyword.lower(), rest:
            case "variant", _ if not self._variant:
                self._variant = read_variant(line)
            case "variant", _:
                self._apply(read_variant(line))
            case "move", [text]:
                self._apply(Move.parse(text))
            case "play-on", []:
                self._apply(PlayOn())
            case "undone", [] if not self._before_undone:
                self._before_undone = self._current()
            case "end", []:
                self.ended = bool(self._current())
            case _ if self._game:
                raise InputError(f"expected a move, not {shorten(line)}")
            case _:
                self._read_setup(line)

    def record(self) -> Record:
        return Record(self._before_undone or self._current(), self._seats, tuple(self._undone))

    def so_far(self) -> Record | None:
        return self.record() if self._game else None

    def _read_setup(self, line: str) -> None:
        words, pairs = split_words(line)
        if not self._variant:
            raise InputError("the variant line comes first")
        rules, start = self._variant.rules, self._start
        match words:
            case ["order", *corners] if not start:
                self._start = Position.start([*map(read_number, corners)], rules)
            case _ if not start:
                raise InputError("the order line comes after the variant")
            case ["partners", word] if start:
                Position.start(start.order, rules, partners=read_switch(word))
                self._start = replace(start, partners=read_switch(word))
            case ["start", cells, to_move] if start:
                given = Position.parse(f"{cells} {to_move}", rules, partners=start.partners)
                if set(given.order) != set(start.order):
                    raise InputError("the start has other players than the order")
                self._start = replace(given, order=start.order)
            case ["seat", corner, "human" | "computer" as who] if start:
                self._read_seat(read_number(corner), who == "computer", pairs, start)
            case ["option", corner, name, value] if read_number(corner) in self._seats:
                seat = self._seats[int(corner)]
                self._seats[int(corner)] = replace(seat, options={**seat.options, name: value})
            case _:
                raise InputError(f"can't read {shorten(line)}")

    def _read_seat(self, corner: int, computer: bool, pairs: dict[str, str], at: Position) -> None:
        if corner not in at.order or corner in self._seats:
            raise InputError(f"corner {corner} is not in play, or has a seat already")
        if pairs.keys() != {"colour", "strategy", "name"}:
            raise InputError("a seat has a colour, a strategy and a name")
        free = [c for c in COLOURS if all(seat.colour != c for seat in self._seats.values())]
        if pairs["colour"] not in free:
            raise InputError(f"the colour is one of {', '.join(free)}")
        check_name(pairs["strategy"])
        self._seats[corner] = Seat(pairs["colour"], computer, pairs["strategy"], pairs["name"])

    def _current(self) -> Game:
        if not self._game:
            if not (self._variant and self._start and len(self._seats) == len(self._start.order)):
                raise InputError("the variant, the order and every seat come before the moves")
            self._game = Game.begin(self._variant, self._start)
        return self._game

    def _apply(self, event: Event) -> None:
        self._game = self._current().apply(event)
        if self._before_undone:
            self._undone.append(self._game.event or event)
