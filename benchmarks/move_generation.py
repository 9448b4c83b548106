"""Perft in the kernel, in plain Python and in OpenSpiel, from the same positions."""

import time
from dataclasses import replace
from random import Random

import pyspiel

from qtcheckers import Position, coordinates, hole_at, kernel
from qtcheckers_variants import qtcheckers_variants

RULES = {variant.name: variant.rules for variant in qtcheckers_variants()}
DIRECTIONS = [(0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1)]  # in OpenSpiel's order
PASS_ACTION = 6 * 121
MIDDLE_GAME_PLIES = 24


def open_spiel_moves(state, occupied):
    """The state after each whole move, by its ends. OpenSpiel plays a chain hop by hop."""
    mover, found = state.current_player(), {}

    def walk(now, origin):
        for action in now.legal_actions():
            if action == PASS_ACTION:
                continue
            start, direction = divmod(action, 6)
            (x, y), (dx, dy) = coordinates(start), DIRECTIONS[direction]
            reach = 2 if hole_at(x + dx, y + dy) in occupied else 1
            ends = start if origin is None else origin, hole_at(x + reach * dx, y + reach * dy)
            if ends not in found and ends[0] != ends[1]:
                child = now.child(action)
                may_go_on = child.current_player() == mover
                found[ends] = child.child(PASS_ACTION) if may_go_on else child
                if may_go_on:
                    walk(child, ends[0])

    walk(state, None)
    return found


def open_spiel_perft(state, occupied, depth):
    moves = open_spiel_moves(state, occupied)
    if depth == 1:
        return len(moves)
    return sum(open_spiel_perft(s, occupied ^ set(ends), depth - 1) for ends, s in moves.items())


def core_perft(position, depth):
    moves = position.legal_moves()
    return len(moves) if depth == 1 else sum(core_perft(position.play(m), depth - 1) for m in moves)


def occupied_holes(position):
    return {hole for corner in position.order for hole in position.marbles(corner)}


def middle_game():
    position, random = Position.start(2, RULES["open"]), Random(1)
    state = pyspiel.load_game("chinese_checkers").new_initial_state()
    for _ in range(MIDDLE_GAME_PLIES):
        move = max(position.legal_moves(), key=lambda m: position.gain(m) + 2 * random.random())
        state = open_spiel_moves(state, occupied_holes(position))[move.origin, move.destination]
        position = position.play(move)
    return position, state


def measure(name, count, *arguments):
    began = time.perf_counter()
    nodes = count(*arguments)
    speed = nodes / (time.perf_counter() - began) / 1e6
    print(f"{name:16} depth {arguments[-1]} {nodes:>14,} nodes {speed:9.2f} million a second")


def main():
    position, state = middle_game()
    print(position)
    measure("OpenSpiel", open_spiel_perft, state, occupied_holes(position), 3)
    measure("core, open", core_perft, position, 3)
    print(f"the kernel counts {kernel.perft(position, 3):,} at depth 3")
    for name in ("open", "classic", "super"):
        measure(f"kernel, {name}", kernel.perft, replace(position, rules=RULES[name]), 5)


if __name__ == "__main__":
    main()
