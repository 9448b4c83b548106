"""The head starts that would have made a game even."""

from ..core.board import distance
from ..core.game import MOST_FREE_MOVES, End, Game
from ..core.position import restarted
from ..core.seating import Side
from ..core.standings import marbles_to_go
from ..formats.record import Record

UNEVEN = 3  # moves behind the winner; less than that is luck
# Fitted by benchmarks/head_starts.py. The last steps come slower than the earlier ones did, and a
# free move gains less than a later one, since there are no ladders to borrow yet.
SLOWING, MOVES_A_MARBLE = 1.25, 0.9


def even_head_starts(record: Record) -> dict[int, int]:
    """By the first corner of each seat whose head start would change; empty if it was even.

    Only people get one. If a winner had one, that shrinks before a loser's grows.
    """
    game = next(m for m in record.game.moments() if m.end) if record.game.end else record.game
    if game.end is not End.FINISHED or game.opening != restarted(game.opening) or record.is_rated:
        return {}
    winners, wanted = game.position.team(game.winners[0]), dict[int, int]()
    for side in game.racing:
        people = [corner for corner, *_ in record.people if corner in side]
        behind = moves_to_go(game, side)
        if behind >= UNEVEN * len(people) and not any(record.seats[c].computer for c in people):
            wanted |= {c: record.seats[c].head_start + round(behind / len(people)) for c in people}
    if not wanted:
        return {}
    firsts = [corner for corner, *_ in record.people if corner in winners]
    spare = min(*(record.seats[corner].head_start for corner in firsts), *wanted.values())
    wanted |= {corner: record.seats[corner].head_start for corner in firsts}
    starts = {corner: min(MOST_FREE_MOVES, moves - spare) for corner, moves in wanted.items()}
    return {c: moves for c, moves in starts.items() if moves != record.seats[c].head_start}


def moves_to_go(game: Game, side: Side) -> float:
    """An estimate in free moves, from what is left and from that side's pace so far."""
    position, rules = game.position, game.position.rules
    left = travelled = marbles = 0
    for corner in side:
        least = sum(distance(hole, rules.goal_of(corner)) for hole in rules.target_of(corner))
        left += 0 if corner in position.finished else position.distance(corner) - least
        travelled += game.opening.distance(corner) - position.distance(corner)
        marbles += marbles_to_go(position, corner)
    moves = sum(before.owner in side for before, _ in game.history())
    return max(marbles, SLOWING * left * moves / max(1, travelled) + MOVES_A_MARBLE * marbles)
