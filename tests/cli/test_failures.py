"""Interrupts and failures, with real processes."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import psutil
import pytest

from support import COMMAND, GOOD, is_running, posix_only, run, wait_until, write_bot

pytestmark = pytest.mark.usefixtures("compiled", "no_process_left")

PIPE = subprocess.PIPE
ENDLESS = ["match", "bot", "casual", "--games", "5000", "--json", "--save", "m"]


@contextmanager
def started(*arguments, command=COMMAND):
    """As from a terminal: in a process group of its own, which Ctrl-C reaches."""
    terminal = {}
    if sys.platform != "win32":
        terminal["process_group"] = 0
        terminal["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    pipes = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE}
    with psutil.Popen([*command, *arguments], text=True, **pipes, **terminal) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                process.kill()


def interrupt(process, times=1):
    family = process.children(recursive=True)
    for _ in range(times):
        os.killpg(process.pid, signal.SIGINT)
        time.sleep(0.01)
    process.wait(30)
    wait_until(lambda: not any(map(is_running, family)), 20)
    return process.communicate()


@posix_only
@pytest.mark.parametrize(("jobs", "times"), [("1", 1), ("2", 1), ("2", 2)])
@pytest.mark.long
def test_ctrl_c_prints_the_results_so_far(home, tmp_path, jobs, times):
    write_bot(home / "plugins", GOOD)
    with started(*ENDLESS, "--jobs", jobs) as process:
        wait_until((tmp_path / "m" / "game-0003.qtc").exists)
        out, err = interrupt(process, times)
    result = json.loads(out)
    assert (result["interrupted"], 1 <= len(result["games"]) < 5000) == (True, True)
    assert err.startswith("Interrupted after")
    assert len(err.splitlines()) == 1


@posix_only
def test_ctrl_c_while_the_program_loads_is_silent(tmp_path):
    slow_import = (
        "import sys, time\n"
        "def hook(event, details):\n"
        "    if event == 'import' and details[0] == 'qtcheckers.core.board':\n"
        "        print(flush=True); time.sleep(100)\n"
        "sys.addaudithook(hook)\n"
        "from qtcheckers.cli import main\n"
        "sys.exit(main(['moves']))"
    )
    with started(slow_import, command=[sys.executable, "-c"]) as process:
        process.stdout.readline()
        assert (interrupt(process), process.returncode) == (("", ""), 130)


@posix_only
@pytest.mark.long
def test_ctrl_c_ends_a_count_in_compiled_code():
    with started("perft", "12") as process:
        wait_until(lambda: process.cpu_times().user > 3)
        assert (interrupt(process), process.returncode) == (("", ""), 130)


@posix_only
def test_ctrl_c_ends_a_thinking_ccp():
    with started("ccp") as process:
        print("go infinite", file=process.stdin, flush=True)
        assert process.stdout.readline().startswith("info")
        assert (interrupt(process)[1], process.returncode) == ("", 130)


@pytest.mark.long
def test_a_killed_workers_game_is_played_again(tmp_path):
    terms = ["match", "greedy", "casual", "--games", "20", "--json"]
    with started(*terms, "--jobs", "2", "--save", "m") as process:
        wait_until((tmp_path / "m" / "game-0003.qtc").exists)
        process.children()[-1].kill()
        out, err = process.communicate()
    results = json.loads(out), json.loads(run(*terms).stdout)
    for game in (game for result in results for game in result["games"]):
        del game["conduct"]  # which has times
    assert (err, results[0]) == ("", results[1])


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("redirection", [">/dev/full", ">&-"])
@pytest.mark.parametrize("command", ["moves", "puzzles --json", "match greedy --games 1"])
def test_a_full_or_closed_stdout_is_one_line(command, redirection):
    line = f"{subprocess.list2cmdline(COMMAND)} {command} {redirection}"
    result = subprocess.run(line, shell=True, stderr=PIPE)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)


def test_a_reader_that_stops_early_is_no_failure():
    with started("puzzles") as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 0)


@pytest.mark.parametrize(
    "arguments",
    [("match", "greedy", "--save"), ("plugins", "new", "a", "--folder"), ("serve", "--folder")],
)
def test_a_folder_without_permission_is_one_line(tmp_path, arguments):
    """The system refuses by a hook, since the tests may run with every right."""
    code = (
        "import sys\n"
        "def hook(event, details):\n"
        "    if event in ('open', 'os.mkdir') and 'forbidden' in str(details[0]):\n"
        "        raise PermissionError(13, 'Permission denied', str(details[0]))\n"
        "sys.addaudithook(hook)\n"
        "from qtcheckers.cli import main\n"
        "sys.exit(main())"
    )
    with started(code, *arguments, "forbidden/x", command=[sys.executable, "-c"]) as process:
        (line,) = process.communicate()[1].splitlines()
    assert (process.returncode, "Permission denied" in line, "forbidden" in line) == (2, True, True)


def test_an_ascii_locale_gets_ascii():
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    result = run("match", "greedy", "greedy:", "--games", 12, env=ascii_only)
    assert (result.stderr, "+/-" in result.stdout) == ("", True)
