"""What a player may like in a move. Each style weighs these traits in its own way."""

from typing import Any

import numpy as np

from qtcheckers import CORNERS, Move, Position, distance, kernel
from qtcheckers.kernel import Board, destination_of, origin_of

from .costs import MOVES_A_STEP
from .judging import (
    ALL_SPOILERS,
    MOVE_BITS,
    MOVE_MASK,
    Judge,
    count_from_here,
    judge_leads,
    judging_tools,
    new_judge,
    rate_moves,
)
from .knowledge import knowledge_at
from .layout import MOVE, STYLES, TURNED, Network
from .seats import Seats, as_int, play, shift

# The first traits are the ratings of each style's policy. All count in moves.
OWN_SAVING, RIVALS_LOSS, DISTANCE_GAINED = range(STYLES, STYLES + 3)
TRAITS = STYLES + 3
WIDEST_GAP = 6  # a move that is further behind or ahead tells no more

_STEPS = np.array([[distance(turned, 120) for turned in TURNED[c]] for c in CORNERS])


def traits_beside(position: Position, played: Move) -> Any:
    """A row for each move worth a thought: by how much its traits exceed the played one's."""
    owner, code = position.owner, kernel.encode(played)
    traits = np.zeros((kernel.MOST_MOVES, TRAITS))
    board, network, seats, judge = judging_tools(position, knowledge_at(position))
    count = _note_ratings(network, seats, judge, owner, traits)
    moves = judge["rated"][:count] & MOVE_MASK
    is_kept = (traits[:count, DISTANCE_GAINED] >= 0) | (moves == code)
    moves, traits = moves[is_kept], traits[:count][is_kept]
    among_spoilers = knowledge_at(position, ALL_SPOILERS)
    judge = new_judge(position.rules, among_spoilers)
    _note_effects(board, among_spoilers.network, seats, judge, owner, moves, traits)
    return (traits - traits[np.argmax(moves == code)]).clip(-WIDEST_GAP, WIDEST_GAP)


@kernel.inline
def gain_of(owner: int, move: Any) -> int:
    """In steps towards the tip of the target."""
    return int(_STEPS[owner, origin_of(move)] - _STEPS[owner, destination_of(move)])


@kernel.jit
def _note_ratings(network: Network, seats: Seats, judge: Judge, owner: int, traits: Any) -> int:
    """Returns the number of moves, which `judge.rated` has in the same order."""
    count = 0
    for style in range(STYLES):
        for corner in range(6):  # the others' styles say little about one move
            judge.layers.styles[corner] = style
        count = rate_moves(network, seats, judge, owner)
        for index in range(count):
            traits[index, style] = (judge.rated[index] >> MOVE_BITS) / MOVE
    for index, entry in enumerate(judge.rated[:count]):
        traits[index, DISTANCE_GAINED] = MOVES_A_STEP * gain_of(owner, entry)
    return count


@kernel.jit
def _note_effects(
    board: Board, network: Network, seats: Seats, judge: Judge, owner: int, moves: Any, traits: Any
) -> None:
    turn, finished = seats.turn, seats.finished
    count_from_here(seats, judge)
    for index, move in enumerate(moves):
        play(board, seats, owner, as_int(move))
        for corner in range(6):
            judge.needs[corner] = 0
        judge_leads(network, seats, judge)
        shift(board, seats, owner, as_int(move))
        seats.turn, seats.finished = turn, finished
        traits[index, OWN_SAVING] = -judge.times[owner]
        traits[index, RIVALS_LOSS] = judge.leads[owner] + judge.times[owner]
