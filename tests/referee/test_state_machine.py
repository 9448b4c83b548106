"""Any sequence of commands keeps the referee's invariants, and its events replay."""

from dataclasses import replace

import msgspec
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from qtcheckers import InputError, Move
from qtcheckers.core.position import can_move
from qtcheckers.formats import native
from qtcheckers.formats.record import TimeControl
from qtcheckers.referee import FAMILY, MATCH, RATED, Referee, commands, events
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
    return outline(state.tree), terms, state.number, state.moment, state.fault, len(state.cuttings)


class RefereeMachine(RuleBasedStateMachine):
    @initialize(
        start=st.sampled_from(STARTS),
        policy=st.sampled_from([FAMILY, FAMILY, RATED, MATCH]),
        control=st.sampled_from([None, TimeControl(30, 2), TimeControl(10, each_move=True)]),
        computers=st.sets(corners),
    )
    def begin(self, start, policy, control, computers):
        record = record_of(start)
        seats = {c: replace(seat, computer=c in computers) for c, seat in record.seats.items()}
        record = replace(record, seats=seats, time_control=control)
        self.referee, self.follower = Referee(record, policy), Referee(record, policy)
        self.now, self.moves_sent = 0.0, []

    @property
    def state(self):
        return self.referee.state

    def node(self, number):
        return list(self.state.tree.nodes)[number % len(self.state.tree.nodes)]

    def submit(self, command):
        before = self.state
        try:
            happened = self.referee.submit(command, self.now)
        except InputError:
            assert self.state is before
            return []
        for event in happened:
            self.follower.replay(msgspec.json.decode(msgspec.json.encode(event), type=events.Event))
        if not isinstance(command, commands.DeleteLine):
            assert lines_of(before.tree) <= lines_of(self.state.tree)
        if not before.policy.undo:
            assert before.tree.head in self.state.tree.ancestry(self.state.tree.head)
        return [event.change for event in happened]

    @precondition(lambda self: self.state.request)
    @rule(choices=st.lists(numbers, min_size=1, max_size=6))
    def play(self, choices):
        for choice in choices:
            if request := self.state.request:
                position = request.game.position
                moves = sorted(position.legal_moves(), key=position.gain, reverse=True)[:3]
                move = moves[choice % len(moves)]
                self.moves_sent.append(
                    commands.Play(move, by=request.corner, moment=request.moment)
                )
                first, *_ = self.submit(self.moves_sent[-1])
                assert first.path == move.path if isinstance(first, events.Moved) else first.reason

    @precondition(lambda self: self.moves_sent)
    @rule(choice=numbers)
    def send_an_earlier_move_again(self, choice):
        changes = self.submit(self.moves_sent[choice % len(self.moves_sent)])
        assert not any(isinstance(change, events.Moved) and change.path for change in changes)

    @rule(corner=corners, choice=numbers)
    def move_for_any_corner(self, corner, choice):
        position = self.state.game.position
        moves = [*position.legal_moves(), Move([0, 60])]
        changes = self.submit(commands.Play(moves[choice % len(moves)], by=corner))
        assert corner == position.to_move or not changes or isinstance(changes[0], events.Retired)

    @rule(
        command=st.sampled_from(
            [
                commands.TakeBack(),
                commands.TakeBack(one_move=True),
                commands.TakeBack(by=0),
                commands.Redo(),
                commands.Redo(one_move=True),
                commands.Pause(),
                commands.Pause(False),
                commands.Step(),
                commands.PlayOnForPlaces(),
                commands.RestoreLine(),
                commands.ChangeRules(VARIANTS["super"]),
                commands.ChangeRules(VARIANTS["fifteen"]),
            ]
        )
    )
    def ask(self, command):
        self.submit(command)

    @rule(seconds=st.sampled_from([0.5, 4, 11]))
    def wait(self, seconds):
        self.now += seconds
        self.submit(commands.Tick())

    @rule(corner=corners, resigns=st.booleans())
    def fail_or_resign(self, corner, resigns):
        self.submit(commands.Resign(corner) if resigns else commands.ReportFault("oops", by=corner))

    @rule(corner=corners, computer=st.booleans())
    def change_a_seat(self, corner, computer):
        self.submit(commands.ChangeSeat(corner, replace(self.state.seat(0), computer=computer)))

    @rule(
        number=numbers,
        kind=st.sampled_from([commands.PlayFrom, commands.Promote, commands.DeleteLine]),
    )
    def edit(self, number, kind):
        self.submit(kind(self.node(number)))

    @rule(number=numbers, choice=numbers, text=st.text(max_size=5))
    def branch_and_comment(self, number, choice, text):
        node, game = self.node(number), self.state.game
        moves = self.state.tree[node].game.position.legal_moves()
        changes = self.submit(commands.Branch(node, moves[choice % len(moves)]))
        changes += self.submit(commands.Comment(node, text))
        assert self.state.game is game or isinstance(changes[0], events.Retired)

    @invariant()
    def the_events_replay_to_the_same_state(self):
        assert facts(self.follower.state) == facts(self.state)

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
