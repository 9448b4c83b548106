"""Hosting and joining: the ways to a table with other people, and back to it."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..formats import native
from ..formats.notices import Notice
from ..formats.record import Holder, Record
from ..library.games import Library
from ..library.writer import OpenedFile
from ..network.hosted import HOSTED, Hosted, HostedTables
from ..network.invitations import Invitation, read_address
from ..network.tickets import TICKETS, Ticket, Tickets
from ..players.workers import Failure, Result, Workers
from ..table import commands
from ..table.table import FindHint
from .hosting import Hosting
from .joining import Joining, tickets_for
from .keeper import Keeper
from .link import Link
from .session import Session
from .signal import Signal

STILL_HOSTING = "You are hosting a table. Close it before you go to another."
EVENING_SECONDS = 12 * 3600  # a table that was open longer ago waits until its game is resumed


class Network:
    """Owns the attempt to open or reach a table, and then the hosting or the joining of it."""

    def __init__(
        self, session: Session, keeper: Keeper, workers: Workers, find_hint: FindHint
    ) -> None:
        self.invitation_changed = Signal()
        self.failed = Signal()  # with the reason
        self.hosting: Hosting | None = None
        self._joining: Joining | None = None
        self._session, self._keeper, self._post = session, keeper, workers.post
        self._worker = workers.new("network", writes=True)
        self._find_hint = find_hint
        self._attempt: object = None
        self._allows_hints: bool | None = None  # to be said on arrival
        session.company_updated.connect(self._follow)

    @property
    def is_connecting(self) -> bool:
        return bool(self._attempt or self._session.is_arriving)

    @property
    def invitation(self) -> str:
        if self.hosting:
            return self.hosting.invitation
        return (
            str(self._joining.client.ticket.invitation) if self._is_joined and self._joining else ""
        )

    @property
    def browser_link(self) -> str:
        """Empty where no browser could open it."""
        if self.hosting:
            return self.hosting.browser_link
        return Invitation.parse(self.invitation).link if self.invitation else ""

    @property
    def _is_joined(self) -> bool:
        link, joining = self._session.shared, self._joining
        return bool(link and joining and link.connection is joining.client)

    def host(self, record: Record, allows_hints: bool, server: str = "", key: str = "") -> None:
        """On this computer, or on that server. If it is the game in hand, that goes on there."""
        session = self._session
        if session.is_hosting:
            session.set_game(record)
            return
        if not (session.is_open and session.state.record.id == record.id):
            session.begin(record)
        if server:
            self._join(lambda: [Ticket(read_address(server))], (record, key))
        elif session.link:
            self._host(session.link, None)
        self._allows_hints = allows_hints

    def join(self, text: str, name: str) -> None:
        self._join(lambda: tickets_for(Invitation.parse(text), name))

    def resume(self, file: OpenedFile) -> None:
        """A game of the library. One that had guests goes on at its table, if it still has one."""
        session, record = self._session, file.record
        if session.shared and record.id in session.shared.notebook.ids:
            session.return_to_table()
        elif record.game.end:
            session.open(file, waits=False)
        else:
            self._look_up(partial(self._resume_at_its_table, file))

    def come_back(self) -> None:
        """To the table at which this user sat when the app last ended, if any."""

        def found(hosted: HostedTables, tickets: Tickets) -> None:
            recent = [h for h in hosted.tables if time.time() - h.open_at < EVENING_SECONDS]
            current = [ticket for ticket in tickets.tickets if ticket.is_current]
            if self._session.is_open or self.is_connecting:
                return
            join = partial(self._join, lambda: current[:1], is_quiet=True) if current else None
            if recent:
                self._try(
                    partial(_game_of, recent[0]), partial(self._reopen, recent[0], join), join
                )
            elif join:
                join()

        self._look_up(found)

    def give_up(self) -> None:
        self._attempt = None
        self._session.give_up_arriving()

    def leave(self, comes_back: bool) -> None:
        """As the window closes."""
        self.give_up()
        if self.hosting:
            self.hosting.close(comes_back)
        self._session.leave_table(comes_back)

    def _look_up(self, found: Callable[[HostedTables, Tickets], object]) -> None:
        keeper = self._keeper
        keeper.read(HOSTED, lambda hosted: keeper.read(TICKETS, partial(found, hosted)))

    def _resume_at_its_table(
        self, file: OpenedFile, tables: HostedTables, tickets: Tickets
    ) -> None:
        session, game = self._session, file.record.id
        hosted = next((hosted for hosted in tables.tables if hosted.game == game), None)
        ticket = next((ticket for ticket in tickets.tickets if ticket.game == game), None)
        record = hosted.seated(file.record) if hosted else file.record
        has_guests = any(seat.holder is Holder.GUEST for seat in record.seats.values())
        if has_guests and session.is_hosting and (hosted or not ticket):
            session.set_game(record, file)
            return
        is_hosted = hosted and has_guests
        session.open(replace(file, record=record), waits=bool(ticket and not is_hosted))
        if is_hosted and session.link:
            self._host(session.link, hosted)
        elif ticket:
            self._join(lambda: [ticket])

    def _reopen(
        self,
        hosted: Hosted,
        otherwise: Callable[[], object] | None,
        game: tuple[Record, OpenedFile | None],
    ) -> None:
        link = self._session.table_for(hosted.seated(game[0]), game[1])
        self._host(link, hosted, otherwise or (lambda: None))

    def _host(
        self, link: Link, former: Hosted | None, otherwise: Callable[[], object] | None = None
    ) -> None:
        """With `otherwise`, it is the window's own idea, and a failure is no news."""

        def begin(_: None) -> None:
            session = self._session
            session.leave_table()
            self.hosting = hosting
            hosting.addresses_changed.connect(self.invitation_changed.emit)
            hosting.closed.connect(self._end_hosting)
            session.share(link)
            hosting.begin(self._find_hint)
            self._keeper.tell(notices)
            if otherwise and not (session.is_open or link.view.is_draft):
                session.return_to_table()

        hosting, notices = Hosting(link, former, self._keeper, self._post), list[Notice]()
        self._try(partial(hosting.open, notices), begin, otherwise, lambda _: hosting.close())

    def _end_hosting(self) -> None:
        self.hosting = None
        self._session.leave_table()

    def _join(
        self,
        tickets: Callable[[], list[Ticket]],
        opening: tuple[Record, str] | None = None,
        is_quiet: bool = False,
    ) -> None:
        def connect(joining: Joining) -> None:
            self._joining = joining
            self._session.connect(joining.client)

        if self.hosting:
            self.failed.emit(STILL_HOSTING)
            return
        self._try(
            lambda: Joining(tickets(), self._keeper, self._post, opening),
            connect,
            (lambda: None) if is_quiet else None,
            lambda joining: joining.client.close(),
        )

    def _try(
        self,
        job: Callable[[], Result],
        done: Callable[[Result], object],
        otherwise: Callable[[], object] | None = None,
        undo: Callable[[Result], object] = lambda _: None,
    ) -> None:
        """In the worker, since that reads files and imports the network's libraries."""

        def succeed(result: Result) -> None:
            if attempt is self._attempt:
                self._attempt = None
                done(result)
            else:
                undo(result)

        def fail(failure: Failure) -> None:
            if attempt is not self._attempt:
                return
            self._attempt = None
            if otherwise:
                otherwise()
            else:
                self.failed.emit(str(failure))

        attempt = self._attempt = object()
        self._allows_hints = None
        self._worker.submit(job, succeed, fail)

    def _follow(self) -> None:
        link = self._session.shared
        if link and self.hosting:
            self.hosting.keep()
        elif link and self._joining and self._is_joined:
            self._joining.keep(link.view)
        if link and self._allows_hints is not None:
            is_allowed, self._allows_hints = self._allows_hints, None
            self._session.submit_to_table(commands.AllowHints(is_allowed))
        self.invitation_changed.emit()


def _game_of(hosted: Hosted) -> tuple[Record, OpenedFile | None]:
    path = Library().path_of(hosted.game)
    if hosted.unplayed and not path.exists():
        return native.from_text(hosted.unplayed), None
    file = OpenedFile.read(path)
    return file.record, file
