"""A saved match's results, a line a game, so that a later command plays only what is missing."""

import os
import re
import warnings
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from sys import intern
from typing import BinaryIO, NamedTuple

import msgspec

from ..core.errors import InputError
from ..formats import native
from ..formats.disk import make_folder, move_file, write_atomically
from .results import GameResult, Outcome, Score, SeatFault
from .schedule import Fixture

VERSION = 3
NAME, ASIDE = "match.jsonl", "aside"
_GAME_FILE = re.compile(r"game-(\d{4,})\.qtc", re.IGNORECASE)
_MATCH_GAME = re.compile(rb"QtCheckers game version \d+\r?\nvariant ")  # others have an id
_TERMS = 6  # before version 3, the entrants and the number of games stood before these


class Header(msgspec.Struct):
    """All that a journal's games depend on. Games that it doesn't describe are set aside."""

    match: list[str | bool | int | float]  # seconds, seed, variant, players, sides, opening
    version: int = VERSION
    code: dict[str, str] = {}  # each entrant's fingerprint
    rules: str = ""  # the variant's, with its house rule's fingerprint
    core: str = ""  # the fingerprint of our own rules and kernel


class _Brief(msgspec.Struct):
    """A GameResult, read no further than the standings need."""

    seats: dict[int, str]
    start: str
    moves: list[str]
    winners: list[int]
    rounds: int
    end: str
    faults: list[SeatFault]
    teams: list[tuple[int, ...]]
    finishing_rounds: dict[int, int] = {}


class _Line(msgspec.Struct, array_like=True):
    number: int
    game: _Brief
    opening: int = -1  # these two from version 3 on
    repeat: int = 0


class _WholeLine(msgspec.Struct, array_like=True):
    number: int
    game: GameResult


class Stored(NamedTuple):
    """A game of the journal."""

    score: Score
    number: int  # of its file, from 0
    offset: int  # of its line


_LINES, _WHOLE_LINES = msgspec.json.Decoder(_Line), msgspec.json.Decoder(_WholeLine)


