"""The exercise in hand: a step of the lesson, or a puzzle."""

import time
from dataclasses import dataclass, replace
from datetime import date

from ..core.move import Move
from ..library.puzzles import Puzzle, bundled_puzzles
from ..library.records import Attempt
from ..library.training import THEMES, Solver, puzzle_of_the_day
from ..referee import Policy
from .lesson import TASKS, Task
from .listing import LibraryListing
from .session import Session
from .signal import Signal


@dataclass(frozen=True)
class Exercise:
    """A step of the lesson, or a puzzle."""

    task: Task | Puzzle
    index: int = 0  # in the lesson
    is_drawn: bool = False  # whether an arrow shows the way
    is_judged: bool = False  # a puzzle's first answer counts, and further tries don't


class Practice:
    """Owns the exercise in hand. The referee judges it, by the goal in its policy."""

    def __init__(self, session: Session, listing: LibraryListing) -> None:
        self.began = Signal()
        self.graduated = Signal()  # the lesson is done, and a first game is wanted
        self.ran_out = Signal()  # of puzzles
        self.analysis_wanted = Signal()
        self.current: Exercise | None = None
        self.name, self.theme = "", "all"  # who solves puzzles, and which
        self.rating_change = 0  # by the puzzle in hand
        self._session, self._listing = session, listing
        self._unwritten: list[Attempt] = []
        session.advanced.connect(self._note_answer)
        session.closing.connect(self._forget)

    @property
    def puzzles(self) -> list[Puzzle]:
        """Those of the theme."""
        every = *bundled_puzzles(), *self._listing.records.own_puzzles
        return list(filter(THEMES[self.theme], every))

    @property
    def solver(self) -> Solver:
        """With the answers that are still on their way to the disk."""
        records = self._listing.records
        self._unwritten = [one for one in self._unwritten if one not in records.attempts]
        return Solver.of(replace(records, attempts=records.attempts + self._unwritten), self.name)

    @property
    def arrow(self) -> Move | None:
        """The solution's next move, while it is to be shown and has been followed."""
        if not (self.current and self.current.is_drawn) or self._session.state.is_over:
            return None
        game = self._session.state.game
        played = game.moves()
        wanted = [Move.parse(text) for text in self.current.task.solution]
        is_on_the_way = played == wanted[: len(played)] and len(played) < len(wanted)
        return game.position.check(wanted[len(played)]) if is_on_the_way else None

    def start_lesson(self, index: int = 0) -> None:
        if index < len(TASKS):
            self.begin(Exercise(TASKS[index], index, TASKS[index].is_drawn))
        else:
            self.graduated.emit()

    def start_puzzle(self, puzzle: Puzzle) -> None:
        self.rating_change = 0
        self.begin(Exercise(puzzle))

    def start_daily(self) -> None:
        self.start_puzzle(puzzle_of_the_day(date.today()))

    def start_next(self) -> None:
        """The one that fits the solver now."""
        in_hand = self.current.task if self.current else None
        others = [puzzle for puzzle in self.puzzles if puzzle != in_hand]
        if puzzle := self.solver.next_of(others, time.time()):
            self.start_puzzle(puzzle)
        else:
            self.ran_out.emit()

    def try_again(self, is_drawn: bool = False) -> None:
        """To be shown the answer is to fail."""
        self._judge(is_solved=False)
        if self.current:
            self.begin(replace(self.current, is_drawn=is_drawn or self.current.is_drawn))

    def analyse(self) -> None:
        """Begins an ordinary game from the puzzle's position."""
        if self.current:
            self._session.begin(self.current.task.record())
            self.analysis_wanted.emit()

    def begin(self, exercise: Exercise) -> None:
        task = exercise.task
        goal = task.goal() if isinstance(task, Puzzle) else task.goal
        self._session.begin(task.record(), Policy(goal=goal))
        self.current = exercise
        self.began.emit()

    def _forget(self) -> None:
        self.current = None

    def _note_answer(self, _: int) -> None:
        if self._session.state.verdict is not None:
            self._judge(self._session.state.verdict)

    def _judge(self, is_solved: bool) -> None:
        current = self.current
        if current and isinstance(current.task, Puzzle) and not current.is_judged:
            self.current, before = replace(current, is_judged=True), self.solver.ratings[-1]
            attempt = Attempt(self.name, int(time.time()), current.task.id, is_solved)
            self._unwritten.append(attempt)
            self.rating_change = round(self.solver.ratings[-1]) - round(before)
            self._listing.change_records(
                lambda records: replace(records, attempts=[*records.attempts, attempt])
            )
