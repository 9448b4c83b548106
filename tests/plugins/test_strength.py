"""What the searches must find. How strong they are is for the benchmarks."""

from threading import Event
from unittest.mock import ANY

import pytest

from qtcheckers import Move, Position, Rules, Turn, rotate
from qtcheckers.arena import play_match
from qtcheckers.arena.entrants import bundled
from qtcheckers.players.player import Question
from qtcheckers_engine.analyst import EngineAnalyst
from qtcheckers_engine.beam import shortest_plan
from qtcheckers_engine.budget import Budget
from qtcheckers_engine.endgame import endgame_for
from qtcheckers_engine.jams import Progress, progress_of
from qtcheckers_engine.levels import Expert, Master
from qtcheckers_engine.search import Search
from support import new_game, played, played_by, position_of, vectors

pytestmark = pytest.mark.usefixtures("compiled")


@pytest.mark.parametrize("row", vectors("races"), ids=lambda row: str(row["fewest"]))
@pytest.mark.parametrize("sixths", [0, 2])
def test_master_plays_a_race_exactly(row, sixths):
    given = Position.parse(row["position"])
    marbles = {(c + sixths) % 6: [rotate(h, sixths) for h in given.marbles(c)] for c in given.order}
    position = position_of(marbles, (given.to_move + sixths) % 6)
    best = [Move(rotate(h, sixths) for h in Move.parse(text).path) for text in row["best"]]
    assert Master().choose(Turn(position, options={"nodes": 20_000})) in best
    move, fewest = endgame_for(Rules()).result().solve(position, 10, Budget(lambda: False))
    assert (move in best, fewest) == (True, row["fewest"])


def after_a_slow_phase(position, idle_turns):
    """A turn whose player has only moved sideways, but for one step `idle_turns` turns ago."""
    forwards, sideways = (position, Move.parse("4-7")), (position, Move.parse("3-5"))
    history = [*[sideways] * 10, forwards, *[sideways] * idle_turns]
    turn = Turn(position, history=history, options={"nodes": 20_000})
    assert progress_of(turn, 0) == Progress(ANY, idle_turns, has_stalled=True)
    return turn


def test_master_plays_a_race_exactly_after_a_slow_phase_too():
    for row in vectors("races"):
        given = Position.parse(row["position"])
        if given.to_move == 0:
            assert Master().choose(after_a_slow_phase(given, 5)) in map(Move.parse, row["best"])


def test_master_goes_on_searching_when_it_has_only_just_paused():
    position = played(new_game(), 20).position
    searched = Master().choose(Turn(position, options={"nodes": 20_000}))
    assert Master().choose(after_a_slow_phase(position, 3)) == searched
    assert Master().choose(after_a_slow_phase(position, 4)) != searched


@pytest.mark.long
def test_master_crosses_alone_in_at_most_28_moves():
    assert played_by(new_game(players=1), "master:nodes=20000").move_count in (27, 28)


@pytest.mark.long
def test_a_wide_beam_finds_a_crossing_of_27_moves():
    position = Position.start(1).play(Move.parse("6-15"))
    plan = shortest_plan(position, position.legal_moves(), 6000, Budget(lambda: False))
    for move in plan:
        position = position.play(move)
    assert (1 + len(plan), position.finished) == (27, {0})


def test_a_short_search_knows_at_once_what_a_long_one_has_left_in_the_tree():
    position, search = played(new_game(), 16).position, Search()

    def verdict(slices):
        reports, stops = [], iter([False] * slices + [True])
        budget = Budget(lambda: next(stops), seconds=0.1)
        move = search.choose(
            position, position.legal_moves(), budget, report=lambda **r: reports.append(r)
        )
        return move, reports[-1]["score"]

    (move, lead), (again, lead_again) = verdict(100), verdict(0)
    assert (again, lead_again) == (move, pytest.approx(lead, abs=0.005))


@pytest.mark.parametrize(("players", "side_size"), [(2, 1), (4, 1), (4, 2), (6, 3)])
def test_master_ends_a_game_ahead_of_club(players, side_size):
    game = played_by(new_game("classic", players, side_size), "master:nodes=500", "club")
    assert set(game.position.order[::2]) >= set(game.winners) != set()


def test_a_seed_gives_the_same_game():
    def moves(seed):
        seats = ["novice", "club", "expert", "master:nodes=200"]
        return [game.moves for game in play_match(seats, games=1, seed=seed).games]

    assert moves(1) == moves(1) != moves(2)


def test_a_weak_level_overlooks_chains_but_does_not_retreat():
    history = played_by(new_game(), "novice").history()
    gains = [(max(map(at.gain, at.legal_moves())), at.gain(move)) for at, move in history]
    assert min(made for _, made in gains) >= -1
    assert sum(best >= made + 4 for best, made in gains) > 3


@pytest.mark.parametrize("players", [1, 2, 6])
@pytest.mark.parametrize("threads", [1, 2])
def test_master_answers_when_it_is_told_to_move_now(players, threads):
    position, hurry = played(new_game(players=players), 4 * players).position, Event()
    question = Question(position, 1e5, hurry=hurry, listener=lambda _: hurry.set())
    if players == 1:
        hurry.set()  # a race reports only its result
    assert bundled(f"master:threads={threads}").player().choose(question) in position.legal_moves()


@pytest.mark.parametrize(("players", "side_size"), [(2, 1), (4, 2), (6, 1)])
def test_further_threads_come_to_the_same_verdict_as_one(players, side_size):
    position = played(new_game("classic", players, side_size), 5 * players + 1).position

    def lead(threads):
        reports = []
        budget = Budget(lambda: search._visits() > 5000, seconds=0.1, threads=threads)
        search = Search()
        search.choose(
            position, position.legal_moves(), budget, report=lambda **r: reports.append(r)
        )
        return reports[-1]["score"]

    assert lead(3) == pytest.approx(lead(1), abs=0.5)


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
    analysis = EngineAnalyst().analyse(Turn(position, seconds=0))
    assert analysis.costs[min(position.legal_moves(), key=position.gain)] > 0.5
    assert (analysis.costs[analysis.best], analysis.lines[analysis.best][0]) == (0, analysis.best)
    assert len(analysis.lines[analysis.best]) > 1
    assert all(10 < moves < 45 for moves in analysis.moves_to_finish.values())
