"""Carries a marble along its path, hop by hop."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QObject, QVariantAnimation, Signal

from ...core.move import Move
from ...session.computers import hop_seconds
from .scene import BoardScene

_LOWEST_LIFT = 0.01  # keeps the marble above the others between two hops


class Hops(QObject):
    """Owns the one animation."""

    landed = Signal()
    finished = Signal()

    def __init__(self, scene: BoardScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._path: Sequence[int] = ()
        self._landings = 0
        self._animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._animation.valueChanged.connect(self._show_frame)
        self._animation.finished.connect(self.finish)

    @property
    def is_running(self) -> bool:
        return bool(self._path)

    def start(self, move: Move, speed: float, first_hop: int = 0) -> None:
        """The scene must show the position before the move."""
        self.cancel()
        done = first_hop / (len(move.path) - 1)
        self._animation.setStartValue(done)
        self._animation.setDuration(round(1000 * (1 - done) * hop_seconds(move) / speed))
        self._animation.start()
        self._path, self._landings = move.path, first_hop
        self._show_frame(done)

    def finish(self) -> None:
        if self.is_running:
            self.cancel()
            self.landed.emit()
            self.finished.emit()

    def cancel(self) -> None:
        self._path = ()
        self._animation.stop()

    def _show_frame(self, progress: float) -> None:
        if not self._path:
            return
        hops = len(self._path) - 1
        hop = min(int(progress * hops + 1e-9), hops - 1)
        along = progress * hops - hop
        if hop > self._landings:
            self._landings = hop
            self.landed.emit()
        start, end = (self._scene.point(hole) for hole in self._path[hop : hop + 2])
        eased = along * along * (3 - 2 * along)
        lift = max(_LOWEST_LIFT, math.sin(math.pi * along))
        self._scene.marbles[self._path[0]].place(start + (end - start) * eased, lift)
        if swapped := self._scene.marbles.get(self._path[-1]):
            swapped.place(end + (start - end) * eased)
