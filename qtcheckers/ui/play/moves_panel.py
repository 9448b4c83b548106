"""The move list, with the ways to edit its lines."""

from collections.abc import Mapping
from typing import cast

from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from ...core.tree import LONGEST_COMMENT, ROOT
from ...session.cursor import Cursor
from ...session.session import Session
from ..look.themes import Looks
from ..support.language import tr
from ..support.widgets import button, column, line_height, row
from .move_list import MoveList


class MovesPanel(QWidget):
    """Shows the tree, and passes on its edits."""

    def __init__(self, session: Session, cursor: Cursor, looks: Looks) -> None:
        super().__init__()
        self._session, self._cursor = session, cursor
        self._commented, self._is_typing = ROOT, False
        self.list = MoveList(session, cursor, looks)
        self.play_on = button(tr("Play on from here"), cursor.play_on)
        self.promote = button(tr("Promote"), cursor.promote)
        self.delete = button(tr("Delete line"), cursor.delete_line)
        self.restore = button(tr("Undo deletion"), cursor.restore_line, "link")
        self.comment = QPlainTextEdit(
            tabChangesFocus=True, placeholderText=tr("Comment on this move")
        )
        self.comment.setAccessibleName(tr("Comment on this move"))
        self.comment.textChanged.connect(self._send_comment)
        session.opened.connect(self._stop_typing)
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._follow_focus)
        layout = column(
            self.list,
            self.play_on,
            row(self.promote, self.delete),
            self.restore,
            self.comment,
        )
        layout.setContentsMargins(4, 4, 4, 5)
        layout.setSpacing(4)
        self.list.setMinimumHeight(50)
        self.setLayout(layout)

    def refresh(self, mistakes: Mapping[int, float], is_reviewing: bool) -> None:
        cursor = self._cursor
        self.list.refresh(mistakes, is_reviewing)
        if not self._session.is_open:
            return
        self.play_on.setVisible(cursor.may_play_on)
        self.promote.setVisible(cursor.side_line is not None and cursor.may_play_on)
        self.delete.setVisible(cursor.side_line is not None)
        self.restore.setVisible(self._session.notebook.can_restore)
        self._show_comment()

    def _show_comment(self) -> None:
        """While someone types, the comment stays with its move, though the game goes on."""
        cursor, tree = self._cursor, self._session.state.tree
        is_played = self._commented in tree.ancestry(tree.head)
        if not (self._is_typing and self.comment.hasFocus() and cursor.is_at_head and is_played):
            self._commented, self._is_typing = cursor.number, False
        text = tree[self._commented].comment
        self.comment.setVisible(cursor.may_annotate or bool(text))
        self.comment.setReadOnly(not cursor.may_annotate)
        self.comment.setFixedHeight((3 if text else 1) * line_height(self) + 18)
        if self.comment.toPlainText() != text:
            self.comment.blockSignals(True)
            self.comment.setPlainText(text)
            self.comment.blockSignals(False)

    def _stop_typing(self, *_: object) -> None:
        self._is_typing = False

    def _follow_focus(self) -> None:
        if self._session.is_open:
            self._show_comment()

    def _send_comment(self) -> None:
        if self._session.is_open:
            self._is_typing = True
            self._cursor.comment(self._commented, self.comment.toPlainText()[:LONGEST_COMMENT])
