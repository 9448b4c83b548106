"""What a list of games says about each."""

from msgspec import Struct

from ..formats.record import Record, Seat


class Player(Struct, frozen=True):
    """One person or computer of a game."""

    corners: tuple[int, ...]
    seat: Seat
    side: int  # its side's lowest corner


class Summary(Struct, frozen=True):
    """One game, without its moves."""

    id: str
    date: int
    players: tuple[Player, ...]
    colours: dict[int, str]
    variant: str
    moves: int
    finished: bool
    winners: tuple[int, ...]
    cells: str
    closed_holes: tuple[int, ...]
    is_rated: bool = False

    @property
    def winning_players(self) -> list[Player]:
        return [player for player in self.players if player.corners[0] in self.winners]

    @property
    def is_tie_of_teams(self) -> bool:
        return 1 < len({player.side for player in self.winning_players}) < len(self.winning_players)


def summarise(record: Record, saved_at: float) -> Summary:
    game = record.game
    return Summary(
        id=record.id,
        date=int(saved_at) if record.date is None else record.date,
        players=tuple(
            Player(corners, record.seats[corners[0]], game.position.team(corners[0])[0])
            for corners in record.people
        ),
        colours={corner: seat.colour for corner, seat in record.seats.items()},
        variant=game.variant.name,
        moves=game.move_count,
        finished=bool(game.end),
        winners=game.winners,
        cells=game.position.cells,
        closed_holes=tuple(sorted(game.position.rules.closed_holes)),
        is_rated=record.is_rated,
    )
