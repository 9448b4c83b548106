"""The compiled loops of a batch. One board serves many games: only its marbles are swapped."""

from typing import Any

import numpy as np

from .. import kernel
from ..kernel import Board, destination_of, origin_of
from ..kernel.layout import LINE_COUNT
from .encoding import PLANE, TURNED, UNTURNED

_MOST_MARBLES = 16  # one more than a player can have, to fill a vector register
_GOING_ON, _TERMINATED, _TRUNCATED = range(3)

GAME = np.dtype(
    [
        ("turn", np.int64),  # an index into the order
        ("owner", np.int64),  # the same for whose marbles move
        ("finished", np.int64),  # a bit for each corner
        ("rounds", np.int64),
        ("luck", np.uint64),  # its own, so that threads change nothing
        ("occupied", np.uint64, 4),  # these three as the kernel's board has them
        ("marbles", np.uint64, (6, 4)),
        ("lines", np.uint64, LINE_COUNT),
    ],
    align=True,
)
TABLE = np.dtype(
    [
        ("order", np.int64, 6),
        ("side", np.int64, 6),  # for each corner, a bit for each corner of its side
        ("count", np.int64),
        ("most_rounds", np.int64),
        ("passing", np.int64),  # the action for that
        ("opponents", np.int64),  # a bit for each corner that the batch plays itself
        ("greed", np.int64),
        ("steps", np.int16, (6, PLANE)),  # from each hole to each corner's goal
        ("first_distance", np.float32),
        ("last_distance", np.float32),
        ("moves", np.uint16, kernel.MOST_MOVES),  # the rest is a thread's scratch space
        ("unclaimed", np.float32, 6),  # rewards that nobody gets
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
def _draw(game: Any, count: int) -> int:
    """A number below that, by a linear congruential generator."""
    game.luck = game.luck * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return int(np.int64((game.luck >> np.uint64(32)) * np.uint64(count) >> np.uint64(32)))


@kernel.inline
def _restart(board: Board, starts: Any, game: Any) -> None:
    start = starts[_draw(game, len(starts))]
    _copy_marbles(start, board, board.long_jumps)
    game.turn = game.owner = start.turn
    game.finished = game.rounds = 0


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
def _observe(board: Board, table: Any, game: Any, planes: Any, progress: Any) -> None:
    """`planes` is flat, so that it is cleared in one go. Leaves the mover's marbles in `holes`."""
    turned, holes = TURNED[table.order[game.owner]], table.holes
    for index in range(len(planes)):
        planes[np.uint64(index)] = 0
    for plane in range(table.count - 1, -1, -1):
        turn = game.owner + plane - (table.count if game.owner + plane >= table.count else 0)
        steps, total = table.steps[table.order[turn]], 0
        for index in range(kernel.list_marbles(board, table.order[turn], holes)):
            hole = holes[np.uint64(index)]
            planes[np.uint64(plane * PLANE + turned[hole])] = 1
            total += steps[hole]
        covered = table.first_distance - np.float32(total)
        progress[turn] = covered / (table.first_distance - table.last_distance)


@kernel.inline
def _number_marbles(table: Any, game: Any, marbles: Any) -> None:
    turned, holes, ranked = TURNED[table.order[game.owner]], table.holes, table.ranked
    for index in range(_MOST_MARBLES):
        ranked[index] = turned[holes[index]] if index < len(marbles) else PLANE
    for index in range(len(marbles)):
        rank = 0
        for other in range(_MOST_MARBLES):  # counting has no branches, and sorting has many
            rank += ranked[other] < ranked[index]
        marbles[np.uint64(rank)] = ranked[index]
        table.first_action[holes[index]] = rank * PLANE


@kernel.inline
def _list_actions(board: Board, table: Any, game: Any, legal: Any) -> int:
    owner = table.order[game.owner]
    turned, count = TURNED[owner], kernel.generate(board, owner, table.moves)
    legal[0] = table.passing
    for index in range(count):
        move = table.moves[np.uint64(index)]
        legal[np.uint64(index)] = table.first_action[origin_of(move)] + turned[destination_of(move)]
    return max(1, count)


@kernel.inline
def _fill_mask(mask: Any, legal: Any, count: int) -> None:
    for index in range(len(mask)):
        mask[np.uint64(index)] = 0
    for index in range(count):
        mask[legal[np.uint64(index)]] = 1


@kernel.jit
def _opponents_move(board: Board, table: Any, game: Any) -> int:
    """If it is greedy: the one that gains most; of those, the rearmost marble's; then by lot."""
    owner, choice, best = table.order[game.owner], 0, -(1 << 30)
    steps = table.steps[owner]
    for move in table.moves[: kernel.generate(board, owner, table.moves)]:
        before, after = steps[origin_of(move)], steps[destination_of(move)]
        merit = table.greed * (32 * (before - after) + before) * 1024 + _draw(game, 1024)
        if merit > best:
            choice, best = int(np.int64(move)), merit
    return choice


@kernel.inline
def _play(board: Board, table: Any, game: Any, move: int, rewards: Any) -> int:
    """Returns how that ends the game, if it does."""
    if move:
        kernel.make(board, table.order[game.owner], move)
        for turn in range(table.count):
            game.finished |= kernel.has_finished(board, table.order[turn]) << table.order[turn]
    if not _pass_the_turn(table, game):
        return _GOING_ON
    if _reward(table, game, rewards):
        return _TERMINATED
    return _TRUNCATED if game.rounds >= table.most_rounds else _GOING_ON


@kernel.inline
def _is_opponents_turn(table: Any, game: Any) -> bool:
    return bool(table.opponents >> table.order[game.turn] & 1)


@kernel.jit
def _let_opponents_play(board: Board, table: Any, game: Any, rewards: Any) -> int:
    end = _GOING_ON
    while end == _GOING_ON and _is_opponents_turn(table, game):
        end = _play(board, table, game, _opponents_move(board, table, game), rewards)
    return end


@kernel.jit
def _begin(board: Board, table: Any, starts: Any, game: Any) -> None:
    """Where the opponents would end a game before the learner's first move, the learner begins."""
    _restart(board, starts, game)
    if _let_opponents_play(board, table, game, table.unclaimed) != _GOING_ON:
        _restart(board, starts, game)
        while _is_opponents_turn(table, game):
            game.turn = game.owner = (game.turn + 1) % table.count


@kernel.jit
def first_illegal(actions: Any, legal: Any, legal_counts: Any) -> int:
    """The first game whose action isn't legal, or -1."""
    for game, action in enumerate(actions):
        own, matches = legal[game], 0
        for index in range(legal_counts[game]):
            matches += own[np.uint64(index)] == np.uint16(action)
        if not matches or action != np.uint16(action):
            return game
    return -1


@kernel.jit
def advance(
    board: Board,
    table: Any,
    starts: Any,
    games: Any,
    actions: Any,
    observations: Any,
    marbles: Any,
    masks: Any,
    legal: Any,
    legal_counts: Any,
    progress: Any,
    final_observations: Any,
    rewards: Any,
    terminated: Any,
    truncated: Any,
) -> None:
    """Plays one action in each game, and the opponents' answers. -1 begins the game anew."""
    for index, game in enumerate(games):
        action, end = actions[index], _GOING_ON
        if action >= 0:
            _copy_marbles(game, board, board.long_jumps)
            unturned, move, mover = UNTURNED[table.order[game.owner]], 0, game.turn
            if action < table.passing:
                origin = unturned[marbles[index, action // PLANE]]
                move = int(np.int64(origin << 8 | unturned[action % PLANE]))
            end = _play(board, table, game, move, rewards[index])
            if end == _GOING_ON and table.opponents:
                end = _let_opponents_play(board, table, game, rewards[index])
            terminated[index], truncated[index] = end == _TERMINATED, end == _TRUNCATED
            if end != _GOING_ON:
                game.owner = mover if table.opponents else game.owner
                _observe(board, table, game, final_observations[index], progress[index])
        if action < 0 or end != _GOING_ON:
            _begin(board, table, starts, game)
        _copy_marbles(board, game, board.long_jumps)
        _observe(board, table, game, observations[index], progress[index])
        _number_marbles(table, game, marbles[index])
        legal_counts[index] = _list_actions(board, table, game, legal[index])
        if masks.shape[1]:
            _fill_mask(masks[index], legal[index], legal_counts[index])
