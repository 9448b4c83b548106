"""Scores and Elo ratings, with 95% intervals."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .referee import GameResult

Z_95 = 1.96
ELO_PER_LOGIT = 400 / math.log(10)
PRIOR_ELO = 1000  # a weak pull towards even, which keeps a clean sweep's rating finite
_NEWTON_STEPS = 40


@dataclass(frozen=True)
class Standing:
    name: str
    games: int
    wins: int  # alone
    shared: int
    faults: int
    score: float  # its share of the wins, 0 to 1; a win shared by n sides counts 1/n
    score_interval: tuple[float, float]
    elo: float  # against the mean of the field
    elo_margin: float


def standings(games: Sequence[GameResult]) -> list[Standing]:
    """One for each name, best first. Seats with the same name are pooled."""
    names = sorted({name for game in games for name in game.seats.values()})
    elos, margins = _fit_elo(games, names)
    table = []
    for name, elo, margin in zip(names, elos, margins, strict=True):
        played = [game for game in games if name in game.seats.values()]
        points = [_points(game, name) for game in played]
        score = sum(points) / len(points)
        table.append(
            Standing(
                name,
                games=len(played),
                wins=sum(point > 0.999 for point in points),
                shared=sum(0 < point <= 0.999 for point in points),
                faults=sum(fault.strategy == name for game in played for fault in game.faults),
                score=score,
                score_interval=wilson_interval(score, len(points)),
                elo=elo,
                elo_margin=margin,
            )
        )
    return sorted(table, key=lambda standing: (-standing.elo, -standing.score))


def wilson_interval(score: float, games: int) -> tuple[float, float]:
    """Treats each game as won or lost, so shared wins make it a little too wide."""
    weight = Z_95**2 / games
    centre = (score + weight / 2) / (1 + weight)
    margin = math.sqrt(weight * (score * (1 - score) + weight / 4)) / (1 + weight)
    return max(0.0, centre - margin), min(1.0, centre + margin)


def _shares(game: GameResult) -> list[float]:
    won = [team[0] in game.winners for team in game.teams]
    return [has_won / max(1, sum(won)) for has_won in won]


def _points(game: GameResult, name: str) -> float:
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
