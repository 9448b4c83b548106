"""Every move of every line, with a row for each round. Choosing one only moves the cursor."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QObject,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import QPainter, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from ...core.move import Move
from ...core.tree import Tree
from ...formats.record import PERSON
from ...library.puzzles import rows_gained
from ...library.verdicts import BLUNDER
from ...session.cursor import Cursor
from ...session.session import Session
from ..look.colours import faded, ink_on
from ..look.themes import Looks
from ..support.language import tr
from ..support.widgets import Index, line_height, tooltip
from ..words.names import Names
from ..words.phrases import event_text, jumps_text

_ROOT = QModelIndex()
_WORDY_MOVE = Move((0, 3, 14))
_MOST_PICTURES = 600
_LONG_CHAIN = 3  # jumps; such a move stands out


@dataclass
class _Row:
    """Some of one round's moves; or one event that is no move, which takes the whole row."""

    depth: int  # of its side line
    round: int | None
    nodes: dict[int, int] = field(default_factory=dict)  # by column


def _add_rows(rows: list[_Row], tree: Tree, outline: Iterable[tuple[int, int, bool]]) -> None:
    for number, depth, is_fork in outline:
        before = tree[number].game.previous
        if not (before and isinstance(tree[number].game.event, Move)):
            rows.append(_Row(depth, None, {0: number}))
            continue
        column, last = before.position.order.index(before.position.to_move), rows[-1]
        if (
            is_fork
            or (last.depth, last.round) != (depth, before.rounds)
            or column <= max(last.nodes)
        ):
            rows.append(_Row(depth, before.rounds))
        rows[-1].nodes[column] = number


def _without_taken_back(tree: Tree) -> Iterator[tuple[int, int, bool]]:
    """The outline of the game so far, and of the side lines that someone has made on purpose."""
    played, shown = set(tree.ancestry(tree.head)), set[int | None]()
    for number, depth, is_fork in tree.outline():
        node = tree[number]
        is_own_line = depth and (node.player == PERSON if is_fork else node.parent in shown)
        if number in played or is_own_line:
            shown.add(number)
            yield number, depth, is_fork


def _further_moves(old: Tree, new: Tree, last_row: _Row) -> list[int]:
    """The nodes by which the game has gone on from the list's end, if nothing else has changed."""
    added = len(new.nodes) - len(old.nodes)
    if new.start is not old.start or not 0 < added == new.next_number - old.next_number:
        return []
    before, *further = new.line_to(new.head, added + 1)
    is_at_the_end = before == old.head == last_row.nodes[max(last_row.nodes)]
    return further if is_at_the_end and not old[before].children else []


class _Rounds(QAbstractTableModel):
    """Owns the rows, and the tree that they are rows of."""

    def __init__(self, session: Session, looks: Looks, parent: QObject) -> None:
        super().__init__(parent)
        self.session, self.looks = session, looks
        self.rows: list[_Row] = []
        self.tree: Tree | None = None
        self.shows_all = False
        self.mistakes: Mapping[int, float] = {}  # each one's cost, by its node
        self.commented: list[int] = []

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.tree.start.position.order) if self.tree and not parent.isValid() else 0

    def node_at(self, index: Index) -> int | None:
        return self.rows[index.row()].nodes.get(index.column()) if index.isValid() else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return Qt.ItemFlag.NoItemFlags if self.node_at(index) is None else super().flags(index)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation != Qt.Orientation.Vertical or role != Qt.ItemDataRole.DisplayRole:
            return None
        row = self.rows[section]
        return (
            "" if row.round is None else f"({row.round + 1})" if row.depth else f"{row.round + 1}"
        )

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        """The whole sentence, for screen readers and the tooltip."""
        number, roles = (
            self.node_at(index),
            (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole),
        )
        if role not in roles or number is None or not self.tree:
            return None
        node, look = self.tree[number], self.looks.now
        parts = [
            event_text(node.game, Names(self.session.state.record, look), look.has_numbers),
            tr("side line") if self.rows[index.row()].depth else "",
            tr("a mistake") if number in self.mistakes else "",
            node.comment,
        ]
        text = " – ".join(filter(None, parts))
        return text if role == Qt.ItemDataRole.DisplayRole else tooltip(text)

    def show_tree(self, tree: Tree | None, shows_all: bool) -> int:
        """Returns the first row that has changed. A whole list takes longer than a frame."""
        known, is_alike, self.shows_all = len(self.rows), shows_all == self.shows_all, shows_all
        if (
            tree
            and self.tree
            and is_alike
            and (further := _further_moves(self.tree, tree, self.rows[-1]))
        ):
            self._append(tree, further)
            return known
        rows: list[_Row] = []
        if tree:
            _add_rows(rows, tree, tree.outline() if shows_all else _without_taken_back(tree))
        self.commented = [n for n, node in tree.nodes.items() if node.comment] if tree else []
        if tree and self.tree and tree.start is self.tree.start and rows == self.rows:
            self.tree = tree  # as after a comment: the list stays where it was scrolled to
            return known
        self.beginResetModel()
        self.tree, self.rows = tree, rows
        self.endResetModel()
        return 0

    def _append(self, tree: Tree, further: list[int]) -> None:
        """Those moves fill the last row, and then begin new ones."""
        last, rows = len(self.rows) - 1, self.rows[-1:]
        _add_rows(rows, tree, ((number, 0, False) for number in further))
        self.tree = tree
        self.dataChanged.emit(self.index(last, 0), self.index(last, self.columnCount() - 1))
        if new := rows[1:]:
            self.beginInsertRows(_ROOT, last + 1, last + len(new))
            self.rows += new
            self.endInsertRows()


