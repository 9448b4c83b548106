"""Learns by self-play which positions promise progress, and saves a bot that plays by that.

python train.py FOLDER [ROUNDS]
"""

import shutil
import sys
from pathlib import Path

import numpy as np
from learner import rate
from sklearn.neural_network import MLPRegressor

from qtcheckers.learning import Batch

GAMES, MOST_CHOICES, EXPLORING = 256, 80, 0.05


def train(rounds: int) -> MLPRegressor:
    """Q-learning: the position after a move is worth as much as its mover's best next move."""
    games, random = Batch(GAMES, masks=False, most_rounds=60, seed=0), np.random.default_rng(0)
    model = MLPRegressor(hidden_layer_sizes=[128], learning_rate_init=0.001, random_state=0)
    model.partial_fit(games.observations.reshape(GAMES, -1).astype(np.float32), np.zeros(GAMES))
    rows = np.arange(GAMES)
    waiting = np.zeros((GAMES, 2, 2 * 121), np.float32)  # each player's last position
    for _ in range(2 * rounds):
        actions, movers = games.legal[:, :MOST_CHOICES], games.movers.copy()
        merits, after = rate([*model.coefs_, *model.intercepts_], games.observations, actions)
        merits[np.arange(MOST_CHOICES) >= games.legal_counts[:, None]] = -np.inf
        has_moved = waiting[rows, movers].any(axis=1)
        if has_moved.any():
            model.partial_fit(waiting[rows, movers][has_moved], merits.max(axis=1)[has_moved])
        noise = random.gumbel(size=merits.shape) * np.where(
            random.random((GAMES, 1)) < EXPLORING, 1, 0.02
        )
        picks = (merits + noise).argmax(axis=1)
        waiting[rows, movers] = after(picks)
        _, terminated, truncated = games.step(actions[rows, picks])
        waiting[terminated | truncated] = 0
    return model


if __name__ == "__main__":
    folder, trained = Path(sys.argv[1]), train(int(sys.argv[2]) if sys.argv[2:] else 9000)
    folder.mkdir(parents=True, exist_ok=True)
    np.savez(folder / "learner.npz", *trained.coefs_, *trained.intercepts_)
    shutil.copy(Path(__file__).with_name("learner.py"), folder)
