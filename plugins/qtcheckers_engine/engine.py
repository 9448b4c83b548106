"""Chooses which search suits a position, and keeps a seat from shuffling."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property

from qtcheckers import Move, Position, Rules, Turn, kernel

from .barred import make_way, only_blockers_remain
from .budget import Budget
from .deepening import DuelSearch
from .endgame import endgame_for
from .networks import Kind, network_for
from .progress import Progress
from .race import Race, is_race
from .table import PLAYOUT_NODES, TableSearch

COURTESY = 30  # idle turns in which it makes way; later, an open hole could cost it the game
WARM_UP_NODES = 300


class Engine:
    """One seat's searches for one set of rules."""

    def __init__(self, rules: Rules, exact: bool) -> None:
        self.rules = rules
        self.race = Race(rules, exact)
        self.nodes = 0
        self._progress: dict[int, Progress] = {}

    @cached_property
    def duel(self) -> DuelSearch:
        return DuelSearch(network_for(Kind.DUEL, self.rules))

    @cached_property
    def table(self) -> TableSearch:
        return TableSearch(network_for(Kind.TABLE, self.rules))

    def choose(self, turn: Turn, moves: Sequence[Move], budget: Budget, threads: int = 1) -> Move:
        progress = self._progress.setdefault(turn.position.owner, Progress())
        progress.begin_turn(turn.position)
        move = self._choose(turn, moves, budget, threads, progress)
        progress.end_turn(turn.position, move)
        return move

    def _choose(
        self, turn: Turn, moves: Sequence[Move], budget: Budget, threads: int, progress: Progress
    ) -> Move:
        position, self.nodes, stalled = turn.position, 0, progress.has_stalled
        moves = turn.moves if stalled else moves  # a weak level, too, looks twice when it is stuck
        if len(moves) == 1:
            return moves[0]
        if stalled and progress.idle_turns < COURTESY and (move := make_way(position, moves)):
            return move
        if only_blockers_remain(position):
            return max(moves, key=position.gain)
        if stalled or is_race(position) or _is_last(position):
            # Where parked marbles bar the finish, the next best is to fill all the other holes.
            lenient = replace(position, rules=replace(self.rules, blockers_count=False))
            for judged in dict.fromkeys((position, lenient)):
                if move := self.race.choose(judged, moves, budget, turn.report):
                    self.nodes = self.race.beam.nodes
                    return move
        if len(position.order) == 2:
            move = self.duel.choose(position, moves, budget, turn.report, threads)
            self.nodes = self.duel.nodes
        else:
            move = self.table.choose(position, moves, budget, turn.report)
            self.nodes = self.table.nodes
        return move

    def costs(self, position: Position, moves: Sequence[Move]) -> list[float]:
        """For each move a cost in moves, of which only the differences mean anything."""
        if len(moves) == 1:
            return [0]
        if is_race(position) or _is_last(position):
            lengths = [self.race.length(position, [move]) for move in moves]
            if all(lengths):
                return [float(length) for length in lengths]
        search = self.duel if len(position.order) == 2 else self.table
        return search.costs(position, moves)

    def moves_to_finish(self, position: Position, corner: int) -> float:
        if corner in position.finished:
            return 0
        own_turn = replace(position, to_move=corner)
        planned = (
            self.race.length(own_turn, kernel.legal_moves(own_turn)) if is_race(own_turn) else 0
        )
        return planned or self.table.moves_to_finish(position, corner)

    def forget(self) -> None:
        """For a position that doesn't follow on from the last one."""
        self._progress.clear()


def _is_last(position: Position) -> bool:
    return position.finished.issuperset(set(position.order) - {position.owner})


@cache
def warm_up(rules: Rules, exact: bool) -> None:
    """Runs every search once, so that nothing is compiled or loaded on the clock."""
    engine, budget = Engine(rules, exact), Budget(lambda: False, WARM_UP_NODES)
    turn = Turn(Position.start(min(rules.player_counts), rules))
    if turn.moves[0].is_pass:
        return
    only_blockers_remain(turn.position)
    engine.race.choose(turn.position, turn.moves, budget, turn.report)
    engine.duel.choose(turn.position, turn.moves, budget, turn.report)
    engine.table.choose(turn.position, turn.moves, budget, turn.report)
    if exact:  # only `master` reaches the playouts, and only with several rivals
        crowd, ample = Turn(Position.start(3)), replace(budget, nodes=PLAYOUT_NODES)
        engine.table.choose(crowd.position, crowd.moves, ample, turn.report)
    engine.table.moves_to_finish(turn.position, turn.position.owner)
    if endgame := exact and endgame_for(rules):
        endgame.solve(turn.position, 1, budget)
    Engine(replace(rules, blockers_count=False), exact=False).race.choose(
        replace(turn.position, rules=replace(rules, blockers_count=False)),
        turn.moves,
        budget,
        turn.report,
    )
