"""The People page: each name's games, head-to-head scores and ratings, and a rated game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget
from shiboken6 import isValid

from ...library.people import RATED_SEATS, Person, people
from ...library.training import Solver
from ...session.listing import LibraryListing
from ...session.scores import Scores
from ...table.record import LONGEST_NAME
from ..support.language import counted, tr
from ..support.widgets import (
    STRETCH,
    clipped,
    column,
    holding,
    label,
    page,
    row,
    scrolling,
    wrapping_list,
)
from ..words.names import player_name
from .renaming import RenamingButtons
from .trends import RatingCard, TrendCard


class PeoplePage(QWidget):
    """Owns the people as last worked out, and the names that were typed here."""

    def __init__(
        self,
        listing: LibraryListing,
        scores: Scores,
        renaming: RenamingButtons,
        known: Callable[[], list[str]],
        back: Callable[[], object],
    ) -> None:
        super().__init__()
        self._listing, self.renaming, self._known = listing, renaming, known
        self._people: list[Person] = []
        self._wanted = self._added = ""  # the one to show, and one who has only been typed
        self.names = wrapping_list(tr("People"))
        self.names.currentRowChanged.connect(self._choose)
        self.new_name = QLineEdit(maxLength=LONGEST_NAME, placeholderText=tr("Add a name"))
        self.new_name.setAccessibleName(tr("Add a name"))
        self.new_name.returnPressed.connect(self._add)
        self.name = clipped(label(scale=1.6, bold=True))
        self.tally = label(role="quiet")
        self.cards = [
            RatingCard(seats, partial(self._play, scores, seats)) for seats in RATED_SEATS
        ]
        self.accuracy, self.puzzles = TrendCard(tr("Accuracy"), 10), TrendCard(tr("Puzzles"), 100)
        self.against = QTreeWidget()
        self.against.setRootIsDecorated(False)
        self.against.setMinimumHeight(110)
        self.against.setHeaderLabels([tr("Against"), tr("Won"), tr("Shared"), tr("Lost")])
        self.against.setAccessibleName(tr("Head to head"))
        self.against.header().setStretchLastSection(False)
        self.against.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        note = tr("A rated game has no undo and no hints. The scale is this engine's own.")
        details = column(
            self.name,
            self.tally,
            row(*self.cards),
            label(note, wrap=True, role="quiet"),
            row(self.accuracy, self.puzzles),
            self.against,
        )
        for index, share in ((2, 3), (4, 2), (5, 2)):
            details.setStretch(index, share)
        self._details = holding(details)
        self._nobody = label(
            tr("Add your name, and it will remember your games and your rating."), wrap=True
        )
        left = holding(column(self.names, self.new_name))
        left.setFixedWidth(190)
        right = column(self._nobody, self._details, STRETCH)
        right.setStretch(1, 1)
        self.setLayout(page(tr("People"), back, row(left, scrolling(holding(right))), renaming))
        renaming.renamed.connect(self._want)
        listing.listed.connect(self._work_out)
        listing.records_changed.connect(self._work_out)
        self._show_person()

    def showEvent(self, event: QShowEvent) -> None:
        self._listing.refresh()
        self.names.setFocus()

    def _add(self) -> None:
        self._wanted = self._added = self.new_name.text().strip()
        self.new_name.clear()
        self._work_out()

    def _play(self, scores: Scores, seats: int) -> None:
        scores.start_rated(self._people[self.names.currentRow()].name, seats)

    def _want(self, name: str) -> None:
        self._wanted, self._added = name, ""

    def _work_out(self) -> None:
        if self.isVisible() and self._listing.is_listed:
            summaries = filter(None, (entry.summary for entry in self._listing.entries))
            also = [*self._known(), self._added]
            self._listing.read(
                partial(people, summaries, self._listing.records, also), self._show_people
            )

    def _show_people(self, found: list[Person]) -> None:
        if not isValid(self):
            return
        keys = [person.name.casefold() for person in found]
        wanted = self._wanted.casefold()
        self._people = found
        with QSignalBlocker(self.names):
            self.names.clear()
            self.names.addItems([person.name for person in found])
            self.names.setCurrentRow(keys.index(wanted) if wanted in keys else 0)
        self._show_person()
        if not found:
            self.new_name.setFocus()

    def _choose(self, index: int) -> None:
        self._wanted = self._people[index].name if index >= 0 else ""
        self._show_person()

    def _show_person(self) -> None:
        index = self.names.currentRow()
        self._details.setVisible(index >= 0)
        self._nobody.setVisible(index < 0)
        name = self._people[index].name if index >= 0 else ""
        self.renaming.show_person(
            name, [other.name for other in self._people if other.name != name]
        )
        if index < 0:
            return
        person = self._people[index]
        self.accuracy.show_accuracies(person.accuracies)
        self.puzzles.show_solver(Solver.of(self._listing.records, person.name))
        self.name.setText(person.name)
        tally = [
            counted("{count} game", "{count} games", person.games),
            counted("{count} win", "{count} wins", person.wins),
        ]
        if person.ties:
            tally.append(counted("{count} tie", "{count} ties", person.ties))
        self.tally.setText(" · ".join(tally))
        for card in self.cards:
            card.show_person(person)
        self.against.clear()
        by_games = sorted(person.against.items(), key=lambda pair: -sum(vars(pair[1]).values()))
        for (name, player), score in by_games:
            cells = [name or player_name(player), *map(str, vars(score).values())]
            self.against.addTopLevelItem(QTreeWidgetItem(cells))
