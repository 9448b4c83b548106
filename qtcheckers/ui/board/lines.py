"""Plays a line of moves on the board, as a trial that changes nothing."""

from collections import deque
from collections.abc import Iterable

from PySide6.QtCore import QObject, QTimer

from ...core.game import Game
from ...core.move import Move
from ...session.cursor import Cursor
from .presenter import BoardPresenter

_PAUSE_MILLISECONDS = 450  # between two moves, so that the eye can follow


class LinePlayer(QObject):
    """Owns the moves that are still to come. It stops when anything else moves the cursor."""

    def __init__(self, cursor: Cursor, board: BoardPresenter) -> None:
        super().__init__(board)
        self._cursor, self._board = cursor, board
        self._moves: deque[Move] = deque()
        self._reached: Game | None = None
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._timer.timeout.connect(self._play_next)
        board.shown_changed.connect(self._wait)

    def play(self, moves: Iterable[Move]) -> None:
        """From the moment on show."""
        self._moves, self._reached = deque(moves), self._cursor.game
        self._wait()

    def _wait(self) -> None:
        if self._moves and self._board.is_settled and not self._timer.isActive():
            self._timer.start()

    def _play_next(self) -> None:
        if not self._board.is_settled or self._cursor.game is not self._reached:
            self._moves.clear()
        elif self._moves and not self._cursor.game.end:
            self._cursor.try_out(self._moves.popleft(), is_shown=True)
            self._reached = self._cursor.game
