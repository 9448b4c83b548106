"""A short lesson for a first-time player, on the real board."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject

from ...core.board import HOLES
from ...core.game import Game
from ...core.move import Move
from ...core.position import CLASSIC, Position
from ...core.rules import Variant
from ...formats.record import Record, Seat
from ..board.scene import Mark
from ..language import mark, tr
from ..play.banner import Banner, Choice
from ..play.director import Director
from ..play.stage import Stage

_TOPIC = "lesson"
_CORNER = 3


@dataclass(frozen=True)
class Exercise:
    title: str
    text: str
    marbles: Sequence[int]
    moves: Sequence[str]

    def record(self) -> Record:
        cells = "".join(str(_CORNER) if hole in self.marbles else "." for hole in HOLES)
        game = Game.begin(Variant("classic", "", CLASSIC), Position.parse(f"{cells} {_CORNER}"))
        return Record(game, {_CORNER: Seat("red")})


EXERCISES = (
    Exercise(
        mark("Step"),
        mark("Your marbles race to the opposite corner. Move one a step along the arrow."),
        range(111, 121),
        ["112-104"],
    ),
    Exercise(
        mark("Jump"),
        mark("A marble can jump over its neighbour, of any colour. Nothing is captured."),
        range(111, 121),
        ["116-105"],
    ),
    Exercise(
        mark("Chain"),
        mark("After a jump, the same marble may jump again and again. It is all one move."),
        [103, 80, 61, 111, 113, 114, 116, 118, 119, 115],
        ["111-91-70-52"],
    ),
    Exercise(
        mark("Ladder"),
        mark("Marbles with gaps between them make a ladder. Step to complete it, then climb it."),
        [103, 91, 61, 42, 111, 114, 116, 118, 119, 115],
        ["91-80", "111-91-70-52-31"],
    ),
    Exercise(
        mark("Finishing"),
        mark("Fill the target from the tip. Make room, then bring the last marble in."),
        [0, 1, 2, 3, 5, 6, 7, 8, 9, 28],
        ["7-4", "28-15", "15-7"],
    ),
)


class Lesson(QObject):
    def __init__(self, director: Director, stage: Stage, banner: Banner) -> None:
        super().__init__(banner)
        self._director, self._stage, self._banner = director, stage, banner
        self._number = 0
        stage.settled.connect(self._judge)
        director.stopped.connect(lambda: banner.withdraw(_TOPIC))

    def start(self, number: int = 0) -> None:
        self._number = number
        self._director.begin(EXERCISES[number].record(), is_practice=True)

    def _judge(self) -> None:
        if not self._director.is_practice:
            return
        number, exercise = self._number, EXERCISES[self._number]
        wanted, played = [Move.parse(text) for text in exercise.moves], self._director.game.moves()
        title = f"{number + 1}/{len(EXERCISES)}  {tr(exercise.title)}"
        choices: list[Choice] = []
        if played[: len(wanted)] == wanted and number + 1 == len(EXERCISES):
            text = tr("Well done! You know all that you need for a game.")
            choices.append((tr("Setup"), self._director.stop))
        elif played[: len(wanted)] == wanted:
            text = tr("Well done!")
            choices.append((tr("Next"), lambda: self.start(number + 1)))
        elif played == wanted[: len(played)]:
            text = tr(exercise.text)
            self._stage.scene.mark(Mark.ADVICE, wanted[len(played)].path)
        else:
            text = tr("That is a legal move, but not the one that the arrow shows.")
            choices.append((tr("Try again"), lambda: self.start(number)))
        self._banner.offer(_TOPIC, title, text, choices)
        (self._banner.buttons[0] if choices else self._stage.view).setFocus()
