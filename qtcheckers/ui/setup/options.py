"""A control for each option that a strategy declares."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QDoubleSpinBox,
    QFormLayout,
    QLineEdit,
    QWidget,
)

from ...players.api import Option, OptionValue
from ...players.entries import Entry
from ..language import tr
from ..widgets import label

_LARGEST = 1e15  # what a spin box shows without losing digits


class OptionsDialog(QDialog):
    def __init__(self, entry: Entry, texts: Mapping[str, str], parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Options of {strategy}", strategy=entry.name))
        self.controls: dict[str, QWidget] = {}
        self._readers: dict[str, Callable[[], object]] = {}
        form, values = QFormLayout(self), entry.read_options(texts, strict=False)
        for option in entry.options:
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

    def values(self) -> dict[str, str]:
        return {name: str(read()) for name, read in self._readers.items()}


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
