"""The terms of the game: sides, variant, starter, clock and hosting. Each shows when it applies."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QComboBox, QFormLayout, QLabel, QPushButton, QWidget

from ...core.position import CLASSIC
from ...core.rules import Rules
from ...formats.record import Seat, TimeControl
from ...formats.settings import THINKING_SECONDS
from ...formats.setup import COLOURS_EACH, TEAM_SIZES, Setup
from ...library.ladder import ladder
from ...players.catalog import Catalog
from ...session.preferences import Preferences
from ..look.themes import Look
from ..network.invite_dialog import HostingFields
from ..support.choices import Choice, ShortList
from ..support.language import mark, tr
from ..support.widgets import STRETCH, combo, fill, label, row, styled
from ..words.names import is_rare, listed, variant_name
from ..words.phrases import time_control_text
from .ring import team_letter

TIME_CONTROLS = (
    None,
    *(TimeControl(seconds, each_move=True) for seconds in (10, 20, 30, 60, 120)),
    *(
        TimeControl(60 * minutes, more)
        for minutes, more in ((1, 2), (3, 2), (5, 5), (10, 5), (20, 10))
    ),
)
_COLOURS_EACH = {
    1: mark("One colour each"),
    2: mark("Two colours each"),
    3: mark("Three colours each"),
}
_TEAMS = {1: mark("Each alone"), 2: mark("With partners"), 3: mark("Teams of three")}


def _thinks_by_the_clock(seat: Seat) -> bool:
    step = ladder().step_of(seat)
    is_instant = seat.strategy in ("random", "greedy") or (step and step < ladder().steps[-1])
    return seat.computer and not is_instant


class TermsForm(QWidget):
    """Shows a setup's terms, and reports each change to them."""

    def __init__(self, preferences: Preferences, change: Callable[[Setup], None]) -> None:
        super().__init__()
        self._preferences, self._change, self._setup = preferences, change, Setup()
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setVerticalSpacing(5)
        self.sides = self._add_choice(tr("Sides"), self._choose_sides)
        self.teams = self._add_remark()
        self.empty_target = self._add_choice(
            tr("Empty target"), lambda: self._set(empty_target=self.empty_target.currentData())
        )
        self._advantage = self._add_remark(
            tr("Nobody starts in their target, which is an advantage.")
        )
        self.variant = ShortList(tr("Variant"), lambda name: self._set(variant=name))
        self._add_row(tr("Variant"), self.variant)
        self.explanation = self._add_remark()
        self.house_rules = styled(QPushButton(tr("House rules…")), "link")
        self._form.addRow(row(STRETCH, self.house_rules))
        self.starter = self._add_choice(
            tr("Who starts"), lambda: self._set(starter=self.starter.currentData())
        )
        self.clock = self._add_choice(
            tr("Clock"), lambda: self._set(time_control=self._controls()[self.clock.currentIndex()])
        )
        self.thinking = self._add_choice(
            tr("Thinking time"),
            lambda: preferences.update(thinking_seconds=self.thinking.currentData()),
        )
        self.hosting = HostingFields(preferences)
        self._form.addRow(self.hosting)

    def show_setup(self, setup: Setup, catalog: Catalog, look: Look) -> None:
        self._setup = setup
        names = [look.name_of(seat) for seat in setup.seats[: setup.count]]
        people = [(name, index) for index, name in enumerate(names)]
        fill(self.empty_target, people, setup.empty_target)
        variants = [
            Choice(
                variant_name(v),
                v.name,
                tr(v.description),
                setup.colour_count in v.rules.player_counts,
                is_rare(v),
            )
            for v in catalog.variants.values()
        ]
        self.variant.show_choices(variants, setup.variant)
        variant = catalog.variants.get(setup.variant)
        self._show_sides(setup, variant.rules if variant else CLASSIC, names)
        self.explanation.setText(tr(variant.description) if variant else "")
        fill(self.starter, [*people, (tr("Toss for it"), None)], setup.starter)
        controls = self._controls()
        fill(
            self.clock,
            ((time_control_text(c), n) for n, c in enumerate(controls)),
            controls.index(setup.time_control),
        )
        seconds = self._preferences.now.thinking_seconds
        times = sorted({*THINKING_SECONDS, seconds})
        fill(
            self.thinking, ((tr("{seconds} s a move", seconds=f"{s:g}"), s) for s in times), seconds
        )
        for widgets, applies in (
            ((self.sides,), self.sides.count() > 1),
            ((self.teams,), setup.people_per_team > 1),
            ((self.empty_target, self._advantage), setup.count == 5),
            ((self.explanation,), bool(self.explanation.text())),
            ((self.starter,), setup.count > 1),
            ((self.thinking,), any(map(_thinks_by_the_clock, setup.seats[: setup.count]))),
        ):
            for widget in widgets:
                self._form.setRowVisible(widget, applies)

    def show_hosting(self, applies: bool) -> None:
        self._form.setRowVisible(self.hosting, applies)

    def _show_sides(self, setup: Setup, rules: Rules, names: list[str]) -> None:
        if setup.count in COLOURS_EACH:
            fill(
                self.sides,
                ((tr(_COLOURS_EACH[n]), n) for n in COLOURS_EACH[setup.count]),
                setup.colours_per_person,
            )
        else:
            fill(
                self.sides,
                ((tr(_TEAMS[n]), n) for n in TEAM_SIZES.get(setup.count, ())),
                setup.people_per_team,
            )
        teams = setup.team_count
        self.teams.setText(
            "\n".join(
                f"{team_letter(setup, rules, n)}: {listed(names[n::teams])}" for n in range(teams)
            )
        )

    def _controls(self) -> list[TimeControl | None]:
        return [*dict.fromkeys([*TIME_CONTROLS, self._setup.time_control])]

    def _add_choice(self, name: str, chosen: Callable[[], object]) -> QComboBox:
        widget = combo(name, chosen)
        self._add_row(name, widget)
        return widget

    def _add_row(self, name: str, field: QWidget) -> None:
        caption = label(name)
        caption.setMinimumHeight(field.sizeHint().height())  # so that it stands level with it
        self._form.addRow(caption, field)

    def _add_remark(self, text: str = "") -> QLabel:
        remark = label(text, wrap=True, role="quiet")
        self._form.addRow(remark)
        return remark

    def _set(self, **changes: Any) -> None:
        self._change(replace(self._setup, **changes))

    def _choose_sides(self) -> None:
        if self._setup.count in COLOURS_EACH:
            self._set(colours_each=self.sides.currentData())
        else:
            self._set(team_size=self.sides.currentData())
