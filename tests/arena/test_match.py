import json
import shutil
from dataclasses import replace
from random import Random

import psutil
import pytest
from distributed import LocalCluster

from qtcheckers import InputError
from qtcheckers.arena import entrants, play_match
from qtcheckers.arena.entrants import Entrant
from qtcheckers.arena.ratings import standings, wilson_interval
from qtcheckers.arena.sequential import ELO, EQUAL, SequentialTest
from qtcheckers.formats.games import open_game
from qtcheckers.library.ladder import ladder
from support import DATA, GOOD, run, write_bot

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


@pytest.mark.filterwarnings("ignore:.*release 1")
@pytest.mark.parametrize("version", [1, 2, 3])
def test_the_sample_journal_of_each_version_opens_whole(tmp_path, monkeypatch, version):
    monkeypatch.setattr(Entrant, "fingerprint", lambda _: "0123456789abcdef")
    shutil.copy(DATA / "formats" / f"match-{version}.jsonl", tmp_path / "match.jsonl")
    counts = []
    match = play_match(["greedy"], games=1, save=tmp_path, progress=lambda n, _: counts.append(n))
    assert (counts, match.games[0].seats, match.games[0].teams) == ([1], {0: "greedy"}, [(0,)])


@pytest.mark.parametrize("changed", ["bot.py", "helper.py", "weights.txt"])
def test_a_journal_notices_a_change_of_code_or_weights(home, tmp_path, changed):
    folder = home / "plugins"
    (folder / "helper.py").write_text("WEIGHTS = 'weights.txt'\n")
    (folder / "weights.txt").write_text("# 1\n")
    write_bot(folder, f"import helper\n{GOOD}")
    play_match(["bot"], games=1, save=tmp_path / "m")
    with (folder / changed).open("a") as file:
        file.write("# 2\n")
    with pytest.raises(InputError, match="code or weights of bot have changed"):
        play_match(["bot"], games=1, save=tmp_path / "m")


@pytest.mark.parametrize("changed", ["core/rules.py", "kernel/moves.py"])
def test_a_journal_notices_a_change_of_the_rules_or_the_kernel(tmp_path, monkeypatch, changed):
    monkeypatch.setattr(entrants, "_PACKAGE", tmp_path)
    (tmp_path / changed).parent.mkdir()
    (tmp_path / changed).write_text("# 1\n")
    play_match(["greedy"], games=1, save=tmp_path / "m")
    (tmp_path / changed).write_text("# 2\n")
    with pytest.raises(InputError, match="code or weights of greedy have changed"):
        play_match(["greedy"], games=1, save=tmp_path / "m")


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
@pytest.mark.parametrize(("elo", "right"), [(0, EQUAL), (ELO, "new"), (-ELO, "old")])
def test_the_sequential_test_errs_no_more_often_than_stated(even, elo, right):
    random, odds = Random(1), even / (1 - even) * 10 ** (elo / 400)

    def verdict():
        test, found = SequentialTest("new", "old", even), None
        while not found:
            found = test.add(random.random() < odds / (1 + odds) for _ in range(6))
        return found

    errors = sum(verdict() != right for _ in range(400))
    assert 5 <= errors <= 28  # 5% is 20, give or take 4


def test_rate_finds_a_steps_place_on_the_scale():
    found = json.loads(run("rate", "level:step=6", "--games", 30, "--json").stdout)
    assert abs(found["rating"] - ladder().rating(6, 2)) < 1.5 * found["margin"] < 300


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


def test_scores_and_elo_have_their_textbook_values():
    (game,) = play_match(["greedy", "random"], games=1).games
    results = [[0]] * 140 + [[3]] * 40 + [[0, 3]] * 20
    first, second = standings([replace(game, winners=winners) for winners in results])
    assert (first.score, first.wins, first.shared) == (0.75, 140, 20)
    assert first.elo - second.elo == pytest.approx(190.8, abs=0.5)
    assert 2 * first.elo_margin == pytest.approx(55.6, abs=0.5)
    assert wilson_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
