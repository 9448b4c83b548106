"""All that the window knows, apart from its widgets. It outlives them when the language changes."""

from PySide6.QtWidgets import QWidget

from ..library.games import Library
from .game.advice import Advice
from .game.autosave import Autosave
from .game.computers import Computers
from .game.session import Session
from .game.thinkers import Thinkers
from .learn.practice import Practice
from .library.scores import Scores
from .library.shelf import Shelf
from .look.themes import Looks
from .network.link import Link
from .plugins.catalog import Plugins
from .review.retry import Retry
from .review.reviewer import Reviewer
from .support.preferences import Preferences
from .support.sounds import Sounds
from .support.speech import Speech
from .support.workers import Workers


class Models:
    """Owns one of each, and gives each what it needs of the others."""

    def __init__(self, window: QWidget, third_party: bool, colours: tuple[str, ...] | None) -> None:
        workers = self.workers = Workers(window)
        preferences = self.preferences = Preferences(workers)
        self.looks = Looks(preferences, colours)
        self.sounds, self.speech = Sounds(workers, preferences), Speech(window)
        plugins = self.plugins = Plugins(workers, preferences, third_party)
        session = self.session = Session(workers)
        thinkers = self.thinkers = Thinkers(workers)
        library, writer = Library(), workers.new("library", writes=True)
        autosave = self.autosave = Autosave(session, library, writer)
        self.computers = Computers(
            session, thinkers, plugins, preferences, workers.post, autosave.save
        )
        self.advice = Advice(session, thinkers, plugins, preferences)
        shelf = self.shelf = Shelf(library, writer, workers)
        self.scores = Scores(session, shelf, preferences)
        self.reviewer = Reviewer(session, thinkers, plugins, writer)
        self.retry = Retry(session, self.reviewer)
        self.practice = Practice(session, shelf)
        self.link = Link(session, workers)

    def close(self) -> None:
        """A seat at someone's table is kept, so that the next start goes back to it."""
        self.session.put_away()
        self.link.close()
        for model in (self.plugins, self.thinkers, self.shelf, self.workers):
            model.close()
