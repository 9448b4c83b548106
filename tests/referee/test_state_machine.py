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
from qtcheckers.formats.record import Holder, TimeControl
from qtcheckers.formats.words import variant_line
from qtcheckers.referee import FAMILY, MATCH, Referee, events
from support import VARIANTS, nearly_home, new_game, outline, record_of

STARTS = [
    new_game(),
    new_game(players=3),
    nearly_home([0, 2, 4], far=[2, 4]),
    nearly_home([0, 1, 3, 4], far=[1, 3], side_size=2),
    nearly_home(range(6), far=[1, 2], side_size=3),
]
corners, numbers = st.integers(0, 5), st.integers(0, 200)


def facts(state):
    terms = state.record.seats, state.record.clocks, state.is_clock_on
    return outline(state.tree), terms, state.number, state.moment


class RefereeMachine(RuleBasedStateMachine):
    @initialize(
        start=st.sampled_from(STARTS),
        policy=st.sampled_from([FAMILY, MATCH]),
        control=st.sampled_from([None, TimeControl(30, 2), TimeControl(10, each_move=True)]),
        computers=st.sets(corners),
    )
    def begin(self, start, policy, control, computers):
        record = replace(record_of(start, computers), time_control=control)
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
        assert len(self.state.game.retirements) >= len(before.game.retirements)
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
                events.PlayedOn(),
                events.RulesChanged(variant_line(VARIANTS["super"])),
                events.RulesChanged(variant_line(VARIANTS["fifteen"])),
            ]
        )
    )
    def rule_on(self, change):
        self.ask(self.referee.apply, change)

    @rule(seconds=st.sampled_from([0.5, 4, 11]), is_on=st.booleans())
    def wait(self, seconds, is_on):
        self.now += seconds
        self.ask(self.referee.switch_clock, is_on)

    @rule(corner=corners, reason=st.sampled_from(Reason))
    def retire(self, corner, reason):
        self.ask(self.referee.apply, events.Retired(corner, reason))

    @rule(corner=corners, holder=st.sampled_from(Holder))
    def change_a_seat(self, corner, holder):
        seat = self.state.seat(0).held_by(holder)
        self.ask(self.referee.apply, events.SeatChanged(corner, seat))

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
            assert request.corner == state.game.position.to_move
            assert can_move(state.game.position)
        else:
            assert state.game.end

    def teardown(self):
        if hasattr(self, "referee"):
            saved = native.from_text(native.dumps(self.state.record))
            assert outline(saved.tree) == outline(self.state.tree)


TestReferee = RefereeMachine.TestCase
TestReferee.settings = settings(max_examples=80, stateful_step_count=40)
