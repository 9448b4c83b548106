"""What several test files need."""

import json
import subprocess
import sys
import time
from dataclasses import replace
from functools import cache, partial
from itertools import cycle
from pathlib import Path
from random import Random

import psutil
import pytest
from hypothesis import strategies as st

from qtcheckers import HOLES, Move, Position, Rules, Turn, Variant, rotate
from qtcheckers.arena.entrants import bundled
from qtcheckers.core.game import Game
from qtcheckers.core.tree import Tree
from qtcheckers.formats.record import COLOURS, Holder, Record, Seat
from qtcheckers.formats.settings import SETTINGS, Settings
from qtcheckers.players.catalog import load_catalog
from qtcheckers.players.player import Question
from qtcheckers_baselines import Greedy
from qtcheckers_variants import qtcheckers_variants

ROOT = Path(__file__).parents[1]
DATA = ROOT / "tests" / "data"
EXAMPLES = ROOT / "plugins" / "examples"
VARIANTS = {variant.name: variant for variant in qtcheckers_variants()}
COMMAND = [sys.executable, "-m", "qtcheckers"]
TABLES = [
    (name, players, side_size)
    for name, variant in VARIANTS.items()
    for players in sorted(variant.rules.player_counts)
    for side_size in {4: (1, 2), 6: (1, 2, 3)}.get(players, (1,))
]
CLASSIC = Rules()
ONE_MARBLE = Variant("one", "", Rules(home={0}))
GOOD = "return max(turn.moves, key=turn.position.gain)"  # for `write_bot`
RELEASE_1, RELEASE_2, RELEASE_3 = (DATA / f"release-{number}" for number in (1, 2, 3))

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX system")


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


def sides(size):
    """As arguments for a position or a match."""
    return {"partners": size == 2, "sides": [(0, 2, 4), (1, 3, 5)] if size == 3 else None}


def new_game(variant="classic", players=2, side_size=1):
    chosen = VARIANTS[variant]
    return Game.begin(chosen, Position.start(players, chosen.rules, **sides(side_size)))


def nearly_home(corners, far=(), side_size=1):
    """With one marble each: one step from its target, or two if it is `far`."""
    holes = {rotate(115 if corner in far else 118, corner): corner for corner in corners}
    cells = "".join(str(holes.get(hole, ".")) for hole in HOLES)
    position = Position.parse(f"{cells} {min(corners)}", ONE_MARBLE.rules, **sides(side_size))
    return Game.begin(ONE_MARBLE, position)


def ladder_game():
    """Corner 3's last marble has a chain of four jumps."""
    # Without the marble on 72, a search finds stopping a jump early about as good.
    marbles = {3: [*range(9), 111], 0: [103, 80, 61, 42, 72, *range(116, 121)]}
    return Game.begin(VARIANTS["classic"], position_of(marbles, 3))


def greedy_move(position, random):
    return Greedy().choose(Turn(position, seed=random.getrandbits(32)))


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


def record_of(game, computers=(), **seat):
    seats = {c: Seat(k, **seat) for c, k in zip(game.position.order, COLOURS, strict=False)}
    levels = {c: seat.held_by(Holder.STRATEGY) for c, seat in seats.items() if c in computers}
    return Record(Tree.of(game), seats | levels)


def played_by(game, *strategies, until=lambda game: False, seed=0):
    """The game after those strategies have played its seats, in turn order."""
    seats = zip(game.position.order, cycle(strategies))
    players = {corner: bundled(name).player() for corner, name in seats}
    while not (game.end or until(game)):
        question = Question(
            game.position, 0.01, f"{seed}/{game.move_count}", history=game.history()
        )
        game = game.apply(players[game.position.to_move].choose(question))
    return game


def played_on(tree, move):
    branched, node = tree.branched(tree.head, move)
    return branched.with_head(node)


def outline(tree):
    """All that a tree holds, apart from the numbers of its nodes."""
    rows = []
    for number, depth, is_fork in tree.outline():
        node, event = tree[number], tree[number].game.event
        spelt = event.path if isinstance(event, Move) else event
        marks = node.comment, node.clock, number == tree.head
        rows.append((depth, is_fork, spelt, node.game.position, node.game.places, *marks))
    return rows


def lines_of(tree):
    """Each node, as the events that lead to it."""
    lines = {}
    for number, _, _ in tree.outline():
        node = tree[number]
        lines[number] = () if node.parent is None else (*lines[node.parent], node.game.event)
    return set(lines.values())


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def run(*arguments, **options):
    """The real command, in a process of its own."""
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", errors="replace", timeout=200, **options
    )


def wait_until(condition, seconds=60, meanwhile=lambda: time.sleep(0.01)):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        meanwhile()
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


_switches = partial(
    st.builds,
    Rules,
    swaps=st.booleans(),
    full_target_wins=st.booleans(),
    long_jumps=st.booleans(),
    backward_jumps=st.booleans(),
    stop_anywhere=st.booleans(),
    target_lock=st.booleans(),
    blockers_count=st.booleans(),
    closed_holes=st.sets(st.sampled_from([39, 40, 49, 50, 59, 60, 61, 70, 80]), max_size=4),
    widest_jump=st.none() | st.integers(0, 3),
    most_jumps=st.none() | st.integers(0, 3),
)
house_rules = (
    _switches(home=st.sampled_from([range(10), range(6), [1, 2, 4, 7, 8]]))
    | _switches(star_size=st.just(3), home=st.sampled_from([range(10), [7, 8, 16]]))
    | _switches(star_size=st.just(2), closed_holes=st.sets(st.sampled_from([49, 60, 70])))
)


@st.composite
def scattered_positions(draw, rules):
    """Marbles anywhere; or, half the time, crowded round corner 0's target."""
    rules = draw(rules)
    players = draw(st.sampled_from(sorted(rules.player_counts)))
    order, size = Position.start(players, rules).order, len(rules.home)
    random = Random(draw(st.integers(0, 1 << 30)))
    crowding = draw(st.sampled_from([0, 0.2]))
    holes = sorted(sorted(rules.holes), key=lambda h: random.random() - crowding * h)
    holes = holes[: size * players]
    random.shuffle(holes)
    marbles = {corner: holes[n * size : (n + 1) * size] for n, corner in enumerate(order)}
    partners = players in (4, 6) and draw(st.booleans())
    return position_of(marbles, draw(st.sampled_from(order)), rules, partners)


def write_rule(folder, allowed, finished="return []"):
    """A drop-in plugin with the variant `ours`, whose house rule's methods have those bodies."""
    path = folder / "our_rule.py"
    path.write_text(
        "import os, time\n"
        "from qtcheckers import *\n"
        "class Rule(HouseRule):\n"
        "    'As <b>we</b> play it.'\n"
        f"    def allowed(self, turn): {allowed}\n"
        f"    def finished(self, p, history): {finished}\n"
        "@hookimpl\n"
        "def qtcheckers_variants():\n"
        "    return [Variant('ours', 'Ours.', Rules(), house_rule=Rule)]\n"
    )
    return path


def store_settings(**changes):
    SETTINGS.change(partial(replace, **changes))
