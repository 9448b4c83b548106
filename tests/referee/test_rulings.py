from dataclasses import replace
from random import Random

import pytest

from qtcheckers import Move
from qtcheckers.core.game import Reason
from qtcheckers.formats import native
from qtcheckers.formats.record import Holder, TimeControl
from qtcheckers.referee import FAMILY, Goal, Policy, Referee, events
from support import greedy_move, new_game, played, record_of


def referee_for(game=None, policy=FAMILY, computers=(), **terms):
    referee = Referee(replace(record_of(game or new_game(), computers), **terms), policy)
    referee.switch_clock(0, is_on=True)
    return referee


def move(referee, now=0.0):
    referee.play(now, greedy_move(referee.state.game.position, Random(0)))


def test_a_total_clock_counts_only_its_own_turns_and_adds_the_increment():
    referee = referee_for(played(new_game(), 2), time_control=TimeControl(60, 2))
    move(referee, now=10)
    move(referee, now=15)
    assert [referee.state.time_left(corner, 16) for corner in (0, 3)] == [51, 57]


def test_a_clock_stops_during_a_pause_and_survives_saving():
    referee = referee_for(played(new_game(), 2), time_control=TimeControl(60, 2))
    move(referee, now=10)
    referee.switch_clock(14, is_on=False)
    referee.switch_clock(500, is_on=True)
    resumed = Referee(native.from_text(native.dumps(referee.state.record_at(501))), FAMILY)
    assert [resumed.state.time_left(corner, 0) for corner in (0, 3)] == [52, 55]


def test_a_computer_budgets_its_time():
    referee, now = referee_for(computers=[0, 3], time_control=TimeControl(5)), 0.0
    for _ in range(60):
        now += referee.state.thinking_time(30)
        move(referee, now)
    assert min(referee.state.time_left(corner, now) for corner in (0, 3)) > 1


def test_one_persons_colours_share_a_clock_and_a_seat():
    game = played(new_game(players=6, side_size=3), 6)
    referee = referee_for(game, shares_colours=True, time_control=TimeControl(60))
    move(referee, now=10)
    referee.apply(10, events.SeatChanged(0, referee.state.seat(0).held_by(Holder.STRATEGY)))
    assert [referee.state.time_left(corner, 10) for corner in (0, 1, 2)] == [50, 60, 50]
    assert [c for c, seat in referee.state.record.seats.items() if seat.computer] == [0, 2, 4]


def test_a_caretaker_takes_the_marbles_of_one_who_resigns_out_of_the_way():
    referee = referee_for(new_game(players=3))
    referee.apply(0, events.Retired(0, Reason.RESIGNED))
    assert (referee.state.request.corner, referee.state.request.seat.computer) == (0, True)


@pytest.mark.parametrize(("text", "verdict"), [("3-16", True), ("5-18", True), ("6-15", False)])
def test_any_answer_that_reaches_an_exercises_goal_counts(text, verdict):
    referee = referee_for(policy=Policy(goal=Goal(1, gain=2)))
    referee.play(0, Move.parse(text))
    assert (referee.state.verdict, referee.state.request) == (verdict, None)
