"""Drives the referee through one game between computers."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from random import Random
from threading import Event

from ..core.game import NOBODY, End, Game, Reason
from ..core.move import PASS, Move
from ..core.position import Position, sits_out
from ..core.rules import Variant
from ..formats import native
from ..formats.record import COLOURS, LONGEST_NAME, Holder, Record, Seat
from ..players.api import LONGEST_LINE, Thought
from ..players.child import CANCEL_SECONDS
from ..players.faults import Fault
from ..players.house_rules import ruling_on
from ..players.player import Player
from ..players.sources import Origin
from ..referee import MATCH, Referee, Request, events
from ..table.computers import answer, question_for
from .entrants import Entrant, bundled
from .idle_players import IN_THIS_WORKER, IdlePlayers
from .results import Conduct, GameResult, Reported, SeatFault

PLAYED_OUT_ROUNDS = 20  # after the first end; whoever is out then counts as one round later

History = Sequence[tuple[Position, Move]]


@dataclass(frozen=True)
class Pairing:
    """All that one game depends on."""

    variant: Variant
    start: Position
    opening: History  # what led to the start
    seats: Mapping[int, Entrant]
    seconds: float
    seed: str
    umpire: Entrant | None = None  # of the variant's house rule


def random_opening(
    position: Position, rounds: int, random: Random, umpire: Player | None
) -> tuple[Position, History]:
    history = list[tuple[Position, Move]]()
    for _ in range(rounds * len(position.order)):
        allowed = ruling_on(umpire, position, history).allowed
        moves = [m for m in allowed if not allowed[m]] if umpire else position.legal_moves()
        if not moves:  # each would finish someone, which is for the game itself
            break
        forward = [move for move in moves if move != PASS and position.gain(move) > 0]
        history.append((position, random.choice(forward or moves)))
        position = position.play(history[-1][1])
    return position, history


class ComputerGame:
    """Owns a referee whose seats are all computers, and asks each in its turn."""

    def __init__(
        self,
        pairing: Pairing,
        players: Mapping[int, Player],
        cancel: Event,
        umpire: Player | None = None,
    ) -> None:
        seats = {
            corner: Seat(
                colour,
                Holder.STRATEGY,
                strategy=entrant.entry.name,
                name=_seat_name(entrant),
                options={name: str(value) for name, value in entrant.options.items()},
            )
            for colour, (corner, entrant) in zip(COLOURS, pairing.seats.items(), strict=False)
        }
        # No id or date of its own, so that a seed gives the same file.
        record = Record.begin(pairing.variant, pairing.start, seats)
        self._referee = Referee(replace(record, id="", date=None), MATCH)
        self._referee.apply(0)  # the first to move may have to pass
        self._pairing, self._players, self._cancel = pairing, players, cancel
        self._umpire = umpire
        self._caretaker: Player | None = None
        self._thoughts: dict[int, Thought] = {}  # by the node of the move
        self.faults: list[SeatFault] = []
        self.conduct = dict.fromkeys(pairing.seats, Conduct())

    @property
    def record(self) -> Record:
        return self._referee.state.record

    @property
    def game(self) -> Game:
        return self._referee.state.game

    @property
    def request(self) -> Request | None:
        return self._referee.state.request

    @property
    def commented_record(self) -> Record:
        """What was reported stands as each move's comment."""
        tree = self.record.tree
        noted = {n: replace(tree[n], comment=str(thought)) for n, thought in self._thoughts.items()}
        return replace(self.record, tree=replace(tree, nodes={**tree.nodes, **noted}))

    @property
    def reports(self) -> list[Reported | None]:
        """One for each move."""
        tree = self.record.tree
        moves = (number for number in tree.onwards() if isinstance(tree[number].game.event, Move))
        return [_reported(self._thoughts.get(number)) for number in moves]

    def take_turn(self) -> None:
        """A side with a fault retires, and `greedy` plays its marbles on."""
        request, pairing = self.request, self._pairing
        assert request
        game, corner = request.game, request.corner
        question = question_for(self._referee.state, pairing.seconds, pairing.seed)
        history = [*pairing.opening, *game.history()] if self._umpire else []
        allowed = ruling_on(self._umpire, game.position, history, self._cancel).allowed
        thoughts: list[Thought] = []
        question = replace(
            question, cancel=self._cancel, moves=[*allowed], listener=thoughts.append
        )
        try:
            player = self._player_for(request)
            player.prepare(game.position.rules, self._cancel, question.seed)
            began = time.perf_counter()
            move = answer(request, question, player, pairing.opening)
        except Fault as fault:
            if game.position.team(corner) in game.retired:
                raise
            label, position = pairing.seats[corner].label, str(game.position)
            self.faults.append(SeatFault(corner, label, fault.cause, position, fault.details))
            self._referee.apply(0, events.Retired(corner, Reason.FAULT))
        else:
            if player is not self._caretaker:
                taken = time.perf_counter() - began
                self.conduct[corner] = self.conduct[corner].after(taken, question.seconds)
            if thoughts:
                self._thoughts[self.record.tree.next_number] = thoughts[-1]
            self._referee.play(0, Move(move.path), finished=allowed.get(Move(move.path), NOBODY))

    def play_out(self) -> dict[int, int]:
        """Plays on after the end. Returns the round in which each corner's side finishes."""
        last_round = self.game.rounds + PLAYED_OUT_ROUNDS
        rounds = dict[int, int]()
        position, playing = self.game.position, self.game.rounds
        while True:
            home = (corner for corner in position.order if sits_out(position, corner))
            rounds = dict.fromkeys(home, playing) | rounds
            if self.game.end is End.FINISHED and self.game.racing:
                self._referee.apply(0, events.PlayedOn())
            if not self.request or self.game.rounds >= last_round:
                break
            playing = self.game.rounds + 1
            self.take_turn()
            position = self.game.position
        retired = set[int]().union(*self.game.retired)
        return {
            c: last_round + 1 if c in retired else rounds.get(c, last_round + 1)
            for c in position.order
        }

    def _player_for(self, request: Request) -> Player:
        if request.game.position.team(request.corner) not in request.game.retired:
            return self._players[request.corner]
        self._caretaker = self._caretaker or bundled(request.seat.strategy).player()
        return self._caretaker


