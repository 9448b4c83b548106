import json
import math
import shutil
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import to_builtins

from qtcheckers.formats.settings import SETTINGS, Settings
from qtcheckers.formats.setup import Setup
from support import DATA, VARIANTS, store_settings

any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_the_sample_of_each_version_opens_whole(home, version):
    sample = DATA / "formats" / f"settings-{version}.json"
    shutil.copy(sample, home / "settings.json")
    problems, stored = [], json.loads(sample.read_text("utf-8"))
    settings = SETTINGS.load(problems)
    plain = stored.keys() - {"version", "setup", "engines"}
    assert {key: to_builtins(getattr(settings, key)) for key in plain} == {
        key: tuple(stored[key]) if key == "window_size" else stored[key] for key in plain
    }
    assert (settings.setup.seats[0].name, settings.setup.people_per_team) == ("Zoë", 2)
    assert (settings.engines["other"].command, problems) == ("engines/other --ccp", [])
    store_settings(coach=settings.coach)
    assert SETTINGS.load() == settings


def test_a_trailing_comma_is_no_mistake(home):
    (home / "settings.json").write_text('{"recent_files": ["a,]",], "coach": true,\n}')
    assert SETTINGS.load() == Settings(recent_files=["a,]"], coach=True)


def test_one_odd_value_in_the_setup_is_named_and_resets_nothing_else(home):
    setup = {"count": 3, "team_size": 7, "seats": [{"name": "Ann", "holder": "maybe"}]}
    (home / "settings.json").write_text(json.dumps({"setup": setup}))
    problems = []
    restored = SETTINGS.load(problems).setup
    assert (restored.count, restored.seats[0].name) == (3, "Ann")
    assert [notice.detail for notice in problems] == ["setup.team_size, setup.seats[0].holder"]


@pytest.mark.parametrize("text", ["", "{", "[]", "\0\0\0", "[" * 100_000], ids=range(5))
def test_broken_settings_are_set_aside_and_switch_no_plugin_on(home, text):
    (home / "settings.json").write_text(text)
    problems = []
    assert (SETTINGS.load(problems), len(problems)) == (Settings(plugins_off=["*"]), 1)
    store_settings(coach=True)
    assert SETTINGS.load().coach
    assert (home / "settings.broken.json").read_text() == text


def test_one_broken_value_spoils_no_other_and_unknown_ones_are_kept(home):
    stored = {"version": 4, "theme": "neon", "speed": 2, "recent_files": [1], "future": 1}
    (home / "settings.json").write_text(json.dumps(stored))
    assert SETTINGS.load() == Settings(speed=2.0)
    store_settings(sound=False)
    assert json.loads((home / "settings.json").read_text()) == stored | {"sound": False}


@given(st.sampled_from([*vars(Setup()), *vars(Setup().seats[0])]), any_json)
def test_any_stored_setup_is_usable(key, value):
    stored = json.loads(json.dumps(to_builtins(Setup())))
    (stored if key in stored else stored["seats"][0])[key] = value
    setup = Setup.restore(stored, [])
    assert len(setup.begin(VARIANTS["classic"], Random(0)).people) == setup.count


@pytest.mark.parametrize("lucky", range(5))
def test_of_five_the_chosen_one_has_the_empty_target(lucky):
    setup = Setup(5, empty_target=lucky)
    seats = setup.begin(VARIANTS["classic"], Random(0)).seats
    assert [seat for c, seat in seats.items() if (c + 3) % 6 not in seats] == [setup.seats[lucky]]


@pytest.mark.parametrize("count", [2, 3, 4])
def test_the_order_button_goes_through_every_order(count):
    setup, orders = replace(Setup(), count=count), set()
    for _ in range(math.factorial(count)):
        setup = setup.with_next_order()
        orders.add(tuple(seat.colour for seat in setup.seats))
    assert len(orders) == math.factorial(count)
