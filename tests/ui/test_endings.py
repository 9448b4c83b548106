import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QLineEdit

from qtcheckers import Move
from qtcheckers.core.game import Game
from qtcheckers.ui.library.game_rows import row_texts
from support import (
    RELEASE_1,
    VARIANTS,
    ladder_game,
    nearly_home,
    new_game,
    played,
    played_by,
    position_of,
)


def places(table):
    return [row.place.text() for row in table.panel.side.players.rows if row.isVisible()]


def lines(table):
    return [(line.name, line.text) for line in table.panel.ending.views[0].card.lines]


def test_the_last_player_may_bring_their_marbles_across_and_the_result_stands(table):
    table.begin(played(nearly_home([0, 3], far=[3]), 2))
    assert "Red wins!" in table.cards
    table.accept("Let everyone finish")
    table.play_to_the_end()
    table.settle()
    assert (table.game.position.finished, list(table.cards)) == ({0, 3}, ["Red wins!"])


def test_a_click_on_the_end_card_replays_the_losers_longest_chain(table):
    table.begin(played(ladder_game(), 2), computers=[0])
    table.resign()
    assert ("2. Green", "the longest chain: 4 jumps") in lines(table)
    table.press(table.panel.ending.views[0].replays[0])
    assert table.cursor.game.event.path == (111, 91, 70, 52, 31)
    assert table.game.end


def test_after_an_uneven_game_the_loser_is_offered_a_head_start_that_stays_theirs(table):
    game = new_game()
    while not game.end:
        level = "novice" if game.position.to_move == 3 else "club"
        game = played_by(game, level, until=lambda now, then=game: now is not then)
    table.begin(game, computers=[0], name="Tim")
    (offer,) = (text for text in table.wait(lambda: table.offers) if "head start" in text)
    table.accept(offer)
    moves = table.seats[3].head_start
    assert (moves > 5, offer.endswith(f"Tim {moves}"), table.seats[0].head_start) == (True, True, 0)
    assert table.models.preferences.now.help_for(table.seats[3]).head_start == moves


def test_a_persons_page_leads_with_results_and_replays_their_best_moment(table):
    table.begin(played(new_game(), 500), computers=[3], name="Ann")
    jumps = max(len(move.path) - 1 for before, move in table.game.history() if before.to_move == 0)
    table.choose("Game", "People")
    person = table.wait(lambda: table.pages.people.person)
    assert ([name for name, *_ in person.against], person.trends) == (["Greedy"], [])
    assert person.moments[0].text() == f"▶ A chain of {jumps} jumps"
    table.wait(person.moments[0].isVisible)
    table.press(person.moments[0])
    table.wait(lambda: table.session.is_open)
    assert len(table.cursor.game.event.path) == jumps + 1


def test_the_last_round_is_announced_and_places_are_played_for_while_one_is_open(table):
    table.begin(nearly_home(range(6), far=[1, 3, 4, 5]))
    table.move(Move([118, 120]))
    table.settle()
    assert table.cards["This is the last round"].startswith("Finished: Red. Can still draw level: ")
    assert places(table)[:2] == ["✓ 1.", ""]
    table.begin(played(table.game, 5), computers=range(6))
    assert ("Green", "1 marble to go") in lines(table)
    table.accept("Play on for places")
    table.settle()
    assert list(table.offers) == ["Play again", "Review", "See the board", "Setup"]
    assert places(table) == ["✓ 1.", "✓ 3.", "✓ 1.", "✓ 3.", "✓ 3.", "✓ 3."]


def test_four_partners_who_finish_in_one_round_are_a_tie_between_the_teams(table):
    table.begin(played(nearly_home([0, 1, 3, 4], side_size=2), 4))
    assert table.cards == {"A tie between the teams!": "The game took 1 round."}
    assert [team.text() for team in table.panel.side.players.teams if team.isVisible()] == [
        "Team A",
        "Team B",
    ]
    table.choose("Game", "Games")
    (entry,) = table.wait(lambda: table.pages.games.rows.entries)
    assert row_texts(entry, table.models.looks.now)[2] == "A tie between the teams!"


def test_a_win_with_a_blocker_marks_the_hole_and_says_whose_marble_it_was(table):
    position = position_of({0: [70, 102, *range(112, 120)], 3: [120, *range(20, 29)]})
    table.begin(Game.begin(VARIANTS["classic"], position), computers=[3], strategy="casual")
    table.move(Move([102, 111]))
    table.settle()
    assert "a marble of Green was in the way" in table.cards["Red wins!"]
    assert table.ringed("EXCUSED") == (120,)


def test_an_end_without_progress_says_so(table):
    table.window.files.open(RELEASE_1 / "games" / "no-progress.qtc")
    (text,) = table.wait(lambda: table.cards).values()
    assert "Nobody got any closer in 50 rounds" in text


def test_the_end_card_keeps_the_evenings_score(table):
    table.begin(nearly_home([0, 3], far=[3]), computers=[3])
    table.move(Move([118, 120]))
    table.accept("Play again")
    table.resign()
    table.wait(lambda: "Wins in 2 games: Red 1, Green 1" in table.cards.get("Green wins!", ""))


@pytest.mark.parametrize("is_still", [False, True])
def test_the_end_appears_over_the_board_and_celebrates_unless_motion_is_reduced(
    open_table, is_still
):
    table = open_table(reduced_motion=is_still, side_panel=False)
    table.begin(played(nearly_home([0, 3]), 1))
    table.move(max(table.game.position.legal_moves(), key=table.game.position.gain))
    table.wait(
        lambda: (
            table.panel.ending.geometry().intersects(table.board.view.geometry()) and table.cards
        )
    )
    assert (table.panel.confetti.isVisible(), table.panel.side.isVisible()) == (not is_still, False)
    table.accept("See the board")
    assert not table.panel.ending.isVisible()


def test_a_game_that_was_begun_with_just_play_reaches_people_once_it_is_named(table):
    table.begin(played(new_game(), 500), computers=[3])
    table.accept("Add names…")
    dialog = table.panel.findChild(QDialog)
    QTest.keyClicks(dialog.findChild(QLineEdit), "Ann")
    dialog.accept()
    table.choose("Game", "People")
    table.wait(lambda: table.tally.startswith("1 game"))
    assert table.pages.people.person.name.text() == "Ann"


def test_resigning_asks_first_and_names_the_partner(table):
    table.begin(new_game(players=4, side_size=2))
    table.choose("Game", "Resign")
    assert table.message_box().text() == "Does Red want to resign? That ends the game for Blue too."
    assert not table.game.end
