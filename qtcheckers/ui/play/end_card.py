"""The card for the end of a game: the result, and something good for each person."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from ...core.standings import marbles_outside, place_of
from ...formats.record import Record
from ...library.head_starts import even_head_starts
from ...library.summary import Player, players_in
from ...session.scores import Scores, is_usual_solitaire
from ...session.session import Session
from ...table import commands
from ..look.themes import Look
from ..support.language import counted, tr
from ..support.widgets import elided
from ..words import results
from ..words.names import Names
from ..words.phrases import length_text, rating_text, settling_text
from .cards import Card, Choice, Line

FEWEST_SOLITAIRE_MOVES = 27


class WaysOn(NamedTuple):
    review: Callable[[], object]
    replay: Callable[[int], object]  # the move with that number
    ask_for_names: Callable[[], object]
    dismiss: Callable[[], object]


def end_card(session: Session, scores: Scores, look: Look, ways: WaysOn) -> Card:
    record, game = session.state.record, session.state.game
    names, players = Names(record, look), players_in(record)
    reasons = [*results.result_reasons(game, names), *results.who_played(players, names)]
    if len(record.seats) > 1:
        length = length_text(results.first_end(game).length, 2)
        reasons.insert(0, tr("The game took {length}.", length=length))
    links: list[Choice] = (
        [(tr("Add names…"), ways.ask_for_names)] if unnamed_people(session) else []
    )
    winners = [player for player in players if player.corners[0] in game.winners]
    return Card(
        results.result_title(game, names),
        "\n\n".join(filter(None, (" ".join(reasons), " ".join(_remarks(session, scores, names))))),
        [*_ways_to_play(session, scores, players, names), (tr("Review"), ways.review)],
        tone="ending",
        dragons=[(look.colour(winner.seat.colour), not winner.is_person) for winner in winners],
        links=[*links, (tr("See the board"), ways.dismiss), (tr("Setup"), session.leave)],
        lines=list(_lines(record, players, names, ways.replay)),
    )


def unnamed_people(session: Session) -> list[int]:
    people = (p for p in players_in(session.state.record) if p.is_person and not p.seat.name)
    return [p.corners[0] for p in people if session.allows(commands.SetName(p.corners[0]))]


def _ways_to_play(
    session: Session, scores: Scores, players: list[Player], names: Names
) -> Iterator[Choice]:
    game, play_on = session.state.game, session.offered("propose", topic="play-on")
    left = [p for p in players if p.is_person and game.position.team(p.side) in game.racing]
    if play_on and left:
        yield tr("Let everyone finish"), partial(session.submit, play_on)
    if scores.can_play_again:
        yield tr("Play again"), scores.play_again
    if play_on and not left and game.has_open_place:
        yield tr("Play on for places"), partial(session.submit, play_on)
    if session.view.is_host and (starts := even_head_starts(session.state.record)):
        longest = max(6, 20 // len(starts))
        given = tr(", ").join(f"{elided(names[c], longest)} {n}" for c, n in starts.items())
        yield tr("Again, with head starts: {moves}", moves=given), partial(scores.even_out, starts)


def _lines(
    record: Record, players: list[Player], names: Names, replay: Callable[[int], object]
) -> Iterator[Line]:
    game, longest = record.game, max(player.longest_chain.jumps for player in players)
    order = results.ranked_sides(game)
    for player in sorted(players, key=lambda p: order.index(game.position.team(p.side))):
        corner, chain = player.corners[0], player.longest_chain
        place = place_of(game, corner) if len(order) > 1 else None
        name = f"{place}. {names[corner]}" if place else names[corner]
        if not player.is_person:
            yield Line(name, results.progress_text(game, player.corners))
        elif chain.jumps > 1:
            text = (
                tr("the longest chain: {count} jumps")
                if chain.jumps == longest
                else tr("a chain of {count} jumps")
            )
            yield Line(name, text.format(count=chain.jumps), partial(replay, chain.move))
        else:
            arrived = sum(
                len(game.position.rules.home) - marbles_outside(game.position, c)
                for c in player.corners
            )
            text = counted("{count} marble in the target", "{count} marbles in the target", arrived)
            yield Line(name, text if arrived else "")


def _remarks(session: Session, scores: Scores, names: Names) -> Iterator[str]:
    record, (games, wins) = session.state.record, scores.evening
    if is_usual_solitaire(record.game):
        yield tr("The best possible is {count}.", count=FEWEST_SOLITAIRE_MOVES)
        if scores.solitaire_record:
            yield tr("Your record is {count}.", count=scores.solitaire_record)
    if games > 1 and len(record.people) > 1:
        counts = ((names[p[0]], wins[record.seats[p[0]].key]) for p in record.people)
        tally = tr(", ").join(f"{name} {count}" for name, count in counts if count) or "–"
        yield counted(
            "Wins in {count} game: {tally}", "Wins in {count} games: {tally}", games, tally=tally
        )
    if scores.rated and (ratings := scores.rated.ratings.get(len(record.seats))):
        rating = tr("Rating: {rating}", rating=rating_text(ratings[1:]))
        yield f"{rating} {settling_text(len(ratings) - 1)}".rstrip()
