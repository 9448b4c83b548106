from dataclasses import replace
from itertools import cycle
from random import Random
from threading import Event

import numpy as np
import pytest

from qtcheckers import Move, Position, Rules, Turn, kernel, rotate
from qtcheckers.arena import play_match
from qtcheckers.core.game import Game
from qtcheckers.formats.record import LEVELS
from qtcheckers.players.player import Question, new_player
from qtcheckers_engine import evaluator, networks
from qtcheckers_engine.analyst import EngineAnalyst
from qtcheckers_engine.budget import Budget
from qtcheckers_engine.endgame import endgame_for
from qtcheckers_engine.levels import Expert, Master
from qtcheckers_engine.networks import Kind, Network
from qtcheckers_engine.playouts import Playouts
from qtcheckers_engine.progress import Progress
from qtcheckers_engine.training.recipes import RECIPES, Recipe
from qtcheckers_engine.training.run import Run
from qtcheckers_engine.vectors import FULL_ACTIVATION
from support import TABLES, VARIANTS, catalog, new_game, played, position_of, vectors

pytestmark = pytest.mark.usefixtures("compiled")


@pytest.mark.parametrize("batch", range(5))
def test_two_hundred_computer_games_end_and_every_move_is_legal(batch):
    for seed in range(40 * batch, 40 * batch + 40):
        variant, players, partners = TABLES[seed % len(TABLES)]
        seats = Random(seed).choices(["greedy", "distance", *LEVELS[:4]], k=players)
        (result,) = play_match(
            seats, games=1, seed=seed, seconds=0.0005, variant=variant, partners=partners
        ).games
        rules = VARIANTS[variant].rules
        game = Game.begin(VARIANTS[variant], Position.parse(result.start, rules, partners=partners))
        for text in result.moves:
            game = game.apply(Move.parse(text))
        assert (game.end, list(game.winners), result.faults) == (result.end, result.winners, [])


@pytest.mark.parametrize("strategy", ["distance", *LEVELS[:4], "master:nodes=2000"])
@pytest.mark.parametrize("variant", ["classic", "normal", "super"])
def test_a_strategy_brings_every_marble_home(strategy, variant):
    games = play_match([strategy], games=2, seconds=0.002, variant=variant, opening=3).games
    assert [game.end for game in games] == ["finished"] * 2


@pytest.mark.parametrize("variant", ["classic", "open"])
@pytest.mark.parametrize("parked", [[120], [120, 115, 117], [111, 114, 119, 118], [112, 113]])
@pytest.mark.parametrize("level", ["novice", "club", "expert"])
def test_a_level_copes_with_a_human_who_parks_at_home(variant, parked, level):
    rules = VARIANTS[variant].rules
    human = [*parked, *range(10, 20 - len(parked))[:3], *[23, 24, 25, 35, 36][: 7 - len(parked)]]
    human += [19, 20][: 10 - len(human)]
    game = Game.begin(VARIANTS[variant], position_of({0: range(10), 3: human}, 0, rules))
    player, random = new_player(catalog().strategy(level), {}), Random(0)
    while not game.end:
        game = game.apply(player.choose(Question(game.position, 1, game.move_count)))
        idle = [m for m in game.position.legal_moves() if m.origin < 60 and m.destination > 9]
        if not game.end:
            game = game.apply(
                min(idle, key=lambda m: (abs(game.position.gain(m)), random.random()))
            )
    assert game.winners == (0,)
    assert replace(game.position, rules=Rules()).parse(str(game.position)).finished >= {0}


@pytest.mark.parametrize("strategy", ["distance", "expert"])
def test_a_strategy_does_not_park_at_home_to_keep_a_rival_from_winning(strategy):
    variant, waits = VARIANTS["back-ok"], cycle([Move((15, 14)), Move((14, 15))])
    marbles = {0: [6, 111, 112, *range(114, 121)], 3: [*range(6), 7, 8, 9, 15]}
    game = Game.begin(variant, position_of(marbles, 0, variant.rules))
    player = new_player(catalog().strategy(strategy), {})
    for _ in range(15):
        game = game.apply(player.choose(Question(game.position, 0.005, game.move_count)))
        if 6 not in game.position.marbles(0):
            break
        game = game.apply(next(waits))
    assert 6 not in game.position.marbles(0)


