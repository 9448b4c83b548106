"""A table without a window: opening one, and playing a seat with a strategy."""

import asyncio
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import partial
from threading import Event

from ..arena.entrants import Entrant
from ..core.errors import InputError
from ..core.game import Game
from ..core.position import CLASSIC
from ..formats.record import Record
from ..library.games import Library
from ..network.client import Client
from ..network.invitations import Invitation
from ..network.tickets import Ticket
from ..players.thinkers import Job, Thinkers
from ..players.workers import Workers
from ..table import commands
from ..table.computers import Assignment, Driver
from ..table.denials import Denial
from .autosave import Autosave
from .keeper import Keeper
from .session import Session

PATIENCE_SECONDS = 120  # for a host that has gone away to come back


def open_table(address: str, record: Record, key: str, allows_hints: bool) -> Invitation:
    def follow() -> None:
        session = visit.session
        if session.is_open and session.view.table_allows_hints != allows_hints:
            session.submit(commands.AllowHints(allows_hints))
        else:
            visit.end()

    with closing(_Visit()) as visit:
        client = Client(Ticket(address), visit.workers.post, (record, key), patience=0)
        visit.session.updated.connect(follow)
        visit.session.connect(client)
        visit.run()
        return client.ticket.invitation


def play_seat(
    ticket: Ticket, entrant: Entrant, seconds: float, warn: Callable[[str], None]
) -> tuple[Game, int]:
    """Takes a free seat, and plays it until the game ends. Returns that, and the corner."""
    with closing(_Bot(ticket, entrant, seconds, warn)) as bot:
        bot.run()
        view = bot.session.view
        return bot.session.state.game, next(seen.corner for seen in view.seats if seen.is_yours)


class _Visit:
    """Owns an event loop, and a session on it."""

    def __init__(self) -> None:
        self.loop = asyncio.new_event_loop()
        self.workers, self.session = Workers(self.loop), Session(self.loop)
        self._ended = self.loop.create_future()
        self.session.connection_failed.connect(lambda reason: self.end(InputError(reason)))
        self.loop.set_exception_handler(lambda _, context: self.end(context.get("exception")))

    def run(self) -> None:
        self.loop.run_until_complete(self._ended)

    def end(self, error: BaseException | None = None) -> None:
        if error and not self._ended.done():
            self._ended.set_exception(error)
        elif not self._ended.done():
            self._ended.set_result(None)

    def close(self) -> None:
        self.session.leave()
        self.session.leave_table()
        self.workers.close()
        self.loop.close()


class _Bot(_Visit):
    """Owns the strategy, and the game's way into the library."""

    def __init__(
        self, ticket: Ticket, entrant: Entrant, seconds: float, warn: Callable[[str], None]
    ) -> None:
        super().__init__()
        options = {name: str(value) for name, value in entrant.options.items()}
        self._assignment, self._name = (
            Assignment("bot", entrant.entry, options, seconds),
            ticket.name,
        )
        self._thinkers = Thinkers(self.workers)
        self._driver = Driver(self.loop, self._thinkers, self._send)
        keeper = self._keeper = Keeper(self.workers.new("library", writes=True), self.loop)
        self._autosave = Autosave(self.session, Library(), keeper, self.loop)
        keeper.failure_changed.connect(partial(self._report_saving, warn))
        self.session.opened.connect(self._sit)
        self.session.updated.connect(self._follow)
        self.session.given_back.connect(self._give_up_if_full)
        client = Client(ticket, self.workers.post, None, PATIENCE_SECONDS, PATIENCE_SECONDS)
        # It gets ready before the others have to wait for it.
        job = Job(entrant.entry, options, CLASSIC, Event())
        self._thinkers.ask("bot", job, lambda _: client, self.session.connect, self.end)

    def close(self) -> None:
        self._driver.follow(None, lambda request: None)
        self._thinkers.close()
        self._keeper.flush()
        super().close()

    def _report_saving(self, warn: Callable[[str], None]) -> None:
        if self._keeper.failure:
            warn(f"the game isn't saved yet: {self._keeper.failure}")

    def _give_up_if_full(self, command: commands.Command) -> None:
        if isinstance(command, commands.Sit):
            self.end(InputError(Denial.TABLE_FULL))

    def _sit(self, _: object) -> None:
        game = self.session.state.game
        self._assignment.entry.check_plays(game.variant.name, len(game.position.order))
        self.session.sit(self._name)

    def _follow(self) -> None:
        session = self.session
        if not (session.is_open and any(seen.is_yours for seen in session.view.seats)):
            return
        if session.state.is_over:
            self.end()
        proposal = session.view.proposal
        if proposal and proposal.topic != "seat":  # a bot can't tell whose a seat should be
            session.submit(session.offered("answer", accepts=True))
        is_ours = session.is_shared and session.view.moves
        assignment = replace(self._assignment, moves=session.allowed_moves)
        self._driver.follow(session.state if is_ours else None, lambda request: assignment)

    def _send(self, command: commands.Command) -> None:
        if isinstance(command, commands.ReportFault):
            self.end(self._driver.failure)
        else:
            self.session.submit(command)
