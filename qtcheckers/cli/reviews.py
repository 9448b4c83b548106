"""`review`."""

import json
from argparse import Namespace
from contextlib import closing
from dataclasses import asdict

from tabulate import tabulate

from ..arena.match import check_seconds
from ..core.errors import InputError, printable
from ..formats.record import Record
from ..formats.settings import command_settings
from ..library.habits import Habit
from ..library.reports import habits_of, leads, report
from ..library.verdicts import AS_GOOD, Judged
from ..players.catalog import Catalog, load_catalog
from ..players.house_rules import started
from ..players.player import new_player
from ..players.reviewing import review_game, umpire_for
from .files import open_named


def review(chosen: Namespace) -> None:
    if chosen.seconds is not None:
        check_seconds(chosen.seconds)
    records = [open_named(path) for path in chosen.files]
    catalog = load_catalog(command_settings(), chosen.third_party)
    moves: list[Judged] = []
    facts = []
    for path, record in zip(chosen.files, records, strict=True):
        judged = _review(record, catalog, chosen.seconds)
        moves += judged
        facts += [{"file": str(path)} | _facts(move) for move in judged]
        if not chosen.json:
            if len(records) > 1:
                print(printable(str(path)))
            _print_review(record, judged)
    counted = [move for move in moves if _is_counted(move, chosen.corner)]
    habits = habits_of([move for move in counted if move.is_persons] or counted)
    if chosen.json:
        print(json.dumps({"moves": facts, "habits": [asdict(habit) for habit in habits]}))
    elif habits:
        _print_habits(habits)


def _is_counted(move: Judged, corner: int | None) -> bool:
    return corner in (None, move.before.position.to_move)


def _review(record: Record, catalog: Catalog, seconds: float | None) -> list[Judged]:
    if not (entry := catalog.analyst(record.game.variant.name, len(record.seats))):
        raise InputError("no plugin that can analyse this game is switched on")
    with (
        started(umpire_for(record, catalog.umpires)) as umpire,
        closing(new_player(entry, entry.read_options({}, strict=True))) as analyst,
    ):
        return list(review_game(record, analyst, umpire, seconds))


def _facts(move: Judged) -> dict[str, object]:
    position = move.before.position
    return {
        "round": move.before.rounds + 1,
        "corner": position.to_move,
        "move": str(move.move),
        "best": str(move.verdict.best),
        "cost": move.cost,
        "mistake": move.is_mistake,
        "lead": round(leads(position, move.verdict)[position.team(position.to_move)], 2),
        "reason": move.reasons[0].kind if move.cost > AS_GOOD else None,
    }


def _print_review(record: Record, judged: list[Judged]) -> None:
    if not judged:
        print("This game has no moves yet.")
        return
    columns = "round", "corner", "move", "best", "cost", "lead", "reason"
    described = [_facts(move) for move in judged if move.is_mistake]
    mistakes = [[facts[name] for name in columns] for facts in described]
    print(tabulate(mistakes, columns, floatfmt=".1f") if mistakes else "No mistakes.", end="\n\n")
    reports = {person: report(judged, person) for person in record.people}
    for person, found in reports.items():
        seat = record.seats[person[0]]
        facts = [] if found.accuracy is None else [f"accuracy {found.accuracy:.0f}%"]
        facts.append(f"mistakes: {len(found.mistakes)}")
        if turn := found.turning_point:
            verb = "took" if found.ended_ahead else "lost"
            facts.append(f"{verb} the lead in round {turn.before.rounds + 1}")
        print(printable(f"corner {person[0]}, {seat.name or seat.colour}: {'; '.join(facts)}"))
    if left := reports[record.people[0]].left_book:
        print(f"The game left the opening book in round {left.before.rounds + 1}.")
    print()


def _print_habits(habits: list[Habit]) -> None:
    rows = [(habit.name, habit.cost, habit.chapter) for habit in habits]
    print(tabulate(rows, ("habit", "moves lost", "chapter of the course"), floatfmt=".1f"))
