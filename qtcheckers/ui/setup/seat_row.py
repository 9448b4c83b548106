"""One seat's colour, name and player."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QMenu, QToolButton, QWidget

from ...formats.record import COLOURS, Seat
from ...formats.setup import Setup
from ...players.catalog import Catalog
from ..language import tr
from ..look import Look, swatch
from ..widgets import annotate, combo, fill, literal, row, tooltip
from .options import OptionsDialog

LONGEST_NAME = 30


class SeatRow(QWidget):
    def __init__(self, number: int, change: Callable[[Seat], None]) -> None:
        super().__init__()
        self._change = change
        self._seat, self._catalog = Seat(COLOURS[0]), Catalog()
        self.colour, self.name, self.options = QToolButton(), QLineEdit(), QToolButton()
        self.player = combo(tr("Who plays seat {number}", number=number), self._choose_player)
        self._colours = QMenu(self)
        for slot in COLOURS:
            action = self._colours.addAction(slot)
            action.triggered.connect(lambda _=False, s=slot: change(replace(self._seat, colour=s)))
        self.colour.setMenu(self._colours)
        self.colour.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.colour.setAccessibleName(tr("Colour of seat {number}", number=number))
        self.name.setAccessibleName(tr("Name of seat {number}", number=number))
        self.name.setMaxLength(LONGEST_NAME)
        self.name.textEdited.connect(lambda text: change(replace(self._seat, name=text.strip())))
        self.options.setText("…")
        self.options.setAccessibleName(tr("Options of seat {number}", number=number))
        self.options.setToolTip(tooltip(tr("Options")))
        self.options.clicked.connect(self._edit_options)
        layout = row(self.colour, self.name, self.player, self.options)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.setStretch(1, 1)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def show_seat(self, seat: Seat, setup: Setup, catalog: Catalog, look: Look) -> None:
        self._seat, self._catalog = seat, catalog
        self.colour.setIcon(swatch(look.colour(seat.colour)))
        for action, slot in zip(self._colours.actions(), COLOURS, strict=True):
            action.setText(literal(look.colour_name(slot)))
            action.setIcon(swatch(look.colour(slot)))
        self.name.setPlaceholderText(look.colour_name(seat.colour))
        if self.name.text().strip() != seat.name:
            self.name.setText(seat.name)
        names = dict.fromkeys([*catalog.strategies, *([seat.strategy] if seat.computer else [])])
        items = [(tr("Human"), ""), *((name, name) for name in names)]
        fill(self.player, items, seat.strategy if seat.computer else "")
        for index, entry in enumerate(catalog.strategies.values(), 1):
            annotate(
                self.player, index, tr(entry.description), entry.plays(setup.variant, setup.count)
            )
        chosen = catalog.strategies.get(seat.strategy)
        self.options.setEnabled(bool(seat.computer and chosen and chosen.options))

    def _choose_player(self) -> None:
        seat, strategy = self._seat, self.player.currentData()
        if strategy and strategy != seat.strategy:
            seat = replace(seat, strategy=strategy, options={})
        self._change(replace(seat, computer=bool(strategy)))

    def _edit_options(self) -> None:
        entry = self._catalog.strategies[self._seat.strategy]
        dialog = OptionsDialog(entry, self._seat.options, self)
        dialog.accepted.connect(lambda: self._change(replace(self._seat, options=dialog.values())))
        dialog.open()