def _reported(thought: Thought | None) -> Reported | None:
    if not thought:
        return None
    line = tuple(map(str, thought.line[:LONGEST_LINE]))
    return Reported(thought.score, thought.depth, thought.nodes, line)


def _seat_name(entrant: Entrant) -> str:
    is_submission = entrant.entry.source.origin is Origin.SUBMISSION
    return entrant.label[:LONGEST_NAME] if is_submission else entrant.entry.name


def play_game(
    pairing: Pairing, idle: IdlePlayers = IN_THIS_WORKER, cancel: Event | None = None
) -> GameResult:
    umpires = {0: pairing.umpire} if pairing.umpire else {}
    with _seated(pairing.seats, idle) as players, _seated(umpires, idle) as umpire:
        driver = ComputerGame(pairing, players, cancel or Event(), umpire.get(0))
        while driver.request:
            driver.take_turn()
        record, reports = driver.commented_record, driver.reports
        game, faults = driver.game, list(driver.faults)
        is_played_out = len(pairing.seats) > 2 and game.end is End.FINISHED
        finishing_rounds = driver.play_out() if is_played_out else {}
        for player in players.values():
            player.end_game()
        conduct = {c: replace(driver.conduct[c], printed=p.printed) for c, p in players.items()}
    return GameResult(
        seats={corner: entrant.label for corner, entrant in pairing.seats.items()},
        start=str(pairing.start),
        moves=[str(move) for move in game.moves()],
        winners=sorted(game.winners),
        rounds=game.rounds,
        end="fault" if game.end is End.LAST_SIDE else str(game.end),
        faults=faults,
        teams=list(game.position.sides),
        saved_game=native.dumps(record),
        finishing_rounds=finishing_rounds,
        conduct=conduct,
        reports=reports,
    )


@contextmanager
def _seated(seats: Mapping[int, Entrant], idle: IdlePlayers) -> Iterator[dict[int, Player]]:
    players = {corner: idle.take(entrant) for corner, entrant in seats.items()}
    try:
        yield players
    except BaseException:
        for player in players.values():
            player.close(CANCEL_SECONDS)
        raise
    for player in players.values():
        idle.give_back(player)
