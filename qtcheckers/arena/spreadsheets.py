"""A match as CSV: a row for each game, or for each entrant."""

import codecs
import csv
import io
from collections.abc import Iterable

from ..core.errors import printable
from .summary import behaviours, ranked
from .tally import MatchResult

GAMES_MARK = codecs.BOM_UTF8 + b"game,winner,"  # without the BOM, Excel garbles names
MARKS_MARK = codecs.BOM_UTF8 + b"name,rank,score,"


def games_table(result: MatchResult) -> bytes:
    corners = list(result.scores[0].outcome.seats) if result.scores else []
    rows: list[list[object]] = [
        ["game", "winner", *(f"corner {c}" for c in corners), "rounds", "end", "faults"]
    ]
    for number, (outcome, _, rounds, end) in enumerate(result.scores, 1):
        winners = ", ".join(dict.fromkeys(outcome.seats[corner] for corner in outcome.winners))
        rows.append([number, winners, *outcome.labels, rounds, end, ", ".join(outcome.faulty)])
    return _as_csv(rows)


def marks_table(result: MatchResult) -> bytes:
    """Whoever was left out has no score, so that nobody takes that for a mark of 0."""
    bots = behaviours(result)
    rows: list[list[object]] = [
        ["name", "rank", "score", "games", "wins", "faults", "overruns", "left out", "note"]
    ]
    for rank, row in ranked(result):
        counts = row.games, row.wins, row.faults, bots[row.name].overruns
        note = result.notes.get(row.name, "")
        rows.append([row.name, rank, round(row.score, 4), *counts, "", note])
    rows += ([absent.name, "", "", 0, 0, 0, 0, absent.cause, ""] for absent in result.left_out)
    return _as_csv(rows)


def _as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    """A spreadsheet would run a name that looks like a formula, also after a semicolon."""
    if not isinstance(value, str):
        return value
    text = printable(value).replace(";", ",")
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
