"""The menu items that change who plays, and by which rules."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QMenu

from ...core.errors import InputError
from ...core.game import check_rule_change
from ...formats.record import LEVELS, Seat
from ...library.ladder import OPTION, STRATEGY, ladder
from ...referee import commands
from ..game.session import Session
from ..look.themes import Looks
from ..plugins.catalog import Plugins
from ..support.language import tr
from ..support.widgets import literal, tooltip
from ..words.names import Names, strategy_groups, strategy_name, variant_name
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

    def may_change(self) -> bool:
        return self._session.state.policy.changes and not self._session.remote

    def refresh(self) -> None:
        record = self._session.state.record if self._session.sitting else None
        people, look = record.people if record else [], self._looks.now
        for index, action in enumerate(self._switches):
            action.setVisible(index < len(people))
            if record and index < len(people):
                seat = record.seats[people[index][0]]
                colour = look.colour_name(seat.colour)
                action.setText(literal(f"{seat.name} ({colour})" if seat.name else colour))
                action.setChecked(seat.computer)

    def list_variants(self, menu: QMenu) -> None:
        game, offered = self._session.state.game, self._plugins.catalog.variants
        variants = {game.variant.name: game.variant} | offered

        def change(name: str) -> None:
            now = self._session.state.game.variant
            if (name, variants[name].rules) != (now.name, now.rules):
                self._session.submit(commands.ChangeRules(variants[name]))

        names = {name: variant_name(name) for name in [*offered, game.variant.name]}
        for name, action in add_choices(menu, names, game.variant.name, change).items():
            action.setToolTip(tooltip(tr(variants[name].description)))
            try:
                check_rule_change(game.position, variants[name].rules)
            except InputError as error:
                action.setText(literal(f"{names[name]} ({tr(str(error))})"))
                action.setEnabled(False)

    def list_levels(self, menu: QMenu) -> None:
        """These set every seat that a level plays."""
        offered, seats = self._plugins.catalog.strategies, self._session.state.record.seats
        levelled = {
            corner: seat for corner, seat in seats.items() if seat.strategy in (*LEVELS, STRATEGY)
        }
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
        for (name, _), action in add_choices(menu, names, current, change).items():
            action.setToolTip(tooltip(tr(offered[name].description)))
            action.setEnabled(bool(levelled))
        if STRATEGY in offered and levelled:
            add_choices(menu.addMenu(strategy_name(STRATEGY)), _steps(len(seats)), current, change)

    def list_strategies(self, menu: QMenu) -> None:
        record, game = self._session.state.record, self._session.state.game
        names = Names(record, self._looks.now)
        for corner, *_ in record.people:
            seat_menu = menu.addMenu(literal(names[corner]))
            choose = partial(self._set_strategy, corner)
            current = _level(record.seats[corner])
            for group in strategy_groups(self._plugins.catalog):
                fitting = [e.name for e in group if e.plays(game.variant.name, len(record.seats))]
                add_choices(
                    seat_menu,
                    {(n, ""): strategy_name(n) for n in fitting if n != STRATEGY},
                    current,
                    choose,
                )
                if STRATEGY in fitting:
                    add_choices(
                        seat_menu.addMenu(strategy_name(STRATEGY)),
                        _steps(len(record.seats)),
                        current,
                        choose,
                    )
                seat_menu.addSeparator()

    def _set_strategy(self, corner: int, level: tuple[str, str]) -> None:
        seat, (strategy, step) = self._session.state.record.seats[corner], level
        if _level(seat) != level:
            seat = replace(seat, strategy=strategy, options={OPTION: step} if step else {})
            self._session.submit(commands.ChangeSeat(corner, seat))

    def _switch(self, index: int) -> commands.Command:
        record = self._session.state.record
        corner = record.people[index % len(record.people)][0]
        return commands.ChangeSeat(
            corner, replace(record.seats[corner], computer=not record.seats[corner].computer)
        )


def _level(seat: Seat) -> tuple[str, str]:
    return seat.strategy, seat.options.get(OPTION, "") if seat.strategy == STRATEGY else ""


def _steps(players: int) -> dict[tuple[str, str], str]:
    steps = map(str, ladder().opponents(players))
    return {(STRATEGY, step): strategy_name(STRATEGY, step) for step in steps}
