from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from qtcheckers import Move, Turn
from qtcheckers.ui.teach.lesson import EXERCISES
from qtcheckers_engine.levels import Expert, Master
from support import new_game, played


def played_well(game, moves, strategy=Expert, **options):
    players = {corner: strategy() for corner in game.position.order}
    for _ in range(moves):
        if not game.end:
            turn = Turn(game.position, options=options)
            game = game.apply(players[game.position.to_move].choose(turn))
    return game


def worst_move(game):
    return min(game.position.legal_moves(), key=game.position.gain)


def test_a_hint_shows_a_path_and_does_not_play_it(open_table):
    table = open_table(thinking_seconds=0.1)
    table.begin(played(new_game(), 10))
    table.press(table.board.hint)
    table.wait(lambda: table.marked("ADVICE"))
    assert table.game.position.check(Move(table.marked("ADVICE")))
    assert table.game.move_count == 10


def test_the_move_list_shows_any_position_and_play_goes_on_from_there(table):
    game, moves = played(new_game(), 8), table.board.moves
    table.begin(game)
    table.board.tabs.setCurrentWidget(moves)
    row = moves.visualRect(moves.model().index(3, 0))
    QTest.mouseClick(moves.viewport(), Qt.MouseButton.LeftButton, pos=row.center())
    QTest.keyClick(moves, Qt.Key.Key_Down)
    assert table.game.position == game.moments()[4].position
    table.assert_scene_shows_the_game()
    move = worst_move(table.game)
    table.click(move.origin, move.destination)
    assert moves.model().rowCount() == 6


def test_the_analysis_ranks_a_planted_blunder_first(table):
    before = played_well(new_game(), 30)
    table.begin(played_well(before.apply(worst_move(before)), 10))
    analysis = table.window.analysis
    table.choose("Move", "Analyse Game")
    table.wait(lambda: not analysis.progress.isVisible())
    assert (analysis.mistakes[0].moment, len(analysis.graph.needs)) == (30, 42)
    assert analysis.list.item(0).text().startswith("16. Red: ")
    assert analysis.list.item(0).text().endswith(" slower")
    analysis.list.setCurrentRow(0)
    assert table.game.position == before.position
    assert table.marked("ADVICE") == analysis.mistakes[0].better.path


def test_the_analysis_can_be_cancelled(table):
    table.begin(played(new_game(players=6), 200))
    analysis = table.window.analysis
    table.choose("Move", "Analyse Game")
    table.wait(lambda: analysis.graph.needs)
    table.press(analysis.start_or_cancel)
    done = len(analysis.graph.needs)
    table.qtbot.wait(300)
    assert len(analysis.graph.needs) == done < 200


def test_the_coach_offers_to_take_back_a_costly_move(open_table):
    table, before = open_table(coach=True), played_well(new_game(), 20)
    entry = table.window.plugins.analyst("classic", 2)
    table.wait(table.director.crew.warmup.request(entry).ready.is_set)
    table.begin(before, computers=[3])
    table.click(worst_move(before).origin, worst_move(before).destination)
    table.wait(lambda: table.offers)
    assert table.game.move_count == 21
    table.press(table.offers["Take it back and show me"])
    assert (table.game is before, bool(table.marked("ADVICE"))) == (True, True)


def test_the_lesson_can_be_played_through_and_corrects_a_wrong_move(table):
    table.press(table.setup.learn)
    table.click(111, 102)
    table.settle()
    table.press(table.offers["Try again"])
    for exercise in EXERCISES:
        for _ in exercise.moves:
            shown = table.marked("ADVICE")
            assert table.game.position.check(Move(shown)).path == shown
            table.click(shown[0], shown[-1])
            table.settle()
        assert table.board.banner.text.text().startswith("Well done")
        is_last = exercise is EXERCISES[-1]
        assert bool(table.game.end) == is_last
        table.press(table.offers["Setup" if is_last else "Next"])
    assert table.setup.isVisible()


def test_solitaire_keeps_the_humans_record(table):
    table.choose("Game", "Solitaire")
    moves = played_well(table.game, 99, Master, nodes=2000).moves()
    for move in moves:
        table.click(move.origin, move.destination)
    table.settle()
    assert (
        table.board.banner.text.text() == f"The best possible is 27.\nYour record is {len(moves)}."
    )
    assert table.window.preferences.now.solitaire_record == len(moves)
