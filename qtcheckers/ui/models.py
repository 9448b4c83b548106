"""All that the window knows, apart from its widgets. It outlives them when the language changes."""

from PySide6.QtWidgets import QWidget

from ..library.games import Library
from ..players.thinkers import Thinkers
from ..players.workers import Workers
from ..session.advice import Advice
from ..session.autosave import Autosave
from ..session.computers import Computers
from ..session.cursor import Cursor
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
        preferences = self.preferences = Preferences(workers)
        self.looks = Looks(window, preferences, colours)
        self.sounds, self.speech = Sounds(workers, preferences), Speech(window)
        plugins = self.plugins = Plugins(workers, preferences, third_party)
        session = self.session = Session(loop)
        cursor = self.cursor = Cursor(session)
        thinkers = self.thinkers = Thinkers(workers)
        library, writer = Library(), workers.new("library", writes=True)
        autosave = self.autosave = Autosave(session, library, writer, loop)
        self.computers = Computers(session, loop, thinkers, plugins, preferences, autosave)
        self.umpiring = Umpiring(session, loop, thinkers, plugins)
        self.advice = Advice(session, cursor, thinkers, plugins, preferences)
        listing = self.listing = LibraryListing(library, writer, workers)
        self.scores = Scores(session, listing, preferences, autosave)
        self.reviewer = Reviewer(session, cursor, thinkers, plugins, writer)
        self.retry = Retry(session, cursor, self.reviewer)
        self.practice = Practice(session, listing)
        self.network = Network(session, workers)

    def close(self) -> None:
        """A seat at someone's table is kept, so that the next start goes back to it."""
        self.network.give_up()
        self.session.leave(comes_back=True)
        self.autosave.flush()
        for model in (self.plugins, self.thinkers, self.listing, self.workers):
            model.close()
