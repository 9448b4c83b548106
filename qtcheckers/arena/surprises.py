"""Positions that a bot meets now and then, and that its author has seldom thought of."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from ..core.board import distance, row
from ..core.move import PASS, Move
from ..core.position import Position, can_move
from ..players.api import choices

_MOST_ROUNDS = 150


class Surprise(NamedTuple):
    name: str
    position: Position
    history: list[tuple[Position, Move]]


def greedy_game(start: Position, random: Random) -> list[tuple[Position, Move]]:
    """Up to the first finish, if there is one in time."""

    def merit(move: Move) -> float:
        if move.is_pass:
            return 0
        return position.gain(move) - row(move.origin, position.owner) / 10 + random.random()

    position, history = start, list[tuple[Position, Move]]()
    while not position.finished and len(history) < _MOST_ROUNDS * len(start.order):
        history.append((position, max(choices(position), key=merit)))
        position = position.play(history[-1][1])
    return history


def surprises(start: Position) -> Iterator[Surprise]:
    history = greedy_game(start, Random(0))
    before, last_move = history[-1]
    end = before.play(last_move)
    if end.finished and end.owner not in end.finished:
        yield Surprise("the last round, after a rival has finished", end, history)
    if end.finished and (helper := replace(end, to_move=min(end.finished))).owner != helper.to_move:
        yield Surprise("helping a partner", helper, history)
    if stuck := _walled_in(start) or _walled_in(before):
        yield Surprise("a forced pass", stuck, [])
        yield Surprise("the move after a pass", stuck.play(PASS), [(stuck, PASS)])


def _walled_in(position: Position) -> Position | None:
    """The others' marbles fill every hole that the mover could reach, if they are enough."""
    owner, cells = position.owner, list(position.cells)
    rivals = (corner for corner in position.order if corner != owner)
    spare = [hole for corner in rivals for hole in position.marbles(corner)]
    spare.sort(key=lambda hole: min(distance(hole, own) for own in position.marbles(owner)))
    while spare and can_move(position):
        hole = min(
            position.legal_moves(), key=lambda move: distance(*move.path[:2]) + len(move.path)
        ).path[1]
        taken = spare.pop()
        cells[hole], cells[taken] = cells[taken], cells[hole]
        position = replace(position, cells="".join(cells))
    return None if can_move(position) else position
