"""Plays one game between computers."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from random import Random
from threading import Event

from ..core.game import Game, PlayOn
from ..core.move import PASS, Move
from ..core.position import Position, can_move
from ..core.rules import Variant
from ..formats import native
from ..formats.record import COLOURS, Record, Seat
from ..players.faults import Cancelled, Fault
from ..players.player import Player, Question, greedy_move
from .entrants import Entrant


@dataclass(frozen=True)
class Pairing:
    variant: Variant
    start: Position
    seats: Mapping[int, Entrant]
    seconds: float
    seed: str


@dataclass(frozen=True)
class SeatFault:
    corner: int
    strategy: str
    cause: str
    position: str
    details: str


@dataclass(frozen=True)
class GameResult:
    seats: Mapping[int, str]
    start: str
    moves: list[str]
    winners: list[int]
    rounds: int
    end: str  # finished, no-progress or fault
    faults: list[SeatFault]
    teams: list[tuple[int, ...]]
    saved_game: str = field(repr=False)  # the text of a file that the window opens


def play_game(pairing: Pairing, cancel: Event) -> GameResult:
    """A side with a fault can't win: `greedy` plays it on, until only one side is left."""
    game, faults = Game.begin(pairing.variant, pairing.start), dict[int, SeatFault]()

    def sound_corners() -> list[int]:
        return [c for team in game.teams if faults.keys().isdisjoint(team) for c in team]

    def is_forfeited() -> bool:
        sides_left = sum(faults.keys().isdisjoint(team) for team in game.teams)
        return bool(faults) and sides_left <= 1

    def winners() -> list[int]:
        if is_forfeited():
            return sound_corners()
        placed = ([c for c in place if c in sound_corners()] for place in game.places)
        return next(filter(None, placed), [])

    with ExitStack() as stack:
        players = {c: stack.enter_context(closing(e.player())) for c, e in pairing.seats.items()}

        def note(corner: int, fault: Fault) -> None:
            label, position = pairing.seats[corner].label, str(game.position)
            faults[corner] = SeatFault(corner, label, fault.cause, position, fault.details)
            players.pop(corner).close()

        while not is_forfeited() and not (game.end and (winners() or not faults)):
            if cancel.is_set():
                raise Cancelled
            if game.end:
                game = game.apply(PlayOn())
                continue
            question = Question(
                game.position, pairing.seconds, f"{pairing.seed}/{game.move_count}", cancel
            )
            if move := _move(players.get(game.position.to_move), question, note):
                game = game.apply(move)
    return GameResult(
        seats={corner: entrant.label for corner, entrant in pairing.seats.items()},
        start=str(pairing.start),
        moves=[str(move) for move in game.moves()],
        winners=sorted(winners()),
        rounds=game.rounds,
        end="fault" if is_forfeited() else str(game.end),
        faults=list(faults.values()),
        teams=game.teams,
        saved_game=native.dumps(Record(game, _seats(pairing))),
    )


def _move(
    player: Player | None, question: Question, note: Callable[[int, Fault], None]
) -> Move | None:
    position = question.position
    if not can_move(position):
        return PASS
    if not player:
        return greedy_move(position, Random(question.seed))
    try:
        return player.choose(question)
    except Fault as fault:
        note(position.to_move, fault)
        return None


def _seats(pairing: Pairing) -> dict[int, Seat]:
    return {
        corner: Seat(
            colour,
            computer=True,
            strategy=entrant.entry.name,
            name=entrant.entry.name,
            options={name: str(value) for name, value in entrant.options.items()},
        )
        for colour, (corner, entrant) in zip(COLOURS, pairing.seats.items(), strict=False)
    }
