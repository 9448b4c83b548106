"""What the terminal, the page and the marks all say of a match."""

from collections import defaultdict
from dataclasses import dataclass, field

from .ratings import Standing
from .results import GameResult, SeatFault
from .tally import MatchResult

MOST_PRINTED = 10_000  # for each bot
WIDEST_MARGIN = 400  # in Elo: a rating with a wider one says nothing


@dataclass
class FaultGroup:
    """One bot's faults of one cause."""

    first: SeatFault
    games: list[int] = field(default_factory=list)  # from 1


def grouped_faults(result: MatchResult) -> list[FaultGroup]:
    """Causes that differ only in their numbers, such as two illegal moves, are one."""
    groups: dict[tuple[str, str], FaultGroup] = {}
    for index, score in enumerate(result.scores):
        if not score.outcome.faulty:  # then the game needn't be read from its journal
            continue
        for fault in result.games[index].faults:
            kind = "".join(letter for letter in fault.cause if letter.isalpha())
            groups.setdefault((fault.strategy, kind), FaultGroup(fault)).games.append(index + 1)
    return sorted(groups.values(), key=lambda group: (group.first.strategy, -len(group.games)))


@dataclass
class Behaviour:
    """What the games say of one bot's thinking and printing."""

    moves: int = 0
    seconds: float = 0
    longest: float = 0
    overruns: int = 0
    printed: str = ""

    def add(self, number: int, game: GameResult, corner: int) -> None:
        if conduct := game.conduct.get(corner):
            self.moves += conduct.moves
            self.seconds += conduct.seconds
            self.overruns += conduct.overruns
            self.longest = max(self.longest, conduct.longest)
            if conduct.printed and len(self.printed) < MOST_PRINTED:
                self.printed += f"— game {number} —\n{conduct.printed.rstrip()}\n"


def behaviours(result: MatchResult) -> dict[str, Behaviour]:
    bots = defaultdict[str, Behaviour](Behaviour)
    for number, game in enumerate(result.games, 1):
        for corner, name in game.seats.items():
            bots[name].add(number, game, corner)
    return bots


def ranked(result: MatchResult) -> list[tuple[int, Standing]]:
    """By score. Equal scores share a rank."""
    scores = [round(row.score, 9) for row in result.standings]
    ranks = (1 + sum(other > score for other in scores) for score in scores)
    return sorted(zip(ranks, result.standings, strict=True), key=lambda pair: pair[0])


def elo_text(elo: float, margin: float, plus_minus: str = "±") -> str:
    return f"{round(elo):+} {plus_minus} {margin:.0f}" if margin <= WIDEST_MARGIN else ""


def without_empty_columns(
    headings: list[str], rows: list[list[object]]
) -> tuple[list[str], list[list[object]]]:
    kept = [n for n in range(len(headings)) if any(row[n] != "" for row in rows)]
    return [headings[n] for n in kept], [[row[n] for n in kept] for row in rows]


def has_telling_elos(result: MatchResult) -> bool:
    """If few entrants have one, as when only a gauntlet's reference does, none is shown."""
    telling = sum(row.elo_margin <= WIDEST_MARGIN for row in result.standings)
    return 2 * telling >= len(result.standings)


def have_all_met(result: MatchResult) -> bool:
    """If not, as in a gauntlet, a head-to-head table would be mostly dashes."""
    others = len(result.standings) - 1
    met = (len(result.head_to_head.get(row.name, {})) for row in result.standings)
    return others > 0 and all(count == others for count in met)
