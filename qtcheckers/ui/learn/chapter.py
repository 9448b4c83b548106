"""One chapter: its idea on the board, and its exercises."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ...library.course import Chapter, shown_by
from ...session.practice import Practice
from ..support.language import tr
from ..support.widgets import STRETCH, button, column, label, row, styled, tooltip
from .demo_board import DemoBoard


class ChapterView(QWidget):
    """Owns which slide is on show."""

    def __init__(self, chapter: Chapter, practice: Practice, board: DemoBoard) -> None:
        super().__init__()
        self._chapter, self._practice, self._board = chapter, practice, board
        self._slide = 0
        self.text, self._number = label(wrap=True, scale=1.15), label(role="quiet")
        self.back = button("‹ " + tr("Back"), partial(self._turn, -1))
        self.next = button("", self._go_on, "main")
        self.exercises = [
            button("", partial(practice.start_exercise, chapter, index), "link")
            for index in range(len(chapter.exercises))
        ]
        layout = column(
            label(tr(chapter.title), scale=1.4, bold=True, wrap=True),
            self.text,
            row(self.back, STRETCH, self._number, STRETCH, self.next),
            label(tr("Exercises"), bold=True),
        )
        for first in range(0, len(self.exercises), 4):
            layout.addLayout(row(*self.exercises[first : first + 4], STRETCH))
        layout.addStretch()
        layout.setSpacing(10)
        self.setLayout(layout)
        self._turn(0)

    def show_progress(self, passed: frozenset[str]) -> None:
        pairs = zip(self._chapter.exercises, self.exercises, strict=True)
        for number, (exercise, widget) in enumerate(pairs, 1):
            name = tr("Game") if exercise.kind == "game" else str(number)
            is_passed = exercise.id in passed
            styled(widget, "link" if is_passed else "").setText(name + " ✓" * is_passed)
            widget.setToolTip(tooltip(tr("Done") if is_passed else ""))

    def _turn(self, by: int) -> None:
        self._slide += by
        slides = self._chapter.slides
        self.text.setText(tr(slides[self._slide].text))
        self._number.setText(f"{self._slide + 1}/{len(slides)}")
        self.back.setEnabled(self._slide > 0)
        self.next.setText((tr("Next") if self._slide + 1 < len(slides) else tr("Try it")) + " ›")
        self._board.play(shown_by(slides[self._slide]))

    def _go_on(self) -> None:
        if self._slide + 1 < len(self._chapter.slides):
            self._turn(1)
        else:
            passed, exercises = self._practice.solver.passed, self._chapter.exercises
            first = next((n for n, one in enumerate(exercises) if one.id not in passed), 0)
            self._practice.start_exercise(self._chapter, first)
