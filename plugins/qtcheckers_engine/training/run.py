"""One network's training run: seeded, and resumable from a checkpoint."""

import hashlib
import time
from pathlib import Path

import numpy as np

from qtcheckers import InputError, Position, kernel
from qtcheckers_baselines import distance

from ..costs import plain_costs
from ..judging import new_judge
from ..knowledge import FAMILIES, Knowledge
from ..layout import PLANE, Network, Style
from ..network import clear_layers
from ..nodes import NODE, ROOT
from ..reach import empty_reach
from ..reading import OPENING_ROUNDS
from ..seats import new_seats
from ..tree import new_walk
from .field import choose_habits, prepare_planning
from .learner import Learner
from .recipes import Recipe
from .selfplay import GAME, MOST_PLIES, POLICY_LESSON, VALUE_LESSON, play_game

KEPT_ROUNDS = 16  # learning from the newest games alone, it forgets how others play
LAST_RATE = 1e-5
RESULT_ROUNDS = 4  # a new network's verdicts are worthless, so these learn from real results
QUICK_VISITS = 12
RANDOM_OPENINGS = 0.6  # the share of games that begin as a match's do
TRACE = 0.4  # the λ of TD(λ), for one round of turns
CHECKPOINT_SECONDS = 600
ALL_SPOILERS, ONE_AMONG_OTHERS = 0.12, 0.5  # shares of the games with more than two players
FIELD = {Style.RACER: 0.4, Style.PLANNER: 0.38, Style.CARELESS: 0.14, Style.GREEDY: 0.08}


