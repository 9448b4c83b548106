"""What a name has played and won. It is worked out from the library's games and the records."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from ..core.game import Game, marbles_in_target
from ..core.standings import place_of
from ..formats.record import Record
from .ladder import Rating, ladder, ratings_after
from .records import Attempt, RatedGame, Records
from .reviews import Accuracies, load_accuracies
from .summary import Player, Summary

RATED_SEATS = (2, 6)
SETTLING_GAMES = 10  # until then a rating is a guess
DRIFT = 20  # by how much a person's rating may change from one game to the next

Opponent = tuple[str, str]  # a name; or else a player, as `Seat.player` has it


@dataclass
class Score:
    """Against one opponent, in the games that either won."""

    won: int = 0
    shared: int = 0
    lost: int = 0


@dataclass
class Person:
    """One name. Letter case makes no difference."""

    name: str
    games: int = 0
    wins: int = 0  # outright
    ties: int = 0  # wins that were shared with another side
    against: defaultdict[Opponent, Score] = field(default_factory=lambda: defaultdict(Score))
    ratings: dict[int, list[Rating]] = field(default_factory=dict)  # by seats: at first, and since
    accuracies: list[float] = field(default_factory=list)  # of reviewed games, the earliest first
    habits: list[dict[str, float]] = field(default_factory=list)  # of those games: costs by name
    played: list[tuple[Summary, Player]] = field(default_factory=list)  # the latest first
    unfinished_rated: str = ""  # the id of a game that has to end before their next rated one

    def fitting_step(self, seats: int) -> int:
        return ladder().nearest_step(self.ratings[seats][-1].rating, seats)


def people(
    summaries: Iterable[Summary], records: Records, also: Iterable[str] = ()
) -> list[Person]:
    """Those with the most games first. `also` has names that may not have played yet.

    The summaries come with the newest first.
    """
    found: dict[str, Person] = {}

    def person(name: str) -> Person:
        return found.setdefault(name.casefold(), Person(name))

    # Two files of one game, which differ only in their notes, count once.
    for summary in {(s.id, s.moves, s.cells): s for s in summaries}.values():
        counts = summary.is_decided and summary.is_contest
        review = load_accuracies(summary.id, summary.has_house_rule) if counts else Accuracies()
        for player in summary.players:
            if player.seat.name and player.is_person:
                someone = person(player.seat.name)
                if review.moves == summary.moves and player.corners[0] in review.by_corner:
                    someone.accuracies.insert(0, review.by_corner[player.corners[0]])
                    if player.corners[0] in review.habits:
                        someone.habits.append(review.habits[player.corners[0]])
                someone.games += counts
                someone.played += [(summary, player)] * counts
                if counts and player in summary.winning_players:
                    someone.wins += not summary.is_tie
                    someone.ties += summary.is_tie
                if summary.is_rated and not summary.finished and summary.id not in records.rated:
                    someone.unfinished_rated = summary.id
        if counts:
            _count_meetings(summary, found)
    results: list[RatedGame | Attempt] = [*records.rated.values(), *records.attempts]
    for name in filter(None, (*(result.name for result in results), *also)):
        person(name)
    for key, someone in found.items():
        rated = [game for game in records.rated.values() if game.name.casefold() == key]
        rated.sort(key=lambda game: game.date)
        for seats in RATED_SEATS:
            outcomes = (game.outcome for game in rated if game.players == seats)
            someone.ratings[seats] = ratings_after(outcomes, seats, DRIFT)
    return sorted(found.values(), key=lambda someone: (-someone.games, someone.name.casefold()))


def _opponent(player: Player, found: dict[str, Person]) -> Opponent | None:
    if not player.is_person:
        return "", player.main_player
    return (found[player.seat.name.casefold()].name, "") if player.seat.name else None


def _count_meetings(summary: Summary, found: dict[str, Person]) -> None:
    """Several computers of one level count as one opponent. Team-mates don't meet."""
    winners = summary.winning_players
    for player in summary.players:
        if not (player.is_person and player.seat.name):
            continue
        have_won: dict[Opponent, bool] = {}
        for other in summary.players:
            if other.side != player.side and (opponent := _opponent(other, found)):
                have_won[opponent] = have_won.get(opponent) or other in winners
        has_won = player in winners
        for opponent, has_won_too in have_won.items():
            score = found[player.seat.name.casefold()].against[opponent]
            score.won += has_won and not has_won_too
            score.shared += has_won and has_won_too
            score.lost += has_won_too and not has_won


def running_score(latest: Summary, recent: Iterable[Summary]) -> tuple[int, Counter[str]]:
    """The finished games of these same players, and each one's outright wins by `Seat.key`."""

    def company(summary: Summary) -> list[str]:
        return sorted(player.seat.key for player in summary.players)

    games = {game.id: game for game in (*recent, latest) if company(game) == company(latest)}
    finished = [game for game in games.values() if game.is_decided]
    winners = (player for game in finished if not game.is_tie for player in game.winning_players)
    return len(finished), Counter(player.seat.key for player in winners)


def rated_result(record: Record, date: int) -> RatedGame | None:
    """Of a rated game that has ended. Those who aren't home rank by how far they have to go."""
    game = record.game
    humans = [corner for corner, seat in record.seats.items() if not seat.computer]
    steps = {ladder().step_of(seat) for seat in record.seats.values() if seat.computer}
    if not (record.is_rated and game.end and len(humans) == len(steps) == 1):
        return None
    (corner,), (step,) = humans, steps
    others = [_rank(game, other) for other in record.seats if other != corner]
    ahead = sum(other < _rank(game, corner) for other in others)
    level = others.count(_rank(game, corner))
    if not step:
        return None
    name, players = record.seats[corner].name, len(record.seats)
    return RatedGame(name, date, step, players, ahead, level, ladder().rating(step, players))


def _rank(game: Game, corner: int) -> tuple[float, int, int]:
    if place := place_of(game, corner):
        is_last = game.position.team(corner) in game.retired
        return place + 10 * is_last, 0, 0
    return 7, -marbles_in_target(game.position, corner), game.position.distance(corner)
