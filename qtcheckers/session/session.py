"""The game in hand: commands go to its table, and signals tell what the table has said."""

from dataclasses import replace
from functools import partial

from ..core.move import Move
from ..formats.record import Record, Seat
from ..library.writer import OpenedFile
from ..players.workers import Loop
from ..referee import FAMILY, RATED, Policy, State
from ..table import commands
from ..table.connections import Connection, DirectConnection
from ..table.denials import Denial
from ..table.messages import Company, Refused, Said, View
from ..table.replica import Dropped, Heard, Update
from ..table.store import new_secret
from ..table.table import Table, new_table
from .notebook import Notebook
from .signal import Signal


class Session:
    """Owns the connection and the notebook. Its properties hold only while a game `is_open`."""

    state: State  # the table's, with the notebook's record
    view: View
    company: Company
    notebook: Notebook

    def __init__(self, loop: Loop) -> None:
        self.opened = Signal()  # with the OpenedFile, if it came from one
        self.closing = Signal()  # the game is still here, for a last look
        self.advanced = Signal()  # with the node that a move or another event has just added
        self.changed = Signal()
        self.refused = Signal()  # with the reason
        self.said = Signal()  # with a name, and a line of chat
        self.doubted = Signal()  # with a command that a person should confirm
        self.parted = Signal()  # with the reason why a table elsewhere can't be had
        self.is_open = self.is_connected = False
        self.arriving: Connection | None = None  # until its table has answered
        self._loop, self._epoch = loop, 0.0
        self._connection: Connection | None = None

    @property
    def now(self) -> float:
        return self._loop.time() - self._epoch

    @property
    def record(self) -> Record:
        """As it would be saved now."""
        return self.state.record_at(self.now)

    @property
    def invitation(self) -> str:
        return self._connection.invitation if self._connection else ""

    @property
    def people_here(self) -> list[int]:
        return [seen.corner for seen in self.view.seats if seen.is_yours and not seen.seat.computer]

    @property
    def awaits_person(self) -> bool:
        """Whether someone at this screen may make the game's next move."""
        return bool(self.view.moves) and self.is_connected

    @property
    def allowed_moves(self) -> list[Move]:
        """What a house rule leaves to whoever is to move; empty without one."""
        return [Move(ends) for ends in self.view.allowed or ()]

    def seat_to_change(self, corner: int) -> Seat:
        """After the end, changes are for the next game."""
        return self.view.next_seats.get(corner) or self.state.record.seats[corner]

    def begin(self, record: Record, policy: Policy | None = None) -> None:
        self._close()
        self._open_table(record, policy, None)

    def open(self, file: OpenedFile, waits: bool) -> None:
        """A game that `waits` runs no clock and no strategy until someone goes on with it."""
        record, tree = file.record, file.record.tree
        is_computers_turn = record.seats[record.game.position.to_move].computer
        is_harmless = record.game.end and all(seat.has_level for seat in record.seats.values())
        waits = (waits and not is_harmless) or (
            is_computers_turn and bool(tree[tree.head].children)
        )
        self._close()
        self._open_table(replace(record, is_paused=record.is_paused or waits), None, file)

    def connect(self, connection: Connection) -> None:
        """To a table elsewhere. The game in hand stays until that answers with another."""
        self.give_up_arriving()
        self.arriving = connection
        connection.start(partial(self._hear, connection, None, None))

    def give_up_arriving(self) -> None:
        if self.arriving:
            self.arriving.close()
        self.arriving = None

    def leave(self, comes_back: bool = False) -> None:
        """With `comes_back`, the next start returns to a table elsewhere."""
        if self.is_open or self.arriving:
            self._close(comes_back)
            self.changed.emit()

    def allows(self, command: commands.Command | None) -> bool:
        return bool(command and self.is_open and self.is_connected and self.view.allows(command))

    def offered(self, kind: str, **fields: object) -> commands.Command | None:
        offer = self.view.offer(kind, **fields) if self.is_open else None
        return commands.command_of(offer) if offer else None

    def submit(self, command: commands.Command | None, is_confirmed: bool = False) -> None:
        if not (command and self._connection):
            return
        if commands.offer_of(command) in self.view.to_confirm and not is_confirmed:
            self.doubted.emit(command)
        else:
            self._connection.send(command)

    def play(self, move: Move) -> None:
        self.submit(commands.Play(self.view.to_move, self.view.moment, move.path))

    def sit(self, name: str, corner: int | None = None) -> None:
        if self._connection:
            self._connection.sit(name, corner)

    def show_notebook(self) -> None:
        """After an edit of it."""
        self.state = replace(self.state, record=self.notebook.record)
        self.changed.emit()

    def _open_table(self, record: Record, policy: Policy | None, file: OpenedFile | None) -> None:
        policy = policy or (RATED if record.is_rated else FAMILY)
        table = Table(new_table(record), self._loop, policy=policy)
        connection = self.arriving = DirectConnection(table, new_secret())
        connection.start(partial(self._hear, connection, record, file))

    def _close(self, comes_back: bool = False) -> None:
        self.give_up_arriving()
        if self.is_open:
            self.closing.emit()
        connection, self._connection, self.is_open = self._connection, None, False
        if connection:
            connection.close(comes_back)

    def _hear(
        self, connection: Connection, own: Record | None, file: OpenedFile | None, heard: Heard
    ) -> None:
        match heard:
            case Update():
                self._follow(connection, heard, own, file)
            case Dropped():
                self.is_connected = False
                self.changed.emit()
            case Said(name, text):
                self.said.emit(name, text)
            case Refused(reason, is_final=False):
                self.refused.emit(reason)
            case Refused(reason):
                if connection is self.arriving:
                    self.give_up_arriving()
                else:  # the game stays, and waits
                    if self.state.is_over and reason == Denial.HOST_LEFT:
                        reason = ""
                    self._open_table(
                        replace(self.record, is_paused=not self.state.is_over), None, None
                    )
                if reason:
                    self.parted.emit(reason)

    def _follow(
        self, connection: Connection, update: Update, own: Record | None, file: OpenedFile | None
    ) -> None:
        theirs, is_first = update.state.record, connection is self.arriving
        is_new = not self.is_open or theirs.id not in self.notebook.ids
        if is_new and self.is_open:
            self.closing.emit()
        if is_first:
            earlier, self._connection, self.arriving = self._connection, connection, None
            if earlier:
                earlier.close()
            if is_new:
                self.notebook = Notebook(own or theirs)
        elif is_new:  # a rematch
            self.notebook = Notebook(theirs, options_from=self.notebook.record.seats)
        self.notebook.follow(update)
        self.state = replace(update.state, record=self.notebook.record)
        self.view, self.company = update.view, update.company
        self._epoch, self.is_open, self.is_connected = (
            self._loop.time() - update.view.time,
            True,
            True,
        )
        if is_new:
            self.opened.emit(file if is_first else None)
        elif update.advances:
            for node in self.state.tree.line_to(self.state.tree.head, update.advances):
                self.advanced.emit(node)
        self.changed.emit()
