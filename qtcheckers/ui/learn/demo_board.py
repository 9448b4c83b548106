"""A board that only shows: the course's ideas, and the opening book."""

from collections import deque
from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent

from ...core.move import Move
from ...core.position import Position
from ...formats.record import COLOURS
from ...session.preferences import Preferences
from ..board.hops import Hops
from ..board.marks import Mark
from ..board.scene import BoardScene
from ..board.view import BoardView
from ..look.themes import Looks

_BOTTOM = 3
_PAUSE_MILLISECONDS, _REPEAT_MILLISECONDS = 900, 2600
_SPEED = 0.7  # slower than in a game


class DemoBoard(BoardView):
    """Owns a scene, and the moves that it plays over and over."""

    def __init__(self, looks: Looks, preferences: Preferences) -> None:
        self.board = BoardScene(looks.now, looks)
        super().__init__(self.board)
        self.board.setParent(self)
        self._looks, self._preferences = looks, preferences
        self._hops = Hops(self.board)
        self._slots: dict[int, str] = {}
        self._moves: Sequence[tuple[Position, Move]] = ()
        self._coming: deque[tuple[Position, Move]] = deque()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)
        self._hops.finished.connect(self._land)
        looks.changed.connect(self._restyle)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_position(self, position: Position, learner: int) -> None:
        """The learner is red, and sits at the bottom."""
        self._stop()
        corners = sorted(position.order, key=lambda corner: corner != learner)
        self._slots = dict(zip(corners, COLOURS, strict=False))
        self.board.set_turn(_BOTTOM - learner)
        self.board.show_position(position, self._slots)
        self.board.place_marbles()
        self.board.ring(Mark.TARGET, sorted(position.rules.target_of(learner)), learner)
        for mark in (Mark.TRAILS, Mark.ADVICE):
            self.board.draw_arrows(mark, ())

    def play(self, moves: Sequence[tuple[Position, Move]]) -> None:
        first = moves[0][0]
        self.show_position(first, first.to_move)
        self._moves, self._coming = moves, deque(moves)
        self._announce()

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop()

    def _stop(self) -> None:
        self._timer.stop()
        self._hops.cancel()

    def _announce(self) -> None:
        position, move = self._coming[0]
        self.board.draw_path(Mark.TRAILS, move.path, position.owner)
        self._timer.start(_PAUSE_MILLISECONDS)

    def _go_on(self) -> None:
        if not self._coming:
            self.play(self._moves)
        elif self._preferences.now.reduced_motion:
            self._land()
        else:
            self._hops.start(self._coming[0][1], _SPEED)

    def _land(self) -> None:
        position, move = self._coming.popleft()
        self.board.show_position(position.play(move), self._slots)
        if self._coming:
            self._announce()
        else:
            self._timer.start(_REPEAT_MILLISECONDS)

    def _restyle(self) -> None:
        self._hops.finish()
        self.board.set_look(self._looks.now)
