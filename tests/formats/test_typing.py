"""Files as people type them, mail them, and save them in old code pages."""

import json

import pytest

from qtcheckers import InputError, Position
from qtcheckers.formats import native
from qtcheckers.formats.games import open_game
from qtcheckers.formats.record import DamagedFile
from qtcheckers.formats.settings import SETTINGS
from support import store_settings

GAME = """QtCheckers game version 2
variant classic
order 3
seat 3 human colour=red name="{name}"
move 116-105
{more}
end
"""
WESTERN = ["Zoë", "Jörg", "Größe", "Conceição", "Pää", "Þór", "É", "„Gruß“", "“É”", "Zoë’s"]
OTHERS = [("李明", "gbk"), ("Michał", "cp1250"), ("Иван", "cp1251"), ("たろう", "shift_jis")]


def game(more="", name=""):
    return GAME.format(name=name, more=more)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", WESTERN)
def test_a_western_name_is_read_right(tmp_path, name, encoding):
    (tmp_path / "game").write_bytes(game(name=name).encode(encoding))
    assert open_game(tmp_path / "game").seats[3].name == name


@pytest.mark.parametrize(("name", "encoding"), OTHERS)
def test_a_name_in_another_code_page_is_never_garbled_in_silence(tmp_path, name, encoding):
    (tmp_path / "game").write_bytes(game(name=name).encode(encoding))
    open_game(tmp_path / "game", notices := [])
    assert "Windows-1252" in str(*notices)


def test_bytes_that_windows_1252_lacks_are_refused(tmp_path):
    (tmp_path / "game").write_bytes(game(name="Ťava").encode("cp1250"))
    with pytest.raises(InputError, match="save it as UTF-8"):
        open_game(tmp_path / "game")


@pytest.mark.parametrize(
    ("typed", "comment"),
    [
        ('comment "One"\ncomment Two', "One\nTwo"),
        ('comment "He said "Good Move" here"', 'He said "Good Move" here'),
        ("comment “He said “Good Move” here”", "He said “Good Move” here"),
        ('comment "Good" said Ann', '"Good" said Ann'),
    ],
)
def test_a_typed_comment_is_kept_whole(typed, comment):
    assert native.from_text(game(typed)).tree[1].comment == comment


def test_a_signature_and_a_word_processors_dash_are_no_mistakes():
    text = game("move 111–102") + "-- \nMove on, as Ann says\nSent from my phone"
    assert native.from_text(text).game.move_count == 2
    with pytest.raises(DamagedFile, match="after the 'end'"):
        native.from_text(game() + "move 111-102")


@pytest.mark.parametrize("quotes", ["``", '""', "''", "“”"])
def test_a_position_may_stand_in_quotes(quotes):
    assert Position.parse(f"{quotes[0]}{Position.start()}{quotes[1]}") == Position.start()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (game(name="x" * 501), "500 characters"),
        (game().replace("move", 'option 3 "a" "b"\n' * 100_000 + "move"), "1,000 lines"),
        (game("move " + "“a " * 300_000), "no move"),
        (game("comment " + "“a " * 300_000), "2,000 characters"),
    ],
    ids=["name", "options", "quotes", "comment"],
)
def test_an_endless_text_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        native.from_text(text)


def test_remarks_and_one_bad_engine_spoil_no_other_setting(home):
    engines = '"engines": {"a": {"command": "a"}, "b": 7}'
    (home / "settings.json").write_text(f'// ours\n{{{engines}, /* ! */ "plugins_off": ["x"]}}')
    problems = []
    settings = SETTINGS.load(problems)
    assert ([*settings.engines], settings.plugins_off) == (["a"], ["x"])
    assert [notice.detail for notice in problems] == ["engines.b"]


def test_settings_with_a_file_name_that_is_not_utf_8_still_open(home):
    store_settings(recent_files=["caf\udce9.qtc"], coach=True)
    assert SETTINGS.load().coach
    (home / "settings.json").write_text(json.dumps({"server": "🐉"}))
    assert SETTINGS.load().server == "🐉"


def test_a_second_broken_file_does_not_replace_the_first(home):
    for text in ("{", "["):
        (home / "settings.json").write_text(text)
        store_settings(coach=True)
    assert sorted(path.read_text() for path in home.glob("settings.broken*")) == ["[", "{"]
