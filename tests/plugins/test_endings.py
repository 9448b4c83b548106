"""Games between computers end, and end fairly."""

from itertools import cycle
from random import Random

import pytest

from qtcheckers import Move, Position, Rules, Variant
from qtcheckers.arena.entrants import bundled
from qtcheckers.core.game import End, Game
from qtcheckers.formats.record import LEVELS
from qtcheckers.players.player import Question
from support import TABLES, VARIANTS, new_game, played_by, position_of, vectors

pytestmark = pytest.mark.usefixtures("compiled")

MASTER = "master:nodes=300"
EVERY_LEVEL = [*LEVELS[:4], MASTER]


def against_a_person(game, level, persons_move):
    """The level plays corner 0."""
    player = bundled(level).player()
    while not game.end:
        question = Question(game.position, 1, game.move_count, history=game.history())
        game = game.apply(persons_move(game) if game.position.to_move else player.choose(question))
    return game


@pytest.mark.parametrize("table", TABLES, ids=str)
@pytest.mark.long
def test_a_game_of_levels_is_finished_in_every_seating(table):
    seats = Random(str(table)).choices(["greedy", *LEVELS[:4]], k=table[1])
    assert played_by(new_game(*table), *seats).end is End.FINISHED


@pytest.mark.parametrize("strategy", ["distance", *EVERY_LEVEL])
@pytest.mark.parametrize("variant", ["classic", "normal", "super"])
@pytest.mark.long
def test_a_strategy_brings_every_marble_home(strategy, variant):
    game = played_by(new_game(variant, 1), strategy)
    assert (game.end, game.move_count < 90) == (End.FINISHED, True)


@pytest.mark.parametrize("level", EVERY_LEVEL)
@pytest.mark.parametrize("players", [1, 2])
def test_a_level_finds_the_one_gap_in_a_wall(level, players):
    rules = Rules(closed_holes=range(57, 65))
    game = Game.begin(Variant("wall", "", rules), Position.start(players, rules))
    assert played_by(game, level).end is End.FINISHED


@pytest.mark.parametrize("level", [*EVERY_LEVEL, *(f"level:step={n}" for n in range(1, 17))])
def test_no_level_finishes_a_rival_while_it_has_a_quiet_move(level):
    player = bundled(level).player()
    for row in vectors("giveaways"):
        for seed in range(3):
            move = player.choose(Question(Position.parse(row["position"]), 1, seed))
            assert move not in map(Move.parse, row["giving"])


@pytest.mark.parametrize("variant", ["classic", "open"])
@pytest.mark.parametrize("parked", [[120], [111, 114, 118, 119], range(112, 121)], ids=len)
@pytest.mark.parametrize("level", EVERY_LEVEL)
@pytest.mark.long
def test_a_person_who_parks_at_home_still_loses(variant, parked, level):
    def idle(game):
        position = game.position
        moves = [m for m in position.legal_moves() if m.origin not in parked and m.destination > 9]
        return min(moves, key=lambda move: (abs(position.gain(move)), random.random()))

    rules, random = VARIANTS[variant].rules, Random(0)
    person = [*parked, 10, 11, 12, 23, 24, 35, 20, 21, 22][:10]
    start = Game.begin(VARIANTS[variant], position_of({0: range(10), 3: person}, 0, rules))
    game = against_a_person(start, level, idle)
    assert game.winners == (0,)
    assert game.end is (End.NO_PROGRESS if rules.blockers_count else End.FINISHED)
    assert Position.parse(str(game.position), Rules()).finished == {0}


@pytest.mark.parametrize("strategy", ["distance", "expert"])
def test_a_strategy_does_not_park_at_home_to_keep_a_rival_from_winning(strategy):
    variant, waits = VARIANTS["back-ok"], cycle([Move((15, 14)), Move((14, 15))])
    marbles = {0: [6, 111, 112, *range(114, 121)], 3: [*range(6), 7, 8, 9, 15]}
    start = Game.begin(variant, position_of(marbles, 0, variant.rules))
    player, game = bundled(strategy).player(), start
    while 6 in game.position.marbles(0):
        question = Question(game.position, 0.005, game.move_count, history=game.history())
        game = game.apply(player.choose(question)).apply(next(waits))
    assert game.rounds <= 15


@pytest.mark.parametrize("variant", ["normal", "back-ok", "long-ok"])
@pytest.mark.parametrize("walled_in", [118, 120])
@pytest.mark.parametrize("level", ["novice", "expert"])
def test_a_level_lets_out_a_marble_that_it_has_walled_in(variant, walled_in, level):
    marbles = {0: [8, *set(range(111, 121)) - {walled_in}], 3: [*range(8), 18, walled_in]}
    game = Game.begin(VARIANTS[variant], position_of(marbles, 0, VARIANTS[variant].rules))
    assert played_by(game, level, "greedy").end is End.FINISHED


def test_making_way_does_not_hand_the_game_to_a_person_who_stays():
    variant, waits = VARIANTS["back-ok"], cycle([Move((15, 14)), Move((14, 15))])
    marbles = {0: [60, *range(111, 120)], 3: [*range(8), 15, 120]}
    start = Game.begin(variant, position_of(marbles, 0, variant.rules))
    game = against_a_person(start, "expert", lambda _: next(waits))
    assert game.winners == (0,)
    assert set(game.position.marbles(0)) >= set(range(111, 120))


@pytest.mark.parametrize("level", ["novice", "expert"])
def test_a_level_plays_the_same_move_however_often_it_is_taken_back(level):
    game = played_by(new_game(), level, until=lambda game: game.move_count == 20)
    player, question = bundled(level).player(), Question(game.position, 1, history=game.history())
    assert len({player.choose(question) for _ in range(15)}) == 1
