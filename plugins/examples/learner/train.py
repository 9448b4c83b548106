"""Learns by self-play which positions promise progress, and saves a bot that plays by that.

python train.py FOLDER [ROUNDS]
"""

import shutil
import sys
from pathlib import Path
from typing import Any

import numpy as np
from learner import rate
from sklearn.neural_network import MLPRegressor

from qtcheckers.learning import Batch

GAMES, MOST_CHOICES, EXPLORING = 128, 80, 0.05
SPOILING = 20  # what the rival's whole crossing costs us: about half of what ours is worth
AVERAGED = 0.1  # the saved weights are a mean over this share of the training, which is steadier


def train(rounds: int) -> list[Any]:
    """Q-learning: a position is worth our best next move, less what the rival gains before it."""
    games = Batch(GAMES, masks=False, most_rounds=60, seed=0)
    model = MLPRegressor(hidden_layer_sizes=[128], learning_rate_init=0.001, random_state=0)
    model.partial_fit(games.observations.reshape(GAMES, -1).astype(np.float32), np.zeros(GAMES))
    rows, random = np.arange(GAMES), np.random.default_rng(0)
    waiting = np.zeros((GAMES, 2, 2 * 121), np.float32)  # each player's last position
    rivals_gain = np.zeros(GAMES, np.float32)
    means = [weights.copy() for weights in (*model.coefs_, *model.intercepts_)]
    for _ in range(2 * rounds):
        weights = [*model.coefs_, *model.intercepts_]
        for mean, latest in zip(means, weights, strict=True):
            mean += (latest - mean) / (AVERAGED * rounds)
        actions, movers = games.legal[:, :MOST_CHOICES], games.movers.copy()
        merits, after = rate(weights, games.observations, actions)
        merits[np.arange(MOST_CHOICES) >= games.legal_counts[:, None]] = -np.inf
        has_moved = waiting[rows, movers].any(axis=1)
        if has_moved.any():
            worth = merits.max(axis=1) - SPOILING * rivals_gain
            model.partial_fit(waiting[rows, movers][has_moved], worth[has_moved])
        noise = np.where(random.random((GAMES, 1)) < EXPLORING, 1, 0.02)
        picks = (merits + noise * random.gumbel(size=merits.shape)).argmax(axis=1)
        waiting[rows, movers], before = after(picks), games.progress[rows, movers]
        _, terminated, truncated = games.step(actions[rows, picks])
        rivals_gain = games.progress[rows, movers] - before
        waiting[terminated | truncated] = 0
    return means


if __name__ == "__main__":
    folder, trained = Path(sys.argv[1]), train(int(sys.argv[2]) if sys.argv[2:] else 30_000)
    folder.mkdir(parents=True, exist_ok=True)
    np.savez(folder / "learner.npz", *trained)
    shutil.copy(Path(__file__).with_name("learner.py"), folder)
