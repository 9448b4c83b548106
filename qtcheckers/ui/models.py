"""All that the window knows, apart from its widgets. It outlives them when the language changes."""

from PySide6.QtWidgets import QWidget

from ..library.games import Library
from ..players.thinkers import Thinkers
from ..players.workers import Workers
from ..session.advice import Advice
from ..session.autosave import Autosave
from ..session.chat import Chat
from ..session.computers import Computers
from ..session.cursor import Cursor
from ..session.keeper import Keeper
from ..session.listing import LibraryListing
from ..session.network import Network
from ..session.plugins import Plugins
from ..session.practice import Practice
from ..session.preferences import Preferences
from ..session.retry import Retry
from ..session.reviewer import Reviewer
from ..session.scores import Scores
from ..session.session import Session
from ..session.umpiring import Umpiring
from .look.themes import Looks
from .support.loop import QtLoop
from .support.sounds import Sounds
from .support.speech import Speech


class Models:
    """Owns one of each, and gives each what it needs of the others."""

    def __init__(self, window: QWidget, third_party: bool, colours: tuple[str, ...] | None) -> None:
        loop = QtLoop(window)
        workers = self.workers = Workers(loop)
        keeper = self.keeper = Keeper(workers.new("library", writes=True), loop)
        preferences = self.preferences = Preferences(keeper)
        self.looks = Looks(window, preferences, colours)
        self.sounds, self.speech = Sounds(workers, preferences), Speech(window)
        plugins = self.plugins = Plugins(workers, preferences, third_party)
        session = self.session = Session(loop)
        cursor = self.cursor = Cursor(session)
        thinkers = self.thinkers = Thinkers(workers)
        library = Library()
        autosave = self.autosave = Autosave(session, library, keeper, loop)
        self.computers = Computers(session, loop, thinkers, plugins, preferences, autosave)
        self.umpiring = Umpiring(session, loop, thinkers, plugins)
        self.advice = Advice(session, cursor, thinkers, plugins, preferences)
        listing = self.listing = LibraryListing(library, keeper, workers)
        self.scores = Scores(session, listing, preferences, autosave)
        self.reviewer = Reviewer(session, cursor, thinkers, plugins, keeper.worker)
        self.retry = Retry(session, cursor, self.reviewer)
        self.practice = Practice(session, listing)
        self.network = Network(session, keeper, workers, self.advice.find_hint)
        self.chat = Chat(session)

    def flush(self, seconds: float | None = None) -> bool:
        """Whether everything is on disk now."""
        self.autosave.save()
        return self.keeper.flush(seconds)

    def close(self) -> None:
        """A seat at someone's table is kept, so that the next start goes back to it."""
        self.network.leave(comes_back=True)
        self.session.leave()
        self.keeper.flush()
        for model in (self.plugins, self.thinkers, self.listing, self.workers):
            model.close()
