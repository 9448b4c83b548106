"""The games that can be resumed, each with a small picture and its players."""

from pathlib import Path

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from ...library.index import Entry
from ...library.summary import Summary
from ...session.listing import OFFERED_GAMES, LibraryListing
from ..board.geometry import DISC_RADIUS
from ..library.game_rows import paint_small_board, row_texts
from ..look.themes import Look, Looks
from ..support.language import tr
from ..support.widgets import STRETCH, line_height, row, scaled_size, tooltip
from ..words.phrases import length_text

_WIDEST = 330


class GameTile(QAbstractButton):
    """Shows one game."""

    def __init__(self) -> None:
        super().__init__()
        self.path = Path()
        self.lines: list[str] = []
        self._shown: tuple[Summary, Look] | None = None
        self.setFixedHeight(max(64, 3 * line_height(self) + 8))
        self.setMaximumWidth(scaled_size(_WIDEST))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def show_game(self, entry: Entry, summary: Summary, look: Look) -> None:
        self.path, self._shown = entry.path, (summary, look)
        players = sorted(summary.players, key=lambda player: not player.is_person)
        names = tr(", ").join(look.name_of(player.seat) for player in players)
        length = length_text(summary.rounds, len(summary.colours))
        self.lines = [tr("Resume"), names, length]
        details = ". ".join(row_texts(entry, look)[:2])
        self.setAccessibleName(tr("Resume") + f": {details}")
        self.setToolTip(tooltip(details))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, side, line = self.palette(), self.height(), line_height(self)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen((palette.text() if self.hasFocus() else palette.mid()).color(), 1))
            painter.setBrush(palette.alternateBase() if self.underMouse() else palette.base())
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 12, 12)
            inks = palette.link(), palette.text(), palette.placeholderText()
            for number, (text, ink) in enumerate(zip(self.lines, inks, strict=False)):
                font = self.font()
                font.setBold(number == 0)
                painter.setFont(font)
                painter.setPen(ink.color())
                room = self.width() - side - 8
                text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)
                painter.drawText(
                    side + 2,
                    (side - 3 * line) // 2 + number * line,
                    room,
                    line,
                    Qt.AlignmentFlag.AlignVCenter,
                    text,
                )
            if self._shown:
                painter.translate(side / 2, side / 2)
                painter.scale(*[(side / 2 - 5) / DISC_RADIUS] * 2)
                paint_small_board(painter, *self._shown)


class UnfinishedGames(QWidget):
    """Owns a tile for each of the latest few."""

    chosen = Signal(object)  # a path

    def __init__(self, listing: LibraryListing, looks: Looks) -> None:
        super().__init__()
        self._listing, self._looks = listing, looks
        self.tiles = [GameTile() for _ in range(OFFERED_GAMES)]
        layout = row(*self.tiles, STRETCH)
        layout.setContentsMargins(0, 0, 0, 0)
        for tile in self.tiles:
            layout.setStretchFactor(tile, 1)
            tile.clicked.connect(lambda _=False, tile=tile: self.chosen.emit(tile.path))
        self.setLayout(layout)
        listing.listed.connect(self.refresh)
        looks.changed.connect(self.refresh)

    def refresh(self) -> None:
        entries = self._listing.unfinished
        self.setVisible(bool(entries))
        for index, tile in enumerate(self.tiles):
            tile.setVisible(index < len(entries))
            if index < len(entries) and (summary := entries[index].summary):
                tile.show_game(entries[index], summary, self._looks.now)
