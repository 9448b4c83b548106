"""The menu items for the help that the person to move gets."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from ...formats.record import Seat
from ...session.preferences import Preferences
from ...session.session import Session
from ..look.themes import Looks
from ..setup.options import ways_to_move
from ..support.language import tr
from ..support.widgets import literal
from .items import MenuItems, add_choices


class HelpMenu:
    """Shows and changes what is in force for that person."""

    def __init__(
        self,
        session: Session,
        preferences: Preferences,
        looks: Looks,
        items: MenuItems,
        menu: QMenu,
    ) -> None:
        self._session, self._preferences, self._looks = session, preferences, looks
        self._title = menu.addAction("")
        self._title.setEnabled(False)
        items.add_list(menu, tr("&Way to Move"), self._list_ways, lambda: self._seat)
        self._switches: dict[str, QAction] = {}
        for key, text in (
            ("lights", tr("&Light Up Destinations")),
            ("hints", tr("&Allow Hints")),
            ("coach", tr("&Coach")),
        ):
            action = self._switches[key] = menu.addAction(text)
            action.setCheckable(True)
            action.triggered.connect(lambda is_on, key=key: self._change(key, is_on))

    def refresh(self) -> None:
        seat, settings = self._seat, self._preferences.now
        name = self._looks.now.name_of(seat) if seat else tr("the person to move")
        self._title.setText(literal(tr("Help for {name}:", name=name)))
        for key, action in self._switches.items():
            is_possible = bool(seat and (key == "lights" or self._session.view.allows_hints))
            action.setEnabled(is_possible)
            action.setChecked(bool(seat and is_possible and getattr(settings.help_for(seat), key)))

    @property
    def _seat(self) -> Seat | None:
        corner = self._session.next_person if self._session.is_open else None
        return None if corner is None else self._session.state.record.seats[corner]

    def _list_ways(self, menu: QMenu) -> None:
        if seat := self._seat:
            current = self._preferences.now.help_for(seat).way_to_move
            add_choices(menu, ways_to_move(), current, partial(self._change, "way_to_move"))

    def _change(self, key: str, value: Any) -> None:
        if seat := self._seat:
            chosen = replace(self._preferences.now.help_for(seat), **{key: value})
            self._preferences.set_help(seat, chosen)
