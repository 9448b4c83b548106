"""Turns clicks, drags and keys into a move, in either of the two ways to move."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF, Signal

from ...core.board import row
from ...core.errors import IllegalMove
from ...core.move import Move
from ...core.position import Position, lift
from ...session.preferences import Preferences
from .marks import Mark
from .scene import BoardScene
from .view import BoardView

_HELD, _CARRIED = 0.25, 0.5  # how high a marble is lifted


class Picker(QObject):
    """Owns the move that is half made."""

    picked = Signal(object)  # a legal Move
    refused = Signal(object)  # a Refusal
    selected = Signal(int)  # how many destinations the marble has

    def __init__(
        self,
        view: BoardView,
        scene: BoardScene,
        preferences: Preferences,
        before_input: Callable[[], object],
    ) -> None:
        super().__init__(view)
        self._before_input = before_input
        self.path: list[int] = []  # the selected marble's hole, then the landings drawn
        self._view, self._scene, self._preferences = view, scene, preferences
        self._position: Position | None = None
        self._paths: dict[int, tuple[int, ...]] = {}
        self._put_down_on_release = self._press_has_moved = self._is_holding = False
        self._way = preferences.now.way_to_move
        preferences.changed.connect(self._follow_preferences)
        view.pressed.connect(self._press)
        view.double_clicked.connect(self._double_click)
        view.dragged.connect(self._drag)
        view.released.connect(self._release)
        view.hovered.connect(self._hover)
        view.entered.connect(self._enter)
        view.cycled.connect(self._cycle)
        view.escaped.connect(self.clear)
        view.backed_up.connect(self._back_up)

    def offer(self, position: Position | None) -> None:
        """The position in which a person may move now, if any."""
        if position is not self._position:
            self.clear()
            self._position = position

    def clear(self) -> None:
        if self.path and (marble := self._scene.marbles.get(self.path[0])):
            marble.place(self._scene.point(self.path[0]))
        self.path, self._paths = [], {}
        self._put_down_on_release = self._is_holding = False
        self._show()

    @property
    def _is_drawing(self) -> bool:
        return self._way == "path"

    def _follow_preferences(self) -> None:
        if self._way != self._preferences.now.way_to_move:
            self._way = self._preferences.now.way_to_move
            self.clear()

    def _press(self, hole: int | None) -> None:
        self._before_input()
        self._press_has_moved = False
        if not self._position:
            return
        try:
            if hole is None:
                self.clear()
            elif self.path and hole == self.path[0]:
                self._put_down_on_release = self._is_holding = True  # unless a drag follows
            elif self._position.at(hole) == self._position.owner or not self.path:
                self._select(self._position, hole)
            elif not self._is_drawing:
                self._finish(lift(self._position, self.path[0]).path_to(hole))
            elif hole != self.path[-1]:
                lift(self._position, self.path[0]).check_hops([*self.path, hole])
                self.path.append(hole)
                self._show()
        except IllegalMove as error:
            self.refused.emit(error.refusal)

    def _double_click(self, hole: int | None) -> None:
        """Its first half has already acted, as a press."""
        position = self._position
        if not position or hole is None or self._press_has_moved:
            return
        if len(self.path) > 1 and hole == self.path[-1]:
            try:
                lift(position, self.path[0]).check_path(self.path)
            except IllegalMove as error:
                self.refused.emit(error.refusal)
            else:
                self._finish(tuple(self.path))
        elif position.at(hole) == position.owner:
            self._press(hole)

    def _drag(self, point: QPointF) -> None:
        if self._is_holding and not self._is_drawing:
            self._scene.marbles[self.path[0]].place(point, _CARRIED)

    def _release(self, hole: int | None, ends_drag: bool) -> None:
        was_holding, self._is_holding = self._is_holding, False
        put_down, self._put_down_on_release = self._put_down_on_release, False
        if not was_holding or not self._position:
            return
        self._show()
        if hole == self.path[0] and put_down:
            self.clear()
        elif ends_drag and hole is not None and hole != self.path[0] and not self._is_drawing:
            try:
                self._finish(lift(self._position, self.path[0]).path_to(hole))
            except IllegalMove as error:
                self.refused.emit(error.refusal)

    def _enter(self, hole: int) -> None:
        self._before_input()
        self._press_has_moved = False
        if len(self.path) > 1 and hole == self.path[-1]:
            self._double_click(hole)
        else:
            self._press(hole)
            self._release(hole, False)

    def _hover(self, hole: int | None) -> None:
        if self._position and not self._is_drawing:
            path = () if hole is None else self._paths.get(hole, ())
            self._scene.draw_path(Mark.PREVIEW, path, self._position.owner)

    def _cycle(self, step: int) -> None:
        """Takes the cursor through the marbles that can move, or through where one can go."""
        self._before_input()
        if not (position := self._position):
            return
        holes = self._next_holes() if self.path else self._movable(position)
        choices = sorted(holes, key=lambda hole: (-row(hole, position.owner), hole))
        if choices:
            at = self._view.cursor_hole
            index = choices.index(at) + step if at in choices else min(0, step)
            self._view.move_cursor(choices[index % len(choices)])

    @staticmethod
    def _movable(position: Position) -> list[int]:
        return [hole for hole in position.marbles(position.owner) if lift(position, hole).paths()]

    def _back_up(self) -> None:
        if len(self.path) > 1:
            self.path.pop()
            self._show()
        else:
            self.clear()

    def _select(self, position: Position, hole: int) -> None:
        paths = lift(position, hole).paths()
        self.clear()
        self.path, self._paths, self._is_holding = [hole], paths, True
        self._show()
        self.selected.emit(len(paths))

    def _finish(self, path: tuple[int, ...]) -> None:
        self.clear()
        self._press_has_moved = True
        self.picked.emit(Move(path))

    def _next_holes(self) -> list[int]:
        if not self._position or not self.path or not self._is_drawing:
            return list(self._paths)
        marble, possible = lift(self._position, self.path[0]), []
        for hole in {*marble.jumps_from(self.path[-1]), *self._paths} - {self.path[0]}:
            try:
                marble.check_hops([*self.path, hole])
            except IllegalMove:
                continue
            possible.append(hole)
        return possible

    def _show(self) -> None:
        owner = self._position.owner if self._position and self.path else None
        self._scene.ring(Mark.SELECTED, self.path[:1])
        self._scene.ring(Mark.DESTINATIONS, self._next_holes(), owner)
        self._scene.draw_path(Mark.PREVIEW, self.path if len(self.path) > 1 else (), owner)
        if self.path:
            self._scene.marbles[self.path[0]].place(self._scene.point(self.path[0]), _HELD)
