"""One seat's options: a person's head start and help, or a computer's own."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QDoubleSpinBox,
    QFileDialog,
    QFormLayout,
    QLineEdit,
    QSpinBox,
    QStyle,
    QWidget,
)

from ...core.draft import WayToMove
from ...core.game import MOST_FREE_MOVES
from ...formats.record import STEP, Holder, Seat
from ...formats.settings import Help
from ...formats.setup import Setup
from ...library.ladder import ladder
from ...players.api import Option, OptionValue
from ...players.entries import Entry
from ..support.language import tr
from ..support.widgets import ComboBox, combo, fill, label
from .level_scale import LevelScale, at_step

_LARGEST = 1e15  # what a spin box shows without losing digits


def ways_to_move() -> dict[WayToMove, str]:
    return {
        "both": tr("Either Way"),
        "destination": tr("Click the Destination"),
        "path": tr("Draw the Path"),
    }


def form_dialog(
    title: str, form: QFormLayout, accept: Callable[[], object], parent: QWidget
) -> QDialog:
    dialog, kinds = QDialog(parent), QDialogButtonBox.StandardButton
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(title)
    buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    form.addRow(buttons)
    dialog.setLayout(form)
    dialog.setMinimumWidth(340)
    dialog.accepted.connect(accept)
    return dialog


def _add_head_start(form: QFormLayout, moves: int) -> QSpinBox:
    field = QSpinBox(maximum=MOST_FREE_MOVES, value=moves)
    field.setAccessibleName(tr("Head start, in free moves"))
    form.addRow(label(field.accessibleName()), field)
    return field


class HelpFields:
    """The rows of a form for one person. A guest chooses the rest at their own screen."""

    def __init__(self, form: QFormLayout, given: Help, seat: Seat, setup: Setup) -> None:
        self._given, is_here = given, seat.holder is Holder.PERSON
        self.head_start = _add_head_start(form, given.head_start)
        self.way = combo(tr("Way to move"), lambda: None)
        fill(self.way, ((text, way) for way, text in ways_to_move().items()), given.way_to_move)
        form.addRow(label(self.way.accessibleName()), self.way)
        form.setRowVisible(self.way, is_here)
        self.switches = {
            "lights": QCheckBox(tr("Light up where a marble can go")),
            "hints": QCheckBox(tr("May ask for hints")),
            "coach": QCheckBox(tr("The coach speaks up after a costly move")),
            "clock": QCheckBox(tr("Plays on the clock")),
        }
        for name, switch in self.switches.items():
            switch.setChecked(getattr(given, name))
            form.addRow(switch)
            form.setRowVisible(switch, bool(setup.time_control) if name == "clock" else is_here)

    def chosen(self) -> Help:
        switches: dict[str, Any] = {name: box.isChecked() for name, box in self.switches.items()}
        way, moves = self.way.currentData(), self.head_start.value()
        return replace(self._given, way_to_move=way, head_start=moves, **switches)


class ComputerFields:
    """The rows of a form for one computer's strength, or for what its strategy declares."""

    def __init__(self, form: QFormLayout, seat: Seat, entry: Entry | None) -> None:
        self.controls: dict[str, QWidget] = {}
        self._seat = seat
        self._readers: dict[str, Callable[[], object]] = {}
        self.scale = LevelScale()
        self.scale.show_step(ladder().step_of(seat) or 1)
        form.addRow(self.scale)
        form.setRowVisible(self.scale, seat.has_level)
        self.head_start = _add_head_start(form, seat.head_start)
        if not entry:
            return
        values = entry.read_options(seat.options, strict=False)
        for option in entry.options:
            if seat.has_level and option.name == STEP:
                continue
            control, self._readers[option.name] = _control(option, values[option.name])
            caption = tr(option.description) or option.name
            control.setAccessibleName(caption)
            form.addRow(label(caption), control)
            self.controls[option.name] = control

    def chosen(self) -> Seat:
        seat = replace(self._seat, head_start=self.head_start.value())
        if seat.has_level and self.scale.value() != ladder().step_of(seat):
            return at_step(seat, self.scale.value())
        options = {name: str(read()) for name, read in self._readers.items()}
        return replace(seat, options={**seat.options, **options})


def _control(option: Option, value: OptionValue) -> tuple[QWidget, Callable[[], object]]:
    if isinstance(value, bool):
        switch = QCheckBox()
        switch.setChecked(value)
        return switch, switch.isChecked
    if isinstance(value, str) and option.choices:
        choice = ComboBox()
        choice.addItems(list(option.choices))
        choice.setCurrentText(value)
        return choice, choice.currentText
    if option.is_file:
        return _file_field(str(value))
    if isinstance(value, str):
        text = QLineEdit(value)
        return text, text.text
    number = QDoubleSpinBox()
    number.setDecimals(0 if isinstance(value, int) else 4)
    number.setSingleStep(1 if isinstance(value, int) else 0.1)
    number.setRange(max(-_LARGEST, option.low), min(_LARGEST, option.high))
    number.setValue(value)
    return number, lambda: type(option.default)(number.value())


def _file_field(path: str) -> tuple[QWidget, Callable[[], object]]:
    def choose() -> None:
        name, _ = QFileDialog.getOpenFileName(field, tr("Choose a file"), field.text())
        field.setText(name or field.text())

    field = QLineEdit(path)
    icon = field.style().standardIcon(QStyle.StandardPixmap.SP_DirOpenIcon)
    browse = field.addAction(icon, QLineEdit.ActionPosition.TrailingPosition)
    browse.setText(tr("Choose a file"))
    browse.triggered.connect(choose)
    return field, field.text
