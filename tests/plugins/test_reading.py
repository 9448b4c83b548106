"""What the engine takes its rivals for."""

import numpy as np
import pytest

from qtcheckers import Position
from qtcheckers_engine.layout import Style
from qtcheckers_engine.reading import read_styles
from qtcheckers_engine.training.tastes import likeliest_weights
from qtcheckers_engine.traits import TRAITS
from support import new_game, played, played_by

pytestmark = pytest.mark.usefixtures("compiled")

MASTER = "master:nodes=2000"


def styles_after(rounds, variant, *rivals):
    start = new_game(variant, players=6)
    game = played_by(start, MASTER, *rivals, until=lambda game: game.move_count == 6 * rounds)
    return read_styles(game.position, game.history())[1:]


def test_rivals_are_taken_for_people_before_they_have_shown_anything():
    assert styles_after(2, "classic", *["greedy"] * 5) == (Style.RACER,) * 5


def test_each_rival_at_a_mixed_table_is_read_by_its_own_moves():
    styles = styles_after(20, "classic", "expert", MASTER, "greedy", "novice", "expert")
    assert styles == (Style.RACER, Style.SPOILER, Style.GREEDY, Style.CARELESS, Style.RACER)


@pytest.mark.parametrize("variant", ["classic", "super", "normal"])
@pytest.mark.parametrize(
    ("rival", "style"), [(MASTER, Style.SPOILER), ("expert", Style.RACER), ("greedy", Style.GREEDY)]
)
def test_a_table_of_one_kind_is_known_early_in_every_family_of_rules(variant, rival, style):
    assert styles_after(10, variant, *[rival] * 5).count(style) >= 4


def test_moves_under_earlier_rules_that_no_network_knows_are_passed_over():
    history = played(new_game("junior", players=3), 12).history()
    assert read_styles(Position.start(3), history)[2::2] == (Style.RACER, Style.RACER)


def test_the_fit_finds_the_taste_by_which_moves_were_drawn():
    random, taste, choices = np.random.default_rng(0), np.linspace(-1, 1, TRAITS), []
    for traits in random.normal(size=(1500, 10, TRAITS)):
        drawn = np.argmax(traits @ taste + random.gumbel(size=10))
        choices.append(traits - traits[drawn])
    assert likeliest_weights(choices) == pytest.approx(taste, abs=0.15)
