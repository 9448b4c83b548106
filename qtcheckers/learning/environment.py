"""One game as a PettingZoo environment."""

from dataclasses import replace
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from ..arena.entrants import look_up
from ..core.errors import InputError
from ..core.move import Move
from ..core.position import Sides
from ..players.api import Strategy
from ..players.player import Player, Question
from .encoding import PLANE, action_count, action_mask, first_moment, move_of, observe


class Environment(AECEnv):  # type: ignore[misc]
    """Owns the game, and the opponent's players."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "qtcheckers_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        players: int,
        variant: str,
        partners: bool,
        sides: Sides | None,
        opponent: str | type[Strategy] | None,
        seat: int,
        seconds: float,
        most_rounds: int,
        render_mode: str | None,
    ) -> None:
        super().__init__()
        self.render_mode = render_mode
        self._start = self._game = first_moment(players, variant, partners, sides)
        self._seconds, self._most_rounds, self._random = seconds, most_rounds, Random()
        self._opponents: dict[int, Player] = {}
        start = self._start.position
        if not 0 <= seat < players:
            raise InputError(f"the seat is 0 to {players - 1}, not {seat}")
        if opponent:
            (entrant,), _ = look_up([opponent], variant, third_party=True)
            entrant.entry.check_plays(self._start.variant.name, players)
            others = set(start.order) - set(start.team(start.order[seat]))
            self._opponents = {corner: entrant.on_one_core().player() for corner in others}
        self._names = {
            c: f"player_{n}" for n, c in enumerate(start.order) if c not in self._opponents
        }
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
        self._game = self._start
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict(self.terminations)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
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
        return str(self._game.position) if self.render_mode else None

    def close(self) -> None:
        for player in self._opponents.values():
            player.close()

    def _is_over(self) -> bool:
        return bool(self._game.end) or self._game.rounds >= self._most_rounds

    def _play(self, move: Move) -> None:
        # Truncation takes the place of the rule on progress, which would reward standing still.
        self._game = replace(self._game, last_progress=self._game.rounds).apply(move)

    def _go_on(self) -> None:
        """Plays the opponent's moves, up to an agent's turn or the end."""
        while not self._is_over() and (player := self._opponents.get(self.position.to_move)):
            seed, history = self._random.getrandbits(63), self._game.history()
            self._play(player.choose(Question(self.position, self._seconds, seed, history=history)))
        self.agent_selection = self._names.get(self.position.to_move, self.agents[0])
        if self._game.end:
            winners, order = self._game.winners, self.position.order
            prize = 0.0 if len(winners) == len(order) > 1 else 1.0
            self.rewards = {a: prize if self._corners[a] in winners else -1.0 for a in self.agents}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        elif self._is_over():
            self.truncations = dict.fromkeys(self.agents, True)
