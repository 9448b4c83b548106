"""What a file of version 1 means today.

Release 1 let a player finish with marbles still behind the middle row, and let marbles outside a
target seal it. Its games keep their results: whoever finished by that ruling is declared finished.
"""

from dataclasses import replace

from ...core.finishing import approaches
from ...core.game import Event, Game
from ...core.move import Move
from ...core.paths import EMPTY
from ...core.position import Position
from ...core.rules import Variant

_FIFTEEN = frozenset({*range(10), *range(14, 19)})


def upgraded(variant: Variant) -> Variant:
    """With the numbers of players that release 1 couldn't seat, so that it equals today's."""
    rules, counts = variant.rules, set(variant.rules.player_counts)
    if counts == {1, 2, 3, 4, 6}:
        counts.add(5)
    if (variant.name, rules.home, counts) == ("fifteen", _FIFTEEN, {2}):
        counts.add(3)
    return replace(variant, rules=replace(rules, player_counts=counts))


def declared_by(game: Game, event: Event) -> frozenset[int]:
    """Who finishes with this event by the old ruling alone."""
    judges_nobody = bool(game.end) if isinstance(event, Variant) else event == Move(())
    if judges_nobody or (isinstance(event, Move) and game.position.rules.blockers_count):
        return frozenset()
    return declared_in(game.apply(event).position)


def declared_in(position: Position) -> frozenset[int]:
    racing = set(position.order) - position.finished
    return frozenset(corner for corner in racing if _had_finished(position, corner))


def _had_finished(position: Position, corner: int) -> bool:
    target, cells = position.rules.target_of(corner), position.cells
    unfilled = {hole for hole in target if position.at(hole) != corner}
    if position.rules.blockers_count or unfilled == target:
        return False
    friendly = EMPTY + "".join(map(str, position.team(corner)))
    passable = {hole for hole in target if cells[hole] in friendly}
    reached = [
        hole
        for hole in passable
        if any(near not in target and cells[near] in friendly for near in approaches(hole))
    ]
    for hole in reached:  # grows as it is walked
        reached += passable.intersection(approaches(hole)).difference(reached)
    return unfilled.isdisjoint(reached)
