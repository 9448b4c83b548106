from dataclasses import replace

import pytest

from qtcheckers import PASS, IllegalMove, InputError, Move, Position, Rules, Variant, rotate
from qtcheckers.core.game import End, Game, PlayOn
from support import VARIANTS, new_game, played, position_of, vectors

ONE_MARBLE = Variant("one", "", Rules(home={0}))


def nearly_home(corners, far=(), partners=False):
    """Each corner is one step from its target, or two if it is `far`."""
    marbles = {c: [rotate(115 if c in far else 118, c)] for c in corners}
    return Game.begin(ONE_MARBLE, position_of(marbles, None, ONE_MARBLE.rules, partners))


def advance(game, turns=1):
    return played(game, turns)


@pytest.mark.parametrize("row", vectors("endings"), ids=lambda row: row["why"])
def test_who_has_finished_matches_the_vectors(row):
    rules = VARIANTS[row["variant"]].rules
    position = Position.parse(row["position"], rules, partners=row["partners"])
    assert sorted(position.finished) == row["finished"]


def test_the_last_round_is_played_out_and_the_win_shared():
    game = advance(nearly_home([0, 2, 4], far=[2]))
    assert (game.position.finished, game.end) == ({0}, None)
    game = advance(game, 2)
    assert (game.end, game.winners, game.rounds) == (End.FINISHED, (0, 4), 1)
    with pytest.raises(IllegalMove, match="over"):
        game.apply(game.position.legal_moves()[0])


def test_playing_on_skips_the_finished_and_settles_the_places():
    game = advance(nearly_home([0, 2, 4], far=[2, 4]), 3).apply(PlayOn())
    assert game.position.to_move == 2
    game = advance(game, 2)
    assert game.places == [(0,), (2, 4)]
    assert not game.can_play_on


def test_a_player_can_finish_by_anothers_move():
    game = Game.begin(
        VARIANTS["classic"], position_of({0: [70, *range(112, 121)], 3: [102, *range(9)]}, 3)
    )
    assert game.apply(Move([102, 111])).winners == (0,)


def test_a_finished_partner_moves_the_others_marbles_or_passes():
    game = advance(nearly_home([0, 1, 3, 4], far=[1, 3, 4], partners=True), 4)
    position = game.position
    assert (game.end, position.to_move, position.owner) == (None, 0, 3)
    assert PASS in position.legal_moves()
    assert game.apply(PASS).position.to_move == 1
    assert advance(game, 4).winners == (0, 1, 3, 4)


def shuffle_until_the_end(game):
    undo = {}
    while not game.end:
        mover = game.position.to_move
        sideways = next(m for m in game.position.legal_moves() if not game.position.gain(m))
        move = undo.get(mover, sideways)
        undo[mover] = Move(reversed(move.path))
        game = game.apply(move)
    return game


def test_fifty_rounds_without_progress_end_the_game_and_rank_by_distance():
    position = position_of({0: [60], 2: [rotate(40, 2)], 4: [rotate(80, 4)]}, 0, ONE_MARBLE.rules)
    game = shuffle_until_the_end(Game.begin(ONE_MARBLE, position))
    assert (game.end, game.rounds, game.places) == (End.NO_PROGRESS, 50, [(4,), (0,), (2,)])


def test_marbles_in_the_target_outrank_distance():
    rules = Rules(home={0, 1, 2})
    position = position_of({0: [120, 40, 60], 3: [15, 16, 28]}, 0, rules)
    assert position.distance(0) > position.distance(3)
    assert shuffle_until_the_end(Game.begin(Variant("x", "", rules), position)).winners == (0,)


def test_a_stalled_solitaire_has_no_winner():
    game = shuffle_until_the_end(
        Game.begin(ONE_MARBLE, position_of({0: [60]}, 0, ONE_MARBLE.rules))
    )
    assert (game.end, game.winners) == (End.NO_PROGRESS, ())


def test_a_change_of_rules_judges_afresh_but_never_unfinishes():
    blocked = {0: [70, *range(111, 120)], 3: [120, *range(40, 49)]}
    game = Game.begin(VARIANTS["open"], position_of(blocked, 0, VARIANTS["open"].rules))
    assert not game.position.finished
    game = game.apply(VARIANTS["classic"])
    assert (game.position.finished, game.position.to_move) == ({0}, 3)
    assert game.apply(VARIANTS["open"]).position.finished == {0}


def test_rules_cannot_change_to_other_homes():
    with pytest.raises(InputError, match="homes"):
        new_game().apply(VARIANTS["fifteen"])


def test_a_round_begins_with_the_starter():
    game = Game.begin(
        ONE_MARBLE, replace(nearly_home([0, 3], far=[0]).position, order=(3, 0), to_move=3)
    )
    assert [advance(game, turns).end for turns in (1, 2)] == [None, End.FINISHED]
