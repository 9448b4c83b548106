"""The line under the board: what to do now, and for a while what has just happened."""

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QLabel

from ..support.widgets import line_height, restyle, styled

_MILLISECONDS, _A_LETTER = 3000, 55
_PADDING = 30


class Banner(QLabel):
    """Owns the latest words, and the instruction that follows them. Clicks go through it."""

    def __init__(self) -> None:
        super().__init__(wordWrap=True, alignment=Qt.AlignmentFlag.AlignCenter)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setContentsMargins(8, 0, 8, 0)
        restyle(self, 1.4, bold=False)
        self._instruction = ""
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.forget)

    @property
    def usual_height(self) -> int:
        return max(44, round(1.75 * line_height(self)))

    def tell(self, text: str, role: str = "banner") -> None:
        self._show(text, role)
        self._timer.start(_MILLISECONDS + _A_LETTER * len(text))

    def instruct(self, text: str) -> None:
        """A new instruction ends a refusal, which was about the click before."""
        is_new, self._instruction = text != self._instruction, text
        if not self._timer.isActive() or (is_new and self.property("role") == "warning"):
            self.forget()

    def forget(self) -> None:
        self._timer.stop()
        self._show(self._instruction, "instruction")

    def sizeHint(self) -> QSize:
        widest = max(map(self.fontMetrics().horizontalAdvance, self.text().split("\n")))
        return QSize(widest + _PADDING, self.usual_height)

    def _show(self, text: str, role: str) -> None:
        styled(self, role).setText(text)
        self.setVisible(bool(text))
