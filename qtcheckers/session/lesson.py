"""A short lesson for a first-time player, on the real board."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..core.board import HOLES
from ..core.position import CLASSIC, Position
from ..core.rules import Variant
from ..formats.record import Record, Seat
from ..referee import Goal

_LEARNER, _OPPONENT = 3, 0


@dataclass(frozen=True)
class Task:
    """One step of the lesson."""

    title: str
    text: str
    marbles: Sequence[int]
    solution: Sequence[str]
    goal: Goal
    is_drawn: bool = True  # whether an arrow shows the way
    opponents: Sequence[int] = ()

    def record(self) -> Record:
        owners = dict.fromkeys(self.marbles, _LEARNER) | dict.fromkeys(self.opponents, _OPPONENT)
        cells = "".join(str(owners.get(hole, ".")) for hole in HOLES)
        position = Position.parse(f"{cells} {_LEARNER}")
        seats = {corner: Seat("red" if corner == _LEARNER else "blue") for corner in position.order}
        return Record.begin(Variant("classic", "", CLASSIC), position, seats)


TASKS = (
    Task(
        "Step",
        "Your marbles race to the holes ringed in your colour. Move one a step along the arrow.",
        range(111, 121),
        ["112-104"],
        Goal(1, answers=("112-104",)),
    ),
    Task(
        "Jump",
        "A marble can jump over its neighbour. Nothing is captured.",
        range(111, 121),
        ["116-105"],
        Goal(1, gain=2),
    ),
    Task(
        "Chain",
        "After a jump, the same marble may jump again and again. It is all one move.",
        [103, 80, 61, 111, 113, 114, 116, 118, 119, 115],
        ["111-91-70-52"],
        Goal(1, gain=6),
    ),
    Task(
        "Ladder",
        "Marbles with gaps between them make a ladder. Step to complete it, then climb it.",
        [103, 91, 61, 42, 111, 114, 116, 118, 119, 115],
        ["91-80", "111-91-70-52-31"],
        Goal(2, gain=9),
    ),
    Task(
        "Borrow a ladder",
        "Your opponent's marbles are rungs too. Find the chain that goes over three of them.",
        [92, 104, 112, 113, 114, 116, 117, 118, 119, 120],
        ["92-69-51-28"],
        Goal(1, gain=6),
        is_drawn=False,
        opponents=[80, 60, 40, 0, 1, 2, 3, 4, 5, 9],
    ),
    Task(
        "Stragglers",
        "A marble left behind has to walk alone. Fetch the last one while its ladder stands.",
        [111, 103, 80, 61, 41, 40, 28, 27, 16, 7],
        ["111-91-70-52-29"],
        Goal(1, answers=("111-52", "111-29", "111-50", "111-8", "111-6")),
        is_drawn=False,
    ),
    Task(
        "Finishing",
        "Fill the target from the tip. Make room, then bring the last marble in.",
        [0, 1, 2, 3, 5, 6, 7, 8, 9, 28],
        ["7-4", "28-15", "15-7"],
        Goal(3, finish=True),
    ),
    Task(
        "Blockers",
        (
            "A marble that stays at home can't stop you: its hole needn't be filled. "
            "Finish in one move."
        ),
        [1, 2, 3, 4, 5, 6, 8, 16, 17, 29],
        ["17-9"],
        Goal(1, finish=True),
        is_drawn=False,
        opponents=[0, 7, 69, 80, 91, 92, 103, 104, 112, 113],
    ),
)
