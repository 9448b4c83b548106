"""The settings in force, stored in the background as they change."""

from dataclasses import replace
from typing import Any

from ..formats.record import Seat
from ..formats.settings import Help, load_settings, store_settings
from ..players.workers import Workers
from .signal import Signal

REMEMBERED_TURNS = 30


class Preferences:
    """Owns `now`. `problems` says what of the stored file couldn't be used."""

    def __init__(self, workers: Workers) -> None:
        self.changed = Signal()
        self.failed = Signal()
        self.problems: list[str] = []
        self.now = load_settings(self.problems)
        self._writer = workers.new("settings", writes=True)

    def set_help(self, seat: Seat, chosen: Help) -> None:
        others = {key: other for key, other in self.now.helps.items() if key != seat.key}
        is_usual = chosen == replace(self.now, helps=others).help_for(seat)
        self.update(helps=others if is_usual else others | {seat.key: chosen})

    def remember_turn(self, game_id: str, turn: int) -> None:
        others = [pair for pair in self.now.board_turns.items() if pair[0] != game_id]
        self.update(board_turns=dict([*others, (game_id, turn)][-REMEMBERED_TURNS:]))

    def update(self, **changes: Any) -> None:
        if (updated := replace(self.now, **changes)) == self.now:
            return
        self.now = updated
        self._writer.submit(
            lambda: store_settings(**changes), failed=lambda error: self.failed.emit(str(error))
        )
        self.changed.emit()
