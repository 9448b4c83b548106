"""A game of the library as a row: a small picture of its board, and three lines."""

from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPointF,
    Qt,
)
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QApplication, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ...core.board import HOLES, STAR_SIZES, star_holes
from ...core.paths import EMPTY
from ...library.index import Entry
from ...library.summary import Player, Summary
from ..board.geometry import DISC_RADIUS, SPACING, frame_scale, point_of
from ..look.colours import faded
from ..look.themes import Look, Looks
from ..support.language import tr
from ..support.widgets import Index, line_height
from ..words.names import listed, player_name, variant_title
from ..words.phrases import date_text, length_text

_ROOT = QModelIndex()


def players_text(summary: Summary, look: Look) -> str:
    def name(player: Player) -> str:
        name, computers = (
            look.name_of(player.seat),
            tr(", ").join(map(player_name, player.computers)),
        )
        if computers and player.is_person:
            return tr("{name} (with {computers})", name=name, computers=computers)
        return f"{name} ({computers})" if computers else name

    return tr(", ").join(map(name, summary.players))


def row_texts(entry: Entry, look: Look) -> tuple[str, str, str]:
    """Who played; when, what and how long; and the result."""
    if not (summary := entry.summary):
        return (
            entry.name,
            date_text(entry.changed // 10**9),
            tr("Damaged: {cause}", cause=entry.problem),
        )
    facts = [
        date_text(summary.date),
        variant_title(summary.variant, summary.variant_title),
        length_text(summary.rounds, len(summary.colours)),
    ]
    winners = [look.name_of(player.seat) for player in summary.winning_players]
    result = tr("Won by {names}", names=listed(winners)) if winners else tr("Nobody wins.")
    if summary.is_tie_of_teams:
        result = tr("A tie between the teams!")
    return (
        players_text(summary, look),
        " · ".join(facts + [tr("rated")] * summary.is_rated),
        result if summary.is_decided else tr("Unfinished"),
    )


class GameRows(QAbstractListModel):
    """Owns the entries on show."""

    def __init__(self, looks: Looks, parent: QObject) -> None:
        super().__init__(parent)
        self.looks = looks
        self.entries: list[Entry] = []

    def show_entries(self, entries: list[Entry]) -> None:
        self.beginResetModel()
        self.entries = entries
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            return ". ".join(row_texts(self.entries[index.row()], self.looks.now))
        return None


class RowPainter(QStyledItemDelegate):
    """Draws one of them."""

    def __init__(self, rows: GameRows) -> None:
        super().__init__(rows)
        self._rows = rows

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, look = self._rows.entries[index.row()], self._rows.looks.now
        box, palette, line = option.rect, QApplication.palette(), line_height(option.widget)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, faded(palette.highlight().color(), 0.3))
            painter.fillRect(box.left(), box.top(), 5, box.height(), palette.highlight())
        inks = palette.text(), palette.placeholderText(), palette.text()
        left = box.left() + box.height() + 10
        top = box.center().y() - 3 * line // 2
        for number, (text, ink) in enumerate(zip(row_texts(entry, look), inks, strict=True)):
            font = painter.font()
            font.setBold(not number)
            painter.setFont(font)
            painter.setPen(ink.color())
            shown = painter.fontMetrics().elidedText(
                text, Qt.TextElideMode.ElideRight, box.right() - left - 6
            )
            painter.drawText(
                left, top + number * line, box.width(), line, Qt.AlignmentFlag.AlignVCenter, shown
            )
        if summary := entry.summary:
            painter.translate(box.left() + box.height() / 2 + 4, box.center().y() + 1)
            painter.scale(*[(box.height() - 6) / 2 / DISC_RADIUS] * 2)
            paint_small_board(painter, summary, look)
        painter.restore()


def paint_small_board(painter: QPainter, summary: Summary, look: Look) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(look.rim, 10))
    painter.setBrush(look.star)
    painter.drawEllipse(QPointF(), DISC_RADIUS, DISC_RADIUS)
    painter.setPen(Qt.PenStyle.NoPen)
    holes = set(HOLES).difference(summary.closed_holes)
    zoom = 1 / frame_scale(next(size for size in STAR_SIZES if holes <= star_holes(size)))
    for hole, cell in enumerate(summary.cells):
        if hole in holes:
            painter.setBrush(
                faded(look.lines, 0.45)
                if cell == EMPTY
                else look.colour(summary.colours[int(cell)])
            )
            radius = zoom * SPACING * (0.2 if cell == EMPTY else 0.5)
            painter.drawEllipse(point_of(hole, 0) * zoom, radius, radius)
