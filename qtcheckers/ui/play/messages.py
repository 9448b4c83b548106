"""What has been said in this game, and the line to chat on at a table."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from ...table.commands import LONGEST_CHAT, one_line
from ..support.language import tr
from ..support.widgets import column

_MOST_LINES = 300


class Messages(QWidget):
    """Owns the lines. The newest is always in sight."""

    typed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.log = QPlainTextEdit(
            readOnly=True, tabChangesFocus=True, maximumBlockCount=_MOST_LINES
        )
        self.log.setAccessibleName(tr("Messages"))
        self.log.setMinimumHeight(50)
        self.log.verticalScrollBar().rangeChanged.connect(self._show_newest)
        self.chat = QLineEdit(maxLength=LONGEST_CHAT, placeholderText=tr("Say something"))
        self.chat.setAccessibleName(tr("Say something"))
        self.chat.returnPressed.connect(self._send)
        layout = column(self.log, self.chat)
        layout.setContentsMargins(4, 4, 4, 5)
        self.setLayout(layout)

    def add(self, text: str) -> None:
        self.log.appendPlainText(text)
        self._show_newest()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_newest()

    def _show_newest(self) -> None:
        bar = self.log.verticalScrollBar()
        bar.setValue(bar.maximum())

    def _send(self) -> None:
        if text := one_line(self.chat.text(), LONGEST_CHAT):
            self.typed.emit(text)
        self.chat.clear()
