"""Lays the marbles out as a game begins."""

from PySide6.QtCore import QVariantAnimation

from .scene import BoardScene

_MILLISECONDS = 320
_FADING = 0.3  # the share of that time which each marble takes


class Dealing(QVariantAnimation):
    """Fades them in one after another, so that no frame has to draw them all for the first time."""

    def __init__(self, scene: BoardScene) -> None:
        super().__init__(scene, startValue=0.0, endValue=1.0, duration=_MILLISECONDS)
        self._scene = scene
        self.valueChanged.connect(self._show_frame)

    def begin(self) -> None:
        self.stop()
        self.start()
        self._show_frame(0)

    def _show_frame(self, progress: float) -> None:
        marbles = self._scene.marbles.values()
        for number, marble in enumerate(marbles):
            begins = (1 - _FADING) * number / len(marbles)
            marble.shadow.setOpacity((progress - begins) / _FADING)
