"""The game in plain words."""

from collections.abc import Iterable, Mapping

from ...core.board import HOLES, coordinates
from ...core.game import NO_PROGRESS_ROUNDS, End, Game
from ...core.move import Move
from ...core.position import Position
from ...core.rules import Variant
from ...formats.record import Seat
from ...players.entries import Entry
from ..language import tr
from ..look import Look

Names = Mapping[int, str]


def names_of(seats: Mapping[int, Seat], look: Look) -> dict[int, str]:
    return {corner: look.name_of(seat) for corner, seat in seats.items()}


def listed(words: Iterable[str]) -> str:
    *others, last = words
    return tr("{others} and {last}", others=", ".join(others), last=last) if others else last


def event_text(game: Game, names: Names) -> str:
    """What led to this moment."""
    if not game.previous:
        return tr("Start")
    name = names[game.previous.position.to_move]
    if isinstance(game.event, Variant):
        return tr("The rules are now {variant}.", variant=game.event.name)
    if not isinstance(game.event, Move):
        return tr("The game goes on.")
    if game.event.is_pass:
        return tr("{name} passes.", name=name)
    return f"{name}: {game.event}"


def result_text(game: Game, names: Names) -> str:
    winners = [names[corner] for corner in game.winners]
    if not winners:
        return tr("Nobody wins.")
    if len(game.position.order) == 1:
        return tr("{name} crossed in {count} moves!", name=winners[0], count=game.move_count)
    if len(winners) == 1:
        return tr("{name} wins!", name=winners[0])
    if game.winners in game.teams:
        return tr("{names} win!", names=listed(winners))
    return tr("{names} share the win!", names=listed(winners))


def result_details(game: Game, names: Names) -> list[str]:
    lines = []
    if game.end is End.NO_PROGRESS:
        lines.append(tr("Nobody got any closer in {count} rounds.", count=NO_PROGRESS_ROUNDS))
    if len(game.places) > 1 and len(game.teams) > 2:
        for number, place in enumerate(game.places, 1):
            lines.append(f"{number}. {listed(names[corner] for corner in place)}")
    return lines


def substitute_text(seat: Seat, entry: Entry | None, look: Look) -> str:
    return tr(
        "{strategy} isn't available for this game, so {substitute} plays for {name}.",
        strategy=seat.strategy,
        substitute=entry.name if entry else tr("a human"),
        name=look.name_of(seat),
    )


def cost_text(cost: float) -> str:
    halves = max(1, round(2 * cost))
    if halves == 1:
        return tr("half a move slower")
    return (
        tr("1 move slower") if halves == 2 else tr("{count} moves slower", count=f"{halves / 2:g}")
    )


def hole_text(position: Position, hole: int, names: Names) -> str:
    y = coordinates(hole)[1]
    place = sum(coordinates(other)[1] == y for other in HOLES[: hole + 1])
    owner = position.at(hole)
    content = tr("empty") if owner is None else names[owner]
    return tr(
        "Hole {hole}, row {row}, place {place}: {content}",
        hole=hole,
        row=y + 9,
        place=place,
        content=content,
    )


def rules_text(position: Position) -> list[str]:
    """Worked out from the rules themselves, so it is right for a stranger's variant too."""
    rules = position.rules
    sentences = [
        tr("Bring your {count} marbles into the opposite corner.", count=len(rules.home)),
        tr("A move is one step to an empty hole, or a chain of jumps. Nothing is captured."),
        tr("A jump goes over one marble at any distance, with as many empty holes on each side.")
        if rules.long_jumps
        else tr("A jump goes over an adjacent marble into the empty hole right behind it."),
        tr("Jumps may go in any direction.")
        if rules.backward_jumps
        else tr("Jumps may go forward or sideways, never back."),
        tr("A move may end in any corner.")
        if rules.stop_anywhere
        else tr("A marble may pass through another corner, but not stop there."),
        tr("A marble that has reached its target may not leave it.")
        if rules.target_lock
        else tr("A marble may leave its target again."),
        tr("You have finished when your marbles fill the whole target.")
        if rules.blockers_count
        else tr("Holes of your target that opponents hold or seal off needn't be filled."),
    ]
    if rules.long_jumps and rules.widest_jump is not None:
        sentences.append(tr("Most empty holes on each side: {count}.", count=rules.widest_jump))
    if rules.most_jumps is not None:
        sentences.append(tr("Most jumps in a chain: {count}.", count=rules.most_jumps))
    if rules.closed_holes:
        sentences.append(tr("A closed hole can't be entered or jumped across."))
    if position.partners:
        sentences.append(tr("Partners sit opposite. Whoever finishes first moves for the other."))
    return [*sentences, tr("The last round is played out, and all who finish in it win.")]
