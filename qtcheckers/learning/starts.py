"""The positions from which an environment's games begin."""

from collections.abc import Sequence
from random import Random

from ..arena.entrants import VariantLike, look_up
from ..arena.surprises import greedy_game
from ..core.errors import InputError
from ..core.position import Position, Sides
from ..core.rules import Variant

ANYWHERE = "anywhere"
_GAMES = 20  # that it takes its positions from

Starts = Sequence[Position | str] | str | None


def opening(
    players: int, variant: VariantLike, partners: bool, sides: Sides | None
) -> tuple[Variant, Position]:
    _, chosen = look_up([], variant, third_party=True)
    if chosen.house_rule:
        raise InputError(f"{chosen.name} has a rule in code: an environment needs rules as data")
    return chosen, Position.start(players, chosen.rules, partners=partners, sides=sides)


def start_positions(starts: Starts, usual: Position) -> list[Position]:
    if starts is None:
        return [usual]
    if starts == ANYWHERE:
        games = (greedy_game(usual, Random(seed)) for seed in range(_GAMES))
        return [position for game in games for position, _ in game]
    if isinstance(starts, str | Position) or not len(starts):
        raise InputError(f'the starts are a list of positions, or "{ANYWHERE}"')
    positions = [
        Position.parse(start, usual.rules, sides=usual.sides) if isinstance(start, str) else start
        for start in starts
    ]
    for position in positions:
        if not isinstance(position, Position) or _seating(position) != _seating(usual):
            raise InputError("each start needs the rules, corners and sides of the environment")
        if position.finished:
            raise InputError("someone has finished in a start position")
    return positions


def _seating(position: Position) -> object:
    return position.rules, position.order, position.sides
