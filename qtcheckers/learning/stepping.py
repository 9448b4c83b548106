"""The compiled loops of a batch. One board serves many games: only its marbles are swapped."""

from typing import Any

import numpy as np

from .. import kernel
from ..kernel import Board, destination_of, origin_of
from ..kernel.layout import LINE_COUNT
from .encoding import PLANE, TURNED, UNTURNED

_MOST_MARBLES = 16  # one more than a player can have, to fill a vector register

GAME = np.dtype(
    [
        ("marbles", np.uint64, (6, 4)),  # these three as the kernel's board has them
        ("occupied", np.uint64, 4),
        ("lines", np.uint64, LINE_COUNT),
        ("turn", np.int64),  # an index into the order
        ("owner", np.int64),  # the same for whose marbles move
        ("finished", np.int64),  # a bit for each corner
        ("rounds", np.int64),
    ],
    align=True,
)
TABLE = np.dtype(
    [
        ("order", np.int64, 6),
        ("side", np.int64, 6),  # for each corner, a bit for each corner of its side
        ("count", np.int64),
        ("most_rounds", np.int64),
        ("start", GAME),
        ("moves", np.uint16, kernel.MOST_MOVES),  # the rest is a thread's scratch space
        ("holes", np.uint16, _MOST_MARBLES),
        ("ranked", np.uint8, _MOST_MARBLES),
        ("first_action", np.uint16, PLANE),
    ],
    align=True,
)


@kernel.inline
def _copy_marbles(source: Any, copy: Any, with_lines: bool) -> None:
    for parity in range(4):
        copy.occupied[parity] = source.occupied[parity]
        for corner in range(6):
            copy.marbles[corner, parity] = source.marbles[corner, parity]
    for line in range(LINE_COUNT if with_lines else 0):
        copy.lines[line] = source.lines[line]


@kernel.inline
def _restart(board: Board, table: Any, game: Any) -> None:
    _copy_marbles(table.start, board, board.long_jumps)
    game.turn = game.owner = game.finished = game.rounds = 0


@kernel.inline
def _is_home(table: Any, game: Any, turn: int) -> bool:
    return not table.side[table.order[turn]] & ~game.finished


@kernel.inline
def _pass_the_turn(table: Any, game: Any) -> bool:
    """Returns whether that ends the round."""
    game.turn += 1
    while game.turn < table.count and _is_home(table, game, game.turn):
        game.turn += 1
    is_round_over = bool(game.turn == table.count)
    if is_round_over:
        game.turn = 0
        game.rounds += 1
    game.owner = game.turn
    racing = table.side[table.order[game.turn]] & ~game.finished
    while racing and not racing >> table.order[game.owner] & 1:  # a finished player helps
        game.owner = (game.owner + 1) % table.count
    return is_round_over


@kernel.inline
def _reward(table: Any, game: Any, rewards: Any) -> bool:
    """At the end of a round. Returns whether someone has won."""
    winners = 0
    for turn in range(table.count):
        winners += _is_home(table, game, turn)
    for turn in range(table.count if winners else 0):
        rewards[turn] = 1 if _is_home(table, game, turn) else -1
        if winners == table.count > 1:
            rewards[turn] = 0
    return winners > 0


@kernel.inline
def _observe(board: Board, table: Any, game: Any, planes: Any, marbles: Any) -> None:
    """`planes` is flat, so that it is cleared in one go."""
    turned, turn, holes = TURNED[table.order[game.owner]], game.owner, table.holes
    for index in range(len(planes)):
        planes[np.uint64(index)] = 0
    for plane in range(table.count):
        for index in range(kernel.list_marbles(board, table.order[turn], holes)):
            planes[np.uint64(plane * PLANE + turned[holes[index]])] = 1
        turn = turn + 1 if turn + 1 < table.count else 0
    count = kernel.list_marbles(board, table.order[game.owner], holes)
    ranked = table.ranked
    for index in range(_MOST_MARBLES):
        ranked[index] = turned[holes[index]] if index < count else PLANE
    for index in range(count):
        rank = 0
        for other in range(_MOST_MARBLES):  # counting has no branches, and sorting has many
            rank += ranked[other] < ranked[index]
        marbles[np.uint64(rank)] = ranked[index]
        table.first_action[holes[index]] = rank * PLANE


@kernel.inline
def _list_actions(board: Board, table: Any, game: Any, mask: Any, legal: Any) -> int:
    for index in range(len(mask)):
        mask[np.uint64(index)] = 0
    owner = table.order[game.owner]
    turned, count = TURNED[owner], kernel.generate(board, owner, table.moves)
    for index in range(count):
        move = table.moves[np.uint64(index)]
        action = table.first_action[origin_of(move)] + turned[destination_of(move)]
        legal[np.uint64(index)], mask[action] = action, 1
    if not count:
        legal[0], mask[-1] = len(mask) - 1, 1
    return max(1, count)


@kernel.jit
def advance(
    board: Board,
    table: Any,
    games: Any,
    actions: Any,
    observations: Any,
    marbles: Any,
    masks: Any,
    legal: Any,
    legal_counts: Any,
    rewards: Any,
    terminated: Any,
    truncated: Any,
) -> None:
    """Plays one action in each game. An action of -1 begins the game anew."""
    for index, game in enumerate(games):
        action, has_ended = actions[index], False
        if action >= 0:
            _copy_marbles(game, board, board.long_jumps)
            owner = table.order[game.owner]
            if action < masks.shape[1] - 1:
                origin = UNTURNED[owner, marbles[index, action // PLANE]]
                kernel.make(board, owner, origin << 8 | UNTURNED[owner, action % PLANE])
                for corner in table.order[: table.count]:
                    game.finished |= kernel.has_finished(board, corner) << corner
            if _pass_the_turn(table, game):
                terminated[index] = _reward(table, game, rewards[index])
                truncated[index] = not terminated[index] and game.rounds >= table.most_rounds
                has_ended = terminated[index] or truncated[index]
        if action < 0 or has_ended:
            _restart(board, table, game)
        _copy_marbles(board, game, board.long_jumps)
        _observe(board, table, game, observations[index], marbles[index])
        legal_counts[index] = _list_actions(board, table, game, masks[index], legal[index])
