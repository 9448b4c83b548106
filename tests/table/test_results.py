"""Ordinary actions that must not change a result, a clock or a stored game."""

from dataclasses import replace

import pytest

from qtcheckers import Move
from qtcheckers.core.game import End, Game
from qtcheckers.formats.games import open_game, save_game
from qtcheckers.formats.record import PERSON, TimeControl
from qtcheckers.formats.words import variant_line
from qtcheckers.library.games import Library
from qtcheckers.library.people import Score, people
from qtcheckers.library.records import Records
from qtcheckers.referee import RATED
from qtcheckers.table import commands, table
from qtcheckers.table.denials import Denial
from screens import FakeLoop, Party, Screen, named_record
from support import VARIANTS, lines_of, nearly_home, new_game, played


@pytest.fixture
def loop():
    return FakeLoop()


@pytest.fixture
def begin(loop, home):
    def begin_one(*game, policy=None, **terms):
        screen = Screen(loop, home)
        screen.session.begin(named_record(*game, **terms), policy)
        return screen

    return begin_one


@pytest.fixture
def gather(tmp_path):
    return lambda *game, **terms: Party(tmp_path, named_record(*game, **terms))


def play_to_the_end(screen):
    while not screen.game.end:
        screen.move()


@pytest.mark.parametrize("plays_on", [True, False])
def test_a_move_from_an_earlier_position_of_a_running_game_asks_first(begin, plays_on):
    screen = begin(played(new_game(), 6))
    screen.cursor.look_at(0)
    screen.cursor.play(Move([6, 15]))
    assert (screen.cursor.is_asking, screen.cursor.movable, screen.game.move_count) == (
        True,
        None,
        6,
    )
    screen.cursor.answer(plays_on)
    assert screen.summaries[0].moves == screen.game.move_count == (1 if plays_on else 6)
    assert len(screen.state.tree.nodes) == 8


def test_a_trial_is_not_saved_and_undo_leaves_the_game_alone_meanwhile(begin):
    screen = begin(played(new_game(), 500))
    before = screen.state.tree
    screen.cursor.look_at(0, only_tries=True)
    screen.cursor.play(Move([6, 15]))
    assert (screen.cursor.game.move_count, screen.cursor.undo(), screen.state.tree) == (
        1,
        None,
        before,
    )


def test_playing_on_from_a_finished_game_makes_a_new_one(begin):
    screen = begin(played(new_game(), 500))
    screen.cursor.play_on(10)
    assert sorted((s.finished, s.moves > 10) for s in screen.summaries) == [
        (False, False),
        (True, True),
    ]
    assert screen.forks


def test_looking_stops_the_clocks_at_one_screen_but_not_at_a_table(begin, gather, loop):
    screen, party = (
        begin(time_control=TimeControl(60)),
        gather(guests=[3], time_control=TimeControl(60)),
    )
    for mover, looker, time in ((screen, screen, loop), (party, party.host, party.loop)):
        mover.move(2)
        looker.cursor.step(-1)
        time.wait(10)
    assert (screen.clocks, party.host.clocks) == ([60, 60], [50, 60])
    screen.cursor.look_at(None)
    loop.wait(5)
    assert screen.clocks == [55, 60]


def test_a_pause_outlasts_quitting_and_a_move_ends_it(begin, loop):
    screen = begin(time_control=TimeControl(60))
    screen.move(2)
    screen.do(commands.Pause(True))
    screen.open(screen.autosave.writer.path, waits=False)
    loop.wait(100)
    assert (screen.clocks, screen.game.end) == ([60, 60], None)
    screen.move()
    assert screen.state.clock_runs


def test_a_guest_cannot_move_through_the_hosts_pause_or_end_it_with_an_undo(gather):
    party = gather(guests=[3])
    (guest,) = party.guests
    party.move(3)
    party.host.do(commands.Pause(True))
    party.restart()
    assert guest.do(commands.Play(3, guest.session.view.moment, (112, 104))) == Denial.PAUSED
    guest.do(guest.cursor.undo())
    party.host.do(party.host.session.offered("answer", accepts=True))
    assert (guest.game.move_count, guest.session.view.is_paused) == (1, True)


