"""What hosting, stopping, six engines, large files, saving, resuming and a second job cost."""

import json
import os
import shutil
import sys
import tempfile
import threading
import time
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from statistics import mean, median

import psutil

from qtcheckers import InputError, Position
from qtcheckers.arena import play_match
from qtcheckers.arena.entrants import bundled
from qtcheckers.formats import native
from qtcheckers.formats.games import open_game
from qtcheckers.formats.settings import Settings
from qtcheckers.library.games import Library
from qtcheckers.players.catalog import load_catalog
from qtcheckers.players.faults import Cancelled
from qtcheckers.players.player import HostedPlayer, LocalPlayer, Question

EXAMPLE = Path(__file__).parents[1] / "plugins" / "examples" / "rear-guard" / "rear_guard.py"
HEAD = """QtCheckers game version 2
variant classic
order 0
seat 0 human colour=red
"""
JOURNAL_GAMES = 60_000
THERE_AND_BACK = "move 6-14\nmove 14-6\n"


def seconds_for(act, *arguments, **keywords):
    began = time.perf_counter()
    act(*arguments, **keywords)
    return time.perf_counter() - began


def greedy_positions(players, count):
    positions, greedy = [Position.start(players)], bundled("greedy").player()
    while len(positions) < count:
        move = greedy.choose(Question(positions[-1], 1, len(positions)))
        positions.append(positions[-1].play(move))
    return positions


def hosting(catalog):
    questions, means = [Question(position, 1) for position in greedy_positions(6, 150)], []
    for kind in (LocalPlayer, HostedPlayer):
        with closing(kind(catalog.strategy("rear-guard"), {})) as player:
            player.choose(questions[0])
            means.append(mean(seconds_for(player.choose, question) for question in questions))
    print(f"hosting adds {1000 * (means[1] - means[0]):.2f} ms a move")


def stopping():
    delays = []
    for players in (1, 2, 6):
        with closing(bundled("master").player()) as player:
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
    play_match(["master"] * 6, games=1, seconds=0.05)
    done.set()
    print(f"six masters take at most {max(sizes) / 1e6:.0f} MB, with Python and numba")


def large_files(folder):
    head_cac, there, back = "1 3 B HAAAAA\n", "1A: ( 4, 1)-( 3, 1)\n", "1A: ( 3, 1)-( 4, 1)\n"
    texts = {
        "6 MB": HEAD + THERE_AND_BACK * 300_000,
        "20,002 moves in a line": HEAD + THERE_AND_BACK * 10_001,
        "60,000 side lines": HEAD + "move 6-14\n" + "(\nmove 6-15\n)\n" * 60_000,
        "60,000 nested lines": HEAD + "move 6-14\n(\n" * 60_000,
        "20,002 ChAmiChkrs moves": head_cac + (there + back) * 10_001,
    }
    for name, text in texts.items():
        (folder / "large").write_text(text)
        began = time.perf_counter()
        try:
            open_game(folder / "large")
        except InputError as error:
            print(f"{name}: refused in {time.perf_counter() - began:.3f} s, as {error}")


def saving():
    """Every move writes the whole file, so that is what a move costs."""
    library = Library()
    (game,) = play_match(["novice"] * 6, games=1).games
    whole = native.from_text(game.saved_game)
    line = list(whole.tree.onwards())

    def milliseconds(moves):
        tree = type(whole.tree).of(whole.tree[line[moves]].game)
        record = replace(whole, tree=tree, id=f"benchmark-{moves}")
        writer = library.writer(record)
        return f"{1000 * median(seconds_for(writer.save, record) for _ in range(40)):.1f}"

    for count in (0, 10_000):
        for number in range(count):
            (library.folder / f"{number}.qtc").write_text(HEAD + "move 6-14\nend\n")
        library.entries()
        times = ", ".join(milliseconds(moves) for moves in (50, 100, 200))
        print(f"saving 50, 100 and 200 moves beside {count} games: {times} ms")


def resuming(folder):
    """A journal of two real games, each written again under ever new numbers."""
    play_match(["club", "greedy"], games=2, save=folder)
    header, *lines = (folder / "match.jsonl").read_text().splitlines()
    games = [json.loads(line) for line in lines]
    with (folder / "match.jsonl").open("w") as journal:
        print(header, file=journal)
        for number in range(JOURNAL_GAMES):
            print(json.dumps([number, games[number % 2][1], number // 2, 0]), file=journal)
    command = ["match", "club", "greedy", f"--games={JOURNAL_GAMES}", f"--save={folder}"]
    began, sizes = time.perf_counter(), []
    process = psutil.Popen([sys.executable, "-m", "qtcheckers", *command])
    while process.poll() is None:
        sizes.append(process.memory_info().rss)
        time.sleep(0.01)
    seconds = time.perf_counter() - began
    print(f"resuming {JOURNAL_GAMES} games takes {seconds:.1f} s and {max(sizes) / 1e6:.0f} MB")


def jobs():
    one, two = (seconds_for(play_match, ["expert", "club"], games=400, jobs=j) for j in (1, 2))
    print(f"400 games take {one:.1f} s with one job and {two:.1f} s with two: {one / two:.2f} x")


def main():
    with tempfile.TemporaryDirectory() as name:
        os.environ["QTCHECKERS_HOME"] = name
        (Path(name) / "plugins").mkdir()
        shutil.copy(EXAMPLE, Path(name) / "plugins")
        memory()
        hosting(load_catalog(Settings(), third_party=True))
        stopping()
        large_files(Path(name))
        saving()
        resuming(Path(name) / "match")
        jobs()


if __name__ == "__main__":
    main()
