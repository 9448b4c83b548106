"""Any sequence of rulings keeps the referee's invariants, and its events replay."""

from dataclasses import replace

import msgspec
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from qtcheckers import InputError, Move
from qtcheckers.core.game import Reason
from qtcheckers.core.position import can_move
from qtcheckers.formats import native
from qtcheckers.formats.record import TimeControl
from qtcheckers.formats.words import variant_line
from qtcheckers.referee import FAMILY, MATCH, Referee, events
from support import VARIANTS, lines_of, nearly_home, new_game, outline, record_of

STARTS = [
    new_game(),
    new_game(players=3),
    nearly_home([0, 2, 4], far=[2, 4]),
    nearly_home([0, 1, 3, 4], far=[1, 3], side_size=2),
    nearly_home(range(6), far=[1, 2], side_size=3),
]
corners, numbers = st.integers(0, 5), st.integers(0, 200)


def facts(state):
    terms = state.record.seats, state.record.turn_seconds, state.is_paused, state.is_stepping
    return outline(state.tree), terms, state.number, state.moment, state.fault


class RefereeMachine(RuleBasedStateMachine):
    @initialize(
        start=st.sampled_from(STARTS),
        policy=st.sampled_from([FAMILY, MATCH]),
        control=st.sampled_from([None, TimeControl(30, 2), TimeControl(10, each_move=True)]),
        computers=st.sets(corners),
    )
    def begin(self, start, policy, control, computers):
        record = record_of(start)
        seats = {c: replace(seat, computer=c in computers) for c, seat in record.seats.items()}
        record = replace(record, seats=seats, time_control=control)
        self.referee = Referee(record, policy)
        self.followed, self.now = self.state, 0.0

    @property
    def state(self):
        return self.referee.state

    def ask(self, method, *arguments):
        before, count = self.state, len(self.referee.events)
        try:
            method(self.now, *arguments)
        except InputError:
            assert (self.state, len(self.referee.events)) == (before, count)
        for event in self.referee.events[count:]:
            sent = msgspec.json.decode(msgspec.json.encode(event), type=events.Event)
            self.followed = self.followed.after(sent)
        assert lines_of(before.tree) <= lines_of(self.state.tree)
        self.now = max(self.now, self.state.time)
        return [event.change for event in self.referee.events[count:]]

    @precondition(lambda self: self.state.request)
    @rule(choices=st.lists(numbers, min_size=1, max_size=6))
    def play(self, choices):
        for choice in choices:
            if request := self.state.request:
                position = request.game.position
                moves = sorted(position.legal_moves(), key=position.gain, reverse=True)[:3]
                move = moves[choice % len(moves)]
                assert self.ask(self.referee.play, move)[0].path == move.path

    @rule()
    def play_an_illegal_move(self):
        assert not self.ask(self.referee.play, Move([0, 1, 60]))

    @rule(
        change=st.sampled_from(
            [
                events.Paused(True),
                events.Paused(False),
                events.Paused(True, is_stepping=True),
                events.PlayedOn(),
                events.RulesChanged(variant_line(VARIANTS["super"])),
                events.RulesChanged(variant_line(VARIANTS["fifteen"])),
            ]
        )
    )
    def rule_on(self, change):
        self.ask(self.referee.rule, change)

    @rule(seconds=st.sampled_from([0.5, 4, 11]))
    def wait(self, seconds):
        self.now += seconds
        self.ask(self.referee.check_clock)

    @rule(corner=corners, resigns=st.booleans())
    def fail_or_resign(self, corner, resigns):
        if resigns:
            self.ask(self.referee.rule, events.Retired(corner, Reason.RESIGNED))
        elif self.state.request:
            self.ask(self.referee.report_fault, "oops")

    @rule(corner=corners, computer=st.booleans())
    def change_a_seat(self, corner, computer):
        seat = replace(self.state.seat(0), computer=computer)
        self.ask(self.referee.rule, events.SeatChanged(corner, seat))

    @rule(number=numbers)
    def go_back(self, number):
        line = self.state.tree.line_to(self.state.tree.head)
        self.ask(self.referee.go_back, line[number % len(line)])

    @invariant()
    def the_events_replay_to_the_same_state(self):
        assert facts(self.followed) == facts(self.state)

    @invariant()
    def the_head_is_on_the_main_line(self):
        assert self.state.tree.fork_of(self.state.tree.head) is None

    @invariant()
    def the_game_waits_for_a_move_or_has_a_reason_not_to(self):
        state, request = self.state, self.state.request
        if request:
            assert (request.corner, state.fault) == (state.game.position.to_move, None)
            assert can_move(state.game.position)
        else:
            assert state.game.end or state.fault or state.is_paused

    def teardown(self):
        if hasattr(self, "referee"):
            saved = native.from_text(native.dumps(self.state.record))
            assert outline(saved.tree) == outline(self.state.tree)


TestReferee = RefereeMachine.TestCase
TestReferee.settings = settings(max_examples=80, stateful_step_count=40)
