"""Keeps the scene in step with the game: it animates each move, and takes people's moves."""

from PySide6.QtCore import QObject, Signal

from ...core.game import Event, Game
from ...core.move import Move
from ..board.hops import Hops
from ..board.picker import Picker
from ..board.scene import BoardScene, Mark
from ..board.view import BoardView
from ..look import Looks
from ..preferences import Preferences
from .director import Director

_BOTTOM = 3
_HOLD = "animation"


class Stage(QObject):
    settled = Signal()  # the scene shows the game as it is

    def __init__(self, director: Director, looks: Looks, preferences: Preferences) -> None:
        super().__init__(director)
        self._director, self._looks, self._preferences = director, looks, preferences
        self.scene = BoardScene(looks.now, self)
        self.view = BoardView(self.scene)
        self.hops = Hops(self.scene)
        # Connected before the picker: a person who is quicker than the animation cuts it short.
        for signal in (self.view.pressed, self.view.entered, self.view.cycled):
            signal.connect(self._hurry)
        self.picker = Picker(self.view, self.scene, preferences)
        self.shown: Game | None = None
        self.picker.picked.connect(director.play)
        self.hops.finished.connect(self._settle)
        director.began.connect(self._begin)
        director.played.connect(self._show_event)
        director.jumped.connect(self._settle)
        director.stopped.connect(self._clear)
        director.changed.connect(self._offer)
        looks.changed.connect(self._restyle)

    def replay(self) -> None:
        """Shows the last move again."""
        if moment := _last_move(self._director.game):
            self._animate(moment)

    def turn_board(self, sixths: int) -> None:
        self.scene.set_turn(self.scene.turn + sixths)

    def _begin(self) -> None:
        humans = [corner for corner, seat in self._director.seats.items() if not seat.computer]
        self.scene.set_turn(_BOTTOM - humans[0] if len(humans) == 1 else 0)
        self._settle()

    def _show_event(self, event: Event) -> None:
        if (
            isinstance(event, Move)
            and not event.is_pass
            and not self._preferences.now.reduced_motion
        ):
            self._animate(self._director.game)
        else:
            self._director.hold(_HOLD)
            self._settle()
            self.hops.landed.emit()

    def _animate(self, after: Game) -> None:
        assert after.previous and isinstance(after.event, Move)
        self._director.hold(_HOLD)
        self._draw(after.previous)
        self.scene.mark(Mark.LAST_PATH, after.event.path, after.previous.position.owner)
        self.hops.start(after.event.path, self._preferences.now.speed)

    def _settle(self) -> None:
        game = self.shown = self._director.game
        self._draw(game)
        self._mark_last_path(game)
        if self._preferences.now.follow_human and self._director.waits_for_human:
            self.scene.set_turn(_BOTTOM - game.position.to_move)
        self._director.release(_HOLD)
        self._offer()
        self.settled.emit()

    def _draw(self, game: Game) -> None:
        self.hops.cancel()
        self.picker.offer(None)
        self.scene.mark(Mark.ADVICE, ())
        slots = {corner: seat.colour for corner, seat in self._director.seats.items()}
        self.scene.show_position(game.position, slots)

    def _mark_last_path(self, game: Game) -> None:
        last = _last_move(game)
        if last and last.previous and isinstance(last.event, Move):
            self.scene.mark(Mark.LAST_PATH, last.event.path, last.previous.position.owner)
        else:
            self.scene.mark(Mark.LAST_PATH, ())

    def _offer(self) -> None:
        may_move = self._director.waits_for_human and not self.hops.is_running
        self.picker.offer(self._director.game.position if may_move else None)

    def _hurry(self) -> None:
        if self._director.waits_for_human:
            self.hops.finish()

    def _restyle(self) -> None:
        self.picker.clear()
        self.hops.finish()
        self.scene.set_look(self._looks.now)
        if self.shown:
            self._mark_last_path(self.shown)

    def _clear(self) -> None:
        self.hops.cancel()
        self.picker.offer(None)
        self.shown = None


def _last_move(game: Game) -> Game | None:
    moved = (m for m in game.backwards() if isinstance(m.event, Move) and not m.event.is_pass)
    return next(moved, None)
