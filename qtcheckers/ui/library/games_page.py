"""The Games page: every game that was ever begun, to resume, review, export or delete."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHeaderView, QLineEdit, QProgressBar, QTableView, QWidget
from shiboken6 import isValid

from ...library.index import Entry
from ...session.listing import LibraryListing
from ..look.themes import Look, Looks
from ..support.language import counted, tr
from ..support.widgets import STRETCH, button, column, label, line_height, page, row
from .files import Files
from .game_rows import GameRows, RowPainter, row_texts


class GamesPage(QWidget):
    """Shows the listing's entries that match the search."""

    review_wanted = Signal()

    def __init__(
        self, listing: LibraryListing, files: Files, looks: Looks, back: Callable[[], object]
    ) -> None:
        super().__init__()
        self._listing, self._files, self._looks = listing, files, looks
        self._texts: dict[tuple[str, int], str] = {}  # to search in, by file and time
        self.search = QLineEdit(
            placeholderText=tr("Search names, levels, variants and dates"), clearButtonEnabled=True
        )
        self.search.setAccessibleName(tr("Search"))
        self.search.setMinimumWidth(300)
        self.search.textChanged.connect(self._filter)
        self.rows = GameRows(looks, self)
        self.list = QTableView(showGrid=False)
        self._set_up_list()
        self.count = label(role="quiet")
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Loading…"))
        self.resume = button(tr("Resume"), partial(self._open, False), "main")
        self.review = button(tr("Review"), partial(self._open, True))
        self.export = button(tr("Export…"), lambda: files.export(self._chosen().path))
        self.delete = button(tr("Delete"), lambda: listing.delete(self._chosen()))
        self.undo = button(tr("Undo deletion"), listing.undo_deletion, "link")
        actions = row(
            self.count, STRETCH, self.undo, self.delete, self.export, self.review, self.resume
        )
        self.setLayout(
            page(tr("Games"), back, column(self.list, self.progress, actions), self.search)
        )
        listing.listed.connect(self._filter)

    def showEvent(self, event: QShowEvent) -> None:
        self._filter()
        self._listing.refresh()
        self.list.setFocus()

    def _set_up_list(self) -> None:
        """A table of one column, since a list would ask about each of its rows to lay them out."""
        view = self.list
        view.setModel(self.rows)
        view.setTabKeyNavigation(False)
        view.setItemDelegate(RowPainter(self.rows))
        view.setAccessibleName(tr("Games"))
        view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for header in (view.horizontalHeader(), view.verticalHeader()):
            header.hide()
        view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        view.verticalHeader().setDefaultSectionSize(max(72, 3 * line_height(self) + 12))
        view.selectionModel().currentChanged.connect(self._enable)
        view.activated.connect(self._activate)

    def _chosen(self) -> Entry:
        return self.rows.entries[self.list.currentIndex().row()]

    def _activate(self, index: QModelIndex) -> None:
        self._open(reviews=False)

    def _open(self, reviews: bool) -> None:
        self._files.resume(
            self._chosen().path, self.review_wanted.emit if reviews else lambda: None, waits=reviews
        )

    def _filter(self) -> None:
        if not self.isVisible():
            return
        query, entries = self.search.text(), self._listing.entries
        if query.strip():
            job = partial(
                _matching, entries, query.casefold().split(), self._texts, self._looks.now
            )
            self._listing.read(job, partial(self._show, query))
        else:
            self._show(query, entries)

    def _show(self, query: str, entries: list[Entry]) -> None:
        if not isValid(self) or query != self.search.text():
            return
        index, listing = self.list.currentIndex().row(), self._listing
        chosen = self._chosen().name if index > 0 else ""
        index = next((n for n, entry in enumerate(entries) if entry.name == chosen), index)
        self.rows.show_entries(entries)
        self.progress.setVisible(bool(listing.unread))
        self.progress.setRange(0, len(listing.entries) + listing.unread)
        self.progress.setValue(len(listing.entries))
        self.list.setCurrentIndex(self.rows.index(min(max(0, index), len(entries) - 1)))
        count = counted("{count} game", "{count} games", len(entries))
        self.count.setText(count if listing.is_listed else f"{count} · " + tr("Loading…"))
        self._enable()

    def _enable(self) -> None:
        is_chosen = self.list.currentIndex().isValid()
        summary = self._chosen().summary if is_chosen else None
        self.resume.setText(tr("Resume") if summary and not summary.finished else tr("Open"))
        self.resume.setEnabled(is_chosen)
        is_owed = summary and summary.is_rated and not summary.finished  # it has to be ended
        self.delete.setEnabled(is_chosen and not is_owed)
        for widget in (self.review, self.export):
            widget.setEnabled(bool(summary))
        self.undo.setVisible(bool(self._listing.deleted))


def _matching(
    entries: list[Entry], words: list[str], texts: dict[tuple[str, int], str], look: Look
) -> list[Entry]:
    found = []
    for entry in entries:
        key = entry.name, entry.changed
        if key not in texts:
            summary = entry.summary
            texts[key] = " ".join(
                [*row_texts(entry, look), summary.variant if summary else ""]
            ).casefold()
        if all(word in texts[key] for word in words):
            found.append(entry)
    return found
