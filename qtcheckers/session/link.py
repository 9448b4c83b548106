"""This screen's place at one table."""

from dataclasses import replace

from ..formats.record import Record
from ..library.writer import OpenedFile
from ..referee import State
from ..table.connections import Connection, Update
from ..table.messages import View
from .notebook import Notebook


class Link:
    """Owns a connection, what its table last said, and the notebook of the game that is on it."""

    state: State  # the table's, with the notebook's record
    view: View
    notebook: Notebook

    def __init__(self, connection: Connection, notebook: Notebook | None = None) -> None:
        """With the `notebook` of a game that is to go on at this table."""
        self.connection, self.is_connected, self.has_heard = connection, False, False
        self.file: OpenedFile | None = None  # that the game on it was opened from
        self.epoch = 0.0  # the loop's time when the game's was 0
        self._notebook = notebook
        self._expected: tuple[Record, OpenedFile | None] | None = None

    def expect(self, record: Record, file: OpenedFile | None) -> None:
        """A game of ours that the table is about to get, with all that stays at this screen."""
        self._expected = record, file

    def follow(self, update: Update, now: float) -> int:
        """Returns by how many advances the game has gone on; 0 if it has changed in another way."""
        theirs, known = update.state.record, self._notebook
        if not known or theirs.id not in known.ids:
            own, self.file = update.own or theirs, None
            if self._expected and self._expected[0].id == theirs.id:
                (own, self.file), self._expected = self._expected, None
            known = Notebook(own, options_from=known.record.seats if known else {})
        advances = known.follow(update)
        self.notebook = self._notebook = known
        self.state, self.view = replace(update.state, record=known.record), update.view
        self.epoch, self.is_connected, self.has_heard = now - update.view.time, True, True
        return advances
