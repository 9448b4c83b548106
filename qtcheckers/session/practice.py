"""The exercise in hand: a step of the lesson, or a puzzle."""

from dataclasses import dataclass

from ..core.move import Move
from ..library.puzzles import Puzzle, bundled_puzzles
from ..referee import Policy
from .lesson import TASKS, Task
from .listing import LibraryListing
from .session import Session
from .signal import Signal


@dataclass(frozen=True)
class Exercise:
    """A step of the lesson, or a puzzle."""

    task: Task | Puzzle
    index: int  # in its list
    is_drawn: bool  # whether an arrow shows the way


class Practice:
    """Owns the exercise in hand. The referee judges it, by the goal in its policy."""

    def __init__(self, session: Session, listing: LibraryListing) -> None:
        self.graduated = Signal()  # the lesson is done, and a first game is wanted
        self.ran_out = Signal()  # of puzzles
        self.current: Exercise | None = None
        self._session, self._listing = session, listing
        session.advanced.connect(self._note_success)
        session.closing.connect(self._forget)

    @property
    def puzzles(self) -> list[Puzzle]:
        return [*bundled_puzzles(), *self._listing.records.own_puzzles]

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

    def start_puzzle(self, index: int) -> None:
        self.begin(Exercise(self.puzzles[index], index, is_drawn=False))

    def start_unsolved(self, first: int = 0) -> None:
        puzzles, solved = self.puzzles, set(self._listing.records.solved)
        index = next((n for n in range(first, len(puzzles)) if puzzles[n].id not in solved), None)
        if index is None:
            self.ran_out.emit()
        else:
            self.start_puzzle(index)

    def begin(self, exercise: Exercise) -> None:
        task = exercise.task
        goal = task.goal() if isinstance(task, Puzzle) else task.goal
        self._session.begin(task.record(), Policy(goal=goal))
        self.current = exercise
        self._session.changed.emit()

    def _forget(self) -> None:
        self.current = None

    def _note_success(self, _: int) -> None:
        """A puzzle whose answer was shown isn't solved yet."""
        task = self.current.task if self.current and not self.current.is_drawn else None
        if isinstance(task, Puzzle) and self._session.state.verdict:
            self._listing.change_records(lambda records: records.add_solved(task))
