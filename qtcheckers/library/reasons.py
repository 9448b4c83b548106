"""Why one move is worse than another, in the game's own terms."""

from dataclasses import dataclass, replace
from statistics import median
from typing import Literal

from ..core.board import distance, row
from ..core.move import Move
from ..core.position import Position, following

LONG_GAIN = 4  # in steps: a chain worth speaking of
CLEARLY = 2  # in steps: a difference worth speaking of
FAR_BEHIND = 3  # in rows, from the middle of its army


@dataclass(frozen=True)
class Reason:
    kind: Literal["chain", "gift", "broken-ladder", "order", "straggler", "ladder"]
    corner: int | None = None  # who got the gift


def reason_for(position: Position, played: Move, better: Move) -> Reason | None:
    """The first that the board bears out, if any. Both moves have their whole paths."""
    if played.is_pass or better.is_pass:
        return None
    if len(better.path) > 2 and position.gain(better) >= position.gain(played) + CLEARLY:
        return Reason("chain")
    if (rival := _who_gets_a_ladder(position, played, better)) is not None:
        return Reason("gift", rival)
    own_after, own_instead = (_chains(position.play(m), position.owner) for m in (played, better))
    is_ladder_better = (
        position.gain(better) + _best(own_instead)
        >= position.gain(played) + _best(own_after) + CLEARLY
    )
    lost = {
        move: gain
        for move, gain in _chains(position, position.owner).items()
        if move.origin != played.origin and move not in own_after
    }
    if _best(lost) >= max(LONG_GAIN, _best(own_after) + CLEARLY):
        return Reason("broken-ladder")
    if _fills_the_front_first(position, played, better):
        return Reason("order")
    if _leaves_a_straggler(position, played, better):
        return Reason("straggler")
    return Reason("ladder") if is_ladder_better and _best(own_instead) >= LONG_GAIN else None


def _chains(position: Position, corner: int) -> dict[Move, int]:
    """What each of that corner's moves would gain, were it to move."""
    theirs = replace(position, to_move=corner)
    return {move: theirs.gain(move) for move in theirs.legal_moves()}


def _best(chains: dict[Move, int]) -> int:
    return max(chains.values(), default=0)


def _who_gets_a_ladder(position: Position, played: Move, better: Move) -> int | None:
    """A rival whose best chain is clearly longer than before, and than after the better move."""
    after, instead = position.play(played), position.play(better)
    for rival in following(position):
        if rival not in position.team(position.owner) and rival not in after.finished:
            otherwise = max(_best(_chains(position, rival)), _best(_chains(instead, rival)))
            if _best(_chains(after, rival)) >= max(LONG_GAIN, otherwise + CLEARLY):
                return rival
    return None


def _fills_the_front_first(position: Position, played: Move, better: Move) -> bool:
    target, goal = position.rules.target_of(position.owner), position.rules.goal_of(position.owner)
    if not target.issuperset((played.destination, better.destination)):
        return False
    return distance(better.destination, goal) < distance(played.destination, goal)


def _leaves_a_straggler(position: Position, played: Move, better: Move) -> bool:
    owner = position.owner
    rows = [row(hole, owner) for hole in position.marbles(owner)]
    is_straggler = min(rows) == row(better.origin, owner) <= median(rows) - FAR_BEHIND
    return is_straggler and position.gain(better) > 0 and row(played.origin, owner) > min(rows)
