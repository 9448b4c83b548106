"""The levels that a server plays, each on one thread and within a budget."""

import sys
from functools import cached_property, partial

from ..formats.record import STEP
from ..formats.settings import Settings
from ..library.ladder import ladder
from ..players.catalog import Catalog, load_catalog
from ..players.thinkers import Thinkers
from ..players.workers import Loop, Workers
from ..referee import Request
from ..table import commands
from ..table.computers import Assignment, Driver
from ..table.table import Table
from .limits import SECONDS_A_MOVE

PAUSE_SECONDS = 0.8  # so that people can follow


class Levels:
    """Owns a driver for each table at which a level is to move."""

    def __init__(self, loop: Loop) -> None:
        self._loop, self._thinkers = loop, Thinkers(Workers(loop))
        self._drivers: dict[Table, Driver] = {}

    def follow(self, table: Table) -> None:
        request = table.state.request
        if request and table.roster.peers and table.snapshot().is_played_by_server(request.corner):
            if table not in self._drivers:
                self._drivers[table] = Driver(self._loop, self._thinkers, partial(_send, table))
            self._drivers[table].follow(table.state, self._assign)
        elif table in self._drivers:
            self._drivers.pop(table).follow(None, self._assign)

    @cached_property
    def _bundled(self) -> Catalog:
        return load_catalog(Settings(), third_party=False)

    def _assign(self, request: Request) -> Assignment:
        seat, entry = request.seat, self._bundled.strategy(request.seat.strategy)
        step = ladder().step_of(seat)
        options = {STEP: str(step), "threads": "1"}
        return Assignment((entry.name, step), entry, options, SECONDS_A_MOVE, PAUSE_SECONDS)


def _send(table: Table, command: commands.Command) -> None:
    """If a level fails, nobody may be there to mend it. So a plain move keeps the game going."""
    if not isinstance(command, commands.ReportFault):
        table.obey(None, command)
        return
    print(f"qtcheckers: a level has failed: {command.cause}", file=sys.stderr, flush=True)
    if table.obey(None, command):
        position = table.state.game.position
        move = max(position.legal_moves(), key=position.gain)
        table.obey(None, commands.Pause(False))
        table.obey(None, commands.Play(command.corner, table.state.moment, move.path))
