"""The Game Setup panel."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QCheckBox, QLayout, QMenu, QPushButton, QWidget

from ...core.rules import SEATINGS, Rules
from ...formats.record import Seat
from ...formats.settings import THINKING_SECONDS
from ...formats.setup import Setup
from ..language import tr
from ..look import Looks, blend
from ..play.phrases import listed, substitute_text
from ..plugins import Plugins
from ..preferences import Preferences
from ..widgets import STRETCH, annotate, button, column, combo, fill, label, restyle, row
from .ring import Ring, team_letter
from .seat_row import SeatRow

_LEFT_WIDTH, _RIGHT_WIDTH = 196, 268


def _coloured(text: str, colour: str, clicked: Callable[[], object]) -> QPushButton:
    widget, face = button(text, clicked), QColor(colour)
    widget.setStyleSheet(
        f"QPushButton {{ background: {colour}; color: white; font-weight: bold; padding: 9px;"
        f" border: 2px solid {blend(face, '#000', 0.25).name()}; border-radius: 9px; }}"
        f"QPushButton:hover {{ background: {blend(face, '#fff', 0.12).name()}; }}"
        f"QPushButton:pressed {{ background: {blend(face, '#000', 0.2).name()}; }}"
        "QPushButton:focus { border-color: #f5b800; }"
        "QPushButton:disabled { background: #8d8d8d; border-color: #8d8d8d; }"
    )
    return widget


def _fixed(layout: QLayout, width: int) -> QWidget:
    widget = QWidget()
    layout.setContentsMargins(0, 0, 0, 0)
    widget.setLayout(layout)
    widget.setFixedWidth(width)
    return widget


class SetupPanel(QWidget):
    play_requested = Signal(object)  # a Record
    changed = Signal()

    def __init__(
        self, setup: Setup, plugins: Plugins, looks: Looks, preferences: Preferences
    ) -> None:
        super().__init__()
        self.setup = setup
        self._plugins, self._looks, self._preferences = plugins, looks, preferences
        self._notices: list[str] = []
        self.count = _coloured("", "#c62828", self._next_count)
        self.order = _coloured(
            tr("Change the order"), "#257a35", lambda: self.change(self.setup.with_next_order())
        )
        self.colours = _coloured(
            tr("Change the colours"), "#1d5fc7", lambda: self.change(self.setup.with_next_colours())
        )
        self.variant = combo(tr("Variant"), self._read_controls)
        self.explanation = label(wrap=True)
        self.starter = combo(tr("Who starts"), self._read_controls)
        self.thinking = combo(
            tr("Thinking time"),
            lambda: preferences.update(thinking_seconds=self.thinking.currentData()),
        )
        self.partners, self.teams = QCheckBox(tr("Play with partners")), label(wrap=True)
        self.partners.clicked.connect(self._read_controls)
        self.ring = Ring(looks.now)
        self.ring.clicked.connect(self._switch_seat)
        self.seats = [SeatRow(n + 1, partial(self._change_seat, n)) for n in range(6)]
        self.notice = label(wrap=True)
        self.learn = QPushButton(tr("Learn to play"))
        self.resume, self.earlier = QPushButton(tr("Resume")), QPushButton(tr("Earlier games"))
        self.earlier_menu = QMenu(self)
        self.earlier.setMenu(self.earlier_menu)
        self.play = _coloured(tr("Play"), "#8a4b14", self._play)
        self.play.setMinimumWidth(150)
        self.play.setAutoDefault(True)
        restyle(self.play, 1.3, bold=True)
        self._lay_out()
        plugins.changed.connect(self._refresh)
        looks.changed.connect(self._refresh)
        self._refresh()

    def change(self, setup: Setup) -> None:
        self.setup = setup
        self._refresh()
        self._preferences.update(setup=self.setup.stored())

    def notify(self, text: str) -> None:
        if text not in self._notices:
            self._notices.append(text)
            self._refresh()

    def _lay_out(self) -> None:
        def heading(text: str) -> QWidget:
            caption = label(text, bold=True)
            caption.setContentsMargins(0, 8, 0, 0)
            return caption

        left = column(STRETCH, self.count, self.order, self.colours)
        for choice in (self.variant, self.starter, self.thinking):
            left.addWidget(heading(choice.accessibleName()))
            left.addWidget(choice)
            if choice is self.variant:
                left.addWidget(self.explanation)
        left.addStretch()
        right = column(
            STRETCH, heading(tr("Players")), *self.seats, self.partners, self.teams, STRETCH
        )
        middle = row(_fixed(left, _LEFT_WIDTH), self.ring, _fixed(right, _RIGHT_WIDTH))
        bottom = row(self.learn, STRETCH, self.earlier, self.resume, self.play)
        layout = column(label(tr("Game Setup"), scale=1.8, bold=True), middle, self.notice, bottom)
        layout.setStretch(1, 1)
        layout.setContentsMargins(16, 10, 16, 14)
        self.setLayout(layout)

    def _next_count(self) -> None:
        counts = list(SEATINGS)
        following = counts[(counts.index(self.setup.count) + 1) % len(counts)]
        self.change(self.setup.with_count(following))

    def _read_controls(self) -> None:
        variant = self.variant.currentData() or self.setup.variant
        starter, partners = self.starter.currentData(), self.partners.isChecked()
        self.change(replace(self.setup, variant=variant, starter=starter, partners=partners))

    def _switch_seat(self, index: int) -> None:
        seat = self.setup.seats[index]
        self._change_seat(index, replace(seat, computer=not seat.computer))

    def _change_seat(self, index: int, seat: Seat) -> None:
        self.change(self.setup.with_seat(index, seat))

    def _play(self) -> None:
        self._notices.clear()
        self.change(self.setup)
        variant = self._plugins.catalog.variants[self.setup.variant]
        self.play_requested.emit(self.setup.begin(variant, Random()))

    def _refresh(self) -> None:
        self._settle_on_a_variant()
        setup, catalog, look = self.setup, self._plugins.catalog, self._looks.now
        variant = catalog.variants.get(setup.variant)
        names = [look.name_of(seat) for seat in setup.seats[: setup.count]]
        alone = setup.count == 1
        self.count.setText(tr("Solitaire") if alone else tr("{count} players", count=setup.count))
        self.order.setEnabled(not alone)
        fill(self.variant, ((name, name) for name in catalog.variants), setup.variant)
        for index, offered in enumerate(catalog.variants.values()):
            fits = setup.count in offered.rules.player_counts
            annotate(self.variant, index, tr(offered.description), fits)
        self.explanation.setText(tr(variant.description) if variant else "")
        starters = [(name, index) for index, name in enumerate(names)]
        fill(self.starter, [*starters, (tr("Toss for it"), None)], setup.starter)
        times = ((tr("{seconds} s a move", seconds=f"{s:g}"), s) for s in THINKING_SECONDS)
        fill(self.thinking, times, self._preferences.now.thinking_seconds)
        self.partners.setEnabled(setup.count >= 4)
        self.partners.setChecked(setup.partners)
        half = setup.count // 2 if setup.has_partners else 0
        teams = (f"{team_letter(setup, n)}: {listed(names[n::half])}" for n in range(half))
        self.teams.setText("\n".join(teams))
        self.ring.show_setup(setup, variant.rules if variant else Rules(), look)
        for index, (seat_row, seat) in enumerate(zip(self.seats, setup.seats, strict=True)):
            seat_row.setVisible(index < setup.count)
            if index < setup.count:
                seat_row.show_seat(seat, setup, catalog, look)
        self.play.setEnabled(variant is not None and setup.count in variant.rules.player_counts)
        self.notice.setText("\n".join([*self._notices, *self._what_is_missing()]))
        self.notice.setVisible(bool(self.notice.text()))
        self.changed.emit()

    def _settle_on_a_variant(self) -> None:
        variants = self._plugins.catalog.variants
        fitting = [n for n, v in variants.items() if self.setup.count in v.rules.player_counts]
        may_yet_load = self.setup.variant not in variants and not self._plugins.is_complete
        if fitting and self.setup.variant not in fitting and not may_yet_load:
            self.setup = replace(self.setup, variant=fitting[0])

    def _what_is_missing(self) -> list[str]:
        catalog, setup, missing = self._plugins.catalog, self.setup, []
        if not self._plugins.is_complete:
            return []
        if not catalog.variants:
            missing.append(tr("No variant is available. Switch one on in Game ▸ Plugins."))
        if not catalog.strategies:
            missing.append(tr("No computer player is available. Switch one on in Game ▸ Plugins."))
        if failed := [report.source.name for report in catalog.reports if report.faults]:
            missing.append(tr("Not loaded: {names}. See Game ▸ Plugins.", names=", ".join(failed)))
        for seat in setup.seats[: setup.count]:
            entry = self._plugins.stand_in(seat, setup.variant, setup.count)
            if seat.computer and entry and entry.name != seat.strategy:
                missing.append(substitute_text(seat, entry, self._looks.now))
        return missing