@pytest.mark.parametrize("variant", ["normal", "back-ok", "long-ok"])
@pytest.mark.parametrize("walled_in", [118, 120])
@pytest.mark.parametrize("level", ["novice", "expert"])
def test_a_level_lets_out_a_marble_that_it_has_walled_in(variant, walled_in, level):
    marbles = {0: [8, *set(range(111, 121)) - {walled_in}], 3: [*range(8), 18, walled_in]}
    game = Game.begin(VARIANTS[variant], position_of(marbles, 0, VARIANTS[variant].rules))
    players = {0: level, 3: "greedy"}
    players = {corner: new_player(catalog().strategy(name), {}) for corner, name in players.items()}
    while not game.end:
        question = Question(game.position, 1, game.move_count)
        game = game.apply(players[game.position.to_move].choose(question))
    assert game.end == "finished"


def test_long_jumps_to_and_fro_count_as_stalling_but_moves_taken_back_do_not():
    rules, forth, back = VARIANTS["long-ok"].rules, Move((9, 50)), Move((50, 9))
    behind, ahead = (position_of({0: [*range(9), hole]}, 0, rules) for hole in (9, 50))
    retreating, undone = Progress(), Progress()
    for position, move in [(behind, forth), (ahead, back)] * 7:
        retreating.begin_turn(position)
        retreating.end_turn(position, move)
        undone.begin_turn(position)
        undone.end_turn(position, forth)
    assert (retreating.has_stalled, undone.has_stalled) == (True, False)


def test_making_way_does_not_hand_the_game_to_a_human_who_stays():
    variant, waits = VARIANTS["back-ok"], cycle([Move((15, 14)), Move((14, 15))])
    marbles = {0: [60, *range(111, 120)], 3: [*range(8), 15, 120]}
    game = Game.begin(variant, position_of(marbles, 0, variant.rules))
    player = new_player(catalog().strategy("expert"), {})
    while not game.end:
        question = Question(game.position, 1, game.move_count)
        game = game.apply(next(waits) if game.position.to_move else player.choose(question))
    assert game.winners == (0,)
    assert set(game.position.marbles(0)) >= set(range(111, 120))


@pytest.mark.parametrize("row", vectors("races"), ids=lambda row: str(row["fewest"]))
@pytest.mark.parametrize("sixths", [0, 2])
def test_master_plays_a_race_exactly(row, sixths):
    given = Position.parse(row["position"])
    marbles = {(c + sixths) % 6: [rotate(h, sixths) for h in given.marbles(c)] for c in given.order}
    position = position_of(marbles, (given.to_move + sixths) % 6)
    best = [Move(rotate(h, sixths) for h in Move.parse(text).path) for text in row["best"]]
    assert Master().choose(Turn(position, options={"nodes": 20_000})) in best
    move, fewest = endgame_for(Rules()).solve(position, 10, Budget(lambda: False))
    assert (move in best, fewest) == (True, row["fewest"])


def test_master_crosses_alone_in_at_most_29_moves():
    (game,) = play_match(["master:nodes=20000"], games=1).games
    assert 27 <= len(game.moves) <= 29


@pytest.mark.parametrize(("players", "partners"), [(3, False), (4, True), (6, False)])
def test_playouts_rate_a_retreat_last_and_leave_the_board_as_it_was(players, partners):
    position = played(new_game(players=players, partners=partners), 8 * players + 1).position
    state = evaluator.new_evaluator(Kind.TABLE, networks.network_for(Kind.TABLE, Rules()))
    board, by_gain = kernel.new_board(position), sorted(position.legal_moves(), key=position.gain)
    evaluator.seat(state, position.order)
    evaluator.refresh(state, board)
    moves = np.array([kernel.encode(by_gain[0]), kernel.encode(by_gain[-1])], np.uint16)
    playouts = Playouts(position, board, state, moves)
    playouts.add_batch()
    retreat, advance = playouts.costs
    assert retreat > advance + networks.MOVE // 2
    assert board["key"] == kernel.new_board(position)["key"]


@pytest.mark.parametrize("partners", [False, True])
def test_master_ends_a_game_of_four_ahead_of_greedy(partners):
    seats = ["master:nodes=3000", "greedy"] * 2
    (game,) = play_match(seats, games=1, partners=partners).games
    assert {game.seats[corner] for corner in game.winners} == {seats[0]}


def test_a_seed_gives_the_same_game():
    def moves(seed):
        seats = ["novice", "club", "expert", "master:nodes=2000"]
        return [game.moves for game in play_match(seats, games=1, seed=seed).games]

    assert moves(1) == moves(1) != moves(2)


