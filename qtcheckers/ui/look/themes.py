"""Themes: the colours of the window, the board and the players."""

from collections.abc import Mapping
from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication

from ...core.errors import printable
from ...formats.configure import DEFAULT_COLOURS
from ...formats.record import COLOURS, Seat
from ...session.preferences import Preferences
from ..support.language import mark, tr
from .colours import channels
from .style import apply_palette, apply_sheet, window_colour

_LONGEST_SHOWN = 60  # of a name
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


@dataclass(frozen=True)
class Look:
    """How the board and the players look just now."""

    background: QColor
    disc: QColor
    rim: QColor
    star: QColor
    lines: QColor
    has_grain: bool
    has_symbols: bool
    has_numbers: bool
    players: Mapping[str, tuple[str, str]]  # for each of COLOURS: its value and its name

    def colour(self, slot: str) -> QColor:
        return QColor(self.players[slot][0])

    def colour_name(self, slot: str) -> str:
        name = self.players[slot][1]
        is_shared = sum(other == name for _, other in self.players.values()) > 1
        return f"{tr(name)} {COLOURS.index(slot) + 1}" if is_shared else tr(name)

    def name_of(self, seat: Seat) -> str:
        return printable(seat.name[:_LONGEST_SHOWN]) or self.colour_name(seat.colour)


def _nearest_name(value: str) -> str:
    def gap(pure: str) -> int:
        pairs = zip(channels(QColor(value)), channels(QColor(pure)), strict=True)
        return sum((a - b) ** 2 for a, b in pairs)

    return _PURE[min(_PURE, key=gap)]


class Looks(QObject):
    """Owns the look in force. It follows the settings, and the system's light or dark."""

    changed = Signal()

    def __init__(
        self, parent: QObject, preferences: Preferences, configured: tuple[str, ...] | None
    ) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._eight = configured or DEFAULT_COLOURS
        self._is_configured = configured is not None  # Configure.CAC rules until a theme is chosen
        self.now = self._work_out()
        apply_palette(self._is_dark)
        preferences.edited.connect(self._refresh)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._refresh)

    @property
    def theme(self) -> str:
        return "chamichkrs" if self._is_configured else self._preferences.now.theme

    def choose_theme(self, theme: str) -> None:
        self._is_configured = False
        self._preferences.update(theme=theme)
        self._refresh()

    def style_widgets(self) -> None:
        """Once they are built: under a style sheet, each change of parent restyles them all."""
        apply_sheet(self._is_dark)

    @property
    def _is_dark(self) -> bool:
        scheme = self._preferences.now.scheme
        system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        return system_is_dark if scheme == "system" else scheme == "dark"

    def _refresh(self) -> None:
        if (look := self._work_out()) != self.now:
            self.now = look
            apply_palette(self._is_dark)
            self.style_widgets()
            self.changed.emit()

    def _work_out(self) -> Look:
        settings, dark = self._preferences.now, self._is_dark
        players: tuple[tuple[str, str], ...] = _USUAL
        if self.theme == "chamichkrs":
            ground, drawing = self._eight[0], self._eight[4]
            board = (ground, drawing, ground, drawing)
            players = tuple((c, _nearest_name(c)) for c in self._eight[1:4] + self._eight[5:])
        else:
            board = _BOARDS[self.theme, dark]
        disc, rim, star, lines = map(QColor, board)
        return Look(
            window_colour(dark),
            disc,
            rim,
            star,
            lines,
            has_grain=self.theme == "wood",
            has_symbols=settings.symbols or settings.colour_blind,
            has_numbers=settings.hole_numbers,
            players=dict(zip(COLOURS, _SAFE if settings.colour_blind else players, strict=True)),
        )
