import errno
import json
import os
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtcheckers import InputError, Move, Position, Rules, Variant, distance
from qtcheckers.core.game import Game, PlayOn, Reason, Retire
from qtcheckers.core.tree import Tree
from qtcheckers.formats import cac, native
from qtcheckers.formats.configure import find_configuration, read_configuration
from qtcheckers.formats.games import open_game, save_game
from qtcheckers.formats.record import DamagedFile, Holder, StandIn, TimeControl
from support import DATA, TABLES, house_rules, new_game, outline, played, record_of

CAC = DATA / "cac"
OLD_SAMPLE, SAMPLE = (DATA / "formats" / f"game-{version}.qtc" for version in (1, 2))
EXPECTED = json.loads((CAC / "expected.json").read_text())

AS_PEOPLE_SAVE = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "upper": lambda text: outside_quotes(text, str.upper),
    "lower": lambda text: outside_quotes(text, str.lower),
    "spacing": lambda text: outside_quotes(
        text, lambda t: t.replace(" ", " \t ").replace("=", " = ")
    ),
    "indented": lambda text: text.replace("\n", "  \n  ").encode(),
    "blank rows": lambda text: ("\n \n" + text.replace("\n", "\n\n")).encode(),
    "title": lambda text: f"Our game, Christmas 1991\n{text}".encode(),
    "numeric title": lambda text: f"1991 12 A game\n{text}".encode(),
    "no last newline": lambda text: text.rstrip().encode(),
}


def outside_quotes(text, change):
    parts = re.split(r'("(?:[^"\\]|\\.)*")', text)
    return "".join(part if n % 2 else change(part) for n, part in enumerate(parts)).encode()


def facts(record):
    terms = record.shares_colours, record.time_control, record.clocks, record.is_rated
    return outline(record.tree), record.seats, terms, record.date


@st.composite
def events_after(draw, game):
    if game.has_open_place:
        return PlayOn()
    other = Variant("house", draw(st.text()), replace(draw(house_rules), closed_holes=()))
    if game.end or draw(st.integers(0, 5)) == 0:
        return other if other.rules.home == game.position.rules.home else game.variant
    if draw(st.integers(0, 5)) == 0 and game.racing:
        return Retire(game.racing[0][0], draw(st.sampled_from(Reason)))
    return draw(st.sampled_from(game.position.legal_moves()))


@st.composite
def records(draw):
    start = new_game(*draw(st.sampled_from(TABLES)))
    starter = draw(st.integers(0, len(start.position.order) - 1))
    order = start.position.order[starter:] + start.position.order[:starter]
    head_start = draw(st.integers(0, 2))
    position = replace(start.position, order=order, to_move=order[0])
    game = Game.begin(start.variant, position, dict.fromkeys(order, head_start))
    tree = Tree.of(played(game, draw(st.integers(0, 300)), draw(st.integers(0, 99)), noise=0.05))
    for _ in range(draw(st.integers(0, 12))):
        node = draw(st.sampled_from([tree.head, *list(tree.nodes)[::-1]]))
        tree, added = tree.branched(node, draw(events_after(tree[node].game)))
        tree = tree.commented(added, draw(st.text(max_size=20)))
        tree = tree.with_head(node) if draw(st.booleans()) else tree
    options = draw(st.dictionaries(st.text(), st.text(), max_size=2))
    seat = {"name": draw(st.text()), "holder": draw(st.sampled_from(Holder))}
    if seat["holder"] is not Holder.STRATEGY:
        seat["stand_in"] = draw(st.sampled_from(StandIn))
    return replace(
        record_of(game, options=options, head_start=head_start, **seat),
        tree=tree,
        shares_colours=len(position.sides) < len(order) and draw(st.booleans()),
        time_control=draw(st.sampled_from([None, TimeControl(60, 2.5), TimeControl(9, 0, True)])),
        is_rated=draw(st.booleans()),
    )


