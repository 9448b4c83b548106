import os
import subprocess
import sys
import threading
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtcheckers import PASS, Position, Rules, coordinates, distance, hole_at, kernel
from qtcheckers.core.finishing import has_finished
from support import (
    TABLES,
    VARIANTS,
    house_rules,
    new_game,
    played,
    position_of,
    scattered_positions,
    vectors,
)

any_rules = house_rules | st.sampled_from([variant.rules for variant in VARIANTS.values()])


def assert_same_as_core(position):
    ours, theirs = kernel.legal_moves(position), position.legal_moves()
    assert [move.path for move in ours] == [move.path for move in theirs]
    board = kernel.new_board(position)
    assert kernel.count_moves(board, position.owner) == len(set(theirs) - {PASS})
    codes = kernel.new_moves()
    jumps = map(kernel.decode, codes[: kernel.generate_jumps(board, position.owner, codes)])
    assert sorted(move.path for move in jumps) == [
        (move.origin, move.destination)
        for move in theirs
        if move.path and distance(move.origin, move.destination) > 1
    ]
    for corner in position.order:
        expected = has_finished(position.rules, position.cells, corner, position.team(corner))
        assert kernel.has_finished(board, corner) == expected


@pytest.mark.parametrize("row", vectors("moves"), ids=lambda row: row["variant"])
def test_perft_matches_the_vectors(row):
    position = Position.parse(row["position"], VARIANTS[row["variant"]].rules)
    assert [kernel.perft(position, n + 1) for n in range(len(row["perft"]))] == row["perft"]
    assert_same_as_core(position)


@pytest.mark.parametrize("row", vectors("endings"), ids=lambda row: row["why"])
def test_who_has_finished_matches_the_vectors(row):
    rules = VARIANTS[row["variant"]].rules
    position = Position.parse(row["position"], rules, partners=row["partners"])
    board = kernel.new_board(position)
    assert [c for c in position.order if kernel.has_finished(board, c)] == row["finished"]


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_kernel_and_core_agree_over_a_random_game_in_every_seating(table):
    for moment in played(new_game(*table), 700, seed=str(table), noise=0.15).moments()[::-9]:
        assert_same_as_core(moment.position)


@settings(max_examples=200)
@given(scattered_positions(any_rules))
def test_kernel_and_core_agree_on_any_position_and_house_rule(position):
    assert_same_as_core(position)


@given(scattered_positions(any_rules))
def test_make_gives_the_next_position_and_unmake_takes_it_back(position):
    swaps = (m for m in position.legal_moves() if position.at(m.destination) is not None)
    board, move = kernel.new_board(position), next(swaps, position.legal_moves()[0])
    before = board.tobytes()
    kernel.make(board, position.owner, kernel.encode(move))
    after = kernel.new_board(position.play(move))
    assert all(np.array_equal(board[name], after[name]) for name in kernel.BOARD.names)
    kernel.unmake(board, position.owner, kernel.encode(move))
    assert all(
        np.array_equal(board[name], np.frombuffer(before, kernel.BOARD)[0][name])
        for name in kernel.BOARD.names
    )


@given(scattered_positions(any_rules))
def test_a_backwards_board_lists_the_way_back(position):
    owner, moves = position.owner, kernel.new_moves()
    for move in position.legal_moves()[:8]:
        is_plain = not move.is_pass and position.at(move.destination) is None
        if is_plain and position.rules.may_stop(owner, move.origin):
            board = kernel.new_board(position.play(move), backwards=True)
            assert (
                move.destination << 8 | move.origin in moves[: kernel.generate(board, owner, moves)]
            )


def open_spiel_moves(state, hole_after):
    """OpenSpiel plays a chain hop by hop, so walk its tree until the turn passes."""
    mover, found = state.current_player(), {}

    def walk(now, origin, seen):
        for action in now.legal_actions():
            text = now.action_to_string(mover, action)
            if text.lower() == "pass":
                continue
            start, end = hole_after(now, action)
            if end in seen:
                continue
            child = now.child(action)
            goes_on = child.current_player() == mover
            done = child.child(child.legal_actions()[-1]) if goes_on else child
            found.setdefault((start if origin is None else origin, end), done)
            if goes_on:
                walk(child, start if origin is None else origin, seen | {start, end})

    walk(state, None, frozenset())
    return found


@settings(max_examples=8)
@given(st.sampled_from([2, 3, 4, 6]), st.integers(0, 999))
def test_open_has_open_spiels_moves(players, seed):
    pyspiel = pytest.importorskip("pyspiel")
    directions = [(0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1)]

    def hole_after(state, action):
        start, direction = divmod(action, 6)
        (x, y), (dx, dy) = coordinates(start), directions[direction]
        beside = hole_at(x + dx, y + dy)
        is_step = position.at(beside) is None
        return start, beside if is_step else hole_at(x + 2 * dx, y + 2 * dy)

    state = pyspiel.load_game("chinese_checkers", {"players": players}).new_initial_state()
    position, random = Position.start(players, VARIANTS["open"].rules), Random(seed)
    for _ in range(60):
        theirs, ours = open_spiel_moves(state, hole_after), kernel.legal_moves(position)
        assert set(theirs) == {(move.origin, move.destination) for move in ours}
        move = max(ours, key=lambda move: position.gain(move) + 4 * random.random())
        state, position = theirs[move.origin, move.destination], position.play(move)


