"""What a list of games says about each."""

from msgspec import Struct

from ..core.board import HOLES
from ..core.move import Move
from ..core.position import restarted
from ..core.seating import Side
from ..formats.record import PERSON, Record, Seat
from .openings import mark_of, opening_of


class Chain(Struct, frozen=True):
    jumps: int = 0
    move: int = 0  # its number in the game, from 1


class Player(Struct, frozen=True):
    """One person or computer of a game."""

    corners: tuple[int, ...]
    seat: Seat
    side: int  # its side's lowest corner
    moves_by: dict[str, int]  # for each who has played the seat
    longest_chain: Chain = Chain()  # that its person made
    opening: tuple[int, ...] = ()  # `mark_of` each of its first moves, if the book is for this game

    @property
    def is_person(self) -> bool:
        """A seat stays its person's, also when a level has played it on."""
        has_a_name = bool(self.seat.name) and not self.seat.computer
        return PERSON in self.moves_by or has_a_name or not (self.seat.computer or self.moves_by)

    @property
    def main_player(self) -> str:
        """Who is credited with its result: the person, or else who made most of its moves."""
        if self.is_person:
            return PERSON
        return max(self.moves_by, key=self.moves_by.__getitem__, default=self.seat.player)

    @property
    def computers(self) -> list[str]:
        """The strategies that have played it, or that will."""
        if not self.moves_by:
            return [self.seat.player] if self.seat.computer else []
        return [player for player in self.moves_by if player != PERSON]


class Summary(Struct, frozen=True):
    """One game, without its moves."""

    id: str
    date: int
    players: tuple[Player, ...]
    colours: dict[int, str]
    variant: str
    variant_title: str
    moves: int
    rounds: int
    finished: bool
    winners: tuple[int, ...]
    cells: str
    closed_holes: tuple[int, ...]  # also those that a small star lacks
    is_rated: bool
    is_contest: bool  # against someone, from the usual start: only these count for People
    has_house_rule: bool
    winning_round: int  # in which a side first finished; 0 if none has

    @property
    def is_decided(self) -> bool:
        """The result stands while the others bring their marbles across."""
        return self.finished or bool(self.winners)

    @property
    def winning_players(self) -> list[Player]:
        return [player for player in self.players if player.corners[0] in self.winners]

    @property
    def is_tie(self) -> bool:
        return len({player.side for player in self.winning_players}) > 1

    @property
    def is_tie_of_teams(self) -> bool:
        return 1 < len({player.side for player in self.winning_players}) < len(self.winning_players)


def players_in(record: Record) -> list[Player]:
    players = []
    for person in record.people:
        seat, moves_by = record.seats[person[0]], record.players_of(person[0])
        chain = _longest_chain(record, person)
        opening = tuple(
            mark_of(position, move)
            for position, move in opening_of(record.game)
            if position.to_move in person
        )
        side = record.game.position.team(person[0])[0]
        players.append(Player(person, seat, side, {**moves_by}, chain, opening))
    return players


def _longest_chain(record: Record, person: Side) -> Chain:
    longest = Chain()
    for node in map(record.tree.__getitem__, record.tree.ancestry(record.tree.head)):
        before, move = node.game.previous, node.game.event
        if before and isinstance(move, Move) and before.position.to_move in person:
            jumps, is_out = len(move.path) - 1, before.position.team(person[0]) in before.retired
            is_own = (node.player or record.seats[person[0]].player) == PERSON and not is_out
            if is_own and jumps > 1 and jumps >= longest.jumps:
                longest = Chain(jumps, node.game.move_count)
    return longest


def summarise(record: Record, saved_at: float) -> Summary:
    game = record.game
    return Summary(
        id=record.id,
        date=int(saved_at) if record.date is None else record.date,
        players=tuple(players_in(record)),
        colours={corner: seat.colour for corner, seat in record.seats.items()},
        variant=game.variant.name,
        variant_title=game.variant.title,
        moves=game.move_count,
        rounds=game.length,
        finished=bool(game.end),
        winners=game.winners if game.end or game.finishers else (),
        cells=game.position.cells,
        closed_holes=tuple(sorted(set(HOLES) - game.position.rules.holes)),
        is_rated=record.is_rated,
        is_contest=len(game.position.sides) > 1 and game.opening == restarted(game.opening),
        has_house_rule=bool(game.variant.house_rule),
        winning_round=next((m.length for m in game.moments() if m.finishers), 0),
    )
