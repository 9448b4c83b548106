import pickle
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import qtcheckers as q
from qtcheckers import PASS, IllegalMove, InputError, Move, Position, Refusal, Rules
from support import DATA, VARIANTS, house_rules, position_of, scattered_positions, vectors


def count_sequences(position, depth):
    moves = position.legal_moves()
    if depth == 1:
        return len(moves)
    following = position.order[(position.order.index(position.to_move) + 1) % len(position.order)]
    return sum(
        count_sequences(replace(position.play(move), to_move=following), depth - 1)
        for move in moves
    )


@pytest.mark.parametrize("row", vectors("moves"), ids=lambda row: row["variant"])
def test_move_counts_and_shortest_paths_match_the_vectors(row):
    position = Position.parse(row["position"], VARIANTS[row["variant"]].rules)
    depths = range(1, len(row["perft"]) + 1)
    assert [count_sequences(position, depth) for depth in depths] == row["perft"]
    if "jumps" in row:
        chains = (m for m in position.legal_moves() if q.distance(*m.path[:2]) > 1)
        assert {f"{m.origin}-{m.destination}": len(m.path) - 1 for m in chains} == row["jumps"]


def test_a_long_jump_may_cross_the_marbles_own_origin():
    example = dict(re.findall(r"^(\w+): +(.+)$", (DATA / "long-jump.txt").read_text(), re.M))
    drawn, ends = Move.parse(example["path"]), Move([49, 53])
    for name in ("long-ok", "super"):
        position = Position.parse(example["position"], VARIANTS[name].rules)
        assert position.check(drawn).path == drawn.path
        assert str(position.check(ends)) == example["shortest"]
    assert ends not in Position.parse(example["position"], VARIANTS["back-ok"].rules).legal_moves()


SPREAD = {
    0: [60, 61, 70, 112, 45, 50, 0, 1, 2, 92],
    3: [103, 113, 114, 115, 116, 117, 118, 119, 120, 28],
}


@pytest.mark.parametrize(
    ("rules", "move", "refusal"),
    [
        (Rules(), "40-41", Refusal.NO_MARBLE),
        (Rules(), "103-102", Refusal.NOT_YOURS),
        (Rules(), "pass", Refusal.MUST_MOVE),
        (Rules(), "60-62-60", Refusal.ENDS_AT_ORIGIN),
        (Rules(), "60-61", Refusal.OCCUPIED),
        (Rules(closed_holes={59}), "60-59", Refusal.CLOSED),
        (Rules(), "60-62-10", Refusal.NOT_IN_LINE),
        (Rules(), "60-62-63", Refusal.STEP_IN_CHAIN),
        (Rules(), "60-58", Refusal.NOTHING_TO_JUMP),
        (Rules(long_jumps=True), "60-63-64", Refusal.UNEVEN_JUMP),
        (Rules(), "50-6", Refusal.UNREACHABLE),
        (Rules(), "70-64", Refusal.UNREACHABLE),
        (Rules(backward_jumps=False), "60-39", Refusal.BACKWARD),
        (Rules(), "112-104", Refusal.LEAVES_TARGET),
        (Rules(stop_anywhere=False), "45-34", Refusal.FOREIGN_CORNER),
        (Rules(most_jumps=0), "60-62", Refusal.TOO_MANY_JUMPS),
        (Rules(), "50-12-11", Refusal.NOT_IN_LINE),
    ],
)
def test_a_refused_move_names_its_rule(rules, move, refusal):
    with pytest.raises(IllegalMove) as caught:
        position_of(SPREAD, rules=rules).play(Move.parse(move))
    assert caught.value.refusal is refusal


def test_a_long_jump_is_too_wide_where_jumps_are_short():
    position = position_of({0: [56, 58, *range(8)]})
    with pytest.raises(IllegalMove, match="longer than"):
        position.play(Move([56, 60]))


@given(scattered_positions(house_rules))
def test_check_accepts_just_the_legal_moves(position):
    legal = set(position.legal_moves())
    origin = position.marbles(position.owner)[0]
    for move in legal:
        assert position.check(move).path == move.path
    for move in {Move([origin, hole]) for hole in q.HOLES} - legal:
        with pytest.raises(IllegalMove):
            position.check(move)


def test_a_player_who_cannot_move_passes():
    position = position_of({0: [0], 3: [1]}, rules=Rules(home={0}, closed_holes={2, 3}))
    assert position.legal_moves() == [PASS]
    assert position.play(PASS).to_move == 3


@given(st.text(max_size=12))
def test_any_move_text_is_read_or_refused_clearly(text):
    try:
        move = Move.parse(text)
    except InputError as error:
        assert "\n" not in str(error)
    else:
        assert pickle.loads(pickle.dumps(move)) == Move.parse(str(move))


def test_the_geometry_is_that_of_the_rules():
    assert [q.coordinates(q.tip(corner)) for corner in q.CORNERS] == [
        (4, -8), (8, -4), (4, 4), (-4, 8), (-8, 4), (-4, -4)
    ]  # fmt: skip
    assert q.corner_holes(1) == {hole for hole in q.HOLES if q.coordinates(hole)[0] >= 5}
    assert [q.row(q.tip(2), corner) for corner in (2, 5)] == [0, 16]
    assert q.mirror(10) == 22


@pytest.mark.parametrize(
    "fields",
    [
        {"home": range(16)},
        {"home": []},
        {"home": [120]},
        {"home": [*range(10), *range(14, 19)]},
        {"closed_holes": [0, 10, 22]},
        {"closed_holes": [121]},
        {"most_jumps": -1},
        {"widest_jump": 1.5},
        {"player_counts": [7]},
    ],
)
def test_impossible_rules_are_refused(fields):
    with pytest.raises(InputError):
        Rules(**fields)