@given(records())
def test_save_then_open_gives_the_same_tree(tmp_path, record):
    path = tmp_path / "our game 跳棋.qtc"
    save_game(record, path)
    assert facts(open_game(path)) == facts(record)


def test_the_sample_of_version_1_opens_whole():
    record = open_game(OLD_SAMPLE)
    assert [seat.name for seat in record.seats.values()] == ["Zoë", "", "小龙 <b>", ""]
    assert record.seats[4].options == {"threads": "2"}
    assert (record.game.variant.name, record.game.move_count) == ("super", 7)
    assert len(list(record.tree.onwards(record.tree.head))) == 3
    assert record.game.position.partners


def test_the_sample_of_version_3_opens_whole():
    path = DATA / "formats" / "game-3.qtc"
    record = open_game(path)
    assert (record.is_paused, record.clocks) == (True, {0: 41.5, 3: 52})
    assert record.players_of(0) == {"(human)": 1, "level:7": 1}
    assert facts(native.from_text(native.dumps(record))) == facts(record)


def test_the_sample_of_version_4_opens_whole():
    path = DATA / "formats" / "game-4.qtc"
    record = open_game(path)
    assert (record.seats[3].holder, record.seats[3].stand_in) == (Holder.GUEST, StandIn.MEANWHILE)
    assert (record.clocks, record.remarks) == ({0: 41.5, 3: 52}, ((0, "# Boxing Day"),))
    assert native.dumps(record) == path.read_text("utf-8")


def test_windows_1252_is_read_and_named_as_a_guess(tmp_path):
    text, notices = native.dumps(record_of(new_game(), name="Jörg")), []
    for encoding in ("utf-8", "cp1252"):
        (tmp_path / f"{encoding}.qtc").write_bytes(text.encode(encoding))
        assert open_game(tmp_path / f"{encoding}.qtc", notices).seats[0].name == "Jörg"
    assert [(notice.trouble.name, notice.file) for notice in notices] == [("GUESSED", "cp1252.qtc")]


def test_the_sample_of_version_2_opens_whole():
    record = open_game(SAMPLE)
    assert (record.time_control, record.seats[3].head_start) == (TimeControl(300, 5), 1)
    assert (record.game.move_count, len(record.tree.nodes)) == (5, 11)
    assert record.tree[2].comment == 'Zoë\'s idea:\n"over" the 桥'
    assert facts(native.from_text(native.dumps(record))) == facts(record)


@pytest.mark.parametrize("name", ["Bob", "“Bob”", '"Bob"', "„Bob“"])
def test_a_name_keeps_its_capitals_however_it_is_quoted(name):
    text = native.dumps(record_of(new_game())).replace('name=""', f"NAME={name}")
    assert native.from_text(text).seats[0].name == "Bob"


def test_a_rule_that_a_file_does_not_name_has_its_default():
    text = "QtCheckers game version 2\nvariant mine long-jumps=yes\norder 0\n"
    record = native.from_text(f"{text}seat 0 human colour=red\nend")
    assert record.game.position.rules == Rules(long_jumps=True)


@pytest.mark.parametrize("name", EXPECTED)
def test_each_chamichkrs_sample_gives_what_it_must(name):
    expected = EXPECTED[name]
    if "error_line" in expected:
        with pytest.raises(DamagedFile) as caught:
            open_game(CAC / name)
        assert caught.value.line == expected["error_line"]
        assert expected["why"].split()[-1] in caught.value.cause
        return
    game = open_game(CAC / name).game
    assert (game.variant.name, game.move_count) == (expected["variant"], expected["moves"])
    assert (game.position.cells, list(game.winners)) == (expected["cells"], expected["winners"])


@pytest.mark.parametrize("name", ["manual", "normal", "long-ok", "wandering", "variant-changed"])
def test_a_chamichkrs_game_is_written_as_it_was_read(name):
    assert cac.dumps(open_game(CAC / f"{name}.CAC")) == (CAC / f"{name}.CAC").read_text()


