"""Works out the events that follow from a move, a fault, an undo or the passing of time."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from msgspec import UNSET

from ..core.errors import InputError
from ..core.game import NOBODY, Reason
from ..core.move import Move
from ..formats.record import Record
from . import events
from .events import LONGEST_PATH, Advance, Change, Event
from .policy import Policy
from .state import State
from .undoing import is_forced

_LEAST_DEBT = 0.002  # in seconds; a saved game rounds to half of this


class Referee:
    """Owns one game's state. A method that raises InputError has changed nothing."""

    def __init__(
        self, record: Record, policy: Policy, number: int = 0, past: Iterable[Event] = ()
    ) -> None:
        """Its events are numbered from the one after `number`. `past` has the first of them."""
        self.state = State(record, policy, number, moment=number)
        self.events: list[Event] = []
        self._now = 0.0
        for event in past:
            self._add(event)

    def rule(self, now: float, *changes: Change) -> None:
        """Without a change, it only passes for those who can't move."""
        with self._ruling(now):
            for change in changes:
                self._issue(change)

    def play(
        self,
        now: float,
        move: Move,
        thought_for: float | None = None,
        finished: frozenset[int] = NOBODY,
    ) -> None:
        """`thought_for` is a computer's seconds, without its pause for the viewers."""
        state, control = self.state, self.state.record.time_control
        position, clock = state.game.position, None
        path = position.check(move).path
        if len(path) > LONGEST_PATH:
            path = position.check(Move((path[0], path[-1]))).path
        if control and not control.each_move and state.has_a_clock(position.to_move):
            left = state.time_left(position.to_move, now) or 0
            if state.seat(position.to_move).computer and thought_for is not None:
                left = max(0, (state.time_left(position.to_move, state.time) or 0) - thought_for)
            clock = round(left + control.increment, 3)
        self.rule(now, events.Moved(path, clock, finished or UNSET))

    def report_fault(self, now: float, cause: str) -> None:
        state, corner = self.state, self.state.game.position.to_move
        changes: list[Change] = [events.Faulted(corner, state.seat(corner).strategy, cause)]
        if state.policy.fault_forfeits and state.game.position.team(corner) in state.game.racing:
            changes.append(events.Retired(corner, Reason.FAULT))
        self.rule(now, *changes)

    def check_clock(self, now: float) -> None:
        """A computer budgets its time, and what a slow machine adds doesn't lose it the game."""
        state, request = self.state, self.state.request
        is_on_the_clock = request and state.clock_runs and not request.seat.computer
        if request and is_on_the_clock and state.time_left(request.corner, now) == 0:
            self.rule(now, events.Retired(request.corner, Reason.OUT_OF_TIME))

    def go_back(self, now: float, node: int, onwards: Sequence[Advance] = ()) -> None:
        """Takes back the moves since that node, and plays others. Who has retired stays out."""
        retirements = self.state.game.retirements
        with self._ruling(now):
            self._issue(events.HeadMoved(node))
            for change in onwards:
                self._issue(self._on_the_clock(change))
            for retirement in retirements:
                game = self.state.game
                if not game.end and game.position.team(retirement.corner) in game.racing:
                    self._issue(events.Retired(retirement.corner, retirement.reason))

    def _on_the_clock(self, change: Advance) -> Advance:
        """A move that is played again takes no time, and brings none but its increment."""
        state, control = self.state, self.state.record.time_control
        if not isinstance(change, events.Moved):
            return change
        left = state.time_left(state.game.position.to_move, self._now)
        if not control or left is None:
            return events.Moved(change.path, None, change.finished)
        return events.Moved(change.path, round(left + control.increment, 3), change.finished)

    @contextmanager
    def _ruling(self, now: float) -> Iterator[None]:
        state, count = self.state, len(self.events)
        self._now = max(now, state.time)
        try:
            yield
            while self.state.request and is_forced(self.state.game):
                self._issue(events.Moved(()))
            self._charge_for_undone_moves()
        except InputError:
            self.state = state
            del self.events[count:]
            raise

    def _charge_for_undone_moves(self) -> None:
        """An undo winds the clocks back. So the game's time leaps on by what the mover has gained.

        That way, whoever follows the events comes to the right clock without knowing of caps.
        """
        state, corner = self.state, self.state.game.position.to_move
        if state.clock_runs and corner in state.record.time_caps:
            debt = state.time_by_the_moves(corner, self._now) - state.record.time_caps[corner]
            if debt > _LEAST_DEBT:
                self._now += debt
                self._issue(events.Paused(False))

    def _issue(self, change: Change) -> None:
        self._add(Event(self.state.number + 1, self._now, change))

    def _add(self, event: Event) -> None:
        self.state = self.state.after(event)
        self.events.append(event)
