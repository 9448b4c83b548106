"""A game as the referee sees it, and what each event makes of that."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from math import inf

from ..core import game as core
from ..core.errors import InputError
from ..core.game import Game
from ..core.move import Move
from ..core.tree import Tree
from ..formats.record import Record, Seat
from ..formats.words import read_variant
from . import events
from .policy import Policy

MOVES_TO_PLAN_FOR = 25  # a computer gives a move this share of its clock
CLOCK_SHARE = 0.8  # of a move's own seconds; the rest covers the way there and back
FEWEST_SECONDS_AFTER_UNDO = 1.0


@dataclass(frozen=True)
class Request:
    """This seat is to move."""

    moment: int
    corner: int
    seat: Seat
    game: Game


@dataclass(frozen=True, eq=False)
class State:
    """Everything about one game. All that is shown or offered follows from it."""

    record: Record
    policy: Policy
    number: int = 0  # of the last event
    moment: int = 0  # the number of the last event that changed the request
    time: float = 0  # of the last event
    is_paused: bool = False
    is_stepping: bool = False
    fault: events.Faulted | None = None

    @property
    def tree(self) -> Tree:
        return self.record.tree

    @property
    def game(self) -> Game:
        return self.record.game

    @cached_property
    def verdict(self) -> bool | None:
        """Whether the policy's goal was reached or missed."""
        return self.policy.goal.verdict(self.game) if self.policy.goal else None

    @property
    def is_over(self) -> bool:
        return bool(self.game.end) or self.verdict is not None

    @cached_property
    def request(self) -> Request | None:
        """A person may move during a pause, and so ends it."""
        corner = self.game.position.to_move
        seat = self.seat(corner)
        if (
            self.is_over
            or self.fault
            or (seat.computer and self.is_paused and not self.is_stepping)
        ):
            return None
        return Request(self.moment, corner, seat, self.game)

    def seat(self, corner: int) -> Seat:
        """Who moves for that corner now."""
        seat = self.record.seats[corner]
        if self.game.position.team(corner) in self.game.retired:
            return replace(seat, computer=True, strategy=self.policy.caretaker, options={})
        return seat

    @property
    def clock_runs(self) -> bool:
        """From the first move on, so that no game is lost before it has begun."""
        is_going = self.request and self.game.move_count and not self.is_paused
        return bool(is_going) and self.has_a_clock(self.game.position.to_move)

    def has_a_clock(self, corner: int) -> bool:
        return bool(self.record.time_control) and corner not in self.record.untimed

    def record_at(self, now: float) -> Record:
        """The record, with the time that this turn has taken by then."""
        if not self.clock_runs:
            return self.record
        seconds = self.record.turn_seconds + max(0, now - self.time)
        return replace(self.record, turn_seconds=seconds)

    def clock_before_turn(self, corner: int) -> float:
        """What that corner's person has when their turn begins."""
        control, person, tree = self.record.time_control, self.record.person(corner), self.tree
        assert control
        for number in () if control.each_move else tree.ancestry(tree.head):
            node = tree[number]
            before = node.game.previous
            if node.clock is not None and before and before.position.to_move in person:
                return node.clock
        return control.seconds

    def time_left(self, corner: int, now: float) -> float | None:
        if not self.has_a_clock(corner):
            return None
        return min(self.time_by_the_moves(corner, now), self.record.time_caps.get(corner, inf))

    def time_by_the_moves(self, corner: int, now: float) -> float:
        """What the line to the head and this turn leave, which may be more than the cap."""
        is_theirs = self.game.position.to_move in self.record.person(corner)
        used = self.record_at(now).turn_seconds if is_theirs else 0
        return max(0, self.clock_before_turn(corner) - used)

    def thinking_time(self, wanted: float) -> float:
        """How long the computer to move may think."""
        control = self.record.time_control
        if not control or not self.has_a_clock(self.game.position.to_move):
            return wanted
        left = self.time_left(self.game.position.to_move, self.time) or 0
        share = left if control.each_move else left / MOVES_TO_PLAN_FOR + control.increment
        return min(wanted, CLOCK_SHARE * min(share, left))

    def after(self, event: events.Event) -> "State":
        """Raises InputError if the event is out of order, or against the rules."""
        if event.number != self.number + 1:
            raise InputError(f"event {event.number} can't follow event {self.number}")
        timed = replace(self, record=self.record_at(event.time), time=event.time)
        state = replace(timed._changed(event.change), number=event.number)
        is_same_turn = state._turn() == self._turn()
        return state if is_same_turn else replace(state, moment=event.number)

    def _turn(self) -> object:
        return self.tree.head, self.request and self.request.seat

    def _changed(self, change: events.Change) -> "State":
        tree = self.tree
        match change:
            case events.Moved(path, clock, finished):
                stays_paused = self.is_paused and self.seat(self.game.position.to_move).computer
                state = self._with_head(tree.played(Move(path), clock, finished or core.NOBODY))
                state = state._with_caps(self._caps_after_a_move(clock))
                return replace(state, is_paused=stays_paused)
            case events.RulesChanged(line):
                return self._with_head(tree.played(read_variant(line)), is_new_turn=False)
            case events.PlayedOn():
                return self._with_head(tree.played(core.PlayOn()))
            case events.Retired(corner, reason):
                is_movers = self.game.position.to_move in self.game.position.team(corner)
                return self._with_head(tree.played(core.Retire(corner, reason)), is_movers)
            case events.HeadMoved(node):
                caps = self._caps_after_going_back(node)
                return self._with_head(tree.with_head(node))._with_caps(caps)
            case events.SeatChanged(corner, seat):
                return self._with_seat(corner, seat)
            case events.Paused(is_paused, is_stepping):
                fault = self.fault if is_paused and not is_stepping else None
                return replace(self, is_paused=is_paused, is_stepping=is_stepping, fault=fault)
            case events.Faulted(corner):
                if corner != self.game.position.to_move:
                    raise InputError(f"corner {corner} is not to move")
                return replace(self, fault=change, is_stepping=False)

    def _with_head(self, tree: Tree, is_new_turn: bool = True) -> "State":
        seconds = 0.0 if is_new_turn else self.record.turn_seconds
        record = replace(self.record, tree=tree, turn_seconds=seconds)
        return replace(self, record=record, fault=None, is_stepping=False)

    def _with_seat(self, corner: int, seat: Seat) -> "State":
        record = self.record.with_seat(corner, seat)
        fault = None if self.fault and self.fault.corner in record.person(corner) else self.fault
        return replace(self, record=record, fault=fault)

    def _with_caps(self, caps: Mapping[int, float]) -> "State":
        return replace(self, record=replace(self.record, time_caps=caps))

    def _caps_after_a_move(self, clock: float | None) -> Mapping[int, float]:
        """A move's own clock makes the mover's cap needless, or a fresh time for each move does."""
        caps, control = dict(self.record.time_caps), self.record.time_control
        for corner in self.record.person(self.game.position.to_move) if control else ():
            if control and control.each_move and clock is not None:
                caps[corner] = clock
            elif clock is not None or (control and control.each_move):
                caps.pop(corner, None)
        return caps

    def _caps_after_going_back(self, node: int) -> Mapping[int, float]:
        """What everyone has now, less the increments of their moves that are taken back."""
        control, caps = self.record.time_control, {}
        undone = takewhile(lambda number: number != node, self.tree.ancestry(self.tree.head))
        timed = (self.tree[n].game.previous for n in undone if self.tree[n].clock is not None)
        movers = [before.position.to_move for before in timed if before]
        for corner in filter(self.has_a_clock, self.record.seats):
            left = self.time_left(corner, self.time)
            assert control and left is not None
            earned = control.increment * sum(map(movers.count, self.record.person(corner)))
            caps[corner] = max(left - earned, min(left, FEWEST_SECONDS_AFTER_UNDO))
        return caps
