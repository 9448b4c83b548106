"""Looking back, side lines and comments."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from qtcheckers import Move
from qtcheckers.formats.games import open_game
from qtcheckers.ui.board.marks import Mark
from qtcheckers.ui.play import side_panel
from support import DATA, new_game, played
from window import LEFT, pause


def row_point(table, number):
    moves = table.panel.side.moves.list
    index = moves.index_of(number)
    moves.scrollTo(index)
    return moves.visualRect(index).center()


def click_row(table, number):
    QTest.mouseClick(table.panel.side.moves.list.viewport(), LEFT, pos=row_point(table, number))


def test_looking_back_changes_nothing_and_one_click_returns(table):
    game = played(new_game(), 8)
    table.begin(game)
    click_row(table, 3)
    table.key(Qt.Key.Key_Down)
    table.press(table.panel.side.steps[side_panel.FORWARD])
    table.settle()
    assert (table.board.shown, table.game) == (game.moments()[6], game)
    table.assert_scene_shows_the_cursor()
    table.press(table.panel.back)
    assert table.board.shown is game


def test_the_game_goes_on_while_someone_looks_back(table):
    table.begin(played(new_game(), 4), computers=[0, 3])
    click_row(table, 1)
    table.wait(lambda: table.game.move_count > 8)
    assert table.board.shown.move_count == 1


def test_a_side_line_can_be_commented_deleted_restored_and_played_on(table):
    game, panel = played(new_game(), 8), table.panel.side.moves
    play_on, delete = panel.play_on, panel.delete
    table.begin(game, computers=[3])
    table.press(table.panel.side.steps[side_panel.FIRST])
    table.click(6, 15)
    table.accept("Keep it as a side line")
    table.click(111, 103, 15, 27)
    panel.comment.setFocus()
    QTest.keyClicks(panel.comment, "Slow")
    assert (table.game, table.cursor.node.comment) == (game, "Slow")
    table.press(delete)
    assert panel.list.model().rowCount() == 5
    table.press(panel.restore)
    click_row(table, max(table.state.tree.nodes))
    assert panel.comment.toPlainText() == "Slow"
    table.press(play_on)
    table.settle()
    assert (table.game.moves()[0], table.game.move_count) == (Move([6, 15]), 4)
    assert len(table.state.tree.nodes) == 13


def test_saving_while_looking_back_saves_every_move(table, tmp_path):
    path = tmp_path / "SavedGame.CAC"
    path.write_bytes((DATA / "cac" / "normal.CAC").read_bytes())
    table.window.files.open(path)
    table.wait(lambda: table.session.is_open)
    click_row(table, 3)
    table.choose("Game", "Save")
    table.wait(lambda: "Saved as SavedGame.CAC." in table.messages)
    assert open_game(path).game.moves() == open_game(DATA / "cac" / "normal.CAC").game.moves()


def test_a_move_is_told_in_words_and_drawn_on_hover(table):
    table.begin(new_game().apply(Move([3, 16])).apply(Move([111, 103])))
    moves = table.panel.side.moves.list
    assert moves.index_of(1).data() == "Red: 1 jump, 2 rows forward"
    table.hover(table.panel.side.moves.list.viewport(), row_point(table, 1))
    assert table.arrows("POINTED_AT") == [(3, 16)]
    table.choose("View", "Hole Numbers")
    assert moves.index_of(2).data() == "Green: a step, 1 row forward (111–103)"


def test_every_move_since_my_last_turn_is_shown(table):
    game = played(new_game(players=6), 12)
    table.begin(game, computers=range(1, 6))
    assert table.arrows("TRAILS") == [move.path for move in game.moves()[-5:]]
    assert [arrow.style for arrow in table.scene.arrows[Mark.TRAILS]] == ["faint"] * 4 + ["plain"]
    assert set(table.ringed("TARGET")) == game.position.rules.target_of(0)
    assert table.panel.side.moves.list.model().rowCount() == 3


def test_two_clicks_on_previous_move_without_moving_the_mouse_go_back_two_moves(table):
    table.begin(played(new_game(), 8))
    pause(20)
    arrow = table.panel.side.steps[side_panel.BACK]
    point = arrow.mapTo(table.window, arrow.rect().center())
    for _ in range(2):
        table.press(table.window.childAt(point))
        pause(20)
    assert (table.cursor.game.move_count, table.game.move_count) == (6, 8)


def test_the_comment_box_shows_the_comment_of_the_move_on_show(table):
    comment = table.panel.side.moves.comment
    table.begin(played(new_game(), 4))
    comment.setFocus()
    QTest.keyClicks(comment, "Fourth")
    table.choose("Move", "Undo")
    assert comment.toPlainText() == ""
    table.choose("Move", "Redo")
    QTest.keyClicks(comment, "!")
    table.move(table.game.position.legal_moves()[0])
    assert (comment.toPlainText(), len(table.state.tree[4].comment)) == ("", 7)
