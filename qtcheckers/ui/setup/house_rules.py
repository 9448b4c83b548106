"""The House Rules dialog: every switch of `Rules` in plain words, with a preview and a name."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QFormLayout, QLineEdit, QWidget

from ...core.board import STAR_SIZES, star_holes
from ...core.board import row as row_of
from ...core.errors import InputError
from ...core.obstacles import obstacle_in
from ...core.position import Position
from ...core.rules import SEATINGS, WIDEST_JUMP, Rules, Variant
from ...formats.record import COLOURS
from ...formats.words import variant_line
from ...players.catalog import name_for
from ...session.plugins import Plugins
from ..board.scene import BoardScene
from ..board.view import BoardView
from ..look.themes import Look
from ..support.language import mark, tr
from ..support.widgets import (
    STRETCH,
    button,
    column,
    combo,
    fill,
    holding,
    label,
    row,
    scaled_size,
    scrolling,
)

_SWITCHES = {
    "long_jumps": mark("Long jumps over distant marbles"),
    "backward_jumps": mark("Jumps may go backwards"),
    "stop_anywhere": mark("Marbles may stop in other corners"),
    "target_lock": mark("Marbles stay in the target once there"),
}
_BLOCKER_SWITCHES = "blockers_count", "swaps", "full_target_wins"
_BLOCKERS = {
    (False, False, False): mark("Its hole needn't be filled"),
    (True, False, False): mark("You wait until it leaves"),
    (True, True, False): mark("You swap places with it"),
    (True, False, True): mark("It counts as one of yours"),
}
_STARS = {4: mark("Large, 121 holes"), 3: mark("Small, 73 holes"), 2: mark("Tiny, 37 holes")}
_LONGEST_CHAIN_OFFERED = 10


class HouseRulesDialog(QDialog):
    """Owns the rules that are being put together. They are valid at every step."""

    saved = Signal(str)  # the variant's name

    def __init__(
        self, plugins: Plugins, basis: Variant, players: int, look: Look, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("House rules"))
        self.rules, self._plugins, self._players = basis.rules, plugins, players
        self._edited = basis.name if basis.name in plugins.catalog.own_variants else ""
        self.name = QLineEdit(basis.title if self._edited else "", maxLength=40)
        self._description = basis.description if self._edited else ""
        self.name.setPlaceholderText(tr("Our rules"))
        self.name.setAccessibleName(tr("Name"))
        self._form = QFormLayout()
        self._form.addRow(label(tr("Name")), self.name)
        self.star = self._add_choice(tr("Board"), "star_size")
        self.marbles = self._add_choice(tr("Marbles each"), "home")
        self.switches = {key: self._add_switch(key, tr(text)) for key, text in _SWITCHES.items()}
        self.blockers = self._add_choice(tr("A blocker in your target"), "blockers")
        self.widest = self._add_choice(tr("Widest gap"), "widest_jump")
        self.most = self._add_choice(tr("Most jumps"), "most_jumps")
        self.scene = BoardScene(look, self)
        self.view = BoardView(self.scene)
        for signal in (self.view.pressed, self.view.double_clicked, self.view.entered):
            signal.connect(self._open_or_close)
        self.seatings, self.problem = label(wrap=True, role="quiet"), label(wrap=True, role="alarm")
        self.save = button(tr("Save"), self._save, "main")
        self.delete = button(tr("Delete"), self._delete)
        self._lay_out()
        self._show()

    def _lay_out(self) -> None:
        self.save.setDefault(True)
        preview = column(self.view, self.seatings)
        preview.setStretch(0, 1)
        choices = scrolling(holding(self._form))
        choices.setMinimumWidth(self._form.sizeHint().width() + 16)
        body = row(choices, preview)
        body.setStretch(1, 1)
        buttons = row(self.delete, STRETCH, button(tr("Cancel"), self.reject), self.save)
        self.setLayout(column(body, self.problem, buttons))
        self.delete.setVisible(bool(self._edited))
        self.resize(
            scaled_size(800), min(scaled_size(500), self.screen().availableSize().height() - 60)
        )

    def _add_choice(self, caption: str, key: str) -> QComboBox:
        widget = combo(caption, lambda: self._choose(key, widget.currentData()))
        widget.setMinimumContentsLength(20)
        self._form.addRow(label(caption), widget)
        return widget

    def _add_switch(self, key: str, caption: str) -> QCheckBox:
        widget = QCheckBox(caption)
        widget.clicked.connect(lambda is_on: self._change(**{key: is_on}))
        self._form.addRow(widget)
        return widget

    def _choose(self, key: str, value: int | None) -> None:
        if key == "star_size":
            self._change(star_size=value, home=Rules().home, closed_holes=frozenset())
        elif key == "blockers":
            self._change(**dict(zip(_BLOCKER_SWITCHES, self._blockers()[value or 0], strict=True)))
        elif key == "home" and value:
            self._change(home=_homes(self.rules.star_size).get(value, self.rules.home))
        else:
            self._change(**{key: value})

    def _blockers(self) -> list[tuple[bool, ...]]:
        """The one in force last. A plugin, or release 3, may have mixed the switches."""
        return [*_BLOCKERS, tuple(getattr(self.rules, key) for key in _BLOCKER_SWITCHES)]

    def _open_or_close(self, hole: int | None) -> None:
        if hole is not None and self.scene.position and self.scene.position.at(hole) is None:
            self._change(closed_holes=self.rules.closed_holes ^ {hole})

    def _change(self, **changes: Any) -> None:
        """For every number of players that there is room for."""
        counts = frozenset[int]()
        for count in SEATINGS:
            with suppress(InputError):
                counts |= replace(self.rules, **changes, player_counts={count}).player_counts
        if counts:
            self.rules = replace(self.rules, **changes, player_counts=counts)
        self._show("" if counts else tr("That would leave nobody a place to play."))

    def _show(self, problem: str = "") -> None:
        rules, no_limit = self.rules, (tr("No limit"), None)
        fill(self.star, ((tr(_STARS[size]), size) for size in STAR_SIZES[::-1]), rules.star_size)
        sizes = sorted({*_homes(rules.star_size), len(rules.home)})
        fill(self.marbles, ((str(size), size) for size in sizes), len(rules.home))
        for widget, numbers, current in (
            (self.widest, range(1, WIDEST_JUMP), rules.widest_jump),
            (self.most, range(1, _LONGEST_CHAIN_OFFERED + 1), rules.most_jumps),
        ):
            offered = sorted({*numbers, *([] if current is None else [current])})
            fill(widget, [no_limit, *((str(number), number) for number in offered)], current)
        ways, current_way = (
            [*map(tr, _BLOCKERS.values())],
            self._blockers().index(self._blockers()[-1]),
        )
        ways += [tr("As it was")] * (current_way == len(ways))
        fill(self.blockers, ((text, n) for n, text in enumerate(ways)), current_way)
        self._form.setRowVisible(self.widest, rules.long_jumps)
        for key, switch in self.switches.items():
            switch.setChecked(getattr(rules, key))
        start = Position.start(
            min(rules.player_counts, key=lambda n: abs(n - self._players)), rules
        )
        self.scene.show_position(start, dict(zip(start.order, COLOURS, strict=False)))
        counts = tr(", ").join(map(str, sorted(rules.player_counts)))
        self.seatings.setText(
            tr("Players: {counts}. Click a hole to close it, or to open it again.", counts=counts)
        )
        self.problem.setText(problem)

    def _save(self) -> None:
        """Games keep the rules that they began with."""
        title, catalog = " ".join(self.name.text().split()), self._plugins.catalog
        title = title or self.name.placeholderText()
        name = name_for(title)
        if not name:
            self.problem.setText(tr("A name needs a letter or a digit."))
        elif name in catalog.variants and name != self._edited:
            self.problem.setText(tr("There is a variant of that name already."))
        elif obstacle := obstacle_in(self.rules):
            self.problem.setText(tr(obstacle))
        else:
            line = variant_line(Variant(name, self._description, self.rules, title=title))
            self._plugins.replace_own_variant(catalog.own_variants.get(self._edited), line)
            self.saved.emit(name)
            self.accept()

    def _delete(self) -> None:
        self._plugins.replace_own_variant(self._plugins.catalog.own_variants[self._edited], None)
        self.accept()


def _homes(star_size: int) -> dict[int, frozenset[int]]:
    """Triangles of whole rows from the tip, by their size. The largest reaches into the hexagon."""
    holes, homes = sorted(star_holes(star_size)), {}
    for rows in range(1, star_size + 2):
        home = [hole for hole in holes if row_of(hole, 0) < row_of(holes[0], 0) + rows]
        if rows > star_size:  # of that long row, only the middle
            home = [*home[: -3 * star_size - 1], *home[-2 * star_size - 1 : -star_size]]
        homes[len(home)] = frozenset(home)
    return homes
