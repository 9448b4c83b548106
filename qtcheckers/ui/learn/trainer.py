"""The puzzle trainer, which picks the next puzzle."""

from PySide6.QtWidgets import QProgressBar, QWidget

from ...session.practice import Practice
from ..support.language import mark, tr
from ..support.widgets import STRETCH, button, column, combo, fill, label
from ..words.phrases import puzzle_rating_text

_THEMES = {
    "all": mark("All themes"),
    "chain": mark("Chain"),
    "ladder": mark("Ladder"),
    "finish": mark("Finish"),
    "long-jumps": mark("Long jumps"),
    "own": mark("From your own game"),
}


class TrainerView(QWidget):
    """Shows the solver's rating and progress, in the theme that is chosen."""

    def __init__(self, practice: Practice) -> None:
        super().__init__()
        self._practice = practice
        self.theme = combo(tr("Theme"), self._choose)
        self.rating, self.tally = label(scale=1.15, bold=True, wrap=True), label(wrap=True)
        self._progress = QProgressBar(textVisible=False)
        self._progress.setAccessibleName(tr("Puzzles solved"))
        self.daily = button(tr("Puzzle of the day"), practice.start_daily)
        self.next = button(tr("Next puzzle"), practice.start_next, "main")
        title = label(tr("Puzzles"), scale=1.4, bold=True)
        parts = self.rating, self.theme, self.tally, self._progress, self.next, self.daily
        layout = column(title, *parts, STRETCH)
        layout.setSpacing(10)
        self.setLayout(layout)
        self.refresh()

    def refresh(self) -> None:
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
        self._progress.setRange(0, max(1, len(puzzles)))
        self._progress.setValue(count)
        self.next.setEnabled(count < len(puzzles))

    def _choose(self) -> None:
        self._practice.theme = self.theme.currentData()
        self.refresh()
