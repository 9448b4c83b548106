"""How the players stand: what a scoreboard or the end of a game has to tell."""

from functools import lru_cache

from .board import distance
from .finishing import available_holes, near_half
from .game import Game
from .position import Position
from .seating import Side


def marbles_to_go(position: Position, corner: int) -> int:
    """How many of its marbles must still move, at the least."""
    if corner in position.finished:
        return 0
    marbles = set(position.marbles(corner))
    holes = available_holes(position.rules, position.cells, corner, position.team(corner))
    to_go = max(len(holes - marbles), len(marbles & near_half(corner)))
    if position.rules.full_target_wins:
        unfilled = (None, *set(position.team(corner)) - {corner})
        to_go = min(
            to_go, sum(position.at(h) in unfilled for h in position.rules.target_of(corner))
        )
    return max(1, to_go)


def marbles_outside(position: Position, corner: int) -> int:
    return len(set(position.marbles(corner)) - position.rules.target_of(corner))


def share_done(position: Position, corner: int) -> float:
    """From 0 at the start to 1 at the finish.

    Half of it is distance, and half is marbles in the target: by distance alone, a player with
    five marbles out would look all but home.
    """
    if corner in position.finished:
        return 1
    rules = position.rules
    start, end = (
        _distance_to(rules.goal_of(corner), holes)
        for holes in (rules.home_of(corner), rules.target_of(corner))
    )
    travelled = (start - position.distance(corner)) / (start - end)
    arrived = 1 - marbles_outside(position, corner) / len(rules.home)
    return max(0.0, (travelled + arrived) / 2)


@lru_cache(maxsize=64)
def _distance_to(tip: int, holes: frozenset[int]) -> int:
    return sum(distance(hole, tip) for hole in holes)


def place_of(game: Game, corner: int) -> int | None:
    """Its side's place from 1, with ties sharing one; None while that is open."""
    position, ahead = game.position, 0
    side = position.team(corner)
    if side in game.retired:
        return len(position.sides) - game.retired.index(side)
    for corners in game.places:
        if corner in corners:
            return ahead + 1
        ahead += len(corners) // len(side)
    return None if side in game.racing else ahead + 1


def can_draw_level(game: Game) -> list[Side]:
    """The sides with as many turns left in this round as they have marbles to go."""
    position = game.position
    to_come = set(position.order[position.order.index(position.to_move) :])
    return [
        side
        for side in game.racing
        if sum(marbles_to_go(position, corner) for corner in side) <= len(to_come & set(side))
    ]


def excused_holes(game: Game, corner: int) -> dict[int, int | None]:
    """The holes of its target that it didn't have to fill, each with the corner that held it."""
    position = None
    for moment in game.backwards():
        if corner not in moment.position.finished:
            break
        position = moment.position
    if not position:
        return {}
    holders = {hole: position.at(hole) for hole in position.rules.target_of(corner)}
    return {hole: holder for hole, holder in holders.items() if holder != corner}
