import errno
import json
import os
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtcheckers import InputError, Move, Position, Rules, Variant, distance
from qtcheckers.core.game import Game, PlayOn
from qtcheckers.formats import cac, native
from qtcheckers.formats.cac_header import VARIANTS as CAC_VARIANTS
from qtcheckers.formats.configure import find_configuration, read_configuration
from qtcheckers.formats.games import open_game, save_game
from qtcheckers.formats.record import DamagedFile
from qtcheckers.ui.play import history
from support import DATA, TABLES, VARIANTS, house_rules, new_game, played, record_of

CAC = DATA / "cac"
SAMPLE = DATA / "formats" / "game-1.qtc"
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
    return '"'.join(p if n % 2 else change(p) for n, p in enumerate(text.split('"'))).encode()


def facts(record):
    game = record.game
    spelt = [str(e) if isinstance(e, Move) else e for e in (*game.events(), "|", *record.undone)]
    return spelt, game.moments()[0].position, game.position, game.variant, game.places, record.seats


@st.composite
def records(draw):
    name, players, partners = draw(st.sampled_from(TABLES))
    rules, order = VARIANTS[name].rules, Position.start(players, VARIANTS[name].rules).order
    turn, starter = draw(st.integers(0, 5)), draw(st.integers(0, players - 1))
    order = [(corner + turn) % 6 for corner in order[starter:] + order[:starter]]
    game = Game.begin(VARIANTS[name], Position.start(order, rules, partners=partners))
    for _ in range(draw(st.integers(0, 3))):
        game = played(game, draw(st.integers(0, 120)), draw(st.integers(0, 99)), noise=0.1)
        other = Variant("house", draw(st.text()), replace(draw(house_rules), closed_holes=()))
        if game.can_play_on:
            game = game.apply(PlayOn())
        elif other.rules.home == rules.home:
            game = game.apply(other)
    options = draw(st.dictionaries(st.text(), st.text(), max_size=2))
    record = record_of(game, name=draw(st.text()), computer=draw(st.booleans()), options=options)
    return history.at_moment(record, draw(st.integers(0, len(game.events()))))


@given(records())
def test_save_then_open_gives_the_same_game(tmp_path, record):
    path = tmp_path / "our game 跳棋.qtc"
    save_game(record, path)
    assert facts(open_game(path)) == facts(record)


def test_the_sample_of_version_1_opens_whole():
    record = open_game(SAMPLE)
    assert [seat.name for seat in record.seats.values()] == ["Zoë", "", "小龙 <b>", ""]
    assert record.seats[4].options == {"threads": "2"}
    assert (record.game.variant.name, record.game.move_count, len(record.undone)) == ("super", 7, 2)
    assert record.game.position.partners
    assert native.dumps(record) == SAMPLE.read_text("utf-8")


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
        assert facts(open_game(tmp_path / name)) == facts(record)


def test_a_changed_variant_is_read_with_one_change():
    events = open_game(CAC / "variant-changed.CAC").game.events()
    assert [event.name for event in events if isinstance(event, Variant)] == ["normal"]


def test_the_formats_letters_mean_the_bundled_variants():
    assert all(VARIANTS[v.name].rules == v.rules for v in CAC_VARIANTS.values())


def test_neither_a_finish_nor_a_lack_of_progress_cuts_a_chamichkrs_file_short(tmp_path):
    finished = open_game(CAC / "normal.CAC")
    beyond = replace(finished, game=played(finished.game.apply(PlayOn()), 7))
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
        (("normal", 6, True), "partners"),
        (("super", 6), "not super"),
    ],
)
def test_export_says_what_chamichkrs_cannot_hold(tmp_path, table, cause):
    with pytest.raises(InputError, match=cause):
        save_game(record_of(new_game(*table)), tmp_path / "SavedGame.CAC")
    assert not (tmp_path / "SavedGame.CAC").exists()


@pytest.mark.parametrize("habit", AS_PEOPLE_SAVE)
@pytest.mark.parametrize("sample", [SAMPLE, CAC / "variant-changed.CAC", CAC / "Configure.CAC"])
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
    lines[10] = "move 60-61"
    (tmp_path / "game.qtc").write_text("\n".join(lines))
    with pytest.raises(DamagedFile, match="line 11: There is no marble") as caught:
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
        ("QtCheckers game version 2\nanything", "newer"),
        ("x" * 5_000_001, "5 MB"),
        ("QtCheckers game version 1\n" + "move 0-1\n" * 20_001, "20,000"),
        ("1 3 B HAAAAA\n" + "1C: ( 4, 2)-( 2, 2)\n" * 20_001, "20,000"),
        ("", "empty"),
    ],
    ids=["newer", "large", "long", "long cac", "empty"],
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


def test_a_game_carries_its_own_rules(tmp_path):
    variant = Variant("gone", "Its plugin is gone.", Rules(closed_holes={60}, most_jumps=2))
    save_game(record_of(Game.begin(variant, Position.start(3, variant.rules))), tmp_path / "g")
    assert open_game(tmp_path / "g").game.variant == variant
