"""A game as the referee sees it, and what each event makes of that."""

from dataclasses import dataclass, replace
from functools import cached_property

from ..core.errors import InputError
from ..core.game import Game
from ..core.tree import Tree
from ..formats.record import Holder, Record, Seat
from . import events
from .policy import Policy

MOVES_TO_PLAN_FOR = 25  # a computer gives a move this share of its clock
CLOCK_SHARE = 0.8  # of a move's own seconds; the rest covers the way there and back


@dataclass(frozen=True)
class Request:
    """This seat is to move."""

    moment: int
    corner: int
    seat: Seat
    game: Game


@dataclass(frozen=True, eq=False)
class State:
    """Everything about one game. The referee's tree is the one line that has been played."""

    record: Record  # with the clocks as they were at `time`
    policy: Policy
    number: int = 0  # of the last event
    moment: int = 0  # the number of the last event that changed the position or who is to move
    time: float = 0  # of the last event
    is_clock_on: bool = False  # the game isn't waiting for anything

    @property
    def tree(self) -> Tree:
        return self.record.tree

    @cached_property
    def game(self) -> Game:
        return self.record.game

    @cached_property
    def verdict(self) -> bool | None:
        """Whether the policy's goal was reached or missed."""
        return self.policy.goal.verdict(self.game) if self.policy.goal else None

    @cached_property
    def is_over(self) -> bool:
        return bool(self.game.end) or self.verdict is not None

    @cached_property
    def request(self) -> Request | None:
        corner = self.game.position.to_move
        return None if self.is_over else Request(self.moment, corner, self.seat(corner), self.game)

    def is_retired(self, corner: int) -> bool:
        return bool(self.game.retirements) and self.game.position.team(corner) in self.game.retired

    def seat(self, corner: int) -> Seat:
        """Who moves for that corner now: for one that is out, the caretaker."""
        seat = self.record.seats[corner]
        if self.is_retired(corner):
            return replace(seat, holder=Holder.STRATEGY).with_strategy(self.policy.caretaker)
        return seat

    @cached_property
    def clock_runs(self) -> bool:
        """From the first move on, so that no game is lost before it has begun."""
        corner = self.game.position.to_move
        is_going = self.is_clock_on and self.game.move_count and not self.is_over
        is_timed = self.record.clock_of(corner) is not None and not self.is_retired(corner)
        return bool(is_going and is_timed)

    def time_left(self, corner: int, now: float) -> float | None:
        left = self.record.clock_of(corner)
        if left and self.clock_runs and self.game.position.to_move in self.record.person(corner):
            return max(0, left - max(0, now - self.time))
        return left

    def clocks_at(self, now: float) -> dict[int, float]:
        clocks = ((corner, self.time_left(corner, now)) for corner in self.record.seats)
        return {corner: round(left, 3) for corner, left in clocks if left is not None}

    def record_at(self, now: float) -> Record:
        return replace(self.record, clocks=self.clocks_at(now)) if self.clock_runs else self.record

    def thinking_time(self, wanted: float) -> float:
        """How long the computer to move may think."""
        corner, control = self.game.position.to_move, self.record.time_control
        left = self.time_left(corner, self.time)
        if not control or left is None or self.is_retired(corner):
            return wanted
        share = left if control.each_move else left / MOVES_TO_PLAN_FOR + control.increment
        return min(wanted, CLOCK_SHARE * min(share, left))

    def after(self, event: events.Event, game: Game | None = None) -> "State":
        """Raises InputError if the event is out of order, or against the rules.

        `game` is the moment that an advance leads to, if that has been worked out already.
        """
        if event.number != self.number + 1:
            raise InputError(f"event {event.number} can't follow event {self.number}")
        record, tree, is_clock_on = self.record, self.tree, self.is_clock_on
        match change := event.change:
            case events.WentBack(kept):
                tree = tree.as_played(kept)
            case events.SeatChanged(corner, seat):
                record = record.with_seat(corner, seat)
                tree = record.tree
            case events.ClockSwitched(is_on):
                is_clock_on = is_on
            case _:
                clock = change.clock if isinstance(change, events.Moved) else None
                tree = tree.extended(game or events.advanced(self.game, change), clock)
        record, mover = replace(record, tree=tree, clocks=event.clocks), self.game.position.to_move
        is_same_turn = tree.game is self.game and record.seats[mover] == self.record.seats[mover]
        moment = self.moment if is_same_turn else event.number
        return State(record, self.policy, event.number, moment, event.time, is_clock_on)
