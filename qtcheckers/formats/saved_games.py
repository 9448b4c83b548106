"""A saved game, as a script reads it."""

import os
from dataclasses import dataclass
from pathlib import Path

from ..core.errors import InputError
from ..core.move import Move
from ..core.position import Position
from ..core.rules import Variant
from .games import open_game


@dataclass(frozen=True)
class SavedSeat:
    name: str
    colour: str
    strategy: str | None  # None for a person


@dataclass(frozen=True)
class SavedGame:
    """The line that was played, without comments and side lines."""

    history: tuple[tuple[Position, Move], ...]
    position: Position
    variant: Variant
    seats: dict[int, SavedSeat]  # by corner
    winners: tuple[int, ...]


def load_game(path: str | os.PathLike[str]) -> SavedGame:
    """Reads a file of any format that the window opens. Raises InputError if it can't."""
    try:
        record = open_game(Path(path))
    except InputError as error:
        raise InputError(f"{os.fspath(path)}: {error}") from None
    game = record.game
    seats = {
        corner: SavedSeat(seat.name, seat.colour, seat.strategy if seat.computer else None)
        for corner, seat in record.seats.items()
    }
    return SavedGame(tuple(game.history()), game.position, game.variant, seats, game.winners)
