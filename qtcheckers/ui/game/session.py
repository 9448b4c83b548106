"""The game in hand: input becomes a command, the referee rules, and `changed` tells the views."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QObject, QTimer, Signal

from ...core.errors import InputError
from ...core.game import Game
from ...core.move import Move
from ...core.tree import Node
from ...formats.record import Record
from ...library.index import Stamp
from ...referee import FAMILY, RATED, Policy, Referee, State, commands

_TICK_MILLISECONDS = 200


@dataclass(frozen=True, eq=False)
class Sitting:
    """One game's stay in this window, from when it is begun or opened until it is left."""

    record: Record  # as it was then
    source: Path | None = None
    stamp: Stamp | None = None
    is_stored: bool = False  # so there is nothing to save until it changes


class Remote(Protocol):
    """A table somewhere, whose referee rules in place of ours."""

    @property
    def state(self) -> State: ...

    @property
    def now(self) -> float: ...

    @property
    def allows_hints(self) -> bool: ...

    def moves_for(self, corner: int) -> bool: ...

    def allows(self, command: commands.Command) -> bool: ...

    def send(self, command: commands.Command) -> None: ...

    def own_record(self) -> Record: ...

    def leave(self) -> None: ...


class Session(QObject):
    """Owns the referee and the cursor. Views show what follows from them, and keep no copy."""

    changed = Signal()
    leaving = Signal()  # the game is still here, for a last look
    refused = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.sitting: Sitting | None = None
        self.remote: Remote | None = None
        self._referee: Referee | None = None
        self._cursor: int | None = None  # None follows the head
        self._began = time.monotonic()
        self._ticker = QTimer(self, interval=_TICK_MILLISECONDS)
        self._ticker.timeout.connect(lambda: self.submit(commands.Tick()))

    @property
    def state(self) -> State:
        """Only while there is a `sitting`."""
        holder = self.remote or self._referee
        assert holder
        return holder.state

    @property
    def now(self) -> float:
        return self.remote.now if self.remote else self.clock() - self._began

    @staticmethod
    def clock() -> float:
        return time.monotonic()

    @property
    def record(self) -> Record:
        """As it would be saved now."""
        return self.remote.own_record() if self.remote else self.state.record_at(self.now)

    @property
    def cursor(self) -> int:
        tree = self.state.tree
        return self._cursor if self._cursor is not None and self._cursor in tree else tree.head

    @property
    def node(self) -> Node:
        """What the cursor looks at."""
        return self.state.tree[self.cursor]

    @property
    def is_at_head(self) -> bool:
        return self.cursor == self.state.tree.head

    @property
    def allows_hints(self) -> bool:
        return self.remote.allows_hints if self.remote else self.state.allows_hints

    @property
    def people_here(self) -> list[int]:
        """The corners that people at this screen play."""
        corners = self.state.game.position.order
        return [c for c in corners if not self.state.seat(c).computer and self.moves_for(c)]

    @property
    def awaits_person(self) -> bool:
        """Whether the game's next move is to come from someone at this screen."""
        request = self.state.request
        return bool(request and request.corner in self.people_here)

    @property
    def movable(self) -> Game | None:
        """The moment in which a move on the board means something now, if any."""
        if self.is_at_head:
            return self.state.game if self.awaits_person else None
        game = self.node.game
        may_branch = self.state.allows_side_lines and not self.remote and not game.end
        return game if may_branch else None

    def moves_for(self, corner: int) -> bool:
        if self.remote:
            return self.remote.moves_for(corner)
        seat = self.state.seat(corner)
        return seat.computer or not seat.remote

    def begin(self, sitting: Sitting, policy: Policy | None = None) -> None:
        self._drop()
        record = sitting.record
        self.sitting, self._began = sitting, self.clock()
        self._referee = Referee(record, policy or (RATED if record.is_rated else FAMILY))
        lacks_someone = any(seat.remote for seat in record.seats.values()) and not record.game.end
        self._referee.submit(commands.Pause() if lacks_someone else commands.Tick())
        self.announce_change()

    def begin_new(self, record: Record, policy: Policy | None = None) -> None:
        self.begin(Sitting(record), policy)

    def follow(self, remote: Remote, turn_to_new_game: Callable[[], object]) -> None:
        """The remote turns to its new game only once the last one has been put away."""
        self._drop(keeping=remote)
        turn_to_new_game()
        self.sitting, self.remote = Sitting(remote.own_record()), remote
        self.announce_change()

    def leave(self) -> None:
        if self.sitting:
            self._drop()
            self.changed.emit()

    def put_away(self) -> None:
        """Like `leave`, as the window closes: a seat at a table stays ours."""
        self._drop(keeping=self.remote)
        self.changed.emit()

    def leave_table(self) -> None:
        """Keeps the game, without the others."""
        if self.sitting and self.remote:
            record, cursor = self.record, self._cursor
            self.begin(replace(self.sitting, record=record, is_stored=True))
            self.look_at(cursor)

    def allows(self, command: commands.Command) -> bool:
        if not self.sitting:
            return False
        if self.remote:
            return self.remote.allows(command)
        assert self._referee
        return self._referee.would_accept(command)

    def submit(self, command: commands.Command) -> bool:
        """Whether it was accepted, or sent to be ruled on."""
        if self.remote:
            self.remote.send(command)
            return True
        if not self._referee:
            return False
        try:
            happened = self._referee.submit(command, self.now)
        except InputError as error:
            self.refused.emit(str(error))
            return False
        if isinstance(command, commands.TakeBack | commands.Redo | commands.PlayFrom):
            self._cursor = None
        if happened:
            self.announce_change()
        return True

    def play(self, move: Move) -> None:
        """A move on the board: of the game at the head, and else of a side line."""
        request, node = self.state.request, self.cursor
        if not self.is_at_head:
            if self.submit(commands.Branch(node, move)):
                self.look_at(self.state.tree.child(node, move))
        elif request and self.awaits_person:
            self.submit(commands.Play(move, by=request.corner, moment=request.moment))

    def take_back_to(self, node: int) -> None:
        """Takes back the move that led to that node, and all since. At a table it is asked for."""
        parent = self.state.tree[node].parent
        self.submit(
            commands.TakeBack() if self.remote or parent is None else commands.PlayFrom(parent)
        )

    def look_at(self, node: int | None) -> None:
        """Moves the cursor, which changes nothing and pauses nothing. None is back to the game."""
        if self.sitting:
            self._cursor = None if node == self.state.tree.head else node
            self.changed.emit()

    def announce_change(self) -> None:
        if self._cursor == self.state.tree.head:
            self._cursor = None
        if self.state.clock_runs and not self.remote:
            self._ticker.start()
        else:
            self._ticker.stop()
        self.changed.emit()

    def _drop(self, keeping: Remote | None = None) -> None:
        if self.sitting:
            self.leaving.emit()
        remote = self.remote
        self.sitting = self.remote = self._referee = self._cursor = None
        self._ticker.stop()
        if remote and remote is not keeping:
            remote.leave()
