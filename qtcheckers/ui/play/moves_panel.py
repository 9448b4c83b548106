"""The move list, with the ways to get about in it and to edit its lines."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QPlainTextEdit, QToolButton, QWidget

from ...core.tree import LONGEST_COMMENT, ROOT
from ...referee import commands
from ..game.session import Session
from ..look.style import icon
from ..look.themes import Looks
from ..support.language import tr
from ..support.widgets import STRETCH, button, column, row, tooltip
from .move_list import MoveList


def first(session: Session) -> int:
    return ROOT


def back(session: Session) -> int:
    parent = session.node.parent
    return ROOT if parent is None else parent


def forward(session: Session) -> int:
    return next(iter(session.node.children), session.cursor)


def last(session: Session) -> int:
    return session.state.tree.end_of_line(session.cursor)


class MovesPanel(QWidget):
    """Shows the tree, and sends the commands that edit it."""

    def __init__(self, session: Session, looks: Looks) -> None:
        super().__init__()
        self._session = session
        self._commented = ROOT
        self.list = MoveList(session, looks)
        self.steps = {
            first: self._step("first", tr("First move"), first),
            back: self._step("back", tr("Previous move"), back),
            forward: self._step("next", tr("Next move"), forward),
            last: self._step("last", tr("Last move"), last),
        }
        self.edits = {
            button(tr("Play on from here"), lambda: session.submit(self._play_on())): self._play_on,
            button(tr("Promote"), lambda: session.submit(self._promote())): self._promote,
            button(tr("Delete line"), lambda: session.submit(self._delete())): self._delete,
        }
        self.restore = button(
            tr("Undo deletion"), lambda: session.submit(commands.RestoreLine()), "link"
        )
        self.comment = QPlainTextEdit(
            tabChangesFocus=True, placeholderText=tr("Comment on this move")
        )
        self.comment.setAccessibleName(tr("Comment on this move"))
        self.comment.textChanged.connect(self._send_comment)
        play_on, promote, delete = self.edits
        layout = column(
            self.list,
            row(*self.steps.values(), STRETCH, self.restore),
            play_on,
            row(promote, delete),
            self.comment,
        )
        layout.setContentsMargins(4, 4, 4, 5)
        layout.setSpacing(4)
        self.list.setMinimumHeight(50)
        self.setLayout(layout)

    def refresh(self, mistakes: Mapping[int, float]) -> None:
        session = self._session
        self.list.refresh(mistakes)
        if not session.sitting:
            return
        for where, widget in self.steps.items():
            widget.setEnabled(where(session) != session.cursor)
        is_side_line = session.state.tree.fork_of(session.cursor) is not None
        for index, (edit, command) in enumerate(self.edits.items()):
            applies = is_side_line if index else not session.is_at_head
            edit.setVisible(applies and session.allows(command()))
        self.restore.setVisible(bool(session.state.cuttings))
        self._show_comment()

    def _show_comment(self) -> None:
        """While someone types, the comment stays with its move, though the game goes on."""
        session, tree = self._session, self._session.state.tree
        if not (self.comment.hasFocus() and session.is_at_head and self._commented in tree):
            self._commented = session.cursor
        text = tree[self._commented].comment
        may_comment = session.state.allows_side_lines and not session.remote
        self.comment.setVisible(may_comment or bool(text))
        self.comment.setReadOnly(not may_comment)
        self.comment.setFixedHeight((3 if text else 1) * self.fontMetrics().height() + 20)
        if self.comment.toPlainText() != text:
            self.comment.blockSignals(True)
            self.comment.setPlainText(text)
            self.comment.blockSignals(False)

    def _step(self, picture: str, name: str, where: Callable[[Session], int]) -> QToolButton:
        widget = QToolButton()
        widget.setIcon(icon(picture))
        widget.setToolTip(tooltip(name))
        widget.setAccessibleName(name)
        widget.clicked.connect(lambda: self._session.look_at(where(self._session)))
        return widget

    def _play_on(self) -> commands.Command:
        return commands.PlayFrom(self._session.cursor)

    def _promote(self) -> commands.Command:
        return commands.Promote(self._session.cursor)

    def _delete(self) -> commands.Command:
        return commands.DeleteLine(self._session.state.tree.fork_of(self._session.cursor) or ROOT)

    def _send_comment(self) -> None:
        session, text = self._session, self.comment.toPlainText()[:LONGEST_COMMENT]
        if session.sitting:
            session.submit(commands.Comment(self._commented, text))
            self._show_comment()
