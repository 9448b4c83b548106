"""`show`, `convert`, `games` and `puzzles`."""

import json
import sys
import time
from argparse import Namespace
from pathlib import Path

import msgspec

from ..core.drawing import as_text
from ..core.errors import InputError, printable
from ..formats import cac
from ..formats.games import is_cac, open_game, save_game
from ..formats.notices import Notice
from ..formats.record import Record
from ..library.course import chapters
from ..library.games import Library
from ..library.puzzles import bundled_puzzles
from ..library.summary import Player, Summary
from .failures import complain


def show(chosen: Namespace) -> None:
    game = open_named(chosen.file).game
    if chosen.json:
        summary = {
            "variant": game.variant.name,
            "position": str(game.position),
            "moves": [str(move) for move in game.moves()],
            "winners": game.winners,
        }
        print(json.dumps(summary))
        return
    print(as_text(game.position))
    print(f"\n{game.variant.name}, {game.move_count} moves")
    if game.winners:
        print("won by corner", " and ".join(map(str, game.winners)))
    if not game.end:
        print(f"corner {game.position.to_move} to move")


def convert(chosen: Namespace) -> None:
    record = open_named(chosen.source)
    if chosen.target.exists() and not chosen.force:
        raise InputError(f"{chosen.target} exists: add --force to replace it")
    save_game(record, chosen.target)
    if is_cac(chosen.target) and (omissions := cac.left_out(record)):
        complain(f"ChAmiChkrs's format leaves out {', '.join(omissions)}")


def games(chosen: Namespace) -> None:
    library, rows = Library(), []
    library.tidy()
    for entry in library.entries():
        if not (summary := entry.summary):
            complain(f"{entry.path} can't be opened: {entry.problem}")
            continue
        rows.append(
            {
                "path": str(entry.path),
                "date": time.strftime("%Y-%m-%d %H:%M", time.localtime(summary.date)),
                "players": [_name(player) for player in summary.players],
                "variant": summary.variant,
                "moves": summary.moves,
                "finished": summary.finished,
                "winners": summary.winners,
            }
        )
        if not chosen.json:
            result = _result(summary)
            players = ", ".join(map(_name, summary.players))
            facts = f"{summary.variant}, {summary.rounds} rounds, {result}"
            print(printable(f"{rows[-1]['date']}  {players}; {facts}"))
            print(f"    {entry.path}")
    if chosen.json:
        print(json.dumps(rows))
    elif not rows:
        print(f"There are no games in {library.folder} yet.")


def _result(summary: Summary) -> str:
    if not summary.finished:
        return "unfinished"
    if summary.is_tie_of_teams:
        return "a tie between the teams"
    return f"won by {' and '.join(map(_name, summary.winning_players)) or 'nobody'}"


def _name(player: Player) -> str:
    name, computers = player.seat.name or player.seat.colour, ", ".join(player.computers)
    if not computers or name == computers:
        return name
    return f"{name} (with {computers})" if player.is_person else f"{name} ({computers})"


def puzzles(chosen: Namespace) -> None:
    if chosen.json:
        exercises = [
            {"chapter": chapter.name, "variant": "classic"} | msgspec.to_builtins(exercise)
            for chapter in chapters()
            for exercise in chapter.exercises
            if exercise.solution
        ]
        json.dump([*msgspec.to_builtins(bundled_puzzles()), *exercises], sys.stdout)
        print()
        return
    for number, puzzle in enumerate(bundled_puzzles(), 1):
        print(f"{number:3} {puzzle.kind:6} {puzzle.variant:7} {puzzle.position}")


def open_named(path: Path) -> Record:
    notices: list[Notice] = []
    try:
        record = open_game(path, notices)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    for notice in notices:
        complain(notice)
    return record
