"""The People page: the names, and the chosen one's own page."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget
from shiboken6 import isValid

from ...library.people import Person, people
from ...library.training import Solver
from ...session.listing import LibraryListing
from ...table.record import LONGEST_NAME
from ..look.themes import Looks
from ..support.language import tr
from ..support.widgets import (
    STRETCH,
    column,
    holding,
    label,
    page,
    row,
    scaled_size,
    scrolling,
    wrapping_list,
)
from .person import PersonView, Ways
from .renaming import RenamingButtons


class PeoplePage(QWidget):
    """Owns the people as last worked out, and the names that were typed here."""

    def __init__(
        self,
        listing: LibraryListing,
        looks: Looks,
        ways: Ways,
        renaming: RenamingButtons,
        known: Callable[[], list[str]],
        back: Callable[[], object],
    ) -> None:
        super().__init__()
        self._listing, self.renaming, self._known = listing, renaming, known
        self._looks, self._ways = looks, ways
        self.person: PersonView | None = None
        self._people: list[Person] = []
        self._wanted = self._added = ""  # the one to show, and one who has only been typed
        self.names = wrapping_list(tr("People"))
        self.names.currentRowChanged.connect(self._choose)
        self.new_name = QLineEdit(maxLength=LONGEST_NAME, placeholderText=tr("Add a name"))
        self.new_name.setAccessibleName(tr("Add a name"))
        self.new_name.returnPressed.connect(self._add)
        self._details = scrolling(QWidget())
        left = holding(column(self.names, self.new_name))
        left.setFixedWidth(scaled_size(190))
        self.setLayout(page(tr("People"), back, row(left, self._details), renaming))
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
        name = self._people[index].name if index >= 0 else ""
        self.renaming.show_person(
            name, [other.name for other in self._people if other.name != name]
        )
        if index < 0:
            text = tr("Add your name, and it will remember your games and your rating.")
            self.person, content = None, holding(column(label(text, wrap=True), STRETCH))
        else:
            solver = Solver.of(self._listing.records, name)
            self.person = PersonView(self._people[index], solver, self._looks.now, self._ways)
            content = holding(column(self.person))
        self._details.setWidget(content)
        content.setAutoFillBackground(False)
