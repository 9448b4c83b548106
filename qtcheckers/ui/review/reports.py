"""How each person played, with a link to each moment that it speaks of."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from ...library.reviews import Judged, Report, report
from ...session.cursor import Cursor
from ...session.session import Session
from ..support.language import counted, tr
from ..support.widgets import button, clipped, column, holding, label
from ..words.names import Names

Line = tuple[str, int | None]  # a text, and the node that it leads to


class Reports(QWidget):
    """Owns the labels and links. The people at this screen come first."""

    def __init__(self, session: Session, cursor: Cursor) -> None:
        super().__init__()
        self._session, self._cursor = session, cursor
        self.shown: dict[str, list[Line]] = {}
        self._basis: object = None
        self._content = QWidget()
        self._layout = column(self._content)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(self._layout)

    def show_reports(self, judged: Sequence[Judged], names: Names) -> None:
        session = self._session
        people = sorted(session.state.record.people, key=lambda p: p[0] not in session.people_here)
        basis = [move.before for move in judged], [names[person[0]] for person in people]
        if basis == self._basis:
            return
        self._basis, layout, self.shown = basis, column(), {}
        layout.setSpacing(0)
        for person in people if judged else ():
            lines = self.shown[names[person[0]]] = list(self._lines(report(judged, person)))
            layout.addSpacing(8)
            layout.addWidget(clipped(label(names[person[0]], bold=True)))
            for text, node in lines:
                link = button(text, partial(self._cursor.look_at, node), "jump")
                layout.addWidget(label(text, wrap=True) if node is None else link)
        self._content.hide()
        self._content.deleteLater()
        self._content = holding(layout)
        self._layout.addWidget(self._content)

    def _lines(self, found: Report) -> Iterator[Line]:
        tree, count = self._session.state.tree, len(found.mistakes)
        mistakes = counted("{count} mistake", "{count} mistakes", count)
        if found.accuracy is not None:
            share = round(found.accuracy)
            yield tr("Accuracy {share}%; {mistakes}", share=share, mistakes=mistakes), None
        if chain := found.longest_chain:
            jumps = counted("{count} jump", "{count} jumps", len(chain.move.path) - 1)
            yield tr("Longest chain: {jumps}", jumps=jumps), chain.node
        if (missed := found.longest_missed) and missed.missed_chain:
            jumps = counted("{count} jump", "{count} jumps", len(missed.missed_chain.path) - 1)
            yield tr("Longest missed: {jumps}", jumps=jumps), tree[missed.node].parent
        if turn := found.turning_point:
            text = (
                tr("Took the lead in round {round}")
                if found.ended_ahead
                else tr("Lost the lead in round {round}")
            )
            yield text.format(round=turn.before.rounds + 1), tree[turn.node].parent
