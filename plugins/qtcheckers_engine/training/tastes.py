"""Fits each style's taste in moves to games between real strategies."""

from collections.abc import Iterator
from random import Random
from typing import Any

import numpy as np

from qtcheckers import Move, Position, Rules, Strategy, Turn
from qtcheckers_baselines import Distance, Greedy

from ..layout import Style
from ..levels import Level, Master
from ..reading import OPENING_ROUNDS, TABLES_OF_A_KIND
from ..traits import TRAITS, traits_beside

Example = tuple[type[Strategy], dict[str, int]]

# A deep search is harder to foresee than a shallow one, so the examples must have both.
EXAMPLES: dict[Style, list[Example]] = {
    Style.SPOILER: [(Master, {"nodes": nodes}) for nodes in (1000, 3000, 9000)],
    Style.RACER: [(Level, {"step": step}) for step in range(10, 15)],
    Style.CARELESS: [(Level, {"step": step}) for step in range(1, 9)],
    Style.GREEDY: [(Greedy, {})],
    Style.PLANNER: [(Distance, {})],
}
SHARES = 3, 3, 2, 1, 3  # of the seats, in the order of the styles
GAMES, ROUNDS, SECONDS = 60, 26, 0.015
SHRINKAGE = 1e-3  # keeps weights small that the moves don't settle
NEWTON_STEPS = 20


def fit_tastes(rules: Rules, seed: int) -> Any:
    """A row of weights for each style."""
    start = Position.start(max(rules.player_counts), rules)
    choices = {style: list[Any]() for style in Style}
    for game in range(GAMES):
        for style, position, move in _moves_of_a_game(start, Random(f"{seed}/{game}")):
            choices[style].append(traits_beside(position, move))
    return np.array([likeliest_weights(choices[style]) for style in Style])


def likeliest_weights(choices: list[Any]) -> Any:
    """For a player whose odds of a move are e to the power of its weighted traits."""
    weights = np.zeros(TRAITS)
    for _ in range(NEWTON_STEPS):
        curvature = SHRINKAGE * len(choices) * np.eye(TRAITS)
        slope = curvature @ weights
        for traits in choices:
            chances = np.exp(traits @ weights)
            chances /= chances.sum()
            expected = chances @ traits
            slope += expected
            curvature += (traits.T * chances) @ traits - np.outer(expected, expected)
        weights -= np.linalg.solve(curvature, slope)
    return weights


def _moves_of_a_game(position: Position, random: Random) -> Iterator[tuple[Style, Position, Move]]:
    players, history = len(position.order), list[tuple[Position, Move]]()
    kinds = random.choices(list(Style), SHARES, k=players)
    if random.random() < TABLES_OF_A_KIND:  # a table of spoilers has jams that no other has
        kinds = kinds[:1] * players
    styles = dict(zip(position.order, kinds, strict=True))
    examples = {corner: random.choice(EXAMPLES[style]) for corner, style in styles.items()}
    seats = {corner: (strategy(), options) for corner, (strategy, options) in examples.items()}
    while len(history) < players * ROUNDS and not position.finished:
        if len(history) < players * OPENING_ROUNDS:
            move = random.choice([m for m in position.legal_moves() if position.gain(m) > 0])
        else:
            strategy, options = seats[position.to_move]
            turn = Turn(
                position,
                seconds=SECONDS,
                seed=random.getrandbits(32),
                options=options,
                history=history,
            )
            move = strategy.choose(turn)
            yield styles[position.to_move], position, move
        history.append((position, move))
        position = position.play(move)
