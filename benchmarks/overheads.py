"""What hosting, stopping, six engines, large files and a second job cost."""

import os
import shutil
import tempfile
import threading
import time
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from statistics import mean

import psutil

from qtcheckers import InputError, Position
from qtcheckers.arena import play_match
from qtcheckers.formats.games import open_game
from qtcheckers.formats.settings import Settings
from qtcheckers.players.catalog import load_catalog
from qtcheckers.players.faults import Cancelled
from qtcheckers.players.player import HostedPlayer, LocalPlayer, Question, greedy_move

EXAMPLE = Path(__file__).parents[1] / "plugins" / "examples" / "rear-guard" / "rear_guard.py"


def seconds_for(act, *arguments, **keywords):
    began = time.perf_counter()
    with suppress(InputError):
        act(*arguments, **keywords)
    return time.perf_counter() - began


def greedy_positions(players, count):
    positions, random = [Position.start(players)], Random(0)
    while len(positions) < count:
        positions.append(positions[-1].play(greedy_move(positions[-1], random)))
    return positions


def hosting(catalog):
    questions, means = [Question(position, 1) for position in greedy_positions(6, 150)], []
    for kind in (LocalPlayer, HostedPlayer):
        with closing(kind(catalog.strategy("rear-guard"), {})) as player:
            player.choose(questions[0])
            means.append(mean(seconds_for(player.choose, question) for question in questions))
    print(f"hosting adds {1000 * (means[1] - means[0]):.2f} ms a move")


def stopping(catalog):
    delays = []
    for players in (1, 2, 6):
        with closing(LocalPlayer(catalog.strategy("master"), {})) as player:
            player.prepare(Position.start().rules, threading.Event())
            for position in greedy_positions(players, 36 * players)[:: 3 * players]:
                question = Question(position, 60)
                threading.Timer(0.3, question.cancel.set).start()
                began = time.perf_counter()
                with suppress(Cancelled):
                    player.choose(question)
                delays.append(time.perf_counter() - began - 0.3)
    print(f"master stops within {1000 * max(delays):.1f} ms, in {len(delays)} positions")


def memory():
    sizes, done = [], threading.Event()

    def watch():
        while not done.wait(0.02):
            sizes.append(psutil.Process().memory_info().rss)

    threading.Thread(target=watch).start()
    play_match(["master"] * 6, games=1, seconds=0.1)
    done.set()
    print(f"six masters take at most {max(sizes) / 1e6:.0f} MB, with Python and numba")


def large_files(folder):
    (game,) = play_match(["greedy"], games=1).games
    head = game.saved_game[: game.saved_game.index("\nmove") + 1]
    head_cac, there, back = "1 3 B HAAAAA\n", "1A: ( 4, 1)-( 3, 1)\n", "1A: ( 3, 1)-( 4, 1)\n"
    texts = {
        "6 MB": head + "move 6-14\n" * 600_000,
        "20,002 moves": head + "move 6-14\nmove 14-6\n" * 10_001,
        "20,002 ChAmiChkrs moves": head_cac + (there + back) * 10_001,
    }
    for name, text in texts.items():
        (folder / "large").write_text(text)
        print(f"a file of {name} is refused in {seconds_for(open_game, folder / 'large'):.3f} s")


def jobs():
    one, two = (seconds_for(play_match, ["expert", "club"], games=200, jobs=j) for j in (1, 2))
    print(f"200 games take {one:.1f} s with one job and {two:.1f} s with two: {one / two:.2f} x")


def main():
    with tempfile.TemporaryDirectory() as name:
        os.environ["QTCHECKERS_HOME"] = name
        (Path(name) / "plugins").mkdir()
        shutil.copy(EXAMPLE, Path(name) / "plugins")
        catalog = load_catalog(Settings(), third_party=True)
        memory()
        hosting(catalog)
        stopping(catalog)
        large_files(Path(name))
        jobs()


if __name__ == "__main__":
    main()
