"""Every move of every line. Choosing one moves the cursor, and changes nothing."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QPointF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ...core.move import Move
from ...core.tree import Tree
from ...library.reviews import BLUNDER
from ...session.cursor import Cursor
from ...session.session import Session
from ..look.colours import faded
from ..look.themes import Looks
from ..support.language import tr
from ..support.widgets import tooltip
from ..words.names import Names
from ..words.phrases import event_text, move_text

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_INDENT, _DEEPEST_INDENT = 12, 5


@dataclass(frozen=True, slots=True)
class _Row:
    node: int
    depth: int
    is_fork: bool


class _Outline(QAbstractListModel):
    """Owns the rows, and the tree that they are rows of."""

    def __init__(self, session: Session, looks: Looks, parent: QObject) -> None:
        super().__init__(parent)
        self.session, self.looks = session, looks
        self.rows: list[_Row] = []
        self.tree: Tree | None = None
        self.mistakes: Mapping[int, float] = {}  # each one's cost, by its node

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        """The whole sentence, for screen readers and the tooltip."""
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole) or not self.tree:
            return None
        row, look = self.rows[index.row()], self.looks.now
        node = self.tree[row.node]
        names = Names(self.session.state.record, look)
        remarks = [
            tr("side line") if row.depth else "",
            tr("a mistake") if row.node in self.mistakes else "",
        ]
        text = event_text(node.game, names, look.has_numbers)
        text = " – ".join(filter(None, [text, *remarks, node.comment]))
        return text if role == Qt.ItemDataRole.DisplayRole else tooltip(text)

    def show_tree(self, tree: Tree | None) -> None:
        if tree is self.tree:
            return
        rows = [_Row(*entry) for entry in tree.outline()] if tree else []
        known = len(self.rows)
        if rows[:known] != self.rows:
            self.beginResetModel()
            self.tree, self.rows = tree, rows
            self.endResetModel()
        elif len(rows) > known:
            self.beginInsertRows(_ROOT, known, len(rows) - 1)
            self.tree, self.rows = tree, rows
            self.endInsertRows()
        self.tree = tree


class _Painter(QStyledItemDelegate):
    """Draws a row: its round, the mover's colour, the move, and its marks."""

    def __init__(self, outline: _Outline) -> None:
        super().__init__(outline)
        self._outline = outline

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, option.fontMetrics.height() + 7)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        outline, palette, box = self._outline, option.palette, option.rect
        if not outline.tree:
            return
        row, look = outline.rows[index.row()], outline.looks.now
        node, quiet = outline.tree[row.node], palette.placeholderText().color()
        before, event = node.game.previous, node.game.event
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, faded(palette.highlight().color(), 0.25))
        left = box.left() + 6 + _INDENT * min(row.depth, _DEEPEST_INDENT)
        painter.setPen(QPen(quiet, 1.5))
        if row.depth:
            painter.drawLine(left - 7, box.top() + 5 * row.is_fork, left - 7, box.bottom() + 1)
        middle = Qt.AlignmentFlag.AlignVCenter
        if before and isinstance(event, Move):
            number = option.fontMetrics.horizontalAdvance("00.")
            painter.drawText(
                left, box.top(), number + 8, box.height(), middle, f"{before.rounds + 1}."
            )
            painter.setPen(faded(palette.text().color(), 0.6))
            painter.setBrush(
                look.colour(outline.session.state.record.seats[before.position.owner].colour)
            )
            painter.drawEllipse(QPointF(left + number + 10, box.center().y() + 1), 5.5, 5.5)
            left += number + 22
            text = move_text(before.position, event, look.has_numbers)
        else:
            text = event_text(node.game, Names(outline.session.state.record, look))
        cost = outline.mistakes.get(row.node)
        marks = "✎ " * bool(node.comment) + (
            "" if cost is None else "??" if cost >= BLUNDER else "?"
        )
        area = box.adjusted(left - box.left(), 0, -6, 0)
        painter.setPen(palette.brightText().color() if cost else quiet)
        painter.drawText(area, middle | Qt.AlignmentFlag.AlignRight, marks)
        room = area.width() - option.fontMetrics.horizontalAdvance(marks)
        painter.setPen(quiet if row.depth else palette.text().color())
        painter.drawText(
            area, middle, option.fontMetrics.elidedText(text, Qt.TextElideMode.ElideRight, room)
        )
        painter.restore()


class MoveList(QListView):
    """Shows the session's tree and cursor."""

    pointed_at = Signal(object)  # the Game that a row stands for, or None

    def __init__(self, session: Session, cursor: Cursor, looks: Looks) -> None:
        super().__init__()
        self._session, self._cursor = session, cursor
        self._outline = _Outline(session, looks, self)
        self._is_following = False
        self._marks: object = None
        self.setModel(self._outline)
        self.setItemDelegate(_Painter(self._outline))
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(tr("Moves"))
        self.selectionModel().currentRowChanged.connect(self._look_at)
        self.entered.connect(self._point_at)

    def refresh(self, mistakes: Mapping[int, float]) -> None:
        session, outline = self._session, self._outline
        self._is_following, outline.mistakes = True, mistakes
        outline.show_tree(session.state.tree if session.is_open else None)
        if session.is_open:
            backwards = range(len(outline.rows) - 1, -1, -1)
            cursor = self._cursor.number
            self.setCurrentIndex(
                outline.index(next(n for n in backwards if outline.rows[n].node == cursor))
            )
        self._is_following = False
        self._repaint_if_changed()

    def _repaint_if_changed(self) -> None:
        """New rows and the selection repaint themselves; a whole list takes longer than a frame."""
        outline = self._outline
        nodes = outline.tree.nodes.items() if outline.tree else ()
        commented = [number for number, node in nodes if node.comment]
        marks = (
            self._session.is_open and self._session.notebook,
            outline.looks.now,
            outline.mistakes,
            commented,
        )
        if marks != self._marks:
            self._marks = marks
            self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed_at.emit(None)

    def _look_at(self, index: QModelIndex) -> None:
        if index.isValid() and not self._is_following:
            self._cursor.look_at(self._outline.rows[index.row()].node)

    def _point_at(self, index: QModelIndex) -> None:
        if self._outline.tree:
            self.pointed_at.emit(self._outline.tree[self._outline.rows[index.row()].node].game)
