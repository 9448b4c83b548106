"""Strong players with one planted weakness each. They share no code with the review's reasons."""

from dataclasses import replace
from itertools import pairwise
from random import Random

from qtcheckers import Turn, coordinates, hole_at, kernel, row
from qtcheckers_engine.levels import Expert, Master
from support import new_game

NODES = 2500


def best_gain(position, corner):
    theirs = replace(position, to_move=corner)
    return max(map(theirs.gain, kernel.legal_moves(theirs)))


def wanders_back(position, moves, game, random):
    return [m for m in moves if position.gain(m) < 0] if game.rounds % 6 == 5 else moves


def opens_at_random(position, moves, game, random):
    return (
        [random.choice([m for m in moves if len(m.path) == 2 and position.gain(m) >= 0])]
        if game.rounds < 4
        else moves
    )


def stops_at_the_targets_edge(position, moves, game, random):
    """It enters by the nearest hole, and moves inside the target only when nothing else gains."""
    target, owner = position.rules.target_of(position.owner), position.owner
    outside = [m for m in moves if m.origin not in target]
    outside = [m for m in outside if m.destination not in target or row(m.destination, owner) == 13]
    return outside if any(position.gain(m) > 0 for m in outside) else moves


def forgets_two_marbles(position, moves, game, random):
    owner = position.owner
    last = sorted(position.marbles(owner), key=lambda hole: row(hole, owner))[:2]
    others = [m for m in moves if m.origin not in last and position.gain(m) >= 0]
    return others if game.rounds < 24 and any(position.gain(m) > 0 for m in others) else moves


def jumps_only_its_own(position, moves, game, random):
    def is_own(start, end):
        x, y = (a + b for a, b in zip(coordinates(start), coordinates(end), strict=True))
        return x % 2 or y % 2 or position.at(hole_at(x // 2, y // 2)) == position.owner

    return [m for m in moves if all(is_own(*hop) for hop in pairwise(m.path))]


def never_gets_in_the_way(position, moves, game, random):
    """Of the moves that go forward, those that leave the rival the most, or nearly."""
    forward = [m for m in moves if position.gain(m) >= 0] or moves
    left = {m: best_gain(position.play(m), (position.owner + 3) % 6) for m in forward}
    return [m for m in forward if left[m] >= max(left.values()) - 1]


def sees_one_jump(position, moves, game, random):
    return [m for m in moves if len(m.path) == 2]


def builds_nothing(position, moves, game, random):
    """It takes any chain that is there, but makes no quiet move that prepares one."""
    most = max(map(position.gain, moves))
    good = [m for m in moves if position.gain(m) >= max(1, most - 1)] or moves
    after = {m: best_gain(position.play(m), position.owner) for m in good}
    return [m for m in good if after[m] <= max(2, min(after.values()))]


WEAKNESSES = {
    "going-backwards": wanders_back,
    "weak-opening": opens_at_random,
    "poor-packing": stops_at_the_targets_edge,
    "leaving-stragglers": forgets_two_marbles,
    "not-borrowing": jumps_only_its_own,
    "not-blocking": never_gets_in_the_way,
    "missing-chains": sees_one_jump,
    "not-building-ladders": builds_nothing,
}


def game_with(weakness, seed):
    """Corner 0 has the weakness. Its rival is like a good person, who races."""
    game, random, players = new_game(), Random(seed), {0: Master(), 3: Expert()}
    while not game.end:
        position, moves = game.position, game.position.legal_moves()
        if position.to_move == 0:
            moves = WEAKNESSES[weakness](position, moves, game, random) or moves
        terms = {"seed": f"{seed}/{game.move_count}", "history": game.history(), "_moves": moves}
        turn = Turn(position, options={"nodes": NODES}, **terms)
        game = game.apply(players[position.to_move].choose(turn))
    return game
