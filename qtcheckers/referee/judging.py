"""Decides what each command leads to."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace

from ..core.errors import InputError
from ..core.game import Reason
from ..core.move import Move
from ..core.position import Position
from ..formats.record import Record
from ..formats.words import variant_line
from . import commands, events
from .events import LONGEST_PATH, Change, Event
from .policy import Policy
from .state import Request, State
from .undoing import is_forced, redo_target, undo_target

TOO_LATE = "That moment has passed."
NOT_YOUR_TURN = "It is not your turn."
NOT_YOURS = "That is for another player to decide."
NOT_ALLOWED = "This game doesn't allow that."
NO_SUCH_MOVE = "There is no move to go to."
REFUSALS = (TOO_LATE, NOT_YOUR_TURN, NOT_YOURS, NOT_ALLOWED, NO_SUCH_MOVE)

_OPEN_TO_PLAYERS = commands.Play | commands.Resign | commands.ReportFault | commands.TakeBack


class Refused(InputError):
    """A command that is late, or not the asker's to give."""


class Referee:
    """Owns one game's state. Nothing else changes it."""

    def __init__(self, record: Record, policy: Policy, now: float = 0, number: int = 0) -> None:
        """Its events are numbered from the one after `number`."""
        self.state = State(record, policy, number, moment=number, time=now)
        if record.tree[record.tree.head].children:
            self.state = replace(self.state, is_paused=_computer_is_next(self.state))

    def submit(self, command: commands.Command, now: float = 0) -> list[Event]:
        """The events that follow. Raises InputError, and changes nothing, if it is refused.

        A clock that has run out comes first: its event then stands in for the command's.
        """
        state, happened = self.state, list[Event]()
        now = max(now, state.time)

        def rule(change: Change) -> None:
            nonlocal state
            happened.append(Event(state.number + 1, now, change))
            state = state.after(happened[-1])

        if _is_out_of_time(state, now):
            rule(events.Retired(state.game.position.to_move, Reason.OUT_OF_TIME))
        else:
            for change in _decide(state, command, now):
                rule(change)
        has_jumped = state.tree.head != self.state.tree.head and isinstance(
            command, commands.TakeBack | commands.Redo | commands.Promote
        )
        if has_jumped and state.is_paused != _should_wait(state, command):
            rule(events.Paused(not state.is_paused))
        while state.request and is_forced(state.game):
            rule(events.Moved(()))
        self.state = state
        return happened

    def would_accept(self, command: commands.Command) -> bool:
        """So that a button is enabled just when it would work."""
        try:
            copy(self).submit(command)
        except InputError:
            return False
        return True

    def replay(self, event: Event) -> None:
        """Follows another referee, and checks its event by the rules."""
        self.state = self.state.after(event)


def _computer_is_next(state: State) -> bool:
    return not state.game.end and state.seat(state.game.position.to_move).computer


def _should_wait(state: State, command: commands.Command) -> bool:
    """After a jump, a computer doesn't at once play over what people came to look at."""
    has_more = bool(state.tree[state.tree.head].children) or isinstance(command, commands.Promote)
    return _computer_is_next(state) and (has_more or not _people(state))


def _people(state: State) -> list[int]:
    return [corner for corner, seat in state.record.seats.items() if not seat.computer]


def _is_out_of_time(state: State, now: float) -> bool:
    """A computer budgets its time, and what a slow machine adds doesn't lose it the game."""
    request = state.request
    if not (request and state.clock_runs) or request.seat.computer:
        return False
    return state.time_left(request.corner, now) == 0


def _require(condition: object, refusal: str = NOT_ALLOWED) -> None:
    if not condition:
        raise Refused(refusal)


def _decide(state: State, command: commands.Command, now: float) -> Iterator[Change]:
    _require(command.moment in (None, state.moment), TOO_LATE)
    if command.by is not None:
        _require(command.by in state.record.seats, NOT_YOURS)
        _require(isinstance(command, _OPEN_TO_PLAYERS), NOT_YOURS)
    policy = state.policy
    match command:
        case commands.Play():
            yield _move(state, command, now)
        case commands.ReportFault(cause, details):
            request = _open_request(state, command)
            yield events.Faulted(request.corner, request.seat.strategy, cause, details)
            if (
                policy.fault_forfeits
                and state.game.position.team(request.corner) in state.game.racing
            ):
                yield events.Retired(request.corner, Reason.FAULT)
        case commands.Resign(corner):
            _require(command.by in (None, corner), NOT_YOURS)
            _require(not policy.goal)
            yield events.Retired(corner, Reason.RESIGNED)
        case commands.TakeBack(one_move) | commands.Redo(one_move):
            _require(policy.undo)
            people = _people(state) if command.by is None else state.record.person(command.by)
            find = undo_target if isinstance(command, commands.TakeBack) else redo_target
            target = find(state.tree, () if one_move else people)
            if target is None:
                raise Refused(NO_SUCH_MOVE)
            yield events.HeadMoved(target)
        case commands.PlayFrom(node):
            _require(policy.undo)
            yield events.HeadMoved(node)
            yield events.Paused(False)
        case commands.PlayOnForPlaces():
            yield events.PlayedOn()
        case commands.ChangeRules(variant):
            _require(policy.changes)
            yield events.RulesChanged(variant_line(variant))
        case commands.ChangeSeat(corner, seat):
            _require(policy.changes)
            yield events.SeatChanged(corner, seat)
        case commands.Pause(is_paused):
            yield events.Paused(is_paused)
        case commands.Step():
            yield events.Paused(True, is_stepping=_computer_is_next(state))
        case commands.Tick():
            pass
        case _:
            _require(state.allows_side_lines)
            yield from _edit(state, command)


def _edit(state: State, command: commands.Command) -> Iterator[Change]:
    match command:
        case commands.Branch(node, move):
            _require(node != state.tree.head)
            yield events.Branched(node, _path(state.tree[node].game.position, move))
        case commands.Promote(node):
            _require(state.policy.undo)
            yield events.Promoted(node)
        case commands.DeleteLine(node):
            yield events.LineDeleted(node)
        case commands.RestoreLine():
            yield events.LineRestored()
        case commands.Comment(node, text):
            yield events.Commented(node, text)


def _open_request(state: State, command: commands.Command) -> Request:
    request = state.request
    if not request or command.by != request.corner:
        raise Refused(NOT_YOUR_TURN)
    return request


def _path(position: Position, move: Move) -> tuple[int, ...]:
    path = position.check(move).path
    return path if len(path) <= LONGEST_PATH else position.check(Move((path[0], path[-1]))).path


def _move(state: State, command: commands.Play, now: float) -> events.Moved:
    request, control = _open_request(state, command), state.record.time_control
    path = _path(request.game.position, command.move)
    if not control or control.each_move:
        return events.Moved(path)
    used = state.record_at(now).turn_seconds
    if request.seat.computer and command.thought_for is not None:
        used = command.thought_for
    left = max(0, state.clock_before_turn(request.corner) - used)
    return events.Moved(path, round(left + control.increment, 3))