def test_a_deleted_line_that_was_begun_again_comes_back_once(begin):
    screen = begin(played(new_game(), 500))
    for deletes in (True, False):
        screen.cursor.look_at(0)
        screen.cursor.play(Move([6, 15]))
        if deletes:
            screen.cursor.play(Move([111, 103]))
            lines = lines_of(screen.state.tree)
            screen.cursor.delete_line()
    screen.cursor.restore_line()
    assert (lines_of(screen.state.tree), len(screen.state.tree.nodes)) == (lines, len(lines))


def test_an_opened_file_waits(loop, home, tmp_path):
    save_game(named_record(played(new_game(), 2), computers=[0]), tmp_path / "game.qtc")
    screen = Screen(loop, home).open(tmp_path / "game.qtc")
    assert (screen.session.view.offer("play"), screen.summaries) == (None, [])
    assert [notice.kind for notice in screen.session.view.notices] == ["paused"]


def test_an_older_copy_adds_its_comment_and_makes_a_new_game_of_its_moves(begin, tmp_path):
    screen = begin(played(new_game(), 10))
    save_game(screen.session.record, tmp_path / "copy.qtc")
    play_to_the_end(screen)
    path, moves = screen.autosave.writer.path, screen.game.moves()
    screen.open(tmp_path / "copy.qtc")
    for typed in ("H", "Hm"):
        screen.cursor.comment(3, typed)
    assert (open_game(path).game.moves(), open_game(path).tree[3].comment) == (moves, "Hm")
    screen.do(commands.SetName(0, "Another"))
    assert (open_game(path).seats[0].name, len(screen.summaries), screen.forks) == (
        "Ann",
        2,
        [True],
    )


def test_a_save_that_failed_is_tried_again_also_after_the_game_was_left(begin, loop, home):
    (home / "games").touch()
    screen = begin(played(new_game(), 3))
    assert (bool(screen.keeper.failure), screen.keeper.flush()) == (True, False)
    screen.session.leave()
    (home / "games").unlink()
    loop.wait(10)
    assert (screen.keeper.failure, screen.summaries[0].moves) == ("", 3)


@pytest.mark.parametrize("resigns", [True, False])
def test_undo_brings_back_nobody_who_is_out(begin, loop, resigns):
    screen = begin(new_game(players=3), time_control=TimeControl(60))
    screen.move(7)
    if resigns:
        screen.do(commands.Resign(2))
    else:
        loop.wait(61)
    screen.move(3)
    for moves in (9, 8, 6, 5):
        assert not screen.do(screen.cursor.undo())
        assert (screen.game.move_count, screen.game.retired) == (moves, [(2,)])


@pytest.mark.parametrize("accepts", [True, False])
def test_a_restart_answers_no_request(gather, accepts):
    party = gather(guests=[3])
    party.move()
    party.host.do(party.host.cursor.undo())
    party.restart()
    assert party.host.game.move_count == 1
    party.guests[0].answer(accepts)
    assert party.host.game.move_count == (0 if accepts else 1)


def test_one_who_stays_away_after_a_restart_holds_up_no_later_request(gather):
    party = gather(guests=[3])
    party.move()
    party.host.do(party.host.cursor.undo())
    party.table = party.store.load(party.loop, party.store)
    party.host.connect(party.table).answer(accepts=False)
    party.host.do(party.host.cursor.undo())
    assert party.host.game.move_count == 0


def test_one_who_has_resigned_has_no_say(gather):
    party = gather(new_game(players=3), guests=[2, 4])
    bob, cy = party.guests
    party.move(2)
    bob.do(bob.cursor.undo())
    party.host.do(party.host.session.offered("answer", accepts=True))
    cy.do(commands.Resign(4))
    assert (bob.game.move_count, bob.game.retired, cy.cursor.undo()) == (1, [(4,)], None)


@pytest.mark.parametrize(
    ("control", "clocks"),
    [(TimeControl(60, 2), [35, 52]), (TimeControl(30, each_move=True), [25, 30])],
)
def test_undo_and_redo_give_no_time_back(begin, loop, control, clocks):
    screen = begin(time_control=control)
    screen.move(2)
    for seconds in (24, 12):
        loop.wait(seconds)
        screen.move()
    loop.wait(5)
    before = screen.clocks
    for _ in range(2):
        screen.do(screen.cursor.undo())
    assert all(now <= then for now, then in zip(screen.clocks, before, strict=True))
    for _ in range(2):
        screen.do(screen.cursor.redo())
    assert screen.clocks == before == clocks


