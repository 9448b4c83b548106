"""The exercise in hand: a step of the lesson, or a puzzle."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal

from ...core.move import Move
from ...formats.record import Record
from ...library.puzzles import Puzzle, bundled_puzzles
from ...referee import Goal, exercise
from ..game.session import Session, Sitting
from ..library.shelf import Shelf
from ..play.cards import Card, Choice
from ..support.language import counted, tr
from .lesson import TASKS


@dataclass(frozen=True)
class _Exercise:
    """Its words are made when they are shown, since the language can change."""

    words: Callable[[], tuple[str, str]]  # a title and the task
    record: Record
    goal: Goal
    solution: Sequence[str]
    onward: Callable[[], Choice]
    puzzle: Puzzle | None = None


class Practice(QObject):
    """Owns the exercise. The referee judges it, by the goal in its policy."""

    changed = Signal()
    graduated = Signal()  # the lesson is done, and a first game is wanted
    ran_out = Signal()  # of puzzles

    def __init__(self, session: Session, shelf: Shelf) -> None:
        super().__init__(session)
        self._session, self._shelf = session, shelf
        self._exercise: _Exercise | None = None
        self._sitting: Sitting | None = None
        self._is_drawn = False
        session.changed.connect(self._note_success)

    @property
    def puzzles(self) -> list[Puzzle]:
        return [*bundled_puzzles(), *self._shelf.records.own_puzzles]

    @property
    def arrow(self) -> Move | None:
        """The solution's next move, while it is to be shown and has been followed."""
        if not (self._current and self._is_drawn) or self._session.state.is_over:
            return None
        game = self._session.state.game
        played = game.moves()
        wanted = [Move.parse(text) for text in self._current.solution]
        is_on_the_way = played == wanted[: len(played)] and len(played) < len(wanted)
        return game.position.check(wanted[len(played)]) if is_on_the_way else None

    def start_lesson(self, index: int = 0) -> None:
        task = TASKS[index]

        def onward() -> Choice:
            if index + 1 == len(TASKS):
                return tr("Play your first game"), self.graduated.emit
            return tr("Next"), partial(self.start_lesson, index + 1)

        def words() -> tuple[str, str]:
            return f"{index + 1}/{len(TASKS)}  {tr(task.title)}", tr(task.text)

        self._begin(
            _Exercise(words, task.record(), task.goal, task.solution, onward), task.is_drawn
        )

    def start_puzzle(self, index: int) -> None:
        puzzle = self.puzzles[index]

        def words() -> tuple[str, str]:
            is_own = index >= len(bundled_puzzles())
            title = tr("From your own game") if is_own else tr("Puzzle {number}", number=index + 1)
            return title, task_text(puzzle)

        def onward() -> Choice:
            return tr("Next"), partial(self.start_unsolved, index + 1)

        self._begin(
            _Exercise(words, puzzle.record(), puzzle.goal(), puzzle.solution, onward, puzzle), False
        )

    def start_unsolved(self, first: int = 0) -> None:
        puzzles, solved = self.puzzles, set(self._shelf.records.solved)
        index = next((n for n in range(first, len(puzzles)) if puzzles[n].id not in solved), None)
        if index is None:
            self.ran_out.emit()
        else:
            self.start_puzzle(index)

    def card(self, is_settled: bool) -> Card | None:
        if not (current := self._current):
            return None
        (title, task) = current.words()
        verdict = self._session.state.verdict if is_settled else None
        again: Choice = (tr("Try again"), partial(self._begin, current, self._is_drawn))
        show: Choice = (tr("Show me"), partial(self._begin, current, True))
        if verdict:
            return Card(title, tr("Well done!"), [current.onward()], tone="good", takes_focus=True)
        if verdict is False:
            text = f"{tr('That is legal, but it is not what was asked.')}\n\n{task}"
            return Card(title, text, [again] if self._is_drawn else [again, show], takes_focus=True)
        has_strayed = is_settled and self._is_drawn and not self.arrow
        choices = [again] if has_strayed else [] if self._is_drawn else [show]
        return Card(title, task, choices + [current.onward()] * bool(current.puzzle))

    @property
    def _current(self) -> _Exercise | None:
        return self._exercise if self._sitting and self._sitting is self._session.sitting else None

    def _begin(self, chosen: _Exercise, is_drawn: bool) -> None:
        self._exercise, self._is_drawn, self._sitting = chosen, is_drawn, Sitting(chosen.record)
        self._session.begin(self._sitting, exercise(chosen.goal))

    def _note_success(self) -> None:
        """A puzzle whose answer was shown isn't solved yet."""
        puzzle = self._current.puzzle if self._current else None
        if puzzle and self._session.state.verdict and not self._is_drawn:
            self._shelf.change_records(lambda records: records.add_solved(puzzle))


def task_text(puzzle: Puzzle) -> str:
    tasks = {
        "finish": counted(
            "Finish in {count} move.", "Finish in {count} moves.", len(puzzle.solution)
        ),
        "chain": tr("Find the chain that gains the most."),
        "ladder": tr(
            "Build a ladder with a quiet step, then climb it: gain the most in two moves."
        ),
    }
    return tasks[puzzle.kind] + f" {tr('Long jumps are allowed.')}" * (puzzle.variant == "super")
