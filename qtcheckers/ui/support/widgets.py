"""Small widgets, made so that users' and plugins' text stays text and every control has a name."""

import html
from collections.abc import Callable, Iterable
from typing import TypeVar, cast

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QFontInfo, QPainter, QPaintEvent, QStandardItemModel, QWheelEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QListWidget,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from .language import tr

Box = TypeVar("Box", bound=QBoxLayout)
Widget = TypeVar("Widget", bound=QWidget)
Index = QModelIndex | QPersistentModelIndex
STRETCH = None
_SMALLEST_POINTS, _SMALL_PRINT = 7, 13


def label(
    text: str = "", *, scale: float = 1, bold: bool = False, wrap: bool = False, role: str = ""
) -> QLabel:
    widget = styled(QLabel(), role)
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


def scaled_size(pixels: int) -> int:
    """What is that wide in small print, at the size that the text has now."""
    return round(pixels * max(1, QFontInfo(QApplication.font()).pixelSize() / _SMALL_PRINT))


def line_height(widget: QWidget) -> int:
    """With room for Chinese, which comes from a taller font than the widget's own."""
    return max(widget.fontMetrics().height(), round(1.45 * widget.fontInfo().pixelSize()))


def elided(text: str, longest: int) -> str:
    """For a button, which can't shrink."""
    return text if len(text) <= longest else text[: longest - 1] + "…"


def literal(text: str) -> str:
    """For a button or a menu, where `&` would mark a shortcut and a tab would start one."""
    return text.replace("&", "&&").replace("\t", " ")


def tooltip(text: str) -> str:
    return f"<qt>{html.escape(text)}</qt>" if text else ""


def button(text: str, clicked: Callable[[], object], role: str = "") -> QPushButton:
    widget = styled(QPushButton(literal(text)), role)
    widget.clicked.connect(lambda: clicked())
    return widget


class ComboBox(QComboBox):
    """The wheel scrolls the page that it is on, and never changes the choice."""

    def __init__(self, name: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setItemDelegate(_ListItem(self))
        self.setMaxVisibleItems(24)  # all variants, without scrolling

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        super().showPopup()


class _ListItem(QStyledItemDelegate):
    """Qt's own for a combo box ignores a style sheet's colours for the highlighted row."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if index.data():
            super().paint(painter, option, index)
        else:
            line = QRect(
                option.rect.left() + 6, option.rect.center().y(), option.rect.width() - 12, 1
            )
            painter.fillRect(line, option.palette.mid())

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return super().sizeHint(option, index) if index.data() else QSize(1, 7)


class FittedLabel(QLabel):
    """Bold text that is set smaller rather than cut off."""

    def __init__(self, scale: float) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        restyle(clipped(self), scale, bold=True)

    def paintEvent(self, event: QPaintEvent) -> None:
        font, wanted = self.font(), self.fontMetrics().horizontalAdvance(self.text())
        share = min(1, 0.96 * self.width() / max(1, wanted))
        font.setPointSizeF(max(_SMALLEST_POINTS, font.pointSizeF() * share))
        with QPainter(self) as painter:
            painter.setFont(font)
            text = painter.fontMetrics().elidedText(
                self.text(), Qt.TextElideMode.ElideRight, self.width()
            )
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)


def combo(name: str, chosen: Callable[[], object]) -> QComboBox:
    """`chosen` is called when the user picks an item, never when the program does."""
    widget = ComboBox(name)
    widget.activated.connect(lambda: chosen())
    return widget


def fill(widget: QComboBox, items: Iterable[tuple[str, object]], current: object) -> None:
    """An item without a text is a separating line.

    The same items stay as they are: filling anew floods a screen reader with events.
    """
    wanted = [(text, value if text else None) for text, value in items]
    if wanted != [(widget.itemText(n), widget.itemData(n)) for n in range(widget.count())]:
        widget.clear()
        for index, (text, value) in enumerate(wanted):
            if text:
                widget.addItem(text, value)
            else:
                widget.insertSeparator(index)
    matching = (n for n, (text, value) in enumerate(wanted) if text and value == current)
    widget.setCurrentIndex(next(matching, 0))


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


def styled(widget: Widget, role: str) -> Widget:
    """`look/style.py` says what each role looks like."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        # Polishing one that hasn't been shown yet would undo a font that is set later.
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().polish(widget)
    return widget


def clipped(text: QLabel) -> QLabel:
    """A long name is cut off rather than widening the window."""
    text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return text


def holding(layout: QLayout, role: str = "", margin: int = 0) -> QFrame:
    frame = styled(QFrame(), role)
    layout.setContentsMargins(margin, margin, margin, margin)
    frame.setLayout(layout)
    return frame


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    content.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area


def wrapping_list(name: str) -> QListWidget:
    widget = QListWidget()
    widget.setAccessibleName(name)
    widget.setWordWrap(True)
    widget.setResizeMode(QListWidget.ResizeMode.Adjust)
    widget.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return widget


def use_text_size(scale: float) -> None:
    """For the widgets that are made from now on."""
    application = cast(QApplication, QApplication.instance())
    font = application.font()
    system_size = application.property("system size") or font.pointSizeF()
    application.setProperty("system size", system_size)
    if font.pointSizeF() != system_size * scale:
        font.setPointSizeF(system_size * scale)
        application.setFont(font)


def page(title: str, back: Callable[[], object], body: QLayout, *extras: QWidget) -> QVBoxLayout:
    """The layout of a page that Setup leads to."""
    heading = row(
        button("‹  " + tr("Setup"), back), label(title, scale=1.7, bold=True), STRETCH, *extras
    )
    heading.setSpacing(14)
    layout = column(heading, body)
    layout.setStretch(1, 1)
    layout.setContentsMargins(14, 10, 14, 12)
    return layout