def test_perft_counts_a_forced_pass_as_a_move():
    stuck = position_of({0: [0], 3: [1]}, rules=Rules(home={0}, closed_holes={2, 3}))
    assert [kernel.perft(stuck, depth) for depth in (0, 1, 2)] == [1, 1, 1]


@kernel.jit
def spin(flag, started):
    started[0] = 1
    while not kernel.is_raised(flag):
        pass
    return 1


def test_a_compiled_loop_releases_the_gil_and_sees_its_flag():
    flag, started, results = np.zeros(1, np.uint8), np.zeros(1, np.uint8), []
    thread = threading.Thread(target=lambda: results.append(spin(flag, started)), daemon=True)
    with kernel.watch(lambda: bool(started[0]), flag):
        thread.start()
        thread.join(60)
    assert results == [1]


def python(code, **environment):
    result = subprocess.run(
        [sys.executable, "-c", code], env=os.environ | environment, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr
    return result.stdout.split()


@pytest.mark.long
def test_a_second_process_loads_from_the_cache_and_stays_in_bounds(tmp_path):
    code = """
from qtcheckers import *
from qtcheckers import distance, kernel
rules = Rules(home={*range(10), *range(14, 19)}, player_counts={2}, long_jumps=True)
cells = "".join("03"[h // 4 % 2] if h % 4 == 0 and h < 120 else "." for h in HOLES)
position = Position.parse(cells + " 0", rules)
print(kernel.perft(position, 3), len(kernel.legal_moves(position)), len(position.legal_moves()))
print(len(kernel.generate.stats.cache_hits))
"""
    environment = {"NUMBA_CACHE_DIR": str(tmp_path), "NUMBA_BOUNDSCHECK": "1"}
    cold, warm = python(code, **environment), python(code, **environment)
    assert cold[:3] == warm[:3]
    assert cold[1] == cold[2]
    assert (cold[3], warm[3]) == ("0", "1")


@pytest.mark.long
def test_an_edit_to_a_callee_in_another_file_is_not_missed(tmp_path):
    package = tmp_path / "mine"
    package.mkdir()
    header = "from qtcheckers import kernel\n"
    (package / "__init__.py").write_text(
        f"{header}from .inner import inner\n@kernel.jit\ndef outer(): return inner()"
    )
    for value in ("1", "22"):
        (package / "inner.py").write_text(f"{header}@kernel.inline\ndef inner(): return {value}")
        code = "import mine; print(mine.outer())"
        assert python(code, NUMBA_CACHE_DIR=str(tmp_path / "cache")) == [value]


@pytest.mark.long
def test_a_damaged_file_in_the_cache_is_compiled_again_in_silence(tmp_path):
    (tmp_path / "mine.py").write_text(
        "from qtcheckers import kernel\n@kernel.jit\ndef f(): return 7"
    )
    code = "import mine; print(mine.f(), len(mine.f.stats.cache_hits))"
    environment = {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    assert python(code, **environment) == ["7", "0"]
    (file,) = tmp_path.rglob("*.bin")
    file.write_bytes(file.read_bytes()[:100])
    assert [python(code, **environment) for _ in range(2)] == [["7", "0"], ["7", "1"]]


@pytest.mark.parametrize(
    ("imports", "expression"),
    [
        ("from tuning import DEPTH", "DEPTH"),
        ("import tuning", "tuning.DEPTH"),
        ("from tuning import TABLE", "TABLE[0]"),
        ("from tuning import helper", "helper()"),
    ],
)
@pytest.mark.long
def test_compiled_code_is_reused_only_while_all_that_it_reads_is_the_same(
    tmp_path, imports, expression
):
    header = "import numpy\nfrom qtcheckers import kernel\n"
    (tmp_path / "mine.py").write_text(
        f"{header}{imports}\n@kernel.jit\ndef f(): return {expression}"
    )
    (tmp_path / "tuning.py").write_text(
        f"{header}DEPTH = int(open('depth').read())\nTABLE = numpy.array([DEPTH])\n"
        "@kernel.jit\ndef helper(): return DEPTH"
    )
    for depth, hits in (("1", "0"), ("2", "0"), ("2", "1")):
        (tmp_path / "depth").write_text(depth)
        code = "import mine; print(mine.f(), len(mine.f.stats.cache_hits))"
        assert python(code, NUMBA_CACHE_DIR=str(tmp_path / "cache")) == [depth, hits]


def test_the_default_level_moves_without_numba():
    code = """
import sys
from qtcheckers import Position
from qtcheckers.arena.entrants import bundled
from qtcheckers.players.player import Question, UnpreparedPlayer
casual, master = (UnpreparedPlayer(bundled(name).entry, {}) for name in ("casual", "master"))
start = Position.start(6)
print(casual.can_play(start), master.can_play(start), casual.choose(Question(start, 1, 7)))
print("numba" in sys.modules, bundled("casual").player().choose(Question(start, 1, 7)))
"""
    casual_can, master_can, early, had_numba, compiled = python(code)
    assert (casual_can, master_can, had_numba, early) == ("True", "False", "False", compiled)


def test_importing_the_package_and_listing_plugins_loads_neither_qt_nor_numba():
    code = """
import sys, qtcheckers.cli
qtcheckers.cli.main(["status"])
print(*(name in sys.modules for name in ("numba", "PySide6")))
"""
    assert python(code)[-2:] == ["False", "False"]
