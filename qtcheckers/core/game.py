"""A game: a start and a list of events. Undo, replay and saving all follow from that list."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum

from .errors import IllegalMove, InputError, Refusal
from .move import Move
from .position import Position, after, check_seating, judged, next_to_move, sits_out
from .rules import Rules, Variant

NO_PROGRESS_ROUNDS = 50
OTHER_HOMES = "it starts from other homes"

Team = tuple[int, ...]


@dataclass(frozen=True)
class PlayOn:
    """The players go on after an end, for the remaining places."""


Event = Move | Variant | PlayOn  # a variant as an event is a change of rules


class End(StrEnum):
    FINISHED = "finished"
    NO_PROGRESS = "no-progress"


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    """One moment of a game, linked to the moment before it. Every event gives a new Game."""

    variant: Variant
    position: Position
    previous: "Game | None" = field(default=None, repr=False)
    event: Event | None = None  # what led here from `previous`
    move_count: int = 0
    rounds: int = 0  # whole rounds played
    end: End | None = None
    finishers: tuple[tuple[int, ...], ...] = ()  # the corners that each round saw home
    lowest: tuple[int, ...]  # each player's lowest distance so far, in turn order
    last_progress: int = 0  # the last round in which a distance fell to a new low
    teams_to_finish: int = 1  # the game ends with the round that sees this many home

    @staticmethod
    def begin(variant: Variant, position: Position) -> "Game":
        lowest = tuple(map(position.distance, position.order))
        game = Game(variant=variant, position=position, lowest=lowest)
        return game._judged_afresh()

    def apply(self, event: Event) -> "Game":
        if isinstance(event, Move):
            return self._play(event)
        return self._change_rules(event) if isinstance(event, Variant) else self._play_on()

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

    @property
    def teams(self) -> list[Team]:
        """The sides: pairs of partners, or each player alone."""
        return sorted({self.position.team(corner) for corner in self.position.order})

    @property
    def can_play_on(self) -> bool:
        return self.end is not None and bool(self._teams_still_playing())

    @property
    def places(self) -> list[tuple[int, ...]]:
        """The corners in each place that is settled, first place first."""
        places = list(self.finishers)
        if self.end is End.NO_PROGRESS and len(self.teams) > 1:
            standings = {team: self._standing(team) for team in self._teams_still_playing()}
            for standing in sorted(set(standings.values())):
                tied = (team for team in standings if standings[team] == standing)
                places.append(tuple(sorted(sum(tied, ()))))
        elif self.end and len(last := self._teams_still_playing()) == 1 and places:
            places += last
        return places

    @property
    def winners(self) -> tuple[int, ...]:
        return next(iter(self.places), ())

    def _play(self, move: Move) -> "Game":
        if self.end:
            raise IllegalMove(Refusal.GAME_OVER)
        move = self.position.check(move)
        position = after(self.position, move)
        game = replace(
            self, previous=self, event=move, position=position, move_count=self.move_count + 1
        )
        owner = self.position.owner
        seat, distance = position.order.index(owner), position.distance(owner)
        if distance < self.lowest[seat]:
            lowest = (*self.lowest[:seat], distance, *self.lowest[seat + 1 :])
            game = replace(game, lowest=lowest, last_progress=self.rounds + 1)
        return game._after_the_turn_of(self.position.to_move)

    def _change_rules(self, variant: Variant) -> "Game":
        check_rule_change(self.position, variant.rules)
        position = replace(self.position, rules=variant.rules)
        game = replace(self, previous=self, event=variant, variant=variant, position=position)
        return game if self.end else game._judged_afresh()

    def _play_on(self) -> "Game":
        if not self.can_play_on:
            raise InputError("there is nothing to play on for")
        # The last place needs no playing out, unless it is all that is left.
        teams = len(self.teams) - (len(self._teams_still_playing()) > 1)
        return replace(
            self,
            previous=self,
            event=PlayOn(),
            end=None,
            last_progress=self.rounds,
            teams_to_finish=teams if self.finishers else 1,
        )._judged_afresh()

    def _judged_afresh(self) -> "Game":
        position = judged(self.position, self.position.order)
        mover = position.to_move
        if not sits_out(position, mover):
            return replace(self, position=position)
        position = replace(position, to_move=next_to_move(position))
        return replace(self, position=position)._after_the_turn_of(mover)

    def _after_the_turn_of(self, mover: int) -> "Game":
        order, playing = self.position.order, self._teams_still_playing()
        if playing and order.index(self.position.to_move) > order.index(mover):
            return self
        placed = sum(self.finishers, ())
        home = tuple(c for c in sorted(order) if sits_out(self.position, c) and c not in placed)
        end = None
        if len(self.teams) - len(playing) >= self.teams_to_finish:
            end = End.FINISHED
        elif self.rounds + 1 - self.last_progress >= NO_PROGRESS_ROUNDS:
            end = End.NO_PROGRESS
        finishers = (*self.finishers, home) if home else self.finishers
        return replace(self, rounds=self.rounds + 1, end=end, finishers=finishers)

    def _teams_still_playing(self) -> list[Team]:
        return [team for team in self.teams if not sits_out(self.position, team[0])]

    def _standing(self, team: Team) -> tuple[int, int]:
        """Sorts the best team first: most marbles in the target, then least distance."""
        position = self.position
        arrived = sum(
            len(position.rules.target_of(corner).intersection(position.marbles(corner)))
            for corner in team
        )
        return -arrived, sum(map(position.distance, team))


def check_rule_change(position: Position, rules: Rules) -> None:
    """Raises InputError if a game in this position can't go on by those rules."""
    if rules.home != position.rules.home:
        raise InputError(OTHER_HOMES)
    if any(position.at(hole) is not None for hole in rules.closed_holes):
        raise InputError("a marble stands in a hole that it closes")
    check_seating(rules, position.order, position.partners)
