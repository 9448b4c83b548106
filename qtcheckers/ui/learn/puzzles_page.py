"""Every puzzle, with a tick on those that are solved."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QProgressBar, QWidget

from ...library.puzzles import bundled_puzzles
from ...session.listing import LibraryListing
from ...session.practice import Practice
from ..look.colours import faded
from ..support.language import counted, mark, tr
from ..support.widgets import button, column, label, page, tooltip
from .cards import task_text

_KINDS = {"finish": mark("Finish"), "chain": mark("Chain"), "ladder": mark("Ladder")}


class PuzzlesPage(QWidget):
    """Shows the practice's puzzles, and the records' progress."""

    def __init__(
        self, practice: Practice, listing: LibraryListing, back: Callable[[], object]
    ) -> None:
        super().__init__()
        self._practice, self._listing = practice, listing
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
        self.next = button(tr("Next unsolved"), practice.start_unsolved, "main")
        self.setLayout(
            page(tr("Puzzles"), back, column(self.tally, self.progress, self.tiles), self.next)
        )
        listing.records_changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()
        self.next.setFocus()

    def _start(self, item: QListWidgetItem) -> None:
        self._practice.start_puzzle(self.tiles.row(item))

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        puzzles = self._practice.puzzles
        solved = set(self._listing.records.solved)
        bundled = len(bundled_puzzles())
        count = sum(puzzle.id in solved for puzzle in puzzles)
        own = counted(
            "{count} is a chain that you missed in a game.",
            "{count} are chains that you missed in your games.",
            len(puzzles) - bundled,
        )
        tally = tr(
            "{count} of {total} solved. They get harder as you go.", count=count, total=len(puzzles)
        )
        self.tally.setText(f"{tally} {own}" if len(puzzles) > bundled else tally)
        self.progress.setRange(0, len(puzzles))
        self.progress.setValue(count)
        self.next.setEnabled(count < len(puzzles))
        self.tiles.clear()
        size = QSize(78, 2 * self.fontMetrics().height() + 18)
        accent = self.palette().highlight().color()
        for number, puzzle in enumerate(puzzles, 1):
            kind = tr("Yours") if number > bundled else tr(_KINDS[puzzle.kind])
            is_solved = puzzle.id in solved
            item = QListWidgetItem(f"{number}{' ✓' * is_solved}\n{kind}")
            item.setSizeHint(size)
            item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            item.setToolTip(tooltip(task_text(puzzle)))
            item.setBackground(faded("#2e9e52", 0.35) if is_solved else faded(accent, 0.1))
            self.tiles.addItem(item)
