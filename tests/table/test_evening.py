"""One table through an evening's games and interruptions."""

from dataclasses import replace

import pytest

from qtcheckers.formats.record import Holder, Seat, TimeControl, new_id
from qtcheckers.table import commands
from qtcheckers.table.denials import Denial
from screens import Party, named_record
from support import nearly_home, new_game


@pytest.fixture
def gather(tmp_path):
    return lambda *game, **terms: Party(tmp_path, named_record(*game, **terms))


def own_corners(screen):
    return [seen.corner for seen in screen.view.seats if seen.is_yours]


def test_whoever_joins_under_a_seats_name_is_offered_that_seat(gather):
    party = gather(new_game(players=3), guests=[2, 4])
    party.host.session.set_game(named_record(new_game(players=6), guests=range(1, 6)))
    notice = party.arrive("eve").notices["free-seats"]
    assert (notice.detail, notice.choices[0]["corner"]) == ("yours", 4)


def test_a_guest_stands_up_and_the_host_moves_and_unseats_people(gather):
    party = gather(new_game(players=3), guests=[2, 4])
    (bob, cy), code = party.guests, party.host.view.code
    party.host.do(commands.Reseat(bob.view.yours[0], 4))
    assert (own_corners(bob), own_corners(cy), bob.state.seat(4).name) == ([4], [2], "Bob")
    cy.do(commands.Stand(2))
    party.host.do(commands.Reseat(bob.view.yours[0]))
    assert (own_corners(bob), own_corners(cy), party.host.view.code) == ([], [], code)
    assert party.host.notices["free-seats"].corners == (2, 4)


def test_guests_see_the_next_game_being_set_up_and_each_says_yes_to_it(gather):
    party = gather(new_game(players=3), guests=[2, 4])
    (bob, cy), session = party.guests, party.host.session
    party.move(4)
    bob.do(commands.Say("Again?"))
    session.leave()
    assert "host-elsewhere" in bob.notices
    record = named_record(new_game("super", 4, side_size=2), computers=[4], guests=[1, 3])
    session.set_game(record, is_draft=True)
    assert ("setting-up" in bob.notices, bob.view.variant) == (True, "super")
    session.set_game(replace(record, id=new_id()))
    assert (own_corners(bob), own_corners(cy), session.is_shared) == ([1], [3], True)
    bob.answer()
    assert not party.host.view.moves
    cy.answer()
    party.move(2)
    assert [line.text for line in cy.view.chat] == ["Again?"]
    assert sorted(summary.moves for summary in cy.summaries) == [2, 4]


@pytest.mark.parametrize("has_host", [True, False])
def test_a_dead_phones_seat_is_asked_for_on_another_device(gather, has_host):
    party = gather(new_game(players=3), guests=[2, 4])
    bob, cy = party.guests
    party.move()
    bob.drop()
    if not has_host:
        party.host.drop()
    tablet = party.arrive("Bob", device="tablet")
    tablet.sit(2)
    assert (own_corners(tablet), tablet.view.proposal.topic) == ([], "seat")
    assert bool(cy.view.offer("answer", accepts=True)) != has_host
    (party.host if has_host else cy).answer()
    tablet.move()
    assert (tablet.state.seat(2).name, own_corners(bob.connect(party.table))) == ("Bob", [])


def test_a_restart_keeps_absent_seats_hand_overs_and_the_chat(gather):
    party = gather(new_game(players=4), guests=[1, 3, 4])
    bob, cy, dee = party.guests
    party.move()
    cy.do(commands.HandOver(3))
    dee.do(commands.Say("Back in a minute"))
    dee.drop()
    party.restart()
    watcher = party.arrive("Watcher")
    watcher.sit(4)
    assert (own_corners(watcher), bob.state.seat(3).computer, own_corners(cy)) == ([], True, [3])
    assert [(line.name, line.text) for line in watcher.view.chat] == [("Dee", "Back in a minute")]


def test_options_and_comments_stay_with_the_host_through_a_restart(tmp_path):
    record = named_record(new_game(players=3), guests=[2])
    bot = Seat("blue", Holder.STRATEGY, "bot", options={"depth": "9"})
    party = Party(tmp_path, replace(record, seats=record.seats | {4: bot}))
    party.move(2)
    party.host.cursor.comment(1, "Mine")
    party.restart()
    assert (party.host.state.seat(4), party.host.state.tree[1].comment) == (bot, "Mine")
    assert "depth" not in str(party.guests[0].transcript)


