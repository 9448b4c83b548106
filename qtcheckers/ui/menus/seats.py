"""The menu items that change who plays, and by which rules."""

from functools import partial

from PySide6.QtWidgets import QMenu

from ...core.errors import InputError
from ...core.game import check_rule_change
from ...formats.record import LEVELS, Seat
from ...formats.words import variant_line
from ...players.entries import Entry
from ...session.plugins import Plugins
from ...session.session import Session
from ...table import commands
from ..look.themes import Looks
from ..support.language import tr
from ..support.widgets import literal, tooltip
from ..words.names import Names, is_rare, other_strategies, strategy_name, variant_name
from .items import MenuItems, add_choices


class SeatMenus:
    """Owns the items with Ctrl+1 to Ctrl+6. They count in turn order, as a saved game does."""

    def __init__(
        self, session: Session, plugins: Plugins, looks: Looks, items: MenuItems, menu: QMenu
    ) -> None:
        self._session, self._plugins, self._looks = session, plugins, looks
        self._switches = [
            items.add_command(menu, "", partial(self._switch, n), f"Ctrl+{n + 1}") for n in range(6)
        ]
        for action in self._switches:
            action.setCheckable(True)

    def may_change_levels(self) -> bool:
        return bool(self._changeable_seats())

    def refresh(self) -> None:
        record = self._session.state.record if self._session.is_open else None
        people, look = record.people if record else [], self._looks.now
        for index, action in enumerate(self._switches):
            action.setVisible(index < len(people))
            if record and index < len(people):
                seat = self._session.seat_to_change(people[index][0])
                colour = look.colour_name(seat.colour)
                action.setText(literal(f"{seat.name} ({colour})" if seat.name else colour))
                action.setChecked(seat.computer)

    def list_variants(self, menu: QMenu) -> None:
        session, offered = self._session, self._plugins.catalog.variants
        game, current = session.state.game, session.view.variant
        variants = {game.variant.name: game.variant} | offered

        def change(name: str) -> None:
            if (
                name != session.view.variant
                or variants[name].rules != session.state.game.variant.rules
            ):
                session.submit(commands.SetRules(variant_line(variants[name])))

        names = {name: variant_name(variants[name]) for name in [*offered, game.variant.name]}
        rare = {name: text for name, text in names.items() if is_rare(variants[name])}
        actions = add_choices(menu, {n: names[n] for n in names if n not in rare}, current, change)
        more = menu.addMenu(tr("More"))
        more.setToolTipsVisible(True)
        for name, action in (actions | add_choices(more, rare, current, change)).items():
            action.setToolTip(tooltip(tr(variants[name].description)))
            try:
                check_rule_change(game.opening if game.end else game.position, variants[name].rules)
            except InputError as error:
                action.setText(literal(f"{names[name]} ({tr(str(error))})"))
                action.setEnabled(False)

    def list_levels(self, menu: QMenu) -> None:
        """These set every seat that a level plays."""
        offered = self._plugins.catalog.strategies
        levelled = {c: seat for c, seat in self._changeable_seats().items() if seat.has_level}
        playing = [seat for seat in levelled.values() if seat.computer] or list(levelled.values())
        levels = {_level(seat) for seat in playing}
        current = levels.pop() if len(levels) == 1 else None

        def change(level: tuple[str, str]) -> None:
            for corner in levelled:
                self._set_strategy(corner, level)

        names = {
            (name, ""): f"{n}  {strategy_name(name)}"
            for n, name in enumerate(LEVELS, 1)
            if name in offered
        }
        if current and current not in names:
            names[current] = strategy_name(*current)
        for (name, _), action in add_choices(menu, names, current, change).items():
            action.setToolTip(tooltip(tr(offered[name].description) if name in offered else ""))
            action.setEnabled(bool(levelled))

    def list_strategies(self, menu: QMenu) -> None:
        record, game = self._session.state.record, self._session.state.game
        names, offered = Names(record, self._looks.now), self._plugins.catalog.strategies
        bots, baselines = other_strategies(self._plugins.catalog)
        usual = [*(offered[name] for name in LEVELS if name in offered), *bots]

        def choices(entries: list[Entry]) -> dict[tuple[str, str], str]:
            fitting = (e.name for e in entries if e.plays(game.variant.name, len(record.seats)))
            return {(name, ""): strategy_name(name) for name in fitting}

        for corner, seat in self._changeable_seats().items():
            own, current = menu.addMenu(literal(names[corner])), _level(seat)
            between = {current: strategy_name(*current)} if seat.step else {}
            choose = partial(self._set_strategy, corner)
            add_choices(own, choices(usual) | between, current, choose)
            add_choices(own.addMenu(tr("More")), choices(baselines), current, choose)

    def _changeable_seats(self) -> dict[int, Seat]:
        session = self._session
        corners = (corner for corner, *_ in session.state.record.people)
        return {
            c: session.seat_to_change(c) for c in corners if session.allows(commands.SetStrategy(c))
        }

    def _set_strategy(self, corner: int, level: tuple[str, str]) -> None:
        if _level(self._session.seat_to_change(corner)) != level:
            self._session.submit(commands.SetStrategy(corner, *level))

    def _switch(self, index: int) -> commands.Command:
        people = self._session.state.record.people
        corner = people[index % len(people)][0]
        return commands.HandOver(corner, not self._session.seat_to_change(corner).computer)


def _level(seat: Seat) -> tuple[str, str]:
    return seat.strategy, seat.step