def test_a_counter_clockwise_game_keeps_its_direction_through_both_formats(tmp_path):
    record = open_game(CAC / "counter-clockwise.CAC")
    for name in ("game.qtc", "game.cac"):
        save_game(record, tmp_path / name)
        assert facts(open_game(tmp_path / name))[:2] == facts(record)[:2]


def test_chamichkrs_gets_the_whole_main_line_and_a_notice_of_the_rest():
    whole = open_game(CAC / "normal.CAC")
    tree, _ = whole.tree.with_head(3).branched(1, whole.tree[1].game.position.legal_moves()[-1])
    record = replace(whole, tree=tree.commented(2, "Hm"))
    assert cac.dumps(record) == cac.dumps(whole)
    assert cac.left_out(record) == [cac.SIDE_LINES, cac.COMMENTS, cac.UNDONE]
    assert cac.left_out(whole) == []


def test_a_changed_variant_is_read_with_one_change():
    events = open_game(CAC / "variant-changed.CAC").game.events()
    assert [event.name for event in events if isinstance(event, Variant)] == ["normal"]


def test_neither_a_finish_nor_a_lack_of_progress_cuts_a_chamichkrs_file_short(tmp_path):
    finished = open_game(CAC / "normal.CAC")
    beyond = replace(finished, tree=Tree.of(played(finished.game.apply(PlayOn()), 7)))
    stalled = new_game("back-ok", 6)
    for turn in range(6 * 60):
        stalled = stalled.apply(PlayOn()) if stalled.end else stalled
        moves = stalled.moves()
        back = Move(reversed(moves[-6].path)) if turn >= 6 else None
        step = next(m for m in stalled.position.legal_moves() if distance(*m.path[:2]) == 1)
        stalled = stalled.apply(back or step)
    for record in (beyond, record_of(stalled)):
        save_game(record, tmp_path / "game.CAC")
        assert open_game(tmp_path / "game.CAC").game.moves() == record.game.moves()


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (("normal", 2), "six players"),
        (("normal", 6, 2), "partners"),
        (("normal", 6, 3), "teams"),
        (("normal", 5), "six players"),
        (("super", 6), "not super"),
    ],
)
def test_export_says_what_chamichkrs_cannot_hold(tmp_path, table, cause):
    with pytest.raises(InputError, match=cause):
        save_game(record_of(new_game(*table)), tmp_path / "SavedGame.CAC")
    assert not (tmp_path / "SavedGame.CAC").exists()


@pytest.mark.parametrize("habit", AS_PEOPLE_SAVE)
@pytest.mark.parametrize(
    "sample", [OLD_SAMPLE, SAMPLE, CAC / "variant-changed.CAC", CAC / "Configure.CAC"]
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, sample, habit):
    read = read_configuration if "Conf" in sample.name else lambda path: facts(open_game(path))
    path = tmp_path / sample.name
    path.write_bytes(AS_PEOPLE_SAVE[habit](sample.read_text("utf-8")))
    assert read(path) == read(sample)


def test_the_configuration_is_found_in_any_letter_case(tmp_path):
    assert find_configuration(tmp_path) is None
    (tmp_path / "CONFIGURE.cac").write_bytes((CAC / "Configure.CAC").read_bytes())
    configuration = find_configuration(tmp_path)
    assert (str(configuration.header), configuration.colours[1]) == ("3 2 C HAAHAA", "#f00")


@pytest.mark.parametrize("colours", ["", "0000 0f00", "0000 0f00 00f0 000f 0fff 00ff 0f0f red"])
def test_a_broken_configuration_names_its_line(tmp_path, colours):
    (tmp_path / "Configure.CAC").write_text(f"1 3 B HAAAAA\n{colours}")
    with pytest.raises(InputError, match=r"Configure\.CAC: line 2"):
        find_configuration(tmp_path)


def test_damage_names_its_line_and_keeps_the_moves_before_it(tmp_path):
    lines = native.dumps(record_of(played(new_game(), 10))).splitlines()
    lines[11] = "move 60-61"
    (tmp_path / "game.qtc").write_text("\n".join(lines))
    with pytest.raises(DamagedFile, match="line 12: There is no marble") as caught:
        open_game(tmp_path / "game.qtc")
    assert caught.value.salvaged.game.move_count == 4