def test_time_after_a_guests_last_sign_of_life_is_not_charged(gather):
    party = gather(guests=[3], time_control=TimeControl(20, each_move=True))
    (bob,) = party.guests
    party.move()
    party.loop.wait(18)
    bob.connection.silent_since = party.loop.time()
    party.loop.wait(4)
    bob.drop()
    party.loop.wait(100)
    assert (party.host.game.end, party.host.clocks) == (None, [20, 2])


def test_a_clock_that_ran_out_shows_zero_and_the_result_says_so(gather):
    party = gather(guests=[3], time_control=TimeControl(30, each_move=True))
    party.move()
    party.loop.wait(31)
    view = party.guests[0].view
    assert (view.result.reason, view.seats[1].clock) == ("out-of-time", 0)
    assert (view.seats[1].seat.computer, view.seats[1].retired) == (False, "out-of-time")


def test_a_move_and_an_undo_do_not_refill_the_time_for_a_move(gather):
    party = gather(time_control=TimeControl(30, each_move=True))
    party.move(2)
    party.loop.wait(25)
    party.move()
    party.host.do(party.host.cursor.undo())
    assert party.host.clocks == [5, 30]


def test_nobody_resigns_before_the_game_has_begun(gather):
    party = gather(guests=[3])
    party.host.session.set_game(named_record(new_game(players=3), guests=[2, 4]))
    assert party.guests[0].do(commands.Resign(2)) == Denial.WAITING


def test_a_rematch_waits_for_the_yes_of_someone_who_is_away(gather):
    party = gather(nearly_home([0, 3], far=[3]), guests=[3])
    (bob,) = party.guests
    party.move(2)
    bob.drop()
    party.host.do(party.host.session.offered("propose", topic="rematch"))
    assert bob.connect(party.table).view.result.reason == "finished"
    bob.answer()
    assert (party.host.game.end, [s.finished for s in bob.summaries]) == (None, [True])


def test_one_who_missed_the_end_and_the_next_start_has_the_whole_game(gather):
    party = gather(guests=[3])
    (bob,) = party.guests
    party.move(2)
    bob.drop()
    party.host.do(commands.Resign(0))
    party.host.session.set_game(named_record(guests=[3]))
    assert [summary.winners for summary in bob.connect(party.table).summaries] == [(3,)]


def test_whoever_asked_hears_a_no(gather):
    party = gather(guests=[3])
    party.move()
    party.host.do(party.host.cursor.undo())
    party.guests[0].answer(False)
    assert party.host.notices["declined"].detail == "undo"
    assert "declined" not in party.guests[0].notices


def test_the_moves_of_someone_who_is_away_are_not_taken_back_without_them(gather):
    party = gather(guests=[3])
    party.move(4)
    party.guests[0].drop()
    party.host.do(commands.HandOver(3))
    party.move(2)
    for _ in range(2):
        party.host.do(party.host.cursor.undo())
    assert (party.host.game.move_count, party.host.view.proposal.waiting_for) == (4, (2,))


def test_undo_never_removes_a_resignation_after_playing_on(gather):
    party = gather(nearly_home([0, 1, 3, 4], far=[1, 3, 4]))
    host = party.host
    party.move(4)
    host.do(host.session.offered("propose", topic="play-on"))
    host.do(commands.Resign(3))
    for _ in range(3):
        if command := host.cursor.undo(one_move=True):
            host.do(command)
        assert host.game.retired == [(3,)]


def test_two_people_cannot_have_one_name(gather):
    party = gather(new_game(players=3), guests=[2, 4])
    assert party.guests[1].do(commands.SetName(4, "BOB")) == Denial.NAME_TAKEN
    party.guests[1].do(commands.Stand(4))
    second = party.arrive("Bob", device="second")
    second.sit(4)
    assert second.state.seat(4).name == "Bob 2"


def test_a_command_that_is_sent_again_is_obeyed_once(gather):
    party = gather(guests=[3])
    for _ in range(2):
        party.guests[0].do(commands.Say("Once", id=7))
        party.restart()
    assert (len(party.host.view.chat), party.guests[0].view.heard) == (1, 7)


def test_closing_asks_first_and_sends_the_guests_away(gather):
    party = gather(guests=[3])
    party.host.session.submit(commands.Close())
    assert (party.host.doubts, party.guests[0].session.is_shared) == ([commands.Close()], True)
    party.host.do(commands.Close())
    assert party.guests[0].refusals == [Denial.HOST_LEFT]
