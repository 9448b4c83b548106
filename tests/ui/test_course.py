import os
from pathlib import Path

import pytest
from PySide6.QtTest import QTest

from qtcheckers import Move, Turn
from qtcheckers.library.course import chapter_named, chapters
from qtcheckers.library.records import RECORDS
from qtcheckers_engine.levels import Master
from support import new_game, played
from window import LEFT, pause


def picture(table, name):
    if folder := os.environ.get("QTCHECKERS_PICTURES"):
        pause(150)
        table.window.grab().save(str(Path(folder, f"{name}.png")))


def open_topic(table, number):
    topics = table.pages.course.topics
    box = topics.visualItemRect(topics.item(number))
    QTest.mouseClick(topics.viewport(), LEFT, pos=box.center())
    return table.pages.course.view


def solve(table, exercise):
    table.settle()
    solution = map(Move.parse, exercise.solution)
    while not table.state.is_over:
        turn = Turn(table.game.position, options={"nodes": 5000}, history=table.game.history())
        table.move(next(solution, None) or Master().choose(turn))
        table.settle()


@pytest.mark.long
def test_the_whole_course_is_played_by_mouse_and_ends_in_a_game_against_club(open_table):
    table = open_table(reduced_motion=True)
    table.press(table.setup.learn)
    for chapter in chapters():
        for number, _ in enumerate(chapter.slides):
            assert table.pages.course.topic == chapter.name
            picture(table, f"{chapter.name}-slide-{number}")
            table.press(table.pages.course.view.next)
        for number, exercise in enumerate(chapter.exercises):
            picture(table, f"{chapter.name}-exercise-{number}")
            solve(table, exercise)
            for _ in range(8):  # a level's luck may decide a game
                if exercise.kind == "game" and not table.state.verdict:
                    table.accept("Try again")
                    solve(table, exercise)
            assert list(table.cards.values()) == ["Well done!"]
            table.accept("Next")
    assert [seat.strategy for seat in table.seats.values() if seat.computer] == ["club"]


def test_progress_is_each_persons_own_and_is_not_rated(open_table):
    table, (first, *_) = open_table(), chapters()
    table.models.preferences.update(reduced_motion=True)
    QTest.keyClicks(table.setup.seats[0].name, "Ann\t")
    table.press(table.setup.learn)
    table.press(table.pages.course.view.exercises[2])
    table.click(*Move.parse(first.exercises[2].solution[0]).path)
    table.accept("Back")
    table.accept("Skip")
    table.press(table.panel.stop)
    assert table.pages.currentWidget() is table.pages.course
    table.window.close()
    table = open_table()
    table.press(table.setup.learn)
    page = table.pages.course
    table.wait(lambda: page.topics.item(0).text().endswith("1/6"))
    assert (page.view.exercises[2].text(), table.models.practice.solver.ratings) == ("3 ✓", [800])
    table.pick(page.learner, "Guest")
    assert page.view.exercises[2].text() == "3"
    assert [attempt.name for attempt in RECORDS.load().attempts] == ["Ann"]


def test_help_comes_in_stages_and_a_wrong_answer_is_followed_up_on_the_board(table):
    chapter = chapter_named("blocking")
    exercise, best = chapter.exercises[0], Move.parse(chapter.exercises[0].solution[0])
    table.models.practice.start_exercise(chapter, 0)
    answers = [*map(Move.parse, exercise.answers)]
    position = table.game.position
    table.move(max((m for m in position.legal_moves() if m not in answers), key=position.gain))
    table.wait(lambda: table.cursor.game.move_count == 2 and table.board.is_settled)
    picture(table, "wrong")
    reply = table.cursor.game
    assert reply.previous.position.gain(reply.event) >= 7
    assert "See what follows" in "".join(table.cards.values())
    table.accept("Which marble?")
    table.settle()
    assert (table.ringed("ADVICE"), table.arrows("ADVICE")) == ((best.origin,), [])
    table.accept("What is the idea?")
    assert chapter.idea in "".join(table.cards.values()) and not table.arrows("ADVICE")
    table.accept("Show the move")
    picture(table, "help")
    assert table.arrows("ADVICE") == [best.path]


def test_the_book_is_explored_with_ones_own_results(table):
    table.begin(played(new_game().apply(Move.parse("9-17")), 1), computers=[3])
    table.resign()
    table.choose("Help", "Learn to Play")
    book = open_topic(table, len(chapters()))
    table.wait(lambda: "You won 0 of 1" in book.moves[0].text())
    picture(table, "book")
    assert "Cross caterpillar" in book.moves[0].text()
    assert any("Sidewinder" in move.text() for move in book.moves)
    for _ in range(12):
        table.press(book.moves[0])
    assert book.text.text() == "The book ends here."
    table.press(book.back)
    assert book.text.text().startswith("Round 6")
