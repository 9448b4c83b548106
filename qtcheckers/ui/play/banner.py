"""A few words over the board, which go away by themselves."""

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QLabel

from ..support.widgets import restyle, styled

_MILLISECONDS, _A_LETTER = 2500, 45
_PADDING = 40


class Banner(QLabel):
    """Owns the latest words. Clicks go through it."""

    def __init__(self) -> None:
        super().__init__(wordWrap=True, alignment=Qt.AlignmentFlag.AlignCenter)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setMargin(7)
        restyle(self, 1.05, bold=False)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def tell(self, text: str, role: str = "banner") -> None:
        styled(self, role).setText(text)
        self.show()
        self.updateGeometry()
        self._timer.start(_MILLISECONDS + _A_LETTER * len(text))

    def sizeHint(self) -> QSize:
        widest = max(map(self.fontMetrics().horizontalAdvance, self.text().split("\n")))
        return QSize(widest + _PADDING, super().sizeHint().height())
