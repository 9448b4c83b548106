"""A list that keeps its rarely wanted choices under "More"."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QTimer

from .language import tr
from .widgets import ComboBox, annotate, fill

_MORE = "(more)"


class Choice(NamedTuple):
    text: str
    value: str
    hint: str = ""
    is_enabled: bool = True
    is_rare: bool = False


class ShortList(ComboBox):
    """Owns whether the rare ones show. They do from "More" on, until one is chosen."""

    def __init__(self, name: str, chosen: Callable[[str], object]) -> None:
        super().__init__(name)
        self._chosen, self._current, self._shows_all = chosen, "", False
        self._choices: Sequence[Choice] = ()
        self.activated.connect(self._choose)

    def show_choices(self, choices: Sequence[Choice], current: str) -> None:
        self._choices, self._current = choices, current
        shown = [c for c in choices if self._shows_all or not c.is_rare or c.value == current]
        shown.sort(key=lambda choice: choice.is_rare)
        if len(shown) < len(choices):
            shown.append(Choice(tr("More") + "…", _MORE))
        fill(self, ((choice.text, choice.value) for choice in shown), current)
        for index, choice in enumerate(shown):
            annotate(self, index, choice.hint, choice.is_enabled)

    def _choose(self) -> None:
        self._shows_all = self.currentData() == _MORE
        if self._shows_all:
            self.show_choices(self._choices, self._current)
            QTimer.singleShot(0, self, self.showPopup)
        else:
            self._chosen(self.currentData())
