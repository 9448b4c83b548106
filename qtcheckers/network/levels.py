"""The levels that a server plays: on all its cores, and for less time when many tables wait."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, partial

from .._machine import usable_cores
from ..core.game import Game
from ..core.move import Move
from ..formats.record import STEP
from ..formats.settings import Settings
from ..library.ladder import ladder
from ..players.catalog import Catalog, load_catalog
from ..players.hints import suggest
from ..players.player import Question
from ..players.thinkers import Job, Thinkers
from ..players.workers import Loop, Workers
from ..referee import Request
from ..table import commands
from ..table.computers import Assignment, Driver
from ..table.table import Table
from .limits import SECONDS_A_MOVE

PAUSE_SECONDS = 0.8  # so that people can follow
QUEUE_SECONDS = 0.7  # for a core to answer all that wait for it
FEWEST_SECONDS, HINT_SECONDS = 0.004, 0.1


class Levels:
    """Owns a driver for each table at which a level is to move, and the core that it uses."""

    def __init__(self, loop: Loop, report: Callable[[str], object]) -> None:
        self._loop, self._report, self._workers = loop, report, Workers(loop)
        self._thinkers = Thinkers(self._workers)
        self._drivers: dict[Table, Driver] = {}
        self._lanes: dict[Table, int] = {}
        self._with_levels: set[Table] = set()
        self._cores = usable_cores()

    def follow(self, table: Table) -> None:
        request, assign = table.state.request, partial(self._assign, table)
        is_levels_turn = request and request.seat.computer and request.seat.has_level
        if is_levels_turn and not table.situation.waits:
            self._with_levels.add(table)
            if table not in self._drivers:
                busy = Counter(self._lanes.values())
                self._lanes[table] = min(range(self._cores), key=busy.__getitem__)
                self._drivers[table] = Driver(
                    self._loop, self._thinkers, partial(self._send, table)
                )
            self._drivers[table].follow(table.state, assign)
        elif table in self._drivers:
            del self._lanes[table]
            self._drivers.pop(table).follow(None, assign)
        if table.state.is_over or not table.roster.peers:
            self._with_levels.discard(table)

    def find_hint(self, game: Game, allowed: Sequence[Move], found: Callable[[Move], None]) -> None:
        position = game.position
        if entry := self._bundled.analyst(game.variant.name, len(position.order)):
            question = Question(position, HINT_SECONDS, game.move_count)
            job, work = (
                Job(entry, {}, position.rules, question.cancel),
                partial(suggest, question, game),
            )
            self._thinkers.ask("hint", job, work, found, lambda failure: self._report(str(failure)))

    def close(self) -> None:
        self._thinkers.close()
        self._workers.close()

    @cached_property
    def _bundled(self) -> Catalog:
        return load_catalog(Settings(), third_party=False)

    def _assign(self, table: Table, request: Request) -> Assignment:
        """It reckons with every table that has a level, since they may all ask at once."""
        seat, entry = request.seat, self._bundled.strategy(request.seat.strategy)
        step = ladder().step_of(seat)
        share = QUEUE_SECONDS * self._cores / len(self._with_levels)
        seconds = min(SECONDS_A_MOVE, max(FEWEST_SECONDS, share))
        options = {STEP: str(step), "threads": "1"}
        return Assignment(
            (self._lanes[table], entry.name, step), entry, options, seconds, PAUSE_SECONDS
        )

    def _send(self, table: Table, command: commands.Command) -> None:
        """Nobody may be there to mend a level that fails. So a plain move keeps the game going."""
        if not isinstance(command, commands.ReportFault):
            table.obey(None, command)
            return
        self._report(f"a level has failed: {self._drivers[table].failure}")
        position = table.state.game.position
        move = max(position.legal_moves(), key=position.gain)
        table.obey(None, commands.Play(command.corner, command.moment, move.path))
