"""A seat's head start, and a control for each option that its strategy declares."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QDoubleSpinBox,
    QFormLayout,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from ...core.game import MOST_FREE_MOVES
from ...formats.record import Seat
from ...players.api import Option, OptionValue
from ...players.entries import Entry
from ..support.language import tr
from ..support.widgets import label

_LARGEST = 1e15  # what a spin box shows without losing digits


class OptionsDialog(QDialog):
    """Edits one seat."""

    def __init__(self, seat: Seat, entry: Entry | None, name: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Options for {name}", name=name))
        self.controls: dict[str, QWidget] = {}
        self._seat = seat
        self._readers: dict[str, Callable[[], object]] = {}
        self.head_start = QSpinBox(maximum=MOST_FREE_MOVES, value=seat.head_start)
        self.head_start.setAccessibleName(tr("Head start, in free moves"))
        form = QFormLayout(self)
        form.addRow(label(self.head_start.accessibleName()), self.head_start)
        values = entry.read_options(seat.options, strict=False) if entry else {}
        for option in entry.options if entry else ():
            control, self._readers[option.name] = _control(option, values[option.name])
            caption = tr(option.description) or option.name
            control.setAccessibleName(caption)
            form.addRow(label(caption), control)
            self.controls[option.name] = control
        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        form.addRow(buttons)

    def seat(self) -> Seat:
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
        choice = QComboBox()
        choice.addItems(list(option.choices))
        choice.setCurrentText(value)
        return choice, choice.currentText
    if isinstance(value, str):
        text = QLineEdit(value)
        return text, text.text
    number = QDoubleSpinBox()
    number.setDecimals(0 if isinstance(value, int) else 4)
    number.setSingleStep(1 if isinstance(value, int) else 0.1)
    number.setRange(max(-_LARGEST, option.low), min(_LARGEST, option.high))
    number.setValue(value)
    return number, lambda: type(option.default)(number.value())
