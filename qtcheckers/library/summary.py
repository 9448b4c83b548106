"""What a list of games says about each."""

from msgspec import Struct

from ..core.board import HOLES
from ..core.position import restarted
from ..formats.record import PERSON, Record, Seat


class Player(Struct, frozen=True):
    """One person or computer of a game."""

    corners: tuple[int, ...]
    seat: Seat
    side: int  # its side's lowest corner
    moves_by: dict[str, int]  # for each who has played the seat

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
        players.append(Player(person, seat, record.game.position.team(person[0])[0], {**moves_by}))
    return players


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
        winners=game.winners,
        cells=game.position.cells,
        closed_holes=tuple(sorted(set(HOLES) - game.position.rules.holes)),
        is_rated=record.is_rated,
        is_contest=len(game.position.sides) > 1 and game.opening == restarted(game.opening),
        has_house_rule=bool(game.variant.house_rule),
    )
