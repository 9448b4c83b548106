"""The Game Setup panel."""

from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QPushButton, QWidget

from ...core.position import CLASSIC
from ...core.rules import SEATINGS, Variant
from ...formats.record import Holder, Seat
from ...formats.setup import Setup
from ...library.ladder import ladder
from ...library.people import RATED_SEATS
from ...session.listing import LibraryListing
from ...session.plugins import Plugins
from ...session.preferences import Preferences
from ..look.themes import Looks
from ..support.language import counted, tr
from ..support.widgets import (
    STRETCH,
    button,
    column,
    holding,
    label,
    restyle,
    row,
    scaled_size,
    scrolling,
    styled,
    tooltip,
)
from ..words.phrases import substitute_text
from .house_rules import HouseRulesDialog
from .level_scale import LevelScale, at_step
from .ring import Ring
from .seat_row import SeatRow
from .terms import TermsForm
from .unfinished import UnfinishedGames

_NARROWEST_SIDE, _WIDEST_SIDE = 380, 460


class SetupPanel(QWidget):
    """Owns the setup that is being chosen."""

    play_requested = Signal(object)  # a Record
    rated_requested = Signal(str, int)  # a name, and the number of seats
    shown = Signal()
    edited = Signal()  # by the user

    def __init__(
        self,
        setup: Setup,
        plugins: Plugins,
        looks: Looks,
        preferences: Preferences,
        listing: LibraryListing,
    ) -> None:
        super().__init__()
        self.setup = setup
        self.is_remembered = True  # one that came from a Configure.CAC isn't
        self._plugins, self._listing = plugins, listing
        self._looks = looks
        self._preferences = preferences
        self._notices: list[str] = []
        self._saving_failure = ""
        self._is_table_open = False
        self._swap = ""  # a remark on the last change
        self.count = button("", self._next_count, "red")
        self.order = button(
            tr("Change order"), lambda: self.change(self.setup.with_next_order()), "green"
        )
        self.colours = button(
            tr("Change colours"), lambda: self.change(self.setup.with_next_colours()), "blue"
        )
        self.counts = {count: self._count_button(count) for count in SEATINGS}
        self._counts = QButtonGroup(self)
        for widget in self.counts.values():
            self._counts.addButton(widget)
        self.ring = Ring(looks.now)
        self.ring.clicked.connect(self._switch_seat)
        self.ring.swapped.connect(lambda *two: self.change(self.setup.with_swapped(*two)))
        self.scale = LevelScale(self._choose_step)
        self.seats = [
            SeatRow(n + 1, preferences, self._family, partial(self._change_seat, n))
            for n in range(6)
        ]
        self.terms = TermsForm(preferences, self.change)
        self.terms.house_rules.clicked.connect(self._edit_house_rules)
        self.notice = label(wrap=True, role="alarm")
        self.learn, self.games, self.people, self.join = (
            styled(QPushButton(text), "link")
            for text in (tr("Learn to play"), tr("Games"), tr("People"), tr("Join"))
        )
        self.unfinished = UnfinishedGames(listing, looks)
        self.remark = label(wrap=True, role="remark")
        self.play = button("", self._play, "main")
        self.rated = button(tr("Rated game"), self._play_rated)
        self.rated.setToolTip(
            tooltip(tr("Classic, with two or six seats, against the level that fits you."))
        )
        self.play.setAutoDefault(True)
        restyle(self.play, 1.3, bold=True)
        self._lay_out()
        for signal in (plugins.loaded, listing.listed, preferences.edited):
            signal.connect(self._refresh)
        looks.changed.connect(self._refresh)
        self._refresh()
        self.unfinished.refresh()

    @property
    def can_play(self) -> bool:
        variant = self._plugins.catalog.variants.get(self.setup.variant)
        return variant is not None and self.setup.colour_count in variant.rules.player_counts

    def change(self, setup: Setup, swap: str = "") -> None:
        self.show_setup(setup, swap)
        self.edited.emit()

    def show_table(self, is_open: bool) -> None:
        if is_open != self._is_table_open:
            self._is_table_open = is_open
            self._refresh()

    def show_setup(self, setup: Setup, swap: str = "") -> None:
        self.setup, self._swap = setup, swap
        self._refresh()
        if self.is_remembered:
            self._preferences.update(setup=self.setup)

    def notify(self, text: str) -> None:
        if text not in self._notices:
            self._notices.append(text)
            self._refresh()

    def show_saving_failure(self, cause: str) -> None:
        self._saving_failure = cause
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = max(scaled_size(_NARROWEST_SIDE), min(scaled_size(_WIDEST_SIDE), self.width() // 3))
        self._side.setFixedWidth(min(width, self.width() // 2))

    def _lay_out(self) -> None:
        counts = row(label(tr("Players"), bold=True), STRETCH, *self.counts.values())
        counts.setSpacing(3)
        choices = column(counts, *self.seats, self.scale, self.remark, self.terms, STRETCH)
        choices.setSpacing(5)
        choices.insertSpacing(len(self.seats) + 3, 6)
        starts = row(self.rated, self.play)
        starts.setStretch(1, 1)
        for widget in (self.rated, self.play):
            widget.setMinimumHeight(48)
        self.choices = scrolling(holding(choices, margin=11))
        self._side = holding(column(holding(column(self.choices), "panel", 1), starts))
        title = label(tr("Game Setup"), scale=1.7, bold=True)
        heading = row(title, STRETCH, self.learn, self.games, self.people, self.join)
        heading.setSpacing(0)
        star = column(
            self.ring, self.notice, row(STRETCH, self.count, self.order, self.colours, STRETCH)
        )
        star.setStretch(0, 1)
        layout = column(heading, self.unfinished, row(star, self._side))
        layout.setStretch(2, 1)
        layout.setContentsMargins(12, 8, 12, 12)
        self.setLayout(layout)

    def _count_button(self, count: int) -> QPushButton:
        widget = button(str(count), lambda: self.change(replace(self.setup, count=count)))
        widget.setCheckable(True)
        widget.setFixedWidth(scaled_size(38))
        widget.setAccessibleName(_count_text(count))
        return widget

    def _edit_house_rules(self) -> None:
        basis = self._plugins.catalog.variants.get(self.setup.variant) or Variant(
            "new", "", CLASSIC
        )
        dialog = HouseRulesDialog(
            self._plugins, basis, self.setup.colour_count, self._looks.now, self
        )
        dialog.saved.connect(self._choose_variant)
        dialog.open()

    def _choose_variant(self, name: str) -> None:
        """With as many players as it has room for."""
        counts, setup = self._plugins.catalog.variants[name].rules.player_counts, self.setup
        if setup.colour_count not in counts:
            setup = replace(
                setup, count=min(counts, key=lambda n: abs(n - setup.count)), colours_each=1
            )
        self.change(replace(setup, variant=name))

    def _next_count(self) -> None:
        self.change(replace(self.setup, count=2 if self.setup.count == 6 else self.setup.count + 1))

    def _switch_seat(self, index: int) -> None:
        seat = self.setup.seats[index]
        holder = Holder.STRATEGY if seat.holder is Holder.PERSON else Holder.PERSON
        self._change_seat(index, seat.taken_by(holder))

    def _change_seat(self, index: int, seat: Seat) -> None:
        before, look = self.setup, self._looks.now
        is_typed = (
            self.seats[index].name.hasFocus() and self.seats[index].name.text().strip() == seat.name
        )
        after = before.with_seat(index, seat)
        for other, sitting in enumerate(before.seats):  # a name that is picked leaves its old seat
            if other != index and seat.name and sitting.key == seat.key and not is_typed:
                after = after.with_seat(other, replace(after.seats[other], name=""))
        swap = ""
        for other in set(range(before.count)) - {index}:
            if (now := after.seats[other]).colour != before.seats[other].colour:
                name = now.name or tr("Seat {number}", number=other + 1)
                text = tr("{name} had that colour, and is now {colour}.")
                swap = text.format(name=name, colour=look.colour_name(now.colour))
        self.change(after, swap)

    def _choose_step(self, step: int) -> None:
        """For every level. One of its own is among a seat's options."""
        seats = (at_step(seat, step) if seat.has_level else seat for seat in self.setup.seats)
        self.change(replace(self.setup, seats=tuple(seats)))

    def _family(self) -> list[str]:
        rated = (game.name for game in self._listing.records.rated.values())
        names = {name.casefold(): name for name in (*rated, *self._listing.names[::-1]) if name}
        return sorted(names.values(), key=str.casefold)

    def _play(self) -> None:
        self._notices.clear()
        self.show_setup(self.setup)
        variant = self._plugins.catalog.variants[self.setup.variant]
        self.play_requested.emit(
            self.setup.begin(variant, Random(), self._preferences.now.terms_for)
        )

    def _play_rated(self) -> None:
        """For the one person at the table."""
        seats = self.setup.seats[: self.setup.count]
        index = next(index for index, seat in enumerate(seats) if not seat.computer)
        if name := seats[index].name:
            self.rated_requested.emit(name, self.setup.count)
        else:
            self.show_setup(self.setup, tr("Type your name first, so that the rating is yours."))
            self.seats[index].name.setFocus()

    def _remarks(self) -> list[str]:
        seats = [s for s in self.setup.seats[: self.setup.count] if s.name and not s.computer]
        counts = Counter(seat.key for seat in seats)
        twice = {seat.key: seat.name for seat in reversed(seats) if counts[seat.key] > 1}
        text = tr("Two seats are called {name}. People would count them as one person.")
        return [*filter(None, [self._swap]), *(text.format(name=name) for name in twice.values())]

    def _refresh(self) -> None:
        self._settle_on_a_variant()
        setup, catalog, look = self.setup, self._plugins.catalog, self._looks.now
        variant = catalog.variants.get(setup.variant)
        self.count.setText(_count_text(setup.count))
        self.counts[setup.count].setChecked(True)
        self.order.setEnabled(setup.count > 1)
        self.terms.show_setup(setup, catalog, look)
        terms_for = self._preferences.now.terms_for
        seats = tuple(replace(seat, head_start=terms_for(seat)[0]) for seat in setup.seats)
        steps = [ladder().step_of(seat) for seat in setup.seats[: setup.count] if seat.computer]
        self.scale.setVisible(any(steps))
        self.scale.show_step(next(filter(None, steps), 1))
        self.ring.show_setup(
            replace(setup, seats=seats), variant.rules if variant else CLASSIC, look
        )
        for index, (seat_row, seat) in enumerate(zip(self.seats, setup.seats, strict=True)):
            seat_row.setVisible(index < setup.count)
            if index < setup.count:
                seat_row.show_seat(seat, setup, catalog, look)
        opens_table = setup.has_guests and not self._is_table_open
        self.terms.show_hosting(opens_table)
        self.play.setText(tr("Host") if opens_table else tr("Play"))
        self.play.setEnabled(self.can_play)
        people = [seat for seat in setup.seats[: setup.count] if not seat.computer]
        self.rated.setVisible(
            setup.count in RATED_SEATS and len(people) == 1 and not setup.has_guests
        )
        self.rated.setEnabled(self._plugins.is_complete)
        self.notice.setText("\n".join([*self._notices, *self._what_is_missing()]))
        self.remark.setText("\n".join(self._remarks()))
        self.remark.setVisible(bool(self.remark.text()))
        self.notice.setVisible(bool(self.notice.text()))
        self.shown.emit()

    def _settle_on_a_variant(self) -> None:
        variants = self._plugins.catalog.variants
        fitting = [
            n for n, v in variants.items() if self.setup.colour_count in v.rules.player_counts
        ]
        may_yet_load = self.setup.variant not in variants and not self._plugins.is_complete
        if fitting and self.setup.variant not in fitting and not may_yet_load:
            self.setup = replace(self.setup, variant=fitting[0])

    def _what_is_missing(self) -> list[str]:
        catalog, setup, missing = self._plugins.catalog, self.setup, []
        if self._saving_failure:
            missing.append(tr("Not everything is saved: {cause}", cause=self._saving_failure))
        if not self._plugins.is_complete:
            return missing
        if not catalog.variants:
            missing.append(tr("No variant is available. Switch one on in Game ▸ Plugins."))
        if not catalog.strategies:
            missing.append(tr("No computer player is available. Switch one on in Game ▸ Plugins."))
        if failed := [report.source.name for report in catalog.reports if report.faults]:
            missing.append(tr("Not loaded: {names}. See Game ▸ Plugins.", names=", ".join(failed)))
        for seat in setup.seats[: setup.count]:
            entry = self._plugins.stand_in(seat, setup.variant, setup.colour_count)
            if seat.computer and entry and entry.name != seat.strategy:
                missing.append(substitute_text(seat, entry, self._looks.now))
        return missing


def _count_text(count: int) -> str:
    return tr("Solitaire") if count == 1 else counted("{count} player", "{count} players", count)
