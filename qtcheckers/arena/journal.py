"""A saved match's results, a line a game, so that the same command goes on where it stopped."""

import json
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from ..core.errors import InputError
from ..formats.disk import write_atomically
from .referee import GameResult, SeatFault

VERSION = 1
NAME = "match.jsonl"


class Journal:
    def __init__(self, folder: Path | None, terms: list[object]) -> None:
        self._path = folder / NAME if folder else None
        self._header = json.dumps({"version": VERSION, "match": terms})

    def games_so_far(self) -> dict[int, GameResult]:
        if not self._path:
            return {}
        if not self._path.exists():
            write_atomically(self._path, self._header)
        try:
            header, *lines = self._path.read_text("utf-8-sig", "replace").splitlines() or [""]
        except OSError as error:
            raise InputError(f"can't read {self._path}: {error.strerror}") from None
        if header != self._header:
            raise InputError(f"{self._path.parent} holds another match: choose another folder")
        games = {}
        for line in lines:
            with suppress(ValueError, KeyError, TypeError):  # a line cut short is played again
                number, game = json.loads(line)
                game["seats"] = {int(corner): name for corner, name in game["seats"].items()}
                game["faults"] = [SeatFault(**fault) for fault in game["faults"]]
                game["teams"] = [tuple(team) for team in game["teams"]]
                games[number] = GameResult(**game)
        return games

    def add(self, number: int, game: GameResult) -> None:
        assert self._path
        try:
            with self._path.open("a", encoding="utf-8") as file:
                file.write("\n" + json.dumps([number, asdict(game)]))
        except OSError as error:
            raise InputError(f"can't write {self._path}: {error.strerror}") from None
