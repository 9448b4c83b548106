"""A game as the referee sees it, and what each event makes of that."""

from dataclasses import dataclass, replace
from functools import cached_property

from ..core import game as core
from ..core.errors import InputError
from ..core.game import Game
from ..core.move import Move
from ..core.tree import Cutting, Tree
from ..formats.record import Record, Seat
from ..formats.words import read_variant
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
    """Everything about one game. All that is shown or offered follows from it."""

    record: Record
    policy: Policy
    number: int = 0  # of the last event
    moment: int = 0  # the number of the last event that changed the request
    time: float = 0  # of the last event
    is_paused: bool = False
    is_stepping: bool = False
    fault: events.Faulted | None = None
    cuttings: tuple[Cutting, ...] = ()  # the deleted lines, the latest last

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

    @property
    def allows_hints(self) -> bool:
        return self.policy.hints or bool(self.game.end and not self.policy.goal)

    @property
    def allows_side_lines(self) -> bool:
        return self.policy.side_lines or bool(self.game.end and not self.policy.goal)

    def seat(self, corner: int) -> Seat:
        """Who moves for that corner now."""
        seat = self.record.seats[corner]
        if self.game.position.team(corner) in self.game.retired:
            return replace(seat, computer=True, strategy=self.policy.caretaker, options={})
        return seat

    @property
    def clock_runs(self) -> bool:
        return bool(self.record.time_control and self.request and not self.is_paused)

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
        if not self.record.time_control:
            return None
        is_theirs = self.game.position.to_move in self.record.person(corner)
        used = self.record_at(now).turn_seconds if is_theirs else 0
        return max(0, self.clock_before_turn(corner) - used)

    def thinking_time(self, wanted: float) -> float:
        """How long the computer to move may think."""
        control = self.record.time_control
        if not control:
            return wanted
        left = self.clock_before_turn(self.game.position.to_move)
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
            case events.Moved(path, clock):
                stays_paused = self.is_paused and self.seat(self.game.position.to_move).computer
                state = self._with_head(tree.played(Move(path), clock))
                return replace(state, is_paused=stays_paused)
            case events.RulesChanged(line):
                return self._with_head(tree.played(read_variant(line)), is_new_turn=False)
            case events.PlayedOn():
                return self._with_head(tree.played(core.PlayOn()))
            case events.Retired(corner, reason):
                is_movers = self.game.position.to_move in self.game.position.team(corner)
                return self._with_head(tree.played(core.Retire(corner, reason)), is_movers)
            case events.HeadMoved(node):
                return self._with_head(tree.with_head(node))
            case events.Promoted(node):
                promoted = tree.promoted(node)
                is_moved = promoted.head != tree.head
                return self._with_head(promoted) if is_moved else self._with_tree(promoted)
            case events.Branched(node, path):
                return self._with_tree(tree.branched(node, Move(path))[0])
            case events.LineDeleted(node):
                tree, cutting = tree.without(node)
                return replace(self._with_tree(tree), cuttings=(*self.cuttings, cutting))
            case events.LineRestored():
                if not self.cuttings:
                    raise InputError("no line was deleted")
                state = self._with_tree(tree.restored(self.cuttings[-1]))
                return replace(state, cuttings=self.cuttings[:-1])
            case events.Commented(node, text):
                return self._with_tree(tree.commented(node, text))
            case events.SeatChanged(corner, seat):
                return self._with_seat(corner, seat)
            case events.Paused(is_paused, is_stepping):
                fault = self.fault if is_paused and not is_stepping else None
                return replace(self, is_paused=is_paused, is_stepping=is_stepping, fault=fault)
            case events.Faulted(corner):
                if corner != self.game.position.to_move:
                    raise InputError(f"corner {corner} is not to move")
                return replace(self, fault=change, is_stepping=False)

    def _with_tree(self, tree: Tree) -> "State":
        return replace(self, record=replace(self.record, tree=tree))

    def _with_head(self, tree: Tree, is_new_turn: bool = True) -> "State":
        seconds = 0.0 if is_new_turn else self.record.turn_seconds
        record = replace(self.record, tree=tree, turn_seconds=seconds)
        return replace(self, record=record, fault=None, is_stepping=False)

    def _with_seat(self, corner: int, seat: Seat) -> "State":
        """A person's seats change together, and each keeps its colour and its head start."""
        if corner not in self.record.seats:
            raise InputError(f"corner {corner} is not in play")
        seats, person = dict(self.record.seats), self.record.person(corner)
        for at in person:
            seats[at] = replace(seat, colour=seats[at].colour, head_start=seats[at].head_start)
        fault = None if self.fault and self.fault.corner in person else self.fault
        return replace(self, record=replace(self.record, seats=seats), fault=fault)
