"""Steps through people's own mistakes, and lets them find the better move."""

from ..core.move import Move
from ..library.reviews import Judged
from .cursor import Cursor
from .reviewer import Reviewer
from .session import Session


class Retry:
    """Owns the list of mistakes, and the place in it."""

    def __init__(self, session: Session, cursor: Cursor, reviewer: Reviewer) -> None:
        self._session, self._cursor, self._reviewer = session, cursor, reviewer
        self.mistakes: list[Judged] = []
        self.index, self._is_shown = 0, False
        session.closing.connect(self._forget)

    @property
    def own_mistakes(self) -> list[Judged]:
        people = self._session.people_here
        return [
            m for m in self._reviewer.judged if m.is_mistake and m.before.position.to_move in people
        ]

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

    @property
    def arrow(self) -> Move | None:
        mistake = self.current
        return mistake.verdict.best if mistake and self._is_shown and not self.guess else None

    def start(self) -> None:
        self.mistakes = self.own_mistakes
        self.go_to(0)

    def go_to(self, index: int, is_shown: bool = False) -> None:
        tree = self._session.state.tree
        self.mistakes = [mistake for mistake in self.mistakes if mistake.node in tree]
        if index >= len(self.mistakes):
            self._forget()
            self._cursor.look_at(None)
        else:
            self.index, self._is_shown = index, is_shown
            self._cursor.look_at(tree[self.mistakes[index].node].parent, only_tries=True)

    def _forget(self) -> None:
        self.mistakes = []
