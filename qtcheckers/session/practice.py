"""The task in hand: an exercise of the course, or a puzzle."""

import time
from dataclasses import dataclass, replace
from datetime import date
from enum import IntEnum

from ..core.move import Move
from ..library.course import Chapter, Exercise, sequel
from ..library.puzzles import Puzzle, bundled_puzzles
from ..library.records import Attempt
from ..library.training import THEMES, Solver, puzzle_of_the_day
from ..referee import Policy
from .listing import LibraryListing
from .session import Session
from .signal import Signal


class HelpStage(IntEnum):
    """How much help has been given."""

    NONE = 0
    MARBLE = 1
    IDEA = 2
    MOVE = 3


@dataclass(frozen=True)
class Task:
    """A problem, and how far its solver has got with it."""

    problem: Exercise | Puzzle
    chapter: Chapter | None = None
    help: HelpStage = HelpStage.NONE
    is_judged: bool = False  # a puzzle's first answer counts, and further tries don't

    @property
    def next_help(self) -> HelpStage | None:
        """A game has no one solution, so its only help is the idea."""
        stages = list(HelpStage) if self.problem.solution else [HelpStage.IDEA]
        return next((stage for stage in stages if stage > self.help), None)


class Practice:
    """Owns the task in hand. The referee judges it, by the goal in its policy."""

    def __init__(self, session: Session, listing: LibraryListing) -> None:
        self.task_changed = Signal()
        self.went_wrong = Signal()  # with the moves that would follow
        self.chapter_ended = Signal()  # with the Chapter
        self.ran_out = Signal()  # of puzzles
        self.analysis_wanted = Signal()
        self.current: Task | None = None
        self.name, self.theme = "", "all"  # who learns, and with which puzzles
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
    def wanted(self) -> Move | None:
        """The solution's next move, as long as the solution has been followed."""
        if not self.current or self._session.state.is_over:
            return None
        game = self._session.state.game
        played, solution = game.moves(), [*map(Move.parse, self.current.problem.solution)]
        is_on_the_way = played == solution[: len(played)] and len(played) < len(solution)
        return game.position.check(solution[len(played)]) if is_on_the_way else None

    def shown(self, stage: HelpStage) -> Move | None:
        """The wanted move, if help has reached that stage."""
        return self.wanted if self.current and self.current.help >= stage else None

    def start_exercise(self, chapter: Chapter, index: int) -> None:
        if index < len(chapter.exercises):
            self._begin(Task(chapter.exercises[index], chapter))
        else:
            self.chapter_ended.emit(chapter)

    def start_puzzle(self, puzzle: Puzzle) -> None:
        self.rating_change = 0
        self._begin(Task(puzzle))

    def start_daily(self) -> None:
        self.start_puzzle(puzzle_of_the_day(date.today()))

    def start_next(self) -> None:
        """The puzzle that fits the solver now."""
        in_hand = self.current.problem if self.current else None
        others = [puzzle for puzzle in self.puzzles if puzzle != in_hand]
        if puzzle := self.solver.next_of(others, time.time()):
            self.start_puzzle(puzzle)
        else:
            self.ran_out.emit()

    def try_again(self) -> None:
        if self.current:
            self._begin(self.current)

    def give_help(self) -> None:
        """The next stage. A puzzle that needed help counts as failed."""
        self._rate(is_solved=False)
        if not (self.current and (stage := self.current.next_help)):
            return
        self.current = replace(self.current, help=stage)
        if self.current.problem.solution and not self.wanted:
            self.try_again()
        self.task_changed.emit()

    def analyse(self) -> None:
        """Begins an ordinary game from the puzzle's position."""
        if self.current:
            self._session.begin(self.current.problem.record())
            self.analysis_wanted.emit()

    def _begin(self, task: Task) -> None:
        self._session.begin(task.problem.record(), Policy(goal=task.problem.goal()))
        self.current = task
        self.task_changed.emit()

    def _forget(self) -> None:
        self.current = None

    def _note_answer(self, _: int) -> None:
        state = self._session.state
        if not self.current or state.verdict is None:
            return
        problem = self.current.problem
        self._rate(state.verdict)
        if state.verdict and self.current.chapter and problem.id not in self.solver.passed:
            self._record(problem.id, is_solved=True)
        if not state.verdict and problem.solution:
            self.went_wrong.emit(sequel(state.game, problem.goal()))

    def _rate(self, is_solved: bool) -> None:
        current = self.current
        if current and not current.chapter and not current.is_judged:
            self.current, before = replace(current, is_judged=True), self.solver.ratings[-1]
            self._record(current.problem.id, is_solved)
            self.rating_change = round(self.solver.ratings[-1]) - round(before)

    def _record(self, problem_id: str, is_solved: bool) -> None:
        attempt = Attempt(self.name, int(time.time()), problem_id, is_solved)
        self._unwritten.append(attempt)
        self._listing.change_records(
            lambda records: replace(records, attempts=[*records.attempts, attempt])
        )
