"""What several test files need."""

import json
import subprocess
import sys
import time
from functools import cache
from pathlib import Path
from random import Random

from hypothesis import strategies as st

from qtcheckers import HOLES, Position, Rules
from qtcheckers.core.game import Game
from qtcheckers.formats.record import COLOURS, Record, Seat
from qtcheckers.formats.settings import Settings
from qtcheckers.players.catalog import load_catalog
from qtcheckers.players.player import greedy_move
from qtcheckers_variants import qtcheckers_variants

ROOT = Path(__file__).parents[1]
DATA = ROOT / "tests" / "data"
EXAMPLES = ROOT / "plugins" / "examples"
VARIANTS = {variant.name: variant for variant in qtcheckers_variants()}
COMMAND = [sys.executable, "-m", "qtcheckers"]
TABLES = [
    (name, players, partners)
    for name, variant in VARIANTS.items()
    for players in sorted(variant.rules.player_counts)
    for partners in ((False, True) if players in (4, 6) else (False,))
]
CLASSIC = Rules()


def vectors(name):
    return [json.loads(line) for line in (DATA / f"{name}.jsonl").read_text().splitlines()]


@cache
def catalog():
    return load_catalog(Settings(), third_party=False)


def position_of(marbles, to_move=None, rules=CLASSIC, partners=False):
    """`marbles` has each corner's holes."""
    owners = {hole: str(corner) for corner, holes in marbles.items() for hole in holes}
    cells = "".join(owners.get(hole, ".") for hole in HOLES)
    to_move = min(marbles) if to_move is None else to_move
    return Position.parse(f"{cells} {to_move}", rules, partners=partners)


def new_game(variant="classic", players=2, partners=False):
    chosen = VARIANTS[variant]
    return Game.begin(chosen, Position.start(players, chosen.rules, partners=partners))


def played(game, moves, seed=0, noise=0.0):
    """The game after that many greedy moves, of which a share are random."""
    random = Random(seed)
    for _ in range(moves):
        if game.end:
            break
        is_random = random.random() < noise
        position = game.position
        game = game.apply(
            random.choice(position.legal_moves()) if is_random else greedy_move(position, random)
        )
    return game


def record_of(game, **seat):
    seats = zip(game.position.order, COLOURS, strict=False)
    return Record(game, {corner: Seat(colour, **seat) for corner, colour in seats})


def run(*arguments, **options):
    """The real command, in a process of its own."""
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=200, **options)


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
    return result


def write_bot(folder, body, name="bot", prelude=""):
    """A drop-in plugin whose `choose` has that body."""
    path = folder / f"{name.replace('-', '_')}.py"
    path.write_text(
        "import ctypes, os, sys, time\n"
        "from qtcheckers import *\n"
        "class Bot(Strategy):\n"
        f"    name = {name!r}\n"
        f"    {prelude}\n"
        "    def choose(self, turn):\n"
        + "".join(f"        {line}\n" for line in body.splitlines())
        + "@hookimpl\ndef qtcheckers_strategies():\n    return [Bot]\n",
        encoding="utf-8",
    )
    return path


house_rules = st.builds(
    Rules,
    long_jumps=st.booleans(),
    backward_jumps=st.booleans(),
    stop_anywhere=st.booleans(),
    target_lock=st.booleans(),
    blockers_count=st.booleans(),
    home=st.sampled_from([range(10), range(6), [1, 2, 4, 7, 8]]),
    closed_holes=st.sets(st.sampled_from([39, 40, 49, 50, 59, 60, 61, 70, 80]), max_size=4),
    widest_jump=st.none() | st.integers(0, 3),
    most_jumps=st.none() | st.integers(0, 3),
)


@st.composite
def scattered_positions(draw, rules):
    """Marbles anywhere; or, half the time, crowded round corner 0's target."""
    rules = draw(rules)
    players = draw(st.sampled_from(sorted(rules.player_counts)))
    order, size = Position.start(players, rules).order, len(rules.home)
    random = Random(draw(st.integers(0, 1 << 30)))
    crowding = draw(st.sampled_from([0, 0.2]))
    holes = sorted(set(HOLES) - rules.closed_holes, key=lambda h: random.random() - crowding * h)
    holes = holes[: size * players]
    random.shuffle(holes)
    marbles = {corner: holes[n * size : (n + 1) * size] for n, corner in enumerate(order)}
    partners = players in (4, 6) and draw(st.booleans())
    return position_of(marbles, draw(st.sampled_from(order)), rules, partners)
