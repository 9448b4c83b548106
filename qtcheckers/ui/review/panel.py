"""The review: who leads, the best moves here, and how each person played."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QProgressBar, QPushButton, QWidget

from ...core.game import Game
from ...core.move import Move
from ...core.position import Position
from ...core.seating import Side
from ...library import reviews
from ...library.reviews import Judged, Verdict
from ...players.local import legal_line
from ...players.reviewing import BEST_MOVES
from ...session.cursor import Cursor
from ...session.retry import Retry
from ...session.reviewer import Reviewer
from ...session.session import Session
from ..board.marks import Arrow
from ..look.themes import Looks
from ..support.language import tr
from ..support.widgets import STRETCH, button, column, holding, label, row, scrolling
from ..words.names import Names
from ..words.phrases import cost_text, move_text, tenths
from .graph import Graph, Lead
from .mistakes import mistake_arrows, mistake_text
from .reports import Reports

_SHOWN_OF_A_LINE = 5
_WIDTHS = (4.4, 2.8, 2.0)


class ReviewPanel(QWidget):
    """Shows the reviewer's verdicts. It owns only which of the best moves is pointed at."""

    pointed = Signal()

    def __init__(
        self, session: Session, cursor: Cursor, reviewer: Reviewer, retry: Retry, looks: Looks
    ) -> None:
        super().__init__()
        self._session, self._reviewer, self._retry, self._looks = session, reviewer, retry, looks
        self._cursor = cursor
        self._pointed_at: int | None = None
        self.start = button(tr("Review this game"), reviewer.open, "main")
        self.invitation = label(wrap=True, role="quiet")
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Progress of the review"))
        self.graph, self.reports = Graph(), Reports(session, cursor)
        self.best = [self._candidate(index) for index in range(BEST_MOVES)]
        self.line = label(wrap=True, role="quiet")
        self.played = label(wrap=True)
        self.mistake = label(wrap=True, role="remark")
        self.retry = button(tr("Learn from mistakes"), retry.start, "main")
        self.stop = button(tr("Close"), reviewer.close, "link")
        self.graph.chosen.connect(cursor.look_at)
        here = column(label(tr("Best moves here"), bold=True), *self.best, self.line, self.played)
        here.setSpacing(3)
        self._here = holding(here)
        self._heading = label(self.graph.accessibleName(), bold=True)
        top = row(self._heading, STRETCH, self.stop)
        body = column(
            top,
            self.progress,
            self.graph,
            self.retry,
            self.mistake,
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
        mistake = self._mistake()
        self.mistake.setText(mistake_text(mistake, names) if mistake else "")
        self.mistake.setVisible(bool(mistake))
        self._show_position(names)
        self.reports.show_reports(reviewer.judged if is_whole else [], names)

    def arrows(self) -> list[Arrow]:
        """A mistake and the better move; else the best three, or the line that is pointed at."""
        game, verdict = self._cursor.game, self._verdict()
        if self._pointed_at is None and (mistake := self._mistake()):
            return mistake_arrows(mistake)
        if not verdict:
            return []
        if self._pointed_at is not None and self._pointed_at < len(verdict.lines):
            steps = enumerate(_steps(game, verdict.lines[self._pointed_at]), 1)
            line = [Arrow(move.path, before.owner, 2.8, str(n)) for n, (before, move) in steps]
            return line[::-1]
        moves = [Move.parse(line[0]) for line in verdict.lines]
        labels = ["★", *(f"+{tenths(verdict.cost(move))}" for move in moves[1:])]
        return [
            Arrow(m.path, None, width, text)
            for m, width, text in zip(moves, _WIDTHS, labels, strict=False)
        ][::-1]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kinds = QEvent.Type
        if event.type() in (kinds.Enter, kinds.FocusIn, kinds.Leave, kinds.FocusOut):
            is_on = event.type() in (kinds.Enter, kinds.FocusIn)
            self._pointed_at = next(
                (n for n, b in enumerate(self.best) if b is watched and is_on), None
            )
            self.pointed.emit()
        return False

    def _candidate(self, index: int) -> QPushButton:
        widget = button("", partial(self._play_line, index), "option")
        widget.installEventFilter(self)
        return widget

    def _verdict(self) -> Verdict | None:
        """None while someone is to find the move alone."""
        return None if self._retry.current else self._reviewer.verdict_on(self._cursor.game)

    def _mistake(self) -> Judged | None:
        """The move that led here, if it was one; else the one that was played from here."""
        game = self._cursor.game
        if self._retry.current or not self._reviewer.is_open or game is not self._cursor.node.game:
            return None
        near = (
            m for m in self._reviewer.judged if m.node == self._cursor.number or m.before is game
        )
        return next((move for move in near if move.is_mistake), None)

    def _leads(self, sides: tuple[Side, ...]) -> Iterator[Lead]:
        state, look = self._session.state, self._looks.now
        upper = state.game.position.team(
            (*self._session.people_here, state.game.position.order[0])[0]
        )
        mistakes = self._reviewer.mistakes
        for move in self._reviewer.judged:
            leads = reviews.leads(move.before.position, move.verdict)
            leader = max(leads, key=leads.__getitem__)
            sign = -1 if len(sides) == 2 and leader != upper else 1
            colour = look.colour(state.record.seats[leader[0]].colour)
            node = state.tree[move.node].parent or 0
            yield Lead(node, sign * leads[leader], colour, node in mistakes)

    def _show_position(self, names: Names) -> None:
        verdict = self._verdict()
        self._here.setVisible(bool(verdict))
        if not verdict:
            return
        game, numbers = self._cursor.game, self._looks.now.has_numbers
        for index, widget in enumerate(self.best):
            widget.setVisible(index < len(verdict.lines))
            if index < len(verdict.lines):
                move = Move.parse(verdict.lines[index][0])
                cost = f"+{tenths(verdict.cost(move))}" if index else "★"
                widget.setText(f"{cost}  {move_text(game.position, move, numbers)}")
        following = [
            f"{names[before.to_move]}: {move_text(before, move)}"
            for before, move in _steps(game, verdict.lines[0])
        ][1:]
        self.line.setText(tr("Then {moves}.", moves="; ".join(following)) if following else "")
        played = next((m for m in self._reviewer.judged if m.before is game), None)
        self.played.setText(_played_text(played) if played and played != self._mistake() else "")
        for text in (self.line, self.played):
            text.setVisible(bool(text.text()))

    def _play_line(self, index: int) -> None:
        """As a trial, which changes nothing."""
        if verdict := self._verdict():
            self._cursor.try_out(Move.parse(verdict.lines[index][0]))


def _steps(game: Game, line: tuple[str, ...]) -> Iterator[tuple[Position, Move]]:
    for move in legal_line(game.position, map(Move.parse, line[:_SHOWN_OF_A_LINE])):
        if not game.end:
            yield game.position, move
            game = game.apply(move)


def _played_text(played: Judged) -> str:
    move = move_text(played.before.position, played.move)
    if played.cost <= reviews.AS_GOOD:
        return tr("Played: {move}. A good move.", move=move)
    return tr("Played: {move}, which is {cost}.", move=move, cost=cost_text(played.cost))
