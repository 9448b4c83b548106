import json
import math
import shutil
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtcheckers.formats.settings import Settings, load_settings, store_settings
from qtcheckers.formats.setup import Setup
from support import DATA

any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


def test_the_sample_of_version_1_opens_whole(home):
    sample = DATA / "formats" / "settings-1.json"
    shutil.copy(sample, home / "settings.json")
    settings = load_settings()
    assert {"version": 1, **vars(settings)} == json.loads(sample.read_text("utf-8"))
    assert Setup.restore(settings.setup).seats[0].name == "Zoë"


@pytest.mark.parametrize("text", ["", "{", "[]", "\0\0\0", "[" * 100_000], ids=range(5))
def test_broken_settings_are_the_defaults_and_are_set_aside(home, text):
    (home / "settings.json").write_text(text)
    assert load_settings() == Settings()
    store_settings(coach=True)
    assert load_settings().coach
    assert (home / "settings.broken.json").read_text() == text


def test_one_broken_value_spoils_no_other_and_unknown_ones_are_kept(home):
    stored = {"version": 9, "theme": "neon", "speed": 2, "recent_files": [1], "future": 1}
    (home / "settings.json").write_text(json.dumps(stored))
    assert load_settings() == Settings(speed=2.0)
    store_settings(sound=False)
    assert json.loads((home / "settings.json").read_text()) == stored | {"sound": False}


@given(st.sampled_from([*Setup().stored(), *Setup().stored()["seats"][0]]), any_json)
def test_any_stored_setup_is_usable(key, value):
    stored = json.loads(json.dumps(Setup().stored()))
    (stored if key in stored else stored["seats"][0])[key] = value
    setup = Setup.restore(stored)
    assert len(set(setup.corners)) == setup.count


@pytest.mark.parametrize("count", [2, 3, 4])
def test_the_order_button_goes_through_every_order(count):
    setup, orders = replace(Setup(), count=count), set()
    for _ in range(math.factorial(count)):
        setup = setup.with_next_order()
        orders.add(tuple(seat.colour for seat in setup.seats))
    assert len(orders) == math.factorial(count)
