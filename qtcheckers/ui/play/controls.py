"""The buttons at the bottom right. Which of them show depends on the kind of game."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ...core.move import PASS
from ...core.position import can_move
from ...formats.settings import SPEEDS
from ...session.advice import Advice
from ...session.cursor import Cursor
from ...session.preferences import Preferences
from ...session.session import Session
from ...table import commands
from ...table.computers import Driver
from ...table.situation import Wait
from ..support.language import tr
from ..support.widgets import button, combo, fill, row, tooltip


def pause_switch(session: Session) -> commands.Pause:
    """A computer also waits after an undo, until someone lets it go on."""
    return commands.Pause(not (session.view.is_paused or Wait.UNDONE in session.view.waits))


class Controls(QWidget):
    """What helps a player or a watcher."""

    def __init__(
        self,
        session: Session,
        cursor: Cursor,
        driver: Driver,
        advice: Advice,
        preferences: Preferences,
        end_move: Callable[[], object],
        explain: Callable[[str], object],
    ) -> None:
        super().__init__()
        self._session, self._cursor, self._driver = session, cursor, driver
        self._preferences, self._advice = preferences, advice
        self.undo = button(tr("Undo"), lambda: session.submit(cursor.undo()))
        self._explain = explain
        self.hint = button(tr("Hint"), self._ask_for_a_hint)
        self.done = button(tr("Done"), end_move, "main")
        self.pass_ = button(tr("Pass"), lambda: cursor.play(PASS))
        self.move_now = button(tr("Move now"), driver.move_now)
        self.pause = button("", lambda: session.submit(pause_switch(session)))
        self.step = button(tr("Step"), lambda: session.submit(commands.Step()))
        self.speed = combo(tr("Speed"), lambda: preferences.update(speed=self.speed.currentData()))
        self.speed.setToolTip(tooltip(tr("Speed")))
        self.speed.setMinimumContentsLength(3)
        # Those that come and go stand on the left, so that the others keep their places.
        layout = row(
            self.done,
            self.pass_,
            self.move_now,
            self.speed,
            self.step,
            self.pause,
            self.undo,
            self.hint,
        )
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.done.hide()

    def refresh(self) -> None:
        session, state, movable = self._session, self._session.state, self._cursor.movable
        is_watching = all(state.seat(corner).computer for corner in state.record.seats)
        is_running = not state.is_over
        thinks_long = self._preferences.now.thinking_seconds >= 2
        self.undo.setVisible(not (state.policy.is_strict or state.policy.goal))
        self.undo.setEnabled(session.allows(self._cursor.undo()))
        self.hint.setVisible(
            bool(session.people_here) and not (state.policy.is_strict or state.policy.goal)
        )
        self.hint.setEnabled(bool(movable))
        position = movable.position if movable else None
        self.pass_.setVisible(
            bool(position and (position.owner != position.to_move or not can_move(position)))
        )
        has_computer = any(seat.computer for seat in state.record.seats.values())
        self.move_now.setVisible(has_computer and is_running and thinks_long)
        self.move_now.setEnabled(self._driver.is_thinking)
        is_held = not pause_switch(session).is_paused and not session.view.is_paused
        is_wanted = is_watching or is_held or bool(state.record.time_control)
        self.pause.setVisible(is_wanted and session.allows(commands.Pause(True)))
        self.pause.setText(tr("Pause") if pause_switch(session).is_paused else tr("Continue"))
        self.step.setVisible(is_watching and session.allows(commands.Step()))
        self.speed.setVisible(is_watching and is_running)
        if self.speed.currentData() != self._preferences.now.speed:
            fill(
                self.speed,
                ((f"{speed:g}×", speed) for speed in SPEEDS),
                self._preferences.now.speed,
            )

    def _ask_for_a_hint(self) -> None:
        if self._advice.can_hint:
            self._advice.give_hint()
        elif self._session.view.allows_hints:
            self._explain(tr("Hints are off for you. Move ▸ Allow Hints switches them on."))
        else:
            self._explain(tr("The host has switched hints off."))
