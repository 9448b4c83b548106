import shutil
import subprocess
import sys

import pytest

from qtcheckers.arena import play_match
from support import EXAMPLES, GOOD, run, write_bot

pytestmark = pytest.mark.usefixtures("compiled")


@pytest.mark.parametrize(
    ("file", "name"),
    [("rear-guard/rear_guard.py", "rear-guard"), ("monte_carlo.py", "monte-carlo")],
)
@pytest.mark.long
def test_an_example_bot_beats_random_without_a_fault(home, file, name):
    shutil.copy(EXAMPLES / file, home / "plugins")
    best = play_match([name, "random"], games=2, seconds=0.01).standings[0]
    assert (best.name, best.score, best.faults) == (name, 1, 0)


@pytest.mark.parametrize("variant", ["pond", "sprint"])
@pytest.mark.parametrize("players", [2, 3])
def test_the_levels_play_a_strangers_variant_well(home, variant, players):
    shutil.copy(EXAMPLES / "house_rules.py", home / "plugins")
    match = play_match(["expert"] + ["greedy"] * (players - 1), games=6, variant=variant)
    assert {game.end for game in match.games} == {"finished"}
    assert (match.standings[0].name, match.standings[0].score > 0.8) == ("expert", True)


@pytest.mark.long
def test_a_new_bot_passes_its_own_test_and_the_check(home):
    bot, test = run("plugins", "new", "my-bot").stdout.splitlines()
    assert (
        subprocess.run([sys.executable, "-m", "pytest", "-q", test], capture_output=True).returncode
        == 0
    )
    assert "is sound: 85 games" in run("plugins", "check", bot, "--seconds", 1).stdout
    assert "my-bot" in run("plugins").stdout
    assert "exists already" in run("plugins", "new", "my-bot").stderr


@pytest.mark.parametrize(
    ("body", "finding"),
    [
        ("return Move([0, 60])", "illegal"),
        ("time.sleep(0.2)\nreturn turn.moves[0]", "overrun"),
        ("if turn.time_left() > 1: time.sleep(3)\nreturn turn.moves[0]", "ignored stop"),
    ],
)
@pytest.mark.long
def test_the_check_shows_each_problem_with_its_position(tmp_path, body, finding):
    bot = write_bot(tmp_path, body, prelude="player_counts, variants = [2], ['classic']")
    result = run("plugins", "check", bot)
    assert result.returncode == 2
    assert finding in result.stdout
    assert '--position "' in result.stdout


@pytest.mark.parametrize(
    ("when", "seconds", "is_sound"),
    [("True", 0.2, True), ("turn.time_left() > 1", 0.6, True), ("True", 1.2, False)],
    ids=["in a move", "at a stop", "too long for a busy machine"],
)
@pytest.mark.long
def test_the_check_forgives_one_short_hold_up(tmp_path, when, seconds, is_sound):
    mark = str(tmp_path / "held-up")
    is_first = f"{when} and not os.path.exists({mark!r})"
    hold_up = f"if {is_first}: os.mkdir({mark!r}); time.sleep({seconds})"
    only = "player_counts, variants = [2], ['classic']"
    result = run("plugins", "check", write_bot(tmp_path, f"{hold_up}\n{GOOD}", prelude=only))
    assert (tmp_path / "held-up").exists()
    assert ("is sound" in result.stdout) == is_sound, result.stdout
