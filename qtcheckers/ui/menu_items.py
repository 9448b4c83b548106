"""The kinds of menu item, and when each is enabled."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from .play.director import Director
from .preferences import Preferences
from .widgets import literal

Key = QKeySequence.StandardKey


class MenuItems:
    def __init__(self, director: Director, preferences: Preferences) -> None:
        self._director, self._preferences = director, preferences
        self._conditions: list[tuple[QAction, Callable[[], object]]] = []

    def enable_while(self, action: QAction, condition: Callable[[], object]) -> None:
        self._conditions.append((action, condition))

    def refresh(self) -> None:
        for action, condition in self._conditions:
            action.setEnabled(bool(condition()))

    def add(self, menu: QMenu, text: str, act: Callable[[], object], *keys: Key | str) -> QAction:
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
        self, menu: QMenu, text: str, act: Callable[[], object], *keys: Key | str
    ) -> QAction:
        action = self.add(menu, text, act, *keys)
        self.enable_while(action, lambda: self._director.record)
        return action

    def add_list(
        self, menu: QMenu, text: str, fill: Callable[[QMenu], object], *, in_game: bool = False
    ) -> None:
        """A submenu that is filled each time it opens."""
        submenu = menu.addMenu(text)
        submenu.setToolTipsVisible(True)

        def refill() -> None:
            submenu.clear()
            fill(submenu)

        submenu.aboutToShow.connect(refill)
        if in_game:
            self.enable_while(submenu.menuAction(), lambda: self._director.record)

    def add_setting(self, menu: QMenu, text: str, key: str, names: Mapping[str, str]) -> None:
        def fill(submenu: QMenu) -> None:
            current = getattr(self._preferences.now, key)
            add_choices(
                submenu, names, current, lambda value: self._preferences.update(**{key: value})
            )

        self.add_list(menu, text, fill)

    def add_switch(self, menu: QMenu, text: str, key: str) -> None:
        action = menu.addAction(text)
        action.setCheckable(True)
        action.setChecked(getattr(self._preferences.now, key))
        action.toggled.connect(lambda is_on: self._preferences.update(**{key: is_on}))


def add_choices(
    menu: QMenu, names: Mapping[str, str], current: str, choose: Callable[[str], object]
) -> dict[str, QAction]:
    group = menu.findChild(QActionGroup, options=Qt.FindChildOption.FindDirectChildrenOnly)
    group = group or QActionGroup(menu)
    actions = {value: menu.addAction(literal(name)) for value, name in names.items()}
    for value, action in actions.items():
        group.addAction(action)
        action.setCheckable(True)
        action.setChecked(value == current)
        action.triggered.connect(lambda _=False, value=value: choose(value))
    return actions
