"""A short shower of confetti in the winners' colours."""

import math
from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

_PIECES, _MILLISECONDS = 130, 2800
_GOLD = QColor("#f5c542")


class Confetti(QWidget):
    """Owns the animation. It covers its parent while that runs, and lets clicks through."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._colours: list[QColor] = []
        self._time = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_MILLISECONDS)
        self._time.valueChanged.connect(lambda: self.update())
        self._time.finished.connect(self.hide)
        self.hide()

    def throw(self, colours: Sequence[QColor], over: QWidget) -> None:
        self._colours = [*colours, *(colour.lighter(140) for colour in colours), _GOLD]
        self.setGeometry(over.geometry())
        self.show()
        self._time.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Each piece is thrown up from the middle, slows in the air, and flutters down."""
        time, size, random = self._time.currentValue(), self.height(), Random(0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(min(1, 5 * (1 - time)))
            for _ in range(_PIECES):
                angle, reach = random.uniform(0, math.tau), random.uniform(0.2, 0.55)
                spin, flown = random.uniform(-9, 9), reach * size * (1 - math.exp(-7 * time))
                x = self.width() / 2 + flown * math.cos(angle) + 8 * math.sin(spin * time * 2)
                y = size * (0.42 + 0.4 * time**2) + flown * math.sin(angle)
                painter.resetTransform()
                painter.translate(x, y)
                painter.rotate(100 * spin * time)
                width = size / 70
                piece = QRectF(0, 0, width, 0.6 * width * math.cos(3 * spin * time))
                painter.fillRect(piece.normalized(), random.choice(self._colours))