def test_a_weak_level_overlooks_chains_but_does_not_retreat():
    (result,) = play_match(["novice", "novice"], games=1).games
    position, overlooked = Position.parse(result.start), 0
    for move in map(Move.parse, result.moves):
        assert position.gain(move) >= -1
        overlooked += max(map(position.gain, position.legal_moves())) >= position.gain(move) + 4
        position = position.play(move)
    assert overlooked > 3


@pytest.mark.parametrize("players", [1, 2, 6])
@pytest.mark.parametrize("threads", [1, 2])
def test_master_answers_when_asked_to_stop(players, threads):
    cancel, position = Event(), played(new_game(players=players), 4 * players).position
    options = {"threads": threads}
    turn = Turn(position, seconds=1e6, options=options, _cancel=cancel)
    turn.is_cancelled = iter([False] * 20 + [True] * 10_000).__next__
    assert Master().choose(turn) in turn.moves


def test_master_takes_a_win_at_a_crowded_table():
    marbles = {0: [*range(112, 121), 103], 2: range(46, 56), 4: [*range(65, 74), 110]}
    position = position_of(marbles, 0)
    assert position.play(Master().choose(Turn(position, options={"nodes": 5000}))).finished == {0}


def test_the_last_player_of_a_round_takes_its_share_of_the_win():
    position = position_of({0: range(111, 121), 3: [*range(9), 18]}, 3)
    assert position.play(Expert().choose(Turn(position))).finished == {0, 3}


def test_a_finished_partner_helps():
    marbles = {0: range(111, 121), 3: [*range(9), 18], 1: range(46, 56), 4: range(65, 75)}
    position = position_of(marbles, 0, partners=True)
    assert position.play(Expert().choose(Turn(position))).finished == {0, 3}


@pytest.mark.parametrize("players", [1, 2, 3])
def test_the_analyst_rates_a_retreat_below_the_best_move(players):
    position = played(new_game(players=players), 12 * players).position
    analysis = EngineAnalyst().analyse(Turn(position, seconds=0.02))
    assert analysis.costs[min(position.legal_moves(), key=position.gain)] > 0.5
    assert analysis.costs[analysis.best] == 0
    assert all(10 < moves < 40 for moves in analysis.moves_to_finish.values())


@pytest.mark.parametrize("recipe", RECIPES.values(), ids=RECIPES)
def test_a_shipped_network_computes_in_16_bits_what_it_means(recipe):
    rules = networks.FAMILIES[recipe.family]
    network = networks.network_for(recipe.kind, rules)
    state = evaluator.new_evaluator(recipe.kind, network)
    start = Game.begin(VARIANTS["classic"], Position.start(max(recipe.tables), rules))
    for moment in played(start, 200, noise=0.3).moments()[1::5]:
        before, after, owner = (
            moment.previous.position,
            moment.position,
            moment.previous.position.owner,
        )
        evaluator.seat(state, before.order)
        evaluator.refresh(state, kernel.new_board(before))
        inputs = [state["inputs"][owner, c, h] for c in after.order for h in after.marbles(c)]
        sums = network.hidden[[*inputs, -1]].sum(axis=0, dtype=float) / FULL_ACTIVATION
        exact = sums.clip(0, 1) ** 2 @ network.output / (1 << 14)
        exact += network.linear[[*inputs, -1]].sum() / networks.MOVE
        cost = evaluator.cost_after(state, 0, owner, kernel.encode(moment.event))
        assert cost / networks.MOVE == pytest.approx(exact, abs=0.05)


def test_the_weights_are_small_and_run_no_code(tmp_path):
    assert sum(path.stat().st_size for path in networks.WEIGHTS.iterdir()) < 5_000_000
    np.savez(tmp_path / "bad.npz", hidden=np.array([object()]), output=[], linear=[])
    with pytest.raises(ValueError, match="pickle"):
        Network.load(tmp_path / "bad.npz")


def test_training_resumes_to_the_same_network(tmp_path):
    recipe = Recipe(Kind.DUEL, "short", 32, rounds=8, depth=2)
    straight = Run(recipe, 1, tmp_path / "a.npz").train(8)
    halfway = Run(recipe, 1, tmp_path / "b.npz").train(4)
    resumed = Run(recipe, 1, tmp_path / "b.npz")
    assert resumed.round == 4
    assert np.array_equal(resumed.train(8).hidden, straight.hidden)
    assert not np.array_equal(halfway.hidden, straight.hidden)
