"""A person's puzzle rating, and which puzzle they get next."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import cache

from .course import ID_PREFIX
from .puzzles import Puzzle, bundled_puzzles
from .records import Attempt, Records

FIRST_RATING, EASIEST, HARDEST = 800, 600, 2000
FIRST_STEP, LEAST_STEP = 200, 40  # by how much one puzzle can move a rating: at first, and at last
RETURN_AFTER, RETURN_SECONDS = 5, 20 * 3600  # a failed one waits for so many others, or so long
_DAILY_STRIDE = 97  # a prime, so that every puzzle has its day


@cache
def _difficulties() -> dict[str, float]:
    """Spread evenly over the generator's order, since nobody's results are known."""
    step = (HARDEST - EASIEST) / (len(bundled_puzzles()) - 1)
    return {puzzle.id: EASIEST + step * n for n, puzzle in enumerate(bundled_puzzles())}


THEMES: dict[str, Callable[[Puzzle], bool]] = {
    "all": lambda puzzle: True,
    "chain": lambda puzzle: puzzle.kind == "chain",
    "ladder": lambda puzzle: puzzle.kind == "ladder",
    "finish": lambda puzzle: puzzle.kind == "finish",
    "long-jumps": lambda puzzle: puzzle.variant == "super",
    "own": lambda puzzle: puzzle.id not in _difficulties(),
}


def difficulty(puzzle_id: str) -> float:
    return _difficulties().get(puzzle_id, FIRST_RATING)


def puzzle_of_the_day(day: date) -> Puzzle:
    return bundled_puzzles()[day.toordinal() * _DAILY_STRIDE % len(bundled_puzzles())]


def _change(ratings: list[float], puzzle_id: str, is_solved: bool) -> float:
    chance = 1 / (1 + 10 ** ((difficulty(puzzle_id) - ratings[-1]) / 400))
    return float(max(LEAST_STEP, FIRST_STEP / len(ratings) ** 0.5) * (is_solved - chance))


@dataclass(frozen=True)
class Solver:
    """What the records say of one name's puzzles."""

    attempts: list[Attempt]
    ratings: list[float]  # at first, and after each puzzle that was new to them
    solved: frozenset[str]
    failed: dict[str, int]  # and not solved since: the index of each one's last attempt
    passed: frozenset[str]  # the course's exercises, which aren't rated

    @staticmethod
    def of(records: Records, name: str) -> "Solver":
        own = [a for a in records.attempts if a.name.casefold() == name.casefold()]
        passed = frozenset(a.puzzle for a in own if a.puzzle.startswith(ID_PREFIX))
        attempts = sorted((a for a in own if a.puzzle not in passed), key=lambda a: a.date)
        ratings, solved, failed = [float(FIRST_RATING)], set(records.solved), dict[str, int]()
        for index, attempt in enumerate(attempts):
            if attempt.puzzle not in solved and attempt.puzzle not in failed:
                ratings.append(ratings[-1] + _change(ratings, attempt.puzzle, attempt.is_solved))
            failed.pop(attempt.puzzle, None)
            if attempt.is_solved:
                solved.add(attempt.puzzle)
            else:
                solved.discard(attempt.puzzle)
                failed[attempt.puzzle] = index
        return Solver(attempts, ratings, frozenset(solved), failed, passed)

    def loss_by_failing(self, puzzle: Puzzle) -> int:
        """In points. Only the first answer to a puzzle is rated."""
        if puzzle.id in self.solved or puzzle.id in self.failed:
            return 0
        now = self.ratings[-1]
        return round(now) - round(now + _change(self.ratings, puzzle.id, is_solved=False))

    def next_of(self, puzzles: list[Puzzle], now: float) -> Puzzle | None:
        """A failed one that is due; else the new one nearest their rating; else any failed one."""
        by_id = {puzzle.id: puzzle for puzzle in puzzles}
        waiting = [id_ for id_ in self.failed if id_ in by_id]
        due = [id_ for id_ in waiting if self._is_due(self.failed[id_], now)]
        new = sorted(
            (id_ for id_ in by_id if id_ not in self.solved and id_ not in self.failed),
            key=lambda id_: abs(difficulty(id_) - self.ratings[-1]),
        )
        return next((by_id[id_] for id_ in (*due, *new, *waiting)), None)

    def _is_due(self, index: int, now: float) -> bool:
        has_waited = now - self.attempts[index].date > RETURN_SECONDS
        return has_waited or len(self.attempts) - index > RETURN_AFTER
