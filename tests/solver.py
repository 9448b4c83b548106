"""Checks a puzzle by trying everything, with the plain rules and none of the generator's code."""

from functools import cache

from qtcheckers import Move, Position, distance
from qtcheckers.library.puzzles import VARIANTS


@cache
def can_finish(position, moves):
    outside = set(position.marbles(position.owner)) - position.rules.target_of(position.owner)
    if not outside or len(outside) > moves:
        return not outside
    return any(can_finish(position.play(move), moves - 1) for move in position.legal_moves())


def most_gained(position, moves):
    def gained(move):
        return position.gain(move) + most_gained(position.play(move), moves - 1)

    return max(map(gained, position.legal_moves())) if moves else 0


def is_sound(puzzle):
    """Whether its solution is legal and can't be bettered, and its goal asks for no less."""
    start = Position.parse(puzzle.position, VARIANTS[puzzle.variant])
    moves, game = [Move.parse(text) for text in puzzle.solution], puzzle.record().game
    for move in moves:
        assert puzzle.goal().verdict(game) is None
        game = game.apply(move)
    if not puzzle.goal().verdict(game):
        return False
    if puzzle.kind == "finish":
        return bool(game.position.finished) and not can_finish(start, len(moves) - 1)
    is_quiet = distance(moves[0].origin, moves[0].destination) == 1
    is_best = puzzle.goal().gain == most_gained(start, len(moves))
    return is_best and is_quiet == (puzzle.kind == "ladder")