class Run:
    """Owns the learner, and the lessons of the last rounds."""

    def __init__(
        self, recipe: Recipe, seed: int, checkpoint: Path, parent: Network | None = None
    ) -> None:
        self._recipe, self._seed, self._checkpoint = recipe, seed, checkpoint
        rules = FAMILIES[recipe.family]
        self._starts = [
            Position.start(
                players,
                rules,
                partners=size == 2,
                sides=[(0, 2, 4), (1, 3, 5)] if size == 3 else None,
            )
            for players, size in recipe.seatings
        ]
        self._learner = Learner(np.array(plain_costs(rules, 0)), np.random.default_rng(seed))
        if parent is not None:
            self._learner.start_from(parent)
        self._basis = _basis(recipe, seed, self._learner.state)
        shape = KEPT_ROUNDS, recipe.lessons + 6 * MOST_PLIES
        self._values = np.zeros(shape, VALUE_LESSON)
        self._policies = np.zeros(shape, POLICY_LESSON)
        self._counts = np.zeros(KEPT_ROUNDS, np.int64)  # of each round's positions
        self.round = 0
        if checkpoint.exists():
            self._resume()

    def train(self, until: int) -> Network:
        """Trains up to that round."""
        saved_at = time.monotonic()
        while self.round < until:
            random = np.random.default_rng([self._seed, self.round])
            length = self._play(random)
            error, loss = self._learn(random)
            self.round += 1
            if self.round % 10 == 0:
                print(
                    f"{self._recipe.name} {self.round}/{self._recipe.rounds}: {length:.2f} moves a "
                    f"crossing, value error {error:.3f}, policy loss {loss:.3f}",
                    flush=True,
                )
            if time.monotonic() - saved_at > CHECKPOINT_SECONDS or self.round == until:
                self._save()
                saved_at = time.monotonic()
        return self._learner.network()

    def _play(self, random: np.random.Generator) -> float:
        """Replaces the oldest round's lessons. Returns the mean length of a crossing."""
        recipe = self._recipe
        slot = self.round % KEPT_ROUNDS
        network = self._learner.network()
        rules = FAMILIES[recipe.family]
        knowledge = Knowledge(network, np.zeros((6, PLANE), np.int32), foresight=0)
        judges = new_judge(rules, knowledge), new_judge(rules, knowledge, [Style.RACER] * 6)
        root, game = (np.zeros(1, kind)[0] for kind in (ROOT, GAME))
        prepare_planning(game["planning"], self._starts[0])
        search = *judges, new_walk(), root, np.zeros(1 << 12, NODE)
        is_quick = self.round < recipe.quick_share * recipe.rounds
        game["visits"] = QUICK_VISITS if is_quick else recipe.visits
        trace = 0.95 if self.round < RESULT_ROUNDS and not recipe.parent else TRACE
        plies = crossings = 0
        while game["values"] < recipe.lessons:
            start = self._starts[random.integers(len(self._starts))]
            seats, players = new_seats(start), len(start.order)
            seats["order"][:players] = np.roll(start.order, random.integers(players))
            game["trace"] = trace ** (1 / max(2, players))
            game["opening"] = OPENING_ROUNDS * players * (random.random() < RANDOM_OPENINGS)
            styles = _draw_field(start, random) if recipe.has_other_styles else [Style.SPOILER] * 6
            for player, style in zip(game["players"], styles, strict=True):
                choose_habits(player, style, random)
            clear_layers(judges[0]["layers"], styles)
            for judge in judges:
                judge["survey"]["reach"] = empty_reach(rules)
            search[-1]["key"] = 0
            lessons = self._values[slot], self._policies[slot]
            plies += play_game(kernel.new_board(start), network, seats, *search, game, *lessons)
            crossings += players
        self._counts[slot] = game["policies"]
        for name in ("of", "first"):  # from now on they count through all the rounds
            self._policies[name][slot, : game["policies"]] += slot * self._values.shape[1]
        return plies / crossings

    def _learn(self, random: np.random.Generator) -> tuple[float, float]:
        # Early targets go stale fast, so the window of recent rounds widens as training goes on.
        window = min(1 + self.round // 5, KEPT_ROUNDS)
        count = int(self._recipe.reuse * self._counts[self.round % KEPT_ROUNDS])
        slots = (self.round - random.integers(window, size=count)) % KEPT_ROUNDS
        positions = self._policies[slots, random.integers(self._counts[slots])]
        left = 1 - self.round / self._recipe.rounds
        rate = (
            LAST_RATE + (self._recipe.rate * min(1, (self.round + 1) / 5) - LAST_RATE) * left**1.5
        )
        return self._learner.fit(self._values.ravel(), positions, rate)

    def _resume(self) -> None:
        with np.load(self._checkpoint) as saved:
            if "basis" not in saved or saved["basis"] != self._basis:
                raise InputError(
                    f"{self._checkpoint} was made with other code, or from other weights: "
                    "delete it to train afresh"
                )
            self._learner.state[:], self.round = saved["state"], int(saved["round"])
            self._values, self._policies = saved["values"], saved["policies"]
            self._counts = saved["counts"]

    def _save(self) -> None:
        self._checkpoint.parent.mkdir(parents=True, exist_ok=True)
        partial = self._checkpoint.with_suffix(".partial.npz")
        np.savez(
            partial,
            basis=self._basis,
            round=self.round,
            state=self._learner.state,
            values=self._values,
            policies=self._policies,
            counts=self._counts,
        )
        partial.replace(self._checkpoint)


def _draw_field(start: Position, random: np.random.Generator) -> list[Style]:
    """A style for each corner: all spoilers, one spoiler among one other kind, or any mix."""
    kinds, shares = list(FIELD), list(FIELD.values())
    styles, lot = [Style.SPOILER] * 6, random.random()
    if len(start.order) > 2 and lot > ALL_SPOILERS:
        is_mix = lot > ALL_SPOILERS + ONE_AMONG_OTHERS
        styles = [Style(kind) for kind in random.choice(kinds, 6 if is_mix else 1, p=shares)]
        styles *= 6 // len(styles)
        spoilers = random.integers(len(start.order)) if is_mix else 1
        for corner in random.permutation(start.order)[:spoilers]:
            styles[corner] = Style.SPOILER
    return styles


def _basis(recipe: Recipe, seed: int, first_state: np.ndarray) -> str:
    """A hash of all that a run depends on: its recipe, its first weights and the code."""
    folders = (
        Path(__file__).parents[1],
        Path(kernel.__file__).parent,
        Path(distance.__file__).parent,
    )
    files = (path for folder in folders for path in folder.rglob("*.py"))
    code = sorted(path.read_bytes() for path in files if path.name != "recipes.py")
    return hashlib.sha256(
        b"".join([repr((recipe, seed)).encode(), first_state.tobytes(), *code])
    ).hexdigest()
