"""Leads through each person's worst moments, and lets them find the better move."""

from collections.abc import Sequence

from ..core.move import Move
from ..library.verdicts import Judged
from .cursor import Cursor
from .reviewer import Reviewer
from .session import Session
from .signal import Signal

WORST = 3  # for each person


class Retry:
    """Owns the list of mistakes, and the place in it."""

    def __init__(self, session: Session, cursor: Cursor, reviewer: Reviewer) -> None:
        self._session, self._cursor, self._reviewer = session, cursor, reviewer
        self.began = Signal()
        self.mistakes: list[Judged] = []
        self.index, self.is_shown = 0, False
        self.is_wanted = False  # it waits for the review; or that has found no mistake
        session.closing.connect(self.stop)
        reviewer.progressed.connect(self._begin_when_ready)

    @property
    def worst_mistakes(self) -> list[Judged]:
        """One person's after another's, each in the order of the game."""
        session, chosen = self._session, list[Judged]()
        mistakes = [move for move in self._reviewer.judged if move.is_mistake and move.is_persons]
        own = [seen.corner for seen in session.view.seats if seen.is_yours]
        for person in (person for person in session.state.record.people if person[0] in own):
            theirs = [move for move in mistakes if move.before.position.to_move in person]
            worst = sorted(theirs, key=lambda move: -move.cost)[:WORST]
            chosen += sorted(worst, key=lambda move: move.before.move_count)
        return chosen

    @property
    def current(self) -> Judged | None:
        """While the cursor is at its position, or at a guess from there."""
        mistake = self.mistakes[self.index] if self.mistakes else None
        return mistake if mistake and mistake.before is self._cursor.node.game else None

    @property
    def guess(self) -> Move | None:
        """The first move that was tried. It is not kept."""
        mistake = self.current
        tried = (
            m.event
            for m in self._cursor.game.backwards()
            if mistake and m.previous is mistake.before
        )
        return next((move for move in tried if isinstance(move, Move)), None)

    def start(self) -> None:
        self.is_wanted = True
        self._reviewer.open()
        self._begin_when_ready()
        self.began.emit()

    def start_with(self, moves: Sequence[Judged]) -> None:
        self.mistakes, self.is_wanted = list(moves), False
        self.go_to(0)
        self.began.emit()

    def stop(self) -> None:
        self.mistakes, self.is_wanted = [], False

    def go_to(self, index: int, is_shown: bool = False) -> None:
        tree = self._session.state.tree
        self.mistakes = [mistake for mistake in self.mistakes if mistake.node in tree]
        if index >= len(self.mistakes):
            self.stop()
            self._cursor.look_at(None)
        else:
            self.index, self.is_shown = index, is_shown
            self._cursor.look_at(tree[self.mistakes[index].node].parent, only_tries=True)

    def _begin_when_ready(self) -> None:
        self.is_wanted &= self._reviewer.is_open
        if self.is_wanted and self._reviewer.is_whole and (worst := self.worst_mistakes):
            self.mistakes, self.is_wanted = worst, False
            self.go_to(0)