class _Chips(QStyledItemDelegate):
    """Draws a move as a chip in the mover's colour, with the rows that it gained."""

    def __init__(self, rounds: _Rounds) -> None:
        super().__init__(rounds)
        self.pictures: dict[object, QPixmap] = {}  # since each new row has Qt paint them all
        self._rounds = rounds
        rounds.modelReset.connect(self.pictures.clear)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box, ratio = option.rect, painter.device().devicePixelRatioF()
        is_current = bool(option.state & QStyle.StateFlag.State_Selected)
        key = self._rounds.node_at(index), is_current, box.width(), ratio
        if key not in self.pictures:
            if len(self.pictures) > _MOST_PICTURES:
                self.pictures.clear()
            picture = self.pictures[key] = QPixmap(box.size() * ratio)
            picture.setDevicePixelRatio(ratio)
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as own:
                own.translate(-box.topLeft())
                own.setFont(option.font)
                self._draw(own, option, index)
        painter.drawPixmap(box.topLeft(), self.pictures[key])

    def _draw(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        rounds, palette, number = self._rounds, option.palette, self._rounds.node_at(index)
        if number is None or not rounds.tree:
            return
        node, look, record = rounds.tree[number], rounds.looks.now, rounds.session.state.record
        before, move = node.game.previous, node.game.event
        box, ink = QRectF(option.rect).adjusted(2, 2, -2, -2), palette.text().color()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        if before and isinstance(move, Move):
            colour = look.colour(record.seats[before.position.owner].colour)
            is_long = len(move.path) > _LONG_CHAIN
            if rounds.rows[index.row()].depth:
                painter.setPen(QPen(colour, 1, Qt.PenStyle.DashLine))
            else:
                painter.setBrush(colour if is_long else faded(colour, 0.17))
                ink = ink_on(colour) if is_long else ink
            text = (
                "–"
                if move.is_pass
                else f"{rows_gained(before.position, move):+}".replace("+0", "0")
            )
            longer = f"{move.origin}–{move.destination}" if look.has_numbers else jumps_text(move)
            widest = "120–120" if look.has_numbers else jumps_text(_WORDY_MOVE)
            has_room = option.fontMetrics.horizontalAdvance(f"{widest} +10") < box.width()
            if has_room and not move.is_pass:  # for every chip or for none
                text = f"{longer}  {text}"
        else:
            text, ink = (
                event_text(node.game, Names(record, look)),
                palette.placeholderText().color(),
            )
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(QPen(palette.text().color(), 2))
        painter.drawRoundedRect(box, 6, 6)
        if (cost := rounds.mistakes.get(number)) is not None:
            text += "??" if cost >= BLUNDER else "?"
        if node.comment:
            text += "*"
        painter.setPen(ink)
        text = option.fontMetrics.elidedText(text, Qt.TextElideMode.ElideRight, option.rect.width())
        painter.drawText(option.rect, Qt.AlignmentFlag.AlignCenter, text)


class MoveList(QTableView):
    """Shows the session's tree and the cursor."""

    pointed_at = Signal(object)  # the Game that a cell stands for, or None

    def __init__(self, session: Session, cursor: Cursor, looks: Looks) -> None:
        super().__init__(showGrid=False)
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self._session, self._cursor = session, cursor
        self._rounds = _Rounds(session, looks, self)
        self._is_following = False
        self._marks: object = None
        self.setModel(self._rounds)
        self._chips = _Chips(self._rounds)
        self.setItemDelegate(self._chips)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(tr("Moves"))
        columns, rounds = self.horizontalHeader(), self.verticalHeader()
        columns.hide()
        columns.setMinimumSectionSize(20)
        columns.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        rounds.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        rounds.setDefaultSectionSize(line_height(self) + 7)
        rounds.setFixedWidth(self.fontMetrics().horizontalAdvance("(00)") + 6)
        rounds.setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
        rounds.setSectionsClickable(False)
        self.selectionModel().currentChanged.connect(self._look_at)
        self.entered.connect(self._point_at)

    def index_of(self, node: int) -> QModelIndex:
        rows = self._rounds.rows
        places = reversed(range(len(rows)))
        cells = ((n, column) for n in places for column, at in rows[n].nodes.items() if at == node)
        return self._rounds.index(*next(cells))

    def refresh(self, mistakes: Mapping[int, float], is_reviewing: bool) -> None:
        """Moves that were taken back show in a review, and while the cursor is off the game."""
        session, rounds = self._session, self._rounds
        self._is_following, rounds.mistakes = True, mistakes
        tree = session.state.tree if session.is_open else None
        is_aside = tree and self._cursor.number not in tree.ancestry(tree.head)
        shows_all = bool(is_reviewing or is_aside)
        if tree is not rounds.tree or shows_all != rounds.shows_all:
            self._span_events(rounds.show_tree(tree, shows_all))
        if tree:
            self.setCurrentIndex(self.index_of(self._cursor.number))
        self._is_following = False
        if (marks := (rounds.looks.now, mistakes, rounds.commented)) != self._marks:
            self._marks = marks
            self._chips.pictures.clear()
            self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed_at.emit(None)

    def _span_events(self, first: int) -> None:
        columns = self._rounds.columnCount()
        for number, row in enumerate(self._rounds.rows[first:], first):
            if (span := columns if row.round is None else 1) != self.columnSpan(number, 0):
                self.setSpan(number, 0, 1, span)

    def _look_at(self, index: QModelIndex) -> None:
        if (node := self._rounds.node_at(index)) is not None and not self._is_following:
            self._cursor.look_at(node)

    def _point_at(self, index: QModelIndex) -> None:
        node, tree = self._rounds.node_at(index), self._rounds.tree
        self.pointed_at.emit(tree[node].game if tree and node is not None else None)
