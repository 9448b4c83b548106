"""One game as a PettingZoo environment."""

from dataclasses import replace
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from ..arena.entrants import look_up
from ..core.drawing import as_text
from ..core.errors import InputError
from ..core.game import Game
from ..core.move import Move
from ..core.position import Position
from ..core.rules import Variant
from ..players.api import Strategy
from ..players.player import Player, Question
from .encoding import PLANE, action_count, action_mask, move_of, observe, progress


class Environment(AECEnv):  # type: ignore[misc]
    """Owns the game, and the opponent's players."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "qtcheckers_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        variant: Variant,
        starts: list[Position],
        opponent: str | type[Strategy] | None,
        seat: int,
        seconds: float,
        most_rounds: int,
        render_mode: str | None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise InputError(f'the only render mode is "ansi", not {render_mode!r}')
        self.render_mode = render_mode
        start, players = starts[0], len(starts[0].order)
        self._variant, self._starts, self._game = variant, starts, Game.begin(variant, start)
        self._history: list[tuple[Position, Move]] = []
        self._seconds, self._most_rounds, self._random = seconds, most_rounds, Random()
        if not 0 <= seat < players:
            raise InputError(f"the seat is 0 to {players - 1}, not {seat}")
        own = start.team(start.order[seat]) if opponent else start.order
        self._names = {c: f"player_{n}" for n, c in enumerate(start.order) if c in own}
        self._opponent = opponent
        self._opponents = self._new_opponents()
        self._corners = {name: corner for corner, name in self._names.items()}
        self.possible_agents = list(self._corners)
        actions = action_count(start)
        self.action_spaces = {name: spaces.Discrete(actions) for name in self._corners}
        self.observation_spaces = {
            name: spaces.Dict(
                observation=spaces.Box(0, 1, (players, PLANE), np.int8),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for name in self._corners
        }

    def __getstate__(self) -> dict[str, Any]:
        """An opponent may be a process, so a copy gets new ones, which have the game's history."""
        return {name: value for name, value in vars(self).items() if name != "_opponents"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self._opponents = self._new_opponents()

    @property
    def position(self) -> Any:
        return self._game.position

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random = Random(int(seed))
        for player in self._opponents.values():
            player.end_game()
        self._game, self._history = Game.begin(self._variant, self._random.choice(self._starts)), []
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict(self.terminations)
        self._go_on()

    def observe(self, agent: str) -> dict[str, Any]:
        position, corner = self._game.position, self._corners[agent]
        if position.to_move == corner and not self._is_over():
            return {"observation": observe(position), "action_mask": action_mask(position)}
        nothing = np.zeros(action_count(position), np.int8)
        return {"observation": observe(position, corner), "action_mask": nothing}

    def step(self, action: Any) -> None:
        if self._is_over():
            self._was_dead_step(action)
        else:
            self._play(move_of(self._game.position, action))
            self._go_on()

    def render(self) -> str | None:
        return as_text(self._game.position) if self.render_mode else None

    def close(self) -> None:
        for player in self._opponents.values():
            player.close()

    def _new_opponents(self) -> dict[int, Player]:
        if not self._opponent:
            return {}
        order = self._game.position.order
        (entrant,), _ = look_up([self._opponent], self._variant, third_party=True)
        entrant.entry.check_plays(self._variant.name, len(order))
        return {c: entrant.on_one_core().player() for c in order if c not in self._names}

    def _is_over(self) -> bool:
        return bool(self._game.end) or self._game.rounds >= self._most_rounds

    def _play(self, move: Move) -> None:
        # Truncation takes the place of the rule on progress, which would reward standing still.
        game = replace(self._game, last_progress=self._game.rounds).apply(move)
        self._history.append((self.position, move))
        self._game = replace(game, previous=None)  # a long chain of them can't be pickled

    def _go_on(self) -> None:
        """Plays the opponent's moves, up to an agent's turn or the end."""
        while not self._is_over() and (player := self._opponents.get(self.position.to_move)):
            seed, history = self._random.getrandbits(63), tuple(self._history)
            self._play(player.choose(Question(self.position, self._seconds, seed, history=history)))
        self.agent_selection = self._names.get(self.position.to_move, self.agents[0])
        shares = dict(zip(self.position.order, progress(self.position).tolist(), strict=True))
        self.infos = {agent: {"progress": shares[self._corners[agent]]} for agent in self.agents}
        if self._game.end:
            winners, order = self._game.winners, self.position.order
            prize = 0.0 if len(winners) == len(order) > 1 else 1.0
            self.rewards = {a: prize if self._corners[a] in winners else -1.0 for a in self.agents}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        elif self._is_over():
            self.truncations = dict.fromkeys(self.agents, True)
