"""The kinds of menu item, and when each is enabled."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from ...session.preferences import Preferences
from ...session.session import Session
from ...table import commands
from ..support.widgets import literal

Key = QKeySequence.StandardKey
Act = Callable[[], object]
Value = TypeVar("Value")


class MenuItems:
    """Owns each item's condition."""

    def __init__(self, session: Session, preferences: Preferences) -> None:
        self._session, self._preferences = session, preferences
        self._conditions: list[tuple[QAction, Act]] = []
        self._switches: dict[str, QAction] = {}

    def refresh(self) -> None:
        for key, action in self._switches.items():
            action.setChecked(getattr(self._preferences.now, key))
        for action, condition in self._conditions:
            action.setEnabled(bool(self._session.is_open and condition()))

    def add(self, menu: QMenu, text: str, act: Act, *keys: Key | str) -> QAction:
        """Takes the first of `keys` that means something on this platform."""
        action = menu.addAction(text)
        action.triggered.connect(lambda: act())
        bindings = (
            QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)]
            for key in keys
        )
        action.setShortcuts(next(filter(None, bindings), []))
        return action

    def add_in_game(
        self, menu: QMenu, text: str, act: Act, *keys: Key | str, when: Act = lambda: True
    ) -> QAction:
        action = self.add(menu, text, act, *keys)
        self._conditions.append((action, when))
        return action

    def add_command(
        self, menu: QMenu, text: str, make: Callable[[], commands.Command | None], *keys: Key | str
    ) -> QAction:
        """It is enabled just when the table offers it."""
        session = self._session
        return self.add_in_game(
            menu, text, lambda: session.submit(make()), *keys, when=lambda: session.allows(make())
        )

    def add_list(
        self, menu: QMenu, text: str, fill: Callable[[QMenu], object], when: Act | None = None
    ) -> None:
        """A submenu that is filled each time it opens."""
        submenu = menu.addMenu(text)
        submenu.setToolTipsVisible(True)

        def refill() -> None:
            submenu.clear()
            fill(submenu)

        submenu.aboutToShow.connect(refill)
        if when:
            self._conditions.append((submenu.menuAction(), when))

    def add_setting(self, menu: QMenu, text: str, key: str, names: Mapping[Value, str]) -> None:
        def fill(submenu: QMenu) -> None:
            current = getattr(self._preferences.now, key)
            add_choices(
                submenu, names, current, lambda value: self._preferences.update(**{key: value})
            )

        self.add_list(menu, text, fill)

    def add_switch(self, menu: QMenu, text: str, key: str) -> QAction:
        action = menu.addAction(text)
        action.setCheckable(True)
        action.triggered.connect(lambda is_on: self._preferences.update(**{key: is_on}))
        self._switches[key] = action
        return action


def add_choices(
    menu: QMenu, names: Mapping[Value, str], current: object, choose: Callable[[Value], object]
) -> dict[Value, QAction]:
    group = menu.findChild(QActionGroup, options=Qt.FindChildOption.FindDirectChildrenOnly)
    group = group or QActionGroup(menu)
    actions = {value: menu.addAction(literal(name)) for value, name in names.items()}
    for value, action in actions.items():
        group.addAction(action)
        action.setCheckable(True)
        action.setChecked(value == current)
        action.triggered.connect(lambda _=False, value=value: choose(value))
    return actions
