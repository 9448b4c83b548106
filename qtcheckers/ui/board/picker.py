"""Turns clicks, drags and keys into a move."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, QPointF, Signal

from ...core.allowed import AllowedMoves
from ...core.board import row
from ...core.draft import Draft
from ...core.errors import IllegalMove
from ...core.move import Move
from ...core.position import Position, lift
from ...formats.settings import Help
from .hops import Hops
from .marks import Mark
from .scene import BoardScene
from .view import BoardView

_HELD, _CARRIED = 0.25, 0.5  # how high a marble is lifted


class Picker(QObject):
    """Owns the move that is half made, and shows it."""

    picked = Signal(object)  # a legal Move
    refused = Signal(object)  # a Refusal
    selected = Signal(int)  # how many destinations the marble has
    changed = Signal()

    def __init__(
        self, view: BoardView, scene: BoardScene, before_input: Callable[[], object]
    ) -> None:
        super().__init__(view)
        self.draft: Draft | None = None
        self.walked: tuple[int, ...] = ()  # of the last move: what the marble has already hopped
        self.hops = Hops(scene)
        self.hop_speed = 0.0  # none: the marble moves at once
        self._view, self._scene, self._before_input = view, scene, before_input
        self._position: Position | None = None
        self._help = Help()
        self._ruling: AllowedMoves | None = None
        self._put_down_on_release = self._press_has_moved = self._is_holding = False
        self.hops.finished.connect(self._show)
        view.pressed.connect(self._press)
        view.double_clicked.connect(self._double_click)
        view.dragged.connect(self._drag)
        view.released.connect(self._release)
        view.hovered.connect(self._hover)
        view.entered.connect(self._enter)
        view.cycled.connect(self._cycle)
        view.escaped.connect(self.clear)
        view.backed_up.connect(self._back_up)

    @property
    def path(self) -> list[int]:
        """The selected marble's hole, then the landings so far."""
        return self.draft.path if self.draft else []

    @property
    def is_offered(self) -> bool:
        return bool(self._position)

    def offer(
        self,
        position: Position | None,
        help_: Help | None = None,
        ruling: AllowedMoves | None = None,
    ) -> None:
        """The position in which a person may move now, if any, and how they like to."""
        self._ruling = ruling
        if position is not self._position or (help_ and help_ != self._help):
            self.clear()
            self._position, self._help = position, help_ or self._help

    def clear(self) -> None:
        self.hops.cancel()
        if self.draft and (marble := self._scene.marbles.get(self.path[0])):
            marble.place(self._scene.point(self.path[0]))
        self.draft, self._put_down_on_release, self._is_holding = None, False, False
        self._show()

    def end_move(self) -> None:
        if self.draft:
            with self._telling_of_refusals():
                self._finish(self.draft.end())

    @contextmanager
    def _telling_of_refusals(self) -> Iterator[None]:
        try:
            yield
        except IllegalMove as error:
            self.refused.emit(error.refusal)

    def _press(self, hole: int | None) -> None:
        self._before_input()
        self._press_has_moved, position, draft = False, self._position, self.draft
        if not position:
            return
        with self._telling_of_refusals():
            if hole is None:
                self.clear()
            elif draft and hole == self.path[0] and (len(self.path) == 1 or draft.way == "path"):
                self._put_down_on_release = self._is_holding = True  # unless a drag follows
            elif position.at(hole) == position.owner or not draft:
                self._select(position, hole)
            else:
                self._go_to(draft, hole)

    def _go_to(self, draft: Draft, hole: int) -> None:
        landings = len(draft.path)
        if move := draft.click(hole):
            self._finish(move)
            return
        self._view.cursor_hole = hole  # so that Enter ends the move
        self.hops.cancel()
        self._show()
        if draft.way == "both" and len(draft.path) > landings and self.hop_speed:
            self.hops.start(Move(draft.path), self.hop_speed, first_hop=landings - 1)

    def _double_click(self, hole: int | None) -> None:
        """Its first half has already acted, as a press."""
        position = self._position
        if not position or hole is None or self._press_has_moved:
            return
        if len(self.path) > 1 and hole == self.path[-1]:
            self.end_move()
        elif position.at(hole) == position.owner:
            self._select(position, hole)

    def _drag(self, point: QPointF) -> None:
        if self._is_holding and self.draft and self.draft.way != "path":
            self._scene.marbles[self.path[0]].place(point, _CARRIED)

    def _release(self, hole: int | None, ends_drag: bool) -> None:
        was_holding, self._is_holding = self._is_holding, False
        put_down, self._put_down_on_release = self._put_down_on_release, False
        if not (was_holding and self.draft):
            return
        self._show()
        if hole == self.path[0] and put_down:
            self.clear()
        elif ends_drag and hole not in (None, self.path[0]) and self.draft.way != "path":
            assert hole is not None
            with self._telling_of_refusals():
                self._finish(self.draft.drop(hole))

    def _enter(self, hole: int) -> None:
        if len(self.path) > 1 and hole == self.path[-1]:
            self.end_move()
        else:
            self._press(hole)
            self._release(hole, False)

    def _hover(self, hole: int | None) -> None:
        draft = self.draft
        if draft and self._position and draft.way != "path":
            is_lit = hole is not None and self._help.lights
            path = draft.choices().get(hole) if is_lit and hole is not None else None
            self._scene.draw_path(Mark.PREVIEW, path or draft.path, self._position.owner)

    def _cycle(self, step: int) -> None:
        """Takes the cursor through the marbles that can move, or through where one can go."""
        self._before_input()
        if not (position := self._position):
            return
        movable = (h for h in position.marbles(position.owner) if lift(position, h).paths())
        holes = self.draft.choices() if self.draft else movable
        choices = sorted(holes, key=lambda hole: (-row(hole, position.owner), hole))
        if choices:
            at = self._view.cursor_hole
            index = choices.index(at) + step if at in choices else min(0, step)
            self._view.move_cursor(choices[index % len(choices)])

    def _back_up(self) -> None:
        if len(self.path) > 1:
            self.path.pop()
            self.hops.cancel()
            self._show()
        else:
            self.clear()

    def _select(self, position: Position, hole: int) -> None:
        draft = Draft(position, hole, self._help.way_to_move, self._ruling)
        self.clear()
        self.draft, self._is_holding = draft, True
        self._show()
        self.selected.emit(len(draft.choices()))

    def _finish(self, move: Move) -> None:
        has_hopped = self.draft and self.draft.way == "both"
        self.walked = tuple(self.path) if has_hopped else ()
        self.clear()
        self._press_has_moved = True
        self.picked.emit(move)

    def _show(self) -> None:
        draft, scene = self.draft, self._scene
        owner = self._position.owner if self._position and draft else None
        scene.ring(Mark.SELECTED, self.path[:1])
        scene.ring(Mark.DESTINATIONS, draft.choices() if draft and self._help.lights else (), owner)
        scene.draw_path(Mark.PREVIEW, self.path, owner)
        if draft:
            hole = draft.path[-1] if draft.way == "both" else draft.path[0]
            scene.marbles[draft.path[0]].place(scene.point(hole), _HELD)
        self.changed.emit()
