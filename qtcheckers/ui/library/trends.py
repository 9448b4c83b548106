"""The cards on a person's page: each has a figure, and its trend."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QFrame, QWidget

from ...library.ladder import Rating
from ...library.people import Person
from ...library.training import Solver
from ..look.colours import faded
from ..support.language import counted, tr
from ..support.widgets import button, column, label, styled
from ..words.phrases import puzzle_rating_text, rating_text, settling_text


class _Graph(QWidget):
    """A figure after each game, in the band that it is known to."""

    def __init__(self, unit: int) -> None:
        super().__init__()
        self._unit = unit  # the scale ends at multiples of it
        self.ratings: Sequence[Rating] = ()
        self.setMinimumHeight(56)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.ratings:
            return
        ratings = [*self.ratings, *self.ratings][: max(2, len(self.ratings))]
        low = self._unit * (min(rating.rating for rating in ratings) // self._unit)
        high = self._unit * -(-max(rating.rating for rating in ratings) // self._unit)
        low -= self._unit * (low == high)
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


class TrendCard(QFrame):
    """Owns the labels and the graph."""

    def __init__(self, title: str, unit: int, *extras: QWidget) -> None:
        super().__init__()
        self.figure, self.graph = label(scale=1.6, bold=True), _Graph(unit)
        self.basis = label(role="quiet", wrap=True)
        layout = column(label(title, bold=True), self.figure, self.basis, self.graph, *extras)
        layout.setStretch(3, 1)
        layout.setSpacing(3)
        self.setLayout(layout)
        styled(self, "panel")

    def show_trend(self, figure: str, basis: str, trend: Sequence[Rating]) -> None:
        self.figure.setText(figure)
        self.basis.setText(basis)
        self.graph.ratings = trend
        self.graph.update()

    def show_accuracies(self, shares: Sequence[float]) -> None:
        basis = counted(
            "In the last of {count} reviewed game",
            "In the last of {count} reviewed games",
            len(shares),
        )
        if shares:
            self.show_trend(f"{shares[-1]:.0f}%", basis, [Rating(share, 0) for share in shares])
        else:
            self.show_trend("–", tr("Review a finished game to see it."), ())

    def show_solver(self, solver: Solver) -> None:
        basis = counted("{count} puzzle solved", "{count} puzzles solved", len(solver.solved))
        trend = [Rating(rating, 0) for rating in solver.ratings] if solver.attempts else []
        self.show_trend(puzzle_rating_text(solver) if trend else tr("Unrated"), basis, trend)


class RatingCard(TrendCard):
    """One of a person's two ratings, with the game that fits it."""

    def __init__(self, seats: int, play: Callable[[], object]) -> None:
        widget = button("", play, "main")
        super().__init__(tr("Two players") if seats == 2 else tr("Six players"), 200, widget)
        self.seats, self.play = seats, widget

    def show_person(self, person: Person) -> None:
        ratings = person.ratings[self.seats][1:]
        games = counted("{count} rated game", "{count} rated games", len(ratings))
        basis = "\n".join(filter(None, (games, settling_text(len(ratings)) if ratings else "")))
        self.show_trend(rating_text(ratings) if ratings else tr("Unrated"), basis, ratings)
        self.play.setText(tr("Play step {number}, rated", number=person.fitting_step(self.seats)))
        if person.unfinished_rated:
            self.play.setText(tr("Finish or resign your rated game"))
