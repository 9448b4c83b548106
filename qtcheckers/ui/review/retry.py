"""Steps through people's own mistakes, and lets them find the better move in a side line."""

from PySide6.QtCore import QObject, Signal

from ...core.move import Move
from ...library.reviews import AS_GOOD, Judged
from ..game.session import Session
from ..play.cards import Card, Choice
from ..support.language import tr
from ..words.names import Names
from ..words.phrases import cost_text, move_text
from .reviewer import Reviewer


class Retry(QObject):
    """Owns the list of mistakes, and the place in it."""

    changed = Signal()

    def __init__(self, session: Session, reviewer: Reviewer) -> None:
        super().__init__(session)
        self._session, self._reviewer = session, reviewer
        self._mistakes: list[Judged] = []
        self._index, self._is_shown = 0, False
        session.leaving.connect(self._forget)

    @property
    def own_mistakes(self) -> list[Judged]:
        people = self._session.people_here
        return [
            m for m in self._reviewer.judged if m.is_mistake and m.before.position.to_move in people
        ]

    @property
    def current(self) -> Judged | None:
        """While the cursor is at its position, or at a try from there."""
        if not self._mistakes:
            return None
        mistake, game = self._mistakes[self._index], self._session.node.game
        return mistake if mistake.before in (game, game.previous) else None

    @property
    def arrow(self) -> Move | None:
        mistake = self.current
        is_there = mistake and mistake.before is self._session.node.game
        return mistake.verdict.best if mistake and is_there and self._is_shown else None

    def start(self) -> None:
        mistakes = self.own_mistakes
        if self._session.remote:  # a table takes no side lines
            self._session.leave_table()
            self._reviewer.open()
        self._mistakes = mistakes
        self._go_to(0)

    def card(self, names: Names) -> Card | None:
        if not (mistake := self.current):
            return None
        game, position = self._session.node.game, mistake.before.position
        title = tr("Mistake {number} of {count}", number=self._index + 1, count=len(self._mistakes))
        is_last = self._index + 1 == len(self._mistakes)
        onward: Choice = (
            tr("Done") if is_last else tr("Next"),
            lambda: self._go_to(self._index + 1),
        )
        show: Choice = (tr("Show me"), lambda: self._go_to(self._index, is_shown=True))
        if game is mistake.before or not isinstance(game.event, Move):
            played = move_text(position, mistake.move)
            text = tr(
                "{name} played {move}. Find a better move.",
                name=names[position.to_move],
                move=played,
            )
            return Card(title, text, [show, onward])
        if (cost := mistake.verdict.cost(game.event)) <= AS_GOOD:
            return Card(title, tr("Well found!"), [onward], tone="good", takes_focus=True)
        again: Choice = (tr("Try again"), lambda: self._go_to(self._index))
        text = tr("That is {cost} than the best.", cost=cost_text(cost))
        return Card(title, text, [again, show, onward], takes_focus=True)

    def _go_to(self, index: int, is_shown: bool = False) -> None:
        tree = self._session.state.tree
        self._mistakes = [mistake for mistake in self._mistakes if mistake.node in tree]
        if index >= len(self._mistakes):
            self._forget()
            self._session.look_at(None)
        else:
            self._index, self._is_shown = index, is_shown
            self._session.look_at(tree[self._mistakes[index].node].parent)
        self.changed.emit()

    def _forget(self) -> None:
        self._mistakes = []
