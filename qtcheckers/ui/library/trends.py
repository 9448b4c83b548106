"""The cards on a person's page: each has a figure, and its trend."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QFrame, QWidget

from ...library.ladder import Rating
from ...library.people import Person
from ...library.training import Solver
from ..look.colours import faded
from ..support.language import counted, tr
from ..support.widgets import column, label, line_height, scaled_size, styled
from ..words.phrases import puzzle_rating_text, rating_text, settling_text


class _Graph(QWidget):
    """A figure after each game, in the band that it is known to."""

    def __init__(self, ratings: Sequence[Rating], unit: int) -> None:
        super().__init__()
        self._unit = unit  # the scale ends at multiples of it
        self.ratings = ratings
        self.setMinimumHeight(scaled_size(70))

    def paintEvent(self, event: QPaintEvent) -> None:
        ratings = [*self.ratings, *self.ratings][: max(2, len(self.ratings))]
        low = self._unit * (min(rating.rating for rating in ratings) // self._unit)
        high = self._unit * -(-max(rating.rating for rating in ratings) // self._unit)
        low -= self._unit * (low == high)
        left, half = self.fontMetrics().horizontalAdvance("00000"), line_height(self) / 2
        box = QRectF(self.rect()).adjusted(left, half, -4, -half)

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
                    QRectF(0, y - 20, box.left() - 5, 40),
                    Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter,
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

    def __init__(
        self, title: str, figure: str, basis: str, trend: Sequence[Rating], unit: int
    ) -> None:
        super().__init__()
        self.figure, self.graph = label(figure, scale=1.6, bold=True), _Graph(trend, unit)
        self.basis = label(basis, role="quiet", wrap=True)
        layout = column(label(title, scale=1.1, bold=True), self.figure, self.basis, self.graph)
        layout.setStretch(3, 1)
        layout.setSpacing(3)
        self.setLayout(layout)
        styled(self, "panel")


def accuracy_card(shares: Sequence[float]) -> TrendCard | None:
    if not shares:
        return None
    basis = counted(
        "In the last of {count} reviewed game", "In the last of {count} reviewed games", len(shares)
    )
    trend = [Rating(share, 0) for share in shares]
    return TrendCard(tr("Accuracy"), f"{shares[-1]:.0f}%", basis, trend, 10)


def puzzle_card(solver: Solver) -> TrendCard | None:
    if len(solver.ratings) < 2:
        return None
    basis = counted("{count} puzzle solved", "{count} puzzles solved", len(solver.solved))
    trend = [Rating(rating, 0) for rating in solver.ratings]
    return TrendCard(tr("Puzzles"), puzzle_rating_text(solver), basis, trend, 100)


def rating_card(person: Person, seats: int) -> TrendCard | None:
    if not (ratings := person.ratings[seats][1:]):
        return None
    games = counted("{count} rated game", "{count} rated games", len(ratings))
    basis = "\n".join(filter(None, (games, settling_text(len(ratings)))))
    title = tr("Two players") if seats == 2 else tr("Six players")
    return TrendCard(title, rating_text(ratings), basis, ratings, 200)
