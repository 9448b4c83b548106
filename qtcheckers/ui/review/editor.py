"""The position editor: place marbles by hand, choose who moves, then play or analyse."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QButtonGroup, QWidget

from ...core.board import CORNERS, HOLES
from ...core.errors import InputError
from ...core.game import Game
from ...core.paths import EMPTY
from ...core.position import CLASSIC, Position
from ...core.rules import Variant
from ...core.seating import Side
from ...formats.record import COLOURS, Holder, Record, Seat
from ...session.plugins import Plugins
from ..board.scene import BoardScene
from ..board.view import BoardView
from ..look.colours import swatch
from ..look.themes import Looks
from ..support.language import tr
from ..support.speech import Speech
from ..support.widgets import (
    STRETCH,
    button,
    column,
    combo,
    fill,
    holding,
    label,
    page,
    row,
    scaled_size,
    scrolling,
)
from ..words.names import variant_name
from ..words.phrases import hole_text

_CARRIED = 0.5  # how high a dragged marble is lifted
_FIRST_COLOURS = ("blue", "green", "yellow", "red", "purple", "orange")  # red is nearest


class PositionEditor(QWidget):
    """Owns the holes' contents, which needn't be a legal position yet."""

    chosen = Signal(object, bool)  # a Record, and whether to analyse it

    def __init__(
        self, plugins: Plugins, looks: Looks, speech: Speech, back: Callable[[], object]
    ) -> None:
        super().__init__()
        self._plugins, self._looks, self._speech = plugins, looks, speech
        self._cells = list(Position.start().cells)
        self._seats = {
            corner: Seat(colour) for corner, colour in zip(CORNERS, _FIRST_COLOURS, strict=True)
        }
        self._variant = Variant("classic", "", CLASSIC)
        self._waits = False  # as the game did that it came from
        self._sides: tuple[Side, ...] | None = None
        self._earlier: list[tuple[list[str], Variant]] = []  # before each edit
        self._undone: list[tuple[list[str], Variant]] = []
        self._pressed: int | None = None
        self.scene = BoardScene(looks.now, self)
        self.view = BoardView(self.scene)
        self.colours = [button("", self._refresh, "option") for _ in CORNERS]
        self._group = QButtonGroup(self)
        for corner, widget in enumerate(self.colours):
            widget.setCheckable(True)
            self._group.addButton(widget, corner)
        self.colours[0].setChecked(True)
        self.variant = combo(tr("Variant"), self._choose_variant)
        self.mover = combo(tr("Who moves"), self._refresh)
        self.problem = label(wrap=True, role="alarm")
        self.play = button(tr("Play"), partial(self._finish, False), "main")
        self.analyse = button(tr("Review"), partial(self._finish, True))
        help_ = tr(
            "Choose a colour. A click puts a marble into a hole, or takes it out. "
            "Drag one to move it."
        )
        self.undo = button(tr("Undo"), partial(self._step, self._earlier, self._undone))
        self.redo = button(tr("Redo"), partial(self._step, self._undone, self._earlier))
        side = column(
            label(help_, wrap=True, role="quiet"),
            *self.colours,
            button(tr("Clear the board"), self._clear),
            row(self.undo, self.redo),
            row(label(tr("Variant")), self.variant),
            row(label(tr("Who moves")), self.mover),
            self.problem,
            STRETCH,
            row(self.analyse, self.play),
        )
        side.setSpacing(4)
        panel = scrolling(holding(side, "panel", 9))
        panel.setFixedWidth(scaled_size(280))
        self.setLayout(page(tr("Edit a position"), back, row(self.view, panel)))
        for signal in (self.view.pressed, self.view.double_clicked):
            signal.connect(self._press)
        self.view.dragged.connect(self._drag)
        self.view.released.connect(self._release)
        self.view.entered.connect(self._toggle)
        self.view.cursor_moved.connect(self._describe)

    def start_from(self, shown: tuple[Record, Game] | None) -> None:
        """From a game and the moment on show; or else from what was last edited."""
        if shown:
            seats, position = shown[0].seats, shown[1].position
            spare = (
                colour
                for colour in COLOURS
                if all(seat.colour != colour for seat in seats.values())
            )
            kept = {corner: seat.at_this_screen() for corner, seat in seats.items()}
            self._seats = {corner: kept.get(corner) or Seat(next(spare)) for corner in CORNERS}
            self._cells = list(position.cells)
            self._earlier.clear()
            self._undone.clear()
            self._variant = shown[1].variant
            self._sides, self._waits = position.sides, shown[0].is_paused
        self.scene.set_look(self._looks.now)
        self._refresh(shown[1].position.to_move if shown else None)
        self.view.setFocus()

    def _position(self) -> Position:
        """Raises InputError, which says what is wrong."""
        rules = self._variant.rules
        for corner in self._corners():
            if (count := self._cells.count(str(corner))) != len(rules.home):
                text = tr("{name} needs {wanted} marbles, and has {count}.")
                raise InputError(
                    text.format(name=self._name(corner), wanted=len(rules.home), count=count)
                )
        if tuple(self._corners()) not in (
            rules.seatings(len(self._corners())) if self._corners() else ()
        ):
            raise InputError(
                tr(
                    "Two colours sit opposite, three a corner apart, "
                    "and four in two opposite pairs."
                )
            )
        is_same_table = self._sides and sorted(sum(self._sides, ())) == self._corners()
        text = f"{''.join(self._cells)} {self.mover.currentData()}"
        return Position.parse(text, rules, sides=self._sides if is_same_table else None)

    def _corners(self) -> list[int]:
        return sorted(map(int, set(self._cells) - {EMPTY}))

    def _name(self, corner: int) -> str:
        return self._looks.now.colour_name(self._seats[corner].colour)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo):
            self.undo.click()
        elif event.matches(QKeySequence.StandardKey.Redo):
            self.redo.click()

    def _remember(self) -> None:
        self._earlier.append((list(self._cells), self._variant))
        self._undone.clear()

    def _step(
        self, source: list[tuple[list[str], Variant]], other: list[tuple[list[str], Variant]]
    ) -> None:
        other.append((self._cells, self._variant))
        self._cells, self._variant = source.pop()
        self._refresh()

    def _press(self, hole: int | None) -> None:
        self._pressed = hole

    def _drag(self, point: QPointF) -> None:
        if self._pressed is not None and (marble := self.scene.marbles.get(self._pressed)):
            marble.place(point, _CARRIED)

    def _release(self, hole: int | None, ends_drag: bool) -> None:
        """A drag that ends anywhere but in an empty hole changes nothing."""
        origin, self._pressed, cells = self._pressed, None, self._cells
        self.scene.place_marbles()
        if origin is None or hole is None or hole not in self._variant.rules.holes:
            return
        if hole == origin and not (ends_drag and cells[origin] != EMPTY):
            self._toggle(hole)
        elif cells[hole] == EMPTY != cells[origin]:
            self._remember()
            cells[hole], cells[origin] = cells[origin], EMPTY
            self._refresh()

    def _toggle(self, hole: int) -> None:
        if hole in self._variant.rules.holes:
            self._remember()
            digit = str(self._group.checkedId())
            self._cells[hole] = digit if self._cells[hole] == EMPTY else EMPTY
            self._refresh()
            self._describe(hole)

    def _describe(self, hole: int) -> None:
        cell = self._cells[hole]
        content = None if cell == EMPTY else self._name(int(cell))
        self._speech.say(hole_text(hole, content, self._variant.rules.star_size))

    def _clear(self) -> None:
        self._remember()
        self._cells = [EMPTY] * len(HOLES)
        self._refresh()

    def _choose_variant(self) -> None:
        self._remember()
        self._variant = self._plugins.catalog.variants.get(
            self.variant.currentData(), self._variant
        )
        for hole in set(HOLES) - self._variant.rules.holes:
            self._cells[hole] = EMPTY
        self._refresh()

    def _refresh(self, mover: int | None = None) -> None:
        corners, look, rules = self._corners(), self._looks.now, self._variant.rules
        for corner, widget in enumerate(self.colours):
            widget.setIcon(swatch(look.colour(self._seats[corner].colour)))
            widget.setText(
                f"{self._name(corner)}   {self._cells.count(str(corner))}/{len(rules.home)}"
            )
        offered = self._plugins.catalog.variants | {self._variant.name: self._variant}
        fill(
            self.variant, ((variant_name(v), v.name) for v in offered.values()), self._variant.name
        )
        mover = self.mover.currentData() if mover is None else mover
        fill(self.mover, ((self._name(corner), corner) for corner in corners), mover)
        shown = sorted({*corners, self._group.checkedId()})
        drawn = replace(
            Position.start(), cells="".join(self._cells), rules=rules, order=tuple(shown)
        )
        self.scene.show_position(drawn, {corner: self._seats[corner].colour for corner in shown})
        try:
            self._position()
            self.problem.clear()
        except InputError as error:
            self.problem.setText(str(error))
        self.undo.setEnabled(bool(self._earlier))
        self.redo.setEnabled(bool(self._undone))
        for widget in (self.play, self.analyse):
            widget.setEnabled(not self.problem.text())

    def _finish(self, analyses: bool) -> None:
        position = self._position()
        seats = {corner: self._seats[corner] for corner in position.order}
        if analyses:
            seats = {corner: seat.held_by(Holder.PERSON) for corner, seat in seats.items()}
        record = Record.begin(self._variant, position, seats)
        self.chosen.emit(replace(record, is_paused=self._waits and not analyses), analyses)