def test_a_person_loses_on_time_and_a_computer_never_does(begin, loop):
    screen = begin(computers=[3], time_control=TimeControl(10, each_move=True))
    screen.move()
    loop.wait(1000)
    screen.move()
    loop.wait(10.1)
    assert (screen.game.end, screen.game.winners) == (End.LAST_SIDE, (3,))


def test_a_restart_gives_no_time_back_and_no_clock_runs_for_one_who_is_away(gather):
    party = gather(guests=[3], time_control=TimeControl(60))
    party.loop.wait(100)
    party.move()
    party.loop.wait(20.5)
    party.restart()
    party.guests[0].drop()
    party.loop.wait(100)
    assert (party.host.clocks, party.host.game.end) == ([60, 40], None)


def test_a_lively_chat_does_not_keep_the_running_clock_from_being_stored(gather):
    party = gather(guests=[3], time_control=TimeControl(60))
    party.move()
    for _ in range(41):
        party.loop.wait(0.5)
        assert not party.guests[0].do(commands.Say("Hm"))
    party.restart()
    assert party.host.clocks == [60, 40]


def test_a_turn_that_was_undone_has_only_its_rest_of_time_also_after_a_restart(gather):
    party = gather(guests=[3], time_control=TimeControl(30, each_move=True))
    party.move(3)
    party.loop.wait(20)
    party.guests[0].do(party.guests[0].cursor.undo())
    party.host.answer()
    party.restart()
    party.move(2)
    assert party.host.clocks == [30, 10]


def test_changes_after_the_end_are_for_the_next_game(begin):
    screen = begin(computers=[3])
    screen.move(2)
    screen.do(commands.Resign(0))
    for command in (
        commands.SetStrategy(3, "master"),
        commands.SetRules(variant_line(VARIANTS["super"])),
    ):
        assert not screen.do(command)
    (ann,) = people(screen.summaries, Records())
    assert (ann.against, screen.summaries[0].variant) == (
        {("", "casual"): Score(lost=1)},
        "classic",
    )
    screen.do(screen.session.offered("propose", topic="rematch"))
    assert (screen.state.seat(3).strategy, screen.game.variant.name) == ("master", "super")
    assert screen.game.position.order == (3, 0)


def test_a_seat_that_a_level_plays_on_stays_its_persons(begin):
    screen = begin()
    screen.move(40)
    screen.do(commands.HandOver(0))
    play_to_the_end(screen)
    (summary,) = screen.summaries
    ann, bob = people([summary], Records())
    assert summary.players[0].moves_by == {PERSON: 20, "casual": screen.game.rounds - 20}
    assert (ann.games, list(bob.against)) == (1, [("Ann", "")])


def test_a_level_that_comes_in_for_the_last_move_is_not_the_one_that_was_beaten(begin):
    screen = begin(computers=[3])
    screen.move(20)
    screen.do(commands.SetStrategy(3, "master"))
    screen.move(2)
    screen.do(commands.Resign(0))
    assert list(people(screen.summaries, Records())[0].against) == [("", "casual")]


@pytest.mark.parametrize("game", [nearly_home([0, 3], far=[3]), new_game(players=1)])
def test_a_set_up_position_and_a_solitaire_are_no_wins(begin, game):
    screen = begin(game, computers=[3])
    play_to_the_end(screen)
    (ann,) = people(screen.summaries, Records())
    assert (screen.game.winners, ann.games, ann.wins, ann.against) == ((0,), 0, 0, {})


def test_play_again_keeps_a_start_that_was_set_up(begin):
    start = Game.begin(VARIANTS["classic"], played(new_game(), 9).position)
    screen = begin(start)
    screen.do(commands.Resign(0))
    screen.do(screen.session.offered("propose", topic="rematch"))
    assert screen.game.position == start.position


@pytest.mark.parametrize(
    "command",
    [
        commands.Propose("undo", 0),
        commands.GoTo(),
        commands.SetRules(variant_line(VARIANTS["super"])),
        commands.HandOver(0),
        commands.SetStrategy(3, "novice"),
    ],
)
def test_a_rated_game_refuses_what_a_family_game_allows(begin, command):
    game = played(new_game(), 4)
    family, rated = begin(game), begin(game, policy=RATED)
    assert (family.cursor.may_annotate, rated.cursor.may_annotate) == (True, False)
    assert (family.do(command), rated.do(command)) == (None, Denial.NOT_ALLOWED)


