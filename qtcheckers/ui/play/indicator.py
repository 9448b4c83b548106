"""Whose turn it is, and what they are about."""

from PySide6.QtWidgets import QProgressBar, QWidget

from ...core.game import Game
from ...session.cursor import Cursor
from ...session.session import Session
from ...table.computers import Driver
from ..look.dragons import Dragon, Mood
from ..look.themes import Look
from ..support.language import tr
from ..support.widgets import STRETCH, clipped, column, label, row, styled
from ..words.names import Names
from ..words.results import result_title


class Indicator(QWidget):
    """The current player's dragon and name, with one line under it."""

    def __init__(self) -> None:
        super().__init__()
        self.dragon = Dragon(52)
        self.name = clipped(label(scale=1.45, bold=True))
        self.state = clipped(label(role="quiet"))
        self.progress = QProgressBar(textVisible=False)
        self.progress.setMaximumWidth(260)
        self.progress.setAccessibleName(tr("The engine is getting ready"))
        texts = column(STRETCH, self.name, self.state, self.progress, STRETCH)
        texts.setSpacing(0)
        layout = row(self.dragon, texts)
        layout.setStretch(1, 1)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.setFixedHeight(max(56, self.sizeHint().height()))

    def show_turn(self, session: Session, game: Game, look: Look, doing: str) -> None:
        """`game` is the moment that the board shows."""
        state, position = session.state, game.position
        names, corner, mood = Names(state.record, look), position.to_move, Mood.TURN
        title = names[corner]
        if state.policy.goal:
            corner = state.tree.start.opening.owner
            by_verdict = {
                None: (tr("Your move"), Mood.TURN),
                True: (tr("Well done!"), Mood.WIN),
                False: (tr("Not quite"), Mood.IDLE),
            }
            title, mood = by_verdict[state.verdict]
            doing = ""
        elif game.end:
            corner, mood = (game.winners[0], Mood.WIN) if game.winners else (corner, Mood.IDLE)
            title, doing = tr("Game over"), result_title(game, names)
        elif position.owner != corner or state.record.shares_colours:
            colour = look.colour_name(state.record.seats[position.owner].colour)
            whose = colour if state.record.shares_colours else names[position.owner]
            doing = tr("{state}, with the marbles of {partner}", state=doing, partner=whose)
        seat = state.seat(corner)
        self.dragon.show_pose(look.colour(seat.colour), seat.computer, mood)
        self.name.setText(title)
        styled(self.state, "quiet").setText(doing)

    def show_alarm(self, text: str) -> None:
        styled(self.state, "alarm").setText(text)

    def show_compiling(self, share: float | None) -> None:
        self.progress.setVisible(share is not None)
        self.progress.setValue(round(100 * (share or 0)))


def activity(
    session: Session, cursor: Cursor, game: Game, driver: Driver, is_compiling: bool, is_open: bool
) -> str:
    """What the one to move is doing. `is_open` says whether its thinking may be shown."""
    state = session.state
    if not cursor.is_at_head:
        is_aside = cursor.side_line is not None or cursor.game is not cursor.node.game
        where = tr("to move, in a side line") if is_aside else tr("to move, earlier in the game")
        return (
            f"{where} · {tr('clocks stopped')}"
            if state.record.time_control and state.is_paused
            else where
        )
    if game is not state.game:
        return tr("moves")
    if driver.is_thinking and is_compiling:
        return tr("getting ready for this computer, just this once…")
    if driver.is_thinking:
        score = driver.thought.score if driver.thought and is_open else None
        return tr("thinking…") + ("" if score is None else f"  {score:+.1f}")
    if state.is_paused or state.fault:
        return tr("paused")
    return tr("to move, with a head start") if game.free_moves else tr("to move")
