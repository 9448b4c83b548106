"""The row of buttons under the board. Each shows only while it has a use."""

from PySide6.QtWidgets import QWidget

from ...core.move import PASS
from ...core.position import can_move
from ...formats.settings import SPEEDS
from ...referee import commands
from ..game.advice import Advice
from ..game.computers import Computers
from ..game.session import Session
from ..support.language import tr
from ..support.preferences import Preferences
from ..support.widgets import STRETCH, button, combo, fill, row, tooltip


class Controls(QWidget):
    """Stop, and what helps a player or a watcher."""

    def __init__(
        self, session: Session, computers: Computers, advice: Advice, preferences: Preferences
    ) -> None:
        super().__init__()
        self._session, self._computers = session, computers
        self._preferences = preferences
        self.stop = button(tr("Stop"), session.leave)
        self.undo = button(tr("Undo"), lambda: session.submit(commands.TakeBack()))
        self.hint = button(tr("Hint"), advice.give_hint)
        self.pass_ = button(tr("Pass"), lambda: session.play(PASS))
        self.move_now = button(tr("Move now"), computers.move_now)
        self.pause = button("", lambda: session.submit(commands.Pause(not session.state.is_paused)))
        self.step = button(tr("Step"), lambda: session.submit(commands.Step()))
        self.speed = combo(tr("Speed"), lambda: preferences.update(speed=self.speed.currentData()))
        self.speed.setToolTip(tooltip(tr("Speed")))
        self.speed.setMinimumContentsLength(3)
        layout = row(
            self.stop,
            STRETCH,
            self.move_now,
            self.pass_,
            self.undo,
            self.hint,
            self.pause,
            self.step,
            self.speed,
        )
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def refresh(self) -> None:
        session, state, movable = self._session, self._session.state, self._session.movable
        is_watching = all(state.seat(corner).computer for corner in state.record.seats)
        is_running = not state.is_over
        thinks_long = self._preferences.now.thinking_seconds >= 2
        self.undo.setVisible(state.policy.undo and not state.policy.goal)
        self.undo.setEnabled(session.allows(commands.TakeBack()))
        self.hint.setVisible(session.allows_hints and not is_watching and is_running)
        self.hint.setEnabled(bool(movable))
        position = movable.position if movable else None
        self.pass_.setVisible(
            bool(position and (position.owner != position.to_move or not can_move(position)))
        )
        has_computer = any(seat.computer for seat in state.record.seats.values())
        self.move_now.setVisible(has_computer and is_running and thinks_long)
        self.move_now.setEnabled(self._computers.is_thinking)
        can_pause = is_running and session.allows(commands.Pause())
        self.pause.setVisible(
            can_pause and bool(is_watching or state.is_paused or state.record.time_control)
        )
        self.pause.setText(tr("Continue") if state.is_paused else tr("Pause"))
        self.step.setVisible(is_watching and is_running and not session.remote)
        self.speed.setVisible(is_watching and is_running)
        if self.speed.currentData() != self._preferences.now.speed:
            fill(
                self.speed,
                ((f"{speed:g}×", speed) for speed in SPEEDS),
                self._preferences.now.speed,
            )
