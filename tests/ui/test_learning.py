from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QDialog

from qtcheckers import Move
from qtcheckers.formats.record import Seat
from qtcheckers.formats.settings import SETTINGS
from qtcheckers.formats.setup import Setup
from qtcheckers.library.ladder import ladder
from qtcheckers.library.puzzles import bundled_puzzles
from qtcheckers.library.records import RECORDS
from support import DATA, ladder_game, new_game, played, played_by, store_settings


def play(table, texts):
    for text in texts:
        table.move(Move.parse(text))
        table.settle()


def test_a_puzzle_of_each_kind_is_solved_and_that_is_kept(open_table):
    table, puzzles = open_table(), bundled_puzzles()
    firsts = {puzzle.kind: index for index, puzzle in reversed([*enumerate(puzzles)])}
    for index in firsts.values():
        table.models.practice.start_puzzle(puzzles[index])
        play(table, puzzles[index].solution)
        assert "Well done!" in "".join(table.cards.values())
    table.window.close()
    table = open_table()
    table.choose("Study", "Puzzles")
    table.wait(lambda: table.pages.course.view.tally.text().startswith("3 of "))


def test_a_puzzle_whose_answer_was_shown_is_not_solved(table):
    table.models.practice.start_puzzle(bundled_puzzles()[0])
    (priced,) = (caption for caption in table.offers if caption.startswith("Which marble? (−"))
    table.accept(priced)
    assert f"(−{-table.models.practice.rating_change} rating)" in priced
    table.accept("What is the idea?")
    table.accept("Show the move")
    assert table.arrows("ADVICE") == [Move.parse(bundled_puzzles()[0].solution[0]).path]
    play(table, bundled_puzzles()[0].solution)
    table.window.close()
    assert [attempt.is_solved for attempt in RECORDS.load().attempts] == [False]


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
    table.wait(lambda: page.person and page.person.rated[0].isVisible())
    table.press(page.person.rated[0])
    table.wait(lambda: table.session.is_open)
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
    table.wait(lambda: page.person.rated[0].text() == "Finish or resign your rated game")
    (two,) = page.person.trends
    assert two.basis.text() == "1 rated game\nIt needs 9 more games."
    assert (two.figure.text()[-1], len(two.graph.ratings)) == ("?", 1)
    page.person.rated[0].click()
    table.wait(lambda: table.session.is_open)
    assert table.state.record.id == left


def test_solitaire_keeps_the_persons_record(open_table):
    table = open_table(reduced_motion=True)
    table.choose("Game", "Solitaire")
    moves = played_by(table.game, "expert").moves()
    play(table, map(str, moves))
    (text,) = table.cards.values()
    assert text == f"The best possible is 27. Your record is {len(moves)}."
    assert table.models.preferences.now.solitaire_record == len(moves)


def test_a_chain_puzzle_is_unlit_tells_what_a_wrong_answer_gained_and_is_analysed(table):
    puzzle = next(puzzle for puzzle in bundled_puzzles() if puzzle.kind == "chain")
    table.models.practice.start_puzzle(puzzle)
    position = table.game.position
    step = next(move for move in position.legal_moves() if position.gain(move) == 1)
    table.click(step.origin)
    assert (table.ringed("SELECTED"), table.ringed("DESTINATIONS")) == ((step.origin,), ())
    table.click(step.origin)
    play(table, [str(step)])
    assert f"that way: 1. You need {puzzle.goal().gain}." in "".join(table.cards.values())
    table.accept("Try again")
    play(table, puzzle.solution)
    table.accept("Review")
    table.wait(lambda: len(table.arrows("ADVICE")) == 3)
    assert (table.game.position, [*table.models.practice.solver.failed]) == (position, [puzzle.id])


def test_a_rated_game_starts_from_setup_once_there_is_a_name(table):
    table.press(table.setup.rated)
    assert "name first" in table.setup.remark.text()
    QTest.keyClicks(table.setup.seats[0].name, "Ann\t")
    table.press(table.setup.rated)
    table.wait(lambda: table.session.is_open)
    assert table.state.record.is_rated and table.seats[3].name == "Ann"


def test_a_typing_slip_is_merged_on_the_people_page_and_that_is_undone(table):
    for name in ("Ann", "Anm"):
        table.begin(played(new_game(), 2), computers=[3], name=name)
        table.resign()
    table.setup.change(table.setup.setup.with_seat(0, Seat("red", name="Anm")))
    table.choose("Game", "People")
    page = table.pages.people
    table.wait(lambda: page.names.count() == 2 and page.person.name.text() == "Anm")
    table.press(page.renaming.rename)
    dialog = page.renaming.findChild(QDialog)
    dialog.findChild(QComboBox).setCurrentText("Ann")
    dialog.accept()
    table.wait(lambda: page.names.count() == 1 and table.tally.startswith("2 games"))
    assert table.setup.setup.seats[0].name == "Ann"
    table.press(page.renaming.undo)
    table.wait(lambda: page.names.count() == 2 and table.tally.startswith("1 game"))
    assert table.setup.setup.seats[0].name == "Anm"


def test_damaged_records_are_set_aside_and_what_was_earned_meanwhile_is_kept(open_table, home):
    (home / "records.json").write_text("{")
    table = open_table()
    table.wait(lambda: "records.broken.json" in table.setup.notice.text())
    table.models.practice.start_puzzle(bundled_puzzles()[0])
    for text in bundled_puzzles()[0].solution:
        table.session.play(Move.parse(text))
    table.wait(lambda: table.models.listing.records.attempts)
    assert (home / "records.broken.json").read_text() == "{"


def test_playing_from_a_configure_cac_leaves_the_familys_names(open_table, tmp_path):
    store_settings(setup=Setup().with_seat(0, Seat("red", name="Ann")))
    (tmp_path / "Configure.CAC").write_bytes((DATA / "cac" / "Configure.CAC").read_bytes())
    table = open_table()
    table.press(table.setup.play)
    table.window.close()
    assert SETTINGS.load().setup.seats[0].name == "Ann"
