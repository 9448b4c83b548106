"""One seat's colour, name and player."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QFormLayout, QLineEdit, QMenu, QToolButton, QWidget

from ...formats.record import COLOURS, DEFAULT_LEVEL, Holder, Seat
from ...formats.setup import Setup
from ...players.catalog import Catalog
from ...session.preferences import Preferences
from ...table.record import LONGEST_NAME
from ..look.colours import swatch
from ..look.style import icon
from ..look.themes import Look
from ..support.choices import Choice, ShortList
from ..support.language import tr
from ..support.widgets import literal, row, tooltip
from ..words.names import other_strategies, strategy_name
from .options import ComputerFields, HelpFields, form_dialog

_HOLDERS = {Holder.PERSON: "(here)", Holder.GUEST: "(elsewhere)"}  # no strategy has such a name
_LEVEL = "(level)"


class SeatRow(QWidget):
    """Shows a seat, and reports each change to it."""

    def __init__(
        self,
        number: int,
        preferences: Preferences,
        family: Callable[[], Sequence[str]],
        change: Callable[[Seat], None],
    ) -> None:
        """`family` has the names to pick from."""
        super().__init__()
        self._change, self._preferences, self._family = change, preferences, family
        self._seat, self._catalog, self._setup = Seat(COLOURS[0]), Catalog(), Setup()
        self.colour, self.options = QToolButton(), QToolButton()
        self.options.setText("⋯")
        self.name = QLineEdit(maxLength=LONGEST_NAME, placeholderText=tr("Name"))
        self.player = ShortList(tr("Who plays seat {number}", number=number), self._choose_player)
        self._colours, self.names = QMenu(self), QMenu(self)
        for slot in COLOURS:
            self._colours.addAction(slot, partial(self._choose_colour, slot))
        self.colour.setMenu(self._colours)
        self.colour.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.colour.setAccessibleName(tr("Colour of seat {number}", number=number))
        self.name.setAccessibleName(tr("Name of seat {number}", number=number))
        self.name.textEdited.connect(self._give_name)
        self.pick = self.name.addAction(icon("down"), QLineEdit.ActionPosition.TrailingPosition)
        self.pick.setText(tr("Choose a name"))
        self.pick.triggered.connect(self._list_names)
        self.options.setAccessibleName(tr("Options of seat {number}", number=number))
        self.options.setToolTip(tooltip(tr("Help, head start and options")))
        self.options.clicked.connect(self._edit_options)
        layout = row(self.colour, self.name, self.player, self.options)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.setStretch(1, 3)
        layout.setStretch(2, 2)
        self.setLayout(layout)

    def show_seat(self, seat: Seat, setup: Setup, catalog: Catalog, look: Look) -> None:
        self._seat, self._setup, self._catalog = seat, setup, catalog
        holders = {s.colour: s for s in setup.seats[: setup.colour_count] if s != seat}
        self.colour.setIcon(swatch(look.colour(seat.colour)))
        for action, slot in zip(self._colours.actions(), COLOURS, strict=True):
            text = look.colour_name(slot)
            if other := holders.get(slot):
                swap = tr("swap with {name}", name=other.name) if other.name else tr("swap")
                text = f"{text} ({swap})"
            action.setText(literal(text))
            action.setIcon(swatch(look.colour(slot)))
        self.name.setToolTip(tooltip(seat.name))
        self.pick.setVisible(bool(self._family()))
        if self.name.text().strip() != seat.name:
            self.name.setText(seat.name)
            self.name.setCursorPosition(0)
        self._show_players()

    def _show_players(self) -> None:
        seat, setup, (bots, baselines) = self._seat, self._setup, other_strategies(self._catalog)
        choices = [
            Choice(tr("Human"), _HOLDERS[Holder.PERSON]),
            Choice(tr("Online guest"), _HOLDERS[Holder.GUEST]),
            Choice(tr("Computer"), _LEVEL),
        ]
        for entry in (*bots, *baselines):
            terms = tr(entry.description), entry.plays(setup.variant, setup.colour_count)
            choices.append(
                Choice(strategy_name(entry.name), entry.name, *terms, entry in baselines)
            )
        if not (seat.has_level or seat.strategy in self._catalog.strategies) and seat.computer:
            choices.append(Choice(seat.strategy, seat.strategy))
        strategy = _LEVEL if seat.has_level else seat.strategy
        self.player.show_choices(choices, _HOLDERS.get(seat.holder, strategy))

    def _list_names(self) -> None:
        self.names.clear()
        for name in self._family():
            self.names.addAction(literal(name), partial(self._give_name, name))
        self.names.popup(self.name.mapToGlobal(self.name.rect().bottomLeft()))

    def _give_name(self, text: str) -> None:
        """A name makes the seat a person's."""
        seat, name = self._seat, text.strip()
        seat = seat.taken_by(Holder.PERSON) if name and seat.computer else seat
        self._change(replace(seat, name=name))

    def _choose_colour(self, slot: str) -> None:
        self._change(replace(self._seat, colour=slot))

    def _choose_player(self, choice: str) -> None:
        holder = next((h for h, name in _HOLDERS.items() if name == choice), Holder.STRATEGY)
        seat = self._seat.taken_by(holder)
        if choice == _LEVEL:
            others = (s for s in self._setup.seats[: self._setup.count] if s.computer)
            like = next((s for s in (*others, seat) if s.has_level), None)
            seat = (
                seat.with_strategy(like.strategy, like.step)
                if like
                else seat.with_strategy(DEFAULT_LEVEL)
            )
        elif holder is Holder.STRATEGY and choice != seat.strategy:
            seat = seat.with_strategy(choice)
        self._change(seat)

    def _edit_options(self) -> None:
        seat, setup, form = self._seat, self._setup, QFormLayout()
        self.fields: ComputerFields | HelpFields
        if seat.computer:
            self.fields = ComputerFields(form, seat, self._catalog.strategies.get(seat.strategy))
        else:
            self.fields = HelpFields(form, self._preferences.now.help_for(seat), seat, setup)

        def accept() -> None:
            if isinstance(self.fields, HelpFields):
                self._preferences.set_help(seat, self.fields.chosen())
                self._change(seat)
            else:
                self._change(self.fields.chosen())

        title = tr("Options for {name}", name=seat.name or self.player.currentText())
        form_dialog(title, form, accept, self).open()
