"""A match as one page that needs no network, and as a table for a spreadsheet."""

import base64
import codecs
import csv
import hashlib
import html
import io
import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from string import Template

from .. import _folders
from ..core.board import HOLES, coordinates
from ..core.errors import InputError, printable
from ..formats import native
from .results import GameResult, SeatFault
from .tally import MatchResult

PAGE_MARK = b"<!doctype html>\n<!-- A match of QtCheckers -->"
TABLE_MARK = codecs.BOM_UTF8 + b"game,winner,"  # without the BOM, Excel garbles names
MOST_PRINTED, MOST_CAUSES = 10_000, 20  # for each bot


@dataclass
class FaultGroup:
    """One bot's faults of one cause."""

    first: SeatFault
    games: list[int] = field(default_factory=list)  # from 1


def grouped_faults(result: MatchResult) -> list[FaultGroup]:
    """Causes that differ only in their numbers, such as two illegal moves, are one."""
    groups: dict[tuple[str, str], FaultGroup] = {}
    for index, score in enumerate(result.scores):
        for fault in result.games[index].faults if score.outcome.faulty else ():
            kind = "".join(letter for letter in fault.cause if letter.isalpha())
            groups.setdefault((fault.strategy, kind), FaultGroup(fault)).games.append(index + 1)
    return sorted(groups.values(), key=lambda group: (group.first.strategy, -len(group.games)))


def check_replaceable(path: Path, mark: bytes, force: bool) -> None:
    """Before the match. An earlier report may be replaced, but nothing else."""
    if not path.absolute().parent.is_dir():
        raise InputError(f"can't write {path}: there is no such folder")
    if path.is_dir():
        raise InputError(f"can't write {path}: it is a folder")
    if path.exists() and not force:
        with path.open("rb") as file:
            if file.read(len(mark)) not in (mark, b""):
                raise InputError(f"{path} exists, and is no report: add --force to replace it")


def as_table(result: MatchResult) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text)
    corners = list(result.scores[0].outcome.seats) if result.scores else []
    rows.writerow(["game", "winner", *(f"corner {c}" for c in corners), "rounds", "end", "faults"])
    for number, (outcome, _, rounds, end) in enumerate(result.scores, 1):
        winners = ", ".join(dict.fromkeys(outcome.seats[corner] for corner in outcome.winners))
        names = [winners, *outcome.labels]
        rows.writerow([number, *map(_cell, names), rounds, end, _cell(", ".join(outcome.faulty))])
    return text.getvalue().encode("utf-8-sig")


def _cell(text: str) -> str:
    """A spreadsheet would run a name that looks like a formula, also after a semicolon."""
    text = printable(text).replace(";", ",")
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


@dataclass
class _Bot:
    """What the games say of one bot's thinking and printing."""

    moves: int = 0
    seconds: float = 0
    longest: float = 0
    printed: str = ""

    def add(self, number: int, game: GameResult, corner: int) -> None:
        if conduct := game.conduct.get(corner):
            self.moves += conduct.moves
            self.seconds += conduct.seconds
            self.longest = max(self.longest, conduct.longest)
            if conduct.printed and len(self.printed) < MOST_PRINTED:
                self.printed += f"— game {number} —\n{conduct.printed.rstrip()}\n"


def as_page(result: MatchResult, private_folders: Sequence[Path]) -> str:
    """Tracebacks and output lose the `private_folders`, since the page is passed on."""
    bots, replays = defaultdict[str, _Bot](_Bot), []
    for number, game in enumerate(result.games, 1):
        for corner, name in game.seats.items():
            bots[name].add(number, game, corner)
        replays.append(
            {
                "seats": [(corner, printable(name)) for corner, name in game.seats.items()],
                "winners": game.winners,
                "start": game.start,
                "moves": " ".join(game.moves),
            }
        )
    holes = native.from_text(result.games[0].saved_game).game.position.rules.holes
    data = {"holes": [(h, *coordinates(h)) for h in HOLES if h in holes], "games": replays}
    files = _folders.shipped("resources") / "report"
    script = (files / "replay.js").read_text("utf-8")
    return Template((files / "page.html").read_text("utf-8")).substitute(
        summary=f"{len(replays)} games among {len(result.standings)} entrants",
        standings=_standings(result, bots),
        cross_table=_cross_table(result),
        bots=_details(result, bots, private_folders),
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        script=script,
        digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _text(text: object) -> str:
    return "\n".join(html.escape(printable(line)) for line in str(text).splitlines())


def _table(headings: Iterable[object], rows: Iterable[Iterable[object]]) -> str:
    def line(tag: str, cells: Iterable[object]) -> str:
        return "<tr>" + "".join(f"<{tag}>{_text(cell)}</{tag}>" for cell in cells) + "</tr>"

    return "\n".join(["<table>", line("th", headings), *(line("td", r) for r in rows), "</table>"])


def _standings(result: MatchResult, bots: dict[str, _Bot]) -> str:
    headings = "", "Entrant", "Games", "Score", "95% interval", "Elo", "Faults"
    rows = []
    for place, row in enumerate(result.standings, 1):
        bot = bots[row.name]
        interval = "{:.0%} to {:.0%}".format(*row.score_interval)
        figures = f"{row.score:.1%}", interval, f"{round(row.elo):+} ± {row.elo_margin:.0f}"
        times = (f"{1000 * s:.1f} ms" for s in (bot.seconds / max(1, bot.moves), bot.longest))
        rows.append(
            [place, row.name, row.games, *figures, row.faults, *(times if bot.moves else "––")]
        )
    return _table([*headings, "Mean time a move", "Longest"], rows)


def _cross_table(result: MatchResult) -> str:
    names, rows = [standing.name for standing in result.standings], []
    for place, name in enumerate(names, 1):
        met = result.head_to_head.get(name, {})
        rows.append(
            [place, name, *(f"{met[other]:.0%}" if other in met else "–" for other in names)]
        )
    return _table(["", "Entrant", *range(1, len(names) + 1)], rows)


def _details(result: MatchResult, bots: dict[str, _Bot], private_folders: Sequence[Path]) -> str:
    def public(text: str) -> str:
        for folder in private_folders:
            text = text.replace(str(folder), "…") if folder.name else text
        return _text(text)

    def part(title: str, text: str) -> str:
        return f"<details><summary>{public(title)}</summary><pre>{public(text)}</pre></details>"

    parts, groups = [], grouped_faults(result)
    for entrant in result.left_out:
        parts += [
            f"<h3>{_text(entrant.name)}</h3>",
            part(f"Left out: {entrant.cause}", entrant.details),
        ]
    for name, bot in sorted(bots.items()):
        faults = [group for group in groups if group.first.strategy == name][:MOST_CAUSES]
        if faults or bot.printed:
            parts.append(f"<h3>{_text(name)}</h3>")
        for group in faults:
            title = f"{group.first.cause} ({len(group.games)} ×, first in game {group.games[0]})"
            parts.append(part(title, f"{group.first.details}\nPosition: {group.first.position}"))
        if bot.printed:
            parts.append(part("What it printed", bot.printed[:MOST_PRINTED]))
    return "\n".join(parts) or "<p>No bot had a fault, or printed anything.</p>"