@given(st.sampled_from([SAMPLE, CAC / "wandering.CAC"]), st.data())
def test_any_damage_is_a_one_line_error_or_harmless(tmp_path, sample, data):
    text = sample.read_bytes()
    for _ in range(25):
        at, cut = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 40))
        (tmp_path / sample.name).write_bytes(
            text[:at] + data.draw(st.binary(max_size=3)) + text[at + cut :]
        )
        try:
            record = open_game(tmp_path / sample.name)
        except InputError as error:
            assert "\n" not in str(error)
        else:
            assert set(record.seats) == set(record.game.position.order)


def test_a_file_cut_short_at_the_end_of_a_line_is_noticed(tmp_path):
    (tmp_path / "game.qtc").write_text(native.dumps(record_of(played(new_game(), 4)))[:-4])
    with pytest.raises(DamagedFile, match="cut short"):
        open_game(tmp_path / "game.qtc")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("QtCheckers game version 5\nanything", "newer"),
        ("x" * 5_000_001, "5 MB"),
        ("QtCheckers game version 1\n" + "move 0-1\n" * 20_001, "20,000"),
        ("1 3 B HAAAAA\n" + "1C: ( 4, 2)-( 2, 2)\n" * 20_001, "20,000"),
        ("QtCheckers game version 2\nmove 0-1\n" + "(\nmove 0-1\n)\n" * 50_001, "50,000"),
        ("", "empty"),
    ],
    ids=["newer", "large", "long", "long cac", "bushy", "empty"],
)
def test_a_file_past_a_limit_is_refused_before_any_move_is_played(tmp_path, text, cause):
    (tmp_path / "game").write_text(text)
    with pytest.raises(InputError, match=cause):
        open_game(tmp_path / "game")


@pytest.mark.parametrize(("step", "code"), [("fsync", errno.ENOSPC), ("replace", errno.EROFS)])
def test_a_failed_write_leaves_the_earlier_file_whole(tmp_path, monkeypatch, step, code):
    def fail(*arguments):
        raise OSError(code, os.strerror(code))

    folder = tmp_path / "games"
    folder.mkdir()
    save_game(record_of(new_game()), folder / "game.qtc")
    monkeypatch.setattr(os, step, fail)
    with pytest.raises(InputError, match=os.strerror(code)):
        save_game(record_of(played(new_game(), 5)), folder / "game.qtc")
    assert [open_game(path).game.move_count for path in folder.iterdir()] == [0]


def test_a_file_that_a_virus_scanner_holds_is_replaced_a_moment_later(tmp_path, monkeypatch):
    def held_twice(*paths):
        if refusals and refusals.pop():
            raise PermissionError(errno.EACCES, "in use")
        replace_file(*paths)

    refusals, replace_file = [True, True], os.replace
    monkeypatch.setattr(os, "replace", held_twice)
    save_game(record_of(played(new_game(), 5)), tmp_path / "game.qtc")
    assert (refusals, open_game(tmp_path / "game.qtc").game.move_count) == ([], 5)


def test_side_lines_nested_thousands_deep_are_written_and_read_without_recursion():
    lines = native.dumps(record_of(new_game(players=1))).splitlines()[:-1]
    nested = ["move 6-14"] + ["(", "move 6-15"] * 3000 + [")"] * 3000
    record = native.from_text("\n".join([*lines, *nested, "end"]))
    assert outline(native.from_text(native.dumps(record)).tree) == outline(record.tree)


def test_a_game_carries_its_own_rules(tmp_path):
    variant = Variant("gone", "Its plugin is gone.", Rules(closed_holes={60}, most_jumps=2))
    save_game(record_of(Game.begin(variant, Position.start(3, variant.rules))), tmp_path / "g")
    assert open_game(tmp_path / "g").game.variant == variant
