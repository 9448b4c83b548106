"""Scores and Elo ratings, with 95% intervals."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from .results import Outcome, Score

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


def standings(games: Sequence[Score]) -> list[Standing]:
    """One for each name, best first. Seats with the same name are pooled."""
    counts, evidence = Counter(game.outcome for game in games), _evidence(games)
    by_name = defaultdict[str, list[Outcome]](list)
    for outcome in counts:
        for name in set(outcome.seats.values()):
            by_name[name].append(outcome)
    names = sorted(by_name)
    elos, margins = _fit_elo(counts, evidence, names)
    table = []
    for name, elo, margin in zip(names, elos, margins, strict=True):
        played = {outcome: counts[outcome] for outcome in by_name[name]}
        points = [(outcome.points(name), times) for outcome, times in played.items()]
        total = sum(played.values())
        score = math.fsum(point * times for point, times in points) / total
        different = math.fsum(evidence[outcome] for outcome in played)
        lead, lead_margin = _lead(played, name, different / total)
        table.append(
            Standing(
                name,
                games=total,
                wins=sum(times for point, times in points if point > 0.999),
                shared=sum(times for point, times in points if 0 < point <= 0.999),
                faults=sum(outcome.faulty.count(name) * n for outcome, n in played.items()),
                score=score,
                score_interval=wilson_interval(score, different),
                elo=elo,
                elo_margin=margin,
                lead=lead,
                lead_margin=lead_margin,
            )
        )
    return sorted(table, key=lambda standing: (-standing.elo, -standing.score))


def _evidence(games: Sequence[Score]) -> dict[Outcome, float]:
    """For each outcome, how many games it counts as in a margin.

    A game that one entrant played several times, move for move, says no more than it did once.
    """
    courses = Counter(game.course for game in games)
    repeated = [game for game in games if courses[game.course] > 1]
    times = Counter((game.course, seat) for game in repeated for seat in game.outcome.seated)
    evidence = defaultdict[Outcome, float](float)
    for outcome, course, _, _ in games:
        evidence[outcome] += 1 / max(times.get((course, seat), 1) for seat in outcome.seated)
    return evidence


def head_to_head(games: Sequence[Score]) -> dict[str, dict[str, float]]:
    """For two names: how often the first finished before the second, a tie counting half."""
    meetings, ahead = Counter[tuple[str, str]](), defaultdict[tuple[str, str], float](float)
    for game, times in Counter(game.outcome for game in games).items():
        for side in game.teams:
            for corner, other in ((c, o) for c in side for o in game.seats if o not in side):
                ours, theirs = game.place(corner), game.place(other)
                pair = game.seats[corner], game.seats[other]
                meetings[pair] += times
                ahead[pair] += times * (0.5 if ours == theirs else ours < theirs)
    table: dict[str, dict[str, float]] = {}
    for name, rival in sorted(pair for pair in meetings if pair[0] != pair[1]):
        table.setdefault(name, {})[rival] = ahead[name, rival] / meetings[name, rival]
    return table


def _lead(
    games: Mapping[Outcome, int], name: str, different: float
) -> tuple[float | None, float | None]:
    """Its mean and 95% margin, over the games that were played out. That share is `different`."""
    leads = []
    for game, times in games.items():
        ours = [count for corner, count in game.finishing_rounds if game.seats[corner] == name]
        theirs = [count for corner, count in game.finishing_rounds if game.seats[corner] != name]
        if ours and theirs:
            leads += [statistics.fmean(theirs) - statistics.fmean(ours)] * times
    mean = statistics.fmean(leads) if leads else None
    if len(leads) * different < 1.5:
        return mean, None
    return mean, Z_95 * statistics.stdev(leads) / math.sqrt(len(leads) * different)


def wilson_interval(score: float, games: float) -> tuple[float, float]:
    """Treats each game as won or lost, so shared wins make it a little too wide."""
    weight = Z_95**2 / games
    centre = (score + weight / 2) / (1 + weight)
    margin = math.sqrt(weight * (score * (1 - score) + weight / 4)) / (1 + weight)
    return max(0.0, centre - margin), min(1.0, centre + margin)


def _fit_elo(
    counts: Mapping[Outcome, int], evidence: Mapping[Outcome, float], names: list[str]
) -> tuple[list[float], list[float]]:
    """The likeliest ratings if a side wins in proportion to 10^(its mean rating / 400)."""
    if not names:
        return [], []
    unit = dict(zip(names, np.eye(len(names)), strict=True))
    # For each seating: its sides' shares of the wins, by all games and by the different ones.
    tables: dict[tuple[tuple[str, ...], ...], list[Any]] = {}
    for game, times in counts.items():
        if game.winners:
            seating = tuple(tuple(game.seats[corner] for corner in team) for team in game.teams)
            totals = tables.setdefault(seating, [0, 0])
            totals[0] += times * np.array(game.shares())
            totals[1] += evidence[game]
    contests = [
        (np.array([np.mean([unit[name] for name in side], axis=0) for side in seating]), *totals)
        for seating, totals in sorted(tables.items())
    ]
    prior, ratings = (ELO_PER_LOGIT / PRIOR_ELO) ** 2, np.zeros(len(names))
    for _ in range(_NEWTON_STEPS):
        slope, curvature = -prior * ratings, prior * np.eye(len(names))
        certainty = curvature.copy()
        for sides, wins, different in contests:
            chances = np.exp(sides @ ratings)
            chances /= chances.sum()
            slope = slope + sides.T @ (wins - wins.sum() * chances)
            bend = sides.T @ (np.diag(chances) - np.outer(chances, chances)) @ sides
            curvature += wins.sum() * bend
            certainty += different * bend
        step = np.linalg.solve(curvature, slope)
        ratings += step / max(1, np.abs(step).max())
        if np.abs(step).max() < 1e-6:
            break
    centred = np.eye(len(names)) - 1 / len(names)
    variances = np.diag(centred @ np.linalg.inv(certainty) @ centred).clip(0)
    elos, margins = ELO_PER_LOGIT * ratings, Z_95 * ELO_PER_LOGIT * np.sqrt(variances)
    return elos.round(6).tolist(), margins.round(6).tolist()  # equals must tie exactly
