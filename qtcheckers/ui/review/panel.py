"""The review: who leads, the move that led here or the best ones from here, and the reports."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from ...core.move import Move
from ...core.seating import Side
from ...library.reports import leads
from ...library.verdicts import AS_GOOD, Judged, Verdict
from ...players.local import legal_line
from ...players.reviewing import BEST_MOVES
from ...session.cursor import Cursor
from ...session.retry import Retry
from ...session.reviewer import Reviewer
from ...session.session import Session
from ..board.marks import Arrow
from ..look.themes import Looks
from ..support.language import tr
from ..support.widgets import (
    STRETCH,
    button,
    column,
    elided,
    holding,
    label,
    literal,
    row,
    scrolling,
)
from ..words.names import Names
from ..words.phrases import move_text, tenths
from .graph import Graph, Lead
from .mistakes import mistake_arrows, mistake_text
from .reports import Reports

_SHOWN_OF_A_LINE, _LONGEST_NAME = 5, 14
_WIDTHS = (4.4, 2.8, 2.0)


class ReviewPanel(QWidget):
    """Shows the reviewer's verdicts, one thing at a time. It owns only which thing that is."""

    switched = Signal()
    line_wanted = Signal(object)  # moves to play from the moment on show

    def __init__(
        self, session: Session, cursor: Cursor, reviewer: Reviewer, retry: Retry, looks: Looks
    ) -> None:
        super().__init__()
        self._session, self._reviewer, self._retry, self._looks = session, reviewer, retry, looks
        self._cursor = cursor
        self._looks_ahead = False  # at the best moves, in place of the move that led here
        self.start = button(tr("Review this game"), reviewer.open, "main")
        self.invitation = label(wrap=True, role="quiet")
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Progress of the review"))
        self.graph, self.reports = Graph(), Reports(session, cursor, retry)
        self.best = [button("", partial(self._play_line, n), "option") for n in range(BEST_MOVES)]
        self.remark = label(wrap=True, role="remark")
        self.better = button("▶ " + tr("Play the better move"), self._play_better_line, "jump")
        self.switch = button("", self._switch, "jump")
        self.retry = button(tr("Learn from mistakes"), retry.start, "main")
        self.stop = button(tr("Close"), reviewer.close, "link")
        self.graph.chosen.connect(cursor.look_at)
        here = column(self.remark, *self.best, self.better, self.switch)
        here.setSpacing(3)
        self._here = holding(here)
        self._heading = label(self.graph.accessibleName(), bold=True)
        top = row(self._heading, STRETCH, self.stop)
        body = column(
            top,
            self.progress,
            self.graph,
            self.retry,
            self._here,
            self.reports,
            STRETCH,
        )
        self._body = scrolling(holding(body, margin=7))
        self._offer = holding(column(self.invitation, self.start, STRETCH), margin=7)
        layout = column(self._offer, self._body)
        layout.setContentsMargins(1, 1, 1, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        session, reviewer = self._session, self._reviewer
        self.invitation.setText(
            tr("See who led, where moves were lost, and what would have been better.")
            if reviewer.can_open
            else tr("This game can be reviewed once it is over.")
        )
        self._offer.setVisible(not reviewer.is_open)
        self.start.setVisible(reviewer.can_open)
        self._body.setVisible(reviewer.is_open)
        if not reviewer.is_open:
            return
        sides = session.state.game.position.sides
        names = Names(session.state.record, self._looks.now)
        is_whole = reviewer.is_whole
        self.graph.setFixedHeight(min(220, max(92, self.height() // 4)))
        self.graph.show_leads(
            list(self._leads(sides)),
            len(reviewer.judged) if is_whole else reviewer.positions,
            self._cursor.number,
            len(sides) == 2,
        )
        for part in (self.graph, self._heading):
            part.setVisible(len(sides) > 1 and reviewer.positions > 1)
        self.progress.setVisible(not is_whole)
        self.progress.setRange(0, max(1, reviewer.positions))
        self.progress.setValue(reviewer.done)
        retry = self._retry
        self.retry.setVisible(is_whole and not retry.current and bool(retry.worst_mistakes))
        self._show_position(names)
        self.reports.show_reports(reviewer.reports if is_whole else {}, names)

    def arrows(self) -> list[Arrow]:
        """A slower move and the better one; or the best three from here."""
        if played := self._played():
            return mistake_arrows(played) if played.cost > AS_GOOD else []
        if not (verdict := self._verdict()):
            return []
        moves = [Move.parse(line[0]) for line in verdict.lines]
        return [
            Arrow(move.path, None, width, _worth(verdict, move))
            for move, width in zip(moves, _WIDTHS, strict=False)
        ][::-1]

    def _verdict(self) -> Verdict | None:
        """None while someone is to find the move alone, or a line is being played."""
        cursor = self._cursor
        if self._retry.current or cursor.is_showing_a_line:
            return None
        return self._reviewer.verdict_on(cursor.game)

    def _led_here(self) -> Judged | None:
        cursor = self._cursor
        if self._retry.current or not self._reviewer.is_open or cursor.game is not cursor.node.game:
            return None
        return next((move for move in self._reviewer.judged if move.node == cursor.number), None)

    def _played(self) -> Judged | None:
        """The move that led here, if that is the thing on show."""
        return None if self._looks_ahead and self._verdict() else self._led_here()

    def _switch(self) -> None:
        self._looks_ahead = not self._looks_ahead
        self.switched.emit()

    def _leads(self, sides: tuple[Side, ...]) -> Iterator[Lead]:
        state, look = self._session.state, self._looks.now
        upper = state.game.position.team(
            (*self._session.people_here, state.game.position.order[0])[0]
        )
        mistakes = self._reviewer.mistakes
        for move in self._reviewer.judged:
            lead = leads(move.before.position, move.verdict)
            leader = max(lead, key=lead.__getitem__)
            sign = -1 if len(sides) == 2 and leader != upper else 1
            colour = look.colour(state.record.seats[leader[0]].colour)
            node = state.tree[move.node].parent or 0
            yield Lead(node, sign * lead[leader], colour, node in mistakes)

    def _show_position(self, names: Names) -> None:
        played, verdict, position = self._played(), self._verdict(), self._cursor.game.position
        self._here.setVisible(bool(played or verdict))
        ahead = tr("Best moves for {name}", name=elided(names[position.to_move], _LONGEST_NAME))
        texts = (_played_text(played, names), self._cursor.node.comment) if played else (ahead,)
        self.remark.setText("\n".join(filter(None, texts)))
        self.better.setVisible(bool(played and played.cost > AS_GOOD))
        self.switch.setText(literal(ahead if played else tr("The move that led here")))
        self.switch.setVisible(bool(verdict and self._led_here()))
        for index, widget in enumerate(self.best):
            widget.setVisible(bool(verdict and not played and index < len(verdict.lines)))
            if verdict and index < len(verdict.lines):
                move = Move.parse(verdict.lines[index][0])
                text = move_text(position, move, self._looks.now.has_numbers)
                widget.setText(f"▶ {_worth(verdict, move)}  {text}")

    def _play_line(self, index: int) -> None:
        if verdict := self._verdict():
            self._play(verdict.lines[index])

    def _play_better_line(self) -> None:
        if played := self._played():
            self._cursor.look_at(self._session.state.tree[played.node].parent)
            self._play(played.verdict.lines[0])

    def _play(self, line: tuple[str, ...]) -> None:
        moves = map(Move.parse, line[:_SHOWN_OF_A_LINE])
        self.line_wanted.emit(legal_line(self._cursor.game.position, moves))


def _worth(verdict: Verdict, move: Move) -> str:
    """In moves. As in the list of moves, more is better."""
    return "★" if move == verdict.best else f"−{tenths(verdict.cost(move))}"


def _played_text(played: Judged, names: Names) -> str:
    if played.cost > AS_GOOD:
        return mistake_text(played, names)
    position = played.before.position
    move = move_text(position, played.move)
    return tr("{name} played {move}. A good move.", name=names[position.to_move], move=move)
