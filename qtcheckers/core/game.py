"""One moment of a game, and the events that lead from it to the next."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from .errors import IllegalMove, InputError, Refusal
from .move import RECORDED_PASS, Move
from .position import Position, after, can_move, judged, next_to_move, sits_out
from .rules import Rules, Variant
from .seating import Side, check_seating

NO_PROGRESS_ROUNDS = 50
MOST_FREE_MOVES = 40  # a novice needs about 33 against club
OTHER_HOMES = "it starts from other homes"
NOBODY = frozenset[int]()


class End(StrEnum):
    FINISHED = "finished"
    NO_PROGRESS = "no-progress"
    LAST_SIDE = "last-side"  # all the others have retired


class Reason(StrEnum):
    RESIGNED = "resigned"
    OUT_OF_TIME = "out-of-time"
    FAULT = "fault"


@dataclass(frozen=True)
class PlayOn:
    """The players go on after an end, for the remaining places."""


@dataclass(frozen=True)
class Retire:
    """A corner's side leaves the running, and takes the last open place."""

    corner: int
    reason: Reason


Event = Move | Variant | PlayOn | Retire  # a variant as an event is a change of rules


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    """One moment of a game, linked to the moment before it. Every event gives a new Game."""

    variant: Variant
    position: Position
    opening: Position  # as it was given to `begin`
    previous: "Game | None" = field(default=None, repr=False)
    event: Event | None = None  # what led here from `previous`
    declared: frozenset[int] = NOBODY  # who finished with that event by a house rule, or by a file
    move_count: int = 0
    rounds: int = 0  # whole rounds played
    free_moves: tuple[int, ...] = ()  # the corner of each move of a head start that is left
    end: End | None = None
    finishers: tuple[tuple[int, ...], ...] = ()  # the corners that each round saw home
    retirements: tuple[Retire, ...] = ()
    lowest: tuple[int, ...]  # each player's lowest distance so far, in turn order
    last_progress: int = 0  # the last round in which a distance fell to a new low
    racers_to_leave: int | None = None  # when playing on, it ends with so few sides racing

    @staticmethod
    def begin(
        variant: Variant, position: Position, head_starts: Mapping[int, int] | None = None
    ) -> "Game":
        """`head_starts` has the free moves with which some corners begin."""
        counts = head_starts or {}
        if not all(0 <= count <= MOST_FREE_MOVES for count in counts.values()):
            raise InputError(f"a head start is 0 to {MOST_FREE_MOVES} moves")
        free_moves = tuple(c for c in position.order for _ in range(counts.get(c, 0)))
        return Game(
            variant=variant,
            position=replace(position, to_move=free_moves[0]) if free_moves else position,
            opening=position,
            lowest=tuple(map(position.distance, position.order)),
            free_moves=free_moves,
        )._judged_afresh()

    def apply(self, event: Event, declared: frozenset[int] = NOBODY) -> "Game":
        """The next moment. The `declared` corners finish with it, whatever the rules say."""
        game = replace(self, previous=self, event=event, declared=declared)
        match event:
            case Move():
                return game._play(event)
            case Variant():
                return game._change_rules(event)
            case Retire():
                return game._retire(event)
        return game._play_on()

    def moments(self) -> list["Game"]:
        """Every moment from the start to this one."""
        return list(self.backwards())[::-1]

    def backwards(self) -> Iterator["Game"]:
        moment: Game | None = self
        while moment:
            yield moment
            moment = moment.previous

    def events(self) -> list[Event]:
        return [moment.event for moment in self.moments() if moment.event is not None]

    def moves(self) -> list[Move]:
        return [event for event in self.events() if isinstance(event, Move)]

    def history(self) -> list[tuple[Position, Move]]:
        """Each move so far, after the position in which it was played."""
        return [
            (moment.previous.position, moment.event)
            for moment in self.moments()
            if moment.previous and isinstance(moment.event, Move)
        ]

    @property
    def length(self) -> int:
        """In rounds, with the one that has been begun."""
        moved = (m.previous for m in self.backwards() if m.previous and isinstance(m.event, Move))
        return next((before.rounds + 1 for before in moved), 0)

    @cached_property
    def has_a_choice(self) -> bool:
        """Whether the one to move has two moves or more. A helper's pass is one."""
        position = self.position
        return can_move(position, 2 if position.owner == position.to_move else 1)

    @property
    def retired(self) -> list[Side]:
        """The sides that are out of the running, the earliest first."""
        return [self.position.team(retirement.corner) for retirement in self.retirements]

    @property
    def racing(self) -> list[Side]:
        """The sides that have neither finished nor retired."""
        position, retired = self.position, self.retired
        return [s for s in position.sides if not sits_out(position, s[0]) and s not in retired]

    @property
    def is_last_round(self) -> bool:
        """Whether the game ends once this round is played out."""
        return not self.end and self._is_decided()

    @property
    def has_open_place(self) -> bool:
        """Whether playing on would settle anything."""
        return self.end is End.FINISHED and len(self.racing) > 1

    @property
    def may_play_on(self) -> bool:
        """Whether anyone is left to bring their marbles home, be it only the last."""
        return self.end is End.FINISHED and bool(self.racing)

    @property
    def places(self) -> list[tuple[int, ...]]:
        """The corners in each place that is settled from the top, first place first."""
        places, racing = list(self.finishers), self.racing
        if not self.end or self.has_open_place or len(self.position.sides) == 1:
            return places
        standings = {side: self._standing(side) for side in racing}
        for standing in sorted(set(standings.values())):
            tied = (side for side in racing if standings[side] == standing)
            places.append(tuple(sorted(sum(tied, ()))))
        return places + self.retired[::-1]

    @property
    def winners(self) -> tuple[int, ...]:
        return next(iter(self.places), ())

    def _play(self, move: Move) -> "Game":
        if self.end:
            raise IllegalMove(Refusal.GAME_OVER)
        before = self.position
        move = move if move is RECORDED_PASS else before.check(move)
        position = after(before, move)
        if self.declared:
            position = _with_finished(replace(position, to_move=before.to_move), self.declared)
            position = replace(position, to_move=next_to_move(position))
        game = replace(self, event=move, position=position, move_count=self.move_count + 1)
        moved = before.owner, None if move.is_pass else before.at(move.destination)  # by a swap
        lowest = tuple(
            min(low, position.distance(corner)) if corner in moved else low
            for corner, low in zip(position.order, self.lowest, strict=True)
        )
        if lowest != self.lowest:
            game = replace(game, lowest=lowest, last_progress=self.rounds + 1)
        if self.free_moves:
            return game._after_a_free_move()
        return game._after_the_turn_of(before.to_move)

    def _change_rules(self, variant: Variant) -> "Game":
        check_rule_change(self.position, variant.rules)
        game = replace(self, variant=variant, position=replace(self.position, rules=variant.rules))
        return game if self.end else game._judged_afresh()

    def _retire(self, retirement: Retire) -> "Game":
        if self.end:
            raise IllegalMove(Refusal.GAME_OVER)
        corner = retirement.corner
        if corner not in self.position.order or self.position.team(corner) not in self.racing:
            raise InputError(f"corner {corner} is not in the running")
        game = replace(self, retirements=(*self.retirements, retirement))
        if len(game.racing) + len(game._just_finished()) > 1:
            return game
        return replace(game._with_new_finishers(), end=End.LAST_SIDE)

    def _play_on(self) -> "Game":
        if self.end in (None, End.LAST_SIDE) or not self.racing:
            raise InputError("there is nothing to play on for")
        # The last place needs no playing out, unless it is all that is left.
        to_leave = int(len(self.racing) > 1) if self.finishers else None
        game = replace(self, end=None, last_progress=self.rounds, racers_to_leave=to_leave)
        return game._judged_afresh()

    def _judged_afresh(self) -> "Game":
        position = _with_finished(judged(self.position, self.position.order), self.declared)
        mover = position.to_move
        if not sits_out(position, mover):
            return replace(self, position=position)
        position = replace(position, to_move=next_to_move(position))
        return replace(self, position=position, free_moves=())._after_the_turn_of(mover)

    def _after_a_free_move(self) -> "Game":
        left = tuple(
            corner for corner in self.free_moves[1:] if corner not in self.position.finished
        )
        position = replace(self.position, to_move=(*left, *self.position.order)[0])
        return replace(self, position=position, free_moves=left)._judged_afresh()

    def _after_the_turn_of(self, mover: int) -> "Game":
        order, to_move = self.position.order, self.position.to_move
        if not sits_out(self.position, to_move) and order.index(to_move) > order.index(mover):
            return self
        end = None
        if self._is_decided():
            end = End.FINISHED
        elif self.rounds + 1 - self.last_progress >= NO_PROGRESS_ROUNDS:
            end = End.NO_PROGRESS
        return replace(self._with_new_finishers(), rounds=self.rounds + 1, end=end)

    def _is_decided(self) -> bool:
        if self.racers_to_leave is None:
            return bool(self._just_finished())
        return len(self.racing) <= self.racers_to_leave

    def _just_finished(self) -> list[Side]:
        """The sides that have finished, and get their place when the round ends."""
        position = self.position
        if not position.finished:
            return []
        placed = set[int]().union(*self.finishers, *self.retired)
        return [s for s in position.sides if sits_out(position, s[0]) and s[0] not in placed]

    def _with_new_finishers(self) -> "Game":
        corners = tuple(sorted(sum(self._just_finished(), ())))
        return replace(self, finishers=(*self.finishers, corners)) if corners else self

    def _standing(self, side: Side) -> tuple[int, int]:
        """Sorts the best side first: most marbles in the target, then least distance."""
        arrived = sum(marbles_in_target(self.position, corner) for corner in side)
        return -arrived, sum(map(self.position.distance, side))


def _with_finished(position: Position, corners: frozenset[int]) -> Position:
    if not corners.issubset(position.order):
        raise InputError("only a corner in play can finish")
    return replace(position, finished=position.finished | corners) if corners else position


def marbles_in_target(position: Position, corner: int) -> int:
    return len(position.rules.target_of(corner).intersection(position.marbles(corner)))


def check_rule_change(position: Position, rules: Rules) -> None:
    """Raises InputError if a game in this position can't go on by those rules."""
    if (rules.home, rules.star_size) != (position.rules.home, position.rules.star_size):
        raise InputError(OTHER_HOMES)
    if any(position.at(hole) is not None for hole in rules.closed_holes):
        raise InputError("a marble stands in a hole that it closes")
    check_seating(rules, position.order, position.partners)
