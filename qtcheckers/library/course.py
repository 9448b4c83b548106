"""The course. Each chapter is a file in `resources/course`, so that a new one needs no code."""

import hashlib
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Literal

import msgspec

from .. import _folders
from ..core.game import Game
from ..core.move import Move
from ..core.position import CLASSIC, Position
from ..core.rules import Variant
from ..formats.record import COLOURS, Holder, Record, Seat
from ..referee import Goal
from .reasons import best_move

ID_PREFIX = "course:"  # of an exercise's id, among the attempts at puzzles
LONGEST_SEQUEL = 6  # moves


@dataclass(frozen=True)
class Slide:
    """A few sentences, and moves that show them. Each is made by whoever owns its marble."""

    text: str
    position: str
    moves: tuple[str, ...]
    partners: bool = False


@dataclass(frozen=True)
class Exercise:
    """A position and a goal.

    `finish`, `chain` and `ladder` are as in a puzzle. `best` asks for one of `answers`. In a
    `game`, the level `rival` plays the other seats.
    """

    kind: Literal["finish", "chain", "ladder", "best", "game"]
    text: str
    position: str
    solution: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()  # every move that a deep search finds about as good
    partners: bool = False
    rival: str = ""
    moves: int = 0  # in which a game's goal must be reached
    gain: int | None = None  # a game's goal, in steps; without one, it is to finish
    idea: str = ""  # the second stage of help, if it isn't the chapter's

    @cached_property
    def id(self) -> str:
        return ID_PREFIX + hashlib.sha256(f"{self.kind} {self.position}".encode()).hexdigest()[:12]

    @cached_property
    def start(self) -> Position:
        return Position.parse(self.position, partners=self.partners)

    def record(self) -> Record:
        learner, *others = sorted(self.start.order, key=lambda c: c != self.start.to_move)
        seats = {learner: Seat(COLOURS[0])}
        for corner, colour in zip(others, COLOURS[1:], strict=False):
            seats[corner] = (
                Seat(colour, Holder.STRATEGY, self.rival) if self.rival else Seat(colour)
            )
        return Record.begin(Variant("classic", "", CLASSIC), self.start, seats)

    def goal(self) -> Goal:
        if self.kind == "game":
            return Goal(self.moves, finish=self.gain is None, gain=self.gain)
        if self.kind == "best":
            return Goal(1, answers=self.answers)
        if self.kind == "finish":
            return Goal(len(self.solution), finish=True)
        gain = sum(self.start.gain(Move.parse(text)) for text in self.solution)
        return Goal(len(self.solution), gain=gain)


@dataclass(frozen=True)
class Chapter:
    name: str
    title: str
    idea: str  # in one sentence
    slides: tuple[Slide, ...]
    exercises: tuple[Exercise, ...]  # ever harder, and at last a short game

    @property
    def texts(self) -> list[str]:
        parts: list[Slide | Exercise] = [*self.slides, *self.exercises]
        ideas = (exercise.idea for exercise in self.exercises if exercise.idea)
        return [self.title, self.idea, *(part.text for part in parts), *ideas]


@cache
def chapters() -> tuple[Chapter, ...]:
    """In the order of their files' names."""
    files = sorted((_folders.shipped("resources") / "course").glob("*.json"))
    return tuple(msgspec.json.decode(file.read_bytes(), type=Chapter) for file in files)


def chapter_named(name: str) -> Chapter:
    return next(chapter for chapter in chapters() if chapter.name == name)


def sequel(game: Game, goal: Goal) -> list[Move]:
    """What follows a wrong answer, if everyone takes the move that gains most.

    It goes on until the solver has moved again; or, if the goal was to finish, has finished.
    """
    solver, position, moves = game.opening.owner, game.position, list[Move]()
    while not (game.end or position.finished) and len(moves) < LONGEST_SEQUEL:
        mover = position.to_move
        moves.append(_finishing_move(position) or best_move(position, mover))
        position = position.play(moves[-1])
        if mover == solver and not goal.finish:
            break
    return moves


def _finishing_move(position: Position) -> Move | None:
    target = position.rules.target_of(position.owner)
    outside = set(position.marbles(position.owner)) - target
    entering = (
        m for m in position.legal_moves() if m.origin in outside and m.destination in target
    )
    return next(entering, None) if len(outside) == 1 else None


def shown_by(slide: Slide) -> list[tuple[Position, Move]]:
    """Each of its moves with its whole path, and the position before it."""
    position, shown = Position.parse(slide.position, partners=slide.partners), []
    for move in map(Move.parse, slide.moves):
        owner = position.at(move.origin)
        position = replace(position, to_move=position.to_move if owner is None else owner)
        shown.append((position, position.check(move)))
        position = position.play(move)
    return shown
