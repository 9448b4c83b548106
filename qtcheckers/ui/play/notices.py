"""The cards that the state calls for. Nothing has to remember to put one up or take it down."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from ...core.game import Game
from ...formats.record import DEFAULT_LEVEL
from ...network import messages
from ...referee import commands
from ..game.advice import Advice
from ..game.session import Session
from ..library.scores import Scores
from ..look.themes import Look
from ..network.link import Link
from ..support.language import counted, tr
from ..words import results
from ..words.names import Names, strategy_name
from ..words.phrases import cost_text
from .cards import Card, Choice


@dataclass(frozen=True)
class Errands:
    """What a card's choice may set off outside the game."""

    review: Callable[[], object]
    host: Callable[[], object]
    show_details: Callable[[str, str], object]


def game_cards(session: Session, advice: Advice, names: Names, errands: Errands) -> Iterator[Card]:
    state, game = session.state, session.state.game
    if state.fault:
        yield _fault_card(session, errands)
    absent = [c for c, seat in state.record.seats.items() if seat.remote and not seat.computer]
    if absent and not session.remote and not game.end:
        yield Card(
            tr("Not everyone is here"),
            tr("Playing from another computer: {names}.", names=names.side(tuple(absent))),
            [
                (tr("Host this game"), errands.host),
                (tr("Play all seats here"), partial(_bring_here, session, absent)),
            ],
        )
    if game.is_last_round and not state.policy.goal:
        yield Card(tr("This is the last round"), results.last_round_text(game, names))
    if objection := advice.objection:
        yield Card(
            tr("There was a better move"),
            tr("Yours is {cost}.", cost=cost_text(objection.cost)),
            [(tr("Take it back and show me"), advice.take_back), (tr("Keep it"), advice.keep)],
        )


def end_card(
    session: Session, link: Link, scores: Scores, names: Names, look: Look, errands: Errands
) -> Card:
    record, game = session.state.record, session.state.game
    winners = [record.seats[p[0]] for p in record.people if p[0] in game.winners]
    paragraphs = [
        " ".join([*_length(game), *results.result_reasons(game, names)]),
        "\n".join(results.result_places(game, names)),
        "\n".join(scores.remarks(names)),
    ]
    choices: list[Choice] = [(tr("Review"), errands.review)]
    own = session.people_here
    if not session.remote:
        choices.insert(0, (tr("Play again"), scores.play_again))
    elif own and link.sight and not link.sight.company.proposal:
        choices.insert(0, (tr("Rematch"), partial(link.wish, messages.Propose("rematch", own[0]))))
    if game.has_open_place and session.allows(commands.PlayOnForPlaces()):
        choices.append(
            (tr("Play on for places"), partial(session.submit, commands.PlayOnForPlaces()))
        )
    return Card(
        results.result_title(game, names),
        "\n\n".join(filter(None, paragraphs)),
        [*choices, (tr("Setup"), session.leave)],
        tone="good",
        dragons=[(look.colour(seat.colour), seat.computer) for seat in winners],
    )


def _length(game: Game) -> list[str]:
    if len(game.position.order) == 1:
        return []
    return [counted("The game took {count} move.", "The game took {count} moves.", game.move_count)]


def _fault_card(session: Session, errands: Errands) -> Card:
    fault = session.state.fault
    assert fault
    seat = session.state.record.seats[fault.corner]
    ways_on = {
        tr("Try again"): commands.Pause(False),
        tr("Let {level} play", level=strategy_name(DEFAULT_LEVEL)): commands.ChangeSeat(
            fault.corner, replace(seat, strategy=DEFAULT_LEVEL, options={})
        ),
        tr("Take the seat myself"): commands.ChangeSeat(
            fault.corner, replace(seat, computer=False)
        ),
    }
    choices: list[Choice] = [
        (caption, partial(session.submit, command))
        for caption, command in ways_on.items()
        if session.allows(command)
    ]
    details = (
        tr("Details…"),
        partial(errands.show_details, fault.cause, fault.details or fault.cause),
    )
    title = tr("{strategy} has failed", strategy=strategy_name(fault.strategy))
    return Card(title, fault.cause, [*choices, details], tone="bad")


def _bring_here(session: Session, corners: list[int]) -> None:
    for corner in corners:
        session.submit(
            commands.ChangeSeat(corner, replace(session.state.record.seats[corner], remote=False))
        )
    session.submit(commands.Pause(False))
