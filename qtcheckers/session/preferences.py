"""The settings in force, stored in the background as they change."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from ..formats.notices import Notice
from ..formats.record import Seat
from ..formats.settings import SETTINGS, Help, Settings
from .keeper import Keeper
from .signal import Signal

REMEMBERED_TURNS = 30


class Preferences:
    """Owns `now`."""

    def __init__(self, keeper: Keeper) -> None:
        self.edited = Signal()
        notices: list[Notice] = []
        self.now = SETTINGS.load(notices)
        self._keeper = keeper
        keeper.tell(notices)

    def update(self, **changes: Any) -> None:
        """For single values. An entry of a list or a map takes `edit`."""
        self.edit(partial(replace, **changes))

    def edit(self, edit: Callable[[Settings], Settings]) -> None:
        """It is applied to the file as that is by then, so another window's entries stay."""
        if (edited := edit(self.now)) != self.now:
            self.now = edited
            self._keeper.change(SETTINGS, edit, self._take_over)
            self.edited.emit()

    def refresh(self) -> None:
        """Takes in what another window has stored."""
        self._keeper.read(SETTINGS, self._take_over)

    def set_help(self, seat: Seat, chosen: Help) -> None:
        def edit(settings: Settings) -> Settings:
            others = {key: other for key, other in settings.helps.items() if key != seat.key}
            is_usual = chosen == replace(settings, helps=others).help_for(seat)
            return replace(settings, helps=others if is_usual else others | {seat.key: chosen})

        self.edit(edit)

    def remember_turn(self, game_id: str, turn: int) -> None:
        def edit(settings: Settings) -> Settings:
            others = [pair for pair in settings.board_turns.items() if pair[0] != game_id]
            turns = dict([*others, (game_id, turn)][-REMEMBERED_TURNS:])
            return replace(settings, board_turns=turns)

        self.edit(edit)

    def _take_over(self, stored: Settings) -> None:
        """Its lists and maps; how this window looks stays this window's."""
        shared = replace(self.now, **{name: getattr(stored, name) for name in SETTINGS.collections})
        if shared != self.now and not self._keeper.is_pending(SETTINGS.name):
            self.now = shared
            self.edited.emit()
