"""Moves, holes and rules, as people would say them."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QDateTime, QLocale

from ...core.board import coordinates, distance, star_holes
from ...core.explaining import sentences_for
from ...core.game import Game, Reason, Retire
from ...core.move import Move
from ...core.position import Position
from ...core.rules import Variant
from ...formats.record import Record, Seat, TimeControl
from ...library.ladder import Rating
from ...library.people import SETTLING_GAMES
from ...library.puzzles import rows_gained
from ...library.training import Solver
from ...players.entries import Entry
from ...players.hints import purpose_of
from ...session.advice import Hint
from ...table import commands
from ..look.themes import Look
from ..support.language import counted, mark, tr
from .names import Names, level_of, listed, strategy_name, variant_name

_RETIREMENTS = {
    Reason.RESIGNED: mark("{name} has resigned."),
    Reason.OUT_OF_TIME: mark("{name} has run out of time."),
    Reason.FAULT: mark("{name} has failed, and is out of the running."),
}


def jumps_text(move: Move) -> str:
    if not move.is_pass and distance(*move.path[:2]) == 1:
        return tr("a step")
    return counted("{count} jump", "{count} jumps", len(move.path) - 1)


def move_text(position: Position, move: Move, with_numbers: bool = False) -> str:
    """Such as "5 jumps, 8 rows forward". The move has its whole path."""
    if move.is_pass:
        return tr("a pass")
    how, rows = jumps_text(move), rows_gained(position, move)
    if rows > 0:
        where = counted("{count} row forward", "{count} rows forward", rows)
    else:
        where = counted("{count} row back", "{count} rows back", -rows) if rows else tr("sideways")
    text = tr("{how}, {where}", how=how, where=where)
    return f"{text} ({move.origin}–{move.destination})" if with_numbers else text


def event_text(game: Game, names: Names, with_numbers: bool = False) -> str:
    """What led to this moment."""
    if not game.previous:
        return tr("Start")
    before = game.previous.position
    match event := game.event:
        case Variant():
            return tr("The rules are now: {variant}.", variant=variant_name(event))
        case Retire():
            return retirement_text(event, names)
        case Move() if event.is_pass:
            return tr("{name} passes.", name=names[before.to_move])
        case Move():
            move = move_text(before, event, with_numbers)
            return tr("{name}: {move}", name=names[before.to_move], move=move)
    return tr("The game goes on.")


def retirement_text(retirement: Retire, names: Names) -> str:
    return tr(_RETIREMENTS[retirement.reason], name=names[retirement.corner])


def substitute_text(seat: Seat, entry: Entry | None, look: Look) -> str:
    return tr(
        "{strategy} isn't available for this game, so {substitute} plays for {name}.",
        strategy=strategy_name(seat.strategy),
        substitute=strategy_name(entry.name) if entry else tr("a human"),
        name=look.name_of(seat),
    )


def confirmation_text(command: commands.Command, record: Record, look: Look) -> tuple[str, str]:
    """The question, and the caption for yes."""
    if isinstance(command, commands.Close):
        return tr("Close the table? Your guests will be sent away."), tr("Close table")
    if isinstance(command, commands.Stand):
        return tr("Give up your seat? The game waits until someone takes it."), tr("Stand up")
    if not isinstance(command, commands.Resign):
        return tr("This game is over. Take back its end, and change its result?"), tr("Take back")
    names, side = Names(record, look), record.game.position.team(command.corner)
    question = tr("Does {name} want to resign?", name=names[command.corner])
    if partners := names.people_in(set(side) - set(record.person(command.corner))):
        question += " " + tr("That ends the game for {names} too.", names=listed(partners))
    return question, tr("Resign")


def tenths(number: float) -> str:
    return QLocale().toString(float(number), "f", 1)


def cost_text(cost: float) -> str:
    return tr("{moves} moves slower", moves=tenths(cost))


def rating_text(ratings: Sequence[Rating]) -> str:
    """`ratings` has one for each game. A new one reads "566?"."""
    if len(ratings) < SETTLING_GAMES:
        return f"{ratings[-1].rating:.0f}?"
    return f"{ratings[-1].rating:.0f} ± {ratings[-1].margin:.0f}"


def settling_text(games: int) -> str:
    """Empty once a rating has settled."""
    left = SETTLING_GAMES - games
    return (
        counted("It needs {count} more game.", "It needs {count} more games.", left)
        if left > 0
        else ""
    )


def puzzle_rating_text(solver: Solver) -> str:
    return f"{solver.ratings[-1]:.0f}{'?' if len(solver.ratings) <= SETTLING_GAMES else ''}"


def length_text(rounds: int, players: int) -> str:
    """A game's length is in rounds. Alone, a round is just a move."""
    if players == 1:
        return counted("{count} move", "{count} moves", rounds)
    return counted("{count} round", "{count} rounds", rounds)


def hint_text(hint: Hint, with_numbers: bool) -> str:
    move = move_text(hint.game.position, hint.move, with_numbers)
    if hint.level:
        return tr("{level} would play: {move}", level=level_of(hint.level), move=move)
    return tr("Hint: {move}", move=move) + ". " + tr(purpose_of(hint.game.position, hint.move))


def date_text(seconds: int) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(seconds), QLocale.FormatType.ShortFormat)


def clock_text(seconds: float) -> str:
    minutes, rest = divmod(math.ceil(seconds), 60)
    return f"{minutes}:{rest:02}"


def time_control_text(control: TimeControl | None) -> str:
    if not control:
        return tr("No clock")
    if control.each_move:
        return tr("{seconds} s a move", seconds=f"{control.seconds:g}")
    minutes, seconds = f"{control.seconds / 60:g}", f"{control.increment:g}"
    return tr("{minutes} min, and {seconds} s a move", minutes=minutes, seconds=seconds)


def hole_text(hole: int, content: str | None, star_size: int) -> str:
    y = coordinates(hole)[1]
    place = sum(coordinates(other)[1] == y for other in star_holes(star_size) if other <= hole)
    return tr(
        "Hole {hole}, row {row}, place {place}: {content}",
        hole=hole,
        row=y + 2 * star_size + 1,
        place=place,
        content=content or tr("empty"),
    )


def rules_text(position: Position) -> list[str]:
    return [tr(sentence, count=count) for sentence, count in sentences_for(position)]
