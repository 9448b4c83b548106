"""Small widgets, made so that users' and plugins' text stays text and every control has a name."""

import html
from collections.abc import Callable, Iterable
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QStandardItemModel
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMessageBox,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

Box = TypeVar("Box", bound=QBoxLayout)
STRETCH = None


def label(text: str = "", *, scale: float = 1, bold: bool = False, wrap: bool = False) -> QLabel:
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(wrap)
    restyle(widget, scale, bold)
    return widget


def restyle(widget: QWidget, scale: float, bold: bool) -> None:
    font = widget.font()
    font.setPointSizeF(font.pointSizeF() * scale)
    font.setBold(bold)
    widget.setFont(font)


def literal(text: str) -> str:
    """For a button or a menu, where `&` would mark a shortcut and a tab would start one."""
    return text.replace("&", "&&").replace("\t", " ")


def tooltip(text: str) -> str:
    return f"<qt>{html.escape(text)}</qt>" if text else ""


def button(text: str, clicked: Callable[[], object]) -> QPushButton:
    widget = QPushButton(literal(text))
    widget.clicked.connect(lambda: clicked())
    return widget


def combo(name: str, chosen: Callable[[], object]) -> QComboBox:
    """`chosen` is called when the user picks an item, never when the program does."""
    widget = QComboBox()
    widget.setAccessibleName(name)
    widget.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    widget.setMinimumContentsLength(6)
    widget.activated.connect(lambda: chosen())
    return widget


def fill(widget: QComboBox, items: Iterable[tuple[str, object]], current: object) -> None:
    widget.clear()
    for index, (text, value) in enumerate(items):
        widget.addItem(text, value)
        if value == current:
            widget.setCurrentIndex(index)


def annotate(widget: QComboBox, index: int, hint: str, enabled: bool = True) -> None:
    model = widget.model()
    assert isinstance(model, QStandardItemModel)
    model.item(index).setEnabled(enabled)
    model.item(index).setToolTip(tooltip(hint))


def row(*parts: QWidget | QLayout | None) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts)


def column(*parts: QWidget | QLayout | None) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts)


def _filled(box: Box, parts: Iterable[QWidget | QLayout | None]) -> Box:
    for part in parts:
        if part is STRETCH:
            box.addStretch()
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    return box


def message_box(parent: QWidget | None, text: str, details: str = "") -> QMessageBox:
    """Call `open` on it: no dialog of ours runs an event loop of its own."""
    box = QMessageBox(QMessageBox.Icon.Warning, "QtCheckers", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setDetailedText(details)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def announce(source: QWidget, text: str) -> None:
    """Screen readers can't see into a graphics scene, so tell them."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
