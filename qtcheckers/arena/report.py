"""A match as one page that needs no network."""

import base64
import hashlib
import html
import json
from collections.abc import Iterable, Sequence
from datetime import date
from pathlib import Path
from string import Template

from .. import _folders
from ..core.board import HOLES, coordinates
from ..core.errors import printable
from ..core.move import Move
from ..formats import native
from ..players.api import Thought
from .results import GameResult
from .summary import (
    MOST_PRINTED,
    Behaviour,
    behaviours,
    elo_text,
    grouped_faults,
    has_telling_elos,
    have_all_met,
    ranked,
    without_empty_columns,
)
from .tally import MatchResult

PAGE_MARK = b"<!doctype html>\n<!-- A match of QtCheckers -->"
MOST_CAUSES = 20  # for each bot


def as_page(result: MatchResult, private_folders: Sequence[Path]) -> str:
    """Tracebacks and output lose the `private_folders`, since the page is passed on."""
    bots, replays = behaviours(result), [_replay(game) for game in result.games]
    holes = native.from_text(result.games[0].saved_game).game.position.rules.holes
    data = {"holes": [(h, *coordinates(h)) for h in HOLES if h in holes], "games": replays}
    files = _folders.shipped("resources") / "report"
    script = (files / "replay.js").read_text("utf-8")
    terms = f"Variant {result.variant}, {result.seconds:g} s a move, seed {result.seed}"
    return Template((files / "page.html").read_text("utf-8")).substitute(
        summary=f"{len(replays)} games among {len(result.standings)} entrants",
        terms=_text(f"{terms}, {date.today().isoformat()}"),
        left_out=_left_out(result, private_folders),
        standings=_standings(result, bots),
        cross_table=_cross_table(result),
        bots=_details(result, bots, private_folders),
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        script=script,
        digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _replay(game: GameResult) -> dict[str, object]:
    thoughts = (
        Thought(said.score, tuple(map(Move.parse, said.line)), said.depth, said.nodes)
        if said
        else ""
        for said in game.reports
    )
    return {
        "seats": [(corner, printable(name)) for corner, name in game.seats.items()],
        "winners": game.winners,
        "start": game.start,
        "moves": " ".join(game.moves),
        "reports": [*map(str, thoughts)] if any(game.reports) else [],
    }


def _text(text: object) -> str:
    return "\n".join(html.escape(printable(line)) for line in str(text).splitlines())


def _table(headings: Iterable[object], rows: Iterable[Iterable[object]]) -> str:
    def line(tag: str, cells: Iterable[object]) -> str:
        return "<tr>" + "".join(f"<{tag}>{_text(cell)}</{tag}>" for cell in cells) + "</tr>"

    return "\n".join(["<table>", line("th", headings), *(line("td", r) for r in rows), "</table>"])


def _folded(title: str, text: str, private_folders: Sequence[Path]) -> str:
    for folder in private_folders:
        if folder.name:
            title, text = (part.replace(str(folder), "…") for part in (title, text))
    if not text.strip():
        return f"<p>{_text(title)}</p>"
    return f"<details><summary>{_text(title)}</summary><pre>{_text(text)}</pre></details>"


def _left_out(result: MatchResult, private_folders: Sequence[Path]) -> str:
    parts = [_folded(f"{e.name}: {e.cause}", e.details, private_folders) for e in result.left_out]
    return "\n".join(["<h2>Left out</h2>", *parts]) if parts else ""


def _standings(result: MatchResult, bots: dict[str, Behaviour]) -> str:
    """A column that is empty for all is left out."""
    headings = ["Rank", "Entrant", "Games", "Score", "95% interval", "Elo", "Faults", "Overruns"]
    headings += ["Mean time a move", f"Longest, of {1000 * result.seconds:g} ms"]
    rows, shows_elo = [], has_telling_elos(result)
    for rank, row in ranked(result):
        bot = bots[row.name]
        interval = "{:.0%} to {:.0%}".format(*row.score_interval)
        elo = elo_text(row.elo, row.elo_margin) if shows_elo else ""
        figures = f"{row.score:.1%}", interval, elo
        times = (f"{1000 * s:.1f} ms" for s in (bot.seconds / max(1, bot.moves), bot.longest))
        conduct = (bot.overruns, *times) if bot.moves else ("", "", "")
        rows.append([rank, row.name, row.games, *figures, row.faults, *conduct])
    return _table(*without_empty_columns(headings, rows))


def _cross_table(result: MatchResult) -> str:
    if not have_all_met(result):
        return ""
    names, rows = [row.name for _, row in ranked(result)], []
    for place, name in enumerate(names, 1):
        met = result.head_to_head[name]
        rows.append(
            [place, name, *(f"{met[other]:.0%}" if other in met else "" for other in names)]
        )
    table = _table(["", "Entrant", *range(1, len(names) + 1)], rows)
    return f"<h2>Who finished ahead of whom</h2>\n<section>{table}</section>"


def _details(result: MatchResult, bots: dict[str, Behaviour], private: Sequence[Path]) -> str:
    parts, groups = [], grouped_faults(result)
    for name, bot in sorted(bots.items()):
        own = [_folded(result.notes[name], "", private)] if name in result.notes else []
        for group in [group for group in groups if group.first.strategy == name][:MOST_CAUSES]:
            fault = group.first
            title = f"{fault.cause} ({len(group.games)} ×, first in game {group.games[0]})"
            own.append(_folded(title, f"{fault.details}\nPosition: {fault.position}", private))
        if bot.printed:
            own.append(_folded("What it printed", bot.printed[:MOST_PRINTED], private))
        if own:
            parts += [f"<h3>{_text(name)}</h3>", *own]
    return "\n".join(parts) or "<p>No bot had a fault, or printed anything.</p>"
