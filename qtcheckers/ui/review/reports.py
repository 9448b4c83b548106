"""How each person played, with a link to each moment that it speaks of."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ...core.seating import Side
from ...library.course import chapter_named
from ...library.reports import Report
from ...session.cursor import Cursor
from ...session.retry import Retry
from ...session.session import Session
from ..support.language import counted, tr
from ..support.widgets import button, clipped, column, holding, label
from ..words.names import Names
from ..words.phrases import tenths
from .mistakes import HABITS

Line = tuple[str, Callable[[], object] | None]  # a text, and what a click on it does


class Reports(QWidget):
    """Owns the labels and links. The people at this screen come first."""

    chapter_wanted = Signal(str)

    def __init__(self, session: Session, cursor: Cursor, retry: Retry) -> None:
        super().__init__()
        self._session, self._cursor, self._retry = session, cursor, retry
        self.shown: dict[str, list[Line]] = {}
        self._basis: object = None
        self._content = QWidget()
        self._layout = column(self._content)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(self._layout)

    def show_reports(self, reports: Mapping[Side, Report], names: Names) -> None:
        here = self._session.people_here
        people = sorted(reports, key=lambda person: person[0] not in here)
        basis = dict(reports), [names[person[0]] for person in people]
        if basis == self._basis:
            return
        self._basis, layout, self.shown = basis, column(), {}
        layout.setSpacing(0)
        for person in people:
            lines = self.shown[names[person[0]]] = list(self._lines(reports[person]))
            if not self._session.state.record.seats[person[0]].computer:
                lines += self._habit_lines(reports[person])
            layout.addSpacing(8)
            layout.addWidget(clipped(label(names[person[0]], bold=True)))
            for text, action in lines:
                layout.addWidget(button(text, action, "jump") if action else label(text, wrap=True))
        self._content.hide()
        self._content.deleteLater()
        self._content = holding(layout)
        self._layout.addWidget(self._content)

    def _lines(self, found: Report) -> Iterator[Line]:
        look_at = self._cursor.look_at
        mistakes = counted("{count} mistake", "{count} mistakes", len(found.mistakes))
        if found.accuracy is not None:
            share = round(found.accuracy)
            yield tr("Accuracy {share}%; {mistakes}", share=share, mistakes=mistakes), None
        if found.opening:
            yield tr("Opening: {name}", name=tr(found.opening)), None
        if left := found.left_book:
            text = tr("Left the book in round {round}", round=left.before.rounds + 1)
            yield text, partial(look_at, left.node)
        if chain := found.longest_chain:
            jumps = counted("{count} jump", "{count} jumps", len(chain.move.path) - 1)
            yield tr("Longest chain: {jumps}", jumps=jumps), partial(look_at, chain.node)
        if turn := found.turning_point:
            text = tr("Lost the lead in round {round}")
            if found.ended_ahead:
                text = tr("Took the lead in round {round}")
            retry = partial(self._retry.start_with, found.slips)
            show = retry if found.slips else partial(look_at, turn.node)
            yield text.format(round=turn.before.rounds + 1), show

    def _habit_lines(self, found: Report) -> Iterator[Line]:
        for habit in found.habits[:1]:
            text = tr("What cost most: {habit}, {moves} moves in all.")
            yield text.format(habit=tr(HABITS[habit.name]), moves=tenths(habit.cost)), None
            title = tr(chapter_named(habit.chapter).title)
            show = partial(self.chapter_wanted.emit, habit.chapter)
            yield tr("Learn: {chapter}", chapter=title), show
