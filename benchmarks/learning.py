"""Random games with an observation and a mask at each step: a batch beside OpenSpiel."""

import random
import resource
import time

import numpy as np

from qtcheckers.learning import Batch

GAMES, SECONDS = 4096, 3


def steps_a_second(step):
    began, steps = time.perf_counter(), 0
    while time.perf_counter() - began < SECONDS:
        steps += step()
    return steps / (time.perf_counter() - began)


def batch(players, threads, masks=True):
    games = Batch(GAMES, players, "open", threads=threads, masks=masks)
    return steps_a_second(lambda: len(games.step(games.random_actions())[0]))


def open_spiel(players):
    """Its step is a single hop, and its quickest way to an observation is an array in place."""
    import pyspiel
    from open_spiel.python.observation import make_observation

    game = pyspiel.load_game("chinese_checkers", {"players": players})
    observation, mask = make_observation(game), np.zeros(game.num_distinct_actions(), bool)

    def play():
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            observation.set_from(state, state.current_player())
            legal = state.legal_actions()
            mask[:] = False
            mask[legal] = True
            state.apply_action(random.choice(legal))
            steps += 1
        return steps

    return steps_a_second(play)


def main():
    ours = {
        players: (batch(players, 1), batch(players, 0), batch(players, 1, False))
        for players in (2, 6)
    }
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"the process, with {GAMES} games: {memory:.0f} MB at most")
    for players, (one_core, all_cores, unmasked) in ours.items():
        theirs = open_spiel(players)
        print(
            f"{players} players, steps a second: {one_core:,.0f} on one core, {all_cores:,.0f} on "
            f"all; OpenSpiel {theirs:,.0f}; {one_core / theirs:.1f} times as many. Without "
            f"masks {unmasked:,.0f} on one core; {unmasked / theirs:.1f} times"
        )


if __name__ == "__main__":
    main()
