import json
import shutil
import signal
import subprocess
from dataclasses import replace

import pytest

from qtcheckers import InputError, Move, Position
from qtcheckers.arena import play_match
from qtcheckers.arena.ratings import standings, wilson_interval
from qtcheckers.formats.games import open_game
from support import COMMAND, DATA, run, wait_until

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


def test_the_sample_journal_of_version_1_opens_whole(tmp_path):
    shutil.copy(DATA / "formats" / "match-1.jsonl", tmp_path / "match.jsonl")
    counts = []
    match = play_match(["greedy"], games=1, save=tmp_path, progress=lambda n, _: counts.append(n))
    assert (counts, match.games[0].seats, match.games[0].teams) == ([1], {0: "greedy"}, [(0,)])


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_prints_the_results_so_far(tmp_path, jobs):
    flags = ["--games", "5000", "--json", "--jobs", jobs, "--save", "m"]
    with subprocess.Popen(
        [*COMMAND, "match", "greedy", "casual", *flags],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        wait_until((tmp_path / "m" / "game-0003.qtc").exists)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate()
    result = json.loads(out)
    assert result["interrupted"]
    assert 1 <= len(result["games"]) < 5000
    assert b"Traceback" not in err


def test_scores_and_elo_have_their_textbook_values():
    (game,) = play_match(["greedy", "random"], games=1).games
    results = [[0]] * 140 + [[3]] * 40 + [[0, 3]] * 20
    first, second = standings([replace(game, winners=winners) for winners in results])
    assert (first.score, first.wins, first.shared) == (0.75, 140, 20)
    assert first.elo - second.elo == pytest.approx(190.8, abs=0.5)
    assert 2 * first.elo_margin == pytest.approx(55.6, abs=0.5)
    assert wilson_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)


def talk(*lines, strategy="master"):
    result = run("ccp", "--strategy", strategy, input="\n".join(lines) + "\n")
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout.splitlines()


def test_ccp_answers_each_kind_of_go_with_a_legal_move():
    position = Position.start().play(Move([4, 15]))
    cells = position.cells.replace("3", "1")
    goes = ["movetime 20", "nodes 500", "depth 3", "wtime 500 btime 500"]
    said = talk(
        "ccp",
        "nonsense",
        "setoption name threads value 2",
        "isready",
        "position startpos moves 4-15",
        *(f"go {limit}" for limit in goes),
        f"position cells {cells} player 1 ply 1",
        "go infinite",
        "stop",
        "quit",
    )
    assert said[0].startswith("id name")
    assert said.index("ccpok") + 1 == said.index("readyok")
    assert any(line.startswith("info depth 3 nodes") and " score " in line for line in said)
    answers = [Move.parse(line.split()[1]) for line in said if line.startswith("bestmove")]
    assert len(answers) == 5
    assert set(answers) <= set(position.legal_moves())


def test_ccp_never_answers_for_a_position_it_could_not_read():
    said = talk("position startpos moves 4-60", "go movetime 1", strategy="greedy")
    assert said == ["info string error: No step or chain of jumps leads there.", "bestmove 0000"]
