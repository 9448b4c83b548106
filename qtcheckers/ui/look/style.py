"""One look for panels, buttons and cards, in light and in dark."""

from functools import cache
from string import Template

from PySide6.QtGui import QColor, QIcon, QPainter, QPalette
from PySide6.QtWidgets import QApplication

from ... import _folders
from .colours import faded

_TONES = {  # light, dark
    "window": ("#f3ede2", "#1f2126"),
    "panel": ("#fffcf6", "#2b2e35"),
    "field": ("#ffffff", "#1b1d21"),
    "button": ("#fffaf0", "#3a3e47"),
    "hover": ("#f5e9d3", "#484d58"),
    "edge": ("#ded3c0", "#444953"),
    "ink": ("#2a251d", "#eceef1"),
    "quiet": ("#6b6357", "#aab0ba"),
    "faint": ("#a49b8c", "#767c87"),
    "accent": ("#9a5314", "#e2a457"),
    "on_accent": ("#ffffff", "#221503"),
    "wash": ("#fbeed5", "#453926"),
    "good": ("#1c7238", "#6fd08f"),
    "good_wash": ("#e4f4e2", "#263d2e"),
    "bad": ("#b3261e", "#ff9a90"),
    "bad_wash": ("#fde7e3", "#472b2b"),
}
_SHEET = Template("""
QPushButton, QToolButton, QComboBox {
    background: $button; border: 1px solid $edge; border-radius: 9px; padding: 6px 13px;
}
QToolButton { padding: 4px 6px; }
QToolButton::menu-indicator { image: none; }
QPushButton:hover, QToolButton:hover, QComboBox:hover { background: $hover; }
QPushButton:pressed, QToolButton:pressed { background: $edge; }
QPushButton:checked, QToolButton:checked, QPushButton[role="main"] {
    background: $accent; border-color: $accent; color: $on_accent; font-weight: bold;
}
QPushButton[role="red"], QPushButton[role="green"], QPushButton[role="blue"] {
    color: white; font-weight: bold; padding: 9px 11px; border-color: rgba(0, 0, 0, 70);
}
QPushButton[role="red"] { background: #c62828; }
QPushButton[role="green"] { background: #257a35; }
QPushButton[role="blue"] { background: #1d5fc7; }
QPushButton[role="link"], QToolButton[role="link"] {
    background: transparent; border-color: transparent; color: $accent;
}
QPushButton[role="option"] { text-align: left; padding: 4px 8px; }
QPushButton[role="jump"] {
    background: transparent; border-color: transparent; color: $accent; text-align: left;
    padding: 1px 0;
}
QPushButton[role="jump"]:hover { background: $hover; }
QPushButton[role="link"]:hover, QToolButton[role="link"]:hover { background: $hover; }
QPushButton[role]:focus, QPushButton:focus, QToolButton[role]:focus, QToolButton:focus,
QComboBox:focus { border-color: $ink; }
QPushButton[role]:disabled, QPushButton:disabled, QToolButton:disabled, QComboBox:disabled {
    background: $window; border-color: $edge; color: $faint;
}
QComboBox { padding: 5px 0 5px 8px; combobox-popup: 0; }
QComboBox::drop-down, QAbstractSpinBox::up-button, QAbstractSpinBox::down-button {
    border: none; width: 18px;
}
QComboBox::down-arrow, QAbstractSpinBox::down-arrow {
    image: url("$icons/down.svg"); width: 11px; height: 11px;
}
QAbstractSpinBox::up-arrow { image: url("$icons/up.svg"); width: 11px; height: 11px; }
QLineEdit, QPlainTextEdit, QAbstractSpinBox {
    background: $field; border: 1px solid $edge; border-radius: 7px; padding: 4px 5px;
}
QLineEdit:focus, QPlainTextEdit:focus, QAbstractSpinBox:focus { border-color: $accent; }
QCheckBox::indicator {
    width: 15px; height: 15px; border: 1px solid $faint; border-radius: 4px; background: $field;
}
QCheckBox::indicator:checked { background: #9a5314; image: url("$icons/tick.svg"); }
QCheckBox::indicator:focus { border-color: $ink; }
QFrame[role="panel"], QListView, QTreeView, QTableView, QTabWidget::pane,
QPlainTextEdit[readOnly="true"] {
    background: $panel; border: 1px solid $edge; border-radius: 10px;
}
QTabWidget QListView, QTabWidget QPlainTextEdit[readOnly="true"] { border: none; }
QTableView { selection-background-color: transparent; }
QTabWidget QTableView { border: none; }
QTableView QHeaderView::section { padding: 0; }
QComboBox QListView { border-radius: 0; outline: none; }
QComboBox QListView::item { padding: 5px; }
QComboBox QListView::item:selected { background: $accent; color: $on_accent; }
QMenuBar { background: $window; }
QMenuBar::item { padding: 4px 10px; border-radius: 6px; background: transparent; }
QMenuBar::item:selected { background: $edge; }
QListView::item, QTreeView::item { padding: 3px; }
QListView::item:selected, QTreeView::item:selected { background: $accent; color: $on_accent; }
QHeaderView, QHeaderView::section { background: transparent; border: none; color: $quiet; }
QHeaderView::section { padding: 5px; }
QFrame[role="notice"], QFrame[role="good"], QFrame[role="bad"] { border-radius: 10px; }
QFrame[role="notice"] { background: $wash; border: 1px solid $accent; }
QFrame[role="good"] { background: $good_wash; border: 1px solid $good; }
QFrame[role="bad"] { background: $bad_wash; border: 1px solid $bad; }
QFrame[role="ending"] { background: $panel; border: 2px solid $accent; border-radius: 20px; }
QLabel[role="banner"], QLabel[role="warning"] { border-radius: 12px; }
QLabel[role="banner"] { background: $ink; color: $panel; }
QLabel[role="warning"] { background: $bad; color: $panel; }
QFrame[role="bar"] { background: $wash; border-bottom: 1px solid $edge; }
QFrame[role="current"] { background: $wash; border-radius: 7px; }
QLabel[role="remark"] { background: $wash; border-radius: 7px; padding: 5px; }
QLabel[role="quiet"] { color: $quiet; }
QLabel[role="alarm"] { color: $bad; }
QTabBar::tab {
    padding: 5px 9px; color: $quiet; border: none; border-bottom: 3px solid transparent;
}
QTabBar::tab:selected { color: $ink; border-color: $accent; }
QTabBar::tab:focus { background: $hover; }
QTabWidget::tab-bar { left: 8px; }
QSlider::groove { height: 6px; background: $edge; border-radius: 3px; }
QSlider::handle { width: 18px; margin: -6px 0; border-radius: 9px; background: $accent; }
QSlider::handle:focus { background: $ink; }
QProgressBar { background: $edge; border: none; border-radius: 4px; max-height: 8px; }
QProgressBar::chunk { background: $accent; border-radius: 4px; }
QScrollBar { background: transparent; border: none; }
QScrollBar:vertical { width: 11px; }
QScrollBar:horizontal { height: 11px; }
QScrollBar::handle { background: $faint; border-radius: 3px; margin: 2px; min-height: 24px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
""")
_ROLES = {
    QPalette.ColorRole.Window: "window",
    QPalette.ColorRole.Base: "panel",
    QPalette.ColorRole.AlternateBase: "wash",
    QPalette.ColorRole.Button: "button",
    QPalette.ColorRole.Mid: "edge",
    QPalette.ColorRole.Highlight: "accent",
    QPalette.ColorRole.HighlightedText: "on_accent",
    QPalette.ColorRole.Link: "accent",
    QPalette.ColorRole.BrightText: "bad",
    QPalette.ColorRole.PlaceholderText: "quiet",
}
_INKS = (QPalette.ColorRole.WindowText, QPalette.ColorRole.Text, QPalette.ColorRole.ButtonText)


