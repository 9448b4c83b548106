"""`qtcheckers ccp`, as other people's referees speak to it."""

import pytest

from qtcheckers import Move, Position
from support import GOOD, new_game, played, run, write_bot

pytestmark = pytest.mark.usefixtures("compiled", "no_process_left")


def talk(*lines, strategy="master"):
    result = run("ccp", "--strategy", strategy, input="\n".join(lines) + "\n")
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout.splitlines()


def told(position):
    return f"position cells {position.cells.replace('3', '1')} player {position.to_move // 3} ply 0"


def test_each_kind_of_go_gets_a_legal_move():
    position = Position.start().play(Move([4, 15]))
    goes = ["movetime 20", "nodes 500", "depth 3", "wtime 500 btime 500"]
    said = talk(
        "ccp",
        "nonsense",
        "setoption name threads value 2",
        "isready",
        "position startpos moves 4,15",
        *(f"go {limit}" for limit in goes),
        told(position),
        "go infinite",
        "stop",
        "quit",
    )
    assert said[0].startswith("id name")
    assert "option name threads type spin default 0 min 0 max 64" in said
    assert said.index("ccpok") + 1 == said.index("readyok")
    assert any(line.startswith("info depth 3 nodes") and " score " in line for line in said)
    answers = [Move.parse(line.split()[1]) for line in said if line.startswith("bestmove")]
    assert len(answers) == 5
    assert set(answers) <= set(position.legal_moves())


@pytest.mark.long
def test_a_score_is_written_once_in_hundredths(home):
    write_bot(home / "plugins", f"turn.report(score=0.42)\n{GOOD}")
    assert talk("go movetime 9000", strategy="bot")[0] == "info score cp 42 pv"


def test_an_option_keeps_its_case_and_holds_from_the_next_search_on(home, tmp_path):
    body = f"time.sleep(0.2)\nprint(turn.options['book'], file=open('seen', 'a'))\n{GOOD}"
    write_bot(home / "plugins", body, prelude="options = [Option('book', 'none')]")
    talk("go movetime 9000", "SetOption name BOOK value /My  Books", "go", strategy="bot")
    assert (tmp_path / "seen").read_text().splitlines() == ["none", "/My  Books"]


@pytest.mark.parametrize(
    "limits", ["wtime -20", "wtime 90.5 winc 0", "movetime 9000 wtime 100", "infinite wtime 100"]
)
@pytest.mark.long
def test_no_go_line_allows_more_than_the_clock(home, limits):
    write_bot(home / "plugins", f"turn.report(depth=1000 * turn.time_left())\n{GOOD}")
    assert int(talk(f"go {limits}", strategy="bot")[0].split()[2]) <= 50


def test_the_clock_ends_a_search_by_nodes():
    assert talk("go nodes 1000000000 wtime 100")[-1].startswith("bestmove")


@pytest.mark.long
def test_an_infinite_score_costs_no_move(home):
    write_bot(home / "plugins", f"turn.report(score=float('inf'))\n{GOOD}")
    assert talk("go movetime 9000", strategy="bot")[-1] == "bestmove 3-14"


@pytest.mark.long
def test_a_position_that_does_not_follow_on_begins_a_new_game(home):
    body = f"self.turns += 1\nturn.report(depth=self.turns, nodes=len(turn.history))\n{GOOD}"
    write_bot(home / "plugins", body, prelude="turns = 0")
    moments = played(new_game(), 12).moments()
    asked = (line for n in (0, 2, 4, 0, 10, 12) for line in (told(moments[n].position), "go"))
    said = [line.split()[2:5:2] for line in talk(*asked, strategy="bot") if "depth" in line]
    assert said == [["1", "0"], ["2", "2"], ["3", "4"], ["1", "0"], ["1", "0"], ["2", "2"]]


def test_it_never_answers_for_a_position_it_could_not_read():
    said = talk("position startpos moves 4-60", "go movetime 1", strategy="greedy")
    assert said == ["info string error: No step or chain of jumps leads there.", "bestmove 0000"]
