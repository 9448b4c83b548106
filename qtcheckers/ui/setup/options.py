"""One seat's options: a head start, a person's help, and what a strategy declares."""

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
from ...formats.record import Seat
from ...formats.settings import Help
from ...players.api import Option, OptionValue
from ...players.entries import Entry
from ..support.language import tr
from ..support.widgets import ComboBox, combo, fill, label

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


class HelpFields:
    """The rows of a form for how one person likes to play."""

    def __init__(self, form: QFormLayout, given: Help, has_clock: bool) -> None:
        self._given = given
        self.way = combo(tr("Way to move"), lambda: None)
        fill(self.way, ((text, way) for way, text in ways_to_move().items()), given.way_to_move)
        form.addRow(label(self.way.accessibleName()), self.way)
        self.switches = {
            "lights": QCheckBox(tr("Light up where a marble can go")),
            "hints": QCheckBox(tr("May ask for hints")),
            "coach": QCheckBox(tr("The coach speaks up after a costly move")),
        }
        if has_clock:
            self.switches["clock"] = QCheckBox(tr("Plays on the clock"))
        for name, switch in self.switches.items():
            switch.setChecked(getattr(given, name))
            form.addRow(switch)

    def chosen(self) -> Help:
        switches: dict[str, Any] = {name: box.isChecked() for name, box in self.switches.items()}
        return replace(self._given, way_to_move=self.way.currentData(), **switches)


class SeatFields:
    """The rows of a form for a seat's head start, and for its strategy's options."""

    def __init__(
        self, form: QFormLayout, seat: Seat, entry: Entry | None, has_rivals: bool
    ) -> None:
        self.controls: dict[str, QWidget] = {}
        self._seat = seat
        self._readers: dict[str, Callable[[], object]] = {}
        self.head_start = QSpinBox(maximum=MOST_FREE_MOVES, value=seat.head_start)
        self.head_start.setAccessibleName(tr("Head start, in free moves"))
        form.addRow(label(self.head_start.accessibleName()), self.head_start)
        form.setRowVisible(self.head_start, has_rivals)
        values = entry.read_options(seat.options, strict=False) if entry else {}
        for option in entry.options if entry else ():
            control, self._readers[option.name] = _control(option, values[option.name])
            caption = tr(option.description) or option.name
            control.setAccessibleName(caption)
            form.addRow(label(caption), control)
            self.controls[option.name] = control

    def chosen(self) -> Seat:
        options = {name: str(read()) for name, read in self._readers.items()}
        return replace(
            self._seat, head_start=self.head_start.value(), options=options or self._seat.options
        )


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
