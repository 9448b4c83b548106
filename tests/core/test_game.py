from dataclasses import replace

import pytest

from qtcheckers import HOLES, PASS, IllegalMove, InputError, Move, Position, Rules, Variant, rotate
from qtcheckers.core.game import End, Game, PlayOn, Reason, Retire
from qtcheckers.core.standings import can_draw_level, excused_holes, place_of, share_done
from support import ONE_MARBLE, VARIANTS, nearly_home, new_game, played, position_of, vectors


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
    assert not game.has_open_place


def test_a_player_can_finish_by_anothers_move():
    game = Game.begin(
        VARIANTS["classic"], position_of({0: [70, *range(112, 121)], 3: [102, *range(9)]}, 3)
    )
    assert game.apply(Move([102, 111])).winners == (0,)


def test_a_finished_partner_moves_the_others_marbles_or_passes():
    game = advance(nearly_home([0, 1, 3, 4], far=[1, 3, 4], side_size=2), 4)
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


def test_the_last_round_knows_who_can_still_draw_level():
    game = advance(nearly_home([0, 2, 4]))
    assert (game.is_last_round, can_draw_level(game)) == (True, [(2,), (4,)])
    assert (place_of(game, 0), place_of(game, 2)) == (1, None)


def test_no_place_is_open_with_two_sides():
    assert not advance(nearly_home([0, 3], far=[3]), 2).has_open_place
    assert not advance(nearly_home([0, 1, 3, 4], far=[1, 4], side_size=2), 4).has_open_place
    assert advance(nearly_home([0, 2, 4], far=[2, 4]), 3).has_open_place


def test_progress_is_full_only_at_the_finish():
    five_out = position_of({0: [*range(116, 121), *range(102, 107)], 3: range(9, 19)})
    assert share_done(Position.start(), 0) == 0
    assert share_done(five_out, 0) < 0.75
    assert share_done(position_of({0: range(111, 121), 3: range(9, 19)}), 0) == 1


def test_a_win_remembers_its_excused_holes_after_the_blocker_has_left():
    position = position_of({0: [70, *range(112, 121)], 3: [111, *range(9)]}, 3)
    game = Game.begin(VARIANTS["classic"], position).apply(Move([111, 102]))
    assert excused_holes(game, 0) == {111: 3}


def test_in_a_team_of_three_a_finished_colour_helps_the_next_one_that_is_out():
    game = advance(nearly_home(range(6), far=[1, 3, 4, 5], side_size=3), 6)
    assert (game.position.to_move, game.position.owner) == (0, 4)
    assert advance(game, 6).winners == (0, 1, 2, 3, 4, 5)


def test_a_head_start_is_free_moves_before_the_first_round():
    game = Game.begin(VARIANTS["classic"], Position.start(3), {2: 2, 4: 1})
    movers = [moment.position.to_move for moment in advance(game, 5).moments()]
    assert (movers, advance(game, 5).rounds) == ([2, 2, 4, 0, 2, 4], 0)
    with pytest.raises(InputError, match="0 to 40"):
        Game.begin(VARIANTS["classic"], Position.start(), {0: 41})


def test_who_retires_first_comes_last_and_the_last_side_left_wins():
    game = new_game(players=3).apply(Retire(2, Reason.RESIGNED))
    assert (game.end, place_of(game, 2)) == (None, 3)
    game = game.apply(Retire(0, Reason.OUT_OF_TIME))
    assert (game.end, game.places) == (End.LAST_SIDE, [(4,), (0,), (2,)])


def test_the_board_of_81_holes_seats_two_where_their_homes_are_open():
    side_corners = {rotate(hole, corner) for hole in range(10) for corner in (0, 1, 3, 4)}
    rules = Rules(closed_holes=side_corners, player_counts={2})
    game = played(Game.begin(Variant("small", "", rules), Position.start(2, rules)), 500)
    assert (len(HOLES) - len(rules.closed_holes), game.position.order) == (81, (2, 5))
    assert game.end == End.FINISHED
    assert Rules(closed_holes=side_corners).player_counts == {1, 2}


@pytest.mark.parametrize("gap", ["\n", " ", "\r\n> ", "\u00a0"])
def test_a_position_that_a_mail_program_wrapped_reads_like_a_clean_one(gap):
    position = played(new_game(players=3), 7).position
    text = str(position)
    assert Position.parse(gap.join(text[at : at + 40] for at in range(0, 123, 40))) == position
    with pytest.raises(InputError, match="corner to move"):
        Position.parse(position.cells)
