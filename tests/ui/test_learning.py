from PySide6.QtTest import QTest

from qtcheckers import Move
from qtcheckers.library.ladder import ladder
from qtcheckers.library.puzzles import bundled_puzzles
from qtcheckers.library.records import load_records
from qtcheckers.session.lesson import TASKS
from support import ladder_game, played_by


def play(table, texts):
    for text in texts:
        table.move(Move.parse(text))
        table.settle()


def test_the_lesson_corrects_a_wrong_move_and_ends_in_a_first_game(table):
    table.press(table.setup.learn)
    play(table, ["111-102"])
    table.accept("Try again")
    for task in TASKS:
        assert table.arrows("ADVICE") == [Move.parse(task.solution[0]).path] * task.is_drawn
        play(table, task.solution)
        assert list(table.cards.values()) == ["Well done!"]
        assert table.panel.indicator.name.text() == "Well done!"
        table.accept("Play your first game" if task is TASKS[-1] else "Next")
    assert [seat.strategy for seat in table.seats.values() if seat.computer] == ["novice"]


def test_the_lessons_chain_can_be_clicked_landing_by_landing(table):
    table.models.practice.start_lesson(2)
    table.click(*Move.parse(TASKS[2].solution[0]).path)
    assert table.state.verdict


def test_a_puzzle_of_each_kind_is_solved_and_that_is_kept(open_table):
    table, puzzles = open_table(), bundled_puzzles()
    firsts = {puzzle.kind: index for index, puzzle in reversed([*enumerate(puzzles)])}
    for index in firsts.values():
        table.models.practice.start_puzzle(index)
        play(table, puzzles[index].solution)
        assert list(table.cards.values()) == ["Well done!"]
    table.window.close()
    table = open_table()
    table.press(table.setup.puzzles)
    table.wait(lambda: table.pages.puzzles.tally.text().startswith("3 of "))


def test_a_puzzle_whose_answer_was_shown_is_not_solved(table):
    table.press(table.setup.puzzles)
    table.press(table.pages.puzzles.next)
    table.accept("Show me")
    assert table.arrows("ADVICE") == [Move.parse(bundled_puzzles()[0].solution[0]).path]
    play(table, bundled_puzzles()[0].solution)
    table.window.close()
    assert load_records().solved == []


def test_my_own_missed_chains_become_puzzles(table):
    table.begin(ladder_game())
    table.click(111, 102)
    table.resign()
    (own,) = table.wait(lambda: table.models.listing.records.own_puzzles)
    assert (own.position, own.solution) == (str(ladder_game().position), ("111-91-70-52-31",))


def test_a_rated_game_moves_the_rating_and_the_step_that_is_offered(table):
    table.press(table.setup.people)
    page = table.pages.people
    QTest.keyClicks(page.new_name, "Ann\r")
    table.wait(lambda: page.name.text() == "Ann")
    two, six = page.cards
    table.press(two.play)
    (first,) = {ladder().step_of(seat) for seat in table.seats.values() if seat.computer}
    table.resign()
    table.wait(lambda: "Rating: " in "".join(table.cards.values()))
    table.accept("Play again")
    (second,) = {ladder().step_of(seat) for seat in table.seats.values() if seat.computer}
    assert (second < first, table.state.record.is_rated) == (True, True)
    table.settle()
    table.move(table.game.position.legal_moves()[0])
    left = table.state.record.id
    table.choose("Game", "People")
    table.wait(lambda: six.play.text() == "Finish or resign your rated game")
    assert two.basis.text() == "1 rated game"
    assert (len(two.graph.ratings), six.rating.text()) == (1, "Unrated")
    table.press(six.play)
    table.wait(lambda: table.session.is_open)
    assert table.state.record.id == left


def test_solitaire_keeps_the_persons_record(open_table):
    table = open_table(reduced_motion=True)
    table.choose("Game", "Solitaire")
    moves = played_by(table.game, "expert").moves()
    play(table, map(str, moves))
    (text,) = table.cards.values()
    assert text == f"The best possible is 27.\nYour record is {len(moves)}."
    assert table.models.preferences.now.solitaire_record == len(moves)
