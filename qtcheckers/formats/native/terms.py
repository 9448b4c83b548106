"""Reads the lines before the moves: the rules, the seats and the clock."""

import re
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from ...core.errors import InputError, shorten
from ...core.position import Position
from ...core.rules import Variant
from ...core.seating import read_sides
from ..record import (
    COLOURS,
    DEFAULT_LEVEL,
    LONGEST_NAME,
    Holder,
    Record,
    Seat,
    StandIn,
    TimeControl,
    holding,
)
from ..words import (
    check_keys,
    read_number,
    read_numbers,
    read_seconds,
    read_switch,
    split_words,
)
from . import version1

MOST_TERMS = 1000
_EARLIER = "remote", "time-cap"  # keys of a seat, up to version 3


class HeaderReader:
    """Owns what those lines have said so far."""

    def __init__(self, version: int, default_id: str) -> None:
        self.variant: Variant | None = None
        self._version, self._lines = version, 0
        self._start: Position | None = None
        self._seats: dict[int, Seat] = {}
        self._extras: dict[str, Any] = {"id": default_id, "date": None}
        self._used, self._time_caps = 0.0, dict[int, float]()

    def read(self, line: str) -> None:
        self._lines += 1
        if self._lines > MOST_TERMS:
            raise InputError(f"there are more than {MOST_TERMS:,} lines before the moves")
        words, pairs = split_words(line)
        match words:
            case ["id", word] if re.fullmatch(r"[a-z0-9][a-z0-9-]{7,63}", word):
                self._extras["id"] = word
            case ["date", word]:
                self._extras["date"] = _read_date(word)
            case ["rated"]:
                self._extras["is_rated"] = True
            case ["paused"]:
                self._extras["is_paused"] = True
            case ["untimed", corners]:
                self._extras["untimed"] = read_numbers(corners)
            case ["clock"]:
                self._read_clock(pairs)
            case _ if not self.variant:
                raise InputError("the variant line comes first")
            case ["order", *corners] if not self._start:
                self._start = Position.start([*map(read_number, corners)], self.variant.rules)
            case _ if not self._start:
                raise InputError("the order line comes after the variant")
            case _:
                self._read_players(line, words, pairs, self._start)

    def record(self) -> Record:
        """The game before its first move."""
        if not (self.variant and self._start and len(self._seats) == len(self._start.order)):
            raise InputError("the variant, the order and every seat come before the moves")
        start = self._start
        if self._version == 1:
            start = replace(start, finished=start.finished | version1.declared_in(start))
        return replace(Record.begin(self.variant, start, self._seats), **self._extras)

    def with_clocks(self, record: Record) -> Record:
        """Up to version 3, a file had what the turn had used, and a cap after an undo."""
        if not (self._used or self._time_caps):
            return record
        movers, clocks = record.person(record.game.position.to_move), {}
        for corner in record.seats:
            if (left := record.clock_of(corner)) is not None:
                left = max(0, left - self._used) if corner in movers else left
                clocks[corner] = min(left, self._time_caps.get(corner, left))
        return replace(record, clocks=clocks)

    def _read_players(
        self, line: str, words: list[str], pairs: dict[str, str], start: Position
    ) -> None:
        match words:
            case ["partners", word]:
                self._join(start, partners=read_switch(word))
            case ["sides", *sides]:
                check_keys(pairs, "one-person")
                self._join(start, sides=read_sides(" ".join(sides)))
                self._extras["shares_colours"] = read_switch(pairs.get("one-person", "no"))
            case ["start", *text]:
                check_keys(pairs, "finished")
                self._read_start(" ".join(text), pairs.get("finished", "none"), start)
            case ["seat", corner, "human" | "guest" | "computer" as who]:
                self._read_seat(read_number(corner), Holder(who), pairs, start)
            case ["option", corner, _, _] if read_number(corner) in self._seats:
                _, _, name, value = split_words(line, keeps_case=True)[0]
                seat = self._seats[int(corner)]
                self._seats[int(corner)] = replace(seat, options={**seat.options, name: value})
            case _:
                raise InputError(f"can't read {shorten(line)}")

    def _join(self, start: Position, **sides: Any) -> None:
        joined = Position.start(start.order, start.rules, **sides)
        self._start = replace(start, side_size=joined.side_size)

    def _read_start(self, text: str, finished: str, start: Position) -> None:
        given = Position.parse(text, start.rules)
        if set(given.order) != set(start.order) or not read_numbers(finished) <= set(start.order):
            raise InputError("the start has other players than the order")
        self._start = replace(
            start, cells=given.cells, to_move=given.to_move, finished=read_numbers(finished)
        )

    def _read_seat(self, corner: int, holder: Holder, pairs: dict[str, str], at: Position) -> None:
        if corner not in at.order or corner in self._seats:
            raise InputError(f"corner {corner} is not in play, or has a seat already")
        check_keys(
            pairs, "colour", "strategy", "name", "stand-in", "head-start", "clock", *_EARLIER
        )
        if len(pairs.get("name", "")) > LONGEST_NAME:
            raise InputError(f"a name has up to {LONGEST_NAME} characters")
        if "time-cap" in pairs:
            self._time_caps[corner] = read_seconds(pairs["time-cap"])
        if "clock" in pairs:
            self._extras.setdefault("clocks", {})[corner] = read_seconds(pairs["clock"])
        if (word := pairs.get("stand-in", StandIn.NO)) not in list(StandIn):
            raise InputError(f"a stand-in is one of {', '.join(StandIn)}")
        stand_in = StandIn(word)
        if read_switch(pairs.get("remote", "no")):
            holder, stand_in = holding(holder is Holder.STRATEGY, is_remote=True)
        free = [c for c in COLOURS if all(seat.colour != c for seat in self._seats.values())]
        if pairs.get("colour") not in free:
            raise InputError(f"the colour is one of {', '.join(free)}")
        self._seats[corner] = Seat(
            pairs["colour"],
            holder,
            pairs.get("strategy", DEFAULT_LEVEL),
            pairs.get("name", ""),
            stand_in=stand_in,
            head_start=read_number(pairs.get("head-start", "0")),
        )

    def _read_clock(self, pairs: dict[str, str]) -> None:
        check_keys(pairs, "total", "increment", "each-move", "used")
        seconds = {key: read_seconds(word) for key, word in pairs.items()}
        self._used = seconds.get("used", 0.0)
        self._extras["time_control"] = TimeControl(
            seconds.get("each-move", seconds.get("total", 0)),
            seconds.get("increment", 0.0),
            each_move="each-move" in seconds,
        )


def _read_date(word: str) -> int:
    try:
        date = datetime.fromisoformat(word.upper())
        if not 1971 <= date.year <= 2999:  # the range that every system can show
            raise ValueError(word)
    except ValueError:
        raise InputError(f"write a date as 2026-12-24T18:30:00Z, not {shorten(word)}") from None
    return int(date.replace(tzinfo=date.tzinfo or UTC).timestamp())
