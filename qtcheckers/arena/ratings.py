"""Scores and Elo ratings, with 95% intervals."""

import math
import statistics
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .results import GameResult, finishing_order

Z_95 = 1.96
ELO_PER_LOGIT = 400 / math.log(10)
PRIOR_ELO = 1000  # a weak pull towards even, which keeps a clean sweep's rating finite
_NEWTON_STEPS = 40


@dataclass(frozen=True)
class Standing:
    """How one strategy has done in a match."""

    name: str
    games: int
    wins: int  # alone
    shared: int
    faults: int
    score: float  # its share of the wins, 0 to 1; a win shared by n sides counts 1/n
    score_interval: tuple[float, float]
    elo: float  # against the mean of the field
    elo_margin: float
    lead: float | None = None  # the rounds by which it finishes before the others, on average
    lead_margin: float | None = None


def standings(games: Sequence[GameResult]) -> list[Standing]:
    """One for each name, best first. Seats with the same name are pooled."""
    names = sorted({name for game in games for name in game.seats.values()})
    elos, margins = _fit_elo(games, names)
    table = []
    for name, elo, margin in zip(names, elos, margins, strict=True):
        played = [game for game in games if name in game.seats.values()]
        shares = [points(game, name) for game in played]
        score = sum(shares) / len(shares)
        lead, lead_margin = _lead(played, name)
        table.append(
            Standing(
                name,
                games=len(played),
                wins=sum(point > 0.999 for point in shares),
                shared=sum(0 < point <= 0.999 for point in shares),
                faults=sum(fault.strategy == name for game in played for fault in game.faults),
                score=score,
                score_interval=wilson_interval(score, len(shares)),
                elo=elo,
                elo_margin=margin,
                lead=lead,
                lead_margin=lead_margin,
            )
        )
    return sorted(table, key=lambda standing: (-standing.elo, -standing.score))


def head_to_head(games: Sequence[GameResult]) -> dict[str, dict[str, float]]:
    """For two names: how often the first finished before the second, a tie counting half."""
    meetings: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for game in games:
        for side in game.teams:
            for corner, other in ((c, o) for c in side for o in game.seats if o not in side):
                ours = finishing_order(game, corner)
                theirs = finishing_order(game, other)
                if game.seats[corner] != game.seats[other]:
                    score = 0.5 if ours == theirs else float(ours < theirs)
                    meetings[game.seats[corner]][game.seats[other]].append(score)
    return {
        name: {other: statistics.fmean(scores) for other, scores in sorted(row.items())}
        for name, row in sorted(meetings.items())
    }


def _lead(games: Sequence[GameResult], name: str) -> tuple[float | None, float | None]:
    """Its mean and 95% margin, over the games that were played out."""
    leads = []
    for game in games:
        rounds = game.finishing_rounds.items()
        ours = [count for corner, count in rounds if game.seats[corner] == name]
        theirs = [count for corner, count in rounds if game.seats[corner] != name]
        if ours and theirs:
            leads.append(statistics.fmean(theirs) - statistics.fmean(ours))
    if len(leads) < 2:
        return (leads[0] if leads else None), None
    return statistics.fmean(leads), Z_95 * statistics.stdev(leads) / math.sqrt(len(leads))


def wilson_interval(score: float, games: int) -> tuple[float, float]:
    """Treats each game as won or lost, so shared wins make it a little too wide."""
    weight = Z_95**2 / games
    centre = (score + weight / 2) / (1 + weight)
    margin = math.sqrt(weight * (score * (1 - score) + weight / 4)) / (1 + weight)
    return max(0.0, centre - margin), min(1.0, centre + margin)


def _shares(game: GameResult) -> list[float]:
    won = [team[0] in game.winners for team in game.teams]
    return [has_won / max(1, sum(won)) for has_won in won]


def points(game: GameResult, name: str) -> float:
    return sum(
        share
        for team, share in zip(game.teams, _shares(game), strict=True)
        if any(game.seats[corner] == name for corner in team)
    )


def _fit_elo(games: Sequence[GameResult], names: list[str]) -> tuple[list[float], list[float]]:
    """The likeliest ratings if a side wins in proportion to 10^(its mean rating / 400)."""
    if not names:
        return [], []
    unit = dict(zip(names, np.eye(len(names)), strict=True))
    contests = [
        (
            np.array([np.mean([unit[game.seats[c]] for c in team], axis=0) for team in game.teams]),
            np.array(_shares(game)),
        )
        for game in games
        if game.winners
    ]
    prior, ratings = (ELO_PER_LOGIT / PRIOR_ELO) ** 2, np.zeros(len(names))
    for _ in range(_NEWTON_STEPS):
        slope, curvature = -prior * ratings, prior * np.eye(len(names))
        for sides, shares in contests:
            chances = np.exp(sides @ ratings)
            chances /= chances.sum()
            slope = slope + sides.T @ (shares - chances)
            curvature += sides.T @ (np.diag(chances) - np.outer(chances, chances)) @ sides
        step = np.linalg.solve(curvature, slope)
        ratings += step / max(1, np.abs(step).max())
        if np.abs(step).max() < 1e-6:
            break
    centred = np.eye(len(names)) - 1 / len(names)
    variances = np.diag(centred @ np.linalg.inv(curvature) @ centred).clip(0)
    return (ELO_PER_LOGIT * ratings).tolist(), (Z_95 * ELO_PER_LOGIT * np.sqrt(variances)).tolist()
