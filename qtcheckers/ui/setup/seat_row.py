"""One person's colour, name and player."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QFormLayout, QLineEdit, QMenu, QToolButton, QWidget

from ...formats.record import COLOURS, LADDER, STEP, Holder, Seat
from ...formats.setup import Setup
from ...library.ladder import ladder
from ...players.catalog import Catalog
from ...session.preferences import Preferences
from ...table.record import LONGEST_NAME
from ..look.colours import swatch
from ..look.themes import Look
from ..support.language import tr
from ..support.widgets import annotate, combo, fill, literal, row, tooltip
from ..words.names import strategy_groups, strategy_name
from .options import HelpFields, SeatFields, form_dialog

_HOLDERS = {Holder.PERSON: "(here)", Holder.GUEST: "(elsewhere)"}  # no strategy has such a name
_FIRST_STEP = "10"


class SeatRow(QWidget):
    """Shows a seat, and reports each change to it."""

    def __init__(
        self, number: int, preferences: Preferences, change: Callable[[Seat], None]
    ) -> None:
        super().__init__()
        self._change, self._preferences, self._setup = change, preferences, Setup()
        self.help: HelpFields | None = None
        self._seat, self._catalog = Seat(COLOURS[0]), Catalog()
        self.colour = QToolButton()
        self.name = QLineEdit()
        self.options = QToolButton()
        self.player = combo(tr("Who plays seat {number}", number=number), self._choose_player)
        self.step = combo(tr("Ladder step of seat {number}", number=number), self._choose_step)
        self.step.setMinimumContentsLength(1)
        self._colours = QMenu(self)
        for slot in COLOURS:
            action = self._colours.addAction(slot)
            action.triggered.connect(lambda _=False, s=slot: change(replace(self._seat, colour=s)))
        self.colour.setMenu(self._colours)
        self.colour.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.colour.setAccessibleName(tr("Colour of seat {number}", number=number))
        self.name.setAccessibleName(tr("Name of seat {number}", number=number))
        self.name.setMaxLength(LONGEST_NAME)
        self.name.textEdited.connect(self._type_name)
        self.options.setText("⋯")
        self.options.setAccessibleName(tr("Options of seat {number}", number=number))
        self.options.setToolTip(tooltip(tr("Help, head start and options")))
        self.options.clicked.connect(self._edit_options)
        layout = row(self.colour, self.name, self.player, self.step, self.options)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.setStretch(1, 5)
        layout.setStretch(2, 5)
        self.setLayout(layout)

    def show_seat(self, seat: Seat, setup: Setup, catalog: Catalog, look: Look) -> None:
        self._seat, self._setup, self._catalog = seat, setup, catalog
        holders = {
            other.colour: other for other in setup.seats[: setup.colour_count] if other != seat
        }
        self.colour.setIcon(swatch(look.colour(seat.colour)))
        for action, slot in zip(self._colours.actions(), COLOURS, strict=True):
            text = look.colour_name(slot)
            if slot in holders:
                swap = (
                    tr("swap with {name}", name=holders[slot].name)
                    if holders[slot].name
                    else tr("swap")
                )
                text = f"{text} ({swap})"
            action.setText(literal(text))
            action.setIcon(swatch(look.colour(slot)))
        self.name.setPlaceholderText(look.colour_name(seat.colour))
        if self.name.text().strip() != seat.name:
            self.name.setText(seat.name)
            self.name.setCursorPosition(0)
        items = [
            (tr("Human"), _HOLDERS[Holder.PERSON]),
            (tr("Online guest"), _HOLDERS[Holder.GUEST]),
        ]
        for group in strategy_groups(catalog):
            items += [("", ""), *((strategy_name(entry.name), entry.name) for entry in group)]
        if seat.computer and seat.strategy not in catalog.strategies:
            items.append((strategy_name(seat.strategy), seat.strategy))
        fill(
            self.player,
            items,
            seat.strategy if seat.computer else _HOLDERS[seat.holder],
        )
        for index, (_, name) in enumerate(items):
            if entry := catalog.strategies.get(name):
                annotate(
                    self.player,
                    index,
                    tr(entry.description),
                    entry.plays(setup.variant, setup.colour_count),
                )
        self.step.setVisible(seat.computer and seat.strategy == LADDER)
        step = ladder().step_of(seat) or int(_FIRST_STEP)
        steps = sorted({step, *ladder().opponents(setup.colour_count)})
        fill(self.step, ((str(number), number) for number in steps), step)

    def _type_name(self, text: str) -> None:
        """A name makes the seat a person's."""
        seat, name = self._seat, text.strip()
        holder = Holder.PERSON if name and seat.computer else seat.holder
        self._change(replace(seat, name=name, holder=holder))

    def _choose_player(self) -> None:
        seat, choice = self._seat, self.player.currentData()
        holder = next((h for h, name in _HOLDERS.items() if name == choice), Holder.STRATEGY)
        if holder is Holder.STRATEGY and choice != seat.strategy:
            step = str(ladder().step_of(seat) or _FIRST_STEP)
            seat = replace(seat, strategy=choice, options={STEP: step} if choice == LADDER else {})
        self._change(seat.held_by(holder))

    def _choose_step(self) -> None:
        options = {**self._seat.options, STEP: self.step.currentText()}
        self._change(replace(self._seat, options=options))

    def _edit_options(self) -> None:
        seat = self._seat
        form, entry = (
            QFormLayout(),
            self._catalog.strategies.get(seat.strategy) if seat.computer else None,
        )
        fields = self.fields = SeatFields(form, seat, entry, has_rivals=self._setup.count > 1)
        help_ = self.help = None
        if seat.holder is Holder.PERSON:
            given, has_clock = self._preferences.now.help_for(seat), bool(self._setup.time_control)
            help_ = self.help = HelpFields(form, given, has_clock)

        def accept() -> None:
            if help_:
                self._preferences.set_help(seat, help_.chosen())
            self._change(fields.chosen())

        title = tr("Options for {name}", name=seat.name or self.name.placeholderText())
        form_dialog(title, form, accept, self).open()
