"""`review`."""

import json
from argparse import Namespace
from contextlib import closing

from tabulate import tabulate

from ..arena.match import check_seconds
from ..core.errors import InputError, printable
from ..formats.record import Record
from ..formats.settings import command_settings
from ..library.reviews import Judged, report
from ..players.catalog import load_catalog
from ..players.house_rules import started
from ..players.player import new_player
from ..players.reviewing import review_game, umpire_for
from .files import open_named

_REASONS = {
    "chain": "a longer chain was there",
    "gift": "built a ladder for corner {corner}",
    "broken-ladder": "broke its own ladder",
    "order": "filled the target in the wrong order",
    "straggler": "left a straggler",
    "ladder": "a ladder could have been built",
}


def review(chosen: Namespace) -> None:
    if chosen.seconds is not None:
        check_seconds(chosen.seconds)
    record = open_named(chosen.file)
    catalog = load_catalog(command_settings(), chosen.third_party)
    if not (entry := catalog.analyst(record.game.variant.name, len(record.seats))):
        raise InputError("no plugin that can analyse this game is switched on")
    with (
        started(umpire_for(record, catalog.umpires)) as umpire,
        closing(new_player(entry, entry.read_options({}, strict=True))) as analyst,
    ):
        judged = list(review_game(record, analyst, umpire, chosen.seconds))
    if chosen.json:
        print(json.dumps({"moves": [_facts(move) for move in judged]}))
    elif judged:
        _print_review(record, judged)
    else:
        print("This game has no moves yet.")


def _facts(move: Judged) -> dict[str, object]:
    return {
        "corner": move.before.position.to_move,
        "move": str(move.move),
        "best": str(move.verdict.best),
        "cost": move.cost,
        "mistake": move.is_mistake,
    }


def _why(move: Judged) -> str:
    return _REASONS[move.reason.kind].format(corner=move.reason.corner) if move.reason else ""


def _print_review(record: Record, judged: list[Judged]) -> None:
    mistakes = [
        (m.before.rounds + 1, m.before.position.to_move, m.move, m.verdict.best, m.cost, _why(m))
        for m in judged
        if m.is_mistake
    ]
    headers = "round", "corner", "played", "better", "cost", "why"
    print(tabulate(mistakes, headers, floatfmt=".1f") if mistakes else "No mistakes.", end="\n\n")
    for person in record.people:
        seat, found = record.seats[person[0]], report(judged, person)
        facts = [] if found.accuracy is None else [f"accuracy {found.accuracy:.0f}%"]
        facts.append(f"mistakes: {len(found.mistakes)}")
        if turn := found.turning_point:
            verb = "took" if found.ended_ahead else "lost"
            facts.append(f"{verb} the lead in round {turn.before.rounds + 1}")
        print(printable(f"corner {person[0]}, {seat.name or seat.colour}: {'; '.join(facts)}"))
