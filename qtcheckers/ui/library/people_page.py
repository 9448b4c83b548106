"""The People page: each name's games, head-to-head scores and ratings, and a rated game."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF, QShowEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget
from shiboken6 import isValid

from ...library.ladder import Rating
from ...library.people import RATED_SEATS, Person, people
from ...session.listing import LibraryListing
from ...session.scores import Scores
from ...table.commands import LONGEST_NAME
from ..look.colours import faded
from ..support.language import counted, tr
from ..support.widgets import (
    STRETCH,
    button,
    clipped,
    column,
    holding,
    label,
    page,
    row,
    scrolling,
    styled,
    wrapping_list,
)
from ..words.names import player_name
from .files import Files


class _RatingGraph(QWidget):
    """A rating after each game, in the band that it is known to."""

    def __init__(self) -> None:
        super().__init__()
        self.ratings: Sequence[Rating] = ()
        self.setMinimumHeight(80)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.ratings:
            return
        ratings = [*self.ratings, *self.ratings][: max(2, len(self.ratings))]
        low = 100 * (min(rating.rating for rating in ratings) // 100 - 1)
        high = 100 * (max(rating.rating for rating in ratings) // 100 + 2)
        box = QRectF(self.rect()).adjusted(self.fontMetrics().horizontalAdvance("00000"), 8, -4, -8)

        def line(margins: int) -> list[QPointF]:
            heights = ((r.rating + margins * r.margin - low) / (high - low) for r in ratings)
            step = box.width() / (len(ratings) - 1)
            return [
                QPointF(box.left() + n * step, box.bottom() - box.height() * h)
                for n, h in enumerate(heights)
            ]

        accent = self.palette().highlight().color()
        quiet = self.palette().placeholderText().color()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(quiet)
            for value, y in ((high, box.top()), (low, box.bottom())):
                painter.drawText(
                    QRectF(0, y - 9, box.left() - 5, 18),
                    Qt.AlignmentFlag.AlignRight,
                    f"{value:.0f}",
                )
            painter.setClipRect(box)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(accent, 0.16))
            painter.drawPolygon(QPolygonF(line(1) + line(-1)[::-1]))
            painter.setPen(QPen(accent, 2.2))
            painter.drawPolyline(QPolygonF(line(0)))


class _RatingCard(QFrame):
    """One of a person's two ratings, with the game that fits it."""

    def __init__(self, seats: int, play: Callable[[], object]) -> None:
        super().__init__()
        self.seats = seats
        self.rating = label(scale=1.6, bold=True)
        self.basis = label(role="quiet", wrap=True)
        self.graph, self.play = _RatingGraph(), button("", play, "main")
        title = label(tr("Two players") if seats == 2 else tr("Six players"), bold=True)
        layout = column(title, self.rating, self.basis, self.graph, self.play)
        layout.setStretch(3, 1)
        layout.setSpacing(3)
        self.setLayout(layout)
        styled(self, "panel")

    def show_person(self, person: Person) -> None:
        ratings = person.ratings[self.seats][1:]
        self.rating.setText(
            f"{ratings[-1].rating:.0f} ± {ratings[-1].margin:.0f}" if ratings else tr("Unrated")
        )
        self.basis.setText(counted("{count} rated game", "{count} rated games", len(ratings)))
        self.graph.ratings = ratings
        self.graph.update()
        self.play.setText(tr("Play step {number}, rated", number=person.fitting_step(self.seats)))
        if person.unfinished_rated:
            self.play.setText(tr("Finish or resign your rated game"))


class PeoplePage(QWidget):
    """Owns the people as last worked out, and the names that were typed here."""

    def __init__(
        self,
        listing: LibraryListing,
        scores: Scores,
        files: Files,
        known: Callable[[], list[str]],
        back: Callable[[], object],
    ) -> None:
        super().__init__()
        self._listing, self._files, self._known = listing, files, known
        self._people: list[Person] = []
        self._wanted = ""
        self.names = wrapping_list(tr("People"))
        self.names.currentRowChanged.connect(self._show_person)
        self.new_name = QLineEdit(maxLength=LONGEST_NAME, placeholderText=tr("Add a name"))
        self.new_name.setAccessibleName(tr("Add a name"))
        self.new_name.returnPressed.connect(self._add)
        self.name = clipped(label(scale=1.6, bold=True))
        self.tally = label(role="quiet")
        self.cards = [
            _RatingCard(seats, partial(self._play, scores, seats)) for seats in RATED_SEATS
        ]
        self.against = QTreeWidget()
        self.against.setRootIsDecorated(False)
        self.against.setMinimumHeight(110)
        self.against.setHeaderLabels([tr("Against"), tr("Won"), tr("Shared"), tr("Lost")])
        self.against.setAccessibleName(tr("Head to head"))
        self.against.header().setStretchLastSection(False)
        self.against.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        note = tr("A rated game has no undo and no hints. The scale is this engine's own.")
        details = column(
            self.name,
            self.tally,
            row(*self.cards),
            label(note, wrap=True, role="quiet"),
            self.against,
        )
        details.setStretch(2, 3)
        details.setStretch(4, 2)
        self._details = holding(details)
        self._nobody = label(
            tr("Add your name, and it will remember your games and your rating."), wrap=True
        )
        left = holding(column(self.names, self.new_name))
        left.setFixedWidth(190)
        right = column(self._nobody, self._details, STRETCH)
        right.setStretch(1, 1)
        self.setLayout(page(tr("People"), back, row(left, scrolling(holding(right)))))
        listing.listed.connect(self._work_out)
        listing.records_changed.connect(self._work_out)
        self._show_person()

    def showEvent(self, event: QShowEvent) -> None:
        self._listing.refresh()
        self.names.setFocus()

    def _add(self) -> None:
        self._wanted = self.new_name.text().strip()
        self.new_name.clear()
        self._work_out()

    def _play(self, scores: Scores, seats: int) -> None:
        person = self._people[self.names.currentRow()]
        owed = (
            e.path
            for e in self._listing.entries
            if e.summary and e.summary.id == person.unfinished_rated
        )
        if path := next(owed, None) if person.unfinished_rated else None:
            self._files.resume(path)
        else:
            scores.play_rated(person, seats)

    def _work_out(self) -> None:
        if self.isVisible():
            summaries = filter(None, (entry.summary for entry in self._listing.entries))
            also = [*self._known(), self._wanted]
            self._listing.read(
                partial(people, summaries, self._listing.records, also), self._show_people
            )

    def _show_people(self, found: list[Person]) -> None:
        if not isValid(self):
            return
        keys = [person.name.casefold() for person in found]
        wanted = self._wanted.casefold()
        self.names.clear()
        self._people = found
        self.names.addItems([person.name for person in found])
        self.names.setCurrentRow(keys.index(wanted) if wanted in keys else 0)
        self._show_person()
        if not found:
            self.new_name.setFocus()

    def _show_person(self) -> None:
        index = self.names.currentRow()
        self._details.setVisible(index >= 0)
        self._nobody.setVisible(index < 0)
        if index < 0:
            return
        person = self._people[index]
        self._wanted = person.name
        self.name.setText(person.name)
        wins = counted("{count} win", "{count} wins", person.wins)
        self.tally.setText(f"{counted('{count} game', '{count} games', person.games)} · {wins}")
        for card in self.cards:
            card.show_person(person)
        self.against.clear()
        by_games = sorted(person.against.items(), key=lambda pair: -sum(vars(pair[1]).values()))
        for (name, player), score in by_games:
            cells = [name or player_name(player), *map(str, vars(score).values())]
            self.against.addTopLevelItem(QTreeWidgetItem(cells))
