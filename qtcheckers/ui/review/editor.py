"""The position editor: place marbles by hand, choose who moves, then play or analyse."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QWidget

from ...core.board import CORNERS, HOLES
from ...core.errors import InputError
from ...core.game import Game
from ...core.paths import EMPTY
from ...core.position import CLASSIC, Position
from ...core.rules import Variant
from ...core.seating import Side
from ...formats.record import COLOURS, Record, Seat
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
    scrolling,
)
from ..words.names import variant_name
from ..words.phrases import hole_text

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
        self.analyse = button(tr("Analyse"), partial(self._finish, True))
        help_ = tr("Choose a colour. A click puts a marble into a hole, or takes it out.")
        side = column(
            label(help_, wrap=True, role="quiet"),
            *self.colours,
            button(tr("Clear the board"), self._clear),
            row(label(tr("Variant")), self.variant),
            row(label(tr("Who moves")), self.mover),
            self.problem,
            STRETCH,
            row(self.analyse, self.play),
        )
        side.setSpacing(4)
        panel = scrolling(holding(side, "panel", 9))
        panel.setFixedWidth(280)
        self.setLayout(page(tr("Edit a position"), back, row(self.view, panel)))
        for signal in (self.view.pressed, self.view.double_clicked, self.view.entered):
            signal.connect(self._toggle)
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
            kept = {
                corner: replace(seat, remote=False, head_start=0) for corner, seat in seats.items()
            }
            self._seats = {corner: kept.get(corner) or Seat(next(spare)) for corner in CORNERS}
            self._cells = list(position.cells)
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

    def _toggle(self, hole: int | None) -> None:
        if hole is not None and hole in self._variant.rules.holes:
            digit = str(self._group.checkedId())
            self._cells[hole] = digit if self._cells[hole] == EMPTY else EMPTY
            self._refresh()
            self._describe(hole)

    def _describe(self, hole: int) -> None:
        cell = self._cells[hole]
        content = None if cell == EMPTY else self._name(int(cell))
        self._speech.say(hole_text(hole, content, self._variant.rules.star_size))

    def _clear(self) -> None:
        self._cells = [EMPTY] * len(HOLES)
        self._refresh()

    def _choose_variant(self) -> None:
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
        offered = dict.fromkeys([*self._plugins.catalog.variants, self._variant.name])
        fill(self.variant, ((variant_name(name), name) for name in offered), self._variant.name)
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
        for widget in (self.play, self.analyse):
            widget.setEnabled(not self.problem.text())

    def _finish(self, analyses: bool) -> None:
        position = self._position()
        seats = {corner: self._seats[corner] for corner in position.order}
        if analyses:
            seats = {corner: replace(seat, computer=False) for corner, seat in seats.items()}
        record = Record.begin(self._variant, position, seats)
        self.chosen.emit(replace(record, is_paused=self._waits and not analyses), analyses)
