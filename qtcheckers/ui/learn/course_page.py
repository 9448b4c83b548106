"""The course: its chapters with one person's progress, the opening book and the puzzles."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from ...library.course import chapter_named, chapters
from ...library.training import puzzle_of_the_day
from ..models import Models
from ..support.language import tr
from ..support.widgets import (
    column,
    combo,
    fill,
    holding,
    line_height,
    page,
    row,
    scaled_size,
    scrolling,
    wrapping_list,
)
from .chapter import ChapterView
from .demo_board import DemoBoard
from .explorer import ExplorerView, Results, results_of
from .trainer import TrainerView

BOOK, PUZZLES = "opening book", "puzzles"  # the topics that are no chapter
_SIDE_WIDTH = 320


class CoursePage(QWidget):
    """Owns the topic on show, and its view."""

    def __init__(
        self, models: Models, known: Callable[[], list[str]], back: Callable[[], object]
    ) -> None:
        super().__init__()
        self._practice, self._listing, self._known = models.practice, models.listing, known
        self._has_chosen = False
        self.topic = ""
        self.view: ChapterView | ExplorerView | TrainerView | None = None
        self.learner = combo(tr("Who learns"), self._choose_learner)
        self.learner.setMinimumWidth(scaled_size(150))
        self.topics = wrapping_list(tr("Chapters"))
        self._names = [*(chapter.name for chapter in chapters()), BOOK, PUZZLES]
        self.topics.addItems(self._names)
        self.topics.setSpacing(1)
        self.topics.currentRowChanged.connect(self._choose_topic)
        self.board = DemoBoard(models.looks, models.preferences)
        self._scroller = scrolling(QWidget())
        side = column(self.topics, holding(column(self._scroller), "panel", 2))
        side.setStretch(1, 1)
        self._side = holding(side)
        self.setLayout(page(tr("Learn to play"), back, row(self._side, self.board), self.learner))
        self._listing.records_changed.connect(self._refresh)
        self._listing.listed.connect(self._refresh)

    def show_topic(self, topic: str = "") -> None:
        """By default the first chapter that has something left to do."""
        self._offer_learners()
        passed = self._practice.solver.passed
        unfinished = (c.name for c in chapters() if any(e.id not in passed for e in c.exercises))
        self.topic = topic or next(unfinished, PUZZLES)
        if self.topic == BOOK:
            self.view = ExplorerView(self.board)
        elif self.topic == PUZZLES:
            self.view = TrainerView(self._practice)
            daily = puzzle_of_the_day(date.today()).record().game.position
            self.board.show_position(daily, daily.to_move)
        else:
            self.view = ChapterView(chapter_named(self.topic), self._practice, self.board)
        self._scroller.setWidget(self.view)
        self.view.setAutoFillBackground(False)
        self.topics.setCurrentRow(self._names.index(self.topic))
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.setFixedWidth(min(scaled_size(_SIDE_WIDTH), self.width() // 2))
        whole_list = len(self._names) * (self.topics.sizeHintForRow(0) + 2) + line_height(self)
        self.topics.setFixedHeight(min(whole_list, 2 * self.height() // 5))

    def _choose_topic(self, index: int) -> None:
        if self._names[index] != self.topic:
            self.show_topic(self._names[index])

    def _choose_learner(self) -> None:
        self._practice.name, self._has_chosen = self.learner.currentData(), True
        self._refresh()

    def _offer_learners(self) -> None:
        """At first it is whoever practised last."""
        recent = [attempt.name for attempt in reversed(self._listing.records.attempts)]
        every = [*filter(None, (*recent, *self._known(), *self._listing.names)), ""]
        names: dict[str, str] = {}
        for name in every:
            names.setdefault(name.casefold(), name)
        wanted = self._practice.name if self._has_chosen else every[0]
        self._practice.name = names.get(wanted.casefold(), every[0])
        items = ((name or tr("Guest"), name) for name in names.values())
        fill(self.learner, items, self._practice.name)

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        self._offer_learners()
        passed, texts = self._practice.solver.passed, []
        for number, chapter in enumerate(chapters(), 1):
            done, count = sum(e.id in passed for e in chapter.exercises), len(chapter.exercises)
            progress = "✓" if done == count else f"{done}/{count}" if done else ""
            texts.append(f"{number}  {tr(chapter.title)}   {progress}")
        for index, text in enumerate((*texts, tr("Opening book"), tr("Puzzles"))):
            self.topics.item(index).setText(text)
        if isinstance(self.view, ChapterView):
            self.view.show_progress(passed)
        elif isinstance(self.view, TrainerView):
            self.view.refresh()
        else:
            count_results = partial(results_of, self._practice.name, self._listing.entries)
            self._listing.read(count_results, self._show_results)

    def _show_results(self, results: Results) -> None:
        if isValid(self) and isinstance(self.view, ExplorerView):
            self.view.show_results(results)
