from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from qtcheckers import Move
from qtcheckers.formats.games import open_game
from qtcheckers.library.games import Library
from qtcheckers.library.puzzles import rows_gained
from qtcheckers.players import reviewing
from qtcheckers.referee import RATED
from qtcheckers.session import reviewer
from qtcheckers.ui.board.marks import Mark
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
from window import LEFT, pause


@pytest.fixture(autouse=True)
def quick_reviews(monkeypatch):
    monkeypatch.setattr(reviewing, "SECONDS_A_GAME", 0)


def after(moves, game=None):
    return played_by(game or new_game(), "expert", until=lambda game: game.move_count == moves)


def worst_move(game):
    return min(game.position.legal_moves(), key=game.position.gain)


def review(table):
    table.choose("Study", "Review")
    judge = table.models.reviewer
    table.wait(lambda: judge.is_whole)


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
    said = "Hint: 4 jumps, 8 rows forward. It takes a long chain while that is open."
    assert table.messages[-1] == table.panel.banner.text() == said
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
    assert "Accuracy" in panel.reports.shown["Red"][0][0]
    table.cursor.look_at(31)
    table.wait(lambda: table.board.is_settled)
    played, best = table.scene.arrows[Mark.ADVICE]
    assert (played.style, best.style, Move(played.path)) == ("mistake", "hint", worst_move(before))
    assert panel.remark.text().startswith("✕ Red played")
    assert not any(option.isVisible() for option in panel.best)
    table.press(panel.better)
    table.wait(lambda: table.cursor.game.move_count > 31)
    assert table.cursor.game.moves()[30] == Move(best.path)
    table.press(panel.retry)
    while table.cursor.number != 30:
        table.accept("Next")
    assert table.arrows("ADVICE") == [played.path]
    table.move(Move(best.path))
    assert "Well found!" in "".join(table.cards.values())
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
    panel = table.panel.side.review
    table.press(panel.switch)
    assert panel.remark.text() == "Best moves for Red"
    table.press(panel.best[0])
    table.wait(lambda: table.cursor.game.move_count > 7)
    assert (table.game, len(table.state.tree.nodes)) == (game, 7)


def test_a_stored_review_opens_without_any_analysis(table, monkeypatch):
    table.begin(after(6))
    review(table)
    record, judged = table.state.record, table.models.reviewer.judged
    monkeypatch.setattr(reviewer, "judge", None)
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
    assert not any(table.action("Study", item).isEnabled() for item in ("Review", "Edit Position"))
    table.resign()
    assert table.action("Study", "Review").isEnabled()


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
    table.move(retreat)
    assert "Your target is over there" in "".join(table.wait(lambda: table.cards).values())
    table.settle()
    table.choose("Move", "Undo")
    table.settle()
    table.move(worst_move(before))
    assert "Red, there was a better move" in table.wait(lambda: table.cards)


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


def test_after_a_game_one_button_leads_through_each_persons_worst_moments(table):
    game = after(20)
    for _ in range(10):
        game = game.apply(worst_move(game))
    table.begin(game, name="Ann")
    table.resign()
    table.accept("Review")
    table.wait(table.panel.side.review.retry.isVisible)
    table.press(table.panel.side.review.retry)
    movers = []
    for number in range(1, 7):
        table.wait(lambda number=number: f"Mistake {number} of 6" in table.cards)
        movers.append(table.cursor.game.position.to_move)
        table.accept("Show me")
        table.wait(lambda: len(table.arrows("ADVICE")) == 2)
        table.accept("Done" if number == 6 else "Next")
    assert movers == [0, 0, 0, 3, 3, 3]


def test_a_reviewed_games_accuracy_is_on_the_persons_page(table):
    table.begin(after(12), computers=[3], name="Ann")
    table.resign()
    review(table)
    shown = table.panel.side.review.reports.shown["Ann"][0][0]
    table.choose("Game", "People")
    (card,) = table.wait(lambda: table.pages.people.person and table.pages.people.person.trends)
    assert len(card.graph.ratings) == 1
    assert int(card.figure.text()[:-1]) > 50 and "Accuracy" in shown


def test_the_worst_habit_leads_to_its_chapter_and_is_on_the_persons_page(table):
    game = after(20)
    for _ in range(3):
        game = after(game.move_count + 2, game.apply(worst_move(game)))
    record = record_of(game, [3])
    table.session.begin(record.with_seat(0, replace(record.seats[0], name="Ann")))
    table.resign()
    review(table)
    *_, (habit, _), (link, follow) = table.panel.side.review.reports.shown["Ann"]
    assert ("Moving backwards" in habit, link) == (True, "Learn: The moves")
    follow()
    assert table.pages.currentWidget() is table.pages.course
    table.choose("Game", "People")
    person = table.wait(lambda: table.pages.people.person)
    assert person.habits[0].text().startswith("Moving backwards")


def test_in_the_editor_a_drag_moves_a_marble_and_edits_are_undone(table):
    table.choose("Study", "Edit Position")
    editor, start = table.pages.editor, new_game().position.cells

    def drag(*holes):
        first, last = (editor.view.mapFromScene(editor.scene.point(hole)) for hole in holes)
        QTest.mousePress(editor.view.viewport(), LEFT, pos=first)
        QTest.mouseMove(editor.view.viewport(), last)
        QTest.mouseRelease(editor.view.viewport(), LEFT, pos=last)
        return editor.scene.position

    assert drag(111, 60).marbles(3) == [60, *range(112, 121)]
    assert drag(60, 0).marbles(3) == [60, *range(112, 121)]
    assert drag(60, 60).marbles(3) == [*range(112, 121)]
    table.press(editor.undo)
    editor.view.setFocus()
    table.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert (editor.scene.position.cells, editor.undo.isEnabled()) == (start, False)
    table.press(editor.redo)
    assert editor.scene.position.at(60) == 3


def test_what_a_bot_reports_is_in_the_review(open_table, home):
    write_bot(home / "plugins", f"turn.report(score=-2, depth=3)\n{GOOD}")
    table = open_table()
    table.begin(computers=[0], strategy="bot")
    table.settle()
    review(table)
    assert table.panel.side.review.remark.text().endswith("score -2.00, depth 3")
