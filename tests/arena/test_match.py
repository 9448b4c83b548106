import ctypes
import json
import random
import sys
from dataclasses import replace
from random import Random

import psutil
import pytest
from distributed import LocalCluster

from qtcheckers import InputError, Option, Strategy
from qtcheckers.arena import play_match
from qtcheckers.arena.ratings import standings, wilson_interval
from qtcheckers.arena.results import Score
from qtcheckers.arena.sequential import EQUAL, SequentialTest
from qtcheckers.formats.games import open_game
from qtcheckers.library.ladder import ladder
from support import GOOD, run, write_bot

pytestmark = pytest.mark.usefixtures("compiled", "no_process_left")


def test_each_opening_is_played_with_the_seats_rotated():
    games = play_match(["greedy", "random"], games=4).games
    assert [game.seats[0] for game in games] == ["greedy", "random"] * 2
    assert games[0].start == games[1].start != games[2].start == games[3].start


def test_more_entrants_than_seats_play_a_round_robin():
    match = play_match(["random", "greedy", "club"], players=2, games=2)
    assert len({frozenset(game.seats.values()) for game in match.games}) == 3
    assert [(s.name, s.games) for s in match.standings] == [
        ("club", 4),
        ("greedy", 4),
        ("random", 4),
    ]


@pytest.mark.long
def test_two_jobs_give_the_same_games():
    one, two = (play_match(["casual", "expert"], games=4, jobs=jobs).games for jobs in (1, 2))
    assert one == two


def test_saved_games_open_and_a_saved_match_resumes(tmp_path):
    def interrupt(done, total):
        if done == 2:
            raise KeyboardInterrupt

    terms, counts = {"strategies": ["greedy", "casual"], "games": 4, "save": tmp_path / "m"}, []
    first = play_match(**terms, progress=interrupt)
    assert (first.interrupted, len(first.games)) == (True, 2)
    whole = play_match(**terms, progress=lambda done, total: counts.append(done))
    assert counts == [2, 3, 4]
    assert whole.games == play_match(**terms | {"save": None}).games
    game = open_game(tmp_path / "m" / "game-0004.qtc").game
    assert list(game.winners) == whole.games[3].winners
    with pytest.raises(InputError, match="another match"):
        play_match(**terms, seed=1)


def test_a_plugins_process_is_kept_with_a_new_instance_for_each_game(home, tmp_path):
    prelude = "def __init__(self): print(os.getpid(), file=open('instances', 'a'), flush=True)"
    write_bot(home / "plugins", GOOD, prelude=prelude)
    play_match(["bot", "greedy"], games=3)
    processes = (tmp_path / "instances").read_text().split()
    assert (len(processes), len(set(processes))) == (3, 1)


def test_three_seats_give_a_lead_in_moves_and_a_head_to_head_table():
    match = play_match(["expert", "greedy", "greedy"], games=3)
    best, other = match.standings
    assert (best.name, best.lead > 5, best.lead) == ("expert", True, pytest.approx(-other.lead))
    assert match.head_to_head == {"expert": {"greedy": 1}, "greedy": {"expert": 0}}


def test_the_sequential_test_stops_once_it_is_clear():
    match = play_match(["random", "greedy"], sprt=True)
    assert (match.verdict, len(match.games)) == ("greedy", 34)


@pytest.mark.parametrize("even", [1 / 2, 1 / 6])
@pytest.mark.parametrize(("elo", "right"), [(0, EQUAL), (40, "new"), (-40, "old")])
def test_the_sequential_test_errs_no_more_often_than_stated(even, elo, right):
    random, odds = Random(1), even / (1 - even) * 10 ** (elo / 400)

    def verdict():
        test, found = SequentialTest("new", "old", even), None
        while not found:
            found = test.add(random.random() < odds / (1 + odds) for _ in range(6))
        return found

    errors = sum(verdict() != right for _ in range(400))
    assert 5 <= errors <= 28  # 5% is 20, give or take 4


@pytest.mark.long
def test_rate_finds_a_steps_place_on_the_scale():
    found = json.loads(run("rate", "level:step=6", "--games", 30, "--json").stdout)
    assert abs(found["rating"] - ladder().rating(6, 2)) < 1.5 * found["margin"] < 300


