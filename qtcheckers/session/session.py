"""The game in hand: commands go to its table, and signals tell what the table has said."""

import time
from dataclasses import replace
from functools import partial

from ..core.allowed import AllowedMoves
from ..core.game import NOBODY
from ..core.move import Move
from ..core.position import following
from ..formats.record import Record, Seat
from ..library.writer import OpenedFile
from ..players.workers import Loop
from ..referee import FAMILY, RATED, Policy, State
from ..table import commands
from ..table.connections import Connection, DirectConnection, Dropped, Heard, Undelivered, Update
from ..table.denials import Denial
from ..table.messages import Refused, View
from ..table.record import LONGEST_NAME, SavedGame, one_line
from ..table.table import Table, opening
from .link import Link
from .notebook import Notebook
from .signal import Signal


class Session:
    """Owns the link to the game in hand, and that to a table with other people, often the same.

    `state`, `view` and `notebook` are those of the game in hand, and hold while it `is_open`.
    """

    state: State
    view: View
    notebook: Notebook

    def __init__(self, loop: Loop) -> None:
        self.opened = Signal()  # with the OpenedFile, if it came from one
        self.closing = Signal()  # the game is still here, for a last look
        self.advanced = Signal()  # with the node that a move or another event has just added
        self.updated = Signal()  # the game in hand, its notes or its connection; or it is gone
        self.company_updated = Signal()  # the shared table, in hand or not; or it is gone
        self.refused = Signal()  # with the reason
        self.given_back = Signal()  # with a command that didn't take effect
        self.confirmation_needed = Signal()  # with the command, and the link that it is for
        self.connection_failed = Signal()  # with the reason why a table elsewhere can't be had
        self.shared: Link | None = None
        self.link: Link | None = None
        self._awaited: tuple[Link, str] | None = None  # to be taken in hand; with a game's id
        self._loop = loop

    @property
    def is_open(self) -> bool:
        return bool(self.link)

    @property
    def is_connected(self) -> bool:
        return bool(self.link and self.link.is_connected)

    @property
    def is_shared(self) -> bool:
        """Whether the game in hand is at a table that others can come to."""
        return bool(self.link and self.link is self.shared)

    @property
    def is_hosting(self) -> bool:
        return bool(self.shared and self.shared.view.is_host)

    @property
    def is_arriving(self) -> bool:
        return bool(self._awaited and not self._awaited[0].has_heard)

    @property
    def now(self) -> float:
        return self._loop.time() - (self.link.epoch if self.link else 0)

    @property
    def record(self) -> Record:
        """As it would be saved now."""
        return self.state.record_at(self.now)

    @property
    def people_here(self) -> list[int]:
        seats = self.view.seats
        return [s.corner for s in seats if s.is_yours and not (s.seat.computer or s.retired)]

    @property
    def next_person(self) -> int | None:
        """The person here who is to move, or else the next one."""
        position, people = self.state.game.position, self.people_here
        return next((c for c in (position.to_move, *following(position)) if c in people), None)

    @property
    def awaits_person(self) -> bool:
        """Whether someone at this screen may make the game's next move."""
        return bool(self.view.moves) and self.is_connected

    @property
    def allowed_moves(self) -> list[Move]:
        """What a house rule leaves to whoever is to move; empty without one."""
        return [Move(path) for path in self.view.allowed or ()]

    @property
    def ruling(self) -> AllowedMoves | None:
        allowed = dict.fromkeys(self.allowed_moves, NOBODY)
        return AllowedMoves(allowed, self.view.forbidden_jumps) if allowed else None

    def seat_to_change(self, corner: int) -> Seat:
        """After the end, changes are for the next game."""
        planned = self.view.next_seats.get(corner)
        return planned.seat if planned else self.state.record.seats[corner]

    # Games at this screen.

    def begin(
        self, record: Record, policy: Policy | None = None, file: OpenedFile | None = None
    ) -> None:
        self._await(self._own_table(record, policy, file))

    def open(self, file: OpenedFile, waits: bool) -> None:
        """A game that `waits` runs no clock and no strategy until someone goes on with it."""
        record, tree = file.record, file.record.tree
        is_computers_turn = record.seats[record.game.position.to_move].computer
        has_moves_undone = bool(tree[tree.head].children)
        is_paused = record.is_paused or waits or (is_computers_turn and has_moves_undone)
        self.begin(replace(record, is_paused=is_paused), file=file)

    def leave(self) -> None:
        """Puts the game away. A host stays at the table; a guest keeps the seat."""
        self.give_up_arriving()
        if self.link:
            self._put_away()
            self.updated.emit()

    # The shared table.

    def connect(self, connection: Connection) -> None:
        """To a table elsewhere. The game in hand stays until that answers."""
        self._await(Link(connection, self.notebook if self.link else None))

    def share(self, link: Link) -> None:
        """The host has opened that table of this window to others."""
        self.shared = link
        if link is not self.link:
            link.connection.send(commands.StepOut(True))
        self._tell(link)

    def table_for(self, record: Record, file: OpenedFile | None) -> Link:
        """A table in this window that isn't in hand, to be shared."""
        link = self._own_table(record, None, file)
        link.connection.start(partial(self._hear, link))
        return link

    def set_game(
        self, record: Record, file: OpenedFile | None = None, is_draft: bool = False
    ) -> None:
        """On the shared table. Unless it is a draft, it is then the game in hand."""
        if link := self.shared:
            link.expect(record, file)
            self._awaited = None if is_draft else (link, record.id)
            link.connection.send(commands.SetGame(SavedGame(record.without_notes()), is_draft))

    def return_to_table(self) -> None:
        if self.shared and not self.is_shared:
            self._take_in_hand(self.shared)

    def leave_table(self, comes_back: bool = False) -> None:
        """With `comes_back`, the next start returns to it."""
        link, self.shared = self.shared, None
        if link:
            if link is not self.link or not isinstance(link.connection, DirectConnection):
                link.connection.close(comes_back)
            self._tell(link)

    def give_up_arriving(self) -> None:
        if self._awaited and self._awaited[0] is not self.shared:
            self._awaited[0].connection.close()
        self._awaited = None

    # Commands.

    def allows(self, command: commands.Command | None) -> bool:
        return bool(command and self.is_connected and command.offer in self.view.commands)

    def offered(self, kind: str, **fields: object) -> commands.Command | None:
        offer = self.view.offer(kind, **fields) if self.is_open else None
        return commands.command_of(offer) if offer else None

    def submit(self, command: commands.Command | None) -> None:
        self._submit(self.link, command)

    def submit_to_table(self, command: commands.Command) -> None:
        """To the shared one, whether or not its game is in hand."""
        self._submit(self.shared, command)

    def confirm(self, command: commands.Command, link: Link, game: str) -> None:
        """Unless the game that it was asked about has gone."""
        if link in (self.link, self.shared) and link.view.game == game:
            link.connection.send(command)

    def play(self, move: Move) -> None:
        self.submit(commands.Play(self.view.to_move, self.view.moment, move.path))

    def sit(self, name: str, corner: int | None = None) -> None:
        if self.link:
            secret = self.link.connection.secret_to_sit()
            self.submit(commands.Sit(secret, one_line(name, LONGEST_NAME), corner))

    def show_notebook(self) -> None:
        """After an edit of it."""
        if self.link:
            self.state = self.link.state = replace(self.state, record=self.notebook.record)
            self.updated.emit()

    def _submit(self, link: Link | None, command: commands.Command | None) -> None:
        if link and command and command.offer in link.view.to_confirm:
            self.confirmation_needed.emit(command, link)
        elif link and command:
            link.connection.send(command)

    def _own_table(self, record: Record, policy: Policy | None, file: OpenedFile | None) -> Link:
        """Its events are numbered by the time, so that none has a number from before a restart."""
        policy = policy or (RATED if record.is_rated else FAMILY)
        table = Table(*opening(record, time.time_ns() // 1_000_000), self._loop, policy=policy)
        link = Link(DirectConnection(table))
        link.expect(record, file)
        return link

    def _await(self, link: Link) -> None:
        self.give_up_arriving()
        self._awaited = link, ""
        link.connection.start(partial(self._hear, link))

    def _take_in_hand(self, link: Link) -> None:
        """Or only its next game."""
        is_same_game = self.link and self.notebook is link.notebook
        if self.link and self.link is not link:
            self._put_away(is_quiet=bool(is_same_game))
        elif self.link:
            self.closing.emit()
        was_elsewhere, self.link, self._awaited = self.link is not link, link, None
        self.state, self.view, self.notebook = link.state, link.view, link.notebook
        if not is_same_game:
            self.opened.emit(link.file)
        self._tell(link)
        if was_elsewhere and link is self.shared and link.view.is_host:
            link.connection.send(commands.StepOut(False))

    def _put_away(self, is_quiet: bool = False) -> None:
        if not is_quiet:
            self.closing.emit()
        link, self.link = self.link, None
        assert link
        if link is not self.shared:
            link.connection.close()
        elif link.view.is_host:
            link.connection.send(commands.StepOut(True))
        else:
            self.leave_table()

    def _hear(self, link: Link, heard: Heard) -> None:
        match heard:
            case Update():
                self._follow(link, heard)
            case Dropped():
                link.is_connected = False
                self._tell(link)
            case Undelivered(command):
                self.given_back.emit(command)
            case Refused(is_final=False):
                self.refused.emit(heard.reason)
            case Refused():
                self._lose(link, heard)

    def _follow(self, link: Link, update: Update) -> None:
        is_first, is_back = not link.has_heard, not link.is_connected
        advances = link.follow(update, self._loop.time())
        if is_first and not isinstance(link.connection, DirectConnection):
            self.leave_table()
            self.shared = link
        is_awaited = self._awaited in ((link, ""), (link, update.view.game))
        if is_awaited or (link is self.link and link.notebook is not self.notebook):
            self._take_in_hand(link)
            return
        if link is self.link:
            self.state, self.view = link.state, link.view
            for node in self.state.tree.line_to(self.state.tree.head, advances):
                self.advanced.emit(node)
        elif is_back and link is self.shared:
            link.connection.send(commands.StepOut(True))
        self._tell(link)

    def _lose(self, link: Link, refusal: Refused) -> None:
        """If its game is in hand, that stays, and waits."""
        is_in_hand = link is self.link
        if link is self.shared:
            self.leave_table()
        else:
            self.give_up_arriving()
        if is_in_hand:
            record = replace(self.record, is_paused=not self.state.is_over)
            self._await(Link(self._own_table(record, None, None).connection, self.notebook))
        is_expected = is_in_hand and self.state.is_over and refusal.denial is Denial.HOST_LEFT
        if not is_expected:
            self.connection_failed.emit(refusal.reason)

    def _tell(self, link: Link) -> None:
        if link is self.link:
            self.updated.emit()
        if link is self.shared or not self.shared:
            self.company_updated.emit()
