"""Other people's engines, with the habits of JumpStar's."""

import subprocess
import sys
from contextlib import closing
from threading import Event

import pytest

from qtcheckers import InputError, Position
from qtcheckers.arena import play_match
from qtcheckers.arena.entrants import look_up
from qtcheckers.formats.settings import SETTINGS
from qtcheckers.players import commands, installing
from qtcheckers.players.faults import Fault
from qtcheckers.players.player import Question
from support import new_game, played, position_of

pytestmark = pytest.mark.usefixtures("no_process_left", "compiled")


def command_for(script):
    return subprocess.list2cmdline([sys.executable, str(script)])


@pytest.fixture
def engine(tmp_path):
    """A program that runs that code on `go`, and notes what it hears."""

    def write(on_go, greeting="id name mock\\nccpok", allowance=None):
        (tmp_path / "engine.py").write_text(
            "import sys, time\n"
            "for line in sys.stdin:\n"
            "    print(line, end='', file=open('heard', 'a'), flush=True)\n"
            "    word = line.split()[0]\n"
            f"    if word == 'ccp': print('{greeting}')\n"
            "    if word == 'isready': print('readyok')\n"
            f"    if word == 'go': {on_go}\n"
            "    if word == 'quit': break\n"
            "    sys.stdout.flush()\n"
        )
        label = f"ccp:{command_for(tmp_path / 'engine.py')}"
        return closing(look_up([label], "classic", True, allowance)[0][0].player())

    return write


def test_an_engine_without_ccpok_may_write_moves_with_commas_and_scores_with_cp(engine):
    answer = "print('info depth 3 score cp 42 nodes 9 pv 3,16 111,103\\nbestmove 3,16')"
    with engine(answer, greeting="id name terse") as player:
        thoughts = []
        move = player.choose(Question(Position.start(), 9, listener=thoughts.append))
    assert (move.path, thoughts[0].score, thoughts[0].depth) == ((3, 16), 0.42, 3)
    assert len(thoughts[0].line) == 2


def test_no_move_is_a_fault_only_while_its_own_rules_let_the_game_go_on(engine):
    last_round = position_of({0: range(111, 121), 3: [*range(9), 18]}, 3)
    with engine("print('bestmove -1--1')") as player:
        assert last_round.play(player.choose(Question(last_round, 9))).finished == {0, 3}
        with pytest.raises(Fault, match="not a move"):
            player.choose(Question(Position.start(), 9))


def test_an_error_from_an_engine_that_stays_alive_is_passed_on(engine):
    with engine("print('error no model')") as player, pytest.raises(Fault, match="no model"):
        player.choose(Question(Position.start(), 100))


def test_an_engine_that_ignores_movetime_gets_the_allowance_that_was_set(engine):
    slow = "time.sleep(1.5); print('bestmove 3-16')"
    with engine(slow) as player, pytest.raises(Fault, match="late"):
        player.choose(Question(Position.start(), 0.01))
    with engine(slow, allowance=60) as player:
        assert player.choose(Question(Position.start(), 0.01)).path == (3, 16)


def test_the_ply_is_the_games_also_in_a_new_process(engine, tmp_path):
    game = played(new_game(), 7)
    with engine(f"print('bestmove {game.position.legal_moves()[0]}')") as player:
        player.choose(Question(game.position, 9, history=game.history()))
    assert "player 1 ply 7" in (tmp_path / "heard").read_text()


@pytest.mark.long
def test_an_engine_added_by_a_relative_path_plays_from_another_folder(tmp_path, monkeypatch):
    script = tmp_path / "my engines" / "engine one.py"
    script.parent.mkdir()
    script.write_text("from qtcheckers.cli import main\nmain(['ccp', '--strategy', 'greedy'])")
    installing.add_engine("Mine", command_for(script.relative_to(tmp_path)), Event())
    monkeypatch.chdir(script.parent)
    games = play_match(["mine", "random"], games=2, allowance=30).games
    assert [(game.winners, game.faults) for game in games] == [([0], []), ([3], [])]
    with closing(look_up(["mine"], "classic", True)[0][0].player()) as player:
        turned = Position.start([4, 1])
        assert turned.gain(player.choose(Question(turned, 9))) == 2


def test_on_windows_a_quoted_path_in_a_flag_stays_one_word(monkeypatch):
    monkeypatch.setattr(commands, "IS_WINDOWS", True)
    words = commands.split_command(r'"C:\Bob' + "'" + r's\e.exe" --model="C:\My Models\m" -v')
    assert words == ["C:\\Bob's\\e.exe", r"--model=C:\My Models\m", "-v"]


@pytest.mark.parametrize("command", ["", "no-such-program", '"unclosed', f'"{sys.executable}" -V'])
def test_a_program_that_is_no_engine_is_not_added(command):
    with pytest.raises(InputError, match="wasn't added"):
        installing.add_engine("mine", command, Event())
    assert SETTINGS.load().engines == {}


def test_an_engine_runs_where_it_was_added_and_takes_its_options(tmp_path, monkeypatch):
    (tmp_path / "book.txt").touch()
    (tmp_path / "engine.py").write_text(
        "import sys\n"
        "open('book.txt')\n"
        "for line in sys.stdin:\n"
        "    print(line, end='', file=open('heard', 'a'), flush=True)\n"
        "    if line == 'ccp\\n': \n"
        "        print('id name e\\noption name Own Book type string default <empty>')\n"
        "        print('option name Hash type spin default 1 min 1 max 9\\nccpok')\n"
        "    if line == 'isready\\n': print('readyok')\n"
        "    if line == 'quit\\n': break\n"
        "    sys.stdout.flush()\n"
    )
    installing.add_engine("mine", command_for("engine.py"), Event())
    monkeypatch.chdir(tmp_path.parent)
    (entrant,), _ = look_up(["mine:own-book=A B,hash=7"], "classic", True)
    with closing(entrant.player()) as player:
        player.prepare(Position.start().rules, Event())
    heard = (tmp_path / "heard").read_text()
    assert "setoption name Own Book value A B\nsetoption name Hash value 7\nisready" in heard
    (tmp_path / "book.txt").unlink()
    with closing(entrant.player()) as player, pytest.raises(Fault, match=r"printed: .*book\.txt"):
        player.prepare(Position.start().rules, Event())
