"""`show` and `convert`."""

import json
from argparse import Namespace
from itertools import groupby
from pathlib import Path

from ..core.board import HOLES, coordinates
from ..core.errors import InputError
from ..formats.games import open_game, save_game
from ..formats.record import Record


def show(chosen: Namespace) -> None:
    game = _open(chosen.file).game
    if chosen.json:
        summary = {
            "variant": game.variant.name,
            "position": str(game.position),
            "moves": [str(move) for move in game.moves()],
            "winners": game.winners,
        }
        print(json.dumps(summary))
        return
    for y, row in groupby(HOLES, lambda hole: coordinates(hole)[1]):
        holes = list(row)
        indent = " " * (2 * coordinates(holes[0])[0] + y + 12)
        print(indent + " ".join(game.position.cells[hole] for hole in holes))
    print(f"\n{game.variant.name}, {game.move_count} moves")
    if game.winners:
        print("won by corner", " and ".join(map(str, game.winners)))
    if not game.end:
        print(f"corner {game.position.to_move} to move")


def convert(chosen: Namespace) -> None:
    save_game(_open(chosen.source), chosen.target)


def _open(path: Path) -> Record:
    try:
        return open_game(path)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
