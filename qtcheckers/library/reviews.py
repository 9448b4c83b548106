"""The file that keeps a game's review, so that it is made only once."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from .. import _folders
from ..core.errors import InputError
from ..core.move import Move
from ..formats.disk import write_atomically
from ..formats.locking import locked
from ..formats.record import Record
from .verdicts import Verdict

VERSION = 3


class Accuracies(msgspec.Struct, frozen=True):
    """Of a finished game that has been reviewed to its end."""

    moves: int = 0  # the game's, so that one that has gone on since is told apart
    by_corner: dict[int, float] = {}
    habits: dict[int, dict[str, float]] = {}  # by corner and name: the cost. From version 3 on.


class _Heading(msgspec.Struct, kw_only=True):
    version: int
    accuracies: Accuracies = Accuracies()


class _File(_Heading, kw_only=True):
    analyst: str
    verdicts: dict[str, Verdict]


def load_review(game_id: str, analyst: str) -> dict[str, Verdict]:
    """By `key_of` each position. A review that can't be read is simply made again."""
    with suppress(OSError, msgspec.MsgspecError, InputError):
        stored = msgspec.json.decode(_path(game_id).read_bytes(), type=_File)
        for verdict in stored.verdicts.values():
            for text in sum(verdict.lines, ()):
                Move.parse(text)
        if stored.version <= VERSION and stored.analyst == analyst:
            return {key: v for key, v in stored.verdicts.items() if v.lines and all(v.lines)}
    return {}


def load_accuracies(game_id: str, has_house_rule: bool) -> Accuracies:
    """Up to version 2, a review took no notice of a house rule."""
    with suppress(OSError, msgspec.MsgspecError):
        heading = msgspec.json.decode(_path(game_id).read_bytes(), type=_Heading)
        return Accuracies() if has_house_rule and heading.version <= 2 else heading.accuracies
    return Accuracies()


def store_review(
    record: Record, analyst: str, verdicts: Mapping[str, Verdict], accuracies: Accuracies
) -> None:
    game_id, has_house_rule = record.id, bool(record.game.variant.house_rule)
    with locked(_path(game_id).parent):
        merged = load_review(game_id, analyst) | dict(verdicts)
        accuracies = accuracies if accuracies.moves else load_accuracies(game_id, has_house_rule)
        stored = _File(version=VERSION, accuracies=accuracies, analyst=analyst, verdicts=merged)
        write_atomically(_path(game_id), msgspec.json.encode(stored))


def _path(game_id: str) -> Path:
    return _folders.home() / "reviews" / f"{game_id}.json"
