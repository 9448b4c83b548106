"""A saved match's results, a line a game, so that the same command goes on where it stopped."""

import warnings
from collections.abc import Mapping
from contextlib import suppress
from importlib import metadata
from pathlib import Path

import msgspec

from ..core.errors import InputError
from ..formats import native
from ..formats.disk import make_folder, write_atomically
from .results import GameResult

VERSION = 3
NAME = "match.jsonl"


class _Header(msgspec.Struct):
    version: int
    match: list[str | bool | int | float]
    code: dict[str, str] = {}  # each strategy's fingerprint; version 1 has none
    release: str = ""  # that wrote it; from version 3 on


_GAMES = msgspec.json.Decoder(tuple[int, GameResult])


class Journal:
    """Owns a match's folder."""

    def __init__(
        self, folder: Path, terms: list[str | bool | int | float], code: Mapping[str, str]
    ) -> None:
        self._path = make_folder(folder) / NAME
        self._header = _Header(VERSION, terms, dict(code), metadata.version("qtcheckers"))

    def games_so_far(self, total: int) -> dict[int, GameResult]:
        try:
            if not self._path.exists():
                write_atomically(self._path, msgspec.json.encode(self._header))
            text = self._path.read_text("utf-8-sig", "replace")
        except OSError as error:
            raise InputError(f"can't read {self._path}: {error.strerror}") from None
        header, *lines = text.strip().splitlines() or [""]
        games = {}
        for line in lines:
            with suppress(msgspec.MsgspecError):  # a line cut short is played again
                number, games[number] = _GAMES.decode(line)
        self._check(header, is_finished=len(games) == total)
        return games

    def add(self, number: int, game: GameResult) -> None:
        name = f"game-{number + 1:04}{native.SUFFIX}"
        write_atomically(self._path.with_name(name), game.saved_game)
        try:
            with self._path.open("ab") as file:
                file.write(b"\n" + msgspec.json.encode((number, game)))
        except OSError as error:
            raise InputError(f"can't write {self._path}: {error.strerror}") from None

    def _check(self, line: str, is_finished: bool) -> None:
        folder = self._path.parent
        try:
            header = msgspec.json.decode(line, type=_Header)
        except msgspec.MsgspecError as error:
            raise InputError(f"the first line of {self._path} can't be read: {error}") from None
        if header.version > VERSION:
            raise InputError(f"a newer QtCheckers wrote {self._path}. Please update")
        if header.match != self._header.match:
            raise InputError(f"{folder} holds another match: choose another folder")
        changed = [
            name for name, code in header.code.items() if self._header.code.get(name) != code
        ]
        if changed and is_finished and header.release != self._header.release:
            notice = f"{folder} was played by another release: these are its results"
            warnings.warn(notice, stacklevel=4)
        elif changed:
            raise InputError(
                f"the code or weights of {changed[0]} have changed since the games in {folder} "
                "were played: choose another folder"
            )
        if header.version == 1:
            notice = f"{folder} is from release 1, so its games may have been played by older code"
            warnings.warn(notice, stacklevel=4)
