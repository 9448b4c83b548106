"""Themes: the colours of the window, the board and the players."""

from collections.abc import Mapping
from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QApplication

from ..formats.configure import DEFAULT_COLOURS
from ..formats.record import COLOURS, Seat
from .language import mark, tr
from .preferences import Preferences

_USUAL = (
    ("#d92d2d", mark("Red")),
    ("#23a047", mark("Green")),
    ("#2568e0", mark("Blue")),
    ("#f57f17", mark("Orange")),
    ("#9146d8", mark("Purple")),
    ("#f7d51d", mark("Yellow")),
)
# Four of Okabe and Ito's colours, with black and white: they differ in lightness as well as hue.
_SAFE = (
    ("#d55e00", mark("Red")),
    ("#f4f4f4", mark("White")),
    ("#0072b2", mark("Blue")),
    ("#2b2b2b", mark("Black")),
    ("#8fd3ff", mark("Light blue")),
    ("#f0e442", mark("Yellow")),
)
_PURE = {
    "#f00": mark("Red"),
    "#0f0": mark("Green"),
    "#00f": mark("Blue"),
    "#0ff": mark("Cyan"),
    "#f0f": mark("Magenta"),
    "#ff0": mark("Yellow"),
    "#f80": mark("Orange"),
    "#80c": mark("Purple"),
    "#fff": mark("White"),
    "#888": mark("Grey"),
    "#000": mark("Black"),
}
# The disc, its rim, the star and the lines; by theme, and whether the window is dark.
_BOARDS = {
    ("wood", False): ("#d6a263", "#8a5a2b", "#efd5a3", "#7a5226"),
    ("wood", True): ("#7b4f2c", "#3f2713", "#b98f5c", "#402610"),
    ("plain", False): ("#e1e5ea", "#b4bcc6", "#fbfcfd", "#6f7a88"),
    ("plain", True): ("#30353d", "#474e59", "#4b525e", "#b7c0cc"),
}
_ROLES = {  # light, dark
    QPalette.ColorRole.Window: ("#f4efe6", "#22252a"),
    QPalette.ColorRole.Base: ("#fffdf9", "#191b1f"),
    QPalette.ColorRole.Button: ("#faf7f1", "#363a42"),
    QPalette.ColorRole.Highlight: ("#2563c9", "#4d8df0"),
    QPalette.ColorRole.PlaceholderText: ("#6f695f", "#a3a9b2"),
    QPalette.ColorRole.Link: ("#1d55b5", "#8ab6ff"),
}


@dataclass(frozen=True)
class Look:
    background: QColor
    disc: QColor
    rim: QColor
    star: QColor
    lines: QColor
    has_grain: bool
    has_symbols: bool
    players: Mapping[str, tuple[str, str]]  # for each of COLOURS: its value and its name

    def colour(self, slot: str) -> QColor:
        return QColor(self.players[slot][0])

    def colour_name(self, slot: str) -> str:
        name = self.players[slot][1]
        is_shared = sum(other == name for _, other in self.players.values()) > 1
        return f"{tr(name)} {COLOURS.index(slot) + 1}" if is_shared else tr(name)

    def name_of(self, seat: Seat) -> str:
        return seat.name or self.colour_name(seat.colour)


def blend(first: QColor, second: QColor | str, share: float) -> QColor:
    """`first`, with that share of `second`."""
    pairs = zip(_channels(first), _channels(QColor(second)), strict=True)
    red, green, blue = (round(a + (b - a) * share) for a, b in pairs)
    return QColor(red, green, blue)


def swatch(colour: QColor) -> QIcon:
    picture = QPixmap(64, 64)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for shade, inset in ((blend(colour, "#888", 0.6), 2), (colour, 6)):
            painter.setBrush(shade)
            painter.drawEllipse(picture.rect().adjusted(inset, inset, -inset, -inset))
    return QIcon(picture)


def faded(colour: QColor | str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def ink_on(colour: QColor) -> QColor:
    red, green, blue = _channels(colour)
    return QColor("#1b1b1b" if 0.3 * red + 0.59 * green + 0.11 * blue > 140 else "#fff")


def _channels(colour: QColor) -> tuple[int, int, int]:
    return colour.red(), colour.green(), colour.blue()


def _nearest_name(value: str) -> str:
    def gap(pure: str) -> int:
        pairs = zip(_channels(QColor(value)), _channels(QColor(pure)), strict=True)
        return sum((a - b) ** 2 for a, b in pairs)

    return _PURE[min(_PURE, key=gap)]


class Looks(QObject):
    """The look in force. It follows the settings, and the system's light or dark."""

    changed = Signal()

    def __init__(self, preferences: Preferences, configured: tuple[str, ...] | None) -> None:
        super().__init__(preferences)
        self._preferences = preferences
        self._eight = configured or DEFAULT_COLOURS
        self._is_configured = configured is not None  # Configure.CAC rules until a theme is chosen
        self.now = self._work_out()
        preferences.changed.connect(self._refresh)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._refresh)

    @property
    def theme(self) -> str:
        return "chamichkrs" if self._is_configured else self._preferences.now.theme

    def choose_theme(self, theme: str) -> None:
        self._is_configured = False
        self._preferences.update(theme=theme)
        self._refresh()

    def _refresh(self) -> None:
        if (look := self._work_out()) != self.now:
            self.now = look
            self.changed.emit()

    def _work_out(self) -> Look:
        settings = self._preferences.now
        system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        dark = system_is_dark if settings.scheme == "system" else settings.scheme == "dark"
        background = _apply_palette(dark)
        players: tuple[tuple[str, str], ...] = _USUAL
        if self.theme == "chamichkrs":
            ground, drawing = self._eight[0], self._eight[4]
            board = (ground, drawing, ground, drawing)
            players = tuple((c, _nearest_name(c)) for c in self._eight[1:4] + self._eight[5:])
        else:
            board = _BOARDS[self.theme, dark]
        disc, rim, star, lines = map(QColor, board)
        return Look(
            background,
            disc,
            rim,
            star,
            lines,
            has_grain=self.theme == "wood",
            has_symbols=settings.symbols or settings.colour_blind,
            players=dict(zip(COLOURS, _SAFE if settings.colour_blind else players, strict=True)),
        )


def _apply_palette(dark: bool) -> QColor:
    window = QColor(_ROLES[QPalette.ColorRole.Window][dark])
    palette = QPalette(QColor(_ROLES[QPalette.ColorRole.Button][dark]), window)
    for role, values in _ROLES.items():
        palette.setColor(role, QColor(values[dark]))
    for role in (
        palette.ColorRole.WindowText,
        palette.ColorRole.Text,
        palette.ColorRole.ButtonText,
    ):
        palette.setColor(role, QColor("#eceef1" if dark else "#25221d"))
        palette.setColor(
            palette.ColorGroup.Disabled, role, QColor("#858b94" if dark else "#979085")
        )
    palette.setColor(palette.ColorRole.HighlightedText, QColor("#fff"))
    if palette != QApplication.palette():
        QApplication.setPalette(palette)
        if dark:  # an empty box of the usual colour would vanish into the window
            palette.setColor(palette.ColorRole.Base, palette.color(palette.ColorRole.Light))
        QApplication.setPalette(palette, "QCheckBox")  # type: ignore[arg-type]
    return window
