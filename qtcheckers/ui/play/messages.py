"""What has been said in this game, and the line to chat on at a table."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from ...session.chat import Chat
from ...table.record import LONGEST_CHAT
from ..support.language import tr
from ..support.widgets import column

_MOST_LINES = 300


class ChatField(QLineEdit):
    """A line that doesn't arrive comes back into it."""

    def __init__(self, chat: Chat) -> None:
        super().__init__(maxLength=LONGEST_CHAT, placeholderText=tr("Say something"))
        self._chat = chat
        self.setAccessibleName(tr("Say something"))
        self.returnPressed.connect(self._send)
        chat.given_back.connect(self._take_back)

    def _send(self) -> None:
        text = self.text()
        self.clear()
        self._chat.say(text)

    def _take_back(self, text: str) -> None:
        self.setText(f"{text} {self.text()}".strip())


class Messages(QWidget):
    """Owns the lines. The newest is always in sight."""

    def __init__(self, chat: Chat) -> None:
        super().__init__()
        self.log = QPlainTextEdit(
            readOnly=True, tabChangesFocus=True, maximumBlockCount=_MOST_LINES
        )
        self.log.setAccessibleName(tr("Messages"))
        self.log.setMinimumHeight(50)
        self.log.verticalScrollBar().rangeChanged.connect(self._show_newest)
        self.chat = ChatField(chat)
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
