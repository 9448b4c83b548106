"""A table without a window: opening one, and playing a seat with a strategy."""

import queue
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from ..core.errors import InputError
from ..formats.record import Record
from ..players.player import Player, Question
from . import limits, messages
from .client import Client
from .invitations import Invitation
from .sight import Sight
from .tickets import Ticket

PATIENCE_SECONDS = 120  # for a host that has gone away to come back
_POLL_SECONDS = 0.1  # Windows notices Ctrl-C only between waits

Heard = Sight | messages.Said | messages.Refused


def open_table(address: str, record: Record, key: str) -> Invitation:
    with _visiting(Ticket(address), (record, key), patience=0) as (client, sights):
        next(sights)
        return client.ticket.invitation


def play_seat(
    ticket: Ticket, player: Player, seconds: float, seen: Callable[[Sight], None]
) -> Sight:
    """Takes a free seat, and plays it until the game ends."""
    answered, has_asked = None, False
    with _visiting(ticket, None, PATIENCE_SECONDS) as (client, sights):
        for sight in sights:
            state, proposal = sight.state, sight.company.proposal
            if not has_asked:
                player.entry.check_plays(state.game.variant.name, len(state.record.seats))
                client.sit(ticket.name)
                has_asked = True
            if not any(member.corner is not None for member in sight.own_members):
                continue
            seen(sight)
            if state.is_over:
                return sight
            if proposal and set(proposal.waiting_for) & set(sight.company.yours):
                client.send(messages.Answer(proposal.number, accepts=True))
            request = state.request
            is_due = request and sight.moves_for(request.corner) and not state.is_paused
            if request and is_due and request.moment != answered:
                game, time = request.game, state.thinking_time(seconds)
                seed = f"{state.record.id}/{game.move_count}"
                move = player.choose(Question(game.position, time, seed, history=game.history()))
                client.send(messages.Play(request.corner, request.moment, move.path))
                answered = request.moment
    raise InputError(limits.UNREACHABLE)


@contextmanager
def _visiting(
    ticket: Ticket, opening: tuple[Record, str] | None, patience: float
) -> Iterator[tuple[Client, Iterator[Sight]]]:
    heard: queue.SimpleQueue[Heard] = queue.SimpleQueue()

    def sights() -> Iterator[Sight]:
        while True:
            try:
                news = heard.get(timeout=_POLL_SECONDS)
            except queue.Empty:
                continue
            if isinstance(news, Sight):
                yield news
            elif isinstance(news, messages.Refused) and (
                news.is_final or news.reason == limits.TABLE_FULL
            ):
                raise InputError(news.reason)

    with closing(Client(ticket, heard.put, opening, patience, patience)) as client:
        client.start()
        yield client, sights()