@pytest.mark.long
@pytest.mark.skipif(
    sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version"),
    reason="Dask waits for equal readings of Windows's coarse clock, and Wine's is fine",
)
def test_a_cluster_plays_the_same_games_though_a_worker_is_killed(home, tmp_path, monkeypatch):
    def kill_a_worker(done, total):
        if done == 3:
            worker = psutil.Process(next(iter(cluster.workers.values())).pid)
            worker.kill()
            killed.append(worker)

    write_bot(home / "plugins", GOOD)
    terms, killed = {"strategies": ["bot", "club"], "games": 12, "seconds": 30}, []
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("QTCHECKERS_HOME", str(tmp_path / "no plugins here"))
        cluster = LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        )
    with cluster:
        there = {"cluster": cluster.scheduler_address, "save": tmp_path / "m"}
        games = play_match(**terms, **there, progress=kill_a_worker).games
    assert (len(killed), games) == (1, play_match(**terms).games)
    assert play_match(**terms, save=tmp_path / "m").games == games


def test_a_tls_cluster_without_dasks_settings_is_refused_at_once():
    with pytest.raises(InputError, match="needs Dask's settings"):
        play_match(["greedy", "random"], games=1, cluster="tls://127.0.0.1:1")


def test_scores_and_elo_have_their_textbook_values():
    (game,) = play_match(["greedy", "random"], games=1).games
    results = [[0]] * 140 + [[3]] * 40 + [[0, 3]] * 20
    first, second = standings(
        [Score.of(replace(game, winners=won, start=str(n))) for n, won in enumerate(results)]
    )
    assert (first.score, first.wins, first.shared) == (0.75, 140, 20)
    assert first.elo - second.elo == pytest.approx(190.8, abs=0.5)
    assert 2 * first.elo_margin == pytest.approx(55.6, abs=0.5)
    assert wilson_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)


def test_the_order_of_the_names_changes_nothing_and_equal_code_gets_equal_marks():
    names = [f"level:step=2,threads={n}" for n in range(3)]
    one, other = (play_match(order, players=2, games=2) for order in (names, names[::-1]))
    assert (one.games, one.standings) == (other.games, other.standings)
    assert [standing.score for standing in one.standings] == [0.5] * 3


def test_repeated_games_narrow_no_margin():
    games = [Score.of(game) for game in play_match(["greedy", "novice", "casual"], games=3).games]
    once, often = (sorted(standings(games * times), key=lambda s: s.name) for times in (1, 20))
    for few, many in zip(once, often, strict=True):
        assert many.score_interval == pytest.approx(few.score_interval)
        assert many.elo_margin >= 0.99 * few.elo_margin
        assert many.lead_margin >= 0.8 * few.lead_margin


def test_a_gauntlet_has_the_first_entrants_games_of_the_round_robin():
    names = ["random", "novice", "greedy"]
    whole = play_match(names, players=2, games=2).games
    gauntlet = play_match(names, gauntlet=True, games=2).games
    assert all(game in whole and "random" in game.seats.values() for game in gauntlet)
    assert len(gauntlet) == 4


@pytest.mark.long
def test_a_seed_holds_for_random_and_numpy(home):
    prelude = "import random, numpy; kept = random.Random(), numpy.random.default_rng()"
    body = """import random, numpy as np
luck = [random.random(), np.random.rand(), random.Random().random()]
luck += [np.random.default_rng().random(), *(g.random() for g in self.kept)]
luck += [list({"a", "b", "c", "d", "e"}), hash(turn.position)]
dice = random.Random(repr(luck))
return max(turn.moves, key=lambda move: turn.position.gain(move) + dice.random())"""
    write_bot(home / "plugins", body, prelude=prelude)
    one, two = (play_match(["bot", "bot"], games=4, seconds=9, jobs=jobs).games for jobs in (1, 2))
    assert one == two
    assert (len({tuple(game.moves) for game in one}), one[0].faults) == (4, [])


def test_a_class_of_the_callers_plays_and_sees_its_options_in_prepare():
    class Mine(Strategy):
        name, options = "mine", (Option("noise", 0.5),)

        def prepare(self, rules):
            self.noise = self.option_values["noise"]

        def choose(self, turn):
            return max(
                turn.moves, key=lambda m: turn.position.gain(m) + self.noise * random.random()
            )

    state = random.getstate()
    one, two = (play_match([Mine, "random"], games=2) for _ in range(2))
    assert (one.games, random.getstate()) == (two.games, state)
    assert (one.standings[0].name, one.standings[0].wins) == ("mine", 2)


def test_a_seed_leaves_secrets_unpredictable(home):
    body = f"import secrets\nprint(secrets.token_hex())\n{GOOD}"
    write_bot(home / "plugins", body)
    one, two = (play_match(["bot"], games=1).games[0].conduct[0].printed for _ in range(2))
    assert one[:64] != two[:64]
