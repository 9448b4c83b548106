"""The card for the end of a game."""

from collections.abc import Callable, Iterator
from functools import partial

from ...formats.record import PERSON
from ...library.summary import players_in
from ...session.scores import Scores, is_usual_solitaire
from ...session.session import Session
from ...table import commands
from ..look.themes import Look
from ..support.language import counted, tr
from ..words import results
from ..words.names import Names
from ..words.phrases import length_text, rating_text, settling_text
from .cards import Card, Choice

FEWEST_SOLITAIRE_MOVES = 27


def end_card(
    session: Session,
    scores: Scores,
    look: Look,
    review: Callable[[], object],
    learn: Callable[[], object],
    ask_for_names: Callable[[], object],
    dismiss: Callable[[], object],
) -> Card:
    record, game = session.state.record, session.state.game
    names, players = Names(record, look), players_in(record)
    reasons = [*results.result_reasons(game, names), *results.who_played(players, names)]
    if len(record.seats) > 1:
        reasons.insert(0, tr("The game took {length}.", length=length_text(game.length, 2)))
    paragraphs = [
        " ".join(reasons),
        "\n".join(results.result_places(game, names)),
        "\n".join(_remarks(session, scores, names)),
    ]
    choices: list[Choice] = [(tr("Play again"), scores.play_again)] if scores.can_play_again else []
    choices.append((tr("Review"), review))
    own = [seen.corner for seen in session.view.seats if seen.is_yours]
    if any(PERSON in player.moves_by and player.corners[0] in own for player in players):
        choices.append((tr("Learn from mistakes"), learn))
    links: list[Choice] = []
    if play_on := session.offered("propose", topic="play-on"):
        links.append((tr("Play on for places"), partial(session.submit, play_on)))
    if unnamed_people(session):
        links.append((tr("Add names…"), ask_for_names))
    winners = [player for player in players if player.corners[0] in game.winners]
    return Card(
        results.result_title(game, names),
        "\n\n".join(filter(None, paragraphs)),
        choices,
        tone="ending",
        dragons=[(look.colour(winner.seat.colour), not winner.is_person) for winner in winners],
        links=[*links, (tr("See the board"), dismiss), (tr("Setup"), session.leave)],
    )


def unnamed_people(session: Session) -> list[int]:
    people = (player.corners[0] for player in players_in(session.state.record) if player.is_person)
    return [corner for corner in people if session.allows(commands.SetName(corner))]


def _remarks(session: Session, scores: Scores, names: Names) -> Iterator[str]:
    record, (games, wins) = session.state.record, scores.evening
    if is_usual_solitaire(record.game):
        yield tr("The best possible is {count}.", count=FEWEST_SOLITAIRE_MOVES)
        if scores.solitaire_record:
            yield tr("Your record is {count}.", count=scores.solitaire_record)
    if games > 1 and len(record.people) > 1:
        tally = (f"{names[p[0]]} {wins[record.seats[p[0]].key]}" for p in record.people)
        yield counted(
            "Wins in {count} game: {tally}",
            "Wins in {count} games: {tally}",
            games,
            tally=tr(", ").join(tally),
        )
    if scores.rated and (ratings := scores.rated.ratings.get(len(record.seats))):
        rating = tr("Rating: {rating}", rating=rating_text(ratings[1:]))
        yield f"{rating} {settling_text(len(ratings) - 1)}".rstrip()
