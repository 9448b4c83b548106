from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputDevice
from PySide6.QtTest import QTest

from qtcheckers import Move, Rules, Turn, Variant
from qtcheckers.core.game import Game
from qtcheckers.ui.board.geometry import SCENE
from qtcheckers_engine.levels import Club, Expert
from support import VARIANTS, ladder_game, position_of

LADDERS = Game.begin(
    VARIANTS["classic"], position_of({0: [60, 61, 70, 71, *range(6)], 3: range(111, 121)})
)


def play_to_the_end(table, make_move):
    expert = Expert()
    while table.settle() or not table.game.end:
        before = table.game
        move = before.position.check(expert.choose(Turn(before.position, history=before.history())))
        make_move(move)
        assert table.game.moves()[before.move_count].path == move.path
    table.assert_scene_shows_the_cursor()
    assert list(table.cards) == ["Red wins!"]
    assert next(iter(table.offers)) == "Play again"


def test_a_whole_game_by_clicking_destinations_from_a_first_start(table):
    table.press(table.setup.play)
    assert [seat.computer for seat in table.seats.values()] == [False, True]
    play_to_the_end(table, table.move)
    table.press(table.offers["Play again"])
    assert (table.game.move_count, table.offers, table.game.position.order) == (0, {}, (0, 3))


@pytest.mark.long
def test_two_people_with_three_colours_each_play_to_the_end_with_a_finished_colour_helping(
    open_table,
):
    table, helped = open_table(reduced_motion=True), 0
    table.pick(table.setup.terms.sides, "Three colours each")
    table.pick(table.setup.seats[1].player, "Human")
    table.press(table.setup.play)
    assert sum(row.isVisible() for row in table.panel.side.players.rows) == 2
    while not (game := table.game).end:
        position, level = game.position, Expert if game.position.to_move % 2 else Club
        table.move(level().choose(Turn(position, history=game.history())))
        assert table.game.previous is game
        helped += position.owner != position.to_move
    assert (helped > 0, table.game.winners, list(table.cards)) == (True, (1, 3, 5), ["Red wins!"])
    assert len(table.card_views[0].card.dragons) == 1


def test_a_person_who_is_quicker_than_the_animation_loses_no_click(open_table):
    table = open_table(speed=0.25)
    table.begin()
    table.click(3, 16, 111, 103, 16, 28)
    assert table.game.move_count == 3


@pytest.mark.long
def test_a_whole_game_by_drawing_paths(table):
    def draw(move):
        table.click(*move.path[:-1])
        table.double_click(move.destination)

    table.press(table.setup.play)
    table.choose("Move", "Way to Move", "Draw the Path")
    play_to_the_end(table, draw)
    table.press(table.offers["Setup"])
    assert table.setup.isVisible()


@pytest.mark.long
def test_a_whole_game_by_keyboard(table):
    def go_to(hole):
        for _ in range(40):
            if table.board.view.cursor_hole != hole:
                table.key(Qt.Key.Key_N)
        table.key(Qt.Key.Key_Return)

    def end():
        if table.board.picker.path:
            table.key(Qt.Key.Key_Return)

    table.key(Qt.Key.Key_Return)
    play_to_the_end(table, lambda move: [go_to(move.origin), go_to(move.destination), end()])


def test_the_arrow_keys_move_a_visible_cursor_to_every_hole(table):
    table.begin()
    table.board.turn_board(1)
    seen, random = set(), Random(0)
    keys = [Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down]
    for _ in range(20_000):
        if len(seen) < 121:
            table.key(random.choice(keys))
            seen.update(table.ringed("CURSOR"))
    assert len(seen) == 121


def test_clicking_a_marble_lights_its_destinations_and_again_deselects_it(table):
    table.begin()
    table.click(3)
    assert set(table.ringed("DESTINATIONS")) == {14, 16}
    table.hover(table.board.view.viewport(), table.point(16))
    assert table.arrows("PREVIEW") == [(3, 16)]
    table.click(3)
    assert table.ringed("DESTINATIONS") == table.ringed("SELECTED") == ()


def test_dragging_moves_a_marble_and_a_bad_drop_puts_it_back(table):
    table.begin()
    table.drag(3, 60)
    table.assert_scene_shows_the_cursor()
    table.drag(3, 16)
    assert table.game.moves() == [Move([3, 16])]


def test_two_quick_taps_move_a_marble(table):
    table.begin()
    screen = QTest.createTouchDevice(QInputDevice.DeviceType.TouchScreen)
    window = table.window.windowHandle()
    for hole in (3, 16):
        point = table.board.view.viewport().mapTo(table.window, table.point(hole))
        QTest.touchEvent(window, screen).press(0, point, window).commit()
        QTest.touchEvent(window, screen).release(0, point, window).commit()
    assert table.game.moves() == [Move([3, 16])]


