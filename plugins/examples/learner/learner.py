"""The bot that `train.py` trains. It needs NumPy alone, so it also plays in the app."""

from collections.abc import Callable
from typing import Any

import numpy as np

from qtcheckers import HOLES, Move, Option, Rules, Strategy, Turn, distance, hookimpl, tip
from qtcheckers.learning import action_of, observe

DISCOUNT = 0.85
STEPS = np.array([distance(hole, tip(3)) for hole in HOLES], np.float32)
COSTS = (STEPS + 0.04 * STEPS**2) / 4  # a straggler's step counts more


def rate(weights: list[Any], observations: Any, actions: Any) -> tuple[Any, Callable[[Any], Any]]:
    """Each game's actions by their progress and promise; and the inputs after a pick of them."""
    first, second, first_bias, second_bias = weights
    inputs = observations.reshape(len(observations), -1).astype(np.float32)
    marbles = observations[:, 0].nonzero()[1].reshape(len(inputs), -1)
    origins = np.take_along_axis(marbles, actions // 121 % marbles.shape[1], axis=1)
    destinations = actions % 121
    hidden = first[destinations]  # a move changes two inputs, so the first layer is only updated
    hidden -= first[origins]
    hidden += (inputs @ first + first_bias)[:, None]
    promise = np.maximum(hidden, 0, out=hidden) @ second[:, 0] + second_bias

    def after(picks: Any) -> Any:
        rows = np.arange(len(inputs))
        inputs[rows, origins[rows, picks]], inputs[rows, destinations[rows, picks]] = 0, 1
        return inputs

    return COSTS[origins] - COSTS[destinations] + DISCOUNT * promise, after


class Learner(Strategy):
    """Has learnt by self-play which positions promise progress."""

    name = "learner"
    player_counts, variants = (2,), ("classic",)
    options = (Option("weights", "learner.npz", "The trained network", is_file=True),)

    def prepare(self, rules: Rules) -> None:
        self._weights = list(np.load(self.option_values["weights"]).values())

    def choose(self, turn: Turn) -> Move:
        actions = np.array([[action_of(turn.position, move) for move in turn.moves]])
        merits, _ = rate(self._weights, observe(turn.position)[None], actions)
        return turn.moves[int(np.argmax([m + turn.random.gauss(0, 0.02) for m in merits[0]]))]


@hookimpl
def qtcheckers_strategies() -> list[type[Strategy]]:
    return [Learner]
