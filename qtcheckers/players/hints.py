"""A hint: asking for one, and what its move is for."""

from dataclasses import replace
from enum import StrEnum

from ..core.board import row
from ..core.game import Game
from ..core.move import Move
from ..core.position import Position
from ..library.reasons import LONG_GAIN, best_gain
from .player import Player, Question


class Purpose(StrEnum):
    FINISH = "It brings your last marble into your target."
    ARRIVE = "It brings a marble into your target."
    CHAIN = "It takes a long chain while that is open."
    LADDER = "It builds a ladder for your next move."
    ROOM = "It makes room in your target."
    STRAGGLER = "It fetches a straggler."
    OTHER = "Looking ahead, it gets your marbles across soonest."


def suggest(question: Question, game: Game, player: Player) -> Move:
    """Blocks. An analyst's best move, or what a strategy would play."""
    question = replace(question, history=game.history())
    if player.entry.is_analyst:
        best = player.analyse(question).best
        return next((m for m in question.moves if m == best), None) or game.position.check(best)
    return player.choose(question)


def purpose_of(position: Position, move: Move) -> Purpose:
    """As far as one can see from the board."""
    after = position.play(move)
    owner, target = position.owner, position.rules.target_of(position.owner)
    if owner in after.finished:
        return Purpose.FINISH
    if move.origin not in target and move.destination in target:
        return Purpose.ARRIVE
    if position.gain(move) >= LONG_GAIN:
        return Purpose.CHAIN
    if best_gain(after, owner) >= max(LONG_GAIN, best_gain(position, owner) + 1):
        return Purpose.LADDER
    if move.origin in target:
        return Purpose.ROOM
    rows = [row(hole, owner) for hole in position.marbles(owner)]
    is_last = not move.is_pass and row(move.origin, owner) == min(rows) < max(rows) - LONG_GAIN
    return Purpose.STRAGGLER if is_last and position.gain(move) > 0 else Purpose.OTHER
