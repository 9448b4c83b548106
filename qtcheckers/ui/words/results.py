"""How a game ended, and why."""

from itertools import takewhile

from ...core.game import NO_PROGRESS_ROUNDS, End, Game
from ...core.seating import Side
from ...core.standings import can_draw_level, excused_holes, marbles_outside, place_of
from ...formats.record import PERSON
from ...library.summary import Player
from ..support.language import counted, tr
from .names import Names, listed, player_name
from .phrases import length_text, retirement_text


def winning_sides(game: Game) -> list[Side]:
    return [side for side in game.position.sides if side[0] in game.winners]


def result_title(game: Game, names: Names) -> str:
    sides, people = winning_sides(game), names.people_in(game.winners)
    if not sides:
        return tr("Nobody wins.")
    if len(game.position.order) == 1:
        count = game.move_count
        return counted(
            "{name} crossed in {count} move!",
            "{name} crossed in {count} moves!",
            count,
            name=people[0],
        )
    if len(people) == 1:
        return tr("{name} wins!", name=people[0])
    if len(sides) == 1:
        return tr("{names} win as a team!", names=listed(people))
    if len(people) > len(sides):
        return tr("A tie between the teams!")
    return tr("{names} share the win!", names=listed(people))


def result_reasons(game: Game, names: Names) -> list[str]:
    lines = [retirement_text(retirement, names) for retirement in game.retirements]
    if game.end is End.NO_PROGRESS:
        text = tr("Nobody got any closer in {count} rounds, so the marbles in the target decide.")
        lines.append(text.format(count=NO_PROGRESS_ROUNDS))
    for corner in game.winners:
        if holes := excused_holes(game, corner):
            blockers = names.people_in(holder for holder in holes.values() if holder is not None)
            lines.append(
                counted(
                    "{name} didn't have to fill the marked hole: "
                    "a marble of {blockers} was in the way.",
                    "{name} didn't have to fill the {count} marked holes: "
                    "marbles of {blockers} were in the way.",
                    len(holes),
                    name=names[corner],
                    blockers=listed(blockers or [tr("another colour")]),
                )
            )
    return lines


def first_end(game: Game) -> Game:
    """The moment at which it was decided; or this one."""
    return next((moment for moment in game.moments() if moment.end), game)


def ranked_sides(game: Game) -> list[Side]:
    def rank(side: Side) -> tuple[bool, int, int, int]:
        distance = sum(map(game.position.distance, side))
        return side in game.retired, place_of(game, side[0]) or 7, _left(game, side), distance

    return sorted(game.position.sides, key=rank)


def progress_text(game: Game, corners: Side) -> str:
    """When they finished, or how far they had to go."""
    if game.position.team(corners[0]) in game.retired or game.end is End.LAST_SIDE:
        return ""
    if game.position.finished.issuperset(corners):
        return length_text(_home_after(game, corners), len(game.position.order))
    return counted("{count} marble to go", "{count} marbles to go", _left(game, corners))


def _left(game: Game, corners: Side) -> int:
    position = game.position
    return sum(marbles_outside(position, c) for c in corners if c not in position.finished)


def last_round_text(game: Game, names: Names) -> str:
    position = game.position
    placed = set[int]().union(*game.finishers, *game.retired)
    home = [s for s in position.sides if position.finished.issuperset(s) and s[0] not in placed]
    parts = [tr("Finished: {names}.", names=listed(map(names.side, home)))] if home else []
    if hopefuls := can_draw_level(game):
        return " ".join(
            [*parts, tr("Can still draw level: {names}.", names=listed(map(names.side, hopefuls)))]
        )
    return " ".join([*parts, tr("Nobody else can finish in this round.")])


def _home_after(game: Game, side: Side) -> int:
    *_, first = takewhile(lambda m: m.position.finished.issuperset(side), game.backwards())
    return first.length


def who_played(players: list[Player], names: Names) -> list[str]:
    """For each seat that has changed hands, who made how many of its moves."""
    lines = []
    for player in players:
        total = sum(player.moves_by.values())
        for other, count in player.moves_by.items():
            if other != PERSON and (player.is_person or len(player.moves_by) > 1):
                text = tr("{level} made {count} of {name}'s {total} moves.")
                name = names[player.corners[0]]
                lines.append(
                    text.format(level=player_name(other), count=count, name=name, total=total)
                )
    return lines