def test_the_marble_follows_the_path_drawn_hop_by_hop_and_it_stays_marked(open_table):
    table = open_table(way_to_move="path", speed=1.0)
    table.begin(LADDERS)
    path, landings = (60, 62, 81, 62), []
    marble = table.scene.marbles[60]
    table.board.hops.landed.connect(lambda: landings.append(marble.shadow.pos()))
    table.click(*path[:-1])
    table.double_click(path[-1])
    table.settle()
    assert table.game.event.path == table.arrows("TRAILS")[-1] == path
    assert len(landings) > 1


def test_clicking_the_selected_marble_erases_the_drawn_path(open_table):
    table = open_table(way_to_move="path")
    table.begin(LADDERS)
    table.click(60, 62)
    assert table.board.picker.path == [60, 62]
    table.click(60)
    assert table.board.picker.path == []


@pytest.mark.parametrize(
    ("way", "holes", "message"),
    [
        ("destination", [111], "belongs to another"),
        ("destination", [60, 58], "no marble to jump"),
        ("path", [60, 62, 63], "never both"),
        ("both", [60, 62, 63], "never both"),
    ],
)
def test_a_refused_move_says_which_rule_it_breaks(open_table, way, holes, message):
    table = open_table(way_to_move=way)
    table.begin(LADDERS)
    table.click(*holes)
    assert message in table.messages[-1]
    assert table.game.move_count == 0


def test_a_human_without_a_move_passes_by_itself(table):
    rules = Rules(home={0}, closed_holes={2, 3})
    table.begin(Game.begin(Variant("tight", "", rules), position_of({0: [0], 3: [1]}, 0, rules)))
    table.settle()
    assert table.panel.side.moves.list.index_of(1).data() == "Red passes."


def test_a_finished_human_moves_a_computer_partners_marbles_or_passes(table):
    marbles = {0: range(111, 121), 3: [*range(9), 60], 1: range(46, 56), 4: range(65, 75)}
    table.begin(Game.begin(VARIANTS["classic"], position_of(marbles, partners=True)), [1, 3, 4])
    indicator = table.panel.indicator
    assert (indicator.name.text(), indicator.state.text()) == (
        "Red",
        "to move, with the marbles of Blue",
    )
    table.press(table.panel.controls.pass_)
    table.settle()
    move = table.game.position.legal_moves()[0]
    table.move(move)
    assert table.game.moves()[::4] == [Move([]), move]


@pytest.mark.parametrize("size", [(800, 600), (1600, 1000)])
def test_the_star_scales_with_the_window(table, size):
    table.begin()
    table.window.resize(*size)
    view = table.board.view
    table.wait(lambda: 0.75 * size[1] < view.height() <= size[1])
    assert 0.75 * size[1] < view.mapFromScene(SCENE).boundingRect().height() <= view.height()


def test_the_board_turns_to_a_lone_human_and_can_follow_the_mover(table):
    table.begin(computers=[3])
    assert table.point(0).y() > table.point(120).y()
    table.choose("View", "Follow the Human")
    table.choose("Computer Plays", "Green")
    table.click(3, 16)
    table.settle()
    assert table.point(0).y() < table.point(120).y()


CHAIN = 111, 91, 70, 52, 31


def test_clicking_landing_by_landing_makes_one_move(table):
    table.begin(ladder_game())
    table.click(*CHAIN[:3])
    table.wait(lambda: table.scene.marbles[111].shadow.pos() == table.scene.point(70))
    assert (table.game.move_count, table.panel.controls.done.isVisible()) == (0, True)
    table.click(*CHAIN[3:])
    assert (table.game.event.path, table.panel.controls.done.isVisible()) == (CHAIN, False)


@pytest.mark.parametrize("how", ["Done", "Enter", "double click", "far end"])
def test_a_chain_that_could_go_on_is_ended_on_purpose(table, how):
    table.begin(ladder_game())
    table.click(111, 91)
    if how == "double click":
        table.double_click(70)
    else:
        table.click(52 if how == "far end" else 70)
    if how == "Done":
        table.press(table.panel.controls.done)
    elif how == "Enter":
        table.key(Qt.Key.Key_Return)
    assert table.game.event.path == CHAIN[: 4 if how == "far end" else 3]


def test_a_click_on_the_start_takes_the_hops_back_and_a_double_click_keeps_the_marble(table):
    table.begin(ladder_game())
    table.click(111, 91, 70, 111)
    assert (table.board.picker.path, table.game.move_count) == ([111], 0)
    for _ in range(2):
        table.double_click(111)
        assert table.board.picker.path == [111]


def test_each_person_has_their_own_way_to_move_lights_and_hints(table):
    table.begin(ladder_game())
    assert table.action("Move", "Help for").text() == "Help for Green:"
    for item in (["Way to Move", "Click the Destination"], ["Light Up"], ["Allow Hints"]):
        table.choose("Move", *item)
    table.press(table.panel.controls.hint)
    assert table.panel.banner.text().startswith("Hints are off for you.")
    table.click(111)
    assert table.ringed("DESTINATIONS") == ()
    table.click(91)
    table.settle()
    table.click(103)
    assert (table.game.move_count, table.models.advice.can_hint) == (1, True)
    assert table.ringed("DESTINATIONS")
    assert table.action("Move", "Allow Hints").isChecked()