class Journal:
    """Owns a match's folder."""

    def __init__(self, folder: Path, header: Header, force: bool) -> None:
        self._folder = make_folder(folder)
        self._path = folder / NAME
        self._header, self._force = header, force
        self._numbers = set[int]()  # of the files that it has
        self._spare_numbers = count()
        self._is_damaged = False

    def games_so_far(
        self, wanted: Sequence[Fixture], labels: Sequence[str], ours: Collection[str]
    ) -> dict[int, Stored]:
        """By their place in `wanted`. The labels in `ours` are those of bundled strategies."""
        self._spare_numbers = count(len(wanted))
        if not self._path.exists():
            self._clear_the_way(is_new=True)
            write_atomically(self._path, msgspec.json.encode(self._header))
            return {}
        old = self._read_header()
        if old.version < VERSION:
            return self._from_an_older_version(old, labels, len(wanted))
        games = self._read()
        found = {place: games[fixture] for place, fixture in enumerate(wanted) if fixture in games}
        new = self._header
        changed = {name for name, code in new.code.items() if old.code.get(name, code) != code}
        is_same_release = old.core == new.core and changed.isdisjoint(ours)
        if len(found) == len(wanted) and old.rules == new.rules and changed <= set(ours):
            if not is_same_release:
                _notice(f"{self._folder} was played by another release: these are its results")
            return found
        has_same_rules = (old.core, old.rules) == (new.core, new.rules)
        new.code = old.code | new.code if has_same_rules else new.code
        stale = {f for f in games if not (has_same_rules and changed.isdisjoint(f.labels))}
        if stale or old != new or self._is_damaged:
            cause = ", ".join(sorted(changed)) if has_same_rules else "the rules"
            self._set_aside([games.pop(fixture) for fixture in stale], games.values(), cause)
            games = self._read()
            found = {place: games[fix] for place, fix in enumerate(wanted) if fix in games}
        self._clear_the_way(is_new=False)
        return found

    def add(self, place: int, fixture: Fixture, game: GameResult) -> Stored:
        number = place
        while number in self._numbers:
            number = next(self._spare_numbers)
        self._numbers.add(number)
        write_atomically(self._file(number), game.saved_game)
        with self._opened("ab") as file:
            offset = file.tell() + 1
            file.write(b"\n" + msgspec.json.encode((number, game, fixture.opening, fixture.repeat)))
        return Stored(Score.of(game), number, offset)

    def game(self, stored: Stored) -> GameResult:
        with self._opened("rb") as file:
            file.seek(stored.offset)
            try:
                return _WHOLE_LINES.decode(file.readline()).game
            except (msgspec.MsgspecError, UnicodeError) as error:
                raise InputError(f"a game in {self._path} can't be read: {error}") from None

    def _file(self, number: int) -> Path:
        return self._folder / f"game-{number + 1:04}{native.SUFFIX}"

    @contextmanager
    def _opened(self, mode: str) -> Iterator[BinaryIO]:
        try:
            with self._path.open("ab") if mode == "ab" else self._path.open("rb") as file:
                yield file
        except OSError as error:
            verb = "write" if mode == "ab" else "read"
            raise InputError(f"can't {verb} {self._path}: {error.strerror}") from None

    def _lines(self) -> Iterator[tuple[int, int, bytes]]:
        """Each that isn't blank, after its number and its offset."""
        with self._opened("rb") as file:
            offset = 0
            for number, line in enumerate(file, 1):
                if not line.isspace():
                    yield number, offset, line
                offset += len(line)

    def _read_header(self) -> Header:
        _, _, line = next(self._lines(), (1, 0, b""))
        try:
            old = msgspec.json.decode(line.decode("utf-8-sig"), type=Header)
        except (msgspec.MsgspecError, UnicodeError) as error:
            raise InputError(f"the first line of {self._path} can't be read: {error}") from None
        if old.version > VERSION:
            raise InputError(f"a newer QtCheckers wrote {self._path}. Please update")
        names = old.code or old.match[: -_TERMS - 1]
        if old.match[-_TERMS:] != self._header.match or self._header.code.keys().isdisjoint(names):
            raise InputError(f"{self._folder} holds another match: choose another folder")
        return old

    def _read(self) -> dict[Fixture, Stored]:
        games, unreadable, lines = {}, [], self._lines()
        next(lines)
        for line_number, offset, text in lines:
            try:
                line = _LINES.decode(text)
            except (msgspec.MsgspecError, UnicodeError):
                unreadable.append(line_number)
                continue
            game, outcome = line.game, Outcome.of(line.game)
            score = Score(outcome, hash((game.start, *game.moves)), game.rounds, intern(game.end))
            opening = line.number if line.opening < 0 else line.opening
            games[Fixture(opening, outcome.labels, line.repeat)] = Stored(
                score, line.number, offset
            )
        self._is_damaged = bool(unreadable)
        if unreadable:
            more = f" and {len(unreadable) - 1} more" if len(unreadable) > 1 else ""
            _notice(
                f"line {unreadable[0]}{more} of {self._path} can't be read, and is played again"
            )
        self._numbers = {stored.number for stored in games.values()}
        return games

    def _from_an_older_version(
        self, old: Header, labels: Sequence[str], total: int
    ) -> dict[int, Stored]:
        """Its games had other dice and other code, so it is reported whole or not at all."""
        games = self._read()
        has_same_entrants = sorted(map(str, old.match[: -_TERMS - 1])) == sorted(labels)
        if has_same_entrants and self._numbers == set(range(total)):
            _notice(f"{self._folder} was played by another release: these are its results")
            return {stored.number: stored for stored in games.values()}
        self._set_aside(list(games.values()), [], "QtCheckers")
        self._numbers = set()
        self._clear_the_way(is_new=False)
        return {}

    def _set_aside(self, stale: list[Stored], kept: Iterable[Stored], cause: str) -> None:
        """The folder that it makes is a match of its own, with the old header."""
        if stale:
            aside = self._new_aside()
            _, _, header = next(self._lines())
            write_atomically(aside / NAME, self._text(header, stale))
            for stored in stale:
                with suppress(FileNotFoundError):
                    move_file(self._file(stored.number), aside / self._file(stored.number).name)
            _notice(f"{cause} changed: {len(stale)} earlier games are kept in {aside}")
        write_atomically(self._path, self._text(msgspec.json.encode(self._header), kept))

    def _text(self, header: bytes, games: Iterable[Stored]) -> Iterator[bytes]:
        offsets = {stored.offset for stored in games}
        yield header.rstrip()
        yield from (b"\n" + line.rstrip() for _, at, line in self._lines() if at in offsets)

    def _new_aside(self) -> Path:
        folders = (self._folder / ASIDE / str(number) for number in count(1))
        return make_folder(next(folder for folder in folders if not folder.exists()))

    def _clear_the_way(self, is_new: bool) -> None:
        """A game's file without a line is ours only if the match was cut off between the two."""
        strays = [
            self._folder / name
            for name in sorted(os.listdir(self._folder))  # noqa: PTH208 - a tenth of the memory
            if (match := _GAME_FILE.fullmatch(name)) and int(match[1]) - 1 not in self._numbers
        ]
        for path in () if self._force else strays:
            if is_new or not (path.is_file() and _MATCH_GAME.match(path.read_bytes())):
                raise InputError(f"{path} isn't from this match: add --force to replace it")
        if strays and not self._force:
            aside = self._new_aside()
            for path in strays:
                move_file(path, aside / path.name)


def _notice(text: str) -> None:
    warnings.warn(text, stacklevel=4)
