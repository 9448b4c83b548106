"""Variants as plugin authors write them: new kinds of data, and rules as code."""

import json
import shutil

import numpy as np
import pytest

from qtcheckers import (
    IllegalMove,
    InputError,
    Move,
    Position,
    Refusal,
    Rules,
    Variant,
    corner_holes,
    kernel,
    opposite,
    row,
)
from qtcheckers.arena import play_match
from qtcheckers.formats import native
from qtcheckers.formats.games import save_game
from qtcheckers.players.faults import Fault
from support import EXAMPLES, VARIANTS, new_game, position_of, record_of, run, write_rule

FIRST_IN_WINS = "return [c for c in p.order if p.rules.target_of(c) & set(p.marbles(c))]"


@pytest.mark.parametrize(
    ("name", "home", "holes", "moves"),
    [
        ("junior", {4, 7, 8, 15, 16, 17}, 73, 10),
        ("diamond", {4, 7, 8, 15, 16, 17, 27, 28, 29, 30}, 73, 18),
        ("swap", set(range(10)), 121, 14),
        ("full-target", set(range(10)), 121, 14),
    ],
)
def test_a_new_variant_has_its_home_and_its_opening_moves(name, home, holes, moves):
    position = new_game(name).position
    rules = position.rules
    assert (rules.home, len(rules.holes), len(position.legal_moves())) == (home, holes, moves)


def test_a_small_star_has_its_own_corners():
    rules = Rules(star_size=2, stop_anywhere=False)
    stops = {hole for hole in rules.holes if rules.may_stop(0, hole)}
    assert (len(rules.holes), len(rules.home), len(stops)) == (37, 3, 19 + 6)
    assert stops.isdisjoint(corner_holes(1, 2))
    with pytest.raises(InputError, match="has no hole 0"):
        Rules(star_size=3, home={0})


def test_only_a_step_swaps_and_only_with_an_opponent_in_the_target():
    rules = Rules(home={0, 1, 2}, swaps=True)
    position = position_of({0: [115, 111, 60], 3: [118, 61, 120]}, rules=rules)
    after = position.play(Move.parse("115-118"))
    assert (after.at(118), after.at(115)) == (0, 3)
    for text in ("111-118", "60-61"):
        with pytest.raises(IllegalMove) as refused:
            position.check(Move.parse(text))
        assert refused.value.refusal is Refusal.OCCUPIED
    others = {1: [22, 21, 20], 4: [98, 99, 100]}
    mates = position_of({0: [115, 111, 60], 3: [118, 61, 120]} | others, 0, rules, partners=True)
    assert Move.parse("115-118") not in mates.legal_moves()


@pytest.mark.parametrize(("partners", "finished"), [(False, {0}), (True, set())])
def test_a_full_target_wins_unless_a_team_mate_helps_to_fill_it(partners, finished):
    rules = Rules(home={0, 1, 2}, full_target_wins=True, blockers_count=True)
    marbles = {0: [118, 3, 4], 3: [119, 120, 60], 1: [22, 21, 20], 4: [98, 99, 100]}
    assert position_of(marbles, 0, rules, partners).finished == finished


def test_show_prints_only_the_holes_that_there_are(tmp_path):
    variant = Variant("small", "", Rules(star_size=2, closed_holes={60}))
    game = new_game().begin(variant, Position.start(2, variant.rules))
    save_game(record_of(game), tmp_path / "small.qtc")
    assert run("show", "small.qtc").stdout.splitlines()[:5] == [
        "      0",
        "     0 0",
        ". . . . . . .",
        " . . . . . .",
        "  . .   . .",
    ]


def test_a_subclass_of_rules_with_code_is_refused():
    class Mine(Rules):
        def may_stop(self, corner, hole):
            return hole != 60

    with pytest.raises(InputError, match=r"overrides Rules\.may_stop.*HouseRule"):
        Variant("mine", "", Mine())


@pytest.mark.parametrize("number", [np.int64, np.uint8, np.int8])
def test_numpy_integers_serve_as_holes_and_corners(number):
    rules = Rules(home=np.arange(6, dtype=number), closed_holes=[number(60)], most_jumps=number(3))
    assert rules == Rules(home=range(6), closed_holes={60}, most_jumps=3)
    position = Position.start(np.array([0, 3], number), rules)
    assert position == Position.start(number(2), rules) == Position.start(2, rules)
    assert json.dumps([position.order, position.team(number(3)), opposite(number(5))])
    assert row(number(120), number(3)) == 0
    assert position.play(Move(np.array([3, 6], number))).at(number(6)) == 0


@pytest.mark.usefixtures("compiled", "no_process_left")
class TestRulesAsCode:
    def test_it_binds_levels_and_bots_and_its_game_opens_without_the_plugin(self, home):
        only_even = "return [m for m in turn.moves if m.destination % 2 == 0]"
        plugin = write_rule(home / "plugins", only_even, FIRST_IN_WINS)
        seats = ["casual", "master:nodes=30", "distance"]
        (result,) = play_match(seats, games=1, variant="ours", seconds=0.005).games
        plugin.unlink()
        game = native.from_text(result.saved_game).game
        assert (result.faults, sorted(game.winners)) == ([], result.winners)
        assert all(move.destination % 2 == 0 for move in game.moves())
        for winner in game.winners:
            assert (
                len(game.position.rules.target_of(winner) & {*game.position.marbles(winner)}) == 1
            )
        note = game.variant.rule_note
        assert (note.plugin, note.explanation) == ("our_rule.py", "As <b>we</b> play it.")

    @pytest.mark.parametrize(
        ("allowed", "finished", "cause"),
        [
            ("return 1 / 0", "return []", "ZeroDivisionError"),
            ("return [Move((0, 60))]", "return []", "not among turn.moves"),
            ("return None", "return []", "not a list of moves"),
            ("return []", "return [1]", "no corner in play"),
        ],
    )
    @pytest.mark.long
    def test_one_that_fails_is_named(self, home, allowed, finished, cause):
        write_rule(home / "plugins", allowed, finished)
        with pytest.raises((Fault, InputError), match=f"house rule of ours failed.*{cause}"):
            play_match(["greedy", "greedy"], games=1, variant="ours")

    @pytest.mark.long
    def test_commands_list_and_choose_only_what_it_allows(self, home):
        write_rule(home / "plugins", "return turn.moves[:1]")
        assert run("moves", "--variant", "ours").stdout == "3-14\n"
        assert run("best", "--variant", "ours", "--strategy", "random").stdout == "3-14\n"

    def test_the_examples_keep_their_word(self, home):
        shutil.copy(EXAMPLES / "family_rules.py", home / "plugins")

        def positions(variant):
            terms = {"games": 1, "variant": variant, "opening": 0}
            (result,) = play_match(["novice", "random"], **terms).games
            return [m.position for m in native.from_text(result.saved_game).game.moments()]

        late = positions("leave-home")[50:]
        assert late
        assert not any(p.rules.home_of(c) & {*p.marbles(c)} for p in late for c in p.order)
        foreign = set().union(*map(corner_holes, (1, 2, 4, 5)))
        visits = [len(foreign & {*p.marbles(3)}) for p in positions("visitors")]
        assert max(visits) >= 1
        assert sum(count > 1 for count in visits) < len(visits) / 10


def test_every_bundled_variant_has_the_same_perft_in_core_and_kernel():
    for name in VARIANTS:
        position = new_game(name).position
        by_core = sum(len(position.play(move).legal_moves()) for move in position.legal_moves())
        assert kernel.perft(position, 2) == by_core
