import pytest
from PySide6.QtCore import Qt

from qtcheckers import Move
from qtcheckers.formats.games import open_game
from qtcheckers.library.games import Library
from qtcheckers.library.puzzles import rows_gained
from qtcheckers.referee import RATED
from qtcheckers.session import reviewer
from support import (
    GOOD,
    ladder_game,
    lines_of,
    new_game,
    played_by,
    position_of,
    record_of,
    write_bot,
)
from window import pause


@pytest.fixture(autouse=True)
def quick_reviews(monkeypatch):
    monkeypatch.setattr(reviewer, "SECONDS_A_GAME", 0)


def after(moves, game=None):
    return played_by(game or new_game(), "expert", until=lambda game: game.move_count == moves)


def worst_move(game):
    return min(game.position.legal_moves(), key=game.position.gain)


def review(table):
    table.choose("Study", "Analyse Game")
    judge = table.models.reviewer
    table.wait(lambda: 0 < judge.done == judge.positions)


def coach_has_looked(table):
    """Its thread answers in order, so a later job that is done shows that."""
    done, (_, worker) = [], table.models.thinkers._by_role["coach"]
    worker.submit(lambda: None, done.append)
    table.wait(lambda: done)


def test_a_hint_shows_the_one_good_move_and_does_not_play_it(open_table):
    table = open_table(thinking_seconds=0.1)
    game = ladder_game()
    table.begin(game)
    table.press(table.panel.controls.hint)
    assert table.wait(lambda: table.arrows("ADVICE")) == [(111, 91, 70, 52, 31)]
    assert (
        table.messages[-2:]
        == table.panel.banner.text().splitlines()
        == [
            "Hint: 4 jumps, 8 rows forward",
            "It takes a long chain while that is open.",
        ]
    )
    assert table.game is game


def test_a_hint_can_come_from_the_seats_own_strategy(open_table, home):
    write_bot(home / "plugins", "return Move([6, 15])")
    table = open_table()
    table.begin(strategy="bot")
    table.choose("Move", "Hint from the Level")
    assert table.wait(lambda: table.arrows("ADVICE")) == [(6, 15)]


def test_a_planted_blunder_is_marked_explained_and_retried_without_a_trace(table):
    before = after(30)
    game = after(40, before.apply(worst_move(before)))
    table.begin(game, computers=[], strategy="expert")
    review(table)
    mistakes, panel = table.models.reviewer.mistakes, table.panel.side.review
    assert (max(mistakes, key=mistakes.get), len(panel.graph.leads)) == (31, 40)
    assert table.panel.side.moves.list.index_of(31).data().endswith("a mistake")
    assert "moves lost" in panel.reports.shown["Red"][0][0]
    table.cursor.look_at(30)
    *_, best = table.scene.arrows[next(m for m in table.scene.arrows if m.name == "ADVICE")]
    assert (len(table.arrows("ADVICE")), best.label, panel.line.text()[:11]) == (
        3,
        "★",
        "Then Green:",
    )
    table.press(panel.retry)
    while table.cursor.number != 30:
        table.accept("Next")
    assert table.arrows("ADVICE") == []
    table.move(Move(best.path))
    assert "Well found!" in table.cards.values()
    assert not table.action("Move", "Undo").isEnabled()
    table.window.close()
    (entry,) = Library().entries()
    stored = open_game(entry.path)
    assert stored.game.moves() == game.moves()
    assert lines_of(stored.tree) == lines_of(record_of(game).tree)


def test_a_click_on_a_candidate_only_shows_it(table):
    game = after(6)
    table.begin(game)
    review(table)
    table.panel.side.review.best[0].click()
    assert (table.cursor.game.previous, table.game, len(table.state.tree.nodes)) == (game, game, 7)


def test_a_stored_review_opens_without_any_analysis(table, monkeypatch):
    table.begin(after(6))
    review(table)
    record, judged = table.state.record, table.models.reviewer.judged
    monkeypatch.setattr(reviewer, "_judge", None)
    table.session.begin(record)
    review(table)
    assert table.models.reviewer.judged == judged


def test_another_game_in_the_middle_of_a_review_gets_none_of_its_numbers(table):
    table.begin(played_by(new_game(players=6), "greedy"))
    table.accept("Review")
    table.wait(lambda: len(table.panel.side.review.graph.leads) > 5)
    table.begin(after(4))
    review(table)
    table.window.grab()
    pause(100)
    assert len(table.panel.side.review.graph.leads) == 4


def test_a_rated_game_has_no_hint_undo_or_review_before_its_end(table):
    table.session.begin(record_of(after(4)), RATED)
    assert not any(table.action("Move", item).isEnabled() for item in ("Hint", "Undo"))
    assert not any(table.action("Study", item).isEnabled() for item in ("Analyse", "Edit Position"))
    table.resign()
    assert table.action("Study", "Analyse").isEnabled()


def test_the_coach_speaks_up_at_a_retreat_and_offers_to_take_it_back(open_table):
    table, before = open_table(coach=True), after(20)
    position = before.position
    retreat = next(m for m in position.legal_moves() if rows_gained(position, m) == -1)
    table.begin(before, computers=[3])
    table.move(retreat)
    assert "Red, there was a better move" in table.wait(lambda: table.cards)
    table.accept("Take it back and show me")
    table.settle()
    assert (table.game is before, len(table.arrows("ADVICE"))) == (True, 1)


def test_the_coach_lets_every_opening_jump_pass(open_table):
    table = open_table(coach=True)
    for jump in (m for m in new_game().position.legal_moves() if m.origin < 6):
        table.begin()
        table.move(jump)
        coach_has_looked(table)
        assert table.cards == {}


def test_a_fault_beside_the_coachs_offer_freezes_nothing(open_table, home):
    failing_once = "if not os.path.exists('tried'):\n    open('tried', 'w')\n    1 / 0\n"
    write_bot(home / "plugins", failing_once + GOOD)
    table, before = open_table(coach=True), after(20)
    table.begin(before, computers=[3], strategy="bot")
    table.move(worst_move(before))
    table.wait(lambda: len(table.cards) == 2)
    table.accept("Try again")
    table.settle()
    assert (table.game.move_count, table.session.awaits_person) == (22, True)


def test_the_editor_names_what_is_missing_and_then_plays_the_position(table):
    table.choose("Study", "Edit Position")
    editor = table.pages.editor
    editor.view.move_cursor(9)
    table.key(Qt.Key.Key_Return)
    assert editor.problem.text() == "Blue needs 10 marbles, and has 9."
    assert not editor.play.isEnabled()
    editor.view.move_cursor(60)
    table.key(Qt.Key.Key_Return)
    table.pick(editor.mover, "Red")
    table.press(editor.analyse)
    assert table.game.position == position_of({0: [*range(9), 60], 3: range(111, 121)}, 3)
    table.wait(lambda: len(table.arrows("ADVICE")) == 3)
