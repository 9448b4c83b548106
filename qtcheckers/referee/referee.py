"""Works out the events that follow from a move, an undo or the passing of time."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from ..core.errors import InputError
from ..core.game import NOBODY, Game
from ..core.move import Move
from ..core.position import Position
from ..formats.record import Record
from . import events
from .events import LONGEST_PATH, Advance, Change, Event
from .policy import Policy
from .state import State
from .undoing import is_forced

FEWEST_SECONDS_AFTER_UNDO = 1.0
STAYS_OUT = "Whoever has resigned or run out of time stays out, so the game can't go back there."


class Referee:
    """Owns one game's state. A method that raises InputError has changed nothing."""

    def __init__(
        self, record: Record, policy: Policy, number: int = 0, past: Iterable[Event] = ()
    ) -> None:
        """Its events are numbered from the one after `number`. `past` has the first of them."""
        self.state = State(record, policy, number, moment=number)
        self.events = list(past)
        # With a time for each move: what was left of it in each turn that an undo has left.
        self._left_in: dict[tuple[int, Position], float] = {}
        for event in self.events:
            if isinstance(event.change, events.WentBack):
                self._note_time_left(event.time)
            self.state = self.state.after(event)

    def apply(self, now: float, *changes: Change) -> None:
        """Without a change, it only passes for those who can't move."""
        with self._all_or_nothing(now):
            for change in changes:
                self._issue(now, change)

    def play(
        self,
        now: float,
        move: Move,
        thought_for: float | None = None,
        finished: frozenset[int] = NOBODY,
    ) -> None:
        """`thought_for` is a computer's seconds, without its pause for the viewers."""
        state = self.state
        if len(move.path) > LONGEST_PATH:
            move = Move((move.origin, move.destination))
        is_computers = state.seat(state.game.position.to_move).computer
        moved_at = state.time + thought_for if is_computers and thought_for is not None else now
        with self._all_or_nothing(now):
            self._move(now, state.game.apply(move, finished), moved_at)

    def switch_clock(self, now: float, is_on: bool, since: float | None = None) -> None:
        """With `since`, the time from then on isn't charged."""
        if self.state.record.time_control and is_on != self.state.is_clock_on:
            clocks = self.state.clocks_at(now if since is None else since)
            self._issue(now, events.ClockSwitched(is_on), clocks)

    def go_back(self, now: float, kept: int, onwards: Sequence[Advance] = ()) -> None:
        """Keeps so many advances of the line, and makes others. Who has retired stays out."""
        retirements = self.state.game.retirements
        self._note_time_left(now)
        with self._all_or_nothing(now):
            self._issue(now, events.WentBack(kept), self._clocks_after_going_back(now, kept))
            for advance in onwards:
                game = events.advanced(self.state.game, advance)
                if isinstance(advance, events.Moved):
                    self._move(now, game, now)
                else:
                    self._issue(now, advance, game=game)
            for retirement in retirements:
                if not self.state.is_retired(retirement.corner):
                    game = self.state.game
                    if game.end or game.position.team(retirement.corner) not in game.racing:
                        raise InputError(STAYS_OUT)
                    self._issue(now, events.Retired(retirement.corner, retirement.reason))

    def _note_time_left(self, now: float) -> None:
        game = self.state.game
        if (left := self.state.time_left(game.position.to_move, now)) is not None:
            self._left_in[game.move_count, game.position] = max(left, FEWEST_SECONDS_AFTER_UNDO)

    def _move(self, now: float, game: Game, moved_at: float) -> None:
        """The mover's clock gets its increment, or a fresh time for the next move."""
        state, control = self.state, self.state.record.time_control
        corner, clocks = state.game.position.to_move, state.clocks_at(moved_at)
        left = None if state.is_retired(corner) else clocks.get(corner)
        if control and left is not None:
            left = round(left + control.increment, 3)
            fresh = control.seconds if control.each_move else left
            clocks |= dict.fromkeys(state.record.person(corner), fresh)
        earlier = self._left_in.get((game.move_count, game.position))
        if control and control.each_move and earlier is not None:
            clocks |= dict.fromkeys(state.record.person(game.position.to_move), round(earlier, 3))
        assert isinstance(game.event, Move)
        self._issue(now, events.Moved(game.event.path, left, game.declared), clocks, game)

    def _clocks_after_going_back(self, now: float, kept: int) -> dict[int, float]:
        """What everyone has now, less what the moves that are taken back brought them."""
        record, clocks = self.state.record, self.state.clocks_at(now)
        control = record.time_control
        for node in (record.tree[number] for number in range(record.tree.head, kept, -1)):
            if not control or node.clock is None or not node.game.previous:
                continue
            for corner in clocks.keys() & record.person(node.game.previous.position.to_move):
                left = clocks[corner]
                without = min(left, node.clock) if control.each_move else left - control.increment
                clocks[corner] = max(without, min(left, FEWEST_SECONDS_AFTER_UNDO))
        return clocks

    @contextmanager
    def _all_or_nothing(self, now: float) -> Iterator[None]:
        state, count = self.state, len(self.events)
        try:
            yield
            while self.state.request and is_forced(self.state.game):
                self._issue(now, events.Moved(()))
        except InputError:
            self.state = state
            del self.events[count:]
            raise

    def _issue(
        self,
        now: float,
        change: Change,
        clocks: dict[int, float] | None = None,
        game: Game | None = None,
    ) -> None:
        clocks = self.state.clocks_at(now) if clocks is None else clocks
        event = Event(self.state.number + 1, max(now, self.state.time), change, clocks)
        self.state = self.state.after(event, game)
        self.events.append(event)
