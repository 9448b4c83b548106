"""What settings, records, tickets and hosted tables have in common."""

import json
from dataclasses import replace

import pytest

from qtcheckers import InputError
from qtcheckers.formats.settings import SETTINGS, Help
from qtcheckers.library.records import RECORDS, RatedGame
from qtcheckers.network.hosted import HOSTED
from qtcheckers.network.tickets import TICKETS
from qtcheckers.players.catalog import load_catalog
from qtcheckers.session.keeper import Keeper
from qtcheckers.session.preferences import Preferences
from screens import AtOnce, FakeLoop
from support import GOOD, store_settings, write_bot

every_file = pytest.mark.parametrize(
    "file", [SETTINGS, RECORDS, TICKETS, HOSTED], ids=lambda file: file.name
)
OURS, THEIRS = (f'variant {name} description=""' for name in ("ours", "theirs"))


def write(file, text):
    file.path.parent.mkdir(exist_ok=True)
    file.path.write_text(text)


def with_game(name):
    return lambda records: replace(
        records, rated=records.rated | {name: RatedGame(name, 1, 5, 2, 0)}
    )


@every_file
@pytest.mark.parametrize("text", ["", '{"version": 1, "tab', "[]"])
def test_an_unreadable_file_is_copied_aside_and_every_start_names_the_copy(file, text):
    write(file, text)
    for _ in range(2):
        file.change(lambda same: same, notices := [])
        assert [file.path.with_name(notice.copy).read_text() for notice in notices] == [text]


@every_file
def test_a_newer_releases_file_is_left_as_it_is(file):
    write(file, '{"version": 99}')
    with pytest.raises(InputError, match="newer"):
        file.change(lambda same: same)
    assert file.path.read_text() == '{"version": 99}'


def test_two_windows_keep_each_others_entries():
    windows = [Preferences(Keeper(AtOnce(), FakeLoop())) for _ in range(2)]
    for window, line in zip(windows, (OURS, THEIRS), strict=True):
        window.edit(lambda s, line=line: replace(s, own_variants=[*s.own_variants, line]))
        window.edit(lambda s, line=line: replace(s, helps=s.helps | {line: Help(coach=True)}))
    stored = SETTINGS.load()
    assert stored.own_variants == list(stored.helps) == [OURS, THEIRS]


def test_a_lost_comma_switches_no_plugin_on_and_mending_the_copy_brings_all_back(home):
    write_bot(home / "plugins", GOOD)
    write_bot(home / "plugins", GOOD, name="other")
    store_settings(plugins_off=["file:bot.py"], own_variants=[OURS])
    whole = SETTINGS.path.read_text()
    SETTINGS.path.write_text(whole.replace(",", "", 1))
    for _ in range(2):
        store_settings(sound=False)
        assert "bot" not in load_catalog(SETTINGS.load(), third_party=True).strategies
    (home / "settings.broken.json").write_text(whole)
    catalog = load_catalog(SETTINGS.load(), third_party=True)
    assert ({"bot", "other"} & catalog.strategies.keys(), "ours" in catalog.variants) == (
        {"other"},
        True,
    )


@pytest.mark.parametrize("odd", [None, 7, "variant odd long-jumsp=yes"])
def test_an_unusable_entry_hides_no_other_and_stays_in_the_file(odd):
    write(SETTINGS, json.dumps({"own_variants": [odd, OURS]}))
    added = SETTINGS.change(
        lambda s: replace(s, own_variants=[*s.own_variants, THEIRS]), notices := []
    )
    assert (added.own_variants, notices[0].detail) == ([OURS, THEIRS], "own_variants[0]")
    assert odd in json.loads(SETTINGS.path.read_text())["own_variants"]


@pytest.mark.parametrize(
    "name",
    [
        "records (conflicted copy 2026-12-01).json",
        "records.sync-conflict-1-A.json",
        "records 2.json",
    ],
)
def test_a_conflict_copy_is_merged_once(name):
    RECORDS.change(with_game("Ann"))
    RECORDS.path.rename(RECORDS.path.with_name(name))
    assert list(RECORDS.change(with_game("Bob")).rated) == ["Ann", "Bob"]
    RECORDS.change(lambda records: replace(records, rated={}))
    assert RECORDS.load().rated == {}


def test_a_change_that_cannot_be_written_stays_pending_until_it_can():
    keeper = Keeper(AtOnce(), loop := FakeLoop())
    RECORDS.path.mkdir()
    for name in ("Ann", "Bob"):
        keeper.change(RECORDS, with_game(name))
    assert ("records.json" in keeper.failure, keeper.flush()) == (True, False)
    RECORDS.path.rmdir()
    loop.wait(10)
    assert (keeper.failure, list(RECORDS.load().rated)) == ("", ["Ann", "Bob"])
