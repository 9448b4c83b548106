"""Rates one strategy in the background, with progress and a way to cancel."""

from functools import partial
from threading import Event
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QProgressBar, QWidget

from ...players.entries import Entry
from ...players.workers import Workers
from ..support.language import tr
from ..support.widgets import STRETCH, button, combo, fill, label, row
from ..words.names import strategy_name

if TYPE_CHECKING:
    from ...arena.placing import Placing

_JOBS = 2  # in processes of their own, so no plugin's code and no compiling comes near the window


class RatingRow(QWidget):
    """Owns the rating that is under way."""

    def __init__(self, workers: Workers) -> None:
        super().__init__()
        self._workers = workers
        self._running: Event | None = None
        self.strategy = combo(tr("Strategy to rate"), lambda: None)
        self.strategy.setMinimumContentsLength(12)
        self.rate = button("", self._start_or_cancel)
        self.progress, self.result = QProgressBar(textVisible=False), label()
        self.progress.setAccessibleName(tr("Progress of the rating"))
        layout = row(self.strategy, self.rate, self.progress, self.result, STRETCH)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self._refresh()

    def offer(self, entries: list[Entry]) -> None:
        if not self._running:
            fitting = (e for e in entries if not e.is_analyst and e.plays("classic", 2))
            fill(
                self.strategy, ((strategy_name(entry.name), entry.name) for entry in fitting), None
            )
            self._refresh()

    def cancel(self) -> None:
        if self._running:
            self._running.set()
        self._running = None
        self._refresh()

    def _start_or_cancel(self) -> None:
        if self._running:
            self.cancel()
            return
        run = self._running = Event()
        self.destroyed.connect(lambda: run.set())
        self.result.clear()
        self.progress.setValue(0)
        worker, name = self._workers.new("rating"), self.strategy.currentData()
        worker.submit(
            partial(self._rate, name, run),
            partial(self._show, run, name),
            partial(self._finish, run),
        )
        worker.retire()
        self._refresh()

    def _rate(self, name: str, run: Event) -> "Placing":
        from ...arena.placing import rate  # late: NumPy is slow to import

        def progress(done: int, total: int) -> None:
            self._workers.post(partial(self._show_progress, run, 100 * done // total))

        return rate(name, jobs=_JOBS, progress=progress, cancel=run)

    def _show_progress(self, run: Event, percent: int) -> None:
        if not run.is_set():
            self.progress.setValue(percent)

    def _show(self, run: Event, name: str, found: "Placing") -> None:
        text = tr("{name}: {rating} ± {margin}, about step {step}")
        self._finish(
            run,
            text.format(
                name=strategy_name(name),
                rating=round(found.rating),
                margin=round(found.margin),
                step=found.step,
            ),
        )

    def _finish(self, run: Event, outcome: object) -> None:
        if not run.is_set():
            self.result.setText(str(outcome))
            self.cancel()

    def _refresh(self) -> None:
        self.rate.setText(tr("Cancel") if self._running else tr("Rate"))
        self.rate.setEnabled(bool(self.strategy.count()))
        self.strategy.setEnabled(not self._running)
        self.progress.setVisible(bool(self._running))