def icon(name: str) -> QIcon:
    """In the colour of the text. Qt's own disabled icons are lighter, and stand out in the dark."""
    return _tinted_icon(name, QApplication.palette().text().color().name())


@cache
def _tinted_icon(name: str, ink: str) -> QIcon:
    drawn, tinted = QIcon(str(_folders.shipped("resources") / "icons" / f"{name}.svg")), QIcon()
    for mode, opacity in ((QIcon.Mode.Normal, 1), (QIcon.Mode.Disabled, 0.25)):
        picture = drawn.pixmap(64)
        with QPainter(picture) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.fillRect(picture.rect(), faded(ink, opacity))
        tinted.addPixmap(picture, mode)
    return tinted


def window_colour(dark: bool) -> QColor:
    return QColor(_TONES["window"][dark])


def apply_palette(dark: bool) -> None:
    tones = {name: QColor(pair[dark]) for name, pair in _TONES.items()}
    palette = QPalette(tones["button"], tones["window"])
    for role, tone in _ROLES.items():
        palette.setColor(role, tones[tone])
    for role in _INKS:
        palette.setColor(role, tones["ink"])
        palette.setColor(QPalette.ColorGroup.Disabled, role, tones["faint"])
    QApplication.setPalette(palette)


def apply_sheet(dark: bool) -> None:
    tones = {name: pair[dark] for name, pair in _TONES.items()}
    sheet = _SHEET.substitute(tones, icons=(_folders.shipped("resources") / "icons").as_posix())
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    if application.styleSheet() != sheet:
        application.setStyleSheet(sheet)