def test_an_answer_is_late_even_if_the_game_has_come_back_to_its_position(begin):
    screen = begin()
    moment = screen.session.view.moment
    screen.move()
    screen.do(screen.cursor.undo())
    assert screen.do(commands.Play(0, moment, (3, 16))) == Denial.TOO_LATE


def test_handing_over_keeps_the_level_and_a_guest_cannot_change_the_hosts(tmp_path):
    record = named_record(new_game(players=3), computers=[4], guests=[2])
    seats = {corner: replace(seat, strategy="master") for corner, seat in record.seats.items()}
    party = Party(tmp_path, replace(record, seats=seats))
    (guest,) = party.guests
    assert guest.do(commands.HandOver(2)) is None
    assert guest.do(commands.HandOver(4)) == guest.do(commands.SetStrategy(4, "casual"))
    assert guest.do(commands.SetStrategy(2, "hosts-bot")) == Denial.ONLY_LEVELS
    assert [guest.state.seat(corner).player for corner in (2, 4)] == ["master", "master"]


def test_a_game_with_a_side_line_is_the_same_for_a_guest_after_two_undos(tmp_path):
    record = named_record(played(new_game(), 8), guests=[3])
    party = Party(tmp_path, replace(record, tree=record.tree.branched(0, Move([6, 15]))[0]))
    for _ in range(2):
        party.host.do(party.host.cursor.undo())
        party.guests[0].do(party.guests[0].session.offered("answer", accepts=True))
    assert party.guests[0].game.moves() == party.host.game.moves() == record.game.moves()[:4]
    assert (Move([6, 15]),) in lines_of(party.host.state.tree) - lines_of(
        party.guests[0].state.tree
    )


def test_a_table_with_too_many_events_folds_them_and_can_still_end(gather, monkeypatch):
    monkeypatch.setattr(table, "MOST_EVENTS", 10)
    party = gather(guests=[3], time_control=TimeControl(60))
    for _ in range(25):
        party.loop.wait(1)
        party.move()
    party.restart()
    party.guests[0].do(commands.Resign(3))
    assert (party.host.game.end, party.host.game.move_count) == (End.LAST_SIDE, 25)
    assert (party.host.clocks, party.table.games.number > 20) == ([48, 48], True)


def undo_without_the_guest(party):
    (guest,) = party.guests
    assert not guest.do(guest.cursor.undo())
    guest.drop()
    party.host.answer()


@pytest.mark.parametrize("has_ended", [False, True])
def test_an_undo_while_a_guest_is_away_reaches_their_library(gather, has_ended):
    party = gather(nearly_home([0, 3], far=[0, 3]), guests=[3])
    party.move(4 if has_ended else 2)
    assert bool(party.host.game.end) == has_ended
    undo_without_the_guest(party)
    guest = party.guests[0].connect(party.table)
    assert [(s.moves, s.finished) for s in guest.summaries] == [(3 if has_ended else 1, False)]


def test_a_game_that_a_guest_finished_alone_stays_when_they_return_to_its_table(gather):
    party = gather(nearly_home([0, 3], far=[0, 3]), guests=[3])
    (guest,) = party.guests
    party.move(2)
    guest.drop()
    guest.open(guest.autosave.writer.path, waits=False)
    assert not guest.do(guest.session.offered("set-remote", corner=0))
    play_to_the_end(guest)
    moves = guest.game.move_count
    guest.session.leave()
    guest.connect(party.table)
    assert sorted((s.moves, s.finished) for s in guest.summaries) == [(2, False), (moves, True)]


def test_a_guest_gets_the_end_of_a_game_that_took_another_way_while_they_were_gone(gather):
    party = gather(guests=[3])
    (guest,), host = party.guests, party.host
    party.move(4)
    undo_without_the_guest(party)
    host.do(commands.Resign(0))
    ended = host.game.events()
    host.session.set_game(named_record(guests=[3]))
    guest.connect(party.table)
    (entry,) = guest.library.entries()
    assert open_game(entry.path).game.events() == ended


def test_a_window_that_lags_behind_another_takes_no_move_out_of_their_file(home):
    later = named_record(played(new_game(), 6))
    earlier = replace(later, tree=later.tree.as_played(5))
    library = Library()
    for record in (later, earlier):
        library.writer(record).save(record)
    assert [entry.summary.moves for entry in library.entries()] == [6]
