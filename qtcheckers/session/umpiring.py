"""Asks the variant's house rule about each turn, where the table leaves that to this screen."""

from functools import partial
from threading import Event

from ..core.allowed import AllowedMoves
from ..core.game import Game
from ..players.faults import Fault
from ..players.house_rules import ruling_on
from ..players.player import Player
from ..players.thinkers import Job, Thinkers
from ..players.workers import Failure, Loop
from ..table import commands
from .plugins import Plugins
from .session import Session

_ROLE = "house-rule"


class Umpiring:
    """Owns the one question that is out."""

    def __init__(self, session: Session, loop: Loop, thinkers: Thinkers, plugins: Plugins) -> None:
        self.failure: Failure | None = None  # the last; its text stays at this screen
        self._session, self._loop, self._thinkers, self._plugins = session, loop, thinkers, plugins
        self._moment: int | None = None
        self._cancel = Event()
        session.updated.connect(self._follow)
        plugins.loaded.connect(self._follow)
        session.closing.connect(self._call_off)

    def _call_off(self) -> None:
        self._cancel.set()
        self._moment, self._cancel = None, Event()

    def _follow(self) -> None:
        session = self._session
        is_due = session.allows(commands.HouseRuleAnswer(0)) and self._plugins.is_complete
        moment = session.view.moment if is_due else None
        if moment != self._moment:
            self._call_off()
            self._moment = moment
            if moment is not None:
                self._ask(session.state.game, moment, self._cancel)

    def _ask(self, game: Game, moment: int, cancel: Event) -> None:
        def work(umpire: Player) -> AllowedMoves:
            return ruling_on(umpire, game.position, game.history(), cancel)

        fail = partial(self._fail, moment)
        if entry := self._plugins.catalog.umpires.get(game.variant.name):
            job = Job(entry, {}, game.position.rules, cancel)
            self._thinkers.ask(_ROLE, job, work, partial(self._tell, moment), fail)
        else:
            self._loop.call_later(
                0, lambda: cancel.is_set() or fail(Fault("its plugin is missing"))
            )

    def _tell(self, moment: int, ruling: AllowedMoves) -> None:
        allowed = tuple((move.path, corners) for move, corners in ruling.allowed.items())
        self._session.submit(commands.HouseRuleAnswer(moment, allowed, ruling.forbidden_jumps))

    def _fail(self, moment: int, failure: Failure) -> None:
        self._thinkers.dismiss(_ROLE)
        self.failure = failure
        self._session.submit(commands.HouseRuleAnswer(moment))
