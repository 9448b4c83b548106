"""One network's training run: seeded, and resumable from a checkpoint."""

import time
from pathlib import Path

import numpy as np

from qtcheckers import Position, kernel

from ..duel import TABLE, new_duel
from ..evaluator import new_evaluator, seat
from ..networks import FAMILIES, Kind, Network, by_distance
from .learner import BATCH, Learner
from .recipes import Recipe
from .selfplay import GAME, MOST_PLIES, play_game

POSITIONS_PER_ROUND = 64 * BATCH
KEPT_ROUNDS = 40
FIRST_RATE, LAST_RATE = 1e-3, 1e-5
GREEDY_ROUNDS = 6  # played by distance alone, with the real result as the target
ONE_PLY_SHARE = 0.25  # searching pays only once the network knows the game
TRACE = 0.6
# Of 1024 seats, these play by distance, or the seats would learn to rely on each other's ladders.
STRANGERS = 450
# Of 1024 moves, these are blurred. Alone, nothing else varies the games.
EXPLORING = {Kind.DUEL: 80, Kind.TABLE: 80, Kind.SOLO: 300}
CHECKPOINT_SECONDS = 120


class Run:
    def __init__(
        self, recipe: Recipe, seed: int, checkpoint: Path, parent: Network | None = None
    ) -> None:
        self._recipe, self._seed, self._checkpoint = recipe, seed, checkpoint
        rules = FAMILIES[recipe.family]
        self._starts = [Position.start(players, rules) for players in recipe.tables]
        self._by_distance = by_distance(recipe.kind, rules)
        random = np.random.default_rng(seed)
        self._learner = Learner(recipe.kind, recipe.width, parent or self._by_distance, random)
        size, marbles = KEPT_ROUNDS * POSITIONS_PER_ROUND, max(recipe.tables) * len(rules.home)
        self._inputs = np.zeros((size, marbles), np.uint16)
        self._targets = np.zeros(size, np.float32)
        self.round = 0
        if checkpoint.exists():
            with np.load(checkpoint) as saved:
                self._learner.state, self.round = saved["state"], int(saved["round"])
                self._inputs, self._targets = saved["inputs"], saved["targets"]

    def train(self, until: int) -> Network:
        """Trains up to that round."""
        saved_at = time.monotonic()
        while self.round < until:
            random = np.random.default_rng([self._seed, self.round])
            length = self._play(random)
            error = self._learn(random)
            self.round += 1
            if self.round % 20 == 0:
                print(
                    f"{self._recipe.name} {self.round}/{self._recipe.rounds}: "
                    f"{length:.2f} moves a crossing, error {error:.3f}",
                    flush=True,
                )
            if time.monotonic() - saved_at > CHECKPOINT_SECONDS or self.round == until:
                self._save()
                saved_at = time.monotonic()
        return self._learner.network()

    def _play(self, random: np.random.Generator) -> float:
        """Fills this round's part of the store. Returns the mean length of a crossing."""
        recipe, greedy = self._recipe, self.round < GREEDY_ROUNDS and not self._recipe.parent
        network = self._by_distance if greedy else self._learner.network()
        evaluator, duel = new_evaluator(recipe.kind, network), new_duel()
        table, game = np.zeros(1, TABLE)[0], np.zeros(1, GAME)[0]
        duel["node_limit"] = 1 << 62
        game["is_duel"], game["trace"] = recipe.kind is Kind.DUEL, 1 if greedy else TRACE
        game["depth"] = recipe.depth if self.round >= ONE_PLY_SHARE * recipe.rounds else 1
        inputs = np.zeros((POSITIONS_PER_ROUND + MOST_PLIES, self._inputs.shape[1]), np.uint16)
        targets = np.zeros(len(inputs), np.float32)
        game["exploring"] = EXPLORING[recipe.kind]
        game["strangers"] = STRANGERS if recipe.kind is Kind.TABLE else 0
        boards = [kernel.new_board(start) for start in self._starts]
        noted = crossings = 0
        while noted < POSITIONS_PER_ROUND:
            which, seed = divmod(int(random.integers(len(boards) << 48)), 1 << 48)
            order = self._starts[which].order
            starter = seed % len(order)
            seat(evaluator, order[starter:] + order[:starter])
            plies = play_game(
                boards[which], evaluator, duel, table, game, seed, inputs[noted:], targets[noted:]
            )
            noted += plies
            crossings += len(order) if plies else 0
        start = self.round % KEPT_ROUNDS * POSITIONS_PER_ROUND
        part = slice(start, start + POSITIONS_PER_ROUND)
        self._inputs[part] = inputs[:POSITIONS_PER_ROUND]
        self._targets[part] = targets[:POSITIONS_PER_ROUND]
        return noted / crossings

    def _learn(self, random: np.random.Generator) -> float:
        # Early targets go stale fast, so the window of recent rounds widens as training goes on.
        window = min(1 + self.round // 12, KEPT_ROUNDS) * POSITIONS_PER_ROUND
        ages = random.integers(window, size=self._recipe.reuse * POSITIONS_PER_ROUND)
        picks = ((self.round + 1) * POSITIONS_PER_ROUND - 1 - ages) % len(self._targets)
        left = 1 - self.round / self._recipe.rounds
        rate = LAST_RATE + (FIRST_RATE * min(1, (self.round + 1) / 8) - LAST_RATE) * left**2
        return self._learner.fit(self._inputs, self._targets, picks, rate)

    def _save(self) -> None:
        self._checkpoint.parent.mkdir(parents=True, exist_ok=True)
        partial = self._checkpoint.with_suffix(".partial.npz")
        state = self._learner.state
        np.savez(partial, state=state, round=self.round, inputs=self._inputs, targets=self._targets)
        partial.replace(self._checkpoint)
