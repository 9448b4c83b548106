"""The computers that play at this screen: which plugin takes each turn, and at what pace."""

from functools import partial

from ..core.move import Move
from ..library.ladder import RATED_SECONDS
from ..players.faults import Fault
from ..players.thinkers import Thinkers
from ..players.workers import Loop
from ..referee import Request
from ..table import commands
from ..table.computers import Assignment, Driver
from .autosave import Autosave
from .plugins import Plugins
from .preferences import Preferences
from .session import Session
from .signal import Signal

PAUSE_SECONDS = 0.35  # after a move has been shown, so that people can follow
HOP_SECONDS = 0.26
LONGEST_SECONDS = 2.6  # however far a path wanders


def hop_seconds(move: Move) -> float:
    """How long it takes to show at the usual speed."""
    return min(LONGEST_SECONDS, HOP_SECONDS * max(0, len(move.path) - 1))


class Computers:
    """Owns the driver, and tells it of each turn that the table leaves to this screen."""

    def __init__(
        self,
        session: Session,
        loop: Loop,
        thinkers: Thinkers,
        plugins: Plugins,
        preferences: Preferences,
        autosave: Autosave,
    ) -> None:
        self.thought = Signal()  # a computer has begun, reported or ended its thinking
        self.substituted = Signal()  # with the seat whose strategy is missing, and who plays for it
        self.driver = Driver(loop, thinkers, self._submit)
        self.driver.on_change = thinkers.on_change = self.thought.emit
        self._session, self._loop, self._thinkers = session, loop, thinkers
        self._plugins, self._preferences, self._autosave = plugins, preferences, autosave
        session.updated.connect(self._follow)
        plugins.loaded.connect(self._follow)
        session.opened.connect(lambda _: thinkers.give_way())
        session.closing.connect(self._leave)

    def _submit(self, command: commands.Command) -> None:
        """What someone's own bot has reported becomes the comment on its move."""
        session, thought, before = self._session, self.driver.thought, self._session.state
        session.submit(command)
        if thought and isinstance(command, commands.Play) and session.is_open:
            moved = session.state.tree.child(before.tree.head, Move(command.path))
            if moved is not None and not before.seat(command.corner).has_level:
                session.notebook.comment(moved, str(thought))
                session.show_notebook()

    def _leave(self) -> None:
        self.driver.follow(None, self._assign)
        self._thinkers.dismiss_all()

    def _follow(self) -> None:
        session = self._session
        if session.is_open:
            seats = (seat for seat in session.state.record.seats.values() if seat.computer)
            entries = (self._plugins.entry_for(seat, session.state.game) for seat in seats)
            self._thinkers.warm_up(filter(None, entries))
            is_ours = session.is_connected and session.view.offer("play") and not session.view.moves
            self.driver.follow(session.state if is_ours else None, self._assign)

    def _assign(self, request: Request) -> Assignment | None:
        session, game, seat = self._session, request.game, request.seat
        entry = self._plugins.entry_for(seat, game)
        if not entry:
            if self._plugins.is_complete:
                self.driver.failure = Fault("no computer player is switched on")
                self._soon(commands.ReportFault(request.corner, request.moment))
            return None
        substitute = commands.SetStrategy(request.corner, entry.name)
        is_seats_own = seat == session.state.record.seats[request.corner]  # else a caretaker
        if entry.name != seat.strategy and is_seats_own and session.allows(substitute):
            self.substituted.emit(seat, entry)  # and the game records who really played
            self._soon(substitute)
            return None
        settings = self._preferences.now
        own_seats = (own for own in settings.setup.seats if own.strategy == entry.name)
        chosen_here = [text for own in own_seats for text in own.options.values()]
        shown = hop_seconds(game.event) if isinstance(game.event, Move) else 0
        pause = PAUSE_SECONDS + (0 if settings.reduced_motion else shown) if game.move_count else 0
        return Assignment(
            request.corner,
            entry,
            entry.without_foreign_files(seat.options, chosen_here),
            RATED_SECONDS if session.state.record.is_rated else settings.thinking_seconds,
            pause / settings.speed,
            self._autosave.save(),  # so that a crash can lose the last move at most
            session.allowed_moves,
        )

    def _soon(self, command: commands.Command) -> None:
        def submit(view: object) -> None:
            if self._session.is_open and self._session.view is view:
                self._session.submit(command)

        self._loop.call_later(0, partial(submit, self._session.view))
