"""The puzzle trainer: who solves, the theme, and every puzzle with how it went."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QProgressBar, QWidget

from ...library.puzzles import bundled_puzzles
from ...session.listing import LibraryListing
from ...session.practice import Practice
from ..look.colours import faded
from ..support.language import mark, tr
from ..support.widgets import STRETCH, button, column, combo, fill, label, page, row, tooltip
from ..words.phrases import puzzle_rating_text
from .cards import task_text

_THEMES = {
    "all": mark("All themes"),
    "chain": mark("Chain"),
    "ladder": mark("Ladder"),
    "finish": mark("Finish"),
    "long-jumps": mark("Long jumps"),
    "own": mark("From your own game"),
}


class PuzzlesPage(QWidget):
    """Shows the practice's puzzles, and the solver's progress."""

    def __init__(
        self,
        practice: Practice,
        listing: LibraryListing,
        known: Callable[[], list[str]],
        back: Callable[[], object],
    ) -> None:
        super().__init__()
        self._practice, self._listing, self._known = practice, listing, known
        self._has_chosen = False
        self.solver, self.theme = (
            combo(tr("Who solves"), self._choose),
            combo(tr("Theme"), self._choose),
        )
        for choice in (self.solver, self.theme):
            choice.setMinimumWidth(150)
        self.rating = label(scale=1.3, bold=True)
        self.tally = label(wrap=True)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Puzzles solved"))
        self.tiles = QListWidget()
        self.tiles.setViewMode(QListWidget.ViewMode.IconMode)
        self.tiles.setUniformItemSizes(True)
        self.tiles.setSpacing(3)
        self.tiles.setMovement(QListWidget.Movement.Static)
        self.tiles.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.tiles.setAccessibleName(tr("Puzzles"))
        for signal in (self.tiles.itemClicked, self.tiles.itemActivated):
            signal.connect(self._start)
        self.daily = button(tr("Puzzle of the day"), practice.start_daily)
        self.next = button(tr("Next puzzle"), practice.start_next, "main")
        choices = row(self.solver, self.theme, STRETCH, self.rating)
        body = column(choices, self.tally, self.progress, self.tiles)
        self.setLayout(page(tr("Puzzles"), back, body, self.daily, self.next))
        listing.records_changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()
        self.next.setFocus()

    def _start(self, item: QListWidgetItem) -> None:
        self._practice.start_puzzle(self._practice.puzzles[self.tiles.row(item)])

    def _choose(self) -> None:
        self._practice.name, self._practice.theme = (
            self.solver.currentData(),
            self.theme.currentData(),
        )
        self._has_chosen = True
        self._refresh()

    def _offer_solvers(self) -> None:
        """At first it is whoever solved last."""
        records = self._listing.records
        recent = [attempt.name for attempt in reversed(records.attempts)]
        every = [
            *filter(None, recent),
            *self._known(),
            *(g.name for g in records.rated.values()),
            "",
        ]
        names: dict[str, str] = {}
        for name in every:
            names.setdefault(name.casefold(), name)
        wanted = self._practice.name.casefold() if self._has_chosen else every[0].casefold()
        self._practice.name = names.get(wanted, every[0])
        fill(
            self.solver,
            ((name or tr("Guest"), name) for name in names.values()),
            self._practice.name,
        )

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        self._offer_solvers()
        fill(self.theme, ((tr(text), key) for key, text in _THEMES.items()), self._practice.theme)
        puzzles, solver = self._practice.puzzles, self._practice.solver
        count = sum(puzzle.id in solver.solved for puzzle in puzzles)
        self.rating.setText(tr("Puzzle rating: {rating}", rating=puzzle_rating_text(solver)))
        tally = tr(
            "{count} of {total} solved. The next one fits your rating, and failed ones come back.",
            count=count,
            total=len(puzzles),
        )
        self.tally.setText(
            tally if puzzles else tr("Chains that you miss in a game become puzzles.")
        )
        self.progress.setRange(0, max(1, len(puzzles)))
        self.progress.setValue(count)
        self.next.setEnabled(count < len(puzzles))
        self.tiles.clear()
        size = QSize(78, 2 * self.fontMetrics().height() + 18)
        numbers = {puzzle.id: number for number, puzzle in enumerate(bundled_puzzles(), 1)}
        for puzzle in puzzles:
            sign, colour = "", faded(self.palette().highlight().color(), 0.1)
            if puzzle.id in solver.solved:
                sign, colour = " ✓", faded("#2e9e52", 0.35)
            elif puzzle.id in solver.failed:
                sign, colour = " ↻", faded("#e08a1e", 0.35)
            item = QListWidgetItem(
                str(numbers.get(puzzle.id) or tr("Yours")) + f"{sign}\n{tr(_THEMES[puzzle.kind])}"
            )
            item.setSizeHint(size)
            item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            item.setToolTip(tooltip(task_text(puzzle)))
            item.setBackground(colour)
            self.tiles.addItem(item)
